package mcptools

import (
	"context"
	"fmt"
	"io"
	"iter"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxListed ends a list whose pages never do.
const maxListed = 10_000

// A session is the connection to one server.
type session struct {
	server  Server
	timeout time.Duration
	process *process // nil over HTTP
	sdk     *mcp.ClientSession
	tools   []*mcp.Tool
	closing sync.Once
}

func (s *session) open(ctx context.Context, timeout time.Duration) (err error) {
	var transport mcp.Transport
	if s.server.URL != "" {
		transport = httpTransport(s.server)
	} else {
		if s.process, err = start(s.server); err != nil {
			return s.server.blame(err)
		}
		transport = &mcp.IOTransport{Reader: io.NopCloser(s.process.stdout), Writer: s.process.stdin}
	}
	// Empty capabilities: a server may not ask for our files or use our model.
	client := mcp.NewClient(&mcp.Implementation{Name: "workbook", Version: "1"},
		&mcp.ClientOptions{Capabilities: &mcp.ClientCapabilities{}})
	s.sdk, err = request(ctx, s, "starting", timeout, func(ctx context.Context) (*mcp.ClientSession, error) {
		return client.Connect(ctx, transport, nil)
	})
	if err != nil || s.offers().Tools == nil {
		return err
	}
	s.tools, err = request(ctx, s, "listing its tools", timeout, func(ctx context.Context) ([]*mcp.Tool, error) {
		return everyPage(s.sdk.Tools(ctx, nil))
	})
	return err
}

// offers returns the kinds of thing that the server says it has.
func (s *session) offers() mcp.ServerCapabilities {
	if offers := s.sdk.InitializeResult().Capabilities; offers != nil {
		return *offers
	}
	return mcp.ServerCapabilities{}
}

func (s *session) close() {
	s.closing.Do(func() {
		if s.process != nil {
			s.process.stop()
		}
		if s.sdk != nil {
			_ = s.sdk.Close() // the server may be gone already, which is the aim
		}
	})
}

// request runs send under a deadline, and says which server failed, at what
// and why. Send gets a goroutine of its own, because a write to a program that
// has stopped reading does not heed a context.
func request[T any](parent context.Context, s *session, doing string, timeout time.Duration, send func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(parent, timeout)
	defer cancel()

	type outcome struct {
		value T
		err   error
	}
	sent := make(chan outcome, 1)
	go func() {
		value, err := send(ctx)
		sent <- outcome{value, err}
	}()
	var got outcome
	select {
	case got = <-sent:
	case <-ctx.Done():
		got.err = ctx.Err()
	}

	switch {
	case got.err == nil:
		return got.value, nil
	case parent.Err() != nil:
		got.err = parent.Err()
	case ctx.Err() != nil:
		got.err = s.process.withStderr(fmt.Errorf("it gave no answer within %v", timeout))
	default:
		got.err = s.process.explain(got.err)
	}
	return got.value, s.server.blame(fmt.Errorf("%s: %w", doing, got.err))
}

func everyPage[T any](items iter.Seq2[*T, error]) ([]*T, error) {
	var all []*T
	for item, err := range items {
		if err != nil {
			return nil, err
		}
		if len(all) == maxListed {
			return nil, fmt.Errorf("the list is longer than the limit of %d", maxListed)
		}
		if item != nil {
			all = append(all, item)
		}
	}
	return all, nil
}
