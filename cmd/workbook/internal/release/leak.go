package release

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"riverview.example/workbook/grader"
)

// findSolutions returns an error if any one file holds most of a solution's
// code, be the solution's lesson released or not. Single lines prove nothing,
// since all Go shares some.
func findSolutions(w *grader.Workbook, files grader.Files) error {
	solutions, err := w.Solutions()
	if err != nil {
		return fmt.Errorf("only an instructor's copy can be released: %w", err)
	}
	stubs, err := w.Pristine()
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = ink(string(files[name]))
	}
	for _, e := range w.Exercises {
		lines := tellingLines(string(solutions[e.File()]), ink(string(stubs[e.File()])))
		for i, text := range texts {
			found := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.Contains(text, line) })
			if 2*size(found) > size(lines) {
				return fmt.Errorf("%s holds the solution of %s: remove it from that file, or move the file out of the workbook", names[i], e.ID)
			}
		}
	}
	return nil
}

// tellingLines returns the lines of a solution's code that are long enough to
// be its own, and are not in the stub.
func tellingLines(solution, stub string) (lines []string) {
	const shortest = 16
	for line := range strings.Lines(solution) {
		code, _, _ := strings.Cut(line, "// ")
		isImport := strings.Contains(code, `/`) && strings.Count(code, `"`) == 2 && len(strings.Fields(code)) <= 2
		if code = ink(code); len(code) >= shortest && !isImport && !strings.HasPrefix(code, "//") && !strings.Contains(stub, code) {
			lines = append(lines, code)
		}
	}
	return lines
}

// ink drops white space, so that a change of layout hides nothing.
func ink(text string) string { return strings.Join(strings.Fields(text), "") }

func size(lines []string) int { return len(strings.Join(lines, "")) }
