package main

import (
	"context"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/notebook"
)

// # What did not move
//
// The hypothesis also said that no other case would move. Here is the other failure.
//
// # What to notice
//
// The stand-in still looks up the deadline, and only then finds that it has no
// date to count from. Naming the term could not mend that. This is a failure of
// routing, and it needs a hypothesis of its own.
func whatDidNotMove(nb *notebook.Page) error {
	return study(nb, withTerm(), mendedCases()[daysLeftNoClock])
}

// hideCalendar takes the calendar away when the question asks for a count of days.
func hideCalendar(next agent.ModelFunc) agent.ModelFunc {
	type request = openai.ChatCompletionRequest
	return func(ctx context.Context, r request) (openai.ChatCompletionChoice, error) {
		question := r.Messages[1].Content // after the system prompt
		if strings.Contains(question, "How many days") {
			r.Tools = slices.DeleteFunc(slices.Clone(r.Tools), func(tool openai.Tool) bool {
				return tool.Function.Name == "get_academic_date"
			})
		}
		return next(ctx, r)
	}
}

// # A fix that breaks something else
//
// Here is a quick fix: a model cannot waste a call on a tool that it is not
// offered. We also add a fifth case, a question that the agent already gets right.
// Will the score go up?
//
// # What happened
//
// With the stand-in, the score is the same, and the agent is worse. We saved one
// cheap call, and lost an answer that students need. A case that used to pass and
// now fails is called a regression. We throw this change away.
//
// A total hides a regression, so compare case by case. And on the four cases alone,
// this change would have scored full marks. Keep cases for what already works.
//
//notebook:show hideCalendar
func aRegression(nb *notebook.Page) error {
	quickFix := withTerm()
	quickFix.name = "Course Helper with term and quick fix"
	quickFix.options = []agent.Option{agent.WrapModel(hideCalendar)}

	cases := append(mendedCases(), eval.Case{
		ID:       "days_between",
		Question: "How many days from the first day of classes to the withdrawal deadline?",
		Number:   new(72.0),
	})
	return compare(nb, withTerm(), quickFix, cases)
}
