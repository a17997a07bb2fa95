//go:build solution

package student

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader"
)

// A sitting is a running watch command.
type sitting struct {
	testing.TB
	keys   io.Writer
	views  chan string
	status chan int
}

func (s sitting) Write(view []byte) (int, error) {
	s.views <- string(view)
	return len(view), nil
}

func startWatch(t testing.TB, args ...string) sitting {
	stdin, keys := io.Pipe()
	s := sitting{t, keys, make(chan string, 1000), make(chan int, 1)}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer close(s.status)
		s.status <- execute(ctx, stdin, s, s, append([]string{"watch"}, args...)...)
	}()
	t.Cleanup(func() { cancel(); keys.Close(); <-s.status })
	return s
}

// await waits for a view that has all the given words.
func (s sitting) await(words ...string) {
	s.Helper()
	var view string
	for patience := time.After(5 * time.Minute); ; {
		select {
		case view = <-s.views:
			if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(view, word) }) {
				return
			}
		case <-patience:
			s.Fatalf("no view had %q; the last was:\n%s", words, view)
		}
	}
}

func testWatch(t *testing.T, sloppy string, solutions grader.Files) {
	s := startWatch(t)
	s.await("Not started", "Current: "+scoreRun, "0/2 passed")
	fmt.Fprint(s.keys, "h")
	s.await("Hint 1 of 3")

	write(t, scoreRun, "package exercises\nfunc {")
	s.await("compile_error")
	write(t, scoreRun+"~", sloppy) // as editors do that save by renaming
	require.NoError(t, os.Rename(scoreRun+"~", scoreRun))
	s.await("index out of range", "8/20 points")
	write(t, scoreRun, string(solutions[scoreRun]))
	s.await("Press n", "1/2 passed")

	fmt.Fprint(s.keys, "n")
	s.await("Not started", "Current: "+fallback)
	fmt.Fprint(s.keys, "l")
	s.await("> 05  answer_or_fallback")
	write(t, fallback, string(solutions[fallback]))
	s.await("Every exercise passes")
	fmt.Fprint(s.keys, "q")
	require.Zero(t, <-s.status)
}

const trivialTest = `package trivial

import (
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/require"
)

func TestEdit(t *testing.T) { require.NotEmpty(t, openai.ChatCompletionMessage{Content: Edit()}) }
`

// BenchmarkSaveToVerdict takes turns at two things: saving a solved exercise
// under watch until its verdict is drawn, and running go test after an edit to a
// trivial package. It reports the median of each, and the ratio of those. Every
// exercise of the lesson is solved, which is the slowest case.
func BenchmarkSaveToVerdict(b *testing.B) {
	solutions := copyWorkbook(b)
	w, err := grader.Find(".")
	require.NoError(b, err)
	require.NoError(b, os.Mkdir("trivial", 0o755))
	write(b, "trivial/trivial_test.go", trivialTest)
	for _, lesson := range w.Lessons() {
		b.Run(lesson, func(b *testing.B) {
			exercises, err := w.Select(lesson)
			require.NoError(b, err)
			for _, e := range exercises {
				write(b, e.File(), string(solutions[e.File()]))
			}
			e := slices.MaxFunc(exercises, func(a, b grader.Exercise) int { return int(a.Points - b.Points) })
			s := startWatch(b, e.ID)
			s.await("✓")

			var saves, tests []time.Duration
			turn := func() {
				time.Sleep(time.Second) // for watch to finish with the other exercises
				edit := fmt.Sprintf("\nfunc Edit() string { return \"%d\" }\n", time.Now().UnixNano())
				write(b, "trivial/trivial.go", "package trivial\n"+edit)
				start := time.Now()
				out, err := exec.Command("go", "test", "./trivial").CombinedOutput()
				tests = append(tests, time.Since(start))
				require.NoError(b, err, string(out))

				start = time.Now()
				write(b, e.File(), string(solutions[e.File()])+edit)
				s.await("Checking…")
				s.await("✓")
				saves = append(saves, time.Since(start))
			}
			turn()
			saves, tests = nil, nil // that turn warmed the cache
			for b.Loop() {
				turn()
			}
			median := func(times []time.Duration) float64 {
				return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(saves), "s/save")
			b.ReportMetric(median(tests), "s/go-test")
			b.ReportMetric(median(saves)/median(tests), "ratio")
		})
	}
}
