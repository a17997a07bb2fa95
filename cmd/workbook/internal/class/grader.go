// Package class grades the submissions of a whole class, with the engine that
// grades at home, and writes the tables and the feedback.
package class

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"riverview.example/workbook/cmd/workbook/internal/course"
	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/cmd/workbook/internal/handin"
	"riverview.example/workbook/cmd/workbook/internal/sandbox"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

// A Grader grades work that it does not trust. Once it is warm, it is safe for
// use from many goroutines.
type Grader struct {
	Sandbox   *sandbox.Sandbox
	Exercises []grader.Exercise // those that count

	engine   engine.Engine
	pristine grader.Files
}

// NewGrader returns the grader of the workbook at root, which must be a copy
// without solutions: the compiler, which has no sandbox, works there.
func NewGrader(ctx context.Context, root string) (*Grader, error) {
	w, err := course.Open(root)
	if err != nil {
		return nil, err
	}
	g := &Grader{Exercises: course.Counted(w.Exercises)}
	if g.pristine, err = w.Pristine(); err != nil {
		return nil, err
	}
	if g.Sandbox, err = sandbox.New(ctx, w.Root, w.Path(".workbook")); err != nil {
		return nil, err
	}
	g.engine = engine.Engine{
		Workbook: w, Command: g.Sandbox.Command, BuildUnder: g.Sandbox.Limiter(), BuildTime: 2 * time.Minute,
		BuildFlags: []string{sandbox.BuildFlag},
		BuildEnv:   []string{"GOMAXPROCS=1"}, // the other cores have other students
	}
	return g, nil
}

// Warm compiles all that submissions have in common, and makes sure that the
// checks work in the sandbox: the solutions must pass, or if there are none,
// the stubs must count as not started.
func (g *Grader) Warm(ctx context.Context, solutions grader.Files, seed string) error {
	work, want := solutions, check.Pass
	if solutions == nil {
		work, want = grader.Files{}, check.Todo
		for name, text := range g.pristine {
			work[name] = slices.Concat(text, []byte("// A stub that differs from the handout is built and run.\n"))
		}
	}
	patient := g.engine
	patient.BuildTime, patient.BuildEnv, patient.BuildUnder = 0, nil, nil
	report, err := patient.Grade(ctx, engine.Job{Work: work, Exercises: g.Exercises, Seed: seed})
	if err != nil {
		return err
	}
	for _, result := range report.Exercises {
		if result.Status != want {
			return fmt.Errorf("no student was graded, because the workbook's own %s has the status %s in the sandbox, not %s (checks may use no file and no socket):\n%s",
				result.ID, result.Status, want, result.Message)
		}
	}
	return nil
}

// Work returns the files to grade, or the reason why there are none.
func (g *Grader) Work(s handin.Submission) (handin.Work, error) {
	return s.Work(g.engine.Workbook, g.pristine)
}

// Grade grades the files. Graded, if not nil, gets each result when it is known.
func (g *Grader) Grade(ctx context.Context, files grader.Files, seed string, graded func(engine.Result)) (engine.Report, error) {
	return g.engine.Grade(ctx, engine.Job{Work: files, Exercises: g.Exercises, Seed: seed, Graded: graded})
}

// Nothing returns the report of a submission for which [Grader.Work] gave a reason.
func (g *Grader) Nothing(ctx context.Context, reason error, seed string) (engine.Report, error) {
	report, err := g.Grade(ctx, nil, seed, nil)
	for i := range report.Exercises {
		report.Exercises[i].Message = oneLine(reason.Error())
		if !errors.Is(reason, handin.ErrNoWork) {
			report.Exercises[i].Status = check.Rejected
		}
	}
	return report, err
}
