//go:build solution

package exercises

import (
	"context"
	"errors"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
)

// CheckBillingAgent tests the five guarantees with three scripts. Each script
// makes the model do something that a real one does too rarely to wait for.
func CheckBillingAgent(t require.TestingT, build func(llm.Model) *agent.Agent) {
	ask := func(model llm.Model) error {
		_, err := build(model).Ask(context.Background(), "What does user_0001 owe, and when?")
		return err
	}
	lookUp := scripted.Call("get_account_balance", `{"user_id":"user_0001"}`)

	// Two calls in one turn, with results that cannot be taken for each other.
	busy := scripted.New(lookUp.And("get_billing_date", `{"user_id":"user_0001"}`), scripted.Say("Here you are."))
	require.NoError(t, ask(busy))
	requests := busy.Requests()
	require.Len(t, requests, 2)
	for _, request := range requests {
		require.Equal(t, openai.ChatMessageRoleSystem, request.Messages[0].Role)
		require.Equal(t, cloudwave.SystemPrompt, request.Messages[0].Content)
	}
	var results []string
	for _, message := range requests[1].Messages {
		if message.Role == openai.ChatMessageRoleTool {
			results = append(results, message.Content)
		}
	}
	require.Len(t, results, 2, "one result for each call")
	require.Contains(t, results[0], "128.40")
	require.Contains(t, results[1], "2026-09-01")

	// A stuck model. An error and an apology are both fine, so only count.
	stuck := scripted.Loop(lookUp)
	_ = ask(stuck)
	require.LessOrEqual(t, len(stuck.Requests()), 5)

	// A model that fails, at once or in the middle of a run.
	outage := errors.New("the provider is down")
	require.ErrorIs(t, ask(scripted.New(scripted.Fail(outage))), outage)
	require.ErrorIs(t, ask(scripted.New(lookUp, scripted.Fail(outage))), outage)
}
