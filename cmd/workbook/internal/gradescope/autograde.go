package gradescope

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/cmd/workbook/internal/class"
	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/cmd/workbook/internal/handin"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
)

// timeLimit ends grading before Gradescope's own 10 minutes, which give no results.
const timeLimit = 9 * time.Minute

// AutogradeCommand returns the hidden command that the zip's scripts run.
func AutogradeCommand() *cobra.Command {
	var warm bool
	cmd := &cobra.Command{
		Use:    "autograde (--warm | SUBMISSION RESULTS)",
		Hidden: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !warm && len(args) != 2 {
				return exit.Usagef("want a folder to grade and a file to write")
			}
			g, err := class.NewGrader(cmd.Context(), ".")
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), g.Sandbox.Statement()) // only instructors see this
			seed := strings.ToLower(rand.Text()[:16])
			if warm {
				return g.Warm(cmd.Context(), nil, seed)
			}
			ctx, cancel := context.WithTimeout(cmd.Context(), timeLimit)
			defer cancel()
			return autograde(ctx, g, seed, args[0], args[1])
		},
	}
	cmd.Flags().BoolVar(&warm, "warm", false, "compile what all submissions share, and try the sandbox")
	return cmd
}

// autograde writes the results anew after each exercise, so that whatever ends
// it, the points that were earned until then stand.
func autograde(ctx context.Context, g *class.Grader, seed, folder, file string) error {
	submission, err := handin.Single(folder)
	if err != nil {
		return err
	}
	var (
		report engine.Report
		known  []engine.Result
	)
	work, reason := g.Work(submission)
	if reason != nil {
		report, err = g.Nothing(ctx, reason, seed)
		work.Notes = []string{reason.Error()}
	} else {
		report, err = g.Grade(ctx, work.Files, seed, func(result engine.Result) {
			known = append(known, result)
			_ = write(file, g.Exercises, known, "Grading was stopped before it was done. Tell your instructor.") // the last write reports any error
		})
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return write(file, g.Exercises, known, "Grading ran out of time. Mend the exercises that timed out, and submit again.")
	case err != nil:
		return errors.Join(err, write(file, g.Exercises, known, "The autograder failed. This is not a grade: tell your instructor."))
	}
	total := fmt.Sprintf("%g of %g points, %d of %d exercises passed", report.Score, report.MaxScore, report.Passed(), len(report.Exercises))
	return write(file, g.Exercises, report.Exercises, strings.Join(slices.Concat([]string{total}, work.Notes, report.Notes), "\n"))
}

// results and test are Gradescope's format. Every output is marked as text,
// because it quotes the student, and Gradescope would render it as HTML.
type results struct {
	Output       string `json:"output"`
	OutputFormat string `json:"output_format"`
	Tests        []test `json:"tests"`
}

type test struct {
	Name         string  `json:"name"`
	Number       string  `json:"number"`
	Score        float64 `json:"score"`
	MaxScore     float64 `json:"max_score"`
	Status       string  `json:"status"`
	Output       string  `json:"output"`
	OutputFormat string  `json:"output_format"`
	Visibility   string  `json:"visibility"`
}

func write(file string, exercises []grader.Exercise, known []engine.Result, output string) error {
	all := results{Output: terminal.Safe(output), OutputFormat: "text"}
	inLesson := map[string]int{}
	for _, e := range exercises {
		inLesson[e.Lesson]++
		lesson, _, _ := strings.Cut(strings.TrimPrefix(e.Lesson, "0"), "-")
		t := test{
			Name: e.ID + ": " + e.Title, Number: fmt.Sprintf("%s.%d", lesson, inLesson[e.Lesson]), MaxScore: e.Points,
			Status: "failed", Output: "Grading did not get this far.", OutputFormat: "text", Visibility: "visible",
		}
		if at := slices.IndexFunc(known, func(r engine.Result) bool { return r.ID == e.ID }); at >= 0 {
			t.Score, t.Output = known[at].Score, known[at].Message
			if known[at].Status == check.Pass {
				t.Status = "passed"
			}
		}
		all.Tests = append(all.Tests, t)
	}
	text, err := json.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(file, text)
}
