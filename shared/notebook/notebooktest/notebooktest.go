// Package notebooktest holds what the tests of every lesson share.
package notebooktest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/textfile"
	"riverview.example/workbook/shared/trace"
)

// Run runs a lesson with the given flags, requires it to succeed, and returns
// its standard output.
func Run(t *testing.T, lesson notebook.Lesson, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	status := lesson.Run(t.Context(), args, strings.NewReader(""), &stdout, &stderr)
	require.Zero(t, status, "exit status of %s %q\n%s%s", lesson.Name, args, &stdout, &stderr)
	return stdout.String()
}

// Ask puts a question to the lesson's agent and returns the record of the run.
func Ask(t *testing.T, lesson notebook.Lesson, question string, args ...string) trace.Run {
	t.Helper()
	var run trace.Run
	output := Run(t, lesson, append(args, "--ask", question, "--json")...)
	require.NoError(t, json.Unmarshal([]byte(output), &run))
	return run
}

// Check tests what every lesson promises. Call it from the lesson's folder.
func Check(t *testing.T, lesson notebook.Lesson) {
	checkLive(t, lesson)
	t.Run("the README is current", func(t *testing.T) {
		fresh := filepath.Join(t.TempDir(), "README.md")
		Run(t, lesson, "--markdown", fresh)
		assert.Equal(t, readText(t, fresh), readText(t, "README.md"), "to update it, run: go generate ./lessons/%s", lesson.Name)
	})
	t.Run("the core fits one class period", func(t *testing.T) {
		assert.LessOrEqual(t, len(lesson.Core), 12)
	})
	t.Run("each cell prints the same alone as in the whole lesson", func(t *testing.T) {
		whole := Run(t, lesson)
		for line := range strings.Lines(whole) {
			assert.LessOrEqual(t, utf8.RuneCountInString(line), 101, "a line is wider than the screen: %s", line)
			assert.NotContains(t, line, "↪", "a line of code is too long to show whole")
		}
		for n := range len(lesson.Core) + len(lesson.Further) {
			_, cell, found := strings.Cut(Run(t, lesson, "--cell", fmt.Sprint(n+1)), "\n──")
			require.True(t, found)
			assert.True(t, strings.Contains(whole, cell), "cell %d alone printed:\n%s", n+1, cell)
		}
	})
}

func readText(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(textfile.Clean(data))
}
