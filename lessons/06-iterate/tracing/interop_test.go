//go:build interop

package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A phoenixSpan is a span as Phoenix understood it. It works out the kind from
// the GenAI attributes.
type phoenixSpan struct {
	Kind    string `json:"span_kind"`
	Status  string `json:"status_code"`
	Message string `json:"status_message"`
	Parent  string `json:"parent_id"`
	Context struct {
		ID string `json:"span_id"`
	}
	Start      time.Time `json:"start_time"`
	Attributes struct {
		Tokens int    `json:"llm.token_count.prompt"`
		Result string `json:"llm.input_messages.3.message.content"`
	}
}

func TestInteropPhoenixShowsTheRetry(t *testing.T) {
	address := startPhoenix(t)
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", address)
	t.Setenv(captureContent, "true")
	status, _, stderr := run(t, "--ask", flakyQuestion)
	require.Zero(t, status)
	require.Contains(t, stderr, "Sent 5 spans")

	var spans []phoenixSpan
	require.Eventually(t, func() bool {
		spans, _ = storedSpans(address)
		return len(spans) == 5
	}, time.Minute, 200*time.Millisecond)
	slices.SortFunc(spans, func(a, b phoenixSpan) int { return a.Start.Compare(b.Start) })

	var got []string
	for _, span := range spans {
		got = append(got, span.Kind+" "+span.Status)
	}
	require.Equal(t, []string{"AGENT UNSET", "LLM UNSET", "TOOL ERROR", "TOOL UNSET", "LLM UNSET"}, got)
	assert.Equal(t, "the catalog service timed out", spans[2].Message)
	for _, child := range spans[1:] {
		assert.Equal(t, spans[0].Context.ID, child.Parent)
	}
	assert.Positive(t, spans[4].Attributes.Tokens)
	assert.Contains(t, spans[4].Attributes.Result, "Statistics", "Phoenix reads our messages")
}

func storedSpans(address string) ([]phoenixSpan, error) {
	client := http.Client{Timeout: 10 * time.Second}
	response, err := client.Get(address + "/v1/projects/default/spans")
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var page struct{ Data []phoenixSpan }
	err = json.NewDecoder(response.Body).Decode(&page)
	return page.Data, err
}

func startPhoenix(t *testing.T) (address string) {
	program := os.Getenv("WORKBOOK_PHOENIX")
	require.NotEmpty(t, program, "set WORKBOOK_PHOENIX to the program phoenix, as .ci/interop/otlp.sh does")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	port := free.Addr().(*net.TCPAddr).Port
	require.NoError(t, free.Close())

	home := t.TempDir()
	log, err := os.Create(filepath.Join(home, "log"))
	require.NoError(t, err)
	phoenix := exec.CommandContext(t.Context(), program, "serve")
	phoenix.Stdout, phoenix.Stderr, phoenix.Dir = log, log, home
	phoenix.Env = []string{
		"HOME=" + home,
		"PHOENIX_WORKING_DIR=" + home,
		"PHOENIX_HOST=127.0.0.1",
		fmt.Sprint("PHOENIX_PORT=", port),
		"PHOENIX_GRPC_PORT=0",
		// Phoenix is to fetch nothing, report to nobody and start no sandbox.
		"PHOENIX_ALLOW_EXTERNAL_RESOURCES=false",
		"PHOENIX_TELEMETRY_ENABLED=false",
		"PHOENIX_DISABLE_AGENT_ASSISTANT=true",
		"PHOENIX_ENABLE_MCP_SERVER=false",
		"PHOENIX_ALLOWED_SANDBOX_PROVIDERS=NONE",
	}
	require.NoError(t, phoenix.Start())
	ended := make(chan struct{})
	go func() {
		_ = phoenix.Wait()
		close(ended)
	}()
	t.Cleanup(func() {
		<-ended // the end of the test has killed it
		_ = log.Close()
		if said, err := os.ReadFile(log.Name()); err == nil && t.Failed() {
			t.Logf("Phoenix said:\n%s", said)
		}
	})
	address = fmt.Sprint("http://127.0.0.1:", port)
	for deadline := time.After(6 * time.Minute); ; {
		select {
		case <-ended:
			t.Fatal("Phoenix ended before it was ready")
		case <-deadline:
			t.Fatal("Phoenix was not ready in time")
		case <-time.After(500 * time.Millisecond):
			if _, err := storedSpans(address); err == nil {
				return address
			}
		}
	}
}
