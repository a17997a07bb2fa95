// Package mcptools connects an agent to MCP servers. Their tools become
// ordinary agent tools, and their resources and prompts become text.
//
//	client, err := mcptools.Connect(ctx, servers)
//	if err != nil {
//		return err
//	}
//	defer client.Close()
//	helper := agent.New(model, client.Tools(localTools...))
//
// The official SDK speaks the protocol. This package adds what a harness needs
// because a server is somebody else's program: deadlines, errors that name the
// server, a small environment, and a shutdown that leaves nothing running.
package mcptools

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// A Server says how to reach one MCP server: by a Command or by a URL.
type Server struct {
	Name string // what errors call it

	// A program to start, and to talk to over its stdin and stdout.
	Command string
	Args    []string
	Env     map[string]string // added to the few variables that every server gets
	Dir     string            // where it runs; if empty, where this program does

	// The address of a server that is already running, for streamable HTTP.
	URL     string
	Headers map[string]string
}

// A Client holds open sessions with any number of servers. Many goroutines may
// use it at once.
type Client struct {
	sessions     []*session
	startTimeout time.Duration
	callTimeout  time.Duration
}

// An Option changes how Connect sets up a client.
type Option func(*Client)

// StartTimeout limits the time that a server has to start and list its tools.
// The default is two minutes, since npx, uvx and go run may first have to
// download or compile it.
func StartTimeout(limit time.Duration) Option {
	return func(c *Client) { c.startTimeout = limit }
}

// CallTimeout limits the time that a server has to answer each later request.
// The default is 30 seconds.
func CallTimeout(limit time.Duration) Option {
	return func(c *Client) { c.callTimeout = limit }
}

// Connect starts or dials all the servers at the same time and lists their
// tools. If one fails, or ctx ends first, it stops them all. Otherwise they run
// until Close.
func Connect(ctx context.Context, servers []Server, options ...Option) (*Client, error) {
	c := &Client{startTimeout: 2 * time.Minute, callTimeout: 30 * time.Second}
	for _, option := range options {
		option(c)
	}
	for i, server := range servers {
		if err := server.check(); err != nil {
			return nil, server.blame(err)
		}
		if slices.ContainsFunc(servers[:i], func(s Server) bool { return s.Name == server.Name }) {
			return nil, fmt.Errorf("two MCP servers are named %q: rename one", server.Name)
		}
		c.sessions = append(c.sessions, &session{server: server, timeout: c.callTimeout})
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, s := range c.sessions {
		group.Go(func() error { return s.open(ctx, c.startTimeout) })
	}
	if err := group.Wait(); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close ends every session, and every process that a server's command started.
// It returns once they are gone. Calling it again does nothing.
func (c *Client) Close() {
	var all sync.WaitGroup
	for _, s := range c.sessions {
		all.Go(s.close)
	}
	all.Wait()
}

func (c *Client) session(name string) (*session, error) {
	var names []string
	for _, s := range c.sessions {
		if s.server.Name == name {
			return s, nil
		}
		names = append(names, s.server.Name)
	}
	return nil, fmt.Errorf("there is no MCP server %q; the servers are %q", name, names)
}
