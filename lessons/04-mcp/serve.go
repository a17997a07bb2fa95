package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/lessons/04-mcp/timeserver"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/mcptools"
	"riverview.example/workbook/shared/terminal"
)

const serveUsage = `Usage: go run ./lessons/04-mcp serve riverview [--http ADDR]
       go run ./lessons/04-mcp serve time [--http ADDR] [--now TIME]

  --http ADDR   serve streamable HTTP at an address such as localhost:8080, and not stdio
  --now TIME    stop the clock at a time such as 2026-10-14T12:00:00Z`

// serve makes this program an MCP server in place of a lesson.
func serve(args []string) error {
	server, address, err := parseServe(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Println(serveUsage)
		return nil
	} else if err != nil {
		return exit.Usagef("%w\n%s", err, serveUsage)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if address == "" {
		return serveStdio(ctx, server)
	}
	endpoint, err := mcptools.Listen(server, address)
	if err != nil {
		return exit.Usage(err)
	}
	defer endpoint.Close()
	fmt.Fprintln(os.Stderr, "Serving MCP at", endpoint.URL, "until Ctrl-C.")
	return endpoint.Wait(ctx)
}

// serveStdio prints nothing to stdout, which belongs to the protocol.
func serveStdio(ctx context.Context, server *mcp.Server) error {
	if terminal.Is(os.Stderr) {
		fmt.Fprintln(os.Stderr, "Waiting for MCP messages on stdin, one a line. Ctrl-C ends the server.")
	}
	if err := server.Run(ctx, &mcp.StdioTransport{}); err != nil && ctx.Err() == nil {
		return fmt.Errorf("reading MCP messages from stdin: %w", err)
	}
	return nil
}

func parseServe(args []string) (server *mcp.Server, address string, err error) {
	name := ""
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		name, args = args[0], args[1:]
	}
	now := time.Now
	set := flag.NewFlagSet("serve", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.StringVar(&address, "http", "", "")
	if name == "time" {
		set.Func("now", "", func(text string) error {
			stopped, err := time.Parse(time.RFC3339, text)
			if err != nil {
				return errors.New("it is not a time")
			}
			now = func() time.Time { return stopped }
			return nil
		})
	}
	switch err := set.Parse(args); {
	case err != nil:
		return nil, "", err
	case set.NArg() > 0:
		return nil, "", fmt.Errorf("unexpected argument %q", set.Arg(0))
	case name == "riverview":
		return riverviewServer(), address, nil
	case name == "time":
		return timeserver.New(now), address, nil
	}
	return nil, "", errors.New("name the server to start: riverview or time")
}
