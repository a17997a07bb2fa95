package agent

import (
	"context"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// Resume answers a question that follows an earlier conversation, which it
// leaves unchanged. The Run holds the longer one.
func (a *Agent) Resume(ctx context.Context, earlier Conversation, question string) (Run, error) {
	run := startRun(earlier, a.system, question)
	if a.err != nil {
		return run, a.err
	}
	ctx, state := withState(ctx, earlier.Summary)
	err := a.loop(ctx, &run)
	run.Usage, run.Summary = state.usage, state.summary
	return run, err
}

// loop is the ReAct loop: ask the model, run the tools it calls, and repeat
// until it calls none.
func (a *Agent) loop(ctx context.Context, run *Run) error {
	askModel, callTool := a.chains()
	var earlier []Call
	for ctx.Err() == nil {
		turn, notes := trace.WithNotepad(ctx)
		choice, err := askModel(turn, openai.ChatCompletionRequest{
			Messages:    slices.Clip(run.Messages), // so that an append by middleware makes a copy
			Tools:       a.offered,
			Temperature: a.temperature,
		})
		if err != nil {
			return err
		}

		// The calls decide, since providers disagree about finish_reason.
		reply := choice.Message
		if len(reply.ToolCalls) == 0 {
			reply.Content = answerOf(turn, choice)
			run.add(reply, notes.String())
			run.Answer = reply.Content
			return nil
		}
		run.add(reply, notes.String())

		first := len(earlier)
		earlier = appendCalls(earlier, reply.ToolCalls)
		if err := runCalls(ctx, run, callTool, earlier[first:]); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// answerOf returns the reply's text, or a fallback if the text is no answer.
// Half an answer is worse than none, because it looks like one.
func answerOf(ctx context.Context, choice openai.ChatCompletionChoice) string {
	text := strings.TrimSpace(choice.Message.Content)
	var why string
	switch {
	case choice.FinishReason == openai.FinishReasonLength:
		why = "the reply was cut off at the token limit"
	case choice.FinishReason == openai.FinishReasonContentFilter:
		why = "the provider's filter withheld the reply"
	case text != "":
		return text
	case choice.Message.Refusal != "":
		return choice.Message.Refusal
	default:
		why = "the model's reply was empty"
	}
	if text != "" {
		trace.Remark(ctx, "the model had written: "+terminal.Clip(text, 200))
	}
	return trace.GaveUp + why + "."
}
