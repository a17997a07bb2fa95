package notebook

import (
	"context"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

// Model returns the stand-in, or with --live a real model. Either way it is
// go-openai's client, and it fills in the model's name on each request.
func (p *Page) Model() llm.Model { return notingModel{p} }

// ModelName returns the name of the model that answers.
func (p *Page) ModelName() string { return p.runner.model.client.Name() }

// Live reports whether a real model answers.
func (p *Page) Live() bool { return p.runner.model.live }

// ModelOr is for a cell that needs more than the stand-in can do. It returns
// the real model in a live run. Offline it returns script, and says so.
func (p *Page) ModelOr(script llm.Model) llm.Model {
	if p.Live() {
		return p.Model()
	}
	p.Println("(Offline, a script plays the model in this cell.)")
	return script
}

// Notes returns what was remarked about the replies among messages, such as a
// repair on the wire. It serves a loop written by hand, which keeps no notes.
func (p *Page) Notes(messages trace.Messages) trace.Notes {
	p.mu.Lock()
	defer p.mu.Unlock()
	notes := trace.Notes{}
	for i, message := range messages {
		if note := p.notes[keyOf(i, message)]; note != "" {
			notes[i] = note
		}
	}
	return notes
}

// ShowTrace prints a chat as a trace, with its notes.
func (p *Page) ShowTrace(messages trace.Messages) { p.Show(messages.Trace(p.Notes(messages))) }

// A replyKey finds a reply again in the chat to which it was added.
type replyKey struct {
	position      int
	content, call string
}

func keyOf(position int, reply openai.ChatCompletionMessage) replyKey {
	key := replyKey{position: position, content: reply.Content}
	if len(reply.ToolCalls) > 0 {
		key.call = reply.ToolCalls[0].ID
	}
	return key
}

// notingModel keeps the remarks on each reply for Notes.
type notingModel struct{ page *Page }

func (m notingModel) CreateChatCompletion(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	inner, notes := trace.WithNotepad(ctx)
	response, err := m.page.runner.model.client.CreateChatCompletion(inner, request)
	trace.Remark(ctx, notes.String()) // for an agent, which keeps its own
	if len(response.Choices) > 0 {
		m.page.mu.Lock()
		defer m.page.mu.Unlock()
		m.page.notes[keyOf(len(request.Messages), response.Choices[0].Message)] = notes.String()
	}
	return response, err
}
