package grader

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"riverview.example/workbook/shared/textfile"
)

// MaxFileSize is the most bytes that a file of an exercise may have.
const MaxFileSize = 256 << 10

const solutionSuffix = "_solution.go"

// Files are Go files by their path from the workbook's root, such as
// "lessons/02-handloop/exercises/run_agent.go".
type Files map[string][]byte

// IsWork reports whether a file of this name, in a folder of exercises, is
// graded. Tests, solutions and what the go command ignores are not.
func IsWork(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.HasSuffix(name, solutionSuffix) &&
		!strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "_")
}

// Work returns the files in the folders of exercises as they are now, byte for
// byte. A file over MaxFileSize is cut one byte past it, for [Inspect] to refuse.
func (w *Workbook) Work() (Files, error) {
	files := Files{}
	for _, lesson := range w.Lessons() {
		entries, err := os.ReadDir(w.Path(Folder(lesson)))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !IsWork(entry.Name()) {
				continue
			}
			name := path.Join(Folder(lesson), entry.Name())
			text, err := readStart(w.Path(name))
			if errors.Is(err, fs.ErrNotExist) {
				continue // an editor is replacing it
			} else if err != nil {
				return nil, err
			}
			files[name] = text
		}
	}
	return files, nil
}

func readStart(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxFileSize+1))
}

// Solutions returns each exercise's solution under the name of its student file.
func (w *Workbook) Solutions() (Files, error) {
	files := Files{}
	for _, e := range w.Exercises {
		text, err := textfile.Read(w.Path(e.SolutionFile()), MaxFileSize)
		if err != nil {
			return nil, fmt.Errorf("reading the solution of %s: %w", e.ID, err)
		}
		files[e.File()] = text
	}
	return files, nil
}

// Pristine returns the folders of exercises as they are handed out, without
// build constraints: the stubs, and the given files of types and data.
func (w *Workbook) Pristine() (Files, error) {
	copies, err := fs.Glob(os.DirFS(w.Root), "grader/*/pristine/*.go.txt")
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, name := range copies {
		lesson := strings.Split(name, "/")[1]
		text, err := textfile.Read(w.Path(name), MaxFileSize)
		if err != nil {
			return nil, err
		}
		files[path.Join(Folder(lesson), strings.TrimSuffix(path.Base(name), ".txt"))] = text
	}
	for _, e := range w.Exercises {
		if files[e.File()] == nil {
			return nil, fmt.Errorf("grader/%s/pristine has no copy of %s.go: if the exercise is new, run go generate ./grader", e.Lesson, e.ID)
		}
	}
	return files, nil
}

// StubConstraint opens a stub wherever its solution lies beside it.
const StubConstraint = "//go:build !solution\n\n"

// Unconstrained returns source as clean text with its build constraints blanked
// out. Every other line keeps its number.
func Unconstrained(source []byte) []byte {
	source = textfile.Clean(source)
	header := len(source)
	if at := regexp.MustCompile(`(?m)^package\s`).FindIndex(source); at != nil {
		header = at[0]
	}
	blanked := regexp.MustCompile(`(?m)^[ \t]*//(go:build|\s*\+build)\b.*$`).ReplaceAll(source[:header], nil)
	return append(blanked, source[header:]...)
}

// SameCode reports whether two files differ in no more than their encoding,
// their build constraints and the blank lines around them.
func SameCode(a, b []byte) bool {
	return bytes.Equal(bytes.TrimSpace(Unconstrained(a)), bytes.TrimSpace(Unconstrained(b)))
}
