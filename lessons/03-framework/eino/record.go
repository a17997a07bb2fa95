package main

import (
	"context"
	"slices"

	"github.com/cloudwego/eino/adk"

	"riverview.example/workbook/shared/trace"
)

// askEino puts a question to an Eino agent, and returns the record that our
// traces and checks read.
func askEino(ctx context.Context, config adk.ChatModelAgentConfig, question string) (trace.Run, error) {
	notes := &recorder{run: trace.Run{Version: trace.RunVersion}}
	config.Handlers = append(slices.Clip(config.Handlers), notes)
	helper, err := adk.NewChatModelAgent(ctx, &config)
	if err != nil {
		return notes.run, err
	}
	events := adk.NewRunner(ctx, adk.RunnerConfig{Agent: helper}).Query(ctx, question)
	for event, more := events.Next(); more; event, more = events.Next() {
		if err == nil {
			err = event.Err
		}
	}
	return notes.run, err
}

// A recorder is an Eino handler that copies the chat around each model call.
// The events would not do: they give a turn's results in the order in which
// they finish, and leave out the result for a tool that does not exist.
type recorder struct {
	adk.BaseChatModelAgentMiddleware // does nothing at the other hooks
	run                              trace.Run
}

func (r *recorder) BeforeModelRewriteState(ctx context.Context, state *adk.ChatModelAgentState, _ *adk.ModelContext) (context.Context, *adk.ChatModelAgentState, error) {
	r.run.Messages = nil
	for _, message := range state.Messages {
		r.run.Messages = append(r.run.Messages, fromEino(message))
	}
	return ctx, state, nil
}

func (r *recorder) AfterModelRewriteState(ctx context.Context, state *adk.ChatModelAgentState, _ *adk.ModelContext) (context.Context, *adk.ChatModelAgentState, error) {
	reply := state.Messages[len(state.Messages)-1]
	r.run.Messages = append(r.run.Messages, fromEino(reply))
	if len(reply.ToolCalls) == 0 {
		r.run.Answer = reply.Content
	}
	used := reply.ResponseMeta.Usage
	r.run.Usage = r.run.Usage.Plus(trace.Usage{ModelCalls: 1, PromptTokens: used.PromptTokens, CompletionTokens: used.CompletionTokens})
	return ctx, state, nil
}
