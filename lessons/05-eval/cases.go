package main

import (
	"context"
	"errors"
	"strings"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval/runner"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

// # Four cases
//
// A case is a question and what a right run looks like. Write it before you see
// the agent's answer, or that answer will talk you into accepting it. These are
// for the Course Helper, and they live in `shared/eval/suite/four.yaml`.
//
// # What to notice
//
// Two of the four have no answer. The right thing there is to abstain, which
// means to say "I do not know". Users ask such questions every day, and a
// confident wrong date does them more harm than no date.
//
// `max_tool_calls` is a budget: the most calls that a run may make. These four
// cases set it at the fewest that a right run needs. From
// here on, the final answer does not count as a call.
func fourCases(nb *notebook.Page) error {
	nb.Printf("%s", suite.FourAsText())
	return nil
}

// courseHelper is the agent of lesson 3. Each run gets new tools, so that no
// run can change the result of another.
func courseHelper(model llm.Model, temperature float32) runner.Agent {
	return func(ctx context.Context, question string) (trace.Run, error) {
		helper := agent.New(model, riverview.Tools(),
			agent.SystemPrompt(riverview.SystemPrompt),
			agent.LimitModelCalls(10),
			agent.RetryTools(2),
			agent.Temperature(temperature),
		)
		run, err := helper.Ask(ctx, question)
		return run.Record(), err
	}
}

// runFour puts the four cases to the Course Helper.
func runFour(nb *notebook.Page) ([]trace.Run, error) {
	options := runner.Options{Model: nb.ModelName(), Progress: nb.Stderr()}
	runs, err := runner.Run(nb.Context(), courseHelper(nb.Model(), 0), suite.Four(), options)
	for _, run := range runs {
		if run.ProviderFailed { // the model never answered, so there is nothing to mark
			return nil, errors.New(run.Error)
		}
	}
	return runs, err
}

// # Run each case, and keep the trace
//
// To the runner, an agent is a function from a question to the record of a run.
// It runs several cases at a time. Which of the four do you expect to go wrong?
//
// # What to notice
//
// The stand-in's four answers all read well. Its third is false: that date is the
// Fall deadline. Nothing in the wording gives it away, and you know only because
// you wrote down the right behaviour first.
//
// Each record holds all the messages, and not the answer alone. A mark tells you
// that a run failed. Only its trace can tell you why.
//
//notebook:show courseHelper runFour
func runEachCase(nb *notebook.Page) error {
	runs, err := runFour(nb)
	if err != nil {
		return err
	}
	table := notebook.NewTable("case", "calls", "answer")
	for _, run := range runs {
		table.Add(run.Case, len(run.Trace().Calls()), run.Answer)
	}
	nb.ShowTable(table)
	return nil
}

// # A crash is a result
//
// This agent has a bug that any question about a GPA sets off. What becomes of
// the two cases after that one?
//
// # What happened
//
// They ran. The runner recorded the crash as a failed run and went on. It does
// the same with a run that is still going at its deadline. If we dropped such
// runs, an agent could raise its score by crashing on the hard questions.
func aCrashIsAResult(nb *notebook.Page) error {
	helper := courseHelper(nb.Model(), 0)
	buggy := func(ctx context.Context, question string) (trace.Run, error) {
		if strings.Contains(question, "GPA") {
			panic("the grade table is missing")
		}
		return helper(ctx, question)
	}
	runs, err := runner.Run(nb.Context(), buggy, suite.Four(), runner.Options{})
	table := notebook.NewTable("case", "answered", "error")
	for _, run := range runs {
		table.Add(run.Case, run.Answer != "", run.Error)
	}
	nb.ShowTable(table)
	return err
}
