package main

import (
	"context"
	"encoding/json"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// Where two of the cases stand in suite.Four.
const (
	springDeadline  = 2
	daysLeftNoClock = 3
)

// # From a failure to a hypothesis
//
// Start from the trace, and read it as the model did. It sees the question and
// the observation. It does not see our code.
//
// # What to notice
//
// The stand-in gave the Fall date as Spring's, so the failure shows in generation.
// But we know that the calendar holds Fall 2026 only because we wrote it. The
// observation does not say so. A real model may guess it from the month, or not.
//
// That gives a hypothesis, which is a guess that a run can prove wrong: if the
// result names its term, `spring_deadline` will pass and no other case will move.
func aHypothesis(nb *notebook.Page) error {
	return study(nb, baseline(), suite.Four()[springDeadline])
}

// calendarWithTerm keeps the tool's name, description and schema.
func calendarWithTerm(college *riverview.College) agent.Tool {
	tool := college.CalendarTool()
	lookUp := tool.Run
	tool.Run = func(ctx context.Context, args json.RawMessage) (string, error) {
		observation, err := lookUp(ctx, args)
		var entry struct {
			riverview.Event
			Term string `json:"term"`
		}
		if err != nil || json.Unmarshal([]byte(observation), &entry) != nil {
			return observation, err // a failure goes on as it is
		}
		entry.Term = college.Term
		return agent.JSON(entry)
	}
	return tool
}

// # Change one thing
//
// We add one field to one result. It is tempting to tidy the prompt while we are
// here. Don't: if the score moved, you would not know which change had moved it.
//
// # What to notice
//
// The failure showed in the answer, yet the cheapest fix is in the tool. A rule in
// the prompt would cost tokens in every request, and go stale each term. This
// field comes from the same data as the date, just when the model needs it.
//
//notebook:show calendarWithTerm
func oneChange(nb *notebook.Page) error {
	college := riverview.New()
	for _, tool := range []agent.Tool{college.CalendarTool(), calendarWithTerm(college)} {
		observation, err := tool.Run(nb.Context(), []byte(`{"event": "withdrawal_deadline"}`))
		if err != nil {
			return err
		}
		nb.Println(observation)
	}
	return nil
}

// # Measure again
//
// Run every case on both versions, and not only the case that you meant to mend.
// A case whose mark changes is called a flip. How many do you expect?
//
// # What happened
//
// With the stand-in, none. It looks as if the hypothesis was wrong, and we should
// undo the change. But never act on a score before you have read a trace behind it.
func measureAgain(nb *notebook.Page) error {
	return compare(nb, baseline(), withTerm(), suite.Four())
}

// # Read the new trace
//
// Mark this answer yourself before you look at the last line.
//
// # What happened
//
// The stand-in's answer is now right, and it is still marked wrong. The check
// looks for phrases such as "do not know", and the agent found another way to say
// it. This time the fault is in the evaluation.
func readTheTrace(nb *notebook.Page) error {
	return study(nb, withTerm(), suite.Four()[springDeadline])
}

// mendedCases are the four, with more ways to abstain in spring_deadline.
func mendedCases() []eval.Case {
	cases := suite.Four()
	cases[springDeadline].AbstainPhrases = append(eval.DefaultAbstainPhrases(),
		"covers only", "only covers", "only has", "does not list")
	return cases
}

// # Check your checks
//
// We widen the list of phrases. A changed check changes what a score means, so
// both versions are marked again. If the old, wrong answer passed now, we would
// have made the check blind and not better.
//
// # What to notice
//
// With the stand-in, the old answer still fails and the new one passes. The
// hypothesis held.
//
// Is any list enough? It will miss "Ask the registrar about Spring". It will pass
// "I cannot stress this enough: be done by November 6". Each phrase that you add
// lets in more right answers and more wrong ones. Where wording is free, back the
// list up with the judge from lesson 5, and keep reading traces.
//
//notebook:show mendedCases
func checkYourChecks(nb *notebook.Page) error {
	return compare(nb, baseline(), withTerm(), mendedCases())
}
