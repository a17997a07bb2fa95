//go:build solution

package checks

import (
	"slices"
	"testing"
	"unicode/utf8"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/02-handloop/exercises"
)

// trimmer is a solution that measures the chat anew for each message. Each field switches on one mistake.
type trimmer struct{ inPlace, runes, strict, lengthens, onlyLastUnread bool }

func (m trimmer) checks() check.Suite {
	return TrimHistory(func(messages chat, budget int) chat {
		if !m.inPlace {
			messages = append(chat{}, messages...)
		}
		read := len(messages)
		for read > 0 && messages[read-1].Role == "tool" && (!m.onlyLastUnread || read == len(messages)) {
			read--
		}
		for i := range read {
			size := 0
			for _, message := range messages {
				if size += len(message.Content); m.runes {
					size += utf8.RuneCountInString(message.Content) - len(message.Content)
				}
			}
			if size < budget || size == budget && !m.strict {
				break
			}
			if messages[i].Role == "tool" && (len(messages[i].Content) > 9 || m.lengthens) {
				messages[i].Content = "[trimmed]"
			}
		}
		return messages
	})
}

func TestTrimHistoryChecks(t *testing.T) {
	gradertest.Run(t, "trim_history",
		gradertest.Right("the solution", TrimHistory(exercises.TrimHistory)),
		gradertest.Right("measures anew", trimmer{}.checks()),
		gradertest.Wrong("works in place", "Work on a copy", trimmer{inPlace: true}.checks()),
		gradertest.Wrong("counts runes", "the bytes of all", trimmer{runes: true}.checks()),
		gradertest.Wrong("wants less than budget", "exactly budget bytes", trimmer{strict: true}.checks()),
		gradertest.Wrong("lengthens a short result", "would not make shorter", trimmer{lengthens: true}.checks()),
		gradertest.Wrong("spares only the last result", "all of those stay", trimmer{onlyLastUnread: true}.checks()),
		gradertest.Wrong("drops messages", "Every message stays", TrimHistory(func(messages chat, budget int) chat {
			trimmed := exercises.TrimHistory(messages, budget)
			for i := len(trimmed) - 1; i >= 0; i-- {
				if trimmed[i].Content == "[trimmed]" {
					trimmed = slices.Delete(trimmed, i, i+1)
				}
			}
			return trimmed
		})),
		gradertest.Worthless("changes nothing", TrimHistory(func(messages chat, _ int) chat { return messages })),
	)
}
