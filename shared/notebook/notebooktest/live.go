package notebooktest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/llm/standin"
	"riverview.example/workbook/shared/llm/strict"
	"riverview.example/workbook/shared/notebook"
)

// checkLive runs the lesson as --live does, over HTTP to the strict provider.
func checkLive(t *testing.T, lesson notebook.Lesson) {
	t.Run("a strict provider accepts every request, and the run replays", func(t *testing.T) {
		provider, flags := serve(t, standin.New())
		recording := filepath.Join(t.TempDir(), "run.jsonl")
		Run(t, lesson, append(flags, "--record", recording, "--today", "2026-10-01")...)
		assert.Empty(t, provider.Refusals())
		if provider.Requests() > 0 {
			assert.NotContains(t, Run(t, lesson, "--replay", recording), "does not hold")
		}
	})
	t.Run("a bad model causes no panic and no faulty request", func(t *testing.T) {
		provider, flags := serve(t, badModel())
		var output strings.Builder
		lesson.Run(t.Context(), append(flags, "--max-calls", "100000"), strings.NewReader(""), &output, &output)
		assert.NotContains(t, output.String(), "panic at")
		assert.Empty(t, provider.Refusals())
	})
}

func serve(t *testing.T, model http.Handler) (*strict.Provider, []string) {
	provider := &strict.Provider{Model: model}
	server := httptest.NewServer(provider)
	t.Cleanup(server.Close)
	return provider, []string{"--base-url", server.URL, "--model", "test-model"}
}

// badModel goes round the ways in which small models fail.
func badModel() http.Handler {
	call := func(name, arguments string) string {
		return fmt.Sprintf(`{"tool_calls":[{"type":"function","function":{"name":%q,"arguments":%q}}]}`, name, arguments)
	}
	messages := []string{
		`{"content":""}`,
		call("get_course_info", `{"code": 210}`),
		call("no such tool", `{}`),
		`{"content":"The answer is a secret."}`,
		call("calculator", `{"expression": "1 +`),
		call("get_academic_date", `{}`),
		`{"content":"<tool_call>{\"name\": "}`,
	}
	var turn atomic.Int64
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"choices":[{"message":%s}]}`, messages[int(turn.Add(1))%len(messages)])
	})
}
