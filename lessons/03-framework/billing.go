package main

import (
	"context"

	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
)

// # A refund waits for a person
//
// A wrong lookup costs a moment. A wrong refund costs money. So we hold each
// call of `issue_refund` until a person has approved it, edited it or rejected
// it. In a product, `decide` would show the call to someone and wait. Here it
// gives each of the three answers in turn.
//
// # What to notice
//
// The model can ask for what it likes, but the tool is out of its reach. No
// wording of a question gets round this, which is not true of a sentence in the
// prompt. A rejection goes back as an observation, so the customer can be told.
func aRefundWaits(nb *notebook.Page) error {
	for _, decision := range []agent.Decision{
		agent.Approve(),
		agent.Edit(`{"user_id": "user_0001", "amount": 25}`),
		agent.Reject("Refunds above 50 dollars need a manager."),
	} {
		decide := func(context.Context, agent.Call) (agent.Decision, error) { return decision, nil }
		support := agent.New(nb.Model(), cloudwave.Tools(),
			agent.SystemPrompt(cloudwave.SystemPrompt),
			agent.RequireApproval(decide, "issue_refund"),
		)
		run, err := support.Ask(nb.Context(), "Refund $100 to user_0001.")
		if err != nil {
			return err
		}
		nb.Show(run.Trace())
		nb.Println()
	}
	return nil
}

// # A unit test for an agent
//
// A test that calls a real model is slow, costs money, and fails now and then
// for no reason. So script the model, and leave the harness and the tools real.
//
// We run one test on two agents. The second has a bug that answers every
// call with "ok". Which assertion will catch it?
//
// # What happened
//
// Not the one on the answer. We wrote that answer ourselves, so it is right
// whatever the harness does. The evidence is in `model.Requests()`: what the
// harness sent to the model. A scripted test proves the harness, and says
// nothing about a real model's choices. Lesson 5 measures those.
func aUnitTest(nb *notebook.Page) error {
	test := func(t require.TestingT, options ...agent.Option) {
		model := scripted.New(
			scripted.Call("get_account_balance", `{"user_id": "user_0001"}`),
			scripted.Say("You owe $128.40."),
		)
		support := agent.New(model, cloudwave.Tools(), options...)
		run, err := support.Ask(nb.Context(), "What does user_0001 owe?")

		require.NoError(t, err)
		require.Equal(t, "You owe $128.40.", run.Answer)
		sent := model.Requests()[1].Messages
		require.Contains(t, sent[len(sent)-1].Content, "128.40")
	}
	bug := agent.WrapTools(func(agent.ToolFunc) agent.ToolFunc {
		return func(context.Context, agent.Call) (string, error) { return "ok", nil }
	})
	nb.Test("the billing agent", func(t *notebook.T) { test(t) })
	nb.Test("the billing agent with the bug", func(t *notebook.T) { test(t, bug) })
	return nil
}
