// Package agent is the ReAct loop, packaged: a model, typed tools, and
// middleware around the calls to both.
//
//	helper := agent.New(model, tools, agent.SystemPrompt(policy), agent.RetryTools(2))
//	run, err := helper.Ask(ctx, "How many credits is STAT 205?")
//
// Start reading at loop.go. Each piece of middleware is one short file.
package agent

import (
	"context"
	"fmt"
	"time"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
)

// An Agent is a model in a harness. It does not change once it is made, and it
// remembers nothing between runs, so many goroutines may use it at once.
type Agent struct {
	model       llm.Model
	tools       map[string]Tool
	offered     []openai.Tool // the tools as the model sees them
	system      string
	temperature float32
	backoff     time.Duration

	modelLimit      ModelMiddleware
	modelMiddleware []ModelMiddleware
	toolMiddleware  []ToolMiddleware

	err error // a mistake in the set-up, which every run reports
}

// An Option changes how New builds an agent.
type Option func(*Agent)

// New returns an agent that answers with model and may call tools. Its runs
// fail after DefaultModelCalls calls to the model, unless an option sets
// another limit.
func New(model llm.Model, tools []Tool, options ...Option) *Agent {
	a := &Agent{model: model, tools: make(map[string]Tool, len(tools)), backoff: DefaultBackoff}
	for _, tool := range tools {
		if _, taken := a.tools[tool.Name]; taken {
			a.err = fmt.Errorf("two tools are named %s: rename one, since the model picks a tool by its name", tool.Name)
		}
		if err := tool.check(); err != nil {
			a.err = err
		}
		a.tools[tool.Name] = tool
		a.offered = append(a.offered, tool.Definition())
	}
	FailAfterModelCalls(DefaultModelCalls)(a)
	for _, option := range options {
		option(a)
	}
	return a
}

// SystemPrompt sets the instructions that open every conversation.
func SystemPrompt(text string) Option {
	return func(a *Agent) { a.system = text }
}

// Temperature sets how freely the model samples. The default is 0.
func Temperature(t float32) Option {
	return func(a *Agent) { a.temperature = t }
}

// Ask answers a question in a new conversation. Even with an error, the Run
// holds everything that happened up to it.
func (a *Agent) Ask(ctx context.Context, question string) (Run, error) {
	return a.Resume(ctx, Conversation{}, question)
}

// AsTool returns the agent as a tool for another agent. It works in a
// conversation of its own, and the caller sees only its answer. Its tokens
// count towards the caller's Usage.
func (a *Agent) AsTool(name, description string) Tool {
	type args struct {
		Question string `json:"question" jsonschema:"one complete question; the helper sees nothing else"`
	}
	return NewTool(name, description, func(ctx context.Context, in args) (string, error) {
		run, err := a.Ask(ctx, in.Question)
		return run.Answer, err
	})
}
