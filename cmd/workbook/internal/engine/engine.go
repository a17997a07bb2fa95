// Package engine grades a set of exercise files against a workbook.
//
// It builds one program of the files and their checks, and runs it once for
// each exercise. The files reach the compiler through an overlay, so nothing is
// written into the workbook and many gradings can share one. A file that breaks
// a rule, the build or the start-up is set aside, with the exercises that use
// it, and the rest are built again.
package engine

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"time"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/isolate"
)

// An Engine grades work. It is safe for use from many goroutines.
type Engine struct {
	Workbook *grader.Workbook

	// Command, if set, returns the command that runs the built program, which
	// needs to write only in folder. This is the place for a sandbox. A nil Env
	// is an empty environment.
	Command func(program, folder string) *exec.Cmd
	// BuildFlags and BuildEnv are added to go build. Where memory is short, try
	// "-p=1" and "GOGC=100".
	BuildFlags, BuildEnv []string
	// BuildUnder, if set, is a command that starts go build, to put limits on it.
	BuildUnder []string
	// BuildTime, if set, limits each build. Set it only when the build cache is
	// warm: grading the stubs with a comment added to each warms it.
	BuildTime time.Duration
}

// A Job is one piece of work to grade.
type Job struct {
	// Work is the student's files. Any that are not graded are ignored: those
	// outside the folders of exercises, tests, solutions, and the given files.
	Work grader.Files
	// Exercises are graded and reported in this order, for these points.
	Exercises []grader.Exercise
	Seed      string
	// Graded, if set, gets each result as soon as it is known.
	Graded func(Result)
}

// Grade returns a result for every exercise of the job. An error is a fault of
// the machine or the workbook, or a cancelled context; never of the work.
func (e *Engine) Grade(ctx context.Context, job Job) (Report, error) {
	pristine, err := e.Workbook.Pristine()
	if err != nil {
		return Report{}, err
	}
	folder, err := os.MkdirTemp("", "workbook-build-")
	if err != nil {
		return Report{}, err
	}
	defer os.RemoveAll(folder)

	g := &grading{Engine: e, Job: job, folder: folder, pristine: pristine, results: map[string]Result{}}
	g.readWork()
	for len(g.pending()) > 0 {
		if err := g.round(ctx); err != nil {
			return Report{}, err
		}
	}
	return g.report(), nil
}

// A grading is one call of Grade.
type grading struct {
	*Engine
	Job
	folder   string
	pristine grader.Files
	sources  sources // the student's files that are still in the build
	results  map[string]Result
	notes    []string
	retried  bool // after a failure that no file caused on its own
}

func (g *grading) pending() []grader.Exercise {
	return slices.DeleteFunc(slices.Clone(g.Exercises), func(e grader.Exercise) bool {
		_, settled := g.results[e.ID]
		return settled
	})
}

func (g *grading) settle(e grader.Exercise, verdict check.Verdict) {
	g.results[e.ID] = newResult(e, verdict, g.Seed)
	if g.Graded != nil {
		g.Graded(g.results[e.ID])
	}
}

// round builds and runs the pending exercises. If that goes wrong, it finds
// who is to blame, so that the next round gets further.
func (g *grading) round(ctx context.Context) error {
	pending := g.pending()
	failure, err := g.build(ctx, g.sources, pending)
	if err != nil {
		return err
	}
	if failure != nil {
		return g.blameBuild(ctx, *failure, pending)
	}
	for _, e := range pending {
		verdict, err := g.run(ctx, e)
		if err != nil {
			return err
		}
		if !started(verdict) {
			return g.blameStartUp(ctx, verdict[0], e)
		}
		g.settle(e, verdict)
	}
	return nil
}

func (g *grading) run(ctx context.Context, e grader.Exercise) (check.Verdict, error) {
	return isolate.Run(ctx, isolate.Job{ID: e.ID, Seed: g.Seed, Command: func(folder string) *exec.Cmd {
		if g.Command != nil {
			return g.Command(g.program(), folder)
		}
		cmd := exec.Command(g.program())
		cmd.Dir = folder
		return cmd
	}})
}

// started reports whether the program got as far as its checks.
func started(verdict check.Verdict) bool { return verdict[0].Check != "" }
