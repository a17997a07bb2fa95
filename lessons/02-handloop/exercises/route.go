//go:build !solution

package exercises

import (
	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/todo"
)

// Route is the router of a harness. It reads a model's reply and returns what
// the loop should do next: "run tools", "answer" or "fall back".
//
// The reply is choice.Message, and choice.FinishReason says why it ended. Real
// providers do not keep the two in step. Some say "stop" beside tool calls, some
// say "tool_calls" and send none, and some give no reason, or one of their own.
// So:
//
//   - If the reason is "length" or "content_filter", fall back, whatever the reply holds. Its text or its calls may be cut off.
//   - Any other reason tells you nothing. If the reply has tool calls, run them, even if it has text too.
//   - With no calls, its Content is the answer, unless that is empty or only white space. Then fall back.
func Route(choice openai.ChatCompletionChoice) string {
	panic(todo.NotStarted)
}
