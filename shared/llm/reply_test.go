package llm_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/strict"
)

func withArguments(value string) string {
	return `"tool_calls":[{"id":"a","function":{"name":"look"` + value + `}}]`
}

func TestOddRepliesAreMendedWithANote(t *testing.T) {
	const call = `{"name": "look", "arguments": {"x": 1}}`
	const looked = `look{"x":1}`
	for _, test := range []struct {
		name, finish, members             string
		answer, thought, calls, why, note string
	}{
		{name: "a plain answer", finish: "stop", members: content("4"), answer: "4", why: "stop"},
		{name: "a plain call", finish: "tool_calls", members: lookCall, calls: "look{}"},
		{name: "stop beside calls", finish: "stop", members: lookCall, calls: "look{}", note: "the calls decide"},
		{name: "tool_calls with none", finish: "tool_calls", members: content("4"), answer: "4", why: "stop", note: "has none"},
		{name: "no finish reason", members: content("4"), answer: "4", why: "stop", note: "no finish_reason"},
		{name: "length and nothing", finish: "length", members: `"content":null`, why: "length", note: "token limit"},
		{name: "filtered", finish: "content_filter", why: "content_filter"},

		{name: "no arguments", finish: "tool_calls", members: withArguments(""), calls: "look{}", note: "missing"},
		{name: "empty arguments", finish: "tool_calls", members: withArguments(`,"arguments":" "`), calls: "look{}", note: "missing"},
		{name: "an object", finish: "tool_calls", members: withArguments(`,"arguments":{"x": 1}`), calls: looked, note: "as an object"},
		{name: "encoded twice", finish: "tool_calls", members: withArguments(`,"arguments":"\"{\\\"x\\\":1}\""`), calls: looked, note: "twice"},
		{name: "cut off", finish: "length", members: withArguments(`,"arguments":"{\"x\":1"`), calls: `look{"x":1`, note: "cannot run"},
		{name: "cut before they began", finish: "length", members: withArguments(""), calls: "look{", note: "cannot run"},
		{name: "run together", finish: "tool_calls", members: withArguments(`,"arguments":"{}{}"`), calls: "look{}{}", note: "cannot run"},

		{name: "tagged", finish: "stop", members: content("Hm.<tool_call>" + call + "</tool_call>It is 9."), answer: "Hm.", calls: looked, note: "as text"},
		{name: "tagged twice", finish: "stop", members: content("<tool_call>" + call + "</tool_call>\n<tool_call>" + call), calls: looked + looked, note: "as text"},
		{name: "a tagged list", finish: "stop", members: content("[TOOL_CALLS][" + call + "," + call + "]"), calls: looked + looked, note: "as text"},
		{name: "an empty list", finish: "stop", members: content("<tool_call>[]</tool_call> Paris"), answer: "Paris", why: "stop", note: "empty list"},
		{name: "a function tag", finish: "stop", members: content(`<function=look>{"x":1}</function>`), calls: looked, note: "as text"},
		{name: "bare JSON", finish: "stop", members: content(`{"name":"look","parameters":{"x":1}}`), calls: looked, note: "as text"},
		{name: "fenced JSON", finish: "stop", members: content("```json\n" + call + "\n```"), calls: looked, note: "as text"},
		{name: "a text call cut off", finish: "length", members: content(`<tool_call>{"name":"lo`), why: "length", note: "cannot be run"},
		{name: "JSON that is an answer", finish: "stop", members: content(`{"name":"Ada"}`), answer: `{"name":"Ada"}`, why: "stop"},
		{name: "a call as an example", finish: "stop", members: content("Like " + call + " here."), answer: "Like " + call + " here.", why: "stop"},
		{name: "tags mentioned", finish: "stop", members: content("Use `<tool_call>` or `</think>`."), answer: "Use `<tool_call>` or `</think>`.", why: "stop"},

		{name: "think", finish: "stop", members: content("<think>\nhm\n</think>\n4"), answer: "4", thought: "hm", why: "stop", note: "<think>"},
		{name: "an opening tag in an answer", finish: "stop", members: content("A <think> tag."), answer: "A <think> tag.", why: "stop"},
		{name: "closing tag alone", finish: "stop", members: content("hm</think>4"), answer: "4", thought: "hm", why: "stop", note: "<think>"},
		{name: "cut while thinking", finish: "length", members: content("<think>hm"), thought: "hm", why: "length", note: "token limit"},
		{name: "a call only thought of", finish: "stop", members: content("<think><tool_call>" + call + "</think>4"), answer: "4", thought: "<tool_call>" + call, why: "stop", note: "<think>"},
		{name: "parts", finish: "stop", members: `"content":[{"type":"thinking","thinking":[{"text":"hm"}]},{"type":"text","text":"4"}]`, answer: "4", thought: "hm", why: "stop", note: "list of parts"},
	} {
		t.Run(test.name, func(t *testing.T) {
			client, provider := serve(t, llm.Flags{}, says(test.finish, test.members))
			choice, notes := askIn(llm.WithBrokenCalls(t.Context()), t, client, question("hi"))
			var calls string
			for _, call := range choice.Message.ToolCalls {
				calls += call.Function.Name + call.Function.Arguments
				test.why = "tool_calls"
			}
			assert.Equal(t, test.calls, calls)
			assert.Equal(t, test.answer, choice.Message.Content)
			assert.Equal(t, test.thought, choice.Message.ReasoningContent)
			assert.EqualValues(t, test.why, choice.FinishReason)
			assert.Contains(t, notes, test.note)
			assert.Equal(t, test.note == "", notes == "", notes)
			assert.Len(t, provider.seen(), 1)
		})
	}
}

