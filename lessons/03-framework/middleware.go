package main

import (
	"context"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # Middleware
//
// The loop does only two things: it calls the model, and it calls tools.
// Middleware wraps one of those. As in `net/http`, it takes the next function
// and returns a new one, which may act before it, after it, or in its place.
// Here is a log of both kinds of call.
//
// # What to notice
//
// The loop knows nothing of our log. Every option in the cells that follow is
// built in this way. Middleware is applied afresh for each run, so `turn` starts
// at zero for each question.
func yourOwnMiddleware(nb *notebook.Page) error {
	type request = openai.ChatCompletionRequest
	type choice = openai.ChatCompletionChoice

	logModel := func(next agent.ModelFunc) agent.ModelFunc {
		turn := 0
		return func(ctx context.Context, r request) (choice, error) {
			turn++
			nb.Printf("model: turn %d, messages sent: %d\n", turn, len(r.Messages))
			return next(ctx, r)
		}
	}
	logTools := func(next agent.ToolFunc) agent.ToolFunc {
		return func(ctx context.Context, call agent.Call) (string, error) {
			observation, err := next(ctx, call)
			nb.Printf("tool:  %s returned %d bytes\n", call.Name, len(observation))
			return observation, err
		}
	}
	helper := agent.New(nb.Model(), riverview.Tools(),
		agent.WrapModel(logModel), agent.WrapTools(logTools))
	_, err := helper.Ask(nb.Context(), "When do final exams start?")
	return err
}

// # When a tool times out
//
// The catalog drops its first lookup of STAT 205, which ended your hand-written
// loop with an error. This agent has no retries yet.
//
// # What happened
//
// When the lookup fails, the harness makes an observation of the error. The run
// survives, but now a network fault is the model's problem. The stand-in gives up. A real
// model may try again, at the price of one more turn, or apologise, or guess.
func withoutRetry(nb *notebook.Page) error {
	helper := agent.New(nb.Model(), riverview.Tools())
	run, err := helper.Ask(nb.Context(), "How many credits is STAT 205?")
	nb.Show(run.Trace())
	return err
}

// # Retry in the harness
//
// We add one option. It tries a failed call again, and waits twice as long each
// time, which is called backoff. Will the model ever hear of the timeout?
//
// # What happened
//
// It will not. If the model makes the lookup, the messages hold one call and one
// good result. The note in the trace is the harness's, and the model never sees it.
//
// That is what you want, and it has a catch. If you keep only the messages, a
// service can fail half of the time and you will never know.
func retryInTheHarness(nb *notebook.Page) error {
	helper := agent.New(nb.Model(), riverview.Tools(), agent.RetryTools(2))
	run, err := helper.Ask(nb.Context(), "How many credits is STAT 205?")
	nb.Show(run.Trace())
	nb.Println("\nThe messages:")
	nb.ShowMessages(run.Messages...)
	return err
}
