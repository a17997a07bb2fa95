package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	common "go.opentelemetry.io/proto/otlp/common/v1"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

const (
	flakyQuestion = "How many credits is STAT 205?"
	testKey       = "lsv2_pt_only_for_this_test"
)

// TestMain keeps the tests away from any back end that their user has set up.
func TestMain(m *testing.M) {
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); strings.HasPrefix(name, "OTEL_") || strings.HasPrefix(name, "LANGSMITH_") {
			_ = os.Unsetenv(name)
		}
	}
	m.Run()
}

func run(t *testing.T, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = lesson().Run(t.Context(), args, strings.NewReader(""), &out, &errs)
	return status, out.String(), errs.String()
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// A receiver keeps whatever is posted to it.
type receiver struct {
	url   string
	mu    sync.Mutex
	posts []post
}

type post struct {
	path   string
	header http.Header
	body   []byte
}

func receive(t *testing.T) *receiver {
	r := new(receiver)
	r.url = serve(t, func(w http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		assert.NoError(t, err)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.posts = append(r.posts, post{request.URL.Path, request.Header, body})
		if strings.HasSuffix(request.URL.Path, "/upload-experiment") {
			_, _ = io.WriteString(w, `{"dataset":{"id":"d"},"experiment":{"id":"e"}}`)
		}
	})
	return r
}

func (r *receiver) all() []post {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.posts)
}

// only requires that one post came to path, and returns it.
func (r *receiver) only(t *testing.T, path string) post {
	t.Helper()
	posts := slices.DeleteFunc(r.all(), func(p post) bool { return p.path != path })
	require.Len(t, posts, 1, path)
	return posts[0]
}

func (p post) spans(t *testing.T) (service string, spans []*otlp.Span) {
	var request collector.ExportTraceServiceRequest
	require.NoError(t, proto.Unmarshal(p.body, &request))
	sent := request.GetResourceSpans()[0]
	return text(sent.GetResource().GetAttributes(), "service.name"), sent.GetScopeSpans()[0].GetSpans()
}

func text(attributes []*common.KeyValue, key string) string {
	for _, a := range attributes {
		if a.GetKey() == key {
			return a.GetValue().GetStringValue()
		}
	}
	return ""
}
