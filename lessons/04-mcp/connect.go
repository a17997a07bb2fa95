package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/mcptools"
	"riverview.example/workbook/shared/notebook"
)

// dial connects a client to a server in this same program, until the cell ends.
func dial(nb *notebook.Page, server *mcp.Server) (*mcp.ClientSession, error) {
	server.AddReceivingMiddleware(survivePanics)
	ctx, hangUp := context.WithCancel(nb.Context())
	nb.Cleanup(hangUp)
	serverEnd, clientEnd := mcp.NewInMemoryTransports()
	go func() { _ = server.Run(ctx, serverEnd) }()
	return mcp.NewClient(&mcp.Implementation{Name: "lesson", Version: "1"}, nil).Connect(ctx, clientEnd, nil)
}

// survivePanics makes an error of a handler's panic. Handlers run in goroutines
// of the SDK's, where a panic would end the whole lesson.
func survivePanics(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (result mcp.Result, err error) {
		defer func() {
			if value := recover(); value != nil {
				result, err = nil, fmt.Errorf("the handler panicked: %v", value)
			}
		}()
		return next(ctx, method, request)
	}
}

// thisProgram returns a server that is a second copy of the running program.
func thisProgram(name string, args ...string) mcptools.Server {
	program, err := os.Executable()
	if err != nil {
		program = os.Args[0]
	}
	return mcptools.Server{Name: name, Command: program, Args: args}
}

// connect starts both servers, each as a process, and stops them when the cell ends.
func connect(nb *notebook.Page) (*mcptools.Client, error) {
	servers, err := withFlags(nb,
		thisProgram("riverview", "serve", "riverview"),
		thisProgram("time", "serve", "time", "--now", nb.Now().Format(time.RFC3339)))
	if err != nil {
		return nil, err
	}
	client, err := mcptools.Connect(nb.Context(), servers)
	if err == nil {
		nb.Cleanup(client.Close)
	}
	return client, err
}

// withFlags adds the servers that --mcp-config and --time-server name. One that
// has the name of an earlier server takes its place.
func withFlags(nb *notebook.Page, servers ...mcptools.Server) ([]mcptools.Server, error) {
	var more []mcptools.Server
	if path := nb.Flag("mcp-config"); path != "" {
		var err error
		if more, err = mcptools.ReadConfig(path); err != nil {
			return nil, err
		}
	}
	if line := nb.Flag("time-server"); line != "" {
		server, err := mcptools.ParseCommand("time", line)
		if err != nil {
			return nil, err
		}
		// Left to guess the machine's zone, the official server can fail to start.
		if strings.Contains(strings.ReplaceAll(line, "_", "-"), "mcp-server-time") && !strings.Contains(line, "--local-timezone") {
			server.Args = append(server.Args, "--local-timezone", "UTC")
		}
		more = append(more, server)
	}
	for _, server := range more {
		if i := slices.IndexFunc(servers, named(server.Name)); i >= 0 {
			servers[i] = server
		} else {
			servers = append(servers, server)
		}
	}
	return servers, nil
}

func named(name string) func(mcptools.Server) bool {
	return func(server mcptools.Server) bool { return server.Name == name }
}

// checkFlags refuses a bad command or file before the first cell runs.
func checkFlags(nb *notebook.Page) (done bool, err error) {
	servers, err := withFlags(nb)
	if slices.ContainsFunc(servers, named("time")) {
		fmt.Fprintln(nb.Stderr(), "Your time server keeps its own time. The lesson's clock and --today do not move it.")
	}
	return false, exit.Usage(err)
}
