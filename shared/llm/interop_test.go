//go:build interop

package llm_test

import (
	"encoding/json"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm"
)

// startLlama serves a real model on loopback, and returns its base URL.
func startLlama(t *testing.T) string {
	program, model := os.Getenv("WORKBOOK_LLAMA_SERVER"), os.Getenv("WORKBOOK_LLAMA_MODEL")
	require.NotEmpty(t, program, "source .ci/interop/llama.sh first")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	address := listener.Addr().String()
	require.NoError(t, listener.Close())
	host, port, _ := net.SplitHostPort(address)

	server := exec.CommandContext(t.Context(), program, "--model", model, "--host", host, "--port", port, "--api-key", secret,
		"--threads", "1", "--parallel", "1", "--ctx-size", "1024", "--log-verbosity", "1",
		"--jinja", "--chat-template-file", "../../.ci/interop/llama/smollm2.jinja")
	server.Stderr = t.Output()
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	require.Eventually(t, func() bool {
		response, err := http.Get("http://" + address + "/health")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}, 2*time.Minute, 200*time.Millisecond, "the server did not start")
	return "http://" + address + "/v1"
}

func TestInteropARealModelOnLlamaCpp(t *testing.T) {
	flags := llm.Flags{BaseURL: startLlama(t), Model: "smollm2", MaxTokens: 48}
	isolate(t)
	assert.ErrorContains(t, failure(t, open(t, flags), question("hi")), "wants a key")
	t.Setenv("OPENAI_API_KEY", secret)
	client := open(t, flags)

	request := question("Look up the course CSCI 210.")
	request.Tools[0].Function.Parameters = json.RawMessage(`{"type":"object","properties":{"code":{"type":"string"}},"required":["code"]}`)
	// A model this small calls a tool only after it has seen that done.
	example := openai.ToolCall{ID: "a", Function: openai.FunctionCall{Name: "look", Arguments: `{"code":"MATH 150"}`}}
	request.Messages = append([]openai.ChatCompletionMessage{
		{Role: "user", Content: "Look up the course MATH 150."},
		{Role: "assistant", ToolCalls: []openai.ToolCall{example}},
		{Role: "tool", ToolCallID: "a", Content: "Calculus"},
		{Role: "assistant", Content: "It is Calculus."},
	}, request.Messages...)
	choice, notes := ask(t, client, request)
	require.NotEmpty(t, choice.Message.ToolCalls, "%s\n%s", choice.Message.Content, notes)
	assert.Equal(t, "look", choice.Message.ToolCalls[0].Function.Name)
	assert.Contains(t, choice.Message.ToolCalls[0].Function.Arguments, "210")

	// This server parses the calls in a history, so it tests the repair too.
	choice.Message.ToolCalls[0].Function.Arguments = `{"code": "CSCI 2`
	next := answered(t, choice.Message)
	next.Tools, next.MaxCompletionTokens = request.Tools, 3
	choice, _ = ask(t, client, next)
	assert.Equal(t, openai.FinishReasonLength, choice.FinishReason)
	assert.Positive(t, client.Totals().Tokens())

	assert.ErrorContains(t, failure(t, client, question(strings.Repeat("and so on ", 1000))), "the chat is too long")
}
