package checks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/trace"
)

// An ending is a run and an expected answer, built to be right or to be wrong.
// Both score_run and answer_or_fallback are tried on them.
type ending struct {
	run      trace.Trace
	expected string
	right    bool
	why      string
}

func (e ending) String() string {
	var steps []string
	for _, step := range e.run {
		steps = append(steps, fmt.Sprintf("%s → %q", step.Tool, step.Observation))
	}
	return fmt.Sprintf("run [%s]\nexpectedAnswer %q", strings.Join(steps, ", "), e.expected)
}

// finishedRun returns a run that calls n different tools and then finishes.
func finishedRun(r *check.Rand, n int, answer string) trace.Trace {
	var run trace.Trace
	for _, tool := range check.Sample(r, n, "search", "calc", "clock", "catalog", "calendar", "convert") {
		run = append(run, trace.Step{Thought: r.Word(), Tool: tool, Args: trace.Args{"query": r.Word()}, Observation: r.Word()})
	}
	return append(run, trace.Step{Thought: r.Word(), Tool: trace.Finish, Observation: answer})
}

func plainEndings(r *check.Rand) []ending {
	const why = "The answer is the Observation of the last step. Compare it with expectedAnswer."
	var endings []ending
	for calls := 1; calls <= 4; calls++ {
		answer := strconv.Itoa(r.Between(100, 499))
		endings = append(endings,
			ending{finishedRun(r, calls, answer), answer, true, why},
			ending{finishedRun(r, calls, strconv.Itoa(r.Between(500, 999))), answer, false, why})
	}
	return endings
}

func nearMisses(r *check.Rand) []ending {
	const why = "Only the very same text is right: letter case, spaces and every other character count."
	word, number := r.Word(), strconv.Itoa(r.Between(10, 99))
	var endings []ending
	for _, pair := range [][2]string{
		{word, strings.ToUpper(word)}, {word, word + " "}, {word, " " + word}, {word, word + "\n"},
		{number, number + "0"}, {number, number + ".0"}, {number, "It is " + number}, {word, ""},
	} {
		a, b := pair[0], pair[1]
		endings = append(endings,
			ending{finishedRun(r, 1, a), b, false, why},
			ending{finishedRun(r, 1, b), a, false, why},
			ending{finishedRun(r, 1, b), b, true, "The very same text is right, whatever it is, even an empty one."})
	}
	return endings
}

func lastSteps(r *check.Rand) []ending {
	const (
		notFinish = "The last step holds the answer, whether or not it is a finish step."
		onlyLast  = "Only the last step counts, whatever an earlier one observed."
	)
	answer, other := strconv.Itoa(r.Between(100, 499)), strconv.Itoa(r.Between(500, 999))
	cut, passing := finishedRun(r, 2, "")[:2], finishedRun(r, 2, other)
	cut[1].Observation, passing[1].Observation = answer, answer
	return []ending{
		{cut, answer, true, notFinish},
		{cut, other, false, notFinish},
		{cut[1:], answer, true, notFinish},
		{passing, answer, false, onlyLast},
		{slices.Concat(finishedRun(r, 1, answer), finishedRun(r, 1, other)), answer, false, onlyLast},
		{slices.Concat(finishedRun(r, 1, other), finishedRun(r, 1, answer)), answer, true, onlyLast},
	}
}

func emptyRuns(r *check.Rand) []ending {
	const why = `An empty run has no answer, so it is never right, even if "" is expected.`
	return []ending{{nil, "", false, why}, {trace.Trace{}, "", false, why}, {nil, r.Word(), false, why}}
}
