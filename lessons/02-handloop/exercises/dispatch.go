//go:build !solution

package exercises

import (
	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/todo"
	"riverview.example/workbook/shared/trace"
)

// Dispatch is the inner half of the loop, made so that nothing can end the run.
// It runs the calls one at a time, in order, and returns one message for each,
// in that order. Every message has the Role "tool" and its call's ID as the
// ToolCallID. Its Content is what the tool returned, even if that is empty.
//
// A call's Function.Name is a key of tools. Its Function.Arguments is JSON
// text, which you decode for the tool. Arguments that are empty, or only white
// space, mean that there are none.
//
// When a call fails, its Content starts with "error:", and the calls after it
// still run. There are four ways to fail:
//
//   - No tool has that name. The Content contains the name.
//   - The arguments are not one JSON object. The tool is not run. Mind that null is no object, though json.Unmarshal accepts it.
//   - The tool returns an error. The Content contains the error's text.
//   - The tool panics. The Content contains the panic's value.
func Dispatch(calls []openai.ToolCall, tools map[string]func(trace.Args) (string, error)) []openai.ChatCompletionMessage {
	panic(todo.NotStarted)
}
