//go:build solution

package exercises

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/trace"
)

// Dispatch writes the message in one place, so no call can go without one.
func Dispatch(calls []openai.ToolCall, tools map[string]func(trace.Args) (string, error)) []openai.ChatCompletionMessage {
	var messages []openai.ChatCompletionMessage
	for _, call := range calls {
		content, err := dispatchOne(call.Function, tools)
		if err != nil {
			content = "error: " + err.Error()
		}
		messages = append(messages, openai.ChatCompletionMessage{
			Role:       openai.ChatMessageRoleTool,
			ToolCallID: call.ID,
			Content:    content,
		})
	}
	return messages
}

// dispatchOne is a function of its own because recover ends the function that
// it is deferred in. In Dispatch, it would end the loop.
func dispatchOne(call openai.FunctionCall, tools map[string]func(trace.Args) (string, error)) (content string, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("the tool panicked: %v", value)
		}
	}()
	tool, ok := tools[call.Name]
	if !ok {
		return "", fmt.Errorf("no tool is named %s", call.Name)
	}
	args := trace.Args{}
	if strings.TrimSpace(call.Arguments) != "" {
		// Decoding null sets the map to nil.
		if json.Unmarshal([]byte(call.Arguments), &args) != nil || args == nil {
			return "", errors.New("the arguments must be one JSON object")
		}
	}
	return tool(args)
}
