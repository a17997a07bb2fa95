package notebook_test

import (
	"embed"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

//go:embed cells_test.go
var source embed.FS

func lessonOf(cells ...notebook.Cell) notebook.Lesson {
	return notebook.Lesson{
		Name: "00-test", Source: source, Core: cells,
		Ask: func(*notebook.Page, string) (trace.Run, error) {
			return trace.Run{Version: 1, Messages: trace.Messages{{Role: "user", Content: "q"}}}, errors.New("model down")
		},
	}
}

func run(t *testing.T, lesson notebook.Lesson, stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = lesson.Run(t.Context(), args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func TestACellIsProseThenCodeThenOutput(t *testing.T) {
	status, stdout, _ := run(t, lessonOf(greets), "", "--today", "2026-10-14")
	assert.Zero(t, status)
	assert.Regexp(t, `(?s)^A test lesson\n.*not an LLM.*1\. First.*Prose before.*const greeting.*nb.Println.*│ hello on 2026-10-14 \\x1b\[2J.*Prose after`, stdout)
	assert.NotContains(t, stdout, "return nil")
	assert.NotContains(t, stdout, "notebook:show")
}

func TestACellThatFailsStopsNoOther(t *testing.T) {
	status, stdout, stderr := run(t, lessonOf(fails, panics, last), "")
	assert.Equal(t, 1, status)
	assert.Regexp(t, `(?s)│ error: out of luck.*│ error: panic at cells_test.go:\d+: boom.*│ no newline`, stdout)
	assert.NotContains(t, stdout, "Never shown")
	assert.Equal(t, "cleaned up\nerror: failed cells: 1, 2 (--cell 1 runs the first of them alone)\n", stderr)
}

func TestNoExerciseFailsTheLesson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lesson := lessonOf()
		lesson.YourTurn = []notebook.Exercise{{ID: "a", Cell: unstarted}, {ID: "b", Cell: panics}, {ID: "c", Cell: endless}, {ID: "d", Cell: solved}}
		status, stdout, _ := run(t, lesson, "")
		assert.Zero(t, status)
		assert.Regexp(t, `(?s)Not started. Write it in lessons/00-test/exercises/a.go.*boom.*loop that never ends.*the solution.*workbook check d`, stdout)
	})
}

func TestMarkdownKeepsTextAsTextAndSolutionsOut(t *testing.T) {
	lesson := lessonOf(greets)
	lesson.YourTurn = []notebook.Exercise{{ID: "d", Cell: solved}}
	path := filepath.Join(t.TempDir(), "README.md")
	status, _, _ := run(t, lesson, "", "--markdown", path)
	require.Zero(t, status)
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(text), "with \\<angles> and `code`")
	assert.Contains(t, string(text), "````text\nhello on 2026-10-01")
	assert.Contains(t, string(text), "### 2. Solved")
	assert.NotContains(t, string(text), "the solution")
}

func TestStepWaitsAndQuits(t *testing.T) {
	_, stdout, stderr := run(t, lessonOf(greets, last), "\nQ\r\n", "--step")
	assert.Contains(t, stdout, "Prose before")
	assert.NotContains(t, stdout, "│ hello")
	assert.Equal(t, 2, strings.Count(stderr, "[Enter"))

	_, stdout, _ = run(t, lessonOf(greets, last), "", "--step")
	assert.Contains(t, stdout, "│ no newline", "with no input left, it runs on")
}

func TestListAndCell(t *testing.T) {
	_, stdout, _ := run(t, lessonOf(greets, last), "", "--list")
	assert.Equal(t, "A test lesson\nThe core\n   1  First\n   2  Last\n", stdout)
	_, stdout, _ = run(t, lessonOf(greets, last), "", "--cell", "2")
	assert.Contains(t, stdout, "2. Last")
	assert.NotContains(t, stdout, "First")
}

func TestAFailedAskStillPrintsItsRecord(t *testing.T) {
	status, stdout, _ := run(t, lessonOf(), "", "--ask", "q", "--json")
	assert.Equal(t, 1, status)
	assert.JSONEq(t, `{"version":1,"case":"ask","trial":0,"answer":"","error":"model down","model":"offline stand-in (not an LLM)",
		"messages":[{"role":"user","content":"q"}],"usage":{}}`, stdout)
}

func TestBadUsageNamesTheFix(t *testing.T) {
	for args, want := range map[string]string{
		"--cell 0": "cells 1 to 1", "--cell 2": "cells 1 to 1", "--nope": "--help", "--json": "goes with --ask", "--today 14/10": "2026-10-14",
		"--ask how many": "in quotes", "--ask=": "needs a question", "--list --cell 1": "choose one", "stray": `"stray"`,
	} {
		status, stdout, stderr := run(t, lessonOf(greets), "", strings.Fields(args)...)
		assert.Equal(t, 2, status, args)
		assert.Empty(t, stdout, args)
		assert.Contains(t, stderr, want, args)
	}
}

func TestACellWithoutAHeadingIsNamed(t *testing.T) {
	status, _, stderr := run(t, lessonOf(func(*notebook.Page) error { return nil }), "")
	assert.Equal(t, 1, status)
	assert.Contains(t, stderr, "opens with a heading")
}
