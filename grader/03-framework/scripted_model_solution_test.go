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
	firstRequestOnly, oneCall, countsResults, noStuckModel, wantsCapError bool
	wantsFive, anyError, failsAtOnce, failsLater                          bool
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
	_, first := build(scripted.New(scripted.Fail(down))).Ask(ctx, "Well?")
	_, later := build(scripted.New(lookUp, scripted.Fail(down))).Ask(ctx, "Well?")
	assert.True(t, m.failsLater || errors.Is(first, down) || m.anyError && first != nil)
	assert.True(t, m.failsAtOnce || errors.Is(later, down) || m.anyError && later != nil)
}

// lessonsTest is the test that lesson 03 shows.
func lessonsTest(t require.TestingT, build func(llm.Model) *agent.Agent) {
	model := scripted.New(scripted.Call("get_account_balance", `{"user_id":"user_0001"}`), scripted.Say("You owe $128.40."))
	run, err := build(model).Ask(context.Background(), "What does user_0001 owe?")
	require.NoError(t, err)
	require.Equal(t, "You owe $128.40.", run.Answer)
	sent := model.Requests()[1].Messages
	require.Contains(t, sent[len(sent)-1].Content, "128.40")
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
		gradertest.Wrong("fails a later request only", "if the first request fails", CheckBillingAgent(traceTest{failsLater: true}.run)),

		gradertest.Worthless("the lesson's test", CheckBillingAgent(lessonsTest)),
		gradertest.Worthless("asserts nothing", CheckBillingAgent(func(require.TestingT, func(llm.Model) *agent.Agent) {})),
		gradertest.Worthless("always fails", CheckBillingAgent(func(t require.TestingT, _ func(llm.Model) *agent.Agent) { t.FailNow() })),
	)
}

// Mutants of the solution that pass, and why they may.
//
// Another assertion, or the panic at a missing index, catches the same agents:
//
//	`require.Len(t, requests, 2)` is removed
//	`require.Len(t, results, 2, "one result for each call")` is removed
//	`require.Contains(t, results[0], "128.40")` is removed
//	`require.Contains(t, results[1], "2026-09-01")` is removed
//
// These texts are the test's own to choose:
//
//	`"What does user_0001 owe, and when?"` becomes "mutant" in build(model).Ask(context.Background(), "What does…
//	`"Here you are."` becomes "mutant" in scripted.Say("Here you are.")
//	`"one result for each call"` becomes "mutant" in require.Len(t, results, 2, "one result for each c…
//	`"the provider is down"` becomes "mutant" in errors.New("the provider is down")
