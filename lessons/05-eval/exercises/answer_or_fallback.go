//go:build !solution

package exercises

import (
	"riverview.example/workbook/shared/todo"
	"riverview.example/workbook/shared/trace"
)

// AnswerOrFallback decides what the user is told. It returns the run's final
// answer if that is right, and otherwise exactly "unable to answer".
//
// The final answer is the Observation of the last step, be it a finish step or
// not. It is right if it is exactly expectedAnswer: letter case and spaces
// count, and "" can be right. An empty run has no answer, so it is never right.
// The route does not matter: neither the tools called nor errors on the way.
//
// With "36" expected, a run that ends on "36" gives "36", and one that ends on
// "35" gives "unable to answer".
func AnswerOrFallback(run trace.Trace, expectedAnswer string) string {
	panic(todo.NotStarted)
}
