//go:build !solution

package exercises

import (
	"riverview.example/workbook/shared/todo"
	"riverview.example/workbook/shared/trace"
)

// ScoreRun compares a run with what was expected of it.
//
//   - ToolsOK: the Tool of every step, "finish" included, equals expectedTools:
//     the same names, as often and in the same order. An empty run matches an
//     empty list, and nil is as empty as a slice of no length.
//   - AnswerOK: the Observation of the last step, be it a finish step or not,
//     is exactly expectedAnswer. Letter case and spaces count. An empty run has
//     no answer, so it is never right, even if expectedAnswer is "".
//   - Steps: the number of steps, "finish" included.
//
// Each of the three is worked out whatever the other two are. A run of search,
// calc and finish that ends on "36", with []string{"search", "finish"} and "36"
// expected, scores Score{ToolsOK: false, AnswerOK: true, Steps: 3}.
func ScoreRun(run trace.Trace, expectedTools []string, expectedAnswer string) Score {
	panic(todo.NotStarted)
}
