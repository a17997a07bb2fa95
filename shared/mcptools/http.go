package mcptools

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// httpTransport dials a server's URL. The SDK follows no redirect to another
// origin, so the headers reach this server alone.
func httpTransport(server Server) mcp.Transport {
	return &mcp.StreamableClientTransport{
		Endpoint:             server.URL,
		HTTPClient:           &http.Client{Transport: withHeaders(server.Headers)},
		DisableStandaloneSSE: true, // we wait for answers, never for news
		MaxRetries:           1,
	}
}

type withHeaders map[string]string

func (headers withHeaders) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	return http.DefaultTransport.RoundTrip(request)
}

// An Endpoint is an MCP server that is listening for streamable HTTP.
type Endpoint struct {
	URL string // what a client connects to

	web  *http.Server
	done chan error
}

// Listen serves server at address, such as "localhost:8080" or ":8080", until
// Close. Port 0 picks a free one. There is no log-in, so it listens only on
// this machine's loopback address, and refuses requests from web pages
// elsewhere, which a browser on this machine would otherwise pass along.
func Listen(server *mcp.Server, address string) (*Endpoint, error) {
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil || port == "" || strings.Trim(port, "0123456789") != "" {
		return nil, fmt.Errorf("%q is not an address to listen on: write it as localhost:8080", strings.TrimPrefix(address, ":"))
	}
	if host == "" {
		host = "127.0.0.1"
	}
	if !isLoopback(host) {
		return nil, fmt.Errorf("the server has no log-in, so it will not listen on %s: use localhost:%s", host, port)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("%w: try another port", err)
	}
	routes := http.NewServeMux()
	routes.Handle("/mcp", localOrigins(everyVersion(server)))
	e := &Endpoint{
		URL:  "http://" + listener.Addr().String() + "/mcp",
		web:  &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second},
		done: make(chan error, 1),
	}
	go func() { e.done <- e.web.Serve(listener) }()
	return e, nil
}

// Wait returns nil when ctx ends or the endpoint is closed, or else the error
// that made it stop listening.
func (e *Endpoint) Wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
	case err := <-e.done:
		if !errors.Is(err, http.ErrServerClosed) {
			return err
		}
	}
	return nil
}

// Close stops listening and drops every connection.
func (e *Endpoint) Close() error { return e.web.Close() }

// everyVersion serves each client as its version of the protocol expects. Older
// versions have sessions and newer ones do not, and an SDK handler does only one.
func everyVersion(server *mcp.Server) http.Handler {
	const firstWithoutSessions = "2026-07-28"
	get := func(*http.Request) *mcp.Server { return server }
	older := mcp.NewStreamableHTTPHandler(get, &mcp.StreamableHTTPOptions{SessionTimeout: time.Hour})
	newer := mcp.NewStreamableHTTPHandler(get, &mcp.StreamableHTTPOptions{Stateless: true})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Mcp-Protocol-Version") >= firstWithoutSessions {
			newer.ServeHTTP(w, r)
		} else {
			older.ServeHTTP(w, r)
		}
	})
}

func localOrigins(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if origin := r.Header.Get("Origin"); origin != "" {
			if page, err := url.Parse(origin); err != nil || !isLoopback(page.Hostname()) {
				http.Error(w, "requests from other sites are refused", http.StatusForbidden)
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

func isLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}
