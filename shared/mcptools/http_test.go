package mcptools_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/mcptools"
)

func TestListenRefusesPagesFromElsewhere(t *testing.T) {
	server := listen(t, "local", troubleServer())
	for origin, want := range map[string]int{
		"":                              http.StatusOK,
		"http://localhost:6274":         http.StatusOK,
		"https://elsewhere.example":     http.StatusForbidden,
		"http://localhost.evil.example": http.StatusForbidden,
		"null":                          http.StatusForbidden,
	} {
		request, err := http.NewRequest(http.MethodPost, server.URL, strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"ping"}`))
		require.NoError(t, err)
		request.Header = http.Header{"Origin": {origin}, "Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Equal(t, want, response.StatusCode, origin)
	}
}

func TestListenExplainsABadAddress(t *testing.T) {
	taken := strings.TrimSuffix(strings.TrimPrefix(listen(t, "first", newServer()).URL, "http://"), "/mcp")
	for address, want := range map[string]string{
		"0.0.0.0:0": "use localhost:0", "localhost": "write it as localhost:8080",
		"http://localhost:1": "write it as localhost:8080", taken: "try another port",
	} {
		_, err := mcptools.Listen(newServer(), address)
		assert.ErrorContains(t, err, want, address)
	}
}

func TestHeadersReachTheirServerAndNoOther(t *testing.T) {
	var strays atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strays.Add(1) }))
	defer other.Close()
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return troubleServer() }, nil)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/moved":
			http.Redirect(w, r, other.URL, http.StatusTemporaryRedirect)
		case r.Header.Get("Authorization") != "Bearer right-token":
			http.Error(w, "who is "+r.Header.Get("Authorization"), http.StatusUnauthorized)
		default:
			handler.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(web.Close)
	server := func(path, token string) mcptools.Server {
		return mcptools.Server{Name: "web", URL: web.URL + path, Headers: map[string]string{"Authorization": "Bearer " + token}}
	}

	got, err := call(t, connect(t, server("/", "right-token")), "hello", "{}")
	require.NoError(t, err)
	assert.Equal(t, "hello", got)

	_, err = mcptools.Connect(t.Context(), []mcptools.Server{server("/", "wrong-token")})
	require.ErrorContains(t, err, "Unauthorized")
	assert.NotContains(t, err.Error(), "wrong-token")

	_, err = mcptools.Connect(t.Context(), []mcptools.Server{server("/moved?key=in-the-query", "right-token")})
	require.ErrorContains(t, err, `MCP server "web"`)
	assert.NotContains(t, err.Error(), "in-the-query")
	assert.Zero(t, strays.Load())
}
