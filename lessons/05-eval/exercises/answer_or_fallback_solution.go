//go:build solution

package exercises

import "riverview.example/workbook/shared/trace"

// AnswerOrFallback returns the run's final answer if it is the expected one.
// Otherwise it admits failure, which does less harm than a wrong answer.
func AnswerOrFallback(run trace.Trace, expectedAnswer string) string {
	if len(run) == 0 || run[len(run)-1].Observation != expectedAnswer {
		return "unable to answer"
	}
	return run[len(run)-1].Observation
}
