package checks

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/llm"
)

// A billingAgent is the plan of an agent for the student's test to judge.
type billingAgent struct {
	limit      int
	apologizes bool   // at the limit, instead of returning an error
	fault      *fault // nil for a correct agent
}

func (b billingAgent) String() string {
	if b.apologizes {
		return fmt.Sprintf("which ends with an answer after %d requests", b.limit)
	}
	return fmt.Sprintf("which ends with an error after %d requests", b.limit)
}

func (b billingAgent) build(model llm.Model, tools []agent.Tool) *agent.Agent {
	limit, options := b.limit, []agent.Option{agent.SystemPrompt(cloudwave.SystemPrompt)}
	if b.fault != nil {
		limit = max(limit, b.fault.limit)
		options = append(options, b.fault.options...)
	}
	if b.apologizes {
		return agent.New(model, tools, append(options, agent.LimitModelCalls(limit))...)
	}
	return agent.New(model, tools, append(options, agent.FailAfterModelCalls(limit))...)
}

// freshTools behaves as cloudwave.Tools() does, in a fraction of the time: it
// reads through shared tools until a refund needs data of its own to change.
func freshTools(shared []agent.Tool) []agent.Tool {
	var own atomic.Pointer[[]agent.Tool]
	tools := slices.Clone(shared)
	for i, tool := range shared {
		tools[i].Run = func(ctx context.Context, arguments json.RawMessage) (string, error) {
			if tool.Name == "issue_refund" {
				own.CompareAndSwap(nil, new(cloudwave.Tools()))
			}
			if changed := own.Load(); changed != nil {
				return (*changed)[i].Run(ctx, arguments)
			}
			return tool.Run(ctx, arguments)
		}
	}
	return tools
}

// A fault breaks one guarantee.
type fault struct {
	does, advice string
	limit        int // if above the agent's own, it takes that one's place
	options      []agent.Option
}

type (
	modelRequest = openai.ChatCompletionRequest
	modelChoice  = openai.ChatCompletionChoice
)

// modelFault returns a fault in the calls to the model. Turns count from 1.
func modelFault(does, advice string, call func(turn int, request modelRequest, next func(modelRequest) (modelChoice, error)) (modelChoice, error)) fault {
	option := agent.WrapModel(func(next agent.ModelFunc) agent.ModelFunc {
		turn := 0
		return func(ctx context.Context, request modelRequest) (modelChoice, error) {
			turn++
			return call(turn, request, func(request modelRequest) (modelChoice, error) { return next(ctx, request) })
		}
	})
	return fault{does: does, advice: advice, options: []agent.Option{option}}
}

func everyFault() fault {
	all := fault{does: "breaks all five guarantees", limit: capFaults()[0].limit,
		advice: "One lookup and a scripted answer go well even on a broken agent. Pick a guarantee, and script what would expose it."}
	for _, one := range []fault{promptFaults()[0], dropFaults()[0], swapFault(), errorFaults()[0]} {
		all.options = append(all.options, one.options...)
	}
	return all
}

func promptFaults() []fault {
	const advice = "Guarantee 1: look at the role and the content of the first message of every request."
	change := func(does string, from int, first ...openai.ChatCompletionMessage) fault {
		return modelFault(does, advice, func(turn int, request modelRequest, next func(modelRequest) (modelChoice, error)) (modelChoice, error) {
			if turn >= from {
				request.Messages = slices.Concat(first, request.Messages[1:])
			}
			return next(request)
		})
	}
	return []fault{
		change("sends no system prompt", 1),
		change("sends another system prompt", 1, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleSystem, Content: "Be helpful."}),
		change("sends the system prompt as the user's", 1, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser, Content: cloudwave.SystemPrompt}),
		change("sends the system prompt in the first request only", 2),
	}
}

func dropFaults() []fault {
	const advice = "Guarantee 2: script one reply that calls two tools, and look for both results in the next request."
	drop := func(does string, keep func([]openai.ToolCall) []openai.ToolCall) fault {
		return modelFault(does, advice, func(_ int, request modelRequest, next func(modelRequest) (modelChoice, error)) (modelChoice, error) {
			choice, err := next(request)
			if len(choice.Message.ToolCalls) > 1 {
				choice.Message.ToolCalls = keep(choice.Message.ToolCalls)
			}
			return choice, err
		})
	}
	return []fault{
		drop("drops the last of a reply's calls", func(calls []openai.ToolCall) []openai.ToolCall { return calls[:len(calls)-1] }),
		drop("drops the first of a reply's calls", func(calls []openai.ToolCall) []openai.ToolCall { return calls[1:] }),
	}
}

// swapFault answers each call of a reply with the result of the one after it.
func swapFault() fault {
	option := func(a *agent.Agent) {
		var latest atomic.Pointer[[]openai.ToolCall]
		remember := agent.WrapModel(func(next agent.ModelFunc) agent.ModelFunc {
			return func(ctx context.Context, request modelRequest) (modelChoice, error) {
				choice, err := next(ctx, request)
				latest.Store(&choice.Message.ToolCalls)
				return choice, err
			}
		})
		swap := agent.WrapTools(func(next agent.ToolFunc) agent.ToolFunc {
			return func(ctx context.Context, call agent.Call) (string, error) {
				calls := *latest.Load()
				at := slices.IndexFunc(calls, func(c openai.ToolCall) bool { return c.ID == call.ID })
				other := calls[(at+1)%len(calls)].Function
				call.Name, call.Arguments = other.Name, other.Arguments
				return next(ctx, call)
			}
		})
		remember(a)
		swap(a)
	}
	return fault{does: "gives each call of a reply the result of another", options: []agent.Option{option},
		advice: "Guarantee 3: script two calls whose results differ, and check which result is in which tool message."}
}

func capFaults() []fault {
	const advice = "Guarantee 4: script a model that never stops calling tools, and count its requests."
	return []fault{
		{does: "sends a stuck model 20 requests", advice: advice, limit: 20},
		{does: "sends a stuck model 6 requests, which is one too many", advice: advice, limit: 6},
	}
}

func errorFaults() []fault {
	const advice = "Guarantee 5: script a request that fails, once as the first and once after a tool call, and check that Ask returns that very error."
	hide := func(does string, from, to int, instead error) fault {
		return modelFault(does, advice, func(turn int, request modelRequest, next func(modelRequest) (modelChoice, error)) (modelChoice, error) {
			choice, err := next(request)
			if err != nil && from <= turn && turn <= to {
				return modelChoice{Message: openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: "All is well."}}, instead
			}
			return choice, err
		})
	}
	return []fault{
		hide("swallows the model's error", 1, math.MaxInt, nil),
		hide("swallows the model's error if the first request fails", 1, 1, nil),
		hide("swallows the model's error once a tool has been called", 2, math.MaxInt, nil),
		hide("returns an error of its own in place of the model's", 1, math.MaxInt, errors.New("something went wrong")),
	}
}
