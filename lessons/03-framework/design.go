package main

import (
	"encoding/json"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

// # Where each piece went
//
// A framework holds no magic. Open the files of `shared/agent` beside your loop
// from lesson 2, and start with `loop.go`. When you meet another framework, look
// for these same pieces under other names.
func whereEachPieceWent(nb *notebook.Page) error {
	table := notebook.NewTable("by hand", "in shared/agent", "file")
	table.Add("the for loop in react", "Ask and Resume", "loop.go")
	table.Add("a schema typed as JSON", "NewTool", "tool.go")
	table.Add("finding a tool and running it", "runCalls", "calls.go")
	table.Add("the slice of messages", "Conversation", "conversation.go")
	table.Add("maxTurns", "LimitModelCalls", "limit.go")
	table.Add("(missing) a second try", "RetryTools, RetryModel", "retry.go")
	table.Add("(missing) asking a person", "RequireApproval", "approve.go")
	table.Add("(missing) a shorter history", "Summarize", "summarize.go")
	nb.ShowTable(table)
	return nil
}

// # Chain or agent?
//
// In an agent, the model chooses the steps. In a chain, you do: your code makes
// the calls in a fixed order, and the model only words the result. Suppose that
// each course's page has a button that asks for its prerequisites. We know
// that step in advance, so we can make the lookup ourselves.
//
// # What to notice
//
// The chain makes one request where the agent needs two, it sends no
// contracts, and it cannot pick the wrong tool. It also cannot answer anything
// else. Use a chain when you can draw the flowchart. Use an agent when the next
// step depends on a result or a question that you cannot foresee.
func chainOrAgent(nb *notebook.Page) error {
	const question = "What does CSCI 310 require?"
	college := riverview.New()
	table := notebook.NewTable("design", "model calls", "tokens", "answer")

	entry, err := college.CourseInfo(nb.Context(), riverview.CourseArgs{Code: "CSCI 310"})
	if err != nil {
		return err
	}
	response, err := nb.Model().CreateChatCompletion(nb.Context(), openai.ChatCompletionRequest{
		Messages: trace.Messages{{Role: "user", Content: entry + "\n" + question}},
	})
	if err != nil {
		return err
	}
	chain := trace.UsageOf(response)
	table.Add("chain", chain.ModelCalls, chain.Tokens(), response.Choices[0].Message.Content)

	run, err := courseHelper(nb, college).Ask(nb.Context(), question)
	table.Add("agent", run.Usage.ModelCalls, run.Usage.Tokens(), run.Answer)
	nb.ShowTable(table)
	return err
}

// # Is it ready to ship?
//
// Four rules of thumb, for an agent that other people will use:
//
//  1. It has eight tools at most. Each one costs tokens in every request, and is one more wrong choice to make.
//  2. Each tool is idempotent, or is approved by a person. Idempotent means that calling it twice does no more than calling it once. Models repeat calls, and so do retries.
//  3. It has a cap that you chose.
//  4. It has a scripted test.
//
// This is the Course Helper as we would ship it. Its tools only read, so they
// need no approval, and are safe to retry. Would `RetryTools` be safe at CloudWave?
//
// # Try it
//
// The flag `--ask` puts a question of your own to this agent:
//
//	go run ./lessons/03-framework --ask "What is my GPA with an A- in STAT 205 and a C in ENGL 101?"
//
//notebook:show courseHelper
func readyToShip(nb *notebook.Page) error {
	table := notebook.NewTable("tool", "bytes in every request")
	for _, tool := range riverview.Tools() {
		contract, err := json.Marshal(tool.Definition())
		if err != nil {
			return err
		}
		table.Add(tool.Name, len(contract))
	}
	nb.ShowTable(table)
	return nil
}

// # An agent beside a back end
//
// If you have written a web service, you have built most of a harness. The one
// new thing is the client. It reads your documentation afresh for each request,
// follows it most of the time, and believes what it is told. So trust it as far
// as you would trust any client on the internet.
func besideABackEnd(nb *notebook.Page) error {
	table := notebook.NewTable("in a web service", "in an agent")
	table.Add("a registry of handlers, by path", "tools, by name")
	table.Add("a request schema, checked on arrival", "a tool's schema")
	table.Add("API documentation", "a tool's description")
	table.Add("400 Bad Request: mend it and resend", "an expected failure, as an observation")
	table.Add("503: retry with backoff", "a transient failure, as a Go error")
	table.Add("rate limits and authorisation", "caps and approval")
	table.Add("the access log", "the trace")
	nb.ShowTable(table)
	return nil
}
