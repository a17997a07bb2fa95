package main

import (
	"encoding/json"

	"github.com/sashabaranov/go-openai"
	"go.opentelemetry.io/otel/attribute"
	semconv "go.opentelemetry.io/otel/semconv/v1.41.0"
)

// isContent reports whether an attribute holds what a user, the model or a tool
// said. The conventions ask that these are sent only if somebody opts in.
func isContent(a attribute.KeyValue) bool { return isInput(a) || isOutput(a) }

func isInput(a attribute.KeyValue) bool {
	return a.Key == semconv.GenAIInputMessagesKey || a.Key == semconv.GenAIToolCallArgumentsKey
}

func isOutput(a attribute.KeyValue) bool {
	return a.Key == semconv.GenAIOutputMessagesKey || a.Key == semconv.GenAIToolCallResultKey
}

// A message is a chat message in the shape that the conventions give it.
type message struct {
	Role         string `json:"role"`
	Parts        []part `json:"parts"`
	FinishReason string `json:"finish_reason,omitempty"`
}

type part struct {
	Type      string          `json:"type"`
	Content   string          `json:"content,omitempty"`
	ID        string          `json:"id,omitempty"`
	Name      string          `json:"name,omitempty"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	Response  *string         `json:"response,omitempty"`
}

func inputMessages(chat ...openai.ChatCompletionMessage) attribute.KeyValue {
	messages := make([]message, len(chat))
	for i, m := range chat {
		messages[i] = message{Role: m.Role, Parts: partsOf(m)}
	}
	return semconv.GenAIInputMessagesKey.String(asJSON(messages))
}

func outputMessage(choice openai.ChatCompletionChoice) attribute.KeyValue {
	reply := message{Role: openai.ChatMessageRoleAssistant, Parts: partsOf(choice.Message), FinishReason: "stop"}
	if len(choice.Message.ToolCalls) > 0 {
		reply.FinishReason = "tool_call"
	} else if choice.FinishReason != "" {
		reply.FinishReason = string(choice.FinishReason)
	}
	return semconv.GenAIOutputMessagesKey.String(asJSON([]message{reply}))
}

func partsOf(m openai.ChatCompletionMessage) []part {
	if m.Role == openai.ChatMessageRoleTool {
		return []part{{Type: "tool_call_response", ID: m.ToolCallID, Response: &m.Content}}
	}
	parts := []part{}
	if m.Content != "" {
		parts = append(parts, part{Type: "text", Content: m.Content})
	}
	for _, call := range m.ToolCalls {
		arguments := call.Function.Arguments
		if !json.Valid([]byte(arguments)) {
			arguments = asJSON(arguments)
		}
		parts = append(parts, part{Type: "tool_call", ID: call.ID, Name: call.Function.Name, Arguments: json.RawMessage(arguments)})
	}
	return parts
}

func asJSON[T string | []message](value T) string {
	text, _ := json.Marshal(value) // text and valid JSON always encode
	return string(text)
}
