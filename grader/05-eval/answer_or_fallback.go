package checks

import (
	"slices"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/trace"
)

// AnswerOrFallback returns the checks of answer_or_fallback.
func AnswerOrFallback(answer func(trace.Trace, string) string) check.Suite {
	try := func(t *check.T, e ending) {
		got := answer(slices.Clone(e.run), e.expected)
		if e.right {
			check.Equal(t, got, e.expected, e.why)
		} else {
			check.Equal(t, got, "unable to answer", e.why+"\nWithout a right answer, return exactly the fallback.")
		}
	}
	return check.Suite{
		check.Each("gives a right answer and withholds a wrong one", plainEndings, try),
		check.Each("takes only the exact answer", nearMisses, try),
		check.Each("reads the last step, finish or not", lastSteps, try),
		check.Each("does not mind the route", oddRoutes, try),
		check.Each("falls back on an empty run", emptyRuns, try),
	}
}

func oddRoutes(r *check.Rand) []ending {
	const why = "The route does not matter: a right answer stands after no call, after many, and after an error."
	answer := r.Word()
	stumbling := finishedRun(r, 2, answer)
	stumbling[0].Observation = "error: timed out"
	return []ending{
		{finishedRun(r, 0, answer), answer, true, why},
		{stumbling, answer, true, why},
		{slices.Concat(slices.Repeat(stumbling[1:2], 10), stumbling[2:]), answer, true, why},
	}
}
