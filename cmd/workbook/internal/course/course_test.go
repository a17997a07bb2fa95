package course

import (
	"fmt"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader"
)

// workbook writes a catalogue of three exercises, worth 3 points each.
func workbook(t *testing.T, instructors bool, name, text string) string {
	t.Helper()
	files := fstest.MapFS{"go.mod": {Data: []byte("module " + grader.Module)}, name: {Data: []byte(text)}}
	for i, entry := range []string{"02-loop/run_agent", "08-eval/score_run", "08-eval/judge"} {
		files["grader/"+entry+".yaml"] = &fstest.MapFile{Data: fmt.Appendf(nil, "{version: 1, title: T, order: %d, points: 3, function: F, hints: [h]}", i)}
	}
	if instructors {
		files["lessons/02-loop/exercises/run_agent_solution.go"] = &fstest.MapFile{}
	}
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, files))
	return dir
}

func pointsIn(t *testing.T, dir string) []float64 {
	t.Helper()
	w, err := Open(dir)
	require.NoError(t, err)
	var points []float64
	for _, e := range w.Exercises {
		points = append(points, e.Points)
	}
	return points
}

func TestPoints(t *testing.T) {
	assert.Equal(t, []float64{3, 3, 3}, pointsIn(t, workbook(t, true, "README.md", "")), "without a course file")
	for text, want := range map[string][]float64{
		"version: 1\npoints:\n  run_agent: 20":                              {20, 0, 0},
		"version: 1\npoints:\n  08: 2.5\n  2: default":                      {3, 2.5, 2.5},
		"version: 1\npoints:\n  judge: 0\n  08-eval: 5":                     {0, 5, 0},
		"version: 1\npoints:\n  judge: default\n  08: 5\n---\n":             {0, 5, 3},
		"version: 1\npoints: {judge: &small 1, score_run: *small}":          {0, 1, 1},
		"\uFEFFVersion: '1'\r\n\r\nPoints:\r\n\tRun-Agent.go:\u00a0\"7\"\r": {7, 0, 0},
	} {
		assert.Equal(t, want, pointsIn(t, workbook(t, true, File, text)), text)
	}
}

func TestAStudentsCopyMayLackLessons(t *testing.T) {
	assert.Equal(t, []float64{9, 0, 0}, pointsIn(t, workbook(t, false, File, "version: 1\npoints: {02: 9, 09: 1, later: 4}")))
}

func TestMistakesAreNamed(t *testing.T) {
	const head = "version: 1\npoints:\n"
	for text, want := range map[string]string{
		"":                               "want a version and points",
		"points: {judge: 1}":             "add the line version: 1",
		"version: 2\npoints: {judge: 1}": `line 1: this workbook reads version 1, not "2"`,
		head + "judge: 1":                "line 3: \"judge\" is neither version nor points; indent",
		head + "  - judge":               "NAME: POINTS",
		head + "  judge: [1":             "A course file looks like this",
		head + "  jugde: 1":              `line 3: there is no exercise or lesson "jugde"`,
		head + "  judge: 2,5":            `line 3: "judge" has the points "2,5"`,
		head + "  judge: 1.000":          "at most two decimals",
		head + "  judge: -1":             "from 0 to 9999",
		head + "  judge:":                "from 0 to 9999",
		head + "  judge: 0":              "no exercise is worth any points",
		head + "  08: 1\n  8: 2":         "line 4: line 3 names 8 already",
		head + "  08: 1\npoints: {2: 1}": "line 4: points is there twice",
		head + "  08: 1\n---\n2: 1":      "goes on after",
	} {
		_, err := Open(workbook(t, true, File, text))
		assert.ErrorContains(t, err, want, text)
	}
	for _, name := range []string{"course.yml", "Course.yaml", "course.yaml.txt"} {
		_, err := Open(workbook(t, true, name, ""))
		assert.ErrorContains(t, err, "must be named course.yaml")
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("version: 1\npoints:\n  run_agent: &a 2.5\n  05: default\n  06: *a\n---\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		choices, _ := parse(text)
		for _, c := range choices {
			assert.True(t, c.points >= 0 && c.points < 10000)
		}
	})
}
