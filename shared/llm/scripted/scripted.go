// Package scripted provides a model whose replies are written in advance.
//
// A real model may answer differently each time, so it cannot tell you whether
// your harness is right. A script can: it makes the model do exactly the thing
// that you want to test, and it keeps each request for you to look at.
package scripted

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
)

// ErrExhausted is the error of a request that comes after the last reply.
var ErrExhausted = errors.New("the scripted model has no reply left")

// A Reply is one turn of the model. Say, Call and Fail make the usual ones.
type Reply struct {
	Text   string
	Calls  []openai.FunctionCall
	Finish openai.FinishReason // if empty, "tool_calls" with Calls and "stop" without
	Err    error               // if set, the request fails with it
}

// Say returns a reply that is a final answer.
func Say(text string) Reply { return Reply{Text: text} }

// Call returns a reply that calls a tool. The arguments are JSON text, and are
// passed on as they are, valid or not.
func Call(tool, arguments string) Reply { return Reply{}.And(tool, arguments) }

// And returns r with one more call in the same turn.
func (r Reply) And(tool, arguments string) Reply {
	r.Calls = append(slices.Clone(r.Calls), openai.FunctionCall{Name: tool, Arguments: arguments})
	return r
}

// Fail returns a reply that makes the request fail with err.
func Fail(err error) Reply { return Reply{Err: err} }

// A Model plays its replies in order, whatever it is asked. Its calls have the
// ids call_1, call_2 and so on. It is safe for use from many goroutines.
type Model struct {
	replies []Reply
	loop    bool

	mu       sync.Mutex
	requests []openai.ChatCompletionRequest
	calls    int
}

// New returns a model that gives each reply once, and then ErrExhausted.
func New(replies ...Reply) *Model { return &Model{replies: replies} }

// Loop returns a model that starts again after its last reply, for ever.
// Looping on a Call makes a model that is stuck.
func Loop(replies ...Reply) *Model { return &Model{replies: replies, loop: true} }

// Requests returns what the model has been sent so far, oldest first.
func (m *Model) Requests() []openai.ChatCompletionRequest {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

// CreateChatCompletion keeps the request and returns the next reply.
func (m *Model) CreateChatCompletion(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	if err := ctx.Err(); err != nil {
		return openai.ChatCompletionResponse{}, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()

	turn := len(m.requests)
	request.Messages = slices.Clone(request.Messages)
	m.requests = append(m.requests, request)
	if len(m.replies) == 0 || turn >= len(m.replies) && !m.loop {
		return openai.ChatCompletionResponse{}, fmt.Errorf("%w: this is request %d", ErrExhausted, turn+1)
	}
	reply := m.replies[turn%len(m.replies)]
	if reply.Err != nil {
		return openai.ChatCompletionResponse{}, reply.Err
	}
	choice := m.choice(reply)
	return openai.ChatCompletionResponse{
		Model:   "scripted",
		Choices: []openai.ChatCompletionChoice{choice},
		Usage:   llm.EstimateUsage(request, choice.Message),
	}, nil
}

func (m *Model) choice(reply Reply) openai.ChatCompletionChoice {
	choice := openai.ChatCompletionChoice{
		Message:      openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: reply.Text},
		FinishReason: openai.FinishReasonStop,
	}
	for _, call := range reply.Calls {
		m.calls++
		choice.FinishReason = openai.FinishReasonToolCalls
		choice.Message.ToolCalls = append(choice.Message.ToolCalls, openai.ToolCall{
			ID: fmt.Sprint("call_", m.calls), Type: openai.ToolTypeFunction, Function: call,
		})
	}
	if reply.Finish != "" {
		choice.FinishReason = reply.Finish
	}
	return choice
}
