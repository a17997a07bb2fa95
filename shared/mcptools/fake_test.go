package mcptools_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/mcptools"
)

// The test binary doubles as every kind of server: "BINARY fake KIND".
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "fake" {
		runFake(os.Args[2], os.Args[3:])
		return
	}
	m.Run()
}

func fake(kind string, args ...string) mcptools.Server {
	return mcptools.Server{Name: kind, Command: os.Args[0], Args: append([]string{"fake", kind}, args...)}
}

func runFake(kind string, args []string) {
	switch kind {
	case "junk":
		fmt.Println("Listening on stdio!")
	case "json-log":
		fmt.Println(`{"level":"info"}`)
	case "endless-line":
		fmt.Print(strings.Repeat("x", 17<<20))
	case "blank-lines":
		fmt.Print("\uFEFF\r\n\n")
	case "crash":
		panic("no database at " + os.Getenv("DATABASE"))
	case "silent":
		fmt.Fprintln(os.Stderr, "waiting for a lock")
		time.Sleep(time.Minute)
	case "launcher": // like npx, it starts the real server as its child
		child := exec.Command(os.Args[0], append([]string{"fake"}, args...)...)
		child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
		_ = child.Run()
		return
	case "stubborn", "stubborn-silent": // it heeds neither the end of its input nor SIGTERM
		signal.Ignore(syscall.SIGTERM, syscall.SIGPIPE)
		if line, err := net.Dial("tcp", args[0]); err == nil {
			defer line.Close()
		}
		defer time.Sleep(time.Minute)
		if kind == "stubborn-silent" {
			return
		}
	}
	_ = troubleServer().Run(context.Background(), &mcp.StdioTransport{})
}

func troubleServer() *mcp.Server {
	server := newServer()
	for name, run := range map[string]func() string{
		"hello": func() string { return "hello" },
		"env":   func() string { return strings.Join(os.Environ(), "\n") },
		"print": func() string { fmt.Println("got here"); return "" },
		"hang":  func() string { time.Sleep(time.Minute); return "" },
		"die":   func() string { fmt.Fprintln(os.Stderr, "out of memory"); os.Exit(3); return "" },
	} {
		addTool(server, name, func(json.RawMessage) *mcp.CallToolResult { return text(run()) })
	}
	return server
}

// newServer returns a server whose lists come two to a page.
func newServer() *mcp.Server {
	return mcp.NewServer(&mcp.Implementation{Name: "fake", Version: "1"}, &mcp.ServerOptions{PageSize: 2})
}

func addTool(server *mcp.Server, name string, run func(arguments json.RawMessage) *mcp.CallToolResult) {
	server.AddTool(&mcp.Tool{Name: name, Description: "about " + name, InputSchema: json.RawMessage(`{"type":"object"}`)},
		func(_ context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return run(request.Params.Arguments), nil
		})
}

func text(s string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: s}}}
}

func listen(t *testing.T, name string, server *mcp.Server) mcptools.Server {
	t.Helper()
	endpoint, err := mcptools.Listen(server, ":0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = endpoint.Close() })
	return mcptools.Server{Name: name, URL: endpoint.URL}
}

func connect(t *testing.T, servers ...mcptools.Server) *mcptools.Client {
	t.Helper()
	client, err := mcptools.Connect(t.Context(), servers)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

func toolNamed(t *testing.T, client *mcptools.Client, name string) agent.Tool {
	t.Helper()
	for _, tool := range client.Tools() {
		if tool.Name == name {
			return tool
		}
	}
	t.Fatalf("no tool is named %s", name)
	return agent.Tool{}
}

func call(t *testing.T, client *mcptools.Client, name, arguments string) (string, error) {
	t.Helper()
	return toolNamed(t, client, name).Run(t.Context(), json.RawMessage(arguments))
}

// A lifeline is a connection that a stubborn server holds for as long as it
// lives. Unlike a process id, it tells the same on every system.
type lifeline struct{ net.Listener }

func newLifeline(t *testing.T) lifeline {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return lifeline{listener}
}

// await waits for the server to start, and returns a check that it has ended.
func (l lifeline) await(t *testing.T) (requireGone func()) {
	t.Helper()
	line, err := l.Accept()
	require.NoError(t, err)
	return func() {
		t.Helper()
		defer line.Close()
		require.NoError(t, line.SetReadDeadline(time.Now().Add(20*time.Second)))
		_, err := io.ReadAll(line)
		require.NotErrorIs(t, err, os.ErrDeadlineExceeded, "the server is still running")
	}
}
