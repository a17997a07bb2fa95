package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	semconv "go.opentelemetry.io/otel/semconv/v1.41.0"

	"riverview.example/workbook/shared/llm"
)

// This file follows two pages of https://docs.langchain.com/langsmith:
// trace-with-opentelemetry and upload-existing-experiments. It has been tried
// only on a mock written from those pages, never on the service.

// langSmith is an account at LangSmith.
type langSmith struct {
	address                 *url.URL
	key, project, workspace string
}

func findLangSmith() (langSmith, error) {
	var errs []error
	setting := func(name string) string {
		value, err := llm.Variable(name)
		errs = append(errs, err)
		return value
	}
	l := langSmith{
		key:       setting("LANGSMITH_API_KEY"),
		project:   cmp.Or(setting("LANGSMITH_PROJECT"), "react-workbook"),
		workspace: setting("LANGSMITH_WORKSPACE_ID"),
	}
	address := cmp.Or(setting("LANGSMITH_ENDPOINT"), "https://api.smith.langchain.com")
	switch err := cmp.Or(errs...); {
	case err != nil:
		return l, err
	case l.key == "":
		return l, errors.New("--langsmith needs a key: make one in LangSmith's settings, and put it in .env as LANGSMITH_API_KEY")
	case strings.ContainsFunc(l.key, func(r rune) bool { return r <= ' ' || r > '~' }):
		return l, errors.New("LANGSMITH_API_KEY holds a space or a character that no key has: paste the key again, alone")
	}
	var err error
	l.address, err = parseAddress("LANGSMITH_ENDPOINT", address)
	return l, err
}

func (l langSmith) headers() map[string]string {
	headers := map[string]string{"x-api-key": l.key, "Langsmith-Project": l.project}
	if l.workspace != "" {
		headers["X-Tenant-Id"] = l.workspace
	}
	return headers
}

// client follows no redirect, which would carry the key to another host.
func (langSmith) client() *http.Client {
	return &http.Client{
		Timeout:       30 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// backEnd sets its own address, headers and encoding, so that those of another
// back end do not reach it through the standard variables.
func (l langSmith) backEnd() backEnd {
	return backEnd{
		name: "LangSmith",
		options: []otlptracehttp.Option{
			otlptracehttp.WithEndpointURL(l.address.JoinPath("otel/v1/traces").String()),
			otlptracehttp.WithHeaders(l.headers()),
			otlptracehttp.WithEncoding(otlptracehttp.EncodingProtobuf),
			otlptracehttp.WithHTTPClient(l.client()),
		},
		edit:    forLangSmith,
		secrets: []string{l.key},
	}
}

// forLangSmith repeats a span's kind, input and output under the names that
// LangSmith's table of attributes lists.
func forLangSmith(attributes []attribute.KeyValue) []attribute.KeyValue {
	kind, edited := "chain", slices.Clone(attributes)
	for _, a := range attributes {
		switch {
		case a == semconv.GenAIOperationNameChat:
			kind = "llm"
		case a == semconv.GenAIOperationNameExecuteTool:
			kind = "tool"
		case isInput(a):
			edited = append(edited, attribute.String("input.value", a.Value.AsString()))
		case isOutput(a):
			edited = append(edited, attribute.String("output.value", a.Value.AsString()))
		}
	}
	return append(edited, attribute.String("langsmith.span.kind", kind))
}

// upload stores an experiment, and makes its dataset if that is new.
func (l langSmith) upload(ctx context.Context, e experiment) error {
	body, err := json.Marshal(e)
	if err != nil {
		return err
	}
	api := l.address
	if !strings.HasSuffix(strings.TrimRight(api.Path, "/"), "/api/v1") { // a self-hosted address has it already
		api = api.JoinPath("api/v1")
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, api.JoinPath("datasets/upload-experiment").String(), bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	for name, value := range l.headers() {
		request.Header.Set(name, value)
	}
	response, err := l.client().Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	var stored struct{ Experiment struct{ ID string } }
	switch {
	case response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden:
		return fmt.Errorf("%s: check LANGSMITH_API_KEY, and that LANGSMITH_ENDPOINT is your account's region", response.Status)
	case err != nil:
		return err
	case response.StatusCode/100 != 2 || json.Unmarshal(reply, &stored) != nil || stored.Experiment.ID == "":
		return fmt.Errorf("%s, with no experiment in the reply: %s", response.Status, reply)
	}
	return nil
}
