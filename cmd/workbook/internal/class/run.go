package class

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/cmd/workbook/internal/handin"
)

// A record is what a later run needs in order not to grade a student again.
type record struct {
	Version int                 `json:"version"`
	Of      string              `json:"of"` // the workbook, the seed and the work
	Report  engine.Report       `json:"report"`
	Notes   []string            `json:"notes"`
	Failed  map[string][]string `json:"failed"` // the names of checks, by exercise
}

// A row is one student's part of a run.
type row struct {
	handin.Submission
	record
	folder string
	reason error // why there was nothing to grade
	fault  error // why there is no grade, through no known fault of the student's
	kept   bool  // the grade is from an earlier run
}

// A run grades a class into one folder.
type run struct {
	*Grader
	workbook string // its digest
	seed     string
	out      string
}

// gradeAll returns a row for each submission, and calls done after each.
func (r *run) gradeAll(ctx context.Context, submissions []handin.Submission, jobs int, done func()) ([]row, error) {
	rows := make([]row, len(submissions))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for i, folder := range folderNames(submissions) {
		rows[i] = row{Submission: submissions[i], folder: folder}
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			r.grade(ctx, &rows[i])
			if err := ctx.Err(); err != nil {
				return err // an interruption is not the student's crash
			}
			defer done()
			return r.save(rows[i])
		})
	}
	return rows, group.Wait()
}

func (r *run) grade(ctx context.Context, student *row) {
	work, reason := r.Work(student.Submission)
	of := fmt.Sprintf("%s %q %s", r.workbook, r.seed, digest(work.Files))
	var earlier record
	text, err := os.ReadFile(filepath.Join(r.out, student.folder, recordFile))
	switch {
	case reason != nil:
		student.reason = reason
		student.record = record{Version: 1}
		student.Report, student.fault = r.Nothing(ctx, reason, r.seed)
	case err == nil && json.Unmarshal(text, &earlier) == nil && earlier.Version == 1 && earlier.Of == of && len(earlier.Report.Exercises) == len(r.Exercises):
		student.record, student.kept = earlier, true
	default:
		student.record = record{Version: 1, Of: of, Failed: map[string][]string{}}
		student.Report, student.fault = r.Grade(ctx, work.Files, r.seed, nil)
		student.Notes = student.Report.Notes
		for _, result := range student.Report.Exercises {
			student.Failed[result.ID] = result.Verdict.Failed()
		}
	}
	student.Report.Notes = slices.Concat(work.Notes, student.Notes)
}

// save writes a student's folder. Each file is whole or absent, and the record
// alone is enough to write the others again, so a kill at any moment is harmless.
func (r *run) save(student row) error {
	folder := filepath.Join(r.out, student.folder)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	if student.fault != nil {
		for _, name := range []string{recordFile, resultsFile} {
			if err := os.RemoveAll(filepath.Join(folder, name)); err != nil {
				return err
			}
		}
	} else if err := writeJSON(filepath.Join(folder, recordFile), student.record); err != nil {
		return err
	} else if err := writeJSON(filepath.Join(folder, resultsFile), student.Report); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(folder, feedbackFile), feedback(student))
}
