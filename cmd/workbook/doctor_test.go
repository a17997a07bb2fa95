package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm/strict"
)

func runDoctor(t *testing.T, dotenv string, args ...string) (status int, output string) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"OPENROUTER_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL"} {
		t.Setenv(name, "")
	}
	t.Setenv("WORKBOOK_MODEL", "toy")
	require.NoError(t, os.WriteFile(".env", []byte(dotenv), 0o600))
	var out strings.Builder
	status = run(t.Context(), append([]string{"doctor"}, args...), &out, &out)
	return status, out.String()
}

// toyModel calls the tool if it can, and then says what answer makes of the result.
func toyModel(t *testing.T, calls bool, answer func(result string) string) (*strict.Provider, string) {
	provider := &strict.Provider{Model: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request openai.ChatCompletionRequest
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		last := request.Messages[len(request.Messages)-1]
		message := fmt.Sprintf(`{"content":%q}`, answer(last.Content))
		if calls && last.Role == "user" {
			message = `{"tool_calls":[{"function":{"name":"get_room","arguments":"{\"teacher\":\"Lee\"}"}}]}`
		}
		fmt.Fprintf(w, `{"choices":[{"message":%s}]}`, message)
	})}
	server := httptest.NewServer(provider)
	t.Cleanup(server.Close)
	return provider, server.URL
}

func TestDoctorShowsSourcesAndSendsNothing(t *testing.T) {
	provider, address := toyModel(t, true, strings.TrimSpace)
	status, output := runDoctor(t, "OPENAI_API_KEY=sk-0123456789abcdefghijWXYZ\nOPENAI_BASE_URL="+address)
	assert.Zero(t, status)
	assert.Contains(t, output, runtime.Version())
	assert.Regexp(t, `toy +\(WORKBOOK_MODEL in the environment\)`, output)
	assert.Regexp(t, `\*WXYZ +\(OPENAI_API_KEY in .env\)`, output)
	assert.NotContains(t, output, "0123456789")
	assert.Zero(t, provider.Requests())
}

func TestDoctorWithNoKeyOrABrokenFile(t *testing.T) {
	status, output := runDoctor(t, "")
	assert.Zero(t, status, "offline needs no key")
	assert.Contains(t, output, "copy .env.example")

	status, output = runDoctor(t, "my key is abc")
	assert.Equal(t, 2, status)
	assert.Contains(t, output, "line 1 of .env")
}

func TestDoctorTriesTheModel(t *testing.T) {
	guess := func(string) string { return "Room 7." }
	for _, test := range []struct {
		calls  bool
		answer func(string) string
		status int
		want   string
	}{
		{true, strings.TrimSpace, 0, "ready for --live"},
		{true, guess, 1, "did not answer from its result"},
		{false, guess, 1, "called no tool"},
	} {
		_, address := toyModel(t, test.calls, test.answer)
		status, output := runDoctor(t, "", "--base-url", address)
		assert.Equal(t, test.status, status)
		assert.Contains(t, output, test.want)
	}
}
