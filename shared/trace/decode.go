package trace

import (
	"encoding/json"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// UnmarshalJSON accepts content that is null, text or a list of parts,
// arguments that are text or an object, and roles in any letter case.
func (m *Messages) UnmarshalJSON(data []byte) error {
	var wire []struct {
		Role       string    `json:"role"`
		Content    looseText `json:"content"`
		Reasoning  looseText `json:"reasoning_content"`
		Refusal    looseText `json:"refusal"`
		Name       string    `json:"name"`
		ToolCallID looseText `json:"tool_call_id"`
		ToolCalls  []struct {
			ID       looseText `json:"id"`
			Function struct {
				Name      string    `json:"name"`
				Arguments looseText `json:"arguments"`
			} `json:"function"`
		} `json:"tool_calls"`
	}
	if err := json.Unmarshal(data, &wire); err != nil || wire == nil {
		return err
	}
	*m = make(Messages, len(wire))
	for i, w := range wire {
		message := openai.ChatCompletionMessage{
			Role:             strings.ToLower(w.Role),
			Content:          string(w.Content),
			ReasoningContent: string(w.Reasoning),
			Refusal:          string(w.Refusal),
			Name:             w.Name,
			ToolCallID:       string(w.ToolCallID),
		}
		for _, call := range w.ToolCalls {
			message.ToolCalls = append(message.ToolCalls, openai.ToolCall{
				ID:       string(call.ID),
				Type:     openai.ToolTypeFunction,
				Function: openai.FunctionCall{Name: call.Function.Name, Arguments: string(call.Function.Arguments)},
			})
		}
		(*m)[i] = message
	}
	return nil
}

// looseText is any JSON value read as text: a string as itself, a list of
// content parts as their texts, null as nothing, and the rest as its JSON.
type looseText string

func (t *looseText) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || string(data) == "null" {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = looseText(data)
	var parts []struct{ Type, Text string }
	if json.Unmarshal(data, &parts) == nil {
		var text string
		for _, part := range parts {
			if part.Type == "text" || part.Type == "output_text" || part.Type == "input_text" {
				text = joinLines(text, part.Text)
				*t = looseText(text)
			}
		}
	}
	return nil
}
