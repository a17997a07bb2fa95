// Package student holds the commands of a student's daily loop: check, list,
// watch, hint, reset and submit.
package student

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/course"
	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
)

// Commands returns the commands, in the order that a student meets them.
func Commands() []*cobra.Command {
	return []*cobra.Command{watchCommand(), checkCommand(), listCommand(), hintCommand(), resetCommand(), submitCommand()}
}

// inWorkbook makes a command's RunE of a function that needs the workbook.
func inWorkbook(run func(*cobra.Command, *grader.Workbook, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		w, err := course.Open(".")
		if err != nil {
			return exit.Usage(err)
		}
		if len(w.Exercises) == 0 {
			return exit.Usagef("the workbook in %s has no exercises: is its grader folder missing?", w.Root)
		}
		err = run(cmd, w, args)
		if errors.Is(err, context.Canceled) {
			return errors.New("interrupted")
		}
		return err
	}
}

// oneExercise is the Args of a command that takes an exercise's id.
func oneExercise(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one exercise, as in: %s run_agent", cmd.CommandPath())
	}
	return nil
}

// currentWork returns the files to grade. Under the solution tag those are the
// solutions, as they are for go test.
func currentWork(cmd *cobra.Command, w *grader.Workbook) (grader.Files, error) {
	work, err := w.Work()
	if err != nil || !solutionTag() {
		return work, err
	}
	if solutions, err := w.Solutions(); err == nil { // a student's copy has none
		fmt.Fprintln(cmd.ErrOrStderr(), "The solution tag is set, so this grades the solutions.")
		maps.Copy(work, solutions)
	}
	return work, nil
}

func solutionTag() bool {
	flags := os.Getenv("GOFLAGS")
	if info, ok := debug.ReadBuildInfo(); ok && info.Path == grader.Module+"/cmd/workbook" {
		for _, setting := range info.Settings {
			flags += " " + setting.Key + "=" + setting.Value
		}
	}
	return regexp.MustCompile(`-tags=(\S*,)?solution\b`).MatchString(flags)
}

// grade grades a job, and says so on a terminal while it takes.
func grade(cmd *cobra.Command, w *grader.Workbook, job engine.Job) (engine.Report, error) {
	stderr := cmd.ErrOrStderr()
	if terminal.Is(stderr) {
		fmt.Fprint(stderr, "Checking…")
		defer fmt.Fprint(stderr, "\r         \r")
	}
	return (&engine.Engine{Workbook: w}).Grade(cmd.Context(), job)
}

// privateFile returns the path of a file in .workbook, the folder for what the
// commands remember. It makes the folder, and has git ignore it.
func privateFile(w *grader.Workbook, name string) (string, error) {
	file := w.Path(".workbook/" + name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return "", err
	}
	return file, os.WriteFile(w.Path(".workbook/.gitignore"), []byte("*\n"), 0o644)
}
