package release

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

// verify tries the copy, in a folder of its own, as a student will on the first day.
func verify(ctx context.Context, files grader.Files, lessons []string, progress io.Writer) error {
	folder, err := os.MkdirTemp("", "workbook-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	for name, text := range files {
		if err := writeFile(folder, name, text); err != nil {
			return err
		}
	}

	commands := [][]string{{"build", "./..."}, {"vet", "./grader/..."}}
	for _, lesson := range lessons {
		commands = append(commands, []string{"run", "./lessons/" + lesson})
	}
	for _, args := range commands {
		fmt.Fprintln(progress, "Trying the copy: go", strings.Join(args, " "))
		var stderr strings.Builder
		cmd := exec.CommandContext(ctx, "go", args...)
		cmd.Dir, cmd.Stderr = folder, &stderr
		cmd.Env = append(cmd.Environ(), "GOWORK=off", "GOFLAGS=-buildvcs=false")
		if err := cmd.Run(); err != nil {
			return fmt.Errorf("go %s fails in the students' copy (%w):\n%s", strings.Join(args, " "), err, strings.TrimSpace(stderr.String()))
		}
	}

	fmt.Fprintln(progress, "Trying the copy: go tool workbook check")
	copied, err := grader.Find(folder)
	if err != nil {
		return err
	}
	// The engine takes an untouched stub for todo without running it, so touch each.
	work := grader.Files{}
	for _, e := range copied.Exercises {
		work[e.File()] = slices.Concat(files[e.File()], []byte("\n// Touched.\n"))
	}
	report, err := (&engine.Engine{Workbook: copied}).Grade(ctx, engine.Job{Work: work, Exercises: copied.Exercises, Seed: check.Seed()})
	if err != nil {
		return err
	}
	for _, result := range report.Exercises {
		if result.Status != check.Todo {
			return fmt.Errorf("in the students' copy %s has the status %s, not todo: its stub must do nothing but panic(todo.NotStarted)", result.ID, result.Status)
		}
	}
	return nil
}
