// Package course reads course.yaml, in which an instructor says which exercises
// count and what they are worth. Every command that gives a score opens the
// workbook here, so the score at home is the score in class.
package course

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/textfile"
)

// File is the course file's name, in the workbook's root.
const File = "course.yaml"

const maxFileSize = 64 << 10

// Open is [grader.Find] with the points of the course file, if there is one.
// An exercise that does not count stays in the workbook, worth 0 points.
func Open(dir string) (*grader.Workbook, error) {
	w, err := grader.Find(dir)
	if err != nil {
		return nil, err
	}
	if err := refuseMisnamed(w); err != nil {
		return nil, err
	}
	text, err := textfile.Read(w.Path(File), maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return w, nil
	} else if err != nil {
		return nil, err
	}
	choices, err := parse(text)
	if err == nil {
		err = apply(w, choices)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", File, err)
	}
	return w, nil
}

// Counted returns the exercises that are worth points.
func Counted(exercises []grader.Exercise) []grader.Exercise {
	return slices.DeleteFunc(slices.Clone(exercises), func(e grader.Exercise) bool { return e.Points == 0 })
}

// refuseMisnamed keeps a course file from being ignored because of its name.
func refuseMisnamed(w *grader.Workbook) error {
	entries, err := os.ReadDir(w.Root)
	if err != nil {
		return err
	}
	nearly := regexp.MustCompile(`(?i)^course\.ya?ml(\.txt)?$`)
	for _, entry := range entries {
		if entry.Name() != File && nearly.MatchString(entry.Name()) {
			return fmt.Errorf("%s: the course file must be named %s", entry.Name(), File)
		}
	}
	return nil
}

func apply(w *grader.Workbook, choices []choice) error {
	// A student's copy may lack lessons that the file already names. The
	// instructor's has them all, so there an unknown name is a mistake.
	complete := slices.ContainsFunc(w.Exercises, func(e grader.Exercise) bool {
		_, err := os.Stat(w.Path(e.SolutionFile()))
		return err == nil
	})
	byExercise, byLesson := map[string]choice{}, map[string]choice{}
	for _, c := range choices {
		exercises, err := w.Select(c.name)
		if err != nil && complete {
			return fmt.Errorf("line %d: %w", c.line, err)
		}
		chosen := byLesson
		if _, err := w.Exercise(c.name); err == nil {
			chosen = byExercise
		}
		for _, e := range exercises {
			if earlier, twice := chosen[e.ID]; twice {
				return fmt.Errorf("line %d: line %d names %s already: keep one of them", c.line, earlier.line, c.name)
			}
			chosen[e.ID] = c
		}
	}
	for i, e := range w.Exercises {
		c, named := byExercise[e.ID]
		if !named {
			c = byLesson[e.ID]
		}
		if !c.asCatalogued {
			w.Exercises[i].Points = c.points
		}
	}
	if complete && len(Counted(w.Exercises)) == 0 {
		return errors.New("no exercise is worth any points: give some to one at least")
	}
	return nil
}
