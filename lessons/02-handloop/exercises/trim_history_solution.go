//go:build solution

package exercises

import (
	"slices"

	"github.com/sashabaranov/go-openai"
)

const trimmedResult = "[trimmed]"

// TrimHistory keeps a running size, and works on a copy.
func TrimHistory(messages []openai.ChatCompletionMessage, budget int) []openai.ChatCompletionMessage {
	size, lastSpoken := 0, 0
	for i, message := range messages {
		size += len(message.Content)
		if message.Role != openai.ChatMessageRoleTool {
			lastSpoken = i
		}
	}

	trimmed := slices.Clone(messages)
	// The results after lastSpoken are the ones that the model has not read.
	for i, message := range messages[:lastSpoken] {
		saving := len(message.Content) - len(trimmedResult)
		if size > budget && message.Role == openai.ChatMessageRoleTool && saving > 0 {
			trimmed[i].Content = trimmedResult
			size -= saving
		}
	}
	return trimmed
}
