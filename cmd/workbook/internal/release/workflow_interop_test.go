//go:build interop

package release

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"riverview.example/workbook/grader"
)

// The workflow's own scripts run here as GitHub runs them, in a students' copy.
func TestInteropWorkflowLintsAndShowsAScoreTable(t *testing.T) {
	w, err := grader.Find(".")
	require.NoError(t, err)
	files, err := Files(w, []string{"02-handloop"})
	require.NoError(t, err)
	folder := t.TempDir()
	for name, text := range files {
		require.NoError(t, writeFile(folder, name, text))
	}
	summary := filepath.Join(folder, "summary.md")
	run := func(program string, args ...string) {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Dir = folder
		cmd.Env = append(cmd.Environ(), "GITHUB_STEP_SUMMARY="+summary)
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	run("actionlint", ".github/workflows/grade.yml")

	var parsed struct {
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	require.NoError(t, yaml.Unmarshal(workflow, &parsed))
	for _, step := range parsed.Jobs["grade"].Steps {
		run("bash", "-e", "-c", step.Run)
	}
	table, err := os.ReadFile(summary)
	require.NoError(t, err)
	assert.Contains(t, string(table), "## 0 of 19 points")
	assert.Contains(t, string(table), "| 02-handloop | run_agent | todo | 0 / 10 |")
}
