package student

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/textfile"
)

func resetCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "reset ID",
		Short: "Put an exercise's stub back, and keep a copy of your version",
		Args:  oneExercise,
		RunE: inWorkbook(func(cmd *cobra.Command, w *grader.Workbook, args []string) error {
			e, err := w.Exercise(args[0])
			if err != nil {
				return exit.Usage(err)
			}
			return reset(cmd.OutOrStdout(), w, e)
		}),
	}
}

// reset restores the exercise's stub, and the given files of its lesson.
func reset(out io.Writer, w *grader.Workbook, e grader.Exercise) error {
	pristine, err := w.Pristine()
	if err != nil {
		return err
	}
	if _, err := os.Stat(w.Path(e.SolutionFile())); err == nil {
		pristine[e.File()] = append([]byte(grader.StubConstraint), pristine[e.File()]...)
	}
	for _, other := range w.Exercises {
		if other.ID != e.ID {
			delete(pristine, other.File())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(pristine)) {
		if path.Dir(name) != grader.Folder(e.Lesson) {
			continue
		}
		changed, err := restore(out, w, name, pristine[name])
		if err != nil {
			return err
		}
		if !changed && name == e.File() {
			fmt.Fprintln(out, name, "is already the untouched stub.")
		}
	}
	return nil
}

func restore(out io.Writer, w *grader.Workbook, name string, original []byte) (changed bool, err error) {
	current, err := os.ReadFile(w.Path(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = os.MkdirAll(filepath.Dir(w.Path(name)), 0o755)
	case err == nil && bytes.Equal(textfile.Clean(current), original):
		return false, nil
	case err == nil:
		var copied string
		if copied, err = keepCopy(w, name, current); err == nil {
			fmt.Fprintln(out, "Kept your version as", copied)
		}
	}
	if err == nil {
		err = atomicfile.Write(w.Path(name), original)
	}
	if err != nil {
		return false, fmt.Errorf("%s is left as it was: %w", name, err)
	}
	fmt.Fprintln(out, "Restored", name)
	return true, nil
}

// keepCopy saves text under the first number that no earlier copy has.
func keepCopy(w *grader.Workbook, name string, text []byte) (string, error) {
	for n := 1; ; n++ {
		copied := fmt.Sprintf("backups/%s.%d.txt", path.Base(name), n)
		file, err := privateFile(w, copied)
		if err != nil {
			return "", err
		}
		if _, err := os.Lstat(file); err != nil {
			return ".workbook/" + copied, atomicfile.Write(file, text)
		}
	}
}
