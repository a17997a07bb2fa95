package llm_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/strict"
	"riverview.example/workbook/shared/trace"
)

func TestTheWireHasTemperatureZeroACapAndTheKey(t *testing.T) {
	client, provider := serve(t, llm.Flags{}, hello())
	ask(t, client, question("hi"))
	assert.Contains(t, provider.seen()[0], `"temperature":0,`)
	assert.Contains(t, provider.seen()[0], `"max_tokens":4096`)
	assert.Contains(t, provider.seen()[0], `"model":"m"`)
	assert.Equal(t, []string{"Bearer " + secret}, provider.keys)

	own := question("hi")
	own.Model, own.Temperature, own.MaxCompletionTokens = "other", 0.5, 20
	ask(t, client, own)
	for _, want := range []string{`"model":"other"`, `"temperature":0.5`, `"max_tokens":20`} {
		assert.Contains(t, provider.seen()[1], want)
	}
}

func TestParametersThatAReasoningModelRefusesAreLearntOnce(t *testing.T) {
	client, provider := serve(t, llm.Flags{Model: "gpt-5-mini"},
		status(400, `{"error":{"message":"Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."}}`),
		status(400, `{"error":{"message":"Unsupported value: 'temperature' does not support 0 with this model."}}`),
		status(400, `{"error":{"message":"this model does not support the stopSequences parameter"}}`),
		says("stop", content("Action: look\nObservation: made up")))
	request := question("hi")
	request.MaxCompletionTokens, request.Stop = 50, []string{"\nObservation:"}
	choice, notes := ask(t, client, request)
	assert.Equal(t, "Action: look", choice.Message.Content)
	assert.Equal(t, 3, strings.Count(notes, "this model refuses"))

	ask(t, client, request)
	require.Len(t, provider.seen(), 5)
	assert.Contains(t, provider.seen()[4], `"max_completion_tokens":50`)
	assert.NotRegexp(t, `"temperature"|"stop"|"max_tokens"`, provider.seen()[4])
}

func TestARefusalThatNoChangeMendsEnds(t *testing.T) {
	client, provider := serve(t, llm.Flags{}, status(400, `{"error":"unsupported: temperature, max_tokens"}`))
	assert.ErrorContains(t, failure(t, client, question("hi")), "unsupported")
	assert.Len(t, provider.seen(), 4)
}

func TestOurCapIsDroppedWhereItDoesNotFit(t *testing.T) {
	client, provider := serve(t, llm.Flags{},
		status(400, `{"message":"This model's maximum context length is 2048 tokens. However, you requested 4200"}`), hello())
	_, notes := ask(t, client, question("hi"))
	assert.Contains(t, notes, "no room")
	assert.NotContains(t, provider.seen()[1], "max_tokens")
}

func TestAFaultyHistoryIsSentWellFormed(t *testing.T) {
	calls := func(arguments ...string) (m openai.ChatCompletionMessage) {
		m.Role, m.ReasoningContent = "assistant", "from some other model"
		for _, text := range arguments {
			m.ToolCalls = append(m.ToolCalls, openai.ToolCall{ID: "x", Function: openai.FunctionCall{Name: "a.b", Arguments: text}})
		}
		return m
	}
	result := openai.ChatCompletionMessage{Role: "tool", ToolCallID: "x"}
	history := []openai.ChatCompletionMessage{calls("", `{"a":`), result, result, calls("{}"), result}
	client, provider := serve(t, llm.Flags{}, hello())
	ask(t, client, openai.ChatCompletionRequest{Messages: history})

	var sent struct{ Messages json.RawMessage }
	require.NoError(t, json.Unmarshal([]byte(provider.seen()[0]), &sent))
	assert.JSONEq(t, `[
		{"role":"assistant","content":"","tool_calls":[
			{"id":"x","type":"function","function":{"name":"a_b","arguments":"{}"}},
			{"id":"call00002","type":"function","function":{"name":"a_b","arguments":"{\"unreadable\":\"{\\\"a\\\":\"}"}}]},
		{"role":"tool","content":"","tool_call_id":"x"},
		{"role":"tool","content":"","tool_call_id":"call00002"},
		{"role":"assistant","content":"","tool_calls":[{"id":"call00003","type":"function","function":{"name":"a_b","arguments":"{}"}}]},
		{"role":"tool","content":"","tool_call_id":"call00003"}]`, string(sent.Messages))
	assert.Equal(t, calls("{}"), history[3], "the caller's chat must not change")
}

