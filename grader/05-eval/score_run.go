package checks

import (
	"fmt"
	"slices"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/trace"
)

// runScore has the shape of the exercise's Score. Checks do not import the
// exercises, so that an edit does not make them compile again.
type runScore = struct {
	ToolsOK, AnswerOK bool
	Steps             int
}

// ScoreRun returns the checks of score_run.
func ScoreRun[Score ~runScore](score func(trace.Trace, []string, string) Score) check.Suite {
	return scoreRunChecks(func(run trace.Trace, tools []string, answer string) runScore {
		return runScore(score(run, tools, answer))
	})
}

func scoreRunChecks(score func(trace.Trace, []string, string) runScore) check.Suite {
	try := func(t *check.T, s scoring) {
		got := score(slices.Clone(s.run), slices.Clone(s.tools), s.expected)
		want := runScore{ToolsOK: s.toolsOK, AnswerOK: s.right, Steps: len(s.run)}
		switch {
		case got.Steps != want.Steps:
			check.Equal(t, got, want, "Steps is the number of steps, finish included, however the run went.")
		case got.ToolsOK != want.ToolsOK:
			check.Equal(t, got, want, "ToolsOK is wrong. "+s.toolsWhy)
		default:
			check.Equal(t, got, want, "AnswerOK is wrong. "+s.why)
		}
	}
	return check.Suite{
		check.Each("judges the route and the answer apart", plainScorings, try),
		check.Each("takes only the exact route", nearRoutes, try),
		check.Each("takes only the exact answer", onRightRoutes(nearMisses), try),
		check.Each("reads the last step, finish or not", onRightRoutes(lastSteps), try),
		check.Each("scores an empty run", emptyScorings, try),
	}
}

// A scoring is an ending with an expected route, built to match or not to.
type scoring struct {
	ending
	tools    []string
	toolsOK  bool
	toolsWhy string
}

func (s scoring) String() string { return fmt.Sprintf("%v\nexpectedTools %q", s.ending, s.tools) }

func onRightRoute(e ending) scoring {
	s := scoring{ending: e, toolsOK: true, toolsWhy: "Compare the Tool of every step, finish included, with expectedTools."}
	for _, step := range e.run {
		s.tools = append(s.tools, step.Tool)
	}
	return s
}

func onRightRoutes(endings func(*check.Rand) []ending) func(*check.Rand) []scoring {
	return func(r *check.Rand) []scoring {
		var scorings []scoring
		for _, e := range endings(r) {
			scorings = append(scorings, onRightRoute(e))
		}
		return scorings
	}
}

func plainScorings(r *check.Rand) []scoring {
	var scorings []scoring
	for _, e := range plainEndings(r) {
		e.why += " The route has no say in it."
		scorings = append(scorings, onRightRoute(e))
		for at := range len(e.run) - 1 {
			astray := onRightRoute(e)
			astray.tools[at], astray.toolsOK = "weather", false
			scorings = append(scorings, astray)
		}
	}
	return scorings
}

func nearRoutes(r *check.Rand) []scoring {
	names := check.Sample(r, 2, "search", "calc", "clock", "catalog")
	a, b, end := names[0], names[1], trace.Finish
	var scorings []scoring
	add := func(why string, taken, expected []string) {
		e := ending{right: true, expected: r.Word(), why: "The last step holds the answer, whether or not it is a finish step. The route has no say in it."}
		for _, tool := range taken {
			e.run = append(e.run, trace.Step{Tool: tool, Observation: e.expected})
		}
		scorings = append(scorings, scoring{e, expected, slices.Equal(taken, expected), why})
	}
	differ := func(why string, one, other []string) {
		add(why, one, other)
		add(why, other, one)
		add("These routes are the same, step for step.", one, one)
	}
	differ("The order of the tools counts.", []string{a, b, end}, []string{b, a, end})
	differ("A tool that is called twice counts twice.", []string{a, a, end}, []string{a, end})
	differ("One step more or fewer is another route.", []string{a, b, end}, []string{b, end})
	differ("One step more or fewer is another route, and finish is a step.", []string{a, end}, []string{a})
	differ("The last step counts like any other.", []string{a, b}, []string{a, end})
	differ("Compare the names one by one, not joined together.", []string{a + b, end}, []string{a, b, end})
	add("An empty expectedTools matches only an empty run.", []string{end}, nil)
	return scorings
}

func emptyScorings(r *check.Rand) []scoring {
	const same = "An empty run matches an empty list, whether either is nil or has no length. reflect.DeepEqual tells those apart."
	var scorings []scoring
	for _, e := range emptyRuns(r) {
		scorings = append(scorings,
			scoring{e, nil, true, same},
			scoring{e, []string{}, true, same},
			scoring{e, []string{trace.Finish}, false, "An empty run matches only an empty list."})
	}
	return scorings
}
