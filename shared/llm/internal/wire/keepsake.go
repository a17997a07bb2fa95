package wire

import "strings"

const keepsakePrefix = "keepsake/1 "

// A keepsake is what a provider attaches to a reply and demands back with the
// next request, such as Gemini's signature of its reasoning.
//
// go-openai's message has no field for it. So it travels in the one field that
// an assistant's message never uses, ToolCallID, and is taken out on the way
// to the provider. Being part of the message, it survives when a chat is saved
// and resumed in another program.
type keepsake struct {
	Model     string            `json:"model"`
	Reasoning bool              `json:"reasoning,omitempty"` // the provider itself used reasoning_content
	Message   object            `json:"message,omitempty"`
	Calls     map[string]object `json:"calls,omitempty"` // by call id
}

func (k keepsake) String() string {
	if !k.Reasoning && len(k.Message) == 0 && len(k.Calls) == 0 {
		return ""
	}
	return keepsakePrefix + string(encode(k))
}

// takeKeepsake puts back on a message what its provider attached. Another
// model's signatures and reasoning are left out, since they would be refused.
func takeKeepsake(message *object, model string) keepsake {
	text, _ := strings.CutPrefix(message.text("tool_call_id"), keepsakePrefix)
	message.remove("tool_call_id")
	kept := decode[keepsake]([]byte(text))
	if kept.Model != model {
		kept = keepsake{}
	}
	if !kept.Reasoning {
		message.remove("reasoning_content")
	} else if message.get("reasoning_content") == nil {
		message.set("reasoning_content", encode(""))
	}
	for _, m := range kept.Message {
		message.set(m.name, m.value)
	}
	return kept
}
