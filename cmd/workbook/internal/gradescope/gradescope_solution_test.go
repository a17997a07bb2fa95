//go:build solution

package gradescope

import (
	"archive/zip"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/cmd/workbook/internal/class"
	"riverview.example/workbook/grader"
)

func buildZip(t *testing.T, args ...string) *zip.ReadCloser {
	file := filepath.Join(t.TempDir(), "autograder.zip")
	cmd := Command()
	cmd.SetArgs(append(args, "--out", file))
	cmd.SetOut(io.Discard)
	require.NoError(t, cmd.Execute())
	archive, err := zip.OpenReader(file)
	require.NoError(t, err)
	t.Cleanup(func() { archive.Close() })
	return archive
}

// published is Gradescope's format as its documentation gives it.
type published struct {
	Output       string `json:"output"`
	OutputFormat string `json:"output_format"`
	Tests        []struct {
		Name         string   `json:"name"`
		Number       string   `json:"number"`
		Score        *float64 `json:"score"`
		MaxScore     float64  `json:"max_score"`
		Status       string   `json:"status"`
		Output       string   `json:"output"`
		OutputFormat string   `json:"output_format"`
		Visibility   string   `json:"visibility"`
	} `json:"tests"`
}

func readResults(t *testing.T, file string) (got published, score, maxScore float64) {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &got))
	require.NotEmpty(t, got.Tests, got.Output)
	assert.Equal(t, "text", got.OutputFormat)
	for _, test := range got.Tests {
		require.NotNil(t, test.Score)
		assert.Regexp(t, `^\d+\.\d+$`, test.Number)
		assert.Equal(t, map[bool]string{true: "passed", false: "failed"}[*test.Score == test.MaxScore], test.Status)
		assert.Equal(t, []string{"text", "visible"}, []string{test.OutputFormat, test.Visibility})
		score, maxScore = score+*test.Score, maxScore+test.MaxScore
	}
	return got, score, maxScore
}

func put(t *testing.T, folder string, files grader.Files) {
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), text, 0o644))
	}
}

func TestTheZipHasItsScriptsAndNoSolution(t *testing.T) {
	archive := buildZip(t, "--lessons", "02")
	for _, script := range []string{"setup.sh", "run_autograder"} {
		info, err := fs.Stat(archive, script)
		require.NoError(t, err)
		assert.Equal(t, fs.FileMode(0o755), info.Mode())
		text, err := fs.ReadFile(archive, script)
		require.NoError(t, err)
		assert.Regexp(t, `^#!/usr/bin/env bash\n`, string(text))
		assert.NotContains(t, string(text), "{{")
	}
	for _, file := range archive.File {
		assert.NotRegexp(t, `solution|lessons/05`, file.Name)
	}
}

func TestResultsAreWrittenWhenTimeRunsOut(t *testing.T) {
	root := t.TempDir()
	workbook, err := fs.Sub(buildZip(t, "--lessons", "05"), "workbook")
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(root, workbook))
	put(t, root, grader.Files{"course.yaml": []byte("version: 1\npoints: {score_run: 7}")})
	g, err := class.NewGrader(t.Context(), root)
	require.NoError(t, err)

	submission, file := t.TempDir(), filepath.Join(t.TempDir(), "results.json")
	put(t, submission, grader.Files{"score_run.go": []byte("package exercises")})
	late, cancel := context.WithDeadline(t.Context(), time.Now())
	defer cancel()
	require.NoError(t, autograde(late, g, "seed", submission, file))
	got, score, maxScore := readResults(t, file)
	assert.Contains(t, got.Output, "ran out of time")
	assert.Equal(t, []float64{0, 7}, []float64{score, maxScore})
}
