package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/terminal"
)

const (
	// patience is the longest that a cell waits for a back end to take its spans.
	patience       = 5 * time.Second
	captureContent = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
)

// A backEnd is a place that takes spans over OTLP.
type backEnd struct {
	name    string
	options []otlptracehttp.Option
	edit    func([]attribute.KeyValue) []attribute.KeyValue // what it gets of a span's attributes
	secrets []string                                        // never printed
}

// backEnds returns those that the variables and the flags ask for.
func backEnds(nb *notebook.Page) ([]backEnd, error) {
	all, err := standardBackEnd()
	if err != nil || nb.Flag("langsmith") != "true" {
		return all, err
	}
	service, err := findLangSmith()
	if err != nil {
		return nil, err
	}
	return append(all, service.backEnd()), nil
}

// standardBackEnd returns the one that OpenTelemetry's variables name, if any.
// The exporter reads them itself. We check them first because, given a bad one,
// it would log the value, key and all, and go on with its default address.
func standardBackEnd() ([]backEnd, error) {
	if strings.EqualFold(variable("OTEL_SDK_DISABLED"), "true") || strings.EqualFold(variable("OTEL_TRACES_EXPORTER"), "none") {
		return nil, nil
	}
	b := backEnd{edit: withoutContent}
	if slices.Contains([]string{"true", "span_only", "span_and_event"}, strings.ToLower(variable(captureContent))) {
		b.edit = slices.Clone
	}
	protocol := ""
	for _, prefix := range []string{"OTEL_EXPORTER_OTLP_", "OTEL_EXPORTER_OTLP_TRACES_"} {
		if text := variable(prefix + "ENDPOINT"); text != "" {
			address, err := parseAddress(prefix+"ENDPOINT", text)
			if err != nil {
				return nil, err
			}
			b.name = address.Host
		}
		secrets, err := headerValues(prefix + "HEADERS")
		if err != nil {
			return nil, err
		}
		b.secrets = append(b.secrets, secrets...)
		protocol = cmp.Or(variable(prefix+"PROTOCOL"), protocol)
	}
	switch {
	case b.name == "":
		return nil, nil
	case strings.EqualFold(protocol, "grpc"):
		return nil, errors.New("this page sends OTLP over HTTP, not gRPC: set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf, and use the back end's HTTP port")
	}
	return []backEnd{b}, nil
}

func variable(name string) string { return strings.TrimSpace(os.Getenv(name)) }

func parseAddress(name, text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, fmt.Errorf("%s is not a web address: start it with http:// or https://, and then the host", name)
	}
	return address, nil
}

var header = regexp.MustCompile(`^\s*[\w.-]+\s*=(.*)$`)

func headerValues(name string) (values []string, err error) {
	if variable(name) == "" {
		return nil, nil
	}
	for pair := range strings.SplitSeq(variable(name), ",") {
		value, err := url.PathUnescape(header.ReplaceAllString(pair, "$1"))
		if err != nil || !header.MatchString(pair) {
			return nil, fmt.Errorf("%s is not a list of headers: write it as name=value,name=value, with %%25 for a %%", name)
		}
		values = append(values, strings.Fields(value)...)
	}
	return values, nil
}

func withoutContent(attributes []attribute.KeyValue) []attribute.KeyValue {
	return slices.DeleteFunc(slices.Clone(attributes), isContent)
}

// sendAll says what became of the spans. It returns no error, since a back end
// that is down must not take the agent down with it.
func sendAll(nb *notebook.Page, spans []sdktrace.ReadOnlySpan) {
	all, _ := backEnds(nb) // checkSettings has reported any error
	for _, b := range all {
		if err := b.send(nb.Context(), spans); err != nil {
			warn(nb, fmt.Sprintf("%s did not take the spans", b.name), err, b.secrets...)
		} else {
			fmt.Fprintf(nb.Stderr(), "Sent %d spans to %s.\n", len(spans), b.name)
		}
	}
}

func (b backEnd) send(ctx context.Context, spans []sdktrace.ReadOnlySpan) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	once := otlptracehttp.WithRetry(otlptracehttp.RetryConfig{Enabled: false})
	exporter, err := otlptracehttp.New(ctx, append(b.options, once)...)
	if err != nil {
		return err
	}
	edited := make([]sdktrace.ReadOnlySpan, len(spans))
	for i, span := range spans {
		edited[i] = editedSpan{span, b.edit(span.Attributes())}
	}
	return errors.Join(exporter.ExportSpans(ctx, edited), exporter.Shutdown(context.WithoutCancel(ctx)))
}

// An editedSpan is a span with other attributes.
type editedSpan struct {
	sdktrace.ReadOnlySpan
	attributes []attribute.KeyValue
}

func (s editedSpan) Attributes() []attribute.KeyValue { return s.attributes }

// warn reports a back end's failure. Its reply may quote the key that we sent.
func warn(nb *notebook.Page, what string, err error, secrets ...string) {
	const shortestKey = 8
	why := err.Error()
	for _, secret := range secrets {
		if len(secret) >= shortestKey {
			why = strings.ReplaceAll(why, secret, "****")
		}
	}
	fmt.Fprintf(nb.Stderr(), "warning: %s, and the run goes on (%s)\n", what, terminal.Safe(terminal.Clip(why, 300)))
}
