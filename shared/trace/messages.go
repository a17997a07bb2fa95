package trace

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// Unreadable is the key under which Args keeps arguments that were not a JSON
// object, as the text that the model wrote.
const Unreadable = "(unreadable)"

// Messages are a chat in the chat-completions format. They decode from JSON
// more leniently than go-openai's own type, so any agent can write them.
type Messages []openai.ChatCompletionMessage

// Trace returns a step for each tool call, and a Finish step for each reply
// that calls none. A call that was never answered has no observation.
func (m Messages) Trace(notes Notes) Trace {
	var steps Trace
	type openCall struct {
		id   string
		step int
	}
	// Some agents reuse call ids, so a result belongs to the latest turn only.
	var open []openCall
	for i, message := range m {
		switch message.Role {
		case openai.ChatMessageRoleAssistant:
			open = open[:0]
			for j, call := range message.ToolCalls {
				open = append(open, openCall{call.ID, len(steps) + j})
			}
			steps = append(steps, stepsOf(message, notes[i])...)
		case openai.ChatMessageRoleTool:
			if len(open) == 0 {
				continue
			}
			// A result with a missing or strange id answers the first open call.
			at := max(0, slices.IndexFunc(open, func(c openCall) bool { return c.id == message.ToolCallID }))
			step := &steps[open[at].step]
			step.Observation = message.Content
			step.Note = joinLines(step.Note, notes[i])
			open = slices.Delete(open, at, at+1)
		}
	}
	return steps
}

func stepsOf(reply openai.ChatCompletionMessage, note string) Trace {
	if len(reply.ToolCalls) == 0 {
		return Trace{{Thought: thought(reply.ReasoningContent), Tool: Finish, Observation: reply.Content, Note: note}}
	}
	steps := make(Trace, len(reply.ToolCalls))
	for i, call := range reply.ToolCalls {
		steps[i] = Step{Tool: call.Function.Name, Args: readArgs(call.Function.Arguments)}
	}
	steps[0].Thought = joinLines(thought(reply.ReasoningContent), thought(reply.Content))
	steps[0].Note = note
	return steps
}

func thought(text string) string {
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), "Thought:"))
}

func readArgs(text string) Args {
	var args Args
	if strings.TrimSpace(text) != "" && json.Unmarshal([]byte(text), &args) != nil {
		return Args{Unreadable: text}
	}
	return args
}

func joinLines(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + "\n" + b
}
