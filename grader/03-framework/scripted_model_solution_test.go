//go:build solution

package checks

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/03-framework/exercises"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
)

// traceTest reads the trace where it can, uses assert, and scripts no endless
// model. It is right as it stands, and each field puts one mistake into it.
type traceTest struct {
	firstRequestOnly, oneCall, countsResults, noStuckModel, wantsCapError, wantsFive, anyError, failsAtOnce bool
}

func (m traceTest) run(t require.TestingT, build func(llm.Model) *agent.Agent) {
	ctx := context.Background()
	lookUp := scripted.Call("get_account_balance", `{"user_id":"user_0002"}`)
	reply, want := lookUp.And("get_account_balance", `{"user_id":"nobody"}`), []string{"0.00", "error:"}
	if m.oneCall {
		reply, want = lookUp, want[:1]
	}
	model := scripted.New(reply, scripted.Say("Done."))
	run, _ := build(model).Ask(ctx, "Who owes what?")
	for i, part := range want {
		if step := run.Trace().Calls()[i]; !m.countsResults {
			assert.Contains(t, step.Observation, part)
		}
	}
	for i, request := range model.Requests() {
		if i == 0 || !m.firstRequestOnly {
			assert.Equal(t, "system: "+cloudwave.SystemPrompt, request.Messages[0].Role+": "+request.Messages[0].Content)
		}
	}

	stuck := scripted.New(lookUp, lookUp, lookUp, lookUp, lookUp, lookUp, lookUp)
	_, err := build(stuck).Ask(ctx, "Well?")
	assert.True(t, m.noStuckModel || len(stuck.Requests()) < 6)
	assert.True(t, !m.wantsFive || len(stuck.Requests()) == 5, "five requests")
	assert.True(t, !m.wantsCapError || err != nil, "an error at the limit")

	down := errors.New("down")
	script := []scripted.Reply{lookUp, scripted.Fail(down)}
	if m.failsAtOnce {
		script = script[1:]
	}
	_, err = build(scripted.New(script...)).Ask(ctx, "Well?")
	assert.True(t, errors.Is(err, down) || m.anyError && err != nil)
}

// lessonsTest is the test that lesson 03 shows.
func lessonsTest(t require.TestingT, build func(llm.Model) *agent.Agent) {
	model := scripted.New(scripted.Call("get_account_balance", `{"user_id":"user_0001"}`), scripted.Say("You owe $128.40."))
	run, err := build(model).Ask(context.Background(), "What does user_0001 owe?")
	require.NoError(t, err)
	require.Equal(t, "get_account_balance", run.Trace()[0].Tool)
	require.Contains(t, run.Trace()[0].Observation, "128.40")
	require.Equal(t, "You owe $128.40.", run.Answer)
}

func TestScriptedModelChecks(t *testing.T) {
	gradertest.Run(t, "scripted_model",
		gradertest.Right("the solution", CheckBillingAgent(exercises.CheckBillingAgent)),
		gradertest.Right("from the trace", CheckBillingAgent(traceTest{}.run)),

		gradertest.Wrong("reads the first request only", "first request only", CheckBillingAgent(traceTest{firstRequestOnly: true}.run)),
		gradertest.Wrong("scripts one call", "calls two tools", CheckBillingAgent(traceTest{oneCall: true}.run)),
		gradertest.Wrong("only counts results", "which result is in which", CheckBillingAgent(traceTest{countsResults: true}.run)),
		gradertest.Wrong("has no stuck model", "never stops", CheckBillingAgent(traceTest{noStuckModel: true}.run)),
		gradertest.Wrong("wants an error at the limit", "ends with an answer", CheckBillingAgent(traceTest{wantsCapError: true}.run)),
		gradertest.Wrong("wants exactly five requests", "failed a correct agent", CheckBillingAgent(traceTest{wantsFive: true}.run)),
		gradertest.Wrong("takes any error", "error of its own", CheckBillingAgent(traceTest{anyError: true}.run)),
		gradertest.Wrong("fails the first request only", "once a tool has been called", CheckBillingAgent(traceTest{failsAtOnce: true}.run)),

		gradertest.Worthless("the lesson's test", CheckBillingAgent(lessonsTest)),
		gradertest.Worthless("asserts nothing", CheckBillingAgent(func(require.TestingT, func(llm.Model) *agent.Agent) {})),
		gradertest.Worthless("always fails", CheckBillingAgent(func(t require.TestingT, _ func(llm.Model) *agent.Agent) { t.FailNow() })),
	)
}
