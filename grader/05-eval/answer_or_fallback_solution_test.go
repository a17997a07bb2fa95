//go:build solution

package checks

import (
	"slices"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/05-eval/exercises"
	"riverview.example/workbook/shared/trace"
)

// answeringIf returns the checks of a solution that answers when right says so.
func answeringIf(right func(trace.Trace, string) bool) check.Suite {
	return AnswerOrFallback(func(run trace.Trace, expected string) string {
		if right(run, expected) {
			return expected
		}
		return "unable to answer"
	})
}

func TestAnswerOrFallbackChecks(t *testing.T) {
	scoredRight := func(run trace.Trace, expected string) bool { return exercises.ScoreRun(run, nil, expected).AnswerOK }
	fixtures := []gradertest.Fixture{
		gradertest.Right("the solution", AnswerOrFallback(exercises.AnswerOrFallback)),
		gradertest.Right("by way of ScoreRun", answeringIf(scoredRight)),

		gradertest.Wrong("minds an error on the way", "route does not matter", answeringIf(func(run trace.Trace, expected string) bool {
			return scoredRight(run, expected) && !slices.ContainsFunc(run, func(s trace.Step) bool { return trace.IsError(s.Observation) })
		})),
		gradertest.Wrong("rewords the fallback", "exactly the fallback", AnswerOrFallback(func(run trace.Trace, expected string) string {
			return strings.Replace(exercises.AnswerOrFallback(run, expected), "unable", "Unable", 1)
		})),

		gradertest.Worthless("always falls back", answeringIf(func(trace.Trace, string) bool { return false })),
		gradertest.Worthless("repeats the expected answer", answeringIf(func(trace.Trace, string) bool { return true })),
	}
	gradertest.Run(t, "answer_or_fallback", append(fixtures, misreadEndings(answeringIf)...)...)
}
