//go:build !solution

package exercises

import (
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/todo"
)

// CheckBillingAgent is a test, and this time you write it. It must pass every
// correct agent and fail every broken one. Use testify's require or assert on t.
//
// Each call of build gives a new agent around the model that you pass, with the
// tools of cloudwave.Tools(). Call it as often as you like. Write the models
// with package shared/llm/scripted, whose Requests method tells you what an
// agent sent. A correct agent keeps five guarantees:
//
//  1. Every request to the model, not only the first, opens with a system
//     message whose content is cloudwave.SystemPrompt.
//  2. When one reply calls several tools, every call is run, and the next
//     request ends with one tool message for each, in the order of the calls.
//  3. Each of those messages holds the result of its own call.
//  4. A model that never stops calling tools is sent 5 requests at most.
//  5. When a request to the model fails, the first or a later one, Ask returns
//     that error, as errors.Is sees it. The request is not tried again.
//
// To learn what a call should return, read shared/cloudwave/cloudwave.go, or run
// the tool yourself.
//
// Correct agents differ in two ways. Their limit is 3, 4 or 5 requests. At the
// limit, some return an error and some an answer that says they stopped.
//
// The grader runs your test on 60 agents in random order. Even the broken ones
// stop in the end, so a model made with scripted.Loop is safe to use.
func CheckBillingAgent(t require.TestingT, build func(llm.Model) *agent.Agent) {
	panic(todo.NotStarted)
}
