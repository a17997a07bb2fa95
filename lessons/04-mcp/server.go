package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

func riverviewServer() *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "riverview", Version: "1.0.0"}, nil)
	college := riverview.New()
	addDateTool(server, college)
	addCalendar(server, college)
	addAdvisingEmail(server, college)
	return server
}

func addDateTool(server *mcp.Server, college *riverview.College) {
	local := college.CalendarTool() // lesson 1's tool: the contract stays the same
	tool := &mcp.Tool{Name: local.Name, Description: local.Description, InputSchema: local.Schema}

	mcp.AddTool(server, tool, func(_ context.Context, _ *mcp.CallToolRequest,
		args riverview.DateArgs) (*mcp.CallToolResult, riverview.Event, error) {
		for _, event := range college.Calendar {
			if event.Name == args.Event {
				return nil, event, nil // the SDK makes the result out of event
			}
		}
		return nil, riverview.Event{}, fmt.Errorf("the calendar has no event %q", args.Event)
	})
}

// # A server offers a tool
//
// An MCP server is a program that has tools. An MCP client is the part of a
// harness that asks for them. A server needs no model, and does not see the
// conversation.
//
// Here is the registrar's server, on the official Go SDK. `mcp.AddTool` takes
// the three things that you know from lesson 1, and a typed function. Leave
// `InputSchema` out, and it is generated from the argument struct, as in lesson 3.
// `dial` connects a client to the server in memory.
//
// # What to notice
//
// The client knew nothing of calendars. It asked what there is, and then called
// it by name.
//
// The second call failed, yet `err` was nil. The failure came back as a result
// marked `IsError`, for the model to read. That is lesson 1's expected failure.
// The SDK answers so when arguments do not fit the schema, and when your function
// returns an error. The client gets a Go error only when the call itself broke.
//
//notebook:show riverviewServer addDateTool
func serveATool(nb *notebook.Page) error {
	session, err := dial(nb, riverviewServer())
	if err != nil {
		return err
	}
	for tool, err := range session.Tools(nb.Context(), nil) {
		if err != nil {
			return err
		}
		nb.Printf("%s: %s\n", tool.Name, tool.Description)
	}
	for _, event := range []string{"withdrawal_deadline", "graduation"} {
		result, err := session.CallTool(nb.Context(),
			&mcp.CallToolParams{Name: "get_academic_date", Arguments: riverview.DateArgs{Event: event}})
		if err != nil {
			return err
		}
		nb.Printf("\n%s (IsError: %v)\n  %s\n", event, result.IsError, textOf(result.Content...))
	}
	return nil
}

// textOf returns the text among the parts of a result or a message.
func textOf(parts ...mcp.Content) string {
	var text strings.Builder
	for _, part := range parts {
		if part, ok := part.(*mcp.TextContent); ok {
			text.WriteString(part.Text)
		}
	}
	return text.String()
}

func addCalendar(server *mcp.Server, college *riverview.College) {
	resource := &mcp.Resource{
		URI: "riverview://calendar", Name: "calendar", MIMEType: "text/markdown",
		Description: "Every date of the term, as a table.",
	}
	server.AddResource(resource, func(_ context.Context,
		_ *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		page := fmt.Sprintf("# %s\n\n| event | date |\n|---|---|\n", college.Term)
		for _, event := range college.Calendar {
			page += fmt.Sprintf("| %s | %s |\n", event.Name, event.Date)
		}
		return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{
			{URI: resource.URI, MIMEType: resource.MIMEType, Text: page},
		}}, nil
	})
}

// # A resource is for the harness
//
// A server can offer two more kinds of thing. A resource is a document with an
// address, its URI. Reading it changes nothing.
//
// # Who decides
//
// The same dates are now a tool and a resource. The difference is who decides to
// use them. The model decides to call a tool, in the middle of a run. The harness
// decides to read a resource, and may put it in the messages before the model is
// asked anything. That saves a turn, and costs the whole table's tokens whether
// the question needs them or not.
//
//notebook:show addCalendar
func serveAResource(nb *notebook.Page) error {
	session, err := dial(nb, riverviewServer())
	if err != nil {
		return err
	}
	result, err := session.ReadResource(nb.Context(),
		&mcp.ReadResourceParams{URI: "riverview://calendar"})
	if err != nil {
		return err
	}
	nb.Printf("%s", result.Contents[0].Text)
	return nil
}

func addAdvisingEmail(server *mcp.Server, college *riverview.College) {
	prompt := &mcp.Prompt{
		Name: "advising_email", Description: "Draft an email to the advising office.",
		Arguments: []*mcp.PromptArgument{
			{Name: "topic", Description: "what you need advice on", Required: true},
		},
	}
	server.AddPrompt(prompt, func(_ context.Context,
		request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
		text := fmt.Sprintf("Draft a short, polite email to Riverview's advising office about %s. "+
			"The term is %s. Look up any deadline that you mention. End with one clear question.",
			request.Params.Arguments["topic"], college.Term)
		return &mcp.GetPromptResult{Messages: []*mcp.PromptMessage{
			{Role: "user", Content: &mcp.TextContent{Text: text}},
		}}, nil
	})
}

// # A prompt is for the user
//
// A prompt is a message with blanks in it, written by someone who knows how to
// ask. Chat programs list prompts in a menu, or as slash commands. Before you
// run this: will you get an email?
//
// # Three kinds, three deciders
//
// No email, since this server has no model. You get the message that asks for one,
// ready to send to yours. So:
//
//   - a tool is used when the model decides
//   - a resource is used when the harness decides
//   - a prompt is used when the user decides
//
//notebook:show addAdvisingEmail
func serveAPrompt(nb *notebook.Page) error {
	session, err := dial(nb, riverviewServer())
	if err != nil {
		return err
	}
	result, err := session.GetPrompt(nb.Context(), &mcp.GetPromptParams{
		Name: "advising_email", Arguments: map[string]string{"topic": "withdrawing from CSCI 310"},
	})
	if err != nil {
		return err
	}
	for _, message := range result.Messages {
		nb.Printf("%s: %s\n", message.Role, textOf(message.Content))
	}
	return nil
}
