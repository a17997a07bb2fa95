package webpage

import (
	"fmt"
	"html"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"riverview.example/workbook/shared/trace"
)

// A row is one labelled part of a step. The first row of a step has its number.
type row struct{ number, label, text string }

// Trace returns steps as HTML that can be folded. It leaves out what is empty,
// such as the observation of a call that is still running.
func Trace(steps trace.Trace) template.HTML {
	var rows []row
	for i, step := range steps {
		parts := []row{{label: "Thought", text: step.Thought}, {label: "Action", text: step.Action()},
			{label: "Observation", text: step.Observation}, {label: "Note", text: step.Note}}
		if step.Tool == trace.Finish {
			parts[1].text, parts[2].label = "", "Answer"
		}
		if parts = slices.DeleteFunc(parts, func(r row) bool { return r.text == "" }); len(parts) > 0 {
			parts[0].number = fmt.Sprint(i + 1)
		}
		rows = append(rows, parts...)
	}
	return template.HTML(fold(rows))
}

// These are the lines that trace.Trace.Print writes.
var (
	rowStart  = regexp.MustCompile(`^( \d|\d\d|  ) (Thought|Action|Observation|Answer|Note)(?: +|$)`)
	rowMargin = strings.Repeat(" ", len(" 1 Observation "))
)

// output returns what a cell printed as HTML, with each trace in it folded.
func output(text string) string {
	var out strings.Builder
	for lines := strings.Split(text, "\n"); len(lines) > 0; {
		plain := slices.IndexFunc(lines, startsStep)
		if plain < 0 {
			plain = len(lines)
		}
		if text := strings.Trim(strings.Join(lines[:plain], "\n"), "\n"); text != "" {
			out.WriteString("<pre>" + html.EscapeString(text) + "</pre>")
		}
		var rows []row
		rows, lines = readRows(lines[plain:])
		out.WriteString(fold(rows))
	}
	return out.String()
}

func startsStep(line string) bool { return rowStart.MatchString(line) && line[1] != ' ' }

// readRows reads the trace that lines start with, and returns the lines after it.
func readRows(lines []string) (rows []row, rest []string) {
	for i, line := range lines {
		// An empty line is part of a row's text if that text goes on below it.
		goesOn := strings.HasPrefix(line, rowMargin) || line == "" && i+1 < len(lines) && strings.HasPrefix(lines[i+1], rowMargin)
		switch match := rowStart.FindStringSubmatch(line); {
		case match != nil && (i == 0 || match[1] != " 1"):
			rows = append(rows, row{strings.TrimSpace(match[1]), match[2], line[len(match[0]):]})
		case goesOn:
			rows[len(rows)-1].text += "\n" + strings.TrimPrefix(line, rowMargin)
		default:
			return rows, lines[i:]
		}
	}
	return rows, nil
}

// fold writes rows under a summary that names the tools called.
func fold(rows []row) string {
	if len(rows) == 0 {
		return ""
	}
	var body strings.Builder
	var path []string
	for _, r := range rows {
		class := strings.ToLower(r.label)
		switch {
		case r.label == "Action":
			tool, _, _ := strings.Cut(strings.ReplaceAll(r.text, "\n", " "), " ")
			path = append(path, tool)
		case r.label == "Answer":
			path = append(path, "answer")
		case r.label == "Observation" && trace.IsError(r.text):
			class += " failed"
		}
		if r.number != "" {
			class += " first"
		}
		fmt.Fprintf(&body, `<div class="row %s"><i>%s</i><b>%s</b><span>%s</span></div>`, class, r.number, r.label, html.EscapeString(r.text))
	}
	return fmt.Sprintf(`<details class="trace" open><summary><b>Trace</b> <span>%s</span></summary>%s</details>`,
		html.EscapeString(strings.Join(path, " → ")), &body)
}
