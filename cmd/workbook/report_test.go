package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/eval/runfile"
	"riverview.example/workbook/shared/trace"
)

// evaluate runs the command, which must end with the given status.
func evaluate(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	require.Equal(t, status, run(t.Context(), args, &out, &errs), errs.String())
	return out.String(), errs.String()
}

func saveRuns(t testing.TB, n int, nth func(int) trace.Run) string {
	path := filepath.Join(t.TempDir(), "runs.jsonl")
	w, err := runfile.Append(path, nil)
	require.NoError(t, err)
	for i := range n {
		require.NoError(t, w.Write(nth(i)))
	}
	require.NoError(t, w.Close())
	return path
}

func TestReportOnTheAirlineRuns(t *testing.T) {
	if os.Getenv("WORKBOOK_CORPUS") == "" {
		t.Skip("WORKBOOK_CORPUS is not set, so there are no recorded airline runs to read")
	}
	path := filepath.Join(os.Getenv("WORKBOOK_CORPUS"), "airline-runs.jsonl.gz")
	var r struct {
		Runs, Cases int
		Stderr      float64
		PassHatK    []float64 `json:"pass_hat_k"`
	}
	stdout, stderr := evaluate(t, 0, "report", path, "--json")
	require.NoError(t, json.Unmarshal([]byte(stdout), &r))
	assert.Empty(t, stderr)
	assert.Equal(t, []int{200, 50}, []int{r.Runs, r.Cases})
	assert.InDeltaSlice(t, []float64{0.420, 0.273, 0.220, 0.200}, r.PassHatK, 5e-4)
	assert.InDelta(t, 0.0522, r.Stderr, 5e-5)

	trials := map[int][]trace.Run{}
	_, err := runfile.Read(path, func(run trace.Run) error { trials[run.Trial] = append(trials[run.Trial], run); return nil })
	require.NoError(t, err)
	stdout, _ = evaluate(t, 0, "compare",
		saveRuns(t, 50, func(i int) trace.Run { return trials[0][i] }), saveRuns(t, 50, func(i int) trace.Run { return trials[1][i] }))
	assert.Contains(t, stdout, "19 flips in 50 cases: 10 improved and 9 regressed")
	assert.Contains(t, stdout, "No evidence of a difference")
}

func TestTextFromARunStaysText(t *testing.T) {
	const markup = "<img src=x>\x1b[2J"
	runs := saveRuns(t, 2, func(i int) trace.Run {
		return trace.Run{Case: markup, Trial: i, Model: markup, Error: markup, Messages: trace.Messages{
			{Role: "user", Content: markup},
			{Role: "assistant", ToolCalls: []openai.ToolCall{{Function: openai.FunctionCall{Name: markup}}}},
			{Role: "tool", Content: "the observation " + markup},
		}}
	})
	path := filepath.Join(t.TempDir(), "page.html")
	for _, args := range [][]string{{"report", runs}, {"compare", runs, runs}} {
		stdout, _ := evaluate(t, 0, append(args, "--html", path)...)
		assert.NotContains(t, stdout, "\x1b")
		page, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Contains(t, string(page), "the observation &lt;img src=x&gt;")
		assert.NotRegexp(t, `<img|<script|<link|href=|url\(|ZgotmplZ`, string(page))
	}
}

func TestReportRefusesBadUse(t *testing.T) {
	runs := saveRuns(t, 1, func(int) trace.Run { return trace.Run{Case: "a"} })
	for want, args := range map[string][]string{
		"name one runs file":  {"report"},
		"name two runs files": {"compare", runs},
		"reading the runs":    {"report", runs + ".missing"},
		"reading the cases":   {"report", runs, "--cases", runs + ".missing"},
		"would write over":    {"report", runs, "--html", runs},
		"add --cases":         {"compare", runs, runs},
	} {
		stdout, stderr := evaluate(t, 2, args...)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, want)
	}
}

// BenchmarkReport reads runs of the size of τ-bench's airline runs: 16 KB, 26
// messages, 6 tool calls. MB-from-OS is a high-water mark of the whole
// process, so run this benchmark alone.
func BenchmarkReport(b *testing.B) {
	words := func(n int) string { return strings.Repeat(`a "seat" `, n/11) }
	messages := trace.Messages{{Role: "system", Content: words(6200)}, {Role: "user", Content: words(100)}}
	for range 6 {
		messages = append(messages,
			openai.ChatCompletionMessage{Role: "assistant", ToolCalls: []openai.ToolCall{{ID: "1", Function: openai.FunctionCall{Name: "search", Arguments: `{"from":"JFK"}`}}}},
			openai.ChatCompletionMessage{Role: "tool", ToolCallID: "1", Content: words(900)},
			openai.ChatCompletionMessage{Role: "assistant", Content: words(400)},
			openai.ChatCompletionMessage{Role: "user", Content: words(100)})
	}
	for _, form := range []string{"json", "html"} {
		for _, n := range []int{2_000, 20_000} {
			b.Run(fmt.Sprintf("%s/%d", form, n), func(b *testing.B) {
				args := []string{"report", "--json", saveRuns(b, n, func(i int) trace.Run {
					return trace.Run{Case: fmt.Sprint("case-", i/4), Trial: i % 4, Passed: new(i%5 < 2), Messages: messages}
				})}
				if form == "html" {
					args = append(args, "--html", filepath.Join(b.TempDir(), "page.html"))
				}
				for b.Loop() {
					require.Zero(b, run(b.Context(), args, io.Discard, io.Discard))
				}
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.Sys)/1e6, "MB-from-OS")
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*n), "µs/run")
			})
		}
	}
}
