package llm_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

const secret = "sk-test-0123456789abcdefghij"

// isolate hides the developer's own settings from a test.
func isolate(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"OPENROUTER_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL", "WORKBOOK_MODEL"} {
		t.Setenv(name, "")
	}
}

// A fake is a provider that gives its answers in order, and then the last one
// for good.
type fake struct {
	answers []http.HandlerFunc

	mu       sync.Mutex
	requests []string
	keys     []string
}

func (f *fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	f.mu.Lock()
	answer := f.answers[min(len(f.requests), len(f.answers)-1)]
	f.requests, f.keys = append(f.requests, string(body)), append(f.keys, r.Header.Get("Authorization"))
	f.mu.Unlock()
	answer(w, r)
}

func (f *fake) seen() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.requests
}

// status answers with a body, and asks for no wait before a retry.
func status(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(code)
		fmt.Fprint(w, body)
	}
}

// says answers with a message of the given members.
func says(finish, members string) http.HandlerFunc {
	return status(200, fmt.Sprintf(`{"model":"m-1","choices":[{"finish_reason":%q,"message":{%s}}],
		"usage":{"prompt_tokens":10,"completion_tokens":2}}`, finish, members))
}

func content(text string) string {
	quoted, _ := json.Marshal(text)
	return `"content":` + string(quoted)
}

func hello() http.HandlerFunc { return says("stop", content("hello")) }

func serve(t *testing.T, flags llm.Flags, answers ...http.HandlerFunc) (*llm.Client, *fake) {
	provider := &fake{answers: answers}
	return connect(t, flags, provider), provider
}

func connect(t *testing.T, flags llm.Flags, provider http.Handler) *llm.Client {
	isolate(t)
	t.Setenv("OPENAI_API_KEY", secret)
	server := httptest.NewServer(provider)
	t.Cleanup(server.Close)
	flags.BaseURL = server.URL + "/v1"
	if flags.Model == "" {
		flags.Model = "m"
	}
	return open(t, flags)
}

func open(t *testing.T, flags llm.Flags) *llm.Client {
	settings, err := llm.Load(flags)
	require.NoError(t, err)
	client, err := llm.Connect(settings)
	require.NoError(t, err)
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// question offers one tool, called look.
func question(text string) openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{
		Messages: []openai.ChatCompletionMessage{{Role: "user", Content: text}},
		Tools:    []openai.Tool{{Type: "function", Function: &openai.FunctionDefinition{Name: "look"}}},
	}
}

// ask returns the model's choice and the notes that the trace would show.
func ask(t *testing.T, client *llm.Client, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, string) {
	t.Helper()
	return askIn(t.Context(), t, client, request)
}

func askIn(ctx context.Context, t *testing.T, client *llm.Client, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, string) {
	t.Helper()
	ctx, notes := trace.WithNotepad(ctx)
	response, err := client.CreateChatCompletion(ctx, request)
	require.NoError(t, err)
	require.Len(t, response.Choices, 1)
	return response.Choices[0], notes.String()
}

func failure(t *testing.T, client *llm.Client, request openai.ChatCompletionRequest) error {
	t.Helper()
	_, err := client.CreateChatCompletion(t.Context(), request)
	require.Error(t, err)
	return err
}
