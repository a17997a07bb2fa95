package mcptools_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/mcptools"
)

func TestEveryToolGetsAUsableNameThatLeadsBackToIt(t *testing.T) {
	long := strings.Repeat("x", 70)
	var servers []mcptools.Server
	for _, name := range []string{"a", "my docs"} {
		server := newServer()
		for _, tool := range []string{"calculator", "files.read", "search", long + "1", long + "2"} {
			addTool(server, tool, func(json.RawMessage) *mcp.CallToolResult { return text(name + "/" + tool) })
		}
		servers = append(servers, listen(t, name, server))
	}
	local := agent.Tool{Name: "calculator", Run: func(context.Context, json.RawMessage) (string, error) { return "local", nil }}

	got := map[string]string{}
	for _, tool := range connect(t, servers...).Tools(local) {
		var err error
		got[tool.Name], err = tool.Run(t.Context(), nil)
		require.NoError(t, err)
	}
	assert.Equal(t, map[string]string{
		"calculator":                  "local",
		"a_calculator":                "a/calculator",
		"files_read":                  "a/files.read",
		"search":                      "a/search",
		long[:64]:                     "a/" + long + "1",
		"a_" + long[:62]:              "a/" + long + "2",
		"my_docs_calculator":          "my docs/calculator",
		"my_docs_files_read":          "my docs/files.read",
		"my_docs_search":              "my docs/search",
		"my_docs_" + long[:56]:        "my docs/" + long + "1",
		"my_docs_" + long[:54] + "_2": "my docs/" + long + "2",
	}, got)
}

func TestEveryKindOfResultBecomesAnObservation(t *testing.T) {
	image := &mcp.ImageContent{MIMEType: "image/png", Data: []byte("1234")}
	days := map[string]int{"days": 3}
	cases := map[string]struct {
		result mcp.CallToolResult
		want   string
	}{
		"failed":     {mcp.CallToolResult{IsError: true, Content: text("no such day").Content}, "error: no such day"},
		"mute":       {mcp.CallToolResult{IsError: true}, "error: the tool failed and gave no reason"},
		"empty":      {*text(" "), "[the tool succeeded and returned nothing]"},
		"structured": {mcp.CallToolResult{StructuredContent: days}, `{"days":3}`},
		"both":       {mcp.CallToolResult{StructuredContent: days, Content: text("3 days").Content}, "3 days"},
		"image": {mcp.CallToolResult{StructuredContent: days, Content: []mcp.Content{image}},
			"[an image, not shown: image/png, 4 bytes]\n" + `{"days":3}`},
		"parts": {mcp.CallToolResult{Content: []mcp.Content{
			&mcp.AudioContent{MIMEType: "audio/wav", Data: []byte("12")},
			&mcp.ResourceLink{URI: "x://a", Name: "a"},
			&mcp.EmbeddedResource{Resource: &mcp.ResourceContents{URI: "x://b", Text: "inside"}},
			&mcp.EmbeddedResource{Resource: &mcp.ResourceContents{URI: "x://c", Blob: []byte("123")}},
		}}, "[audio, not shown: audio/wav, 2 bytes]\n[a link to the resource x://a]\ninside\n[the file x://c, not shown: unknown type, 3 bytes]"},
		"huge": {*text(strings.Repeat("€", 30_000)), strings.Repeat("€", 21_845) + "\n[cut here: the whole result has 90000 bytes]"},
	}
	server := newServer()
	for name, c := range cases {
		addTool(server, name, func(json.RawMessage) *mcp.CallToolResult { return &c.result })
	}
	client := connect(t, listen(t, "kinds", server))
	for name, c := range cases {
		got, err := call(t, client, name, "{}")
		require.NoError(t, err, name)
		assert.Equal(t, c.want, got, name)
	}
}

func TestArgumentsArriveAsWrittenOrAreRefused(t *testing.T) {
	server := newServer()
	addTool(server, "echo", func(arguments json.RawMessage) *mcp.CallToolResult { return text(string(arguments)) })
	client := connect(t, listen(t, "echo", server))
	const refused = "error: bad arguments for echo: they are not one JSON object"
	for arguments, want := range map[string]string{
		`{"id":9007199254740993}`: `{"id":9007199254740993}`, "": "{}", "null": "{}",
		`{"cut":`: refused, "[1]": refused, "{}{}": refused,
	} {
		got, err := call(t, client, "echo", arguments)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}

	server.RemoveTools("echo")
	got, err := call(t, client, "echo", "{}")
	require.NoError(t, err, "a refusal is for the model, and not worth a retry")
	assert.Regexp(t, `^error: MCP server "echo".*unknown tool`, got)
}

func TestResourcesAndPrompts(t *testing.T) {
	server := newServer()
	for _, name := range []string{"a", "b", "c"} {
		server.AddResource(&mcp.Resource{URI: "notes://" + name, Name: name},
			func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
				return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{Text: "note " + name}}}, nil
			})
		server.AddPrompt(&mcp.Prompt{Name: name},
			func(_ context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
				return &mcp.GetPromptResult{Messages: []*mcp.PromptMessage{
					{Role: "system", Content: &mcp.TextContent{Text: "greet " + request.Params.Arguments["who"]}},
				}}, nil
			})
	}
	client, ctx := connect(t, listen(t, "notes", server), listen(t, "bare", newServer())), t.Context()

	for name, want := range map[string]int{"notes": 3, "bare": 0} {
		resources, err := client.Resources(ctx, name)
		require.NoError(t, err)
		assert.Len(t, resources, want)
		prompts, err := client.Prompts(ctx, name)
		require.NoError(t, err)
		assert.Len(t, prompts, want)
	}
	note, err := client.ReadResource(ctx, "notes", "notes://c")
	require.NoError(t, err)
	assert.Equal(t, "note c", note)
	messages, err := client.Prompt(ctx, "notes", "b", map[string]string{"who": "the class"})
	require.NoError(t, err)
	require.Len(t, messages, 1)
	assert.Equal(t, "greet the class", messages[0].Content)
	assert.Equal(t, "user", messages[0].Role)

	_, err = client.ReadResource(ctx, "notes", "notes://z")
	require.ErrorContains(t, err, `MCP server "notes": reading notes://z`)
	_, err = client.Prompts(ctx, "nots")
	assert.EqualError(t, err, `there is no MCP server "nots"; the servers are ["notes" "bare"]`)
}
