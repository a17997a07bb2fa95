package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval/batch"
	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// ask serves --ask.
func ask(nb *notebook.Page, question string) (trace.Run, error) {
	return withTerm().on(nb)(nb.Context(), question)
}

// evaluate serves --cases, --repeat and --out. It runs both versions.
func evaluate(nb *notebook.Page) (done bool, err error) {
	job, err := batch.Read(nb, mendedCases)
	if job == nil || err != nil {
		return false, err
	}
	run := func(v version) (report.Report, error) {
		runs, err := job.Run(nb.Context(), v.name, v.on(nb, agent.Temperature(job.Temperature)))
		return report.Of(runs, job.Cases), err
	}
	nb.Printf("%s\n\n", nb.About())
	after, err := run(withTerm())
	if after.Runs > 0 {
		nb.Draw(after.Print)
	}
	if err != nil {
		return true, err
	}

	nb.Printf("\nAgainst the agent of lesson 5:\n\n")
	if out := job.Options.Out; out != "" {
		job.Options.Out = strings.TrimSuffix(out, filepath.Ext(out)) + ".before" + filepath.Ext(out)
		fmt.Fprintln(nb.Stderr(), "Its runs go to", job.Options.Out)
	}
	before, err := run(baseline())
	if err != nil {
		return true, err
	}
	comparison, err := report.Compare(before, after)
	if err == nil {
		show(nb, comparison)
	}
	return true, err
}
