//go:build interop && unix

package main

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/mcptools"
)

// askWith returns the lesson as a process, with the given Python as its time
// server. A shell stands between the two, as uvx or npx would.
func askWith(t *testing.T, python string) (*exec.Cmd, *strings.Builder) {
	useOfficialPrograms(t)
	script := t.TempDir() + "/server.py"
	require.NoError(t, os.WriteFile(script, []byte("import os, signal, socket, sys, time\n"+python), 0o600))
	cmd := exec.CommandContext(t.Context(), os.Args[0], "--ask", daysLeft, "--time-server", `sh -c 'python "$0"; exit $?' "`+script+`"`)
	var out strings.Builder
	cmd.Stdout, cmd.Stderr = &out, &out
	return cmd, &out
}

// officialBut returns the official time server with the body of its tool replaced.
func officialBut(body string) string {
	return "import mcp_server_time as m\ndef broken(*_): " + body + "\nm.server.TimeServer.get_current_time = broken\nm.main()\n"
}

func TestInteropABrokenServerIsNamed(t *testing.T) {
	for want, python := range map[string]string{
		`starting: it printed "Starting up" on stdout`:       "print('Starting up', flush=True)\n" + officialBut("pass"),
		"ModuleNotFoundError":                                "import no_such_module",
		"calling get_current_time: it ended (exit status 7)": officialBut("os._exit(7)"),
	} {
		cmd, out := askWith(t, python)
		_ = cmd.Run() // a failure in mid-call is an observation, so the status varies
		said := strings.Join(strings.Fields(out.String()), " ")
		assert.Contains(t, said, `MCP server "time"`)
		assert.Contains(t, said, want)
		assert.NotContains(t, said, "goroutine")
	}
}

func TestInteropNoProcessIsLeft(t *testing.T) {
	// The server holds a connection from hold until it ends, and will not end by itself.
	const stubborn = "signal.signal(signal.SIGTERM, signal.SIG_IGN)\n" +
		"def hold(): globals()['line'] = socket.create_connection(('127.0.0.1', %d))\n%stime.sleep(60)"
	for name, c := range map[string]struct {
		python string
		ctrlC  bool
	}{
		"a normal end":                 {"hold()\nimport mcp_server_time\nmcp_server_time.main()\n", false},
		"Ctrl-C while the start hangs": {"hold()\n", true},
		"Ctrl-C while a call hangs":    {officialBut("hold(); time.sleep(60)"), true},
	} {
		t.Run(name, func(t *testing.T) {
			listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
			require.NoError(t, err)
			defer listener.Close()
			require.NoError(t, listener.SetDeadline(time.Now().Add(time.Minute)))
			cmd, out := askWith(t, fmt.Sprintf(stubborn, listener.Addr().(*net.TCPAddr).Port, c.python))
			require.NoError(t, cmd.Start())
			line, err := listener.Accept()
			require.NoError(t, err)
			defer line.Close()

			if c.ctrlC {
				require.NoError(t, cmd.Process.Signal(syscall.SIGINT))
			}
			assert.Equal(t, c.ctrlC, cmd.Wait() != nil, "whether the run failed:\n%s", out)
			require.NoError(t, line.SetReadDeadline(time.Now().Add(10*time.Second)))
			_, err = io.ReadAll(line)
			assert.NoError(t, err, "the server is still running")
		})
	}
}

func TestInteropAHungServerIsNamed(t *testing.T) {
	useOfficialPrograms(t)
	hung := mcptools.Server{Name: "time", Command: "python", Args: []string{"-c", "import time\n" + officialBut("time.sleep(60)")}}
	client, err := mcptools.Connect(t.Context(), []mcptools.Server{hung}, mcptools.CallTimeout(time.Second))
	require.NoError(t, err)
	defer client.Close()
	_, err = client.Tools()[0].Run(t.Context(), []byte(`{"timezone":"UTC"}`))
	assert.ErrorContains(t, err, `MCP server "time": calling get_current_time: it gave no answer within 1s`)
}
