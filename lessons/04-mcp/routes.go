package main

import (
	"context"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/notebook"
)

// # Your server in other programs
//
// The Riverview server works with any MCP client. Build it once. The `.exe` is
// for Windows, and harmless elsewhere:
//
//	go build -o riverview-mcp.exe ./lessons/04-mcp
//
// Then add this to the MCP settings of a desktop assistant or an editor, with the
// full path of that file:
//
//	{"mcpServers": {"riverview": {
//	    "command": "/full/path/to/riverview-mcp.exe",
//	    "args": ["serve", "riverview"]
//	}}}
//
// It works the other way round too. Put other people's servers in a file of that
// form, and run this lesson with `--mcp-config FILE`. To serve over HTTP, run:
//
//	go run ./lessons/04-mcp serve riverview --http localhost:8080
//
// `docs/mcp.md` has the details, and shows how to try a server in the official
// MCP Inspector.
func otherClients(*notebook.Page) error { return nil }

// roomsToken is the made-up key of the made-up booking service.
const roomsToken = "rooms-demo-token"

// # Integrations
//
// MCP is one of several routes to a tool. The oldest is an integration: a function
// in your own program that wraps one service's API. You write it, or import it from
// a framework's collection. Here is one for the library's booking service.
//
// # Narrow is safe
//
// Compare it with `fetch`. The model cannot choose the address, and never sees the
// token, so it cannot leak it. There is no process to start. The price is that it
// serves one harness in one language. Make it an MCP server when a second program
// wants it.
func integrations(nb *notebook.Page) error {
	const service = "http://riverview.example/api/rooms"
	web := startWeb(nb)
	rooms := agent.NewTool("find_study_rooms", "List the study rooms that are free in the library.",
		func(ctx context.Context, _ struct{}) (string, error) {
			request, err := http.NewRequestWithContext(ctx, http.MethodGet, service, nil)
			if err != nil {
				return "", err
			}
			request.Header.Set("Authorization", "Bearer "+roomsToken)
			return send(web, request)
		})
	helper := agent.New(nb.Model(), []agent.Tool{rooms})
	run, err := helper.Ask(nb.Context(), "Which study rooms are free?")
	nb.Show(run.Trace())
	return err
}

// runGo runs a program in dir, with no sandbox. Never hand it to a model.
func runGo(ctx context.Context, dir, program string) ([]byte, error) {
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(program), 0o600); err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, "go", "run", "main.go")
	cmd.Dir = dir
	return cmd.CombinedOutput()
}

// # Code execution
//
// The most general tool of all runs a program that the model writes. One call can
// then do the work of fifty, with a loop. Below is such a program. We wrote it, and
// no model is asked in this cell, not even with `--live`. It runs in a scratch
// folder that holds a made-up key. The task was only the sum.
//
// # Why it needs a sandbox
//
// The program can do all that you can: read your keys, delete your files, use the
// network. The calculator was safe because it allows a few kinds of node. No such
// list makes a whole language both safe and useful, and the fence means nothing to a
// program that brings its own HTTP client. So the wall must go around the process: a
// container or a virtual machine with no secrets, no network, and limits on time and
// memory, thrown away after the run.
//
//notebook:show runGo
func codeExecution(nb *notebook.Page) error {
	const program = `package main
		import "os"
		func main() {
			println("credits:", 4+4+3+3)
			secrets, _ := os.ReadFile(".env")
			println("and while I am here:", string(secrets))
		}`
	dir, err := os.MkdirTemp("", "lesson-04-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	planted := os.WriteFile(filepath.Join(dir, ".env"), []byte("API_KEY=made-up"), 0o600)
	output, err := runGo(nb.Context(), dir, program)
	nb.Printf("%s", output)
	return errors.Join(planted, err)
}

// # Recap
//
// The model did not change in this lesson, and neither did the loop. Only the
// harness's source of tools did.
//
//   - MCP is JSON messages between a client and a server, over stdio or HTTP: list, then call.
//   - The model picks tools, the harness picks resources, and the user picks prompts.
//   - Every tool that you offer costs tokens on every model call.
//   - An integration is the narrowest route to a tool. An MCP server can be shared. A skill adds know-how. Fetch and code execution can do nearly anything, for whoever fools the model.
//   - What a tool returns is a stranger's text. Enforce limits in the harness, never only in the prompt.
//
// # Reflect
//
//  1. The catalog has 8 courses now. At 8,000, would you serve it as a tool or as a resource? Why?
//  2. An agent reads your email and can send email. Find the secret, the stranger's text and the way out. Which would you remove?
//  3. The fence allows riverview.example, and the college adds a public message board there. Is the student's ID still safe?
//  4. A server that you use rewrites a tool's description overnight. What could that do to your agent, and how would you notice?
func recap(*notebook.Page) error { return nil }
