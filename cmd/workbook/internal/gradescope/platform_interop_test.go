//go:build interop && solution && linux

package gradescope

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader"
)

const platformMemory = 768 << 20

// resident returns the memory that a process and all below it hold.
func resident(pid int) (bytes int) {
	statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	var size, pages int
	if _, err := fmt.Sscan(string(statm), &size, &pages); err != nil {
		return 0 // it has just ended
	}
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			pid, _ := strconv.Atoi(child)
			bytes += resident(pid)
		}
	}
	return bytes + pages*os.Getpagesize()
}

// runWatched runs a command, and returns the most memory that it was seen to hold.
func runWatched(t *testing.T, cmd *exec.Cmd) (peak int) {
	var output strings.Builder
	cmd.Stdout, cmd.Stderr = &output, &output
	require.NoError(t, cmd.Start())
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for ; len(ended) == 0; time.Sleep(5 * time.Millisecond) {
		peak = max(peak, resident(cmd.Process.Pid))
	}
	require.NoError(t, <-ended, output.String())
	return peak
}

func TestInteropTheZipRunsAsGradescopeRunsIt(t *testing.T) {
	require.FileExists(t, "/proc/thread-self/children", "without it, memory cannot be measured")
	root := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(root, "source"), buildZip(t)))
	setup := exec.Command("bash", filepath.Join(root, "source", "setup.sh"))
	setup.Env = append(setup.Environ(), "AUTOGRADER="+root)
	t.Logf("setup.sh held %d MB", runWatched(t, setup)>>20)
	require.NoError(t, os.Rename(filepath.Join(root, "source", "run_autograder"), filepath.Join(root, "run_autograder")))

	w, err := grader.Find(".")
	require.NoError(t, err)
	solved := func() grader.Files {
		files, err := w.Solutions()
		require.NoError(t, err)
		for name, text := range files {
			files[name] = fmt.Appendf(text, "// %d, so that it is compiled\n", rand.Uint64())
		}
		return files
	}
	broken := solved()
	broken["lessons/05-eval/exercises/score_run.go"] = []byte("package exercises\nvar <b>")
	broken["lessons/05-eval/exercises/answer_or_fallback.go"] = []byte(`package exercises
import ("bytes"; "riverview.example/workbook/shared/trace")
func AnswerOrFallback(trace.Trace, string) string { for all := [][]byte{}; ; { all = append(all, bytes.Repeat([]byte{1}, 1<<20)) } }`)

	for name, c := range map[string]struct {
		files grader.Files
		lost  func(all float64) float64
		says  string
	}{
		"good":   {solved(), func(float64) float64 { return 0 }, "exercises passed"},
		"broken": {broken, func(float64) float64 { return 20 }, "exercises passed"},
		"empty":  {nil, func(all float64) float64 { return all }, "the submission is empty"},
	} {
		submission := filepath.Join(root, "submission")
		require.NoError(t, os.RemoveAll(submission))
		require.NoError(t, os.Mkdir(submission, 0o755))
		put(t, submission, c.files)
		run := exec.Command("./run_autograder")
		run.Dir, run.Env = root, []string{"AUTOGRADER=" + root, "PATH=/usr/bin:/bin"}
		peak := runWatched(t, run)

		got, score, maxScore := readResults(t, filepath.Join(root, "results", "results.json"))
		t.Logf("%s: %g of %g points, %d MB, %.1f s of CPU", name, score, maxScore, peak>>20, (run.ProcessState.UserTime() + run.ProcessState.SystemTime()).Seconds())
		assert.Len(t, got.Tests, len(w.Exercises))
		assert.InDelta(t, c.lost(maxScore), maxScore-score, 0, name)
		assert.Contains(t, got.Output, c.says)
		assert.Less(t, peak, platformMemory, name)
	}
}
