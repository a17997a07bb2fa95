//go:build interop

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/mcptools"
	"riverview.example/workbook/shared/notebook/notebooktest"
)

// useOfficialPrograms puts them first on the PATH, with a home folder to litter.
func useOfficialPrograms(t *testing.T) {
	bin := os.Getenv("WORKBOOK_MCP_BIN")
	require.NotEmpty(t, bin, "WORKBOOK_MCP_BIN is not set: .ci/interop/mcp.sh installs the official programs and sets it")
	t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	t.Setenv("HOME", t.TempDir())
}

// officialTimeServerAt returns a command that runs the official server,
// unchanged, in a Python whose clock is stopped.
func officialTimeServerAt(now string) string {
	return fmt.Sprintf(`python -c "import time_machine, mcp_server_time; `+
		`time_machine.travel('%s', tick=False).start(); mcp_server_time.main()"`, now)
}

func TestInteropDaysLeftWithTheOfficialTimeServer(t *testing.T) {
	useOfficialPrograms(t)
	before := notebooktest.Ask(t, lesson(), daysLeft, "--time-server", officialTimeServerAt("2026-10-14T12:00:00Z"))
	assert.Regexp(t, `\b23 days`, before.Answer)
	after := notebooktest.Ask(t, lesson(), daysLeft, "--time-server", officialTimeServerAt("2026-11-20T12:00:00Z"))
	assert.Regexp(t, `passed.*\b14 days|\b14 days.*passed`, after.Answer)

	// On the real clock, it must agree with ours. Midnight may pass in between.
	ours := func() string { return notebooktest.Ask(t, lesson(), daysLeft, "--today", "now").Answer }
	first, official, last := ours(), notebooktest.Ask(t, lesson(), daysLeft, "--time-server", "mcp-server-time").Answer, ours()
	assert.Contains(t, []string{first, last}, official)
}

func TestInteropOurTimeServerAnswersAsTheOfficialOneDoes(t *testing.T) {
	useOfficialPrograms(t)
	zones := []string{"UTC", "America/New_York", "Europe/Berlin", "Asia/Kathmandu", "Australia/Lord_Howe", "Pacific/Kiritimati", "Mars/Olympus"}
	// On these days the clocks go forward in New York, and back in Berlin.
	for _, now := range []string{"2026-03-08T12:00:00Z", "2026-10-25T12:00:00Z"} {
		official, err := mcptools.ParseCommand("official", officialTimeServerAt(now))
		require.NoError(t, err)
		client, err := mcptools.Connect(t.Context(), []mcptools.Server{thisProgram("ours", "serve", "time", "--now", now), official})
		require.NoError(t, err)
		t.Cleanup(client.Close)
		tools := map[string]agent.Tool{}
		for _, tool := range client.Tools() {
			tools[tool.Name] = tool
		}
		require.Len(t, tools, 4)

		compare := func(name, arguments string) {
			want, err := tools["official_"+name].Run(t.Context(), json.RawMessage(arguments))
			require.NoError(t, err)
			got, err := tools[name].Run(t.Context(), json.RawMessage(arguments))
			require.NoError(t, err)
			if strings.HasPrefix(want, "error: ") {
				assert.Regexp(t, "^error: ", got, arguments)
			} else {
				assert.JSONEq(t, want, got, arguments)
			}
		}
		for _, source := range zones {
			compare("get_current_time", fmt.Sprintf(`{"timezone":%q}`, source))
			for _, target := range zones {
				for _, at := range []string{"02:30", "23:59", "25:00"} {
					compare("convert_time", fmt.Sprintf(`{"source_timezone":%q,"time":%q,"target_timezone":%q}`, source, at, target))
				}
			}
		}
	}
}

func listenRiverview(t *testing.T) (url string) {
	endpoint, err := mcptools.Listen(riverviewServer(), "localhost:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = endpoint.Close() })
	return endpoint.URL
}

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.WaitDelay = t.TempDir(), time.Second
	text, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", text)
	return string(text)
}

func TestInteropInspector(t *testing.T) {
	useOfficialPrograms(t)
	self := thisProgram("riverview", "serve", "riverview")
	for transport, command := range map[string][]string{
		"stdio": append([]string{"--cli", self.Command}, self.Args...),
		"HTTP":  {"--cli", listenRiverview(t)},
	} {
		for request, want := range map[string]string{
			"tools/list --strict": `"get_academic_date"`,
			"tools/call --tool-name get_academic_date --tool-arg event=withdrawal_deadline": `"date": "2026-11-06"`,
			"resources/read --uri riverview://calendar":                                     "| withdrawal_deadline | 2026-11-06 |",
			"prompts/get --prompt-name advising_email --prompt-args topic=retakes":          "advising office about retakes",
			"resources/list --protocol-era modern":                                          "riverview://calendar",
		} {
			assert.Contains(t, output(t, "mcp-inspector", slices.Concat(command, strings.Fields("--method "+request))...), want, transport)
		}
	}
}

// The suite's other scenarios call tools, resources and prompts that only its
// own fixture server has, or need features that ours does not claim.
func TestInteropConformance(t *testing.T) {
	useOfficialPrograms(t)
	url := listenRiverview(t)
	for _, scenario := range []string{
		"server-initialize", "ping", "logging-set-level", "tools-list", "resources-list", "prompts-list",
		"server-sse-multiple-streams", "dns-rebinding-protection",
	} {
		assert.Regexp(t, `Passed: [1-9]\d*/\d+, 0 failed, 0 warnings`, output(t, "conformance", "server", "--url", url, "--scenario", scenario), scenario)
	}
}
