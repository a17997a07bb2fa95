package mcptools

import (
	"context"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/sashabaranov/go-openai"
)

// Resources lists the named server's resources. A server may have none.
func (c *Client) Resources(ctx context.Context, server string) ([]*mcp.Resource, error) {
	s, err := c.session(server)
	if err != nil || s.offers().Resources == nil {
		return nil, err
	}
	return request(ctx, s, "listing its resources", s.timeout, func(ctx context.Context) ([]*mcp.Resource, error) {
		return everyPage(s.sdk.Resources(ctx, nil))
	})
}

// ReadResource returns the text of one resource.
func (c *Client) ReadResource(ctx context.Context, server, uri string) (string, error) {
	s, err := c.session(server)
	if err != nil {
		return "", err
	}
	result, err := request(ctx, s, "reading "+uri, s.timeout, func(ctx context.Context) (*mcp.ReadResourceResult, error) {
		return s.sdk.ReadResource(ctx, &mcp.ReadResourceParams{URI: uri})
	})
	if err != nil {
		return "", err
	}
	var parts []string
	for _, part := range result.Contents {
		parts = append(parts, resourceText(part))
	}
	return strings.Join(parts, "\n"), nil
}

// Prompts lists the named server's prompts. A server may have none.
func (c *Client) Prompts(ctx context.Context, server string) ([]*mcp.Prompt, error) {
	s, err := c.session(server)
	if err != nil || s.offers().Prompts == nil {
		return nil, err
	}
	return request(ctx, s, "listing its prompts", s.timeout, func(ctx context.Context) ([]*mcp.Prompt, error) {
		return everyPage(s.sdk.Prompts(ctx, nil))
	})
}

// Prompt has the server fill in one prompt, and returns it as messages for a model.
func (c *Client) Prompt(ctx context.Context, server, name string, arguments map[string]string) ([]openai.ChatCompletionMessage, error) {
	s, err := c.session(server)
	if err != nil {
		return nil, err
	}
	result, err := request(ctx, s, "getting the prompt "+name, s.timeout, func(ctx context.Context) (*mcp.GetPromptResult, error) {
		return s.sdk.GetPrompt(ctx, &mcp.GetPromptParams{Name: name, Arguments: arguments})
	})
	if err != nil {
		return nil, err
	}
	var messages []openai.ChatCompletionMessage
	for _, message := range result.Messages {
		if message == nil {
			continue
		}
		// MCP has two roles. Whatever a server says, it never speaks as "system".
		role := openai.ChatMessageRoleUser
		if message.Role == "assistant" {
			role = openai.ChatMessageRoleAssistant
		}
		messages = append(messages, openai.ChatCompletionMessage{Role: role, Content: textOf(message.Content)})
	}
	return messages, nil
}
