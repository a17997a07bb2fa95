package wire

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sashabaranov/go-openai"
)

// HasBrokenCall reports whether a call's arguments are beyond repair.
func (r Reply) HasBrokenCall() bool {
	return slices.ContainsFunc(r.message().ToolCalls, func(call openai.ToolCall) bool { return !isObject(call.Function.Arguments) })
}

func (r Reply) message() openai.ChatCompletionMessage {
	if len(r.Response.Choices) == 0 {
		return openai.ChatCompletionMessage{}
	}
	return r.Response.Choices[0].Message
}

// Corrected returns the request followed by a reply that could not be used, and
// by what was wrong with it. The caller's chat never holds these messages.
func (r Request) Corrected(reply Reply) Request {
	more := []openai.ChatCompletionMessage{
		{Role: openai.ChatMessageRoleAssistant, Content: cmp.Or(reply.Written, "(a broken tool call)")},
		{Role: openai.ChatMessageRoleUser, Content: "That was not a tool call that I can run. Call the tool properly, or answer in plain words."},
	}
	if reply.HasBrokenCall() {
		more = []openai.ChatCompletionMessage{reply.message()}
		for _, call := range reply.message().ToolCalls {
			observation := "error: not run, because another call of this turn was broken; make it again"
			if !isObject(call.Function.Arguments) {
				observation = "error: the arguments are not one whole JSON object; make the call again"
			}
			more = append(more, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID, Content: observation})
		}
	}
	r.fields, r.ids = slices.Clone(r.fields), maps.Clone(r.ids)
	r.fields.set("messages", encode(append(r.fields.objects("messages"), r.mendHistory(decode[[]object](encode(more)))...)))
	return r
}
