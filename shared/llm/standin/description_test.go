package standin_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/riverview"
)

// draws reports whether a tool of this description gets the question. It is
// offered first, so a tie goes to it.
func draws(t *testing.T, description, question string) bool {
	tool := agent.NewTool("lookup2", description, func(context.Context, riverview.CourseArgs) (string, error) { return "none", nil })
	calls := called(ask(t, append([]agent.Tool{tool}, riverview.Tools()...), "", question))
	return len(calls) > 0 && calls[0] == "lookup2"
}

func TestReadsWhatADescriptionClaims(t *testing.T) {
	for description, claimsCredits := range map[string]bool{
		"Gives credits.":                                   true,
		"Not rooms, but credits.":                          true,
		"Gives rooms (not seats) and credits.":             true,
		"Says whether or not it runs, and the credits.":    true,
		"Use this instead of get_course_info for credits.": true,
		"Gives rooms. Use it for anything about a course.": true,

		"Gives rooms, not credits.":                      false,
		"Gives rooms. No credits.":                       false,
		"Gives rooms. Credits are not included.":         false,
		"Gives rooms. For credits, use get_course_info.": false,
		"Gives rooms. Not for facts (e.g. credits).":     false,
		"Gives rooms.\nNever for:\n- titles\n- credits":  false,
		"Gives everything about a course's rooms.":       false,
		"Gives rooms. It is worth a look.":               false,
	} {
		assert.Equal(t, claimsCredits, draws(t, description, "How many credits is CSCI 210?"), description)
	}
}

func TestARelatedWordIsAWeakMatch(t *testing.T) {
	sections := agent.NewTool("lookup2", "Gives the schedule.", func(context.Context, riverview.CourseArgs) (string, error) { return "none", nil })
	tools := append(riverview.Tools(), sections) // offered last, so a tie goes against it
	assert.Equal(t, []string{"lookup2"}, called(ask(t, tools, "", "What time is CSCI 210?")))
	assert.Equal(t, []string{"get_academic_date"}, called(ask(t, tools, "", "When can I last drop CSCI 210?")))
}
