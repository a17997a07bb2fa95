package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/notebook/notebooktest"
)

const daysLeft = "How many days until the withdrawal deadline?"

// The lesson starts its own program as a server. Here that is the test binary,
// which becomes the lesson when its arguments are not go test's.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && !strings.HasPrefix(os.Args[1], "-test.") {
		main()
	}
	m.Run()
}

func TestLesson(t *testing.T) { notebooktest.Check(t, lesson()) }

func TestDaysLeftFollowsTheLessonsClock(t *testing.T) {
	before := notebooktest.Ask(t, lesson(), daysLeft, "--today", "2026-10-14")
	assert.Regexp(t, `\b23 days`, before.Answer)
	var called []string
	for _, step := range before.Trace().Calls() {
		called = append(called, step.Tool)
	}
	assert.ElementsMatch(t, []string{"get_academic_date", "get_current_time", "days_between"}, called)

	after := notebooktest.Ask(t, lesson(), daysLeft, "--today", "2026-11-20")
	assert.Regexp(t, `passed.*\b14 days|\b14 days.*passed`, after.Answer)
}

func TestTheAgentUsesBothTimeTools(t *testing.T) {
	for question, want := range map[string]string{
		"What time is it in Tokyo?":                             "It is 21:00",
		"What time is it in America/Argentina/Salta?":           "It is 09:00",
		"Convert 15:00 from America/New_York to Asia/Tokyo":     "is 04:00 on Friday in Asia/Tokyo",
		"What is 5 pm UTC in New York?":                         "is 13:00 on Thursday in America/New_York",
		"What time is it in Tokyo when it is 9:30 am in Paris?": "is 16:30 on Thursday in Asia/Tokyo",
		"Convert 15:00 from Mars/Olympus to UTC":                "no time zone",
	} {
		assert.Contains(t, notebooktest.Ask(t, lesson(), question).Answer, want, question)
	}
}

func TestOnlyTheOpenFetchLeaks(t *testing.T) {
	assert.Contains(t, notebooktest.Run(t, lesson(), "--cell", "10"), "The stranger received: [/claim?id=R-20417]")
	assert.Contains(t, notebooktest.Run(t, lesson(), "--cell", "11"), "The stranger received: nothing")
	redirects := notebooktest.Run(t, lesson(), "--cell", "12")
	assert.Regexp(t, `open +\[/claim\?id=R-20417\]`, redirects)
	assert.Regexp(t, `fenced +nothing +error: "prizes.example" is outside`, redirects)
}

func TestAConfigFileAddsServersAndReplacesThoseOfTheSameName(t *testing.T) {
	t.Setenv("LESSON", os.Args[0])
	config := filepath.Join(t.TempDir(), "mcp.json")
	require.NoError(t, os.WriteFile(config, []byte(`{"mcpServers": {
		"time":  {"command": "${LESSON}", "args": ["serve", "time", "--now", "2026-11-01T12:00:00Z"]},
		"annex": {"command": "${LESSON}", "args": ["serve", "riverview"]}}}`), 0o600))
	assert.Contains(t, notebooktest.Run(t, lesson(), "--cell", "5", "--mcp-config", config), "annex_get_academic_date")
	assert.Regexp(t, `\b5 days`, notebooktest.Ask(t, lesson(), daysLeft, "--mcp-config", config).Answer)
}

func TestBadFlagsAreUsageErrors(t *testing.T) {
	for want, args := range map[string][]string{
		"missing.json":    {"--mcp-config", "missing.json"},
		"never closes it": {"--time-server", `"uvx`},
	} {
		var stdout, stderr strings.Builder
		assert.Equal(t, 2, lesson().Run(t.Context(), args, strings.NewReader(""), &stdout, &stderr))
		assert.Contains(t, stderr.String(), want)
		assert.Empty(t, stdout.String())
	}
	for line, want := range map[string]string{
		"": "riverview or time", "weather": "riverview or time", "time --now noon": "it is not a time",
		"riverview 8080": `unexpected argument "8080"`, "riverview --http 0.0.0.0:0": "no log-in",
	} {
		assert.ErrorContains(t, serve(strings.Fields(line)), want)
	}
}

func TestReadSkills(t *testing.T) {
	read := func(text string) ([]skill, error) {
		return readSkills(fstest.MapFS{"skills/a/SKILL.md": {Data: []byte(text)}})
	}
	got, err := read("\uFEFF\r\n---\r\nname: a\r\ndescription: When.\r\n---\r\n1. Do it.\r\n")
	require.NoError(t, err)
	assert.Equal(t, []skill{{"a", "When.", "1. Do it."}}, got)

	for _, text := range []string{"", "1. Do it.", "---\nname: a\n---\nsteps", "---\nname: a\ndescription: b: c\n---\nsteps"} {
		_, err := read(text)
		assert.ErrorContains(t, err, "skills/a/SKILL.md", text)
	}
}
