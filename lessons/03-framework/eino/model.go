package main

import (
	"context"
	"errors"

	"github.com/cloudwego/eino/components/model"
	"github.com/cloudwego/eino/schema"
	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
)

// einoModel is one of our models, as Eino wants it.
type einoModel struct{ client llm.Model }

// Generate makes one call to the model. Eino passes the tools as an option.
func (m einoModel) Generate(ctx context.Context, chat []*schema.Message, options ...model.Option) (*schema.Message, error) {
	var request openai.ChatCompletionRequest
	for _, message := range chat {
		request.Messages = append(request.Messages, fromEino(message))
	}
	for _, info := range model.GetCommonOptions(nil, options...).Tools {
		parameters, err := info.ToJSONSchema()
		if err != nil {
			return nil, err
		}
		request.Tools = append(request.Tools, openai.Tool{
			Type:     openai.ToolTypeFunction,
			Function: &openai.FunctionDefinition{Name: info.Name, Description: info.Desc, Parameters: parameters},
		})
	}
	response, err := m.client.CreateChatCompletion(ctx, request)
	if err != nil {
		return nil, err
	}
	if len(response.Choices) == 0 {
		return nil, errors.New("the model's response holds no reply")
	}
	return toEino(response.Choices[0], response.Usage), nil
}

// Stream gives the whole reply as one piece, since our client does not stream.
func (m einoModel) Stream(ctx context.Context, chat []*schema.Message, options ...model.Option) (*schema.StreamReader[*schema.Message], error) {
	reply, err := m.Generate(ctx, chat, options...)
	if err != nil {
		return nil, err
	}
	return schema.StreamReaderFromArray([]*schema.Message{reply}), nil
}

func fromEino(message *schema.Message) openai.ChatCompletionMessage {
	ours := openai.ChatCompletionMessage{
		Role:             string(message.Role),
		Content:          message.Content,
		ReasoningContent: message.ReasoningContent,
		ToolCallID:       message.ToolCallID,
	}
	for _, call := range message.ToolCalls {
		ours.ToolCalls = append(ours.ToolCalls, openai.ToolCall{
			ID: call.ID, Type: openai.ToolTypeFunction, Function: openai.FunctionCall(call.Function),
		})
	}
	return ours
}

func toEino(choice openai.ChatCompletionChoice, usage openai.Usage) *schema.Message {
	reply := schema.AssistantMessage(choice.Message.Content, nil)
	reply.ReasoningContent = choice.Message.ReasoningContent
	reply.ToolCallID = choice.Message.ToolCallID // where shared/llm keeps what a provider wants back
	for _, call := range choice.Message.ToolCalls {
		reply.ToolCalls = append(reply.ToolCalls, schema.ToolCall{
			ID: call.ID, Type: string(call.Type), Function: schema.FunctionCall(call.Function),
		})
	}
	reply.ResponseMeta = &schema.ResponseMeta{
		FinishReason: string(choice.FinishReason),
		Usage: &schema.TokenUsage{
			PromptTokens:     usage.PromptTokens,
			CompletionTokens: usage.CompletionTokens,
			TotalTokens:      usage.TotalTokens,
		},
	}
	return reply
}
