//go:build solution

// Mutate looks for holes in the checks. It makes one small change at a time to
// an exercise's solution, grades the result, and lists the changes that pass.
//
//	go run -tags solution ./cmd/workbook/internal/mutate [ID or NN...]
//
// A survivor calls for a new task in the checks, unless the change makes no
// difference that the stub speaks of. Then copy its line into a comment in
// grader/LESSON/ID_solution_test.go, with the reason, and it counts as explained.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path"
	"strings"

	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/exit"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Stdout, os.Args[1:])
	stop()
	os.Exit(exit.Report(os.Stderr, err))
}

func run(ctx context.Context, out io.Writer, names []string) error {
	w, err := grader.Find(".")
	if err != nil {
		return exit.Usage(err)
	}
	exercises, err := w.Select(names...)
	if err != nil {
		return exit.Usage(err)
	}
	solutions, err := w.Solutions()
	if err != nil {
		return err
	}
	holes := 0
	for _, e := range exercises {
		n, err := mutate(ctx, out, w, e, solutions[e.File()])
		if err != nil {
			return fmt.Errorf("%s: %w", e.ID, err)
		}
		holes += n
	}
	if holes > 0 {
		return fmt.Errorf("survivors that nothing explains: %d", holes)
	}
	return nil
}

// mutate grades each mutant of one solution, and counts the unexplained survivors.
func mutate(ctx context.Context, out io.Writer, w *grader.Workbook, e grader.Exercise, solution []byte) (int, error) {
	seed := check.Seed()
	grade := func(source []byte) (engine.Result, error) {
		job := engine.Job{Work: grader.Files{e.File(): source}, Exercises: []grader.Exercise{e}, Seed: seed}
		report, err := (&engine.Engine{Workbook: w}).Grade(ctx, job)
		if err != nil {
			return engine.Result{}, err
		}
		return report.Exercises[0], nil
	}
	if result, err := grade(solution); err != nil {
		return 0, err
	} else if result.Status != check.Pass {
		return 0, fmt.Errorf("the solution itself does not pass:\n%s", result.Message)
	}
	all, err := mutants(solution)
	if err != nil {
		return 0, err
	}
	explanations, err := os.ReadFile(w.Path(path.Join("grader", e.Lesson, e.ID+"_solution_test.go")))
	if err != nil {
		return 0, err
	}

	var caught, invalid, explained, holes int
	for _, m := range all {
		result, err := grade(m.source)
		switch {
		case err != nil:
			return 0, err
		case result.Status == check.CompileError:
			invalid++
		case result.Status != check.Pass:
			caught++
		case strings.Contains(string(explanations), m.change):
			explained++
		default:
			holes++
			fmt.Fprintf(out, "%s:%d survives:\n\t%s\n", e.SolutionFile(), m.line, m.change)
		}
	}
	fmt.Fprintf(out, "%s: %d caught, %d explained, %d unexplained, %d did not compile (seed %s)\n", e.ID, caught, explained, holes, invalid, seed)
	return holes, nil
}
