// Package inprocess carries an HTTP request to a handler with no network.
// It does the job of httptest.ResponseRecorder, which would link the testing
// package into every lesson.
package inprocess

import (
	"bytes"
	"cmp"
	"io"
	"net/http"
)

// A Transport is an http.RoundTripper that calls Handler.
type Transport struct{ Handler http.Handler }

// RoundTrip returns what the handler writes, unless the request was cancelled.
func (t Transport) RoundTrip(request *http.Request) (*http.Response, error) {
	defer request.Body.Close()
	reply := writer{header: http.Header{}}
	if request.Context().Err() == nil {
		t.Handler.ServeHTTP(&reply, request)
	}
	if err := request.Context().Err(); err != nil {
		return nil, err
	}
	return &http.Response{
		StatusCode: cmp.Or(reply.status, http.StatusOK),
		Header:     reply.header,
		Body:       io.NopCloser(&reply.Buffer),
		Request:    request,
	}, nil
}

type writer struct {
	bytes.Buffer
	header http.Header
	status int
}

func (w *writer) Header() http.Header    { return w.header }
func (w *writer) WriteHeader(status int) { w.status = cmp.Or(w.status, status) }
