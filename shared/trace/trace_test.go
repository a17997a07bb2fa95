package trace_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

const foreignChat = `[
	{"role":"User","content":[{"type":"text","text":"hi"}]},
	{"role":"assistant","content":"Thought: two things","tool_calls":[
		{"id":"x","function":{"name":"a","arguments":{"n":1}}},
		{"id":"y","function":{"name":"b","arguments":"{\"cut"}}]},
	{"role":"tool","tool_call_id":"y","content":{"ok":true}},
	{"role":"tool","tool_call_id":"x","content":""},
	{"role":"assistant","content":null,"tool_calls":[{"id":"x","function":{"name":"c"}},{"id":"z","function":{"name":"d"}}]},
	{"role":"tool","content":"no id"},
	{"role":"assistant","reasoning_content":"so","content":[{"type":"thinking","thinking":"hm"},{"type":"text","text":"done"}]}]`

func TestAnyAgentsMessagesBecomeSteps(t *testing.T) {
	var messages trace.Messages
	require.NoError(t, json.Unmarshal([]byte(foreignChat), &messages))
	assert.Equal(t, trace.Trace{
		{Thought: "two things", Tool: "a", Args: trace.Args{"n": 1.0}, Note: "repaired\nretried"},
		{Tool: "b", Args: trace.Args{trace.Unreadable: `{"cut`}, Observation: `{"ok":true}`},
		{Tool: "c", Observation: "no id"},
		{Tool: "d"},
		{Thought: "so", Tool: trace.Finish, Observation: "done"},
	}, messages.Trace(trace.Notes{1: "repaired", 3: "retried"}))
}

func TestIsError(t *testing.T) {
	for observation, want := range map[string]bool{
		"error: no": true, " Error: no": true, `{"error":"no"}`: true, `{"error":{"code":1}}`: true,
		"no error: fine": false, `{"error":null}`: false, `{"errors":0}`: false, "": false,
	} {
		assert.Equal(t, want, trace.IsError(observation), observation)
	}
}

func TestPrintWrapsAndKeepsTextAsText(t *testing.T) {
	var out strings.Builder
	trace.Trace{
		{Thought: "one two three four five", Tool: "a", Args: trace.Args{"q": "<b>"}, Observation: "\x1b[2J"},
		{Tool: trace.Finish, Observation: "ok", Note: "capped"},
	}.Print(terminal.Screen{Writer: &out, Width: 30})
	assert.Equal(t, ` 1 Thought     one two three
               four five
   Action      a {"q":"<b>"}
   Observation \x1b[2J
 2 Answer      ok
   Note        capped
`, out.String())
}

func FuzzMessages(f *testing.F) {
	f.Add(foreignChat)
	f.Fuzz(func(t *testing.T, text string) {
		var messages trace.Messages
		if json.Unmarshal([]byte(text), &messages) != nil {
			return
		}
		var out strings.Builder
		messages.Trace(nil).Print(terminal.Open(&out))
		require.NotContains(t, out.String(), "\x1b")
	})
}
