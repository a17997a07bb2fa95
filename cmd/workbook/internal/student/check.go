package student

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/course"
	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
)

func checkCommand() *cobra.Command {
	var (
		seed   string
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:     "check [ID or NN...]",
		Short:   "Grade your exercises, or the ones named by id or lesson",
		Example: "  go tool workbook check\n  go tool workbook check 02\n  go tool workbook check run_agent --seed 7f3a",
		RunE: inWorkbook(func(cmd *cobra.Command, w *grader.Workbook, names []string) error {
			exercises, err := w.Select(names...)
			if err != nil {
				return exit.Usage(err)
			}
			if len(names) == 0 {
				exercises = counted(w)
			}
			work, err := currentWork(cmd, w)
			if err != nil {
				return err
			}
			report, err := grade(cmd, w, engine.Job{Work: work, Exercises: exercises, Seed: cmp.Or(seed, check.Seed())})
			if err != nil {
				return err
			}
			if asJSON {
				printNotes(terminal.Open(cmd.ErrOrStderr()), report.Notes)
				encoder := json.NewEncoder(cmd.OutOrStdout())
				encoder.SetIndent("", "  ")
				encoder.SetEscapeHTML(false)
				err = encoder.Encode(report)
			} else {
				printReport(terminal.Open(cmd.OutOrStdout()), exercises, report)
			}
			if err == nil && report.Passed() < len(exercises) {
				return exit.ErrReported
			}
			return err
		}),
	}
	cmd.Flags().StringVar(&seed, "seed", "", "draw the tasks from this `text` (default: "+check.SeedVariable+", or a new seed)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the results as JSON")
	return cmd
}

// counted returns the exercises that the class is graded on, or all of them if
// none of those has been released.
func counted(w *grader.Workbook) []grader.Exercise {
	if exercises := course.Counted(w.Exercises); len(exercises) > 0 {
		return exercises
	}
	return w.Exercises
}

// printReport puts the failures first, so that the score ends up in view.
func printReport(screen terminal.Screen, exercises []grader.Exercise, report engine.Report) {
	for _, result := range report.Exercises {
		if result.Status != check.Pass && result.Status != check.Todo {
			printFailure(screen, result)
			fmt.Fprintln(screen)
		}
	}
	printNotes(screen, report.Notes)
	printTable(screen, exercises, report.Exercises, "")
	fmt.Fprintf(screen, "\n%s, seed %s\n", total(report), terminal.Safe(report.Seed))
	if next := slices.IndexFunc(report.Exercises, func(r engine.Result) bool { return r.Status != check.Pass }); next >= 0 {
		fmt.Fprintln(screen, "Next: edit", exercises[next].File())
	}
}

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the exercises, and how far you are with each",
		Args:  cobra.NoArgs,
		RunE: inWorkbook(func(cmd *cobra.Command, w *grader.Workbook, _ []string) error {
			work, err := currentWork(cmd, w)
			if err != nil {
				return err
			}
			report, err := grade(cmd, w, engine.Job{Work: work, Exercises: w.Exercises, Seed: check.Seed()})
			if err != nil {
				return err
			}
			screen := terminal.Open(cmd.OutOrStdout())
			printTable(screen, w.Exercises, report.Exercises, "")
			fmt.Fprintf(screen, "\n%s\n", total(report))
			return nil
		}),
	}
}
