//go:build !solution

package exercises

import (
	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/todo"
)

// TrimHistory fights context rot. It returns the chat with old tool results
// shortened, so that it fits in budget. A chat's size is the sum of the bytes in
// each message's Content, and it fits if that is at most budget.
//
// To shorten a result, replace its whole Content with "[trimmed]". Go from the
// oldest result to the newest, and stop as soon as the chat fits. Leave alone:
//
//   - every message whose Role is not "tool"
//   - a result that "[trimmed]" would not make shorter
//   - the results at the very end of the chat, with no other message after them, since the model has not read those yet
//
// If the chat still does not fit, return it as short as these rules make it.
//
// Every message stays, in its place and with its other fields, because providers
// refuse a call whose result is missing. And the slice that you are given is
// the agent's only memory: do not change it.
func TrimHistory(messages []openai.ChatCompletionMessage, budget int) []openai.ChatCompletionMessage {
	panic(todo.NotStarted)
}
