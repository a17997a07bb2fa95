//go:build solution

package grader

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryExerciseIsWhole(t *testing.T) {
	w, err := Find(".")
	require.NoError(t, err)
	require.NotEmpty(t, w.Exercises)
	for _, e := range w.Exercises {
		assert.Len(t, e.Hints, 3, "the hints of %s", e.ID)
		solution, _ := os.ReadFile(w.Path(e.SolutionFile()))
		assert.True(t, strings.HasPrefix(string(solution), "//go:build solution\n"), "%s must open with //go:build solution", e.SolutionFile())

		name := path.Join("grader", e.Lesson, e.ID+"_solution_test.go")
		fixtures, _ := os.ReadFile(w.Path(name))
		assert.True(t, strings.HasPrefix(string(fixtures), "//go:build solution\n") && strings.Contains(string(fixtures), `gradertest.Run(t, "`+e.ID+`"`),
			"%s must open with //go:build solution and call gradertest.Run", name)
	}
}

func TestEveryStubIsInTheCatalogue(t *testing.T) {
	w, err := Find(".")
	require.NoError(t, err)
	solutions, err := fs.Glob(os.DirFS(w.Root), "lessons/*/exercises/*"+solutionSuffix)
	require.NoError(t, err)
	for _, name := range solutions {
		_, err := w.Exercise(strings.TrimSuffix(name, solutionSuffix))
		assert.NoError(t, err, "%s needs a catalogue entry", name)
	}
}

// If checks imported the exercises, each save would compile them again.
func TestChecksDoNotImportExercises(t *testing.T) {
	names, err := filepath.Glob("*/*.go")
	require.NoError(t, err)
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		require.NoError(t, err)
		for _, spec := range file.Imports {
			assert.False(t, strings.HasSuffix(spec.Path.Value, `/exercises"`) && !strings.HasSuffix(name, "_test.go"), "%s imports the exercises", name)
		}
	}
}

func TestSelectTakesNamesAsPeopleTypeThem(t *testing.T) {
	route, score := Exercise{ID: "route", Lesson: "02-handloop"}, Exercise{ID: "score_run", Lesson: "05-eval"}
	w := Workbook{Exercises: []Exercise{route, score}}
	for _, name := range []string{"score_run", "Score-Run", "ScoreRun", "score_run.go", `.\lessons\05-eval\exercises\score_run.go`,
		"05", "5", "05-eval", "./lessons/05-eval/", "lessons/05-eval/exercises"} {
		got, err := w.Select(name)
		require.NoError(t, err)
		assert.Equal(t, []Exercise{score}, got, name)
	}
	got, err := w.Select("05", "route", "score_run")
	require.NoError(t, err)
	assert.Equal(t, w.Exercises, got)
	for _, name := range []string{"", "07", "score"} {
		_, err := w.Select(name)
		assert.ErrorContains(t, err, "the exercises are route, score_run", name)
	}
}

func TestABadEntryNamesItsFileAndFault(t *testing.T) {
	const good = "\uFEFFversion: 1\r\ntitle: T\r\npoints: 3\r\nfunction: F\r\nhints: [a]\r\n"
	find := func(entry string) error {
		root := t.TempDir()
		require.NoError(t, os.CopyFS(root, fstest.MapFS{
			"go.mod":             {Data: []byte("module " + Module + "\r\n")},
			"grader/01-a/x.yaml": {Data: []byte(entry)},
		}))
		_, err := Find(filepath.Join(root, "grader"))
		return err
	}
	require.NoError(t, find(good))
	for entry, fault := range map[string]string{
		"":                                 "not a catalogue entry",
		good + "pionts: 3":                 "pionts",
		strings.Replace(good, "1", "2", 1): "version: 1",
		strings.Replace(good, "3", "0", 1): "points above 0",
		strings.Replace(good, "F", "f", 1): "exported",
	} {
		err := find(entry)
		assert.ErrorContains(t, err, "grader/01-a/x.yaml")
		assert.ErrorContains(t, err, fault)
	}
}
