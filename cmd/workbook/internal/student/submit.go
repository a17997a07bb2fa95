package student

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
)

func submitCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "submit",
		Short: "Write a zip of your exercises to hand in, and say what it will score",
		Args:  cobra.NoArgs,
		RunE: inWorkbook(func(cmd *cobra.Command, w *grader.Workbook, _ []string) error {
			out = cmp.Or(out, w.Path("submission.zip"))
			if !strings.EqualFold(filepath.Ext(out), ".zip") {
				return exit.Usagef("--out %s: the name must end in .zip", out)
			}
			work, err := ownFiles(w)
			if err != nil {
				return err
			}
			// The zip comes first: at a deadline, it matters more than the score.
			archive, err := zipOf(work)
			if err != nil {
				return err
			}
			if err := atomicfile.Write(out, archive); err != nil {
				return exit.Usage(err)
			}
			screen := terminal.Open(cmd.OutOrStdout())
			report, err := grade(cmd, w, engine.Job{Work: work, Exercises: counted(w), Seed: check.Seed()})
			if err != nil {
				return fmt.Errorf("wrote %s, but could not work out its score: %w", out, err)
			}
			printNotes(screen, report.Notes)
			printTable(screen, counted(w), report.Exercises, "")
			fmt.Fprintf(screen, "\nWrote %s with %d files.\nIt will score %s. Nothing was sent: hand the zip in yourself.\n",
				terminal.Safe(out), len(work), total(report))
			return nil
		}),
	}
	cmd.Flags().StringVar(&out, "out", "", "write this `file` (default: submission.zip in the workbook's folder)")
	return cmd
}

// ownFiles returns the exercises and their helper files, without the given ones.
func ownFiles(w *grader.Workbook) (grader.Files, error) {
	work, err := w.Work()
	if err != nil {
		return nil, err
	}
	given, err := w.Pristine()
	if err != nil {
		return nil, err
	}
	for _, e := range w.Exercises {
		delete(given, e.File())
	}
	for name, text := range work {
		if given[name] != nil {
			delete(work, name)
		} else if len(text) > grader.MaxFileSize {
			return nil, exit.Usagef("%s is larger than the limit of %d KB: shorten it, or move it out of that folder", name, grader.MaxFileSize>>10)
		}
	}
	return work, nil
}

func zipOf(files grader.Files) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}
