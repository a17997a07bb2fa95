//go:build solution

package exercises

import (
	"strings"

	"github.com/sashabaranov/go-openai"
)

// Route believes the finish reason only when it brings bad news. Otherwise it
// goes by what the reply holds.
func Route(choice openai.ChatCompletionChoice) string {
	switch {
	case choice.FinishReason == openai.FinishReasonLength, choice.FinishReason == openai.FinishReasonContentFilter:
		return "fall back"
	case len(choice.Message.ToolCalls) > 0:
		return "run tools"
	case strings.TrimSpace(choice.Message.Content) == "":
		return "fall back"
	default:
		return "answer"
	}
}
