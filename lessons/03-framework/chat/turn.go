package main

import (
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/trace"
)

// A turn is a question and what has come of it so far, as the page shows it.
type turn struct {
	Question   string
	Pins       []string
	Steps      trace.Trace
	Read       []lessons.Page // for this question
	Remembered []lessons.Page // read for earlier ones, and still in the messages
	Answer     string         // Markdown
	Error      string
	Usage      trace.Usage
}

// pagesRead returns the pages whose text the steps brought to the model.
func (t tutor) pagesRead(steps trace.Trace) []lessons.Page {
	return slices.DeleteFunc(slices.Clone(t.pages), func(page lessons.Page) bool {
		return !slices.ContainsFunc(steps.Calls(), func(s trace.Step) bool { return s.Observation == page.Markdown })
	})
}

// abridge shortens a trace for the page, where the answer and each page read
// have places of their own.
func abridge(steps trace.Trace) trace.Trace {
	steps = slices.Clone(steps)
	for i, step := range steps {
		if first, _, more := strings.Cut(step.Observation, "\n"); step.Tool == trace.Finish {
			steps[i].Observation = "(below)"
		} else if more {
			steps[i].Observation = fmt.Sprintf("%s … (%d bytes)", first, len(step.Observation))
		}
	}
	return steps
}
