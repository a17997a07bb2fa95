package standin

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

// Name is how the stand-in appears in records and reports.
const Name = "offline stand-in (not an LLM)"

const maxRequestSize = 16 << 20

// A Model answers chat-completions requests. It is safe for use from many
// goroutines.
type Model struct {
	draws atomic.Int64 // the seed for the next request that brings none
}

// New returns a stand-in, for llm.InProcess or an HTTP server.
func New() *Model { return new(Model) }

func (m *Model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	var request openai.ChatCompletionRequest
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestSize)).Decode(&request); err != nil {
		w.WriteHeader(http.StatusBadRequest)
		_ = json.NewEncoder(w).Encode(openai.ErrorResponse{Error: &openai.APIError{Message: "unreadable request: " + err.Error()}})
		return
	}

	t := readTurn(request)
	if len(t.rules.ignored) > 0 && len(t.seen) == 0 {
		trace.Remark(r.Context(), "the stand-in has no rule for, and ignored: "+strings.Join(t.rules.ignored, " | "))
	}
	next := t.decide()
	if request.Temperature > 0 && len(next.calls) == 0 {
		next.text = slip(next.text, t.asked, request.Temperature, m.seed(request))
	}
	limit := max(request.MaxTokens, request.MaxCompletionTokens) //nolint:staticcheck // a server must read the older name too
	choice := cutToLimit(choiceOf(next, request.Messages), limit)
	// If the write fails, the client has gone and there is nobody to tell.
	_ = json.NewEncoder(w).Encode(openai.ChatCompletionResponse{
		Object:  "chat.completion",
		Model:   Name,
		Choices: []openai.ChatCompletionChoice{choice},
		Usage:   llm.EstimateUsage(request, choice.Message),
	})
}

func (m *Model) seed(request openai.ChatCompletionRequest) int64 {
	if request.Seed != nil {
		return int64(*request.Seed)
	}
	return m.draws.Add(1)
}

func choiceOf(next reply, history []openai.ChatCompletionMessage) openai.ChatCompletionChoice {
	choice := openai.ChatCompletionChoice{
		Message:      openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: next.text},
		FinishReason: openai.FinishReasonStop,
	}
	last := 0
	for _, message := range history {
		number, _ := strconv.Atoi(strings.TrimPrefix(message.ToolCallID, "call_"))
		last = max(last, number)
	}
	for i, c := range next.calls {
		choice.FinishReason = openai.FinishReasonToolCalls
		choice.Message.ToolCalls = append(choice.Message.ToolCalls, openai.ToolCall{
			ID:       fmt.Sprint("call_", last+1+i),
			Type:     openai.ToolTypeFunction,
			Function: openai.FunctionCall{Name: c.tool, Arguments: c.args.String()},
		})
	}
	return choice
}

// cutToLimit ends an answer in mid-word at the token limit, as a real model does.
func cutToLimit(choice openai.ChatCompletionChoice, tokens int) openai.ChatCompletionChoice {
	text := choice.Message.Content
	if tokens > 0 && tokens < len(text)/llm.BytesPerToken && len(choice.Message.ToolCalls) == 0 {
		choice.Message.Content = strings.ToValidUTF8(text[:tokens*llm.BytesPerToken], "")
		choice.FinishReason = openai.FinishReasonLength
	}
	return choice
}
