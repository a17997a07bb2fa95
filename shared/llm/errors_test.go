package llm_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm"
)

func TestAFailureIsOneSentenceWithItsCauseAndFix(t *testing.T) {
	for _, test := range []struct {
		name     string
		status   int
		body     string
		want     string // a regular expression
		attempts int
		halts    bool
	}{
		{"200 with a passing error", 200, `{"error":{"code":502,"message":"upstream down"}}`, "upstream down.*try again", 4, false},
		{"200 with a lasting error", 200, `{"error":{"code":402,"message":"no money"}}`, "no money.*add some", 1, true},
		{"an error in the choice", 200, `{"choices":[{"error":{"code":429,"message":"busy"},"message":{"content":"half"}}]}`, "limiting.*busy", 4, false},
		{"no choice", 200, `{"choices":[]}`, "no choices", 4, false},
		{"white space", 200, "\n  \n", "only white space", 4, false},
		{"a web page", 200, "<!doctype html><title>Welcome</title>", "Welcome.*/v1", 1, true},

		{"an array", 400, `[{"error":{"code":400,"message":"bad role"}}]`, `\(bad role\)`, 1, false},
		{"a flat object", 400, `{"object":"error","message":"bad role"}`, `\(bad role\)`, 1, false},
		{"a list of details", 422, `{"detail":[{"msg":"bad role"}]}`, `\(bad role\)`, 1, false},
		{"a string", 400, `"bad\nrole"`, `\(bad role\)`, 1, false},
		{"plain text", 400, "bad role", `\(bad role\)`, 1, false},
		{"HTML", 502, "<html><body><h1>Bad &amp; gone</h1></body></html>", `\(Bad & gone\)`, 4, false},
		{"no body", 503, "", "Service Unavailable", 4, false},
		{"a raw cause", 400, `{"error":{"message":"Provider error","metadata":{"raw":"{\"error\":{\"message\":\"bad role\"}}"}}}`, "Provider error: bad role", 1, false},

		{"a wrong key", 401, `{"error":{"message":"no such key ` + secret + `"}}`, "refused the key.*OPENAI_API_KEY", 1, true},
		{"Gemini's wrong key", 400, `[{"error":{"message":"API key not valid."}}]`, "refused the key", 1, true},
		{"a key out of bounds", 403, `{"error":{"message":"Key limit exceeded"}}`, "Key limit.*OPENAI_API_KEY", 1, true},
		{"a flagged chat", 403, `{"error":{"message":"Your input was flagged"}}`, "word it differently", 1, false},
		{"no credit", 402, `{"error":{"message":"can only afford 90"}}`, "afford 90.*--max-tokens", 1, true},
		{"no quota", 429, `{"error":{"code":"insufficient_quota","message":"pay"}}`, "more credit", 1, true},
		{"an unknown model", 404, `{"error":"model 'm' not found"}`, "has no model m.*--model", 1, true},
		{"a retired model", 400, `{"error":{"message":"m is not a valid model ID"}}`, "has no model m", 1, true},
		{"a wrong path", 404, "404 page not found", "--base-url.*/v1", 1, true},
		{"a redirect", 308, "", "--base-url", 1, true},
		{"no tools", 400, `{"error":{"message":"m does not support tools"}}`, "cannot call tools.*--model", 1, true},
		{"no route with tools", 404, `{"error":{"message":"No endpoints found that support tool use."}}`, "cannot call tools", 1, true},
		{"a server without its flag", 500, `{"error":{"message":"tools param requires --jinja flag"}}`, "cannot call tools.*--jinja", 1, true},
		{"too long a chat", 400, `{"error":{"message":"exceeds the available context size"}}`, "too long", 1, false},
		{"an endless body", 200, strings.Repeat(" ", 9<<20), "more than 8 MB", 1, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			client, provider := serve(t, llm.Flags{}, status(test.status, test.body))
			err := failure(t, client, question("hi"))
			assert.Regexp(t, test.want, err.Error())
			assert.NotRegexp(t, "\n|"+secret, err.Error())
			assert.Len(t, provider.seen(), test.attempts)
			assert.Equal(t, test.attempts == 1, llm.Permanent(err))
			assert.True(t, llm.ProviderFailed(fmt.Errorf("wrapped: %w", err)))
			assert.Equal(t, test.halts, client.Halted() != nil)
		})
	}
}

