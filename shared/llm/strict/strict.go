// Package strict is a provider for tests. It puts the demands of the strictest
// real providers in front of any model, so that a chat which passes here is
// well formed everywhere.
package strict

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"

	"riverview.example/workbook/shared/llm/internal/inprocess"
)

// A Provider refuses a faulty request with status 400, and passes the rest to
// Model. It signs every tool call of a reply, and demands the signature back.
type Provider struct {
	Model http.Handler

	mu       sync.Mutex
	requests int
	calls    int
	refusals []string
}

// Requests returns how many requests have come in.
func (p *Provider) Requests() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.requests
}

// Refusals returns the reason for each request refused so far. A test asks,
// because the program under test may have swallowed the error.
func (p *Provider) Refusals() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.refusals)
}

func (p *Provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // the client has gone
	}
	err = check(body)
	p.mu.Lock()
	p.requests++
	if err != nil {
		p.refusals = append(p.refusals, err.Error())
	}
	p.mu.Unlock()

	status := http.StatusBadRequest
	if err == nil {
		r.Body = io.NopCloser(bytes.NewReader(body))
		status, body, err = p.answer(r)
	}
	if err != nil {
		body, _ = json.Marshal(map[string]map[string]string{"error": {"message": err.Error()}})
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

func (p *Provider) answer(r *http.Request) (status int, body []byte, err error) {
	response, err := inprocess.Transport{Handler: p.Model}.RoundTrip(r)
	if err != nil {
		return http.StatusBadGateway, nil, err
	}
	defer response.Body.Close()
	body, _ = io.ReadAll(response.Body)
	var reply struct {
		Model   string          `json:"model"`
		Usage   json.RawMessage `json:"usage"`
		Choices []struct {
			Message      message `json:"message"`
			FinishReason string  `json:"finish_reason"`
		} `json:"choices"`
	}
	if response.StatusCode != http.StatusOK {
		return response.StatusCode, body, nil
	}
	if err := json.Unmarshal(body, &reply); err != nil {
		return http.StatusBadGateway, nil, err
	}
	for i := range reply.Choices {
		p.sign(&reply.Choices[i].Message)
	}
	body, err = json.Marshal(reply)
	return http.StatusOK, body, err
}

// sign marks the calls as Gemini does, and the message as OpenRouter does.
func (p *Provider) sign(m *message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i := range m.ToolCalls {
		p.calls++
		call := &m.ToolCalls[i]
		call.ID = fmt.Sprintf("call_%d", p.calls)
		call.ExtraContent = callSignature(call.ID)
		m.ReasoningDetails = messageSignature(m.ToolCalls[0].ID)
	}
}

func callSignature(id string) json.RawMessage {
	return fmt.Appendf(nil, `{"google":{"thought_signature":"signed %s"}}`, id)
}

func messageSignature(id string) json.RawMessage {
	return fmt.Appendf(nil, `[{"type":"reasoning.encrypted","data":"signed %s"}]`, id)
}
