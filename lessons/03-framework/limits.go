package main

import (
	"errors"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # A stuck model meets the cap
//
// Over at CloudWave, a script plays a model that asks for one balance for ever.
// A limit on model calls, or cap, ends the run. We try three agents, and the
// last is given no cap at all. What stops that one?
//
// # What happened
//
// It has a default cap, because an agent without one is a bill without one.
//
// Choose the ending by who is waiting. A person should get a sentence. A
// program should get an error, or it will take that sentence for an answer.
func aStuckModel(nb *notebook.Page) error {
	table := notebook.NewTable("option", "model calls", "answer", "error")
	try := func(name string, options ...agent.Option) {
		stuck := scripted.Loop(scripted.Call("get_account_balance", `{"user_id": "user_0001"}`))
		support := agent.New(stuck, cloudwave.Tools(), options...)
		run, err := support.Ask(nb.Context(), "What does user_0001 owe?")
		table.Add(name, run.Usage.ModelCalls, run.Answer, err)
	}
	try("LimitModelCalls(3)", agent.LimitModelCalls(3))
	try("FailAfterModelCalls(3)", agent.FailAfterModelCalls(3))
	try("none")
	nb.ShowTable(table)
	return nil
}

// # A budget of tool calls
//
// One turn can hold any number of calls, so a cap on turns does not protect a
// slow or costly service. `agent.LimitToolCalls` does. It counts the calls to
// the tools that you name, or to all tools if you name none.
//
// # What to notice
//
// A call over the limit is not run, but it still gets a result. Providers
// refuse a chat in which a call has none, and the model needs to know why.
func aBudgetOfToolCalls(nb *notebook.Page) error {
	helper := agent.New(nb.Model(), riverview.Tools(), agent.LimitToolCalls(2, "get_course_info"))
	run, err := helper.Ask(nb.Context(), "What do CSCI 210, CSCI 310 and CSCI 350 require?")
	nb.Show(run.Trace())
	return err
}

// # When the model fails
//
// A provider is a service too, and has bad days. Here the main model is a
// script that is always overloaded, and the backup is this run's usual model.
//
// # What to notice
//
// Order matters, because the first option listed is the outermost wrapper.
// The fallback sees a failure only after the retries inside it have run out.
// Swap the two, and the backup would be asked at the first failure.
//
// A backup can take over in mid-run because the messages are the only memory.
func whenTheModelFails(nb *notebook.Page) error {
	overloaded := scripted.Loop(scripted.Fail(errors.New("503 overloaded")))
	helper := agent.New(overloaded, riverview.Tools(),
		agent.FallBackTo(nb.Model()),
		agent.RetryModel(1),
	)
	run, err := helper.Ask(nb.Context(), "When is the add/drop deadline?")
	nb.Show(run.Trace())
	return err
}