func TestPassingFaultsAreRetriedWithANote(t *testing.T) {
	reset := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	client, _ := serve(t, llm.Flags{}, reset, status(429, "slow down"), status(500, "oops"), hello())
	choice, notes := ask(t, client, question("hi"))
	assert.Equal(t, "hello", choice.Message.Content)
	assert.Regexp(t, "(?s)dropped.*slow down.*oops", notes)
	assert.Equal(t, 1, client.Totals().ModelCalls)
}

func busy(retryAfter, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		http.Error(w, body, http.StatusTooManyRequests)
	}
}

func TestTheProvidersWaitIsHonoured(t *testing.T) {
	client, _ := serve(t, llm.Flags{}, busy("0.1", ""), busy("", "Please retry in 0.2s."), hello())
	start := time.Now()
	_, notes := ask(t, client, question("hi"))
	assert.GreaterOrEqual(t, time.Since(start), 300*time.Millisecond)
	assert.Regexp(t, "(?s)after 100ms.*after 200ms", notes)

	for _, tomorrow := range []string{"86400", time.Now().Add(24 * time.Hour).UTC().Format(http.TimeFormat)} {
		client, provider := serve(t, llm.Flags{}, busy(tomorrow, "daily limit"))
		assert.Regexp(t, "needs a wait of 2[34]h.*daily limit", failure(t, client, question("hi")).Error())
		assert.Len(t, provider.seen(), 1)
	}
}

func TestASilentServerMeetsTheDeadline(t *testing.T) {
	client, _ := serve(t, llm.Flags{Timeout: 20 * time.Millisecond}, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	for range 3 {
		require.NoError(t, client.Halted())
		assert.ErrorContains(t, failure(t, client, question("hi")), "raise --timeout")
	}
	assert.Error(t, client.Halted(), "three in a row")
}

func TestAReplyEndsAHalt(t *testing.T) {
	client, _ := serve(t, llm.Flags{}, status(402, ""), hello())
	assert.Equal(t, failure(t, client, question("hi")), client.Halted())
	ask(t, client, question("hi"))
	assert.NoError(t, client.Halted())
}

func TestCancellingEndsAWaitAndBlamesNobody(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	client, _ := serve(t, llm.Flags{}, func(w http.ResponseWriter, r *http.Request) {
		busy("100", "")(w, r)
		time.AfterFunc(20*time.Millisecond, cancel)
	})
	_, err := client.CreateChatCompletion(ctx, question("hi"))
	assert.ErrorIs(t, err, context.Canceled)
	assert.True(t, llm.Permanent(err))
	assert.False(t, llm.ProviderFailed(err))
}

func TestAnAddressThatServesNothing(t *testing.T) {
	isolate(t)
	server := httptest.NewServer(http.NotFoundHandler())
	client := open(t, llm.Flags{BaseURL: strings.Replace(server.URL, "http", "https", 1)})
	assert.ErrorContains(t, failure(t, client, question("hi")), "start --base-url with http://")

	server.Close()
	err := failure(t, open(t, llm.Flags{BaseURL: server.URL}), question("hi"))
	assert.Regexp(t, `^nothing answers at 127.0.0.1:\d+: start the server`, err.Error())
	assert.True(t, llm.Permanent(err))
}

func TestInProcess(t *testing.T) {
	type key struct{}
	client := llm.InProcess("toy", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Context().Value(key{}) == nil {
			status(400, `{"error":{"message":"no context"}}`)(w, r)
			return
		}
		hello()(w, r)
	}))
	response, err := client.CreateChatCompletion(context.WithValue(t.Context(), key{}, true), question("hi"))
	require.NoError(t, err)
	assert.Equal(t, "hello", response.Choices[0].Message.Content)
	assert.Zero(t, client.Totals().ModelCalls)

	err = failure(t, client, question("hi"))
	assert.EqualError(t, err, "toy gave no reply: no context")
	assert.True(t, llm.Permanent(err))
}
