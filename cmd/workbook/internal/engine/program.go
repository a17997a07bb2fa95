package engine

import (
	"fmt"
	"path"

	"riverview.example/workbook/grader"
)

// The files that join the exercises to their checks exist only in the overlay.
const mainFile = "grader/program/main.go"

func mainSource(lessons []string) []byte {
	var imports, calls string
	for i, lesson := range lessons {
		imports += fmt.Sprintf("import lesson%d %q\n", i, path.Join(grader.Module, grader.Folder(lesson)))
		calls += fmt.Sprintf("isolate.Serve(lesson%d.BoundForGrading())\n", i)
	}
	return fmt.Appendf(nil, "package main\nimport (%q; _ \"time/tzdata\")\n%sfunc main() {\n%s}\n", grader.Module+"/grader/isolate", imports, calls)
}

// bindingFile lies among the exercises, not in main. A package that so much as
// names an MCP server compiles that type's generic methods, at about 0.4 s.
func bindingFile(lesson string) string {
	return path.Join(grader.Folder(lesson), "bound_for_grading.go")
}

// firstBinding is the line of a bindingFile that binds the first of the given
// exercises. Each of the others has the next line, empty if it is another lesson's.
const firstBinding = 4

func bindingSource(lesson string, exercises []grader.Exercise) []byte {
	text := fmt.Appendf(nil, `package exercises
import (graderCheck_ "%[1]s/grader/check"; graderChecks_ "%[1]s/grader/%[2]s")
func BoundForGrading() map[string]graderCheck_.Suite { return map[string]graderCheck_.Suite{
`, grader.Module, lesson)
	for _, e := range exercises {
		if e.Lesson == lesson {
			text = fmt.Appendf(text, "%q: graderChecks_.%s(%[2]s),", e.ID, e.Function)
		}
		text = append(text, '\n')
	}
	return append(text, "}}\n"...)
}
