package trace

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/fatih/color"

	"riverview.example/workbook/shared/terminal"
)

// Print writes the steps as numbered Thought, Action and Observation lines.
func (t Trace) Print(screen terminal.Screen) {
	if len(t) == 0 {
		fmt.Fprintln(screen, "(no steps)")
	}
	for i, step := range t {
		number := fmt.Sprintf("%2d ", i+1)
		row := func(label, text string, style color.Attribute) {
			const margin = len(" 1 Observation ")
			head := number + screen.Paint(fmt.Sprintf("%-12s", label), style)
			for _, line := range terminal.Wrap(terminal.Safe(text), screen.Width-margin) {
				fmt.Fprintln(screen, strings.TrimRight(head+line, " "))
				head = strings.Repeat(" ", margin)
			}
			number = "   "
		}
		if step.Thought != "" {
			row("Thought", step.Thought, color.FgMagenta)
		}
		if step.Tool == Finish {
			row("Answer", step.Observation, color.FgGreen)
		} else {
			row("Action", step.Action(), color.FgYellow)
			row("Observation", step.Observation, color.FgCyan)
		}
		if step.Note != "" {
			row("Note", step.Note, color.Faint)
		}
	}
}

// Action returns the step's call on one line: the tool, then its arguments.
func (s Step) Action() string {
	if len(s.Args) == 0 {
		return s.Tool
	}
	return s.Tool + " " + s.Args.String()
}

// String returns the arguments as JSON, with the keys in order.
func (a Args) String() string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(a); err != nil {
		return "(not JSON: " + err.Error() + ")"
	}
	return strings.TrimSpace(text.String())
}
