package mcptools_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/mcptools"
)

func TestAServerThatCannotStartIsNamedWithTheCause(t *testing.T) {
	t.Parallel()
	crash := fake("crash")
	crash.Env = map[string]string{"DATABASE": "db://admin:hunter2"}
	for want, server := range map[string]mcptools.Server{
		`it printed "Listening on stdio!" on stdout`:                            fake("junk"),
		`it printed "{\"level\":\"info\"}" on stdout`:                           fake("json-log"),
		"longer than the limit of 16 MB":                                        fake("endless-line"),
		"(exit status 2); its stderr says:\n  panic: no database at [hidden]\n": crash,
		`there is no program "no-such-program"`:                                 {Name: "missing", Command: "no-such-program"},
		"no-such-folder, which is not a folder":                                 {Name: "lost", Command: "go", Dir: "no-such-folder"},
		`it needs a "command"`:                                                  {Name: "empty"},
	} {
		t.Run(server.Name, func(t *testing.T) {
			t.Parallel()
			_, err := mcptools.Connect(t.Context(), []mcptools.Server{fake("good"), server})
			require.ErrorContains(t, err, `MCP server "`+server.Name+`"`)
			assert.ErrorContains(t, err, want)
		})
	}
}

func TestASilentServerMissesTheDeadline(t *testing.T) {
	t.Parallel()
	_, err := mcptools.Connect(t.Context(), []mcptools.Server{fake("silent")}, mcptools.StartTimeout(200*time.Millisecond))
	assert.ErrorContains(t, err, `MCP server "silent": starting: it gave no answer within 200ms`)
}

func TestBlankLinesAreNotJunk(t *testing.T) {
	t.Parallel()
	got, err := call(t, connect(t, fake("blank-lines")), "hello", "")
	require.NoError(t, err)
	assert.Equal(t, "hello", got)
}

func TestAFailureInMidCallIsNamedWithTheCause(t *testing.T) {
	t.Parallel()
	for tool, want := range map[string]string{
		"die":   "it ended (exit status 3); its stderr says:\n  out of memory",
		"print": `it printed "got here" on stdout`,
	} {
		client := connect(t, fake("shaky"))
		_, err := call(t, client, tool, "{}")
		require.ErrorContains(t, err, `MCP server "shaky": calling `+tool+": "+want)
		_, err = call(t, client, "hello", "{}")
		assert.ErrorContains(t, err, want, "a later call gives the same cause")
	}
}

func TestAHungCallMissesTheDeadline(t *testing.T) {
	t.Parallel()
	client, err := mcptools.Connect(t.Context(), []mcptools.Server{fake("slow")}, mcptools.CallTimeout(100*time.Millisecond))
	require.NoError(t, err)
	defer client.Close()
	_, err = call(t, client, "hang", "{}")
	assert.EqualError(t, err, `MCP server "slow": calling hang: it gave no answer within 100ms`)
}

func TestACancelledCallLeavesTheSessionUsable(t *testing.T) {
	t.Parallel()
	client := connect(t, fake("slow"))
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := toolNamed(t, client, "hang").Run(ctx, nil)
	require.ErrorIs(t, err, context.DeadlineExceeded)
	got, err := call(t, client, "hello", "{}")
	require.NoError(t, err)
	assert.Equal(t, "hello", got)
}

func TestCloseEndsTheChildOfALauncher(t *testing.T) {
	t.Parallel()
	line := newLifeline(t)
	client := connect(t, fake("launcher", "stubborn", line.Addr().String()))
	requireGone := line.await(t)
	client.Close()
	requireGone()
}

func TestCancellingTheStartEndsTheChildOfALauncher(t *testing.T) {
	t.Parallel()
	line := newLifeline(t)
	ctx, cancel := context.WithCancel(t.Context())
	failed := make(chan error)
	go func() {
		_, err := mcptools.Connect(ctx, []mcptools.Server{fake("launcher", "stubborn-silent", line.Addr().String())})
		failed <- err
	}()
	requireGone := line.await(t)
	cancel()
	require.ErrorIs(t, <-failed, context.Canceled)
	requireGone()
}

func TestAServerGetsItsOwnVariablesAndNoKeys(t *testing.T) {
	for _, name := range []string{"OPENROUTER_API_KEY", "OPENAI_API_KEY", "SOME_OTHER_TOKEN"} {
		t.Setenv(name, "top-secret")
	}
	t.Setenv("TZ", "Asia/Tokyo")
	t.Setenv("LANG", "C")
	server := fake("curious")
	server.Env = map[string]string{"COLOUR": "green", "TZ": "UTC"}
	env, err := call(t, connect(t, server), "env", "{}")
	require.NoError(t, err)
	assert.NotContains(t, env, "top-secret")
	assert.NotContains(t, env, "Asia/Tokyo")
	for _, want := range []string{"COLOUR=green", "TZ=UTC", "LANG=C"} {
		assert.Contains(t, env, want)
	}
}

func TestTwoServersMayNotShareAName(t *testing.T) {
	_, err := mcptools.Connect(t.Context(), []mcptools.Server{fake("twin"), fake("twin")})
	assert.ErrorContains(t, err, `two MCP servers are named "twin"`)
}
