package wire

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/terminal"
)

var (
	// The marks with which Qwen, SmolLM, Mistral and Llama begin a call.
	callTag = regexp.MustCompile(inlineCode + `|<tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|<function=([\w.-]+)>`)
	// The start of a call in bare JSON, with the tool's name.
	bareCall = regexp.MustCompile(`\{\s*"name"\s*:\s*"([^"]+)"\s*,\s*"(?:arguments|parameters)"`)
	fenced   = regexp.MustCompile("(?s)^```\\w*\\s*(.*?)\\s*```$")
)

// recoverCalls looks for tool calls that the model wrote as text, which happens
// when a server does not know its model's way of writing them. Such text is no
// answer, so it leaves the message even if no call can be read from it.
func (r *Reply) recoverCalls(message *openai.ChatCompletionMessage, tools []string, finish openai.FinishReason) []object {
	text := strings.TrimSpace(message.Content)
	prose, calls, meant := taggedCalls(text)
	if !meant {
		calls, meant = bareCalls(text, tools)
	}
	if !meant {
		return nil
	}
	r.Written, message.Content = text, prose
	switch {
	case len(calls) > 0:
		r.note("the model wrote its tool call as text; read it as a call")
	case prose != "":
		r.note("the model wrote an empty list of tool calls beside its answer; dropped it")
	default:
		r.note("the model wrote a tool call as text that cannot be run: %s", terminal.Clip(text, 160))
		// A reply that ran out of tokens would only run out again.
		r.Unusable = finish != openai.FinishReasonLength
	}
	return calls
}

// taggedCalls returns all the tagged calls, or nothing if any one is broken.
// It drops what follows them, which can only be a result that the model made up.
func taggedCalls(text string) (prose string, calls []object, meant bool) {
	tags := slices.DeleteFunc(callTag.FindAllStringSubmatchIndex(text, -1), func(at []int) bool { return text[at[0]] == '`' })
	if len(tags) == 0 {
		return "", nil, false
	}
	var after string
	for i, at := range tags {
		body := text[at[1]:]
		if i+1 < len(tags) {
			body = text[at[1]:tags[i+1][0]]
		}
		body, after, _ = strings.Cut(body, "</tool_call>")
		if at[2] >= 0 {
			arguments, _, _ := strings.Cut(body, "</function>")
			body = `{"name":"` + text[at[2]:at[3]] + `","arguments":` + arguments + "}"
		}
		more, ok := jsonCalls(body)
		if !ok {
			return "", nil, true
		}
		calls = append(calls, more...)
	}
	if prose = text[:tags[0][0]]; len(calls) == 0 {
		prose += after
	}
	return strings.TrimSpace(prose), calls, true
}

// bareCalls recovers a call only if it is the whole reply. After prose it may
// be an example, so the model is asked what it meant; inside prose it is one.
func bareCalls(text string, tools []string) (calls []object, meant bool) {
	if inner := fenced.FindStringSubmatch(text); inner != nil {
		text = inner[1]
	}
	if calls, ok := jsonCalls(text); ok && len(calls) > 0 {
		// JSON that the user asked for can have a name too.
		first := functionOf(calls[0])
		if slices.Contains(tools, first.text("name")) || strings.Contains(text, `"arguments"`) {
			return calls, true
		}
	}
	at := bareCall.FindStringSubmatchIndex(text)
	if at == nil || !slices.Contains(tools, text[at[2]:at[3]]) {
		return nil, false
	}
	return nil, at[0] <= 1 || strings.HasSuffix(text, "}") || strings.HasSuffix(text, "]") || strings.HasSuffix(text, "```")
}

// jsonCalls reads text that is nothing but calls, or lists of them.
func jsonCalls(text string) (calls []object, ok bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	for strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		var value json.RawMessage
		if decoder.Decode(&value) != nil {
			return nil, false
		}
		found := []object{decode[object](value)}
		if value[0] == '[' && json.Unmarshal(value, &found) != nil {
			return nil, false
		}
		for _, call := range found {
			function := functionOf(call)
			if function.text("name") == "" {
				return nil, false
			}
			arguments := encode("{}")
			if given := function.pick("arguments", "parameters"); given != nil {
				if arguments = given[0].value; arguments[0] == '{' {
					arguments = encode(string(encode(arguments)))
				}
			} else if len(function) > 1 {
				return nil, false
			}
			calls = append(calls, object{{"name", function.get("name")}, {"arguments", arguments}})
		}
	}
	return calls, true
}
