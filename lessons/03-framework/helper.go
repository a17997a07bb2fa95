package main

import (
	"context"
	"encoding/json"
	"strings"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

const gpaQuestion = "If I get an A in CSCI 210 and a B+ in MATH 220, what is my GPA?"

// # The Course Helper again
//
// `agent.New` takes a model, tools and options. `Ask` runs the loop.
//
// # What to notice
//
// The trace has the shape that you know, because the loop is the one that you
// wrote. A GPA weights each grade by its course's credits, so a right run has to
// look up both courses before it can write the sum. When a turn has several
// calls, this harness runs them at the same time, and keeps the results in order.
//
//notebook:show gpaQuestion
func theSameAgent(nb *notebook.Page) error {
	helper := agent.New(nb.Model(), riverview.Tools(), agent.SystemPrompt(riverview.SystemPrompt))
	run, err := helper.Ask(nb.Context(), gpaQuestion)
	nb.Show(run.Trace())
	nb.Printf("\nModel calls: %d. Tokens: %d.\n", run.Usage.ModelCalls, run.Usage.Tokens())
	return err
}

// handWritten is the schema of days_between as lesson 2 typed it.
const handWritten = `{"type": "object", "required": ["start", "end"], "properties": {
  "start": {"type": "string", "description": "the earlier date, as YYYY-MM-DD"},
  "end":   {"type": "string", "description": "the later date, as YYYY-MM-DD"}}}`

// # A typed function becomes a tool
//
// `agent.NewTool` reads the function's argument type and writes the schema. The
// `json` tag names an argument, and the `jsonschema` tag describes it. A field
// is required unless its `json` tag says `omitempty`.
//
// # What to notice
//
// The two schemas say the same, but the generated one cannot drift from the
// code. It also forbids other arguments, and it is enforced: the bad calls never
// reached our function. They came back as observations, for the model to mend.
func aTypedTool(nb *notebook.Page) error {
	type span struct {
		Start string `json:"start" jsonschema:"the earlier date, as YYYY-MM-DD"`
		End   string `json:"end" jsonschema:"the later date, as YYYY-MM-DD"`
	}
	days := agent.NewTool("days_between", "Count the days from one date to another.",
		func(ctx context.Context, args span) (string, error) {
			return riverview.DaysBetween(ctx, riverview.SpanArgs(args))
		})

	nb.Printf("By hand:\n%s\n\nGenerated:\n", handWritten)
	nb.ShowJSON(days.Schema)
	for _, arguments := range []string{`{"start": "2026-08-26"}`, `{"start": "2026-0`} {
		observation, err := days.Run(nb.Context(), json.RawMessage(arguments))
		if err != nil {
			return err
		}
		nb.Printf("\n%s\n    %s\n", arguments, observation)
	}
	return nil
}

// # The system prompt is policy
//
// The system prompt says who the agent is and how it should work. It is also
// the home of facts that no tool gives, such as the grade scale. Suppose that
// Riverview makes a B+ worth 3.5. What code has to change?
//
// # What happened
//
// None, yet the agent behaves differently. So treat a prompt as you treat code:
// keep it in version control, and test each change.
//
// Put a fact in the prompt when it is short, seldom changes and is often
// needed, since you pay for it in every request. Otherwise put it behind a tool.
// And remember that a prompt only asks. What must hold belongs in the harness.
func thePromptIsPolicy(nb *notebook.Page) error {
	nb.Printf("%s\n\n", riverview.SystemPrompt)
	for _, scale := range []string{"B+ 3.3", "B+ 3.5"} {
		prompt := strings.Replace(riverview.SystemPrompt, "B+ 3.3", scale, 1)
		helper := agent.New(nb.Model(), riverview.Tools(), agent.SystemPrompt(prompt))
		run, err := helper.Ask(nb.Context(), gpaQuestion)
		if err != nil {
			return err
		}
		nb.Printf("With %s: %s\n", scale, run.Answer)
	}
	return nil
}

// courseHelper returns the agent that this lesson arrives at.
func courseHelper(nb *notebook.Page, college *riverview.College) *agent.Agent {
	return agent.New(nb.Model(), college.Tools(),
		agent.SystemPrompt(riverview.SystemPrompt),
		agent.LimitModelCalls(10),
		agent.RetryTools(2),
	)
}

// ask serves --ask.
func ask(nb *notebook.Page, question string) (trace.Run, error) {
	run, err := courseHelper(nb, riverview.New()).Ask(nb.Context(), question)
	return run.Record(), err
}
