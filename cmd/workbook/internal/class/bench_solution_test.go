//go:build solution && unix

package class

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"riverview.example/workbook/cmd/workbook/internal/handin"
)

// spent returns the seconds that work takes: of CPU, with the processes that it
// starts, and on the clock.
func spent(b *testing.B, work func()) (cpu, clock float64) {
	used := func() (seconds float64) {
		for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
			var usage syscall.Rusage
			require.NoError(b, syscall.Getrusage(who, &usage))
			seconds += time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
		}
		return seconds
	}
	before, start := used(), time.Now()
	work()
	return used() - before, time.Since(start).Seconds()
}

// trivialTest returns a function that edits a tiny package, and runs go test on it.
func trivialTest(b *testing.B, root string) func() {
	dir := b.TempDir()
	put := func(name, text string) {
		require.NoError(b, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	put("go.mod", string(read(b, root, "go.mod")))
	put("go.sum", string(read(b, root, "go.sum")))
	put("role_test.go", `package trivial
import ("testing"; "github.com/stretchr/testify/require")
func TestRole(t *testing.T) { require.Equal(t, "user", Message().Role) }`)
	return func() {
		put("role.go", fmt.Sprintf(`package trivial
import "github.com/sashabaranov/go-openai"
func Message() openai.ChatCompletionMessage { return openai.ChatCompletionMessage{Role: "user", Content: "%d"} }`, rand.Uint64()))
		cmd := exec.Command("go", "test", ".")
		cmd.Dir = dir
		output, err := cmd.CombinedOutput()
		require.NoError(b, err, "%s", output)
	}
}

// BenchmarkSubmission takes turns at a trivial go test and at grading a zip of
// every exercise, each in code that the compiler has not seen.
func BenchmarkSubmission(b *testing.B) {
	s := newSchool(b, rand.Uint64())
	lessons, err := Lessons(s.workbook, "")
	require.NoError(b, err)
	r, err := options{out: b.TempDir()}.prepare(b.Context(), s.workbook, lessons, "benchmark")
	require.NoError(b, err)
	baseline := trivialTest(b, s.workbook.Root)
	baseline()
	var tests, grading float64
	for number := 0; b.Loop(); number++ {
		folder := b.TempDir()
		s.solver(number).handIn(folder, (*student).submitted)
		cpu, _ := spent(b, baseline)
		tests += cpu
		cpu, _ = spent(b, func() {
			class, err := handin.Open(folder, handin.Options{})
			require.NoError(b, err)
			rows, err := r.gradeAll(b.Context(), class.Submissions, 1, func() {})
			require.NoError(b, err)
			require.Equal(b, len(s.exercises), rows[0].Report.Passed())
		})
		grading += cpu
	}
	b.ReportMetric(float64(len(s.exercises)), "exercises")
	b.ReportMetric(tests/float64(b.N), "cpu-s/go-test")
	b.ReportMetric(grading/float64(b.N), "cpu-s/submission")
	b.ReportMetric(grading/tests, "x-go-test")
}

// BenchmarkClass grades generated classes of 30 and of 300. Time is linear if
// the growth is about 10.
func BenchmarkClass(b *testing.B) {
	measure := func(size int) (cpu, clock float64) {
		class, students := newSchool(b, rand.Uint64()).generate(size)
		out := b.TempDir()
		cpu, clock = spent(b, func() { gradeClass(b, class, "--out", out) })
		verify(b, out, students)
		b.ReportMetric(cpu, fmt.Sprintf("cpu-s/%d", size))
		b.ReportMetric(clock, fmt.Sprintf("s/%d", size))
		return cpu, clock
	}
	for b.Loop() {
		measure(1) // compiles what all classes share
		smallCPU, smallClock := measure(30)
		largeCPU, largeClock := measure(300)
		b.ReportMetric(largeCPU/smallCPU, "cpu-growth")
		b.ReportMetric(largeClock/smallClock, "clock-growth")
	}
}
