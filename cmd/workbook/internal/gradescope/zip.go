// Package gradescope builds an autograder for Gradescope, and is also what that
// autograder runs.
package gradescope

import (
	"archive/zip"
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/cmd/workbook/internal/class"
	"riverview.example/workbook/cmd/workbook/internal/course"
	"riverview.example/workbook/cmd/workbook/internal/release"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/textfile"
)

var (
	//go:embed setup.sh.tmpl
	setupScript string
	//go:embed run_autograder.tmpl
	runScript string
)

// Command returns the gradescope command.
func Command() *cobra.Command {
	var out, choice string
	cmd := &cobra.Command{
		Use:     "gradescope --out F",
		Short:   "Write the autograder zip to upload to Gradescope",
		Example: "  go tool workbook gradescope --out ../autograder.zip --lessons 01-03",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !strings.EqualFold(filepath.Ext(out), ".zip") {
				return exit.Usagef("--out %s: the name must end in .zip", out)
			}
			w, err := course.Open(".")
			if err != nil {
				return exit.Usage(err)
			}
			lessons, err := class.Lessons(w, choice)
			if err != nil {
				return exit.Usage(err)
			}
			files, err := release.Files(w, lessons)
			if err != nil {
				return fmt.Errorf("nothing was written: %w", err)
			}
			archive, err := autograder(files)
			if err != nil {
				return err
			}
			if err := atomicfile.Write(out, archive); err != nil {
				return exit.Usage(err)
			}
			count, points := 0, 0.0
			for _, e := range course.Counted(w.Exercises) {
				if slices.Contains(lessons, e.Lesson) {
					count, points = count+1, points+e.Points
				}
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s, with %d exercises and no solution.\nUpload it to a programming assignment whose autograder points are %.6g.\n",
				terminal.Safe(out), count, points)
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write this zip `file`")
	cmd.Flags().StringVar(&choice, "lessons", "", "count only these `lessons`, such as 01-03 (default: all)")
	cobra.CheckErr(cmd.MarkFlagRequired("out"))
	return cmd
}

// autograder zips the two scripts and the students' copy of the workbook.
func autograder(workbook grader.Files) ([]byte, error) {
	version := cmp.Or(regexp.MustCompile(`^go\d+\.\d+\.\d+`).FindString(runtime.Version()), "go1.26.0")
	// A checkout on Windows may have CRLF line ends, which bash cannot run.
	files := grader.Files{
		"setup.sh":       textfile.Clean([]byte(strings.ReplaceAll(setupScript, "{{.}}", version))),
		"run_autograder": textfile.Clean([]byte(runScript)),
	}
	for name, text := range workbook {
		files["workbook/"+name] = text
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header, mode := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}, fs.FileMode(0o644)
		if path.Dir(name) == "." {
			mode = 0o755
		}
		header.SetMode(mode)
		entry, err := archive.CreateHeader(header)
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
