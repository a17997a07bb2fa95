package mcptools

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/agent"
)

// Tools returns the local tools, then those of each server in turn, ready for
// agent.New. A server's tool keeps its name if a model can use it and no
// earlier tool has it. So a server cannot take over a name: a second "search"
// from the server "docs" becomes "docs_search".
func (c *Client) Tools(local ...agent.Tool) []agent.Tool {
	var tools []agent.Tool
	taken := names{}
	for _, tool := range local {
		tools = append(tools, tool)
		taken[tool.Name] = true
	}
	for _, s := range c.sessions {
		for _, tool := range s.tools {
			tools = append(tools, agent.Tool{
				Name:        taken.claim(s.server.Name, tool.Name),
				Description: cmp.Or(tool.Description, tool.Title),
				Schema:      schemaOf(tool),
				Run: func(ctx context.Context, arguments json.RawMessage) (string, error) {
					return s.call(ctx, tool.Name, arguments)
				},
			})
		}
	}
	return tools
}

// call runs the tool that the server knows by this name. A server that answers
// "no" has done its job, and that is an observation. One that does not answer
// is an error for the harness.
func (s *session) call(ctx context.Context, name string, arguments json.RawMessage) (string, error) {
	arguments = bytes.TrimSpace(arguments)
	if len(arguments) == 0 || string(arguments) == "null" {
		arguments = json.RawMessage("{}")
	}
	if arguments[0] != '{' || !json.Valid(arguments) {
		return agent.Failure("bad arguments for %s: they are not one JSON object", name)
	}
	result, err := request(ctx, s, "calling "+name, s.timeout, func(ctx context.Context) (*mcp.CallToolResult, error) {
		return s.sdk.CallTool(ctx, &mcp.CallToolParams{Name: name, Arguments: arguments})
	})
	if isRefusal(err) {
		return agent.Failure("%v", err)
	}
	if err != nil {
		return "", err
	}
	return observation(result), nil
}

// isRefusal reports whether a working server found fault with the request.
func isRefusal(err error) bool {
	reply, ok := errors.AsType[*jsonrpc.Error](err)
	return ok && (reply.Code == jsonrpc.CodeInvalidParams || reply.Code == jsonrpc.CodeMethodNotFound)
}

// schemaOf returns nil, which means no arguments, for a tool with no schema.
func schemaOf(tool *mcp.Tool) json.RawMessage {
	schema, err := json.Marshal(tool.InputSchema)
	if err != nil || schema[0] != '{' {
		return nil
	}
	return schema
}

// MCP allows longer names than model providers do, and more characters.
const maxName = 64

var notForModels = regexp.MustCompile(`[^a-zA-Z0-9_-]`)

// names is the set of tool names in use.
type names map[string]bool

// claim returns a name for the tool that providers accept and no other tool has.
func (taken names) claim(server, tool string) string {
	fit := func(name, suffix string) string {
		name = notForModels.ReplaceAllString(name, "_")
		return name[:min(len(name), maxName-len(suffix))] + suffix
	}
	name := fit(tool, "")
	if name == "" || taken[name] {
		name = fit(server+"_"+tool, "")
	}
	for n := 2; taken[name]; n++ {
		name = fit(server+"_"+tool, fmt.Sprint("_", n))
	}
	taken[name] = true
	return name
}
