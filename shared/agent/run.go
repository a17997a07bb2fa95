package agent

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

// A Run is what came of one question.
type Run struct {
	Conversation             // everything said so far, earlier questions included
	Answer       string      // empty if the run ended with an error
	Usage        trace.Usage // of this question, with its summaries and sub-agents
	Notes        trace.Notes // what the harness did that the messages do not show

	question int // the position of the question in Messages
}

func startRun(earlier Conversation, system, question string) Run {
	run := Run{Conversation: earlier}
	run.Messages = slices.Clone(earlier.Messages)
	if len(run.Messages) == 0 && system != "" {
		run.add(openai.ChatCompletionMessage{Role: openai.ChatMessageRoleSystem, Content: system}, "")
	}
	run.question = len(run.Messages)
	run.add(openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser, Content: question}, "")
	return run
}

func (r *Run) add(message openai.ChatCompletionMessage, note string) {
	if note != "" {
		if r.Notes == nil {
			r.Notes = trace.Notes{}
		}
		r.Notes[len(r.Messages)] = note
	}
	r.Messages = append(r.Messages, message)
}

// Trace returns the steps taken for this run's question.
func (r Run) Trace() trace.Trace {
	before := len(r.Messages[:r.question].Trace(nil))
	return r.Messages.Trace(r.Notes)[before:]
}

// Record returns the run in the form that is stored and evaluated.
func (r Run) Record() trace.Run {
	return trace.Run{Version: trace.RunVersion, Answer: r.Answer, Messages: r.Messages, Notes: r.Notes, Usage: r.Usage}
}

// runState is what middleware hands back to its run. It travels in the
// context, which is also how a sub-agent finds the run that pays for it.
type runState struct {
	parent  *runState
	summary Summary

	mu    sync.Mutex
	usage trace.Usage
}

type stateKey struct{}

func withState(ctx context.Context, summary Summary) (context.Context, *runState) {
	state := &runState{parent: stateOf(ctx), summary: summary}
	return context.WithValue(ctx, stateKey{}, state), state
}

func stateOf(ctx context.Context) *runState {
	state, _ := ctx.Value(stateKey{}).(*runState)
	return state
}

// metered is the innermost ModelFunc. It charges each reply to the run.
func metered(model llm.Model) ModelFunc {
	return func(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error) {
		response, err := model.CreateChatCompletion(llm.WithBrokenCalls(ctx), request)
		if err != nil {
			return openai.ChatCompletionChoice{}, err
		}
		for state := stateOf(ctx); state != nil; state = state.parent {
			state.mu.Lock()
			state.usage = state.usage.Plus(trace.UsageOf(response))
			state.mu.Unlock()
		}
		if len(response.Choices) == 0 {
			return openai.ChatCompletionChoice{}, errors.New("the model's response holds no reply")
		}
		choice := response.Choices[0]
		choice.Message.Role = openai.ChatMessageRoleAssistant
		return choice, nil
	}
}
