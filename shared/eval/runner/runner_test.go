package runner_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/runfile"
	"riverview.example/workbook/shared/eval/runner"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

func casesOf(questions ...string) []eval.Case {
	var cases []eval.Case
	for i, question := range questions {
		cases = append(cases, eval.Case{ID: fmt.Sprint("c", i), Question: question, Contains: []string{"yes"}})
	}
	return cases
}

func echo(_ context.Context, question string) (trace.Run, error) {
	return trace.Run{Answer: question, Messages: trace.Messages{{Role: "user", Content: question}}}, nil
}

func TestABadRunCostsOnlyItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stuck := make(chan struct{})
		defer close(stuck)
		agent := func(ctx context.Context, question string) (trace.Run, error) {
			run, _ := echo(ctx, question)
			switch question {
			case "panic":
				panic("boom")
			case "error":
				return run, errors.New("broke")
			case "slow":
				<-ctx.Done()
				return run, ctx.Err()
			case "deaf":
				<-stuck
			}
			return run, nil
		}
		runs, err := runner.Run(t.Context(), agent, casesOf("panic", "error", "slow", "deaf", "no", "yes"), runner.Options{Deadline: time.Minute})
		require.NoError(t, err)
		const late = "no answer within the deadline of 1m0s"
		for i, want := range []string{"the agent panicked: boom", "broke", late, late, "", ""} {
			assert.Equal(t, want, runs[i].Error)
			assert.Equal(t, i == 5, *runs[i].Passed)
		}
		assert.NotEmpty(t, runs[2].Messages, "a late run keeps its trace")
	})
}

func TestWorkersRunAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now() // of the test's own clock, which moves only when all are asleep
		_, err := runner.Run(t.Context(), func(ctx context.Context, question string) (trace.Run, error) {
			time.Sleep(time.Second)
			return echo(ctx, question)
		}, casesOf("a", "b"), runner.Options{Repeat: 6, Workers: 3})
		require.NoError(t, err)
		assert.Equal(t, 4*time.Second, time.Since(start))
	})
}

func TestNoFinishedRunIsPaidForTwice(t *testing.T) {
	options := runner.Options{Model: "m", Agent: "a", Repeat: 5, Out: filepath.Join(t.TempDir(), "runs.jsonl")}
	cases := casesOf("yes", "no")
	ctx, interrupt := context.WithCancel(t.Context())
	var calls atomic.Int32
	agent := func(ctx context.Context, question string) (trace.Run, error) {
		if calls.Add(1) == 7 {
			interrupt()
			return trace.Run{}, ctx.Err()
		}
		return echo(ctx, question)
	}
	some, err := runner.Run(ctx, agent, cases, options)
	require.ErrorIs(t, err, context.Canceled)
	require.NotEmpty(t, some)

	calls.Store(100)
	all, err := runner.Run(t.Context(), agent, cases, options)
	require.NoError(t, err)
	assert.Len(t, all, 10)
	assert.EqualValues(t, 10-len(some), calls.Load()-100)

	// A mended check costs no run.
	var progress strings.Builder
	cases[1].Contains, options.Progress = []string{"no"}, &progress
	all, err = runner.Run(t.Context(), nil, cases, options)
	require.NoError(t, err)
	assert.True(t, *all[9].Passed)
	assert.Contains(t, progress.String(), "mark 5 of the runs")

	_, err = runner.Run(t.Context(), agent, casesOf("other"), options)
	assert.ErrorContains(t, err, "has changed")
	options.Model = "n"
	_, err = runner.Run(t.Context(), agent, cases, options)
	assert.ErrorContains(t, err, `of the model "m"`)
}

func TestAnOutageIsNotScoredAndIsRunAgain(t *testing.T) {
	outage := sync.OnceValue(func() error {
		refuse := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "no", http.StatusUnauthorized) })
		_, err := llm.InProcess("m", refuse).CreateChatCompletion(t.Context(), openai.ChatCompletionRequest{})
		return err
	})
	options := runner.Options{Repeat: 50, Out: filepath.Join(t.TempDir(), "runs.jsonl")}
	lost, err := runner.Run(t.Context(), func(context.Context, string) (trace.Run, error) { return trace.Run{}, outage() }, casesOf("yes"), options)
	require.ErrorContains(t, err, "stopped early")
	assert.Less(t, len(lost), 20)
	assert.True(t, lost[0].ProviderFailed)
	assert.Nil(t, lost[0].Passed)

	runs, err := runner.Run(t.Context(), echo, casesOf("yes"), options)
	require.NoError(t, err)
	assert.True(t, *runs[0].Passed)
	lines := 0
	_, err = runfile.Read(options.Out, func(trace.Run) error { lines++; return nil })
	require.NoError(t, err)
	assert.Equal(t, 50+len(lost), lines)
}
