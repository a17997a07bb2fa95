// Package grader knows the workbook's exercises: the catalogue, the student's
// files and the rules that those files must keep. It links no student code.
//
// Each lesson has a folder below this one, with the checks, a catalogue entry
// for each exercise (ID.yaml), and the tests that bind checks to exercises.
package grader

//go:generate go test -tags solution -run TestGeneratedFilesAreCurrent . -update

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"riverview.example/workbook/shared/textfile"
)

// Module is the workbook's module path.
const Module = "riverview.example/workbook"

// An Exercise is an entry of the catalogue.
type Exercise struct {
	ID     string `yaml:"-"` // from the entry's file name
	Lesson string `yaml:"-"` // from its folder, such as "02-handloop"

	Version  int      `yaml:"version"`
	Title    string   `yaml:"title"`
	Order    int      `yaml:"order"` // its place within the lesson
	Points   float64  `yaml:"points"`
	Function string   `yaml:"function"` // what the student writes, and the name of its checks
	Hints    []string `yaml:"hints"`    // from a nudge to nearly the answer
}

// File returns the path of the student's file, from the workbook's root.
func (e Exercise) File() string { return path.Join(Folder(e.Lesson), e.ID+".go") }

// SolutionFile returns the path of the solution, which a student's copy lacks.
func (e Exercise) SolutionFile() string { return path.Join(Folder(e.Lesson), e.ID+solutionSuffix) }

// Folder returns the path of a lesson's exercises, from the workbook's root.
func Folder(lesson string) string { return path.Join("lessons", lesson, "exercises") }

// A Workbook is a copy of the workbook on disk, with whichever lessons it has.
type Workbook struct {
	Root      string
	Exercises []Exercise // in the order of the course
}

// ErrNoWorkbook is the error of [Find] outside a workbook.
var ErrNoWorkbook = errors.New("this folder is not inside a workbook: change to the folder that holds lessons/ and grader/")

// Find opens the workbook that dir is in.
func Find(dir string) (*Workbook, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	declaration := regexp.MustCompile(`(?m)^module\s+` + regexp.QuoteMeta(Module) + `\s*$`)
	for {
		if text, err := textfile.Read(filepath.Join(dir, "go.mod"), MaxFileSize); err == nil && declaration.Match(text) {
			return open(dir)
		}
		if dir == filepath.Dir(dir) {
			return nil, ErrNoWorkbook
		}
		dir = filepath.Dir(dir)
	}
}

func open(root string) (*Workbook, error) {
	entries, err := fs.Glob(os.DirFS(root), "grader/[0-9][0-9]-*/[^.]*.yaml")
	if err != nil {
		return nil, err
	}
	w := &Workbook{Root: root}
	for _, entry := range entries {
		exercise, err := w.readEntry(entry)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry, err)
		}
		w.Exercises = append(w.Exercises, exercise)
	}
	slices.SortStableFunc(w.Exercises, func(a, b Exercise) int {
		return cmp.Or(cmp.Compare(a.Lesson, b.Lesson), cmp.Compare(a.Order, b.Order))
	})
	return w, nil
}

func (w *Workbook) readEntry(entry string) (Exercise, error) {
	e := Exercise{ID: strings.TrimSuffix(path.Base(entry), ".yaml"), Lesson: path.Base(path.Dir(entry))}
	text, err := textfile.Read(w.Path(entry), MaxFileSize)
	if err != nil {
		return e, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&e); err != nil {
		return e, fmt.Errorf("not a catalogue entry (see docs/teaching.md): %w", err)
	}
	switch {
	case e.Version != 1:
		return e, errors.New("want version: 1")
	case e.Title == "" || e.Points <= 0 || len(e.Hints) == 0:
		return e, errors.New("want a title, points above 0 and hints")
	case !token.IsIdentifier(e.Function) || !token.IsExported(e.Function):
		return e, errors.New("want function to name an exported Go function")
	case slices.ContainsFunc(w.Exercises, func(other Exercise) bool { return other.ID == e.ID }):
		return e, errors.New("another lesson has an exercise of this name")
	}
	return e, nil
}

// Path turns a path from the workbook's root into one for this system.
func (w *Workbook) Path(name string) string { return filepath.Join(w.Root, filepath.FromSlash(name)) }

// Lessons returns the lessons that have exercises, in order.
func (w *Workbook) Lessons() []string {
	var lessons []string
	for _, e := range w.Exercises {
		lessons = append(lessons, e.Lesson)
	}
	return slices.Compact(lessons)
}
