package main

import (
	"context"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// ask serves --ask with the hand-written loop, the four tools and the clock.
func ask(nb *notebook.Page, question string) (trace.Run, error) {
	model := &counted{model: nb.Model()}
	tools := append(courseTools(), clockTool(nb.Now))
	messages, err := react(nb.Context(), model, tools, chat(helperPrompt, question))

	run := trace.Run{Version: trace.RunVersion, Messages: messages, Notes: nb.Notes(messages)}
	for _, usage := range model.requests {
		run.Usage = run.Usage.Plus(usage)
	}
	if err == nil {
		run.Answer = answerIn(messages)
	}
	return run, err
}

// counted is a model that keeps what each request to another model cost.
type counted struct {
	model    llm.Model
	requests []trace.Usage
}

func (c *counted) CreateChatCompletion(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	response, err := c.model.CreateChatCompletion(ctx, request)
	if err == nil {
		c.requests = append(c.requests, trace.UsageOf(response))
	}
	return response, err
}
