package grader

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Select returns the exercises that the names pick, in the order of the course,
// or all of them for no names. A name is an exercise's id or file, or a lesson's
// number or folder.
func (w *Workbook) Select(names ...string) ([]Exercise, error) {
	for _, name := range names {
		if !slices.ContainsFunc(w.Exercises, func(e Exercise) bool { return e.isCalled(name) || e.isIn(name) }) {
			return nil, w.unknown("exercise or lesson", name)
		}
	}
	return slices.DeleteFunc(slices.Clone(w.Exercises), func(e Exercise) bool {
		return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return e.isCalled(name) || e.isIn(name) })
	}), nil
}

// Exercise returns the exercise with the given id or file.
func (w *Workbook) Exercise(name string) (Exercise, error) {
	at := slices.IndexFunc(w.Exercises, func(e Exercise) bool { return e.isCalled(name) })
	if at < 0 {
		return Exercise{}, w.unknown("exercise", name)
	}
	return w.Exercises[at], nil
}

func (w *Workbook) unknown(kind, name string) error {
	var ids []string
	for _, e := range w.Exercises {
		ids = append(ids, e.ID)
	}
	return fmt.Errorf("there is no %s %q; the exercises are %s", kind, name, strings.Join(ids, ", "))
}

// loosely drops what people vary when they type a name: the folders before it,
// the letter case, and the marks between its words.
func loosely(name string) string {
	name = strings.TrimSuffix(path.Clean(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/")), "/exercises")
	return strings.NewReplacer("_", "", "-", "", ".go", "").Replace(strings.ToLower(path.Base(name)))
}

func (e Exercise) isCalled(name string) bool { return loosely(name) == loosely(e.ID) }

func (e Exercise) isIn(name string) bool {
	number, _, _ := strings.Cut(e.Lesson, "-")
	return slices.Contains([]string{loosely(e.Lesson), number, strings.TrimPrefix(number, "0")}, loosely(name))
}
