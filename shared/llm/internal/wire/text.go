package wire

import (
	"cmp"
	"regexp"
	"strings"
)

// Each pattern for a tag also matches inline code, so that a tag which the
// model only mentions, in backticks, is passed over.
const inlineCode = "`[^`\n]+`"

var thinkTag = regexp.MustCompile(inlineCode + `|</?(?:think|thinking|thought)>`)

// readText parts a message's reasoning from its answer, wherever the provider
// put them.
func (r *Reply) readText(message object) (reasoning, content string) {
	reasoning = cmp.Or(message.text("reasoning_content"), message.text("reasoning"))
	content = message.text("content")
	if parts := message.objects("content"); len(parts) > 0 {
		r.note("the content came as a list of parts; joined them")
		reasoning, content = joinParts(reasoning, parts)
	}
	thought, content := cutThoughts(content)
	if thought != "" {
		r.note("moved the reasoning in <think> tags out of the answer")
	}
	return strings.Trim(reasoning+"\n"+thought, "\n"), content
}

func joinParts(earlier string, parts []object) (reasoning, content string) {
	thoughts, texts := []string{earlier}, []string{}
	for _, part := range parts {
		switch part.text("type") {
		case "thinking", "reasoning":
			thoughts = append(thoughts, part.text("thinking"), part.text("text"))
			for _, inner := range part.objects("thinking") {
				thoughts = append(thoughts, inner.text("text"))
			}
		default:
			texts = append(texts, part.text("text"))
		}
	}
	return strings.Join(thoughts, ""), strings.Join(texts, "")
}

// cutThoughts removes the blocks of reasoning. An opening tag is missing when
// the server's template wrote it, and a closing tag when the reply was cut.
func cutThoughts(content string) (thought, rest string) {
	var thoughts, answer strings.Builder
	from, thinking := 0, false
	for _, at := range thinkTag.FindAllStringIndex(content, -1) {
		if content[at[0]] == '`' {
			continue
		}
		closes := content[at[0]+1] == '/'
		if closes || thinking {
			thoughts.WriteString(content[from:at[0]])
		} else {
			answer.WriteString(content[from:at[0]])
		}
		from, thinking = at[1], !closes
	}
	switch {
	case from == 0, thinking && thoughts.Len() == 0 && strings.TrimSpace(answer.String()) != "":
		// No tag, or one that an answer speaks of and never closes.
		return "", content
	case thinking:
		thoughts.WriteString(content[from:])
	default:
		answer.WriteString(content[from:])
	}
	return strings.TrimSpace(thoughts.String()), strings.TrimSpace(answer.String())
}
