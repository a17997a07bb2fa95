// Package runner puts cases to an agent, several at a time, and checks each
// run. A run that crashes or hangs is recorded as such, and the rest go on.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/runfile"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

// What Run does unless Options say otherwise.
const (
	DefaultWorkers  = 4
	DefaultDeadline = 5 * time.Minute
)

const (
	maxRuns = 1_000_000
	// After this many failures of the provider in a row, more runs are a waste.
	maxOutages = 8
)

// An Agent answers one question, and is called from several goroutines at
// once. With an error it should still return the run as far as it got.
type Agent func(ctx context.Context, question string) (trace.Run, error)

// Options say how to run. The zero value runs each case once and keeps no file.
type Options struct {
	Agent, Model string        // names for the record
	Repeat       int           // trials of each case
	Workers      int           // runs at a time
	Deadline     time.Duration // for one run
	Out          string        // a runs file; the runs that it already holds are not run again
	Progress     io.Writer     // gets a bar if it is a terminal, and a line about runs found in Out
}

// Run returns the checked runs, in the order of the cases and their trials.
//
// It stops early if ctx ends, if Out cannot be written, or if the provider
// keeps failing. It then returns the error and the runs that it has.
func Run(ctx context.Context, agent Agent, cases []eval.Case, options Options) (runs []trace.Run, err error) {
	if err := eval.Validate(cases); err != nil {
		return nil, exit.Usage(err)
	}
	repeat := cmp.Or(options.Repeat, 1)
	if most := maxRuns / max(len(cases), 1); repeat < 1 || repeat > most {
		return nil, exit.Usagef("these cases can be repeated from 1 to %d times, not %d", most, repeat)
	}
	s := &session{Options: options, done: map[runfile.Key]trace.Run{}}
	if options.Out != "" {
		if err := s.resume(cases, repeat); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, s.out.Close()) }()
	}
	s.bar = newBar(options, len(s.done), len(cases)*repeat)
	err = s.runAll(ctx, agent, cases, repeat)
	s.bar.close()

	for _, c := range cases {
		for trial := range repeat {
			if run, ok := s.done[runfile.Key{Case: c.ID, Trial: trial}]; ok {
				runs = append(runs, run)
			}
		}
	}
	return runs, err
}

// A session is the state of one call to Run.
type session struct {
	Options
	out *runfile.Writer
	bar bar

	mu      sync.Mutex
	done    map[runfile.Key]trace.Run
	outages int
}

func (s *session) runAll(ctx context.Context, agent Agent, cases []eval.Case, repeat int) error {
	// A failure stops new runs from starting. Those under way are being paid
	// for already, so they finish and are kept.
	group, starting := errgroup.WithContext(ctx)
	group.SetLimit(max(1, cmp.Or(s.Workers, DefaultWorkers)))
	// Trial by trial, so that an evaluation cut short has seen every case.
	for trial := range repeat {
		for _, c := range cases {
			if starting.Err() != nil || s.has(runfile.Key{Case: c.ID, Trial: trial}) {
				continue
			}
			group.Go(func() error {
				if err := starting.Err(); err != nil {
					return err
				}
				run, err := attempt(ctx, agent, c.Question, cmp.Or(s.Deadline, DefaultDeadline))
				if err != nil && ctx.Err() != nil {
					return ctx.Err() // interrupted, which is no fault of the agent
				}
				return s.record(c, trial, run, err)
			})
		}
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func (s *session) has(key runfile.Key) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, ok := s.done[key]
	return ok
}

func (s *session) record(c eval.Case, trial int, run trace.Run, failure error) error {
	run.Version, run.Case, run.Trial = trace.RunVersion, c.ID, trial
	run.Agent, run.Model = cmp.Or(s.Agent, run.Agent), cmp.Or(s.Model, run.Model)
	if failure != nil {
		run.Error, run.ProviderFailed = failure.Error(), run.ProviderFailed || llm.ProviderFailed(failure)
	}
	run = checked(c, run)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.done[runfile.Key{Case: c.ID, Trial: trial}] = run
	s.bar.step()
	if s.out != nil {
		if err := s.out.Write(run); err != nil {
			return fmt.Errorf("saving a run: %w", err)
		}
	}
	if !run.ProviderFailed {
		s.outages = 0
	} else if s.outages++; s.outages >= maxOutages || llm.Permanent(failure) {
		return fmt.Errorf("the evaluation stopped early: %w", cmp.Or(failure, errors.New(run.Error)))
	}
	return nil
}

func checked(c eval.Case, run trace.Run) trace.Run {
	run.Passed, run.Reason = nil, ""
	if !run.ProviderFailed {
		checks := c.Check(run)
		run.Passed, run.Reason = new(checks.Passed()), checks.Reason()
	}
	return run
}
