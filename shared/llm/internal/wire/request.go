package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
)

var notInName = regexp.MustCompile(`[^a-zA-Z0-9_-]`)

// A Request is the body of one chat completion. Its methods leave it unchanged.
type Request struct {
	fields object
	model  string
	ids    callIDs  // of the calls in the history
	tools  []string // that the model may call
	stops  []string
}

// NewRequest mends the body that go-openai wrote, and addresses it to model.
func NewRequest(body []byte, model string) (Request, error) {
	r := Request{model: model, ids: callIDs{}}
	if err := json.Unmarshal(body, &r.fields); err != nil {
		return r, err
	}
	r.fields.set("model", encode(model))
	if r.fields.get("temperature") == nil {
		// go-openai leaves out a zero, and providers then use 1.
		r.fields.set("temperature", encode(0))
	}
	r.fields.set("messages", encode(r.mendHistory(r.fields.objects("messages"))))
	if tools := r.fields.objects("tools"); len(tools) > 0 {
		for i, tool := range tools {
			if function := tool.object("function"); function != nil {
				function.set("parameters", mendParameters(function.object("parameters")))
				tools[i].set("function", encode(function))
				r.tools = append(r.tools, function.text("name"))
			}
		}
		r.fields.set("tools", encode(tools))
	}
	if r.fields.text("tool_choice") == "none" {
		r.tools = nil
	}
	r.stops = decode[[]string](r.fields.get("stop"))
	// Ollama knows the cap only by its older name. A model that wants the newer
	// one says so, and then gets it.
	return r.Renamed("max_completion_tokens", "max_tokens"), nil
}

func (r Request) mendHistory(messages []object) []object {
	type renamed struct{ from, to string }
	var open []renamed // the latest turn's calls that have no result yet
	for i := range messages {
		message := &messages[i]
		if message.get("content") == nil {
			message.set("content", encode(""))
		}
		switch message.text("role") {
		case "assistant":
			kept := takeKeepsake(message, r.model)
			calls := message.objects("tool_calls")
			open = nil
			for j, call := range calls {
				id := r.ids.claim(call.text("id"))
				open = append(open, renamed{call.text("id"), id})
				calls[j] = append(mendCall(id, call.object("function")), kept.Calls[call.text("id")]...)
			}
			if len(calls) > 0 {
				message.set("tool_calls", encode(calls))
			}
		case "tool":
			id := message.text("tool_call_id")
			if j := slices.IndexFunc(open, func(call renamed) bool { return call.from == id }); j >= 0 {
				message.set("tool_call_id", encode(open[j].to))
				open = slices.Delete(open, j, j+1)
			}
		}
	}
	return messages
}

// mendCall makes a past call fit to send again. Servers parse the history, so
// one call with a broken name or broken arguments would fail every later turn.
func mendCall(id string, function object) object {
	arguments := cmp.Or(function.text("arguments"), "{}")
	if !isObject(arguments) {
		arguments = string(encode(object{{"unreadable", encode(arguments)}}))
	}
	name := notInName.ReplaceAllString(cmp.Or(function.text("name"), "unnamed"), "_")
	return object{
		{"id", encode(id)},
		{"type", encode("function")},
		{"function", encode(object{{"name", encode(name[:min(len(name), 64)])}, {"arguments", encode(arguments)}})},
	}
}

// callIDs is the set of ids in use in one chat.
type callIDs map[string]bool

// claim returns id, or a new one if that is empty or taken. A new id has nine
// letters and digits, the only form that Mistral accepts.
func (ids callIDs) claim(id string) string {
	for n := len(ids) + 1; id == "" || ids[id]; n++ {
		id = fmt.Sprintf("call%05d", n)
	}
	ids[id] = true
	return id
}

// JSON returns the body to send.
func (r Request) JSON() []byte { return encode(r.fields) }

// Has reports whether the request sets a parameter.
func (r Request) Has(parameter string) bool { return r.fields.get(parameter) != nil }

// Capped returns the request with a limit on the reply, if it had none.
func (r Request) Capped(tokens int) Request {
	if !r.Has("max_tokens") {
		r.fields = append(slices.Clone(r.fields), member{"max_tokens", encode(tokens)})
	}
	return r
}

// Renamed returns the request with a parameter under another name, or without
// the parameter if that name is "".
func (r Request) Renamed(parameter, name string) Request {
	value := r.fields.get(parameter)
	r.fields = slices.Clone(r.fields)
	r.fields.remove(parameter)
	if value != nil && name != "" {
		r.fields.set(name, value)
	}
	return r
}
