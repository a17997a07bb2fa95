// Package batch gives lessons 05 and 06 the flags with which they evaluate
// their agent on a file of cases, in place of running their cells.
package batch

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"time"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/runner"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// Flags declares the flags. They are all text, so that "" means not given.
func Flags(set *flag.FlagSet) {
	set.String("cases", "", "evaluate the agent on the cases in `FILE`, in place of the cells")
	set.String("repeat", "", "evaluate with `N` trials of each case")
	set.String("out", "", "evaluate, and add each run to the file `RUNS`; those in it are not run again")
	set.String("temperature", "", "evaluate at temperature `T` (default 0)")
	set.String("workers", "", fmt.Sprintf("evaluate `N` runs at a time (default %d)", runner.DefaultWorkers))
	set.String("deadline", "", fmt.Sprintf("evaluate with this much `TIME` for each run, such as 90s (default %v)", runner.DefaultDeadline))
}

// A Job is the evaluation that the flags ask for.
type Job struct {
	Cases       []eval.Case
	Temperature float32
	Options     runner.Options
}

// Read returns the job, or nil if none of the flags is given. Without --cases,
// the job takes the lesson's own cases.
func Read(nb *notebook.Page, own func() []eval.Case) (*Job, error) {
	given := func(name string) bool { return nb.Flag(name) != "" }
	if !slices.ContainsFunc([]string{"cases", "repeat", "out", "temperature", "workers", "deadline"}, given) {
		return nil, nil
	}
	if given("ask") || given("markdown") || nb.Flag("cell") != "0" {
		return nil, exit.Usagef("an evaluation takes the place of the cells: leave out --cell, --ask and --markdown")
	}
	job := &Job{Options: runner.Options{Model: nb.ModelName(), Out: nb.Flag("out"), Progress: nb.Stderr()}}
	var err error
	if job.Options.Repeat, err = count(nb, "repeat"); err != nil {
		return nil, err
	}
	if job.Options.Workers, err = count(nb, "workers"); err != nil {
		return nil, err
	}
	if given("deadline") {
		if job.Options.Deadline, err = time.ParseDuration(nb.Flag("deadline")); err != nil || job.Options.Deadline <= 0 {
			return nil, exit.Usagef("--deadline takes a time with its unit, such as 90s or 5m")
		}
	}
	if given("temperature") {
		t, err := strconv.ParseFloat(nb.Flag("temperature"), 32)
		if inRange := t >= 0 && t <= 2; err != nil || !inRange {
			return nil, exit.Usagef("--temperature takes a number from 0 to 2")
		}
		job.Temperature = float32(t)
	}
	if given("cases") {
		job.Cases, err = eval.LoadCases(nb.Flag("cases"))
		return job, err
	}
	job.Cases = own()
	return job, nil
}

func count(nb *notebook.Page, name string) (int, error) {
	n, err := strconv.Atoi(nb.Flag(name))
	if nb.Flag(name) != "" && (err != nil || n < 1) {
		return 0, exit.Usagef("--%s takes a whole number, 1 or more", name)
	}
	return n, nil
}

// Run evaluates one agent. The name goes into its runs, with the temperature,
// so that a file is never continued by another agent.
func (j Job) Run(ctx context.Context, name string, agent runner.Agent) ([]trace.Run, error) {
	if j.Options.Agent = name; j.Temperature != 0 {
		j.Options.Agent += fmt.Sprint(" at temperature ", j.Temperature)
	}
	runs, err := runner.Run(ctx, agent, j.Cases, j.Options)
	answered := func(run trace.Run) bool { return !run.ProviderFailed }
	if err != nil && ctx.Err() != nil {
		err = errors.New("interrupted")
	} else if err == nil && len(runs) > 0 && !slices.ContainsFunc(runs, answered) {
		err = fmt.Errorf("no run got an answer: %s", runs[0].Error)
	}
	if err != nil && slices.ContainsFunc(runs, answered) && j.Options.Out != "" {
		err = fmt.Errorf("%w\nThe finished runs are in %s, and the same command goes on from there", err, j.Options.Out)
	}
	return runs, err
}
