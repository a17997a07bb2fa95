package main

import (
	"strings"

	"github.com/cloudwego/eino/adk"
	"github.com/cloudwego/eino/components/model"
	"github.com/cloudwego/eino/schema"

	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # Two plugs
//
// A framework meets your code in two places. In Eino, a model has the methods
// `Generate` and `Stream`, and a tool has `Info` and `InvokableRun`. The
// adapters `einoModel` and `einoTool` give ours those methods. We try them by
// hand first, with no agent: one call to the model, and then its tool calls.
//
// # What to notice
//
// This is one turn of your loop from lesson 2, with other type names. Open
// `model.go` and `tools.go`, and you will find that the adapters only copy
// fields. The module `eino-ext` has ready-made models for the big providers. We
// wrote our own so that the stand-in and `--live` work here as everywhere.
func twoPlugs(nb *notebook.Page) error {
	ctx := nb.Context()
	catalog := einoTool{riverview.New().CourseTool()}
	info, err := catalog.Info(ctx)
	if err != nil {
		return err
	}
	chat := []*schema.Message{schema.UserMessage("What does CSCI 310 require?")}
	reply, err := einoModel{nb.Model()}.Generate(ctx, chat, model.WithTools([]*schema.ToolInfo{info}))
	if err != nil {
		return err
	}
	nb.ShowMessages(fromEino(reply))
	for _, call := range reply.ToolCalls {
		observation, err := catalog.InvokableRun(ctx, call.Function.Arguments)
		if err != nil {
			return err
		}
		nb.ShowMessages(fromEino(schema.ToolMessage(observation, call.ID)))
	}
	return nil
}

// # A run is a stream of events
//
// Eino's ReAct loop is `ChatModelAgent`, in the package `adk`, its agent
// development kit. Our `Ask` returns when the run is over. Eino's `Query`
// returns at once, and reports each message as it happens.
//
// # What to notice
//
// The events are the messages that you know. A stream suits a chat window,
// which can show each step while the next is under way. For tests we want the
// whole run, so from here on `askEino` waits for the end and returns our record.
func aStreamOfEvents(nb *notebook.Page) error {
	ctx := nb.Context()
	config := &adk.ChatModelAgentConfig{Model: einoModel{nb.Model()}}
	config.ToolsConfig.Tools = einoTools(riverview.Tools())
	helper, err := adk.NewChatModelAgent(ctx, config)
	if err != nil {
		return err
	}
	runner := adk.NewRunner(ctx, adk.RunnerConfig{Agent: helper})
	events := runner.Query(ctx, "When do final exams start?")
	for event, more := events.Next(); more; event, more = events.Next() {
		if event.Err != nil {
			return event.Err
		}
		nb.ShowMessages(fromEino(event.Output.MessageOutput.Message))
	}
	return nil
}

// # Another framework, other defaults
//
// Frameworks agree about a run that goes well. They differ when it does not.
// So meet a new one with a scripted model, and break things. Here a tool times
// out, and then the model calls a tool that does not exist. Our harness makes
// an observation of each. What does Eino do, if we set nothing?
//
// # What happened
//
// It ended the run both times, and the model never got its second turn. That
// is a fair choice, since no fault goes unseen. But a port that only renamed
// things would pass a demonstration, and fail at the catalog's first timeout.
func otherDefaults(nb *notebook.Page) error {
	table := notebook.NewTable("the model calls", "model calls", "error")
	for _, name := range []string{"get_course_info", "get_grades"} {
		script := scripted.New(scripted.Call(name, `{"code": "STAT 205"}`), scripted.Say("Sorry."))
		config := adk.ChatModelAgentConfig{Model: einoModel{script}}
		config.ToolsConfig.Tools = einoTools(riverview.Tools())
		run, err := askEino(nb.Context(), config, "How many credits is STAT 205?")
		table.Add(name, run.Usage.ModelCalls, firstLine(err))
	}
	nb.ShowTable(table)
	return nil
}

// firstLine drops the lines in which Eino says where in its graph an error arose.
func firstLine(err error) string {
	if err == nil {
		return "none"
	}
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

// # The Course Helper on Eino
//
// Now we ask for the behaviour that we want. Eino has a setting for the cap and
// a handler for unknown tools. It can retry a model, but a tool's retry is ours
// to write, as middleware.
//
// # What to notice
//
// The middleware has the shape that you met in lesson 3: it takes the next
// function and returns a new one. The first lookup of STAT 205 timed out, and
// the model never heard of it. This time the trace has no note of the retry
// either, because our middleware writes none.
//
//notebook:show retryTwice courseHelper
func theCourseHelper(nb *notebook.Page) error {
	const question = "What is my GPA with an A- in STAT 205 and a C in ENGL 101?"
	run, err := askEino(nb.Context(), courseHelper(nb.Model()), question)
	nb.Show(run.Trace())
	nb.Printf("\nModel calls: %d. Tokens: %d.\n", run.Usage.ModelCalls, run.Usage.Tokens())
	return err
}
