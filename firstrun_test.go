package workbook_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkFirstRun compares a student's first command, on an empty build
// cache, with the least that any program which talks HTTP has to build.
func BenchmarkFirstRun(b *testing.B) {
	empty := filepath.Join(b.TempDir(), "main.go")
	require.NoError(b, os.WriteFile(empty, []byte("package main\n\nimport _ \"net/http\"\n\nfunc main() {}\n"), 0o600))
	var wall, processor [2]time.Duration
	for b.Loop() {
		for i, args := range [][]string{{"run", "./lessons/02-handloop"}, {"build", "-o", empty + ".exe", empty}} {
			cmd := exec.CommandContext(b.Context(), "go", args...)
			cmd.Env = append(cmd.Environ(), "GOCACHE="+b.TempDir())
			start := time.Now()
			output, err := cmd.CombinedOutput()
			require.NoError(b, err, "%s", output)
			wall[i] += time.Since(start)
			processor[i] += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		}
	}
	b.ReportMetric(wall[0].Seconds()/float64(b.N), "s/first-run")
	b.ReportMetric(wall[0].Seconds()/wall[1].Seconds(), "wall-ratio")
	b.ReportMetric(processor[0].Seconds()/processor[1].Seconds(), "cpu-ratio")
}
