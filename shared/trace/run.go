package trace

import "github.com/sashabaranov/go-openai"

// RunVersion is the version of the Run format that this package writes.
const RunVersion = 1

// A Run is the stored record of one question put to one agent: a line of a
// runs file, or the output of a lesson's --ask with --json.
type Run struct {
	Version  int      `json:"version"`
	Case     string   `json:"case"`
	Trial    int      `json:"trial"`
	Passed   *bool    `json:"passed,omitempty"` // nil if nothing has checked the run
	Answer   string   `json:"answer"`
	Error    string   `json:"error"`
	Model    string   `json:"model"`
	Messages Messages `json:"messages"`
	Notes    Notes    `json:"notes,omitempty"`
	Usage    Usage    `json:"usage"`

	// What an evaluation adds.
	Agent          string `json:"agent,omitempty"`           // names the harness, as Model names the model
	Reason         string `json:"reason,omitempty"`          // why the run did not pass
	ProviderFailed bool   `json:"provider_failed,omitempty"` // Error is the provider's fault, so the run is not scored
}

// Trace returns the run's steps.
func (r Run) Trace() Trace { return r.Messages.Trace(r.Notes) }

// Usage is what a run cost.
type Usage struct {
	ModelCalls       int `json:"model_calls,omitempty"`
	PromptTokens     int `json:"prompt_tokens,omitempty"`
	CompletionTokens int `json:"completion_tokens,omitempty"`
}

// UsageOf returns what one response cost.
func UsageOf(response openai.ChatCompletionResponse) Usage {
	return Usage{ModelCalls: 1, PromptTokens: response.Usage.PromptTokens, CompletionTokens: response.Usage.CompletionTokens}
}

// Tokens returns the tokens read and written together.
func (u Usage) Tokens() int { return u.PromptTokens + u.CompletionTokens }

// Plus returns the sum of u and more.
func (u Usage) Plus(more Usage) Usage {
	return Usage{
		ModelCalls:       u.ModelCalls + more.ModelCalls,
		PromptTokens:     u.PromptTokens + more.PromptTokens,
		CompletionTokens: u.CompletionTokens + more.CompletionTokens,
	}
}
