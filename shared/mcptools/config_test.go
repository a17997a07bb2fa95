package mcptools

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sampleConfig = `{
	// Comments, last commas and other programs' fields are all fine.
	"theme": "dark",
	"mcpServers": {
		"time": {"command": "uvx", "args": ["mcp-server-time", 8080], "env": {"DEBUG": true, "TZ": "${ZONE:-UTC}"}, "cwd": "/srv"},
		"docs": {"type": "http", "url": "http://localhost:1/mcp", "headers": {"Authorization": "Bearer ${env:DOCS_TOKEN}"}},
		"old": {"disabled": true},
	},
} // the end`

func TestReadConfigReadsAFileHoweverItWasSaved(t *testing.T) {
	t.Setenv("DOCS_TOKEN", "abc")
	t.Setenv("ZONE", "")
	want := []Server{
		{Name: "docs", URL: "http://localhost:1/mcp", Headers: map[string]string{"Authorization": "Bearer abc"}},
		{Name: "time", Command: "uvx", Args: []string{"mcp-server-time", "8080"}, Env: map[string]string{"DEBUG": "true", "TZ": "UTC"}, Dir: "/srv"},
	}
	for name, text := range map[string]string{
		"clean":   sampleConfig,
		"Notepad": "\uFEFF" + strings.ReplaceAll(sampleConfig, "\n", "\r\n"),
		"UTF-16":  "\xFF\xFE" + strings.Join(strings.Split(sampleConfig, ""), "\x00") + "\x00",
		"case":    strings.NewReplacer("mcpServers", "mcpservers", "url", "URL").Replace(sampleConfig),
		"VS Code": strings.Replace(sampleConfig, "mcpServers", "servers", 1),
	} {
		path := filepath.Join(t.TempDir(), "mcp.json")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		got, err := ReadConfig(path)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func nothingSet(string) (string, bool) { return "", false }

func TestABadConfigNamesTheCause(t *testing.T) {
	one := func(entry string) string { return `{"mcpServers": {"x": ` + entry + `}}` }
	for text, want := range map[string]string{
		"":                                      "it is empty",
		"```json\n{}\n```":                      "something before its opening {",
		one(`{"command": "C:\Users\me"}`):       `line 1, column 34 (in a Windows path, write \\ or /)`,
		`{"x": {"command": "uvx"}}`:             `no "mcpServers" object`,
		`{"mcpServers": []}`:                    `no "mcpServers" object`,
		one(`"uvx"`):                            `"x": it has the wrong shape`,
		one(`{"command": "a", "args": "b c"}`):  `"x": its "args" has the wrong shape`,
		one(`{"comand": "a"}`):                  `"x": it needs a "command"`,
		one(`{"command": "a", "url": "b"}`):     "keep one",
		one(`{"url": "localhost:8080"}`):        "must look like http://",
		one(`{"type": "sse", "url": "u"}`):      "streamable HTTP",
		one(`{"command": "${TOOL}"}`):           "${TOOL}, which is not in the environment",
		one(`{"url": "${OPENROUTER_API_KEY}"}`): "no server gets the model's key",
		strings.Repeat("[", 1<<20):              "brackets",
	} {
		_, err := parseConfig([]byte(text), nothingSet)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzParseConfig(f *testing.F) {
	f.Add([]byte(strings.ReplaceAll(sampleConfig, "${env:DOCS_TOKEN}", "abc")))
	f.Fuzz(func(t *testing.T, data []byte) {
		servers, _ := parseConfig(data, nothingSet)
		for _, server := range servers {
			assert.NoError(t, server.check())
		}
	})
}

func TestParseCommand(t *testing.T) {
	server, err := ParseCommand("time", ` "C:\Program Files\uvx.exe"  --name='a "b"' "" last `)
	require.NoError(t, err)
	assert.Equal(t, Server{Name: "time", Command: `C:\Program Files\uvx.exe`, Args: []string{`--name=a "b"`, "", "last"}}, server)

	_, err = ParseCommand("time", `uvx "open`)
	require.ErrorContains(t, err, "never closes it")
	_, err = ParseCommand("time", "  ")
	assert.ErrorContains(t, err, "is empty")
}

func FuzzParseCommand(f *testing.F) {
	f.Add(`uvx  mcp-server-time`)
	f.Fuzz(func(t *testing.T, line string) {
		server, err := ParseCommand("x", line)
		if err == nil && !strings.ContainsAny(line, `"'`) {
			assert.Equal(t, strings.Fields(string([]rune(line))), append([]string{server.Command}, server.Args...))
		}
	})
}
