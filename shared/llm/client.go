package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/llm/internal/endpoint"
	"riverview.example/workbook/shared/llm/internal/inprocess"
	"riverview.example/workbook/shared/llm/internal/recording"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// A Client is a Model behind a chat-completions endpoint. It is safe for use
// from many goroutines.
type Client struct {
	name string
	api  *openai.Client
	live bool
	run  *run
}

// A run is what a client shares with its siblings.
type run struct {
	flags    Flags
	meter    meter
	recorder *recording.Recorder // nil unless recording
	player   *recording.Player   // nil unless replaying
}

// Connect returns a client for the real model that the settings name, or for
// a recording of one. Close it when the run is over.
func Connect(settings Settings) (*Client, error) {
	if err := settings.check(); err != nil {
		return nil, exit.Usage(err)
	}
	flags := settings.flags
	shared := &run{flags: flags}
	var err error
	switch {
	case flags.Replay != "":
		shared.player, err = recording.Open(flags.Replay)
	case flags.Record != "":
		header := recording.Header{Model: settings.Model, Clock: cmp.Or(flags.Clock, time.Now())}
		shared.recorder, err = recording.Create(flags.Record, header)
	}
	if err != nil {
		return nil, exit.Usage(err)
	}
	return shared.connect(settings), nil
}

func (r *run) connect(settings Settings) *Client {
	if r.player != nil {
		settings.Model = cmp.Or(settings.Model, r.player.Model)
	}
	config := openai.DefaultConfig("") // the endpoint adds the key
	config.HTTPClient = &layer{run: r, endpoint: &endpoint.Endpoint{
		Model:     settings.Model,
		BaseURL:   settings.BaseURL,
		Key:       settings.key,
		KeyName:   settings.keyName,
		MaxTokens: cmp.Or(r.flags.MaxTokens, DefaultMaxTokens),
		Timeout:   cmp.Or(r.flags.Timeout, DefaultTimeout),
	}}
	return &Client{name: settings.Model, api: openai.NewClientWithConfig(config), live: true, run: r}
}

// InProcess returns a client whose requests go to handler, with no network.
// Its traffic is neither repaired nor counted in the Totals.
func InProcess(name string, handler http.Handler) *Client {
	config := openai.DefaultConfig("")
	config.BaseURL = "http://in-process/v1"
	config.HTTPClient = &http.Client{Transport: inprocess.Transport{Handler: handler}}
	return &Client{name: name, api: openai.NewClientWithConfig(config), run: new(run)}
}

// InProcess is the function of that name, for a run whose real siblings must
// keep to the limits in these settings.
func (s Settings) InProcess(name string, handler http.Handler) *Client {
	client := InProcess(name, handler)
	client.run.flags = s.flags
	return client
}

// Sibling returns a client for another real model, such as a judge. The two
// share one recording, one budget and one set of totals.
func (c *Client) Sibling(model string) (*Client, error) {
	flags := c.run.flags
	flags.Model = model
	settings, err := Load(flags)
	if err == nil {
		err = settings.check()
	}
	if err != nil {
		return nil, exit.Usage(err)
	}
	return c.run.connect(settings), nil
}

// Name returns the name of the model that answers.
func (c *Client) Name() string { return c.name }

// Recorded returns the time on the clock of the run being replayed, and the
// note in its recording. The time is zero if the client is not replaying.
func (c *Client) Recorded() (clock time.Time, note string) {
	if c.run.player == nil {
		return time.Time{}, ""
	}
	return c.run.player.Clock, c.run.player.Note
}

// Close finishes the recording, if there is one. Siblings need no closing.
func (c *Client) Close() error {
	if c.run.recorder == nil {
		return nil
	}
	return c.run.recorder.Close()
}

// CreateChatCompletion asks the model for its next message. A live reply has
// exactly one choice, and each repair to it is a trace.Remark on ctx.
func (c *Client) CreateChatCompletion(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	request.Model = cmp.Or(request.Model, c.name)
	if !c.live {
		response, err := c.api.CreateChatCompletion(ctx, request)
		return response, c.handlerFailure(ctx, err)
	}
	// go-openai turns some requests down by the model's name, before the layer
	// could mend them. So the name goes around it.
	ctx = context.WithValue(ctx, modelKey{}, request.Model)
	request.Model = ""
	response, err := c.api.CreateChatCompletion(ctx, request)
	if err == nil {
		trace.Remark(ctx, cutPromptWarning(request, response.Usage.PromptTokens))
	}
	return response, err
}

func (c *Client) handlerFailure(ctx context.Context, err error) error {
	if err == nil || ctx.Err() != nil {
		return err
	}
	status, cause := http.StatusBadRequest, err.Error()
	if refused, ok := errors.AsType[*openai.APIError](err); ok {
		status, cause = refused.HTTPStatusCode, refused.Message
	} else if refused, ok := errors.AsType[*openai.RequestError](err); ok {
		status, cause = refused.HTTPStatusCode, string(refused.Body)
	}
	return &endpoint.Failure{
		Text:      fmt.Sprintf("%s gave no reply: %s", c.name, cmp.Or(terminal.Clip(cause, 300), http.StatusText(status))),
		Permanent: status < 500 && status != http.StatusTooManyRequests,
	}
}

// cutPromptWarning notices a server that drops part of a long chat and says
// nothing, as Ollama does. The estimate is rough, so only a wide gap counts.
func cutPromptWarning(request openai.ChatCompletionRequest, read int) string {
	sent := EstimateUsage(request, openai.ChatCompletionMessage{}).PromptTokens
	if read == 0 || sent < 2000 || read > sent/2 {
		return ""
	}
	return fmt.Sprintf("the server read %d tokens of about %d, so it probably cut the chat; "+
		"give the model a larger context (for Ollama, set OLLAMA_CONTEXT_LENGTH)", read, sent)
}
