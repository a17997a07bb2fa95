//go:build interop

package mcptools_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/mcptools"
)

func TestInteropServerEverything(t *testing.T) {
	bin := os.Getenv("WORKBOOK_MCP_BIN")
	require.NotEmpty(t, bin, "WORKBOOK_MCP_BIN is not set: .ci/interop/mcp.sh installs the official programs and sets it")
	t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	t.Setenv("OPENROUTER_API_KEY", "top-secret")
	client := connect(t, mcptools.Server{Name: "everything", Command: "mcp-server-everything", Env: map[string]string{"COLOUR": "green"}})

	assert.Greater(t, len(client.Tools()), 10)
	assert.Contains(t, string(toolNamed(t, client, "get-sum").Schema), `"required":["a","b"]`)
	for _, c := range []struct{ tool, arguments, want string }{
		{"echo", `{"message":"héllo"}`, "héllo"},
		{"get-sum", `{"a":19,"b":23}`, "42"},
		{"get-sum", `{"a":"one"}`, "^error: "},
		{"get-tiny-image", "", `\[an image, not shown: image/png, \d+ bytes\]`},
		{"get-structured-content", `{"location":"Chicago"}`, `"temperature"`},
		{"get-annotated-message", `{"messageType":"success"}`, "success"},
		{"get-resource-links", `{"count":2}`, `\[a link to the resource demo://`},
		{"get-resource-reference", `{"resourceType":"Blob","resourceId":2}`, `\[the file demo://.*not shown`},
		{"trigger-long-running-operation", `{"duration":0.2,"steps":2}`, "completed"},
		{"get-env", "{}", `"COLOUR": "green"`},
	} {
		got, err := call(t, client, c.tool, c.arguments)
		require.NoError(t, err, c.tool)
		assert.Regexp(t, c.want, got, c.tool)
		assert.NotContains(t, got, "top-secret")
	}

	resources, err := client.Resources(t.Context(), "everything")
	require.NoError(t, err)
	require.NotEmpty(t, resources)
	page, err := client.ReadResource(t.Context(), "everything", resources[0].URI)
	require.NoError(t, err)
	assert.Contains(t, page, "Everything")

	messages, err := client.Prompt(t.Context(), "everything", "args-prompt", map[string]string{"city": "Riverview"})
	require.NoError(t, err)
	require.NotEmpty(t, messages)
	assert.Contains(t, messages[0].Content, "Riverview")
}
