package agent_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm/scripted"
)

func TestModelCallLimits(t *testing.T) {
	ask := func(options ...agent.Option) (int, agent.Run, error) {
		stuck := scripted.Loop(scripted.Call("works", ""))
		run, err := agent.New(stuck, []agent.Tool{fixed("works", "ok")}, options...).Ask(t.Context(), "go")
		return len(stuck.Requests()), run, err
	}
	requests, _, err := ask()
	require.ErrorIs(t, err, agent.ErrModelCallLimit)
	assert.Equal(t, agent.DefaultModelCalls, requests)

	requests, _, err = ask(agent.FailAfterModelCalls(2))
	require.ErrorIs(t, err, agent.ErrModelCallLimit)
	assert.Equal(t, 2, requests)

	requests, run, err := ask(agent.LimitModelCalls(30))
	require.NoError(t, err)
	assert.Equal(t, 30, requests, "a chosen limit replaces the default")
	assert.Contains(t, run.Answer, "limit of 30")
}

func TestToolCallLimits(t *testing.T) {
	const refused = "error: this call was not run, since the limit of 2 is used up"
	for _, c := range []struct{ only, want []string }{
		{nil, []string{"A", "B", refused, refused, refused}},
		{[]string{"a"}, []string{"A", "B", "A", refused, "B"}},
	} {
		model := scripted.New(scripted.Call("a", ""), scripted.Call("b", "").And("a", "").And("a", "").And("b", ""), scripted.Say("done"))
		run, err := agent.New(model, []agent.Tool{fixed("a", "A"), fixed("b", "B")}, agent.LimitToolCalls(2, c.only...)).Ask(t.Context(), "go")
		require.NoError(t, err)
		assert.Equal(t, c.want, observations(run))
	}
}

func TestRetryToolsBacksOffAndThenTellsTheModel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		var attempts []time.Duration
		down := tool("down", func(context.Context) (string, error) {
			attempts = append(attempts, time.Since(start))
			return "", errors.New("timeout")
		})
		model := scripted.New(scripted.Call("down", ""), scripted.Say("sorry"))
		run, err := agent.New(model, []agent.Tool{down}, agent.RetryTools(2), agent.Backoff(time.Second)).Ask(t.Context(), "go")
		require.NoError(t, err)
		assert.Equal(t, []time.Duration{0, time.Second, 3 * time.Second}, attempts)
		assert.Equal(t, []string{"error: timeout"}, observations(run))
		assert.Contains(t, run.Trace()[0].Note, "attempt 2 failed (timeout)")
	})
}

func TestRetryToolsLeavesFailuresAndPanicsAlone(t *testing.T) {
	for _, outcome := range []func() (string, error){func() (string, error) { return agent.Failure("no") }, func() (string, error) { panic("bug") }} {
		calls := 0
		once := tool("once", func(context.Context) (string, error) { calls++; return outcome() })
		_, err := agent.New(scripted.New(scripted.Call("once", ""), scripted.Say("done")), []agent.Tool{once}, agent.RetryTools(2)).Ask(t.Context(), "go")
		require.NoError(t, err)
		assert.Equal(t, 1, calls)
	}
}

func TestTheBackupModelComesAfterTheRetries(t *testing.T) {
	down := errors.New("503")
	main, backup := scripted.Loop(scripted.Fail(down)), scripted.New(scripted.Say("from the backup"))
	helper := agent.New(main, nil, agent.FallBackTo(backup), agent.RetryModel(2), agent.Backoff(0))
	run, err := helper.Ask(t.Context(), "go")
	require.NoError(t, err)
	assert.Equal(t, "from the backup", run.Answer)
	assert.Len(t, main.Requests(), 3)
	assert.Equal(t, 1, run.Usage.ModelCalls)

	_, err = helper.Ask(t.Context(), "again")
	require.ErrorIs(t, err, down)
	require.ErrorIs(t, err, scripted.ErrExhausted)
}

func TestApproval(t *testing.T) {
	for name, c := range map[string]struct {
		decision agent.Decision
		err      error
		want     string
	}{
		"approved":      {decision: agent.Approve(), want: "{L 9}"},
		"edited":        {decision: agent.Edit(`{"size":"S"}`), want: "{S 0}"},
		"edited badly":  {decision: agent.Edit(`{"colour":"red"}`), want: "bad arguments"},
		"edited to nil": {decision: agent.Edit(""), want: "rejected"},
		"rejected":      {decision: agent.Reject("Too many."), want: "not run. Too many."},
		"undecided":     {want: "rejected"},
		"nobody there":  {decision: agent.Approve(), err: errors.New("closed"), want: "aborted"},
	} {
		var asked []string
		ask := func(_ context.Context, call agent.Call) (agent.Decision, error) {
			asked = append(asked, call.Name)
			return c.decision, c.err
		}
		model := scripted.New(scripted.Call("look", ""), scripted.Call("order", `{"size":"L","count":9}`), scripted.Say("done"))
		tools := []agent.Tool{fixed("look", "ok"), agent.NewTool("order", "", place)}
		run, err := agent.New(model, tools, agent.RequireApproval(ask, "order")).Ask(t.Context(), "go")
		assert.ErrorIs(t, err, c.err, name)
		assert.Equal(t, []string{"order"}, asked, name)
		assert.Contains(t, observations(run)[1], c.want, name)
	}
}

func TestMiddlewareNestsInTheOrderGiven(t *testing.T) {
	bracket := func(name string) agent.Option {
		return agent.WrapTools(func(next agent.ToolFunc) agent.ToolFunc {
			return func(ctx context.Context, call agent.Call) (string, error) {
				observation, err := next(ctx, call)
				return fmt.Sprintf("%s(%s)", name, observation), err
			}
		})
	}
	model := scripted.New(scripted.Call("works", ""), scripted.Say("done"))
	run, err := agent.New(model, []agent.Tool{fixed("works", "ok")}, bracket("outer"), bracket("inner")).Ask(t.Context(), "go")
	require.NoError(t, err)
	assert.Equal(t, []string{"outer(inner(ok))"}, observations(run))
}
