package main

import (
	"bufio"
	"fmt"
	"net"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/mcptools"
	"riverview.example/workbook/shared/notebook"
)

// # On the wire
//
// The SDK hides little. Each message is one line of JSON, in a form called
// JSON-RPC. A request has a `method` and an `id`, and its reply has the same `id`.
// A message with no `id` gets no reply. For once, be the client yourself.
//
// # That is most of MCP
//
// Say hello, list, call. Nothing here is Go, so the other end may be in any
// language. The `inputSchema` in the second reply is what the model will be shown.
//
// The protocol's versions are dates. From 2026-07-28 on, a client may skip the
// greeting and name its version in each request. The SDK speaks both ways, and
// picks one that the other end knows.
func onTheWire(nb *notebook.Page) error {
	ours, theirs := net.Pipe()
	defer ours.Close()
	transport := &mcp.IOTransport{Reader: theirs, Writer: theirs}
	if _, err := riverviewServer().Connect(nb.Context(), transport, nil); err != nil {
		return err
	}
	replies := bufio.NewScanner(ours)
	for _, message := range []string{
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25",` +
			`"capabilities":{},"clientInfo":{"name":"me","version":"1"}}}`,
		`{"jsonrpc":"2.0","method":"notifications/initialized"}`,
		`{"jsonrpc":"2.0","id":2,"method":"tools/list"}`,
		`{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"get_academic_date",` +
			`"arguments":{"event":"withdrawal_deadline"}}}`,
	} {
		nb.Printf("client\n    %s\n", message)
		fmt.Fprintln(ours, message)
		if strings.Contains(message, `"id"`) && replies.Scan() {
			nb.Printf("server\n    %s\n", replies.Text())
		}
	}
	return nil
}

// # Stdio or HTTP
//
// Those lines can travel in two ways. With stdio, the client starts the server
// and writes to its standard input. The server runs as you, on your machine, and
// ends when the client does. With streamable HTTP, the server is already running
// at an address, each message is a POST, and many clients can share it.
//
// # Which one
//
// The server's code and the answer are the same. Choose stdio for what is on your
// machine, such as your files. Choose HTTP for what a team shares. An HTTP server
// has to ask who is calling. Ours does not, so `Listen` accepts calls from this
// machine only.
func overHTTP(nb *notebook.Page) error {
	endpoint, err := mcptools.Listen(riverviewServer(), "localhost:0") // 0 is any free port
	if err != nil {
		return err
	}
	defer endpoint.Close()

	for _, server := range []mcptools.Server{
		thisProgram("stdio", "serve", "riverview"),
		{Name: "HTTP", URL: endpoint.URL},
	} {
		client, err := mcptools.Connect(nb.Context(), []mcptools.Server{server})
		if err != nil {
			return err
		}
		nb.Cleanup(client.Close)
		observation, err := client.Tools()[0].Run(nb.Context(), []byte(`{"event":"final_exams_start"}`))
		if err != nil {
			return err
		}
		nb.Printf("%-5s  %s\n", server.Name, observation)
	}
	return nil
}

// # When a server misbehaves
//
// A server is somebody else's program, and may be missing, crash, hang or babble.
// The second one here is this lesson, started with `--list` in place of `serve`,
// so it prints ordinary text. What harm can a printed line do?
//
// # Stdout is the wire
//
// Over stdio, one `fmt.Println` lands among the messages and breaks the
// connection. It is an easy mistake to make in a first server. Log to stderr.
//
// The harness has three duties here. It says which server failed. It puts a
// deadline on every request. And it stops every process that it started.
func brokenServer(nb *notebook.Page) error {
	for _, server := range []mcptools.Server{
		{Name: "library", Command: "riverview-library-server"},
		thisProgram("chatty", "--list"),
	} {
		client, err := mcptools.Connect(nb.Context(), []mcptools.Server{server})
		if err != nil {
			nb.Println(err)
			continue
		}
		client.Close()
	}
	return nil
}