func TestCallIDsAreUniqueWithinAndAcrossTurns(t *testing.T) {
	const look = `"function":{"name":"look","arguments":"{}"}`
	client, _ := serve(t, llm.Flags{}, says("tool_calls", `"tool_calls":[{`+look+`},{"id":"a",`+look+`},{"id":"a",`+look+`}]`))
	request, seen := question("hi"), map[string]bool{"": true}
	for range 3 {
		choice, notes := ask(t, client, request)
		assert.Regexp(t, "(?s)had no id.*reused the id a", notes)
		request.Messages = append(request.Messages, choice.Message)
		for _, call := range choice.Message.ToolCalls {
			seen[call.ID] = true
		}
	}
	assert.Len(t, seen, 1+9)
}

func TestAnUnusableCallIsAskedForAgainButNotForever(t *testing.T) {
	for _, broken := range []string{`<tool_call>{"name": look}`, `I will call {"name":"look","arguments":{}}`, "<tool_call>[]</tool_call>"} {
		client, provider := serve(t, llm.Flags{}, says("stop", content(broken)), says("tool_calls", lookCall))
		response, err := client.CreateChatCompletion(t.Context(), question("hi"))
		require.NoError(t, err)
		assert.Len(t, response.Choices[0].Message.ToolCalls, 1)
		assert.Equal(t, 24, response.Usage.TotalTokens, "both attempts are paid for")
		assert.Contains(t, provider.seen()[1], "Call the tool properly")
	}

	client, provider := serve(t, llm.Flags{}, says("tool_calls", ""))
	choice, notes := ask(t, client, question("hi"))
	assert.Equal(t, openai.FinishReasonStop, choice.FinishReason)
	assert.Contains(t, notes, "asked it again")
	assert.Len(t, provider.seen(), 3)

	client, provider = serve(t, llm.Flags{}, status(400, `{"error":{"code":"tool_use_failed","message":"bad call"}}`))
	assert.False(t, llm.ProviderFailed(failure(t, client, question("hi"))), "the fault is the model's")
	assert.Len(t, provider.seen(), 3)
}

func TestBrokenArgumentsGetAnErrorObservationEvenInASimpleLoop(t *testing.T) {
	broken := says("tool_calls", withArguments(`,"arguments":"{\"x\":"`))
	model := &fake{answers: []http.HandlerFunc{broken, says("tool_calls", lookCall), broken}}
	client := connect(t, llm.Flags{}, &strict.Provider{Model: model})
	choice, notes := ask(t, client, question("hi"))
	assert.Equal(t, "{}", choice.Message.ToolCalls[0].Function.Arguments)
	assert.Contains(t, notes, `cannot run: {"x":`)
	assert.Contains(t, model.seen()[1], `"role":"tool","content":"error: the arguments`)

	choice, _ = ask(t, client, answered(t, choice.Message))
	assert.Equal(t, `{"x":`, choice.Message.ToolCalls[0].Function.Arguments, "never completed by a guess")
	assert.Len(t, model.seen(), 2+3)
}

func TestWithNoToolsOnOfferTextIsText(t *testing.T) {
	const text = `{"name":"look","arguments":{}}`
	client, _ := serve(t, llm.Flags{}, says("stop", content(text)))
	choice, _ := ask(t, client, openai.ChatCompletionRequest{Messages: question("hi").Messages})
	assert.Equal(t, text, choice.Message.Content)
}

func TestRecordedRepliesOfRealProviders(t *testing.T) {
	corpus := os.Getenv("WORKBOOK_CORPUS")
	if corpus == "" {
		t.Skip("WORKBOOK_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(corpus, "provider-replies.jsonl"))
	require.NoError(t, err)
	lines := bytes.Split(bytes.TrimSpace(data), []byte("\n"))
	require.Len(t, lines, 51)
	for _, line := range lines {
		var row struct {
			Provider string
			Status   int
			Body     json.RawMessage
			Want     struct {
				Error     bool
				ToolCalls []string `json:"tool_calls"`
			}
		}
		require.NoError(t, json.Unmarshal(line, &row))
		t.Run(row.Provider, func(t *testing.T) {
			client, _ := serve(t, llm.Flags{}, status(row.Status, string(row.Body)))
			if row.Want.Error {
				var body struct{ Error struct{ Message string } }
				require.NoError(t, json.Unmarshal(row.Body, &body))
				assert.ErrorContains(t, failure(t, client, question("hi")), body.Error.Message[:20])
				return
			}
			choice, _ := ask(t, client, question("hi"))
			names := []string{}
			for _, call := range choice.Message.ToolCalls {
				names = append(names, call.Function.Name)
				assert.NotEmpty(t, call.ID)
				assert.True(t, json.Valid([]byte(call.Function.Arguments)))
			}
			assert.Equal(t, row.Want.ToolCalls, names)
			assert.NotContains(t, choice.Message.Content, "think>")
			assert.True(t, len(names) > 0 || choice.Message.Content != "" || choice.FinishReason == "length")
		})
	}
}
