package main

import (
	"context"
	"slices"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/eval/runner"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

// A version is one harness for the Course Helper.
type version struct {
	name    string
	tools   func() []agent.Tool
	options []agent.Option // added to those of lesson 5
}

// baseline is the agent of lesson 5.
func baseline() version { return version{name: "Course Helper", tools: riverview.Tools} }

// withTerm differs from the baseline in one thing: what the calendar returns.
func withTerm() version { return version{name: "Course Helper with term", tools: toolsWithTerm} }

func toolsWithTerm() []agent.Tool {
	college := riverview.New()
	tools := college.Tools()
	tools[slices.IndexFunc(tools, isCalendar)] = calendarWithTerm(college)
	return tools
}

func isCalendar(tool agent.Tool) bool { return tool.Name == "get_academic_date" }

// on returns the version as an agent on the lesson's model.
func (v version) on(nb *notebook.Page, more ...agent.Option) runner.Agent {
	options := slices.Concat([]agent.Option{
		agent.SystemPrompt(riverview.SystemPrompt),
		agent.LimitModelCalls(10),
		agent.RetryTools(2),
	}, v.options, more)
	return func(ctx context.Context, question string) (trace.Run, error) {
		run, err := agent.New(nb.Model(), v.tools(), options...).Ask(ctx, question)
		return run.Record(), err
	}
}

// compare runs every case on both versions, and prints what moved.
func compare(nb *notebook.Page, before, after version, cases []eval.Case) error {
	comparison, err := measure(nb, before, after, cases)
	if err == nil {
		show(nb, comparison)
	}
	return err
}

func measure(nb *notebook.Page, before, after version, cases []eval.Case) (report.Comparison, error) {
	var reports []report.Report
	for _, v := range []version{before, after} {
		options := runner.Options{Agent: v.name, Model: nb.ModelName(), Progress: nb.Stderr()}
		runs, err := runner.Run(nb.Context(), v.on(nb), cases, options)
		if err != nil {
			return report.Comparison{}, err
		}
		reports = append(reports, report.Of(runs, cases))
	}
	return report.Compare(reports[0], reports[1])
}

func show(nb *notebook.Page, comparison report.Comparison) {
	nb.Draw(comparison.Print)
	for _, warning := range comparison.Warnings {
		nb.Println("Warning:", warning)
	}
}

// study runs one case, and prints its trace and its verdict.
func study(nb *notebook.Page, v version, c eval.Case) error {
	run, err := v.on(nb)(nb.Context(), c.Question)
	if err != nil {
		return err
	}
	nb.Printf("%s\n\n", c.Question)
	nb.Show(run.Trace())
	if checks := c.Check(run); checks.Passed() {
		nb.Println("\nMarked right.")
	} else {
		nb.Printf("\nMarked wrong (%s).\n", checks.Reason())
	}
	return nil
}
