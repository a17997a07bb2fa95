package checks

import (
	"encoding/json"
	"regexp"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/trace"
)

// observe calls a student's tool and returns what a model would read.
func observe(t *check.T, tool agent.Tool, args trace.Args) string {
	if tool.Run == nil {
		t.Fail("a tool with no Run function", "a tool", "Make the tool with agent.NewTool.")
	}
	observation, err := tool.Run(t.Context(), json.RawMessage(args.String()))
	if err != nil {
		t.Fail("the Go error "+err.Error(), "an observation",
			"A Go error asks the harness to try again, which cannot help here. For an expected failure, return agent.Failure.")
	}
	return observation
}

var word = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+|\d+`)

// says reports whether text holds the words of phrase in a row. It reads
// per_credit, perCredit and "per":"credit" alike.
func says(text, phrase string) bool {
	plain := func(s string) string {
		return " " + strings.ToLower(strings.Join(word.FindAllString(s, -1), " ")) + " "
	}
	return strings.Contains(plain(text), plain(phrase))
}
