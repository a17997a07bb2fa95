package main

import (
	"context"
	"fmt"

	"riverview.example/workbook/lessons/03-framework/exercises"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # Test an agent with a scripted model
//
// This is the main exercise of the lesson, and the tables are turned: you write
// the test, and the grader supplies the agents. The lesson's test catches one
// bug. In `scripted_model`, yours must catch every broken agent and pass every
// correct one. Here it meets one of each.
func yourScriptedModel(nb *notebook.Page) error {
	billing := func(limit int) func(llm.Model) *agent.Agent {
		return func(model llm.Model) *agent.Agent {
			return agent.New(model, cloudwave.Tools(),
				agent.SystemPrompt(cloudwave.SystemPrompt), agent.LimitModelCalls(limit))
		}
	}
	nb.Test("a correct agent, which should pass", func(t *notebook.T) {
		exercises.CheckBillingAgent(t, billing(4))
	})
	nb.Test("an agent whose cap is far too high, which should fail", func(t *notebook.T) {
		exercises.CheckBillingAgent(t, billing(50))
	})
	return nil
}

// # Write a typed tool
//
// In `typed_tool` you write a tool with an enum and an optional argument. The
// cell shows the schema that your struct gives, and then adds your tool to the
// Course Helper. Whether the model picks it depends on your description.
func yourTypedTool(nb *notebook.Page) error {
	search := func(_ context.Context, code, term string, minSeats int) (string, error) {
		return fmt.Sprintf("Section 01 of %s has %d seats free in %s.", code, minSeats+3, term), nil
	}
	sections := exercises.SectionsTool([]string{"Fall 2026", "Spring 2027"}, search)
	nb.ShowJSON(sections.Schema)

	helper := agent.New(nb.Model(), append(riverview.Tools(), sections))
	run, err := helper.Ask(nb.Context(), "Which sections of CSCI 210 are open in Spring 2027?")
	nb.Show(run.Trace())
	return err
}

// # Stop a call that is made again and again
//
// A cap ends a stuck run, but only after every repeat has been run, and the model
// never learns what it did wrong. In `repeat_guard` you write middleware that
// tells it.
func yourRepeatGuard(nb *notebook.Page) error {
	stuck := scripted.Loop(scripted.Call("get_account_balance", `{"user_id": "user_0001"}`))
	support := agent.New(stuck, cloudwave.Tools(),
		agent.WrapTools(exercises.RepeatGuard(2)), agent.LimitModelCalls(3))
	run, err := support.Ask(nb.Context(), "What does user_0001 owe?")
	nb.Show(run.Trace())
	return err
}

// # Decide which calls wait for a person
//
// To hold every refund wears people out. In `refund_approval` you write the rule
// that lets small ones through, and is not fooled by odd arguments.
func yourRefundApproval(nb *notebook.Page) error {
	changesData := map[string]bool{"get_account_balance": false, "issue_refund": true}
	table := notebook.NewTable("tool", "arguments", "waits, with a limit of 50")
	for _, call := range []agent.Call{
		{Name: "get_account_balance", Arguments: `{"user_id": "user_0001"}`},
		{Name: "issue_refund", Arguments: `{"amount": 20}`},
		{Name: "issue_refund", Arguments: `{"amount": 200}`},
		{Name: "issue_refund", Arguments: `{"amount": "all of it"}`},
		{Name: "close_account", Arguments: `{}`},
	} {
		table.Add(call.Name, call.Arguments, exercises.NeedsApproval(call, changesData, 50))
	}
	nb.ShowTable(table)
	return nil
}
