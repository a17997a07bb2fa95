package strict_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm/strict"
)

const (
	signedCall = `{"id":"a","type":"function","function":{"name":"look","arguments":"{}"},"extra_content":{"google":{"thought_signature":"signed a"}}}`
	result     = `,{"role":"tool","content":"4","tool_call_id":"a"}`
	sound      = `{"model":"m","temperature":0,"max_tokens":9,
		"tools":[{"function":{"name":"look","parameters":{"type":"object","properties":{"x":{"type":"array"}}}}}],
		"messages":[{"role":"user","content":"hi"},
		{"role":"assistant","content":"","reasoning_details":[{"type":"reasoning.encrypted","data":"signed a"}],"tool_calls":[` + signedCall + `]}` + result + `]}`
)

func post(body string) (*strict.Provider, *httptest.ResponseRecorder) {
	provider := &strict.Provider{Model: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"choices":[{"message":{"tool_calls":[{"function":{"name":"look"}}]}}]}`)
	})}
	response := httptest.NewRecorder()
	provider.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body)))
	return provider, response
}

func TestASoundRequestGetsASignedReply(t *testing.T) {
	provider, response := post(sound)
	assert.Empty(t, provider.Refusals())
	assert.Contains(t, response.Body.String(), `"thought_signature":"signed call_1"`)
}

func TestEachFaultIsRefused(t *testing.T) {
	for _, fault := range []struct{ from, to, want string }{
		{result, "", "never answered"},
		{result, `,{"role":"user","content":"well?"}`, "never answered"},
		{result, result + result, `no call "a" waits`},
		{signedCall, signedCall + "," + signedCall, "repeated"},
		{`"id":"a"`, `"id":""`, "empty"},
		{`"arguments":"{}"`, `"arguments":"{"`, "not a JSON object"},
		{`,"arguments":"{}"`, "", "not a JSON object"},
		{`"content":"",`, "", "content is missing"},
		{`"content":"",`, `"content":"","tool_call_id":"x",`, "only a tool's result"},
		{"extra_content", "dropped", "call a has lost its signature"},
		{"reasoning_details", "dropped", "message has lost its signature"},
		{`"type":"array"`, `"type":["null","array"]`, "cannot unmarshal array"},
		{"properties", "dropped", "with properties"},
		{`"look","parameters"`, `"time.now","parameters"`, "malformed"},
		{`"temperature":0,`, "", "no temperature"},
		{`"max_tokens":9,`, "", "no cap"},
	} {
		t.Run(fault.want, func(t *testing.T) {
			provider, response := post(strings.Replace(sound, fault.from, fault.to, 1))
			assert.Equal(t, http.StatusBadRequest, response.Code)
			require.Len(t, provider.Refusals(), 1)
			assert.Contains(t, provider.Refusals()[0], fault.want)
		})
	}
}
