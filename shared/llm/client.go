package llm

import (
	"context"
	"errors"
	"net/http"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm/internal/inprocess"
)

// A Client is a Model behind a chat-completions endpoint. It is safe for use
// from many goroutines.
type Client struct {
	name     string
	settings Settings
	api      *openai.Client
}

// Connect returns a client for the real model that the settings name.
func Connect(settings Settings) (*Client, error) {
	if !settings.Live {
		return nil, errors.New("these settings are offline: add --live")
	}
	if err := settings.Check(); err != nil {
		return nil, err
	}
	config := openai.DefaultConfig(settings.key())
	config.BaseURL = settings.BaseURL
	return &Client{settings.Model, settings, openai.NewClientWithConfig(config)}, nil
}

// InProcess returns a client whose requests go to handler, with no network.
func InProcess(name string, handler http.Handler) *Client {
	config := openai.DefaultConfig("")
	config.BaseURL = "http://in-process/v1"
	config.HTTPClient = &http.Client{Transport: inprocess.Transport{Handler: handler}}
	return &Client{name: name, api: openai.NewClientWithConfig(config)}
}

// Sibling returns a client for another real model, such as a judge. The two
// share one recording, one budget and one set of totals.
func (c *Client) Sibling(model string) (*Client, error) {
	flags := c.settings.flags
	flags.Model = model
	settings, err := Load(flags)
	if err != nil {
		return nil, err
	}
	return Connect(settings)
}

// Name returns the name of the model that answers.
func (c *Client) Name() string { return c.name }

// CreateChatCompletion asks the model for its next message.
func (c *Client) CreateChatCompletion(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	if request.Model == "" {
		request.Model = c.name
	}
	response, err := c.api.CreateChatCompletion(ctx, request)
	if err != nil && ctx.Err() == nil {
		err = &failure{text: err.Error()}
	}
	return response, err
}
