package checks

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/grader/check"
)

// dial returns a real client session with a new server, on which add has put
// the student's work. Both end with the task.
func dial(t *check.T, add func(*mcp.Server)) *mcp.ClientSession {
	server := mcp.NewServer(&mcp.Implementation{Name: "student", Version: "1"}, nil)
	add(server)
	server.AddReceivingMiddleware(reportPanics(t))
	serverEnd, clientEnd := mcp.NewInMemoryTransports()
	go func() { _ = server.Run(t.Context(), serverEnd) }()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "grader", Version: "1"}, nil).Connect(t.Context(), clientEnd, nil)
	if err != nil {
		t.Fail("", "", "A client could not connect to your server: "+err.Error())
	}
	return session
}

// reportPanics is needed because a handler runs in a goroutine of the SDK's.
func reportPanics(t *check.T) mcp.Middleware {
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (result mcp.Result, err error) {
			defer func() {
				if value := recover(); value != nil {
					t.Errorf("%s", check.Panicked("", fmt.Sprint(value), false, string(debug.Stack())).Why)
					result, err = nil, fmt.Errorf("panic: %v", value)
				}
			}()
			return next(ctx, method, request)
		}
	}
}

// A listing is the task of asking a server what it offers.
type listing string

func (l listing) String() string { return "a client sends " + string(l) }

func asking(method string) func(*check.Rand) []listing {
	return func(*check.Rand) []listing { return []listing{listing(method)} }
}

// described fails the task unless there is a description.
func described(t *check.T, what, description, how string) {
	if strings.TrimSpace(description) == "" {
		t.Fail("", "", what+" has no description. "+how)
	}
}

// textOf returns the text among the parts of a result or a message.
func textOf(parts ...mcp.Content) string {
	var text strings.Builder
	for _, part := range parts {
		if part, ok := part.(*mcp.TextContent); ok {
			text.WriteString(part.Text)
		}
	}
	return text.String()
}

// asJSON returns a value as JSON with its keys sorted, so that two can be compared.
func asJSON[V any](value V) string {
	var plain any
	text, _ := json.Marshal(value) // each value here came from JSON, or is made for it
	_ = json.Unmarshal(text, &plain)
	text, _ = json.Marshal(plain)
	return string(text)
}
