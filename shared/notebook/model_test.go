package notebook

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tellTheTime sends the clock to the model, as a tool's result would.
func tellTheTime(nb *Page) error {
	response, err := nb.Model().CreateChatCompletion(nb.Context(), openai.ChatCompletionRequest{
		Messages: []openai.ChatCompletionMessage{{Role: "user", Content: fmt.Sprint(nb.Now().UnixNano())}},
	})
	if err == nil {
		nb.Println(response.Choices[0].Message.Content)
	}
	return err
}

func runThreeCalls(t *testing.T, args ...string) (status int, stdout, stderr string) {
	const source = "// # Calls\n//\n// Three of them.\npackage main\n\n// # The time\n//\n// It asks.\nfunc tellTheTime(nb *Page) error {\n\tcall()\n\treturn nil\n}\n"
	lesson := Lesson{Name: "calls", Source: fstest.MapFS{"main.go": {Data: []byte(source)}}, Core: []Cell{tellTheTime, tellTheTime, tellTheTime}}
	var out, errs strings.Builder
	status = lesson.Run(t.Context(), args, strings.NewReader(""), &out, &errs)
	return status, out.String(), errs.String()
}

func countingServer(t *testing.T) *httptest.Server {
	var replies atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"choices":[{"message":{"content":"reply %d"}}],"usage":{"prompt_tokens":5,"completion_tokens":2,"cost":0.001}}`, replies.Add(1))
	}))
	t.Cleanup(server.Close)
	return server
}

func TestARecordedRunReplaysWithItsClock(t *testing.T) {
	server, file := countingServer(t), filepath.Join(t.TempDir(), "run.jsonl")
	status, _, stderr := runThreeCalls(t, "--base-url", server.URL, "--model", "toy", "--record", file)
	require.Zero(t, status, stderr)
	assert.Contains(t, stderr, "This run made 3 model calls, 15 tokens read and 6 written, $0.0030.")
	server.Close()

	status, stdout, stderr := runThreeCalls(t, "--replay", file)
	require.Zero(t, status, stdout)
	assert.Regexp(t, "(?s)toy, replayed from run.jsonl.*reply 1.*reply 2.*reply 3", stdout)
	assert.Contains(t, stderr, "This replay was free")

	status, stdout, _ = runThreeCalls(t, "--replay", file, "--today", "2026-01-01")
	assert.Equal(t, 1, status)
	assert.Contains(t, stdout, "does not hold this request")
}

func TestAFaultThatEveryCellWouldMeetIsToldOnce(t *testing.T) {
	server := countingServer(t)
	status, stdout, stderr := runThreeCalls(t, "--base-url", server.URL, "--max-calls", "1")
	assert.Equal(t, 1, status)
	assert.Equal(t, 1, strings.Count(stdout+stderr, "raise it with --max-calls"))

	server.Close()
	status, stdout, stderr = runThreeCalls(t, "--base-url", server.URL)
	assert.Equal(t, 1, status)
	assert.Regexp(t, "^error: nothing answers at [^\n]*\n$", stderr)
	assert.NotRegexp(t, "nothing answers|2\\. The time", stdout)
}
