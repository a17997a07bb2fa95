package checks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/grader/check"
)

type chat = []openai.ChatCompletionMessage

// TrimHistory returns the checks of trim_history.
func TrimHistory(trim func(chat, int) chat) check.Suite {
	try := func(t *check.T, c trimming) {
		got := trim(slices.Clone(c.before), c.budget)
		check.Equal(t, len(got), len(c.after), "That is the number of messages. Every message stays.")
		if outline(got) != outline(c.after) {
			t.Fail(outline(got), outline(c.after), c.why)
		}
		for i := range got {
			check.Equal(t, got[i], c.after[i], fmt.Sprintf("Message %d differs. Change nothing but the Content of a result.", i+1))
		}
	}
	return check.Suite{
		check.Each("shortens the oldest results first", oldestFirst, try),
		check.Each("stops as soon as the chat fits", exactBudgets, try),
		check.Each("leaves short and unread results alone", sparedResults, try),
		check.Each("does not change its input", oldestFirst, func(t *check.T, c trimming) {
			input := slices.Clone(c.before)
			if trim(input, c.budget); !assert.ObjectsAreEqual(input, c.before) {
				t.Fail(outline(input), outline(c.before), "This is the slice that you were given, after the call. Work on a copy of it.")
			}
		}),
	}
}

type trimming struct {
	before, after chat
	budget        int
	why           string
}

func (c trimming) String() string {
	return fmt.Sprintf("budget %d; the roles, with the bytes of each Content:\n%s", c.budget, outline(c.before))
}

func outline(messages chat) string {
	var parts []string
	for _, m := range messages {
		if m.Content == "[trimmed]" {
			parts = append(parts, m.Role+" [trimmed]")
		} else {
			parts = append(parts, fmt.Sprint(m.Role, " ", len(m.Content)))
		}
	}
	return strings.Join(parts, ", ")
}

// newTrimming builds a chat from a plan with a letter for each message: u for
// the user and a for the assistant. Results that must be shortened are X, or 1 if
// one byte is saved. Those that must stay are t if long, s if short, and e if as
// long as the marker. The budget is what the right answer needs, plus slack.
func newTrimming(r *check.Rand, plan string, slack int, why string) trimming {
	c := trimming{budget: slack, why: why}
	for i, letter := range plan {
		// Each é is two bytes.
		m := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: fmt.Sprint("call_", i), Content: r.Word() + strings.Repeat("é", 10*i+r.Between(12, 20))}
		switch letter {
		case 'u':
			m.Role, m.ToolCallID = openai.ChatMessageRoleUser, ""
		case 'a':
			m.Role, m.ToolCallID = openai.ChatMessageRoleAssistant, ""
			for j := i + 1; j < len(plan) && plan[j] != 'u' && plan[j] != 'a'; j++ {
				m.ToolCalls = append(m.ToolCalls, openai.ToolCall{ID: fmt.Sprint("call_", j), Type: openai.ToolTypeFunction, Function: openai.FunctionCall{Name: "search", Arguments: "{}"}})
			}
		case 's':
			m.Content = r.Word()
		case 'e':
			m.Content = r.Word() + "..."
		case '1':
			m.Content = r.Word() + "...."
		}
		c.before = append(c.before, m)
		if letter == 'X' || letter == '1' {
			m.Content = "[trimmed]"
		}
		c.after = append(c.after, m)
		c.budget += len(m.Content)
	}
	return c
}

func oldestFirst(r *check.Rand) (tasks []trimming) {
	const why = `Replace results with "[trimmed]", the oldest first, until the bytes of all the Contents fit. No other message changes.`
	for _, plan := range []string{"uata", "uaXa", "uaXata", "uaXXta", "uaXauaXatau"} {
		tasks = append(tasks, newTrimming(r, plan, 10, why))
	}
	return tasks
}

func exactBudgets(r *check.Rand) []trimming {
	const exact = "A chat of exactly budget bytes fits."
	// One byte less than the chat with its first result shortened.
	over := newTrimming(r, "uaXaXa", 0, `"[trimmed]" has a size too, and with it this chat is one byte over.`)
	over.budget += len(over.before[4].Content) - len("[trimmed]") - 1
	return []trimming{
		newTrimming(r, "", 0, "An empty chat fits."),
		newTrimming(r, "uata", 0, exact),
		newTrimming(r, "uaXata", 0, exact),
		newTrimming(r, "ua1ata", 0, "Even one byte is a saving."),
		over,
		newTrimming(r, "uaXaXa", -20, "If the chat cannot fit, return it as short as the rules make it."),
	}
}

func sparedResults(r *check.Rand) []trimming {
	const short, unread = `Leave a result that "[trimmed]" would not make shorter, and go on to the next.`, "The model has not read the results at the very end, so all of those stay, even over budget."
	return []trimming{
		newTrimming(r, "uasaXa", 5, short),
		newTrimming(r, "uaeaXa", 5, short),
		newTrimming(r, "uat", -5, unread),
		newTrimming(r, "uaXattt", -5, unread),
	}
}
