package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/terminal"
)

// A Reply is a provider's answer after repair.
type Reply struct {
	Response openai.ChatCompletionResponse // with exactly one choice
	Cost     *float64                      // in US dollars, if the provider said
	Notes    []string                      // one for each repair

	// Unusable means that the model meant to call a tool, and no call could be
	// made of what it wrote. The message is then empty, and Written has the text.
	Unusable bool
	Written  string
}

// Essentials returns a reply without the ids of the request and the account.
func Essentials(body []byte) []byte {
	return encode(decode[object](body).pick("model", "choices", "usage"))
}

// Read mends the reply to r. The body is one in which FindProblem finds none.
func (r Request) Read(body []byte) Reply {
	var reply Reply
	top := decode[object](body)
	var choice object
	if choices := top.objects("choices"); len(choices) > 0 {
		choice = choices[0]
	}
	raw := choice.object("message")
	message := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Refusal: raw.text("refusal")}
	finish := finishReason(choice.text("finish_reason"))

	message.ReasoningContent, message.Content = reply.readText(raw)
	for _, stop := range r.stops {
		// For the models that refuse the parameter.
		if before, _, found := strings.Cut(message.Content, stop); found && stop != "" {
			message.Content, finish = before, openai.FinishReasonStop
		}
	}

	calls := raw.objects("tool_calls")
	if old := raw.object("function_call"); len(calls) == 0 && old != nil {
		calls = []object{old}
	}
	if len(calls) == 0 && len(r.tools) > 0 {
		calls = reply.recoverCalls(&message, r.tools, finish)
	}
	kept := keepsake{
		Model:     r.model,
		Reasoning: raw.get("reasoning_content") != nil,
		Message:   raw.pick("reasoning_details", "extra_content"),
		Calls:     map[string]object{},
	}
	ids := maps.Clone(r.ids)
	for i, call := range calls {
		mended := reply.readCall(call, ids, finish == openai.FinishReasonLength && i == len(calls)-1)
		message.ToolCalls = append(message.ToolCalls, mended)
		if extra := call.pick("extra_content"); extra != nil {
			kept.Calls[mended.ID] = extra
		}
	}
	message.ToolCallID = kept.String()

	reply.Response = openai.ChatCompletionResponse{
		Model:   top.text("model"),
		Choices: []openai.ChatCompletionChoice{{Message: message, FinishReason: reply.settle(finish, message)}},
	}
	reply.readUsage(top.object("usage"))
	return reply
}

func finishReason(given string) openai.FinishReason {
	switch given = strings.ToLower(given); given {
	case "", "tool_calls", "length", "content_filter":
		return openai.FinishReason(given)
	case "function_call", "tool_use":
		return openai.FinishReasonToolCalls
	case "max_tokens", "model_length":
		return openai.FinishReasonLength
	case "safety", "recitation":
		return openai.FinishReasonContentFilter
	}
	if strings.Contains(given, "malformed_function_call") { // Gemini
		return openai.FinishReasonToolCalls
	}
	return openai.FinishReasonStop
}

// settle makes finish_reason agree with the message. The calls decide.
func (r *Reply) settle(finish openai.FinishReason, message openai.ChatCompletionMessage) openai.FinishReason {
	empty := strings.TrimSpace(message.Content) == ""
	switch {
	case len(message.ToolCalls) > 0:
		if finish != openai.FinishReasonToolCalls && r.Written == "" {
			r.note("finish_reason was %q beside tool calls; the calls decide", finish)
		}
		return openai.FinishReasonToolCalls
	case finish == openai.FinishReasonToolCalls:
		r.note(`finish_reason was "tool_calls", but the reply has none`)
		r.Unusable = r.Unusable || empty
	case finish == openai.FinishReasonLength:
		if empty {
			r.note("the reply reached its token limit before any answer; --max-tokens raises the usual limit")
		}
		return finish
	case finish == openai.FinishReasonContentFilter:
		return finish
	case finish == "":
		r.note(`the reply had no finish_reason; took it as "stop"`)
	}
	return openai.FinishReasonStop
}

func (r *Reply) readCall(call object, ids callIDs, cut bool) openai.ToolCall {
	function := functionOf(call)
	name, given := strings.TrimSpace(function.text("name")), call.text("id")
	id := ids.claim(given)
	switch {
	case id == given || r.Written != "":
	case given == "":
		r.note("the call of %s had no id; gave it %s", name, id)
	default:
		r.note("the call of %s reused the id %s; gave it %s", name, terminal.Clip(given, 40), id)
	}
	arguments, fault := readArguments(function.get("arguments"), cut)
	if fault != "" {
		r.note("the arguments of %s %s", name, fault)
	}
	return openai.ToolCall{ID: id, Type: openai.ToolTypeFunction, Function: openai.FunctionCall{Name: name, Arguments: arguments}}
}

// functionOf returns the name and arguments of a call, wrapped or not.
func functionOf(call object) object {
	if function := call.object("function"); function != nil {
		return function
	}
	return call
}

// readArguments returns the text of a JSON object, if that is plainly what
// the model meant. It never completes or splits one: a guess could run a call
// that the model did not make. Broken text stays broken, so no tool takes it.
func readArguments(value json.RawMessage, cut bool) (arguments, fault string) {
	broken := "are not one whole JSON object, so the call cannot run: " + terminal.Clip(cmp.Or(decode[string](value), string(value), "(cut off)"), 120)
	if value != nil && value[0] == '{' {
		return string(encode(value)), "came as an object, not as JSON text; encoded them"
	}
	if value != nil && value[0] != '"' {
		return string(value), broken
	}
	text := decode[string](value)
	trimmed, inner := strings.TrimSpace(text), decode[string]([]byte(text))
	switch {
	case isObject(text):
		return text, ""
	case isObject(inner):
		return inner, "were encoded twice; decoded them"
	case trimmed == "" && cut:
		return "{", broken
	case trimmed == "" || trimmed == "null" || trimmed == `""`:
		return "{}", "were missing; took them as {}"
	}
	return text, broken
}

func (r *Reply) readUsage(usage object) {
	count := func(name string) int { return max(0, int(decode[float64](usage.get(name)))) }
	read, written := count("prompt_tokens"), count("completion_tokens")
	// Gemini bills reasoning as output, but counts it only in the total.
	written = max(written, count("total_tokens")-cmp.Or(read, count("total_tokens")))
	r.Response.Usage = openai.Usage{PromptTokens: read, CompletionTokens: written, TotalTokens: read + written}
	r.Cost = decode[*float64](usage.get("cost"))
}

func (r *Reply) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}