func TestSchemasGoInAFormThatAllAccept(t *testing.T) {
	for schema, want := range map[string]string{
		`null`:                            `{"type":"object","properties":{}}`,
		`{"$schema":"x","type":"object"}`: `{"type":"object","properties":{}}`,
		`{"type":"object","properties":{"z":{"type":["null","array"],"items":{"type":["null","string"]}},"type":true}}`: `{"type":"object","properties":{"z":{"type":"array","items":{"type":"string"}},"type":true}}`,
		`{"type":"object","properties":{"a":{"type":["string","array"],"items":{}}}}`:                                   `{"type":"object","properties":{"a":{"anyOf":[{"type":"string"},{"type":"array","items":{}}]}}}`,
	} {
		client, provider := serve(t, llm.Flags{}, hello())
		request := question("hi")
		request.Tools[0].Function.Parameters = json.RawMessage(schema)
		ask(t, client, request)
		assert.Contains(t, provider.seen()[0], `"parameters":`+want)
	}
}

// answered returns the chat after reply and a result, as read back from a file.
func answered(t *testing.T, reply openai.ChatCompletionMessage) openai.ChatCompletionRequest {
	request := question("hi")
	saved, err := json.Marshal(append(request.Messages, reply,
		openai.ChatCompletionMessage{Role: "tool", Content: "4", ToolCallID: reply.ToolCalls[0].ID}))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(saved, (*trace.Messages)(&request.Messages)))
	return request
}

const lookCall = `"tool_calls":[{"id":"a","type":"function","function":{"name":"look","arguments":"{}"}}]`

func TestSignaturesComeBackEvenFromASavedChat(t *testing.T) {
	provider := &strict.Provider{Model: &fake{answers: []http.HandlerFunc{says("tool_calls", lookCall), hello()}}}
	choice, _ := ask(t, connect(t, llm.Flags{}, provider), question("hi"))
	resumed := answered(t, choice.Message)
	choice, _ = ask(t, connect(t, llm.Flags{}, provider), resumed)
	assert.Equal(t, "hello", choice.Message.Content)

	other, elsewhere := serve(t, llm.Flags{Model: "other"}, hello())
	ask(t, other, resumed)
	assert.NotRegexp(t, "signed|keepsake", elsewhere.seen()[0])
}

func TestReasoningGoesBackOnlyUnderTheProvidersOwnName(t *testing.T) {
	for field, want := range map[string]bool{"reasoning_content": true, "reasoning": false} {
		client, provider := serve(t, llm.Flags{}, says("tool_calls", `"`+field+`":"hmm",`+lookCall))
		choice, _ := ask(t, client, question("hi"))
		assert.Equal(t, "hmm", choice.Message.ReasoningContent)
		ask(t, client, answered(t, choice.Message))
		assert.Equal(t, want, strings.Contains(provider.seen()[1], "hmm"), field)
	}
}

func TestAPromptThatTheServerCutGetsAWarning(t *testing.T) {
	reads := func(tokens string) http.HandlerFunc {
		return status(200, `{"choices":[{"finish_reason":"stop","message":{"content":"ok"}}],"usage":{"prompt_tokens":`+tokens+`}}`)
	}
	client, _ := serve(t, llm.Flags{}, reads("2048"), reads("6000"), reads("0"))
	long := question(strings.Repeat("some word ", 3000))
	_, notes := ask(t, client, long)
	assert.Contains(t, notes, "OLLAMA_CONTEXT_LENGTH")
	for range 2 {
		_, notes = ask(t, client, long)
		assert.Empty(t, notes)
	}
}
