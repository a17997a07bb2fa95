package llm

import (
	"context"
	"encoding/json"

	"github.com/sashabaranov/go-openai"
)

// A Model reads a chat and writes its next message. It keeps nothing from one
// request to the next. go-openai's client is a Model, and so is a script.
type Model interface {
	CreateChatCompletion(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error)
}

// EstimateUsage counts tokens for a model that has no tokenizer, by the rule
// of thumb for English: four bytes make a token. The tools offered count too,
// since a model reads them with every request.
func EstimateUsage(request openai.ChatCompletionRequest, reply openai.ChatCompletionMessage) openai.Usage {
	var usage openai.Usage
	for _, message := range request.Messages {
		usage.PromptTokens += messageTokens(message)
	}
	if len(request.Tools) > 0 {
		tools, _ := json.Marshal(request.Tools) // what cannot be sent costs nothing
		usage.PromptTokens += len(tools) / BytesPerToken
	}
	usage.CompletionTokens = messageTokens(reply)
	usage.TotalTokens = usage.PromptTokens + usage.CompletionTokens
	return usage
}

// BytesPerToken is the rule of thumb behind EstimateUsage.
const BytesPerToken = 4

func messageTokens(message openai.ChatCompletionMessage) int {
	size := len(message.Role) + len(message.Content)
	for _, call := range message.ToolCalls {
		size += len(call.Function.Name) + len(call.Function.Arguments)
	}
	return (size + BytesPerToken - 1) / BytesPerToken
}
