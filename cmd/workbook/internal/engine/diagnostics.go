package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riverview.example/workbook/grader/check"
)

// A diagnostic is one error of the compiler.
type diagnostic struct {
	text  string
	files []string // where it is, then for a name clash where the other name is
	line  int
}

// readDiagnostics picks the errors out of the go command's output, and gives
// each path from the workbook's root, whichever copy the compiler read.
func readDiagnostics(output string) []diagnostic {
	place := regexp.MustCompile(`^(\t?)(?:.*?[/\\])??(lessons[/\\][^/\\]+[/\\]exercises[/\\][^/\\]+?\.go):(\d+)(.*)`)
	var all []diagnostic
	for line := range strings.Lines(output) {
		line = strings.TrimRight(line, "\r\n")
		match := place.FindStringSubmatch(line)
		file := ""
		if match != nil {
			file = strings.ReplaceAll(match[2], `\`, "/")
			line = match[1] + file + ":" + match[3] + match[4]
		}
		switch {
		case strings.HasPrefix(line, "\t") && len(all) > 0:
			last := &all[len(all)-1]
			last.text += "\n  " + line[1:]
			if file != "" && strings.Contains(line, "other declaration") {
				last.files = append(last.files, file)
			}
		case match != nil:
			number, _ := strconv.Atoi(match[3])
			all = append(all, diagnostic{line, []string{file}, number})
		}
	}
	return all
}

// filesAtFault returns the student's files that the errors name. A clash of
// names is the fault of both files, unless just one of them is a helper.
func (g *grading) filesAtFault(diagnostics []diagnostic) map[string]check.Outcome {
	faults := map[string]check.Outcome{}
	for _, d := range diagnostics {
		files := slices.DeleteFunc(slices.Compact(slices.Clone(d.files)), func(name string) bool {
			_, students := g.sources[name]
			return !students
		})
		if helpers := slices.DeleteFunc(slices.Clone(files), g.isExercise); len(helpers) > 0 {
			files = helpers
		}
		for _, name := range files {
			faults[name] = check.Outcome{Status: check.CompileError, Why: strings.TrimPrefix(faults[name].Why+"\n"+d.text, "\n")}
		}
	}
	return faults
}
