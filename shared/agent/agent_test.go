package agent_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/llm/standin"
	"riverview.example/workbook/shared/riverview"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// tool returns a tool without arguments.
func tool(name string, run func(context.Context) (string, error)) agent.Tool {
	return agent.NewTool(name, "A tool.", func(ctx context.Context, _ struct{}) (string, error) { return run(ctx) })
}

func fixed(name, observation string) agent.Tool {
	return tool(name, func(context.Context) (string, error) { return observation, nil })
}

func waitsForCancel(name string) agent.Tool {
	return tool(name, func(ctx context.Context) (string, error) {
		<-ctx.Done()
		return "", ctx.Err()
	})
}

func observations(run agent.Run) (all []string) {
	for _, step := range run.Trace().Calls() {
		all = append(all, step.Observation)
	}
	return all
}

func TestCallsRunTogetherAndResultsKeepTheirOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sleeper := func(name string, d time.Duration) agent.Tool {
			return tool(name, func(context.Context) (string, error) { time.Sleep(d); return name, nil })
		}
		model := scripted.New(scripted.Call("slow", "{}").And("quick", "{}"), scripted.Say("done"))
		start := time.Now()
		run, err := agent.New(model, []agent.Tool{sleeper("slow", 3*time.Second), sleeper("quick", time.Second)}).Ask(t.Context(), "go")
		require.NoError(t, err)
		assert.Equal(t, 3*time.Second, time.Since(start), "on the test's fake clock")
		sent := model.Requests()[1].Messages
		assert.Equal(t, []string{"call_1 slow", "call_2 quick"}, []string{sent[2].ToolCallID + " " + sent[2].Content, sent[3].ToolCallID + " " + sent[3].Content})
		assert.Equal(t, "done", run.Answer)
	})
}

func TestAFailedCallIsAnObservationAndSparesTheOthers(t *testing.T) {
	tools := []agent.Tool{
		tool("panics", func(context.Context) (string, error) { panic("boom") }),
		tool("fails", func(context.Context) (string, error) { return "half", errors.New("timeout") }),
		fixed("works", "ok"),
	}
	model := scripted.New(scripted.Call("panics", "").And("fails", "").And("missing", "").And("works", ""), scripted.Say("done"))
	run, err := agent.New(model, tools).Ask(t.Context(), "go")
	require.NoError(t, err)
	assert.Equal(t, []string{
		"error: panics panicked: boom",
		"error: timeout",
		`error: there is no tool named "missing"; the tools are [fails, panics, works]`,
		"ok",
	}, observations(run))
}

func TestAbortEndsTheRunWithEveryCallAnswered(t *testing.T) {
	cause := errors.New("forbidden")
	tools := []agent.Tool{waitsForCancel("waits"), tool("aborts", func(context.Context) (string, error) { return "", agent.Abort(cause) })}
	model := scripted.Loop(scripted.Call("waits", "").And("aborts", ""))
	run, err := agent.New(model, tools, agent.RetryTools(3)).Ask(t.Context(), "go")
	require.ErrorIs(t, err, agent.ErrAborted)
	require.ErrorIs(t, err, cause)
	assert.Len(t, model.Requests(), 1)
	assert.Equal(t, []string{"error: context canceled", "error: aborted: forbidden"}, observations(run))
}

func TestCancellationReachesTheTool(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		model := scripted.Loop(scripted.Call("waits", ""))
		run, err := agent.New(model, []agent.Tool{waitsForCancel("waits")}).Ask(ctx, "go")
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Len(t, model.Requests(), 1)
		assert.Len(t, run.Messages, 3)
	})
}

func TestAReplyThatIsNoAnswerFallsBack(t *testing.T) {
	for want, reply := range map[string]scripted.Reply{
		"cut off":  {Text: "It is November 1", Finish: openai.FinishReasonLength},
		"withheld": {Finish: openai.FinishReasonContentFilter},
		"empty":    {Text: " \n", Finish: openai.FinishReasonToolCalls},
	} {
		run, err := agent.New(scripted.New(reply), nil).Ask(t.Context(), "go")
		require.NoError(t, err)
		assert.Contains(t, run.Answer, want)
		assert.NotContains(t, run.Answer, "November")
	}
}

func TestCallsDecideOverFinishReason(t *testing.T) {
	reply := scripted.Call("works", "")
	reply.Finish = openai.FinishReasonStop
	run, err := agent.New(scripted.New(reply, scripted.Say("done")), []agent.Tool{fixed("works", "ok")}).Ask(t.Context(), "go")
	require.NoError(t, err)
	assert.Equal(t, []string{"ok"}, observations(run))
}

func TestAMistakeInTheSetUpIsReported(t *testing.T) {
	approve := func(context.Context, agent.Call) (agent.Decision, error) { return agent.Approve(), nil }
	model := scripted.Loop(scripted.Say("done"))
	for want, a := range map[string]*agent.Agent{
		"two tools are named a": agent.New(model, []agent.Tool{fixed("a", ""), fixed("a", "")}),
		"refuse the tool name":  agent.New(model, []agent.Tool{fixed("a.b", "")}),
		"no Run function":       agent.New(model, []agent.Tool{{Name: "a"}}),
		"check the spelling":    agent.New(model, []agent.Tool{fixed("refund", "")}, agent.RequireApproval(approve, "refnud")),
	} {
		_, err := a.Ask(t.Context(), "go")
		assert.ErrorContains(t, err, want)
	}
	assert.Empty(t, model.Requests())
}

func TestASubAgentsTokensCountAndItsMessagesDoNot(t *testing.T) {
	inner := func() *agent.Agent {
		return agent.New(scripted.New(scripted.Call("works", ""), scripted.Say("found")), []agent.Tool{fixed("works", "ok")})
	}
	ask := func(helper agent.Tool) agent.Run {
		run, err := agent.New(scripted.New(scripted.Call("helper", `{"question":"q"}`), scripted.Say("done")), []agent.Tool{helper}).Ask(t.Context(), "go")
		require.NoError(t, err)
		return run
	}
	alone, err := inner().Ask(t.Context(), "q")
	require.NoError(t, err)

	helper := inner().AsTool("helper", "Helps.")
	run := ask(helper)
	helper.Run = func(context.Context, json.RawMessage) (string, error) { return "found", nil }
	free := ask(helper)
	assert.Equal(t, []string{"found"}, observations(run))
	assert.Equal(t, 4, run.Usage.ModelCalls)
	assert.Equal(t, free.Usage.Plus(alone.Usage), run.Usage)
}

func TestOneAgentServesManyGoroutines(t *testing.T) {
	model := llm.InProcess(standin.Name, standin.New())
	helper := agent.New(model, riverview.Tools(), agent.LimitModelCalls(2), agent.LimitToolCalls(1), agent.Summarize(model, 10, 2))
	var all sync.WaitGroup
	for i := range 50 {
		all.Go(func() {
			run, err := helper.Ask(t.Context(), fmt.Sprintf("What is %d * 2?", i))
			assert.NoError(t, err)
			assert.Equal(t, fmt.Sprintf("The result is %d.", 2*i), run.Answer)
			assert.Equal(t, 2, run.Usage.ModelCalls)
		})
	}
	all.Wait()
}
