package main

import (
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
)

func TestTheRetryArrivesAsAFailedSpanAndAGoodOne(t *testing.T) {
	r := receive(t)
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", r.url)
	t.Setenv("OTEL_EXPORTER_OTLP_HEADERS", "authorization=Bearer%20"+testKey)
	t.Setenv("OTEL_SERVICE_NAME", "my-helper")
	_, _, stderr := run(t, "--ask", flakyQuestion)
	assert.Contains(t, stderr, "Sent 5 spans")

	sent := r.only(t, "/v1/traces")
	assert.Equal(t, "Bearer "+testKey, sent.header.Get("Authorization"))
	service, spans := sent.spans(t)
	assert.Equal(t, "my-helper", service)
	var got []string
	for _, span := range spans {
		got = append(got, span.GetName()+"|"+text(span.GetAttributes(), "gen_ai.operation.name")+"|"+span.GetStatus().GetMessage())
	}
	require.Equal(t, []string{
		"chat stand-in|chat|",
		"execute_tool get_course_info|execute_tool|the catalog service timed out",
		"execute_tool get_course_info|execute_tool|",
		"chat stand-in|chat|",
		"invoke_agent Course Helper|invoke_agent|",
	}, got)
	assert.Equal(t, otlp.Status_STATUS_CODE_ERROR, spans[1].GetStatus().GetCode())
	assert.NotEmpty(t, text(spans[1].GetAttributes(), "error.type"))
	for _, child := range spans[:4] {
		assert.Equal(t, spans[4].GetSpanId(), child.GetParentSpanId())
	}
}

func TestContentIsSentOnlyByChoice(t *testing.T) {
	for choice, want := range map[string]bool{"": false, "false": false, "True": true, "SPAN_ONLY": true} {
		r := receive(t)
		t.Setenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", r.url+"/here")
		t.Setenv(captureContent, choice)
		run(t, "--ask", flakyQuestion)
		if body := string(r.only(t, "/here").body); want {
			assert.Contains(t, body, `{"type":"text","content":"`+flakyQuestion)
		} else {
			assert.NotContains(t, body, "STAT 205", choice)
		}
	}
}

func TestTheStandardSwitchesTurnSendingOff(t *testing.T) {
	for name, value := range map[string]string{"OTEL_SDK_DISABLED": "TRUE", "OTEL_TRACES_EXPORTER": "none"} {
		t.Run(name, func(t *testing.T) {
			r := receive(t)
			t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", r.url)
			t.Setenv(name, value)
			_, stdout, _ := run(t, "--ask", flakyQuestion)
			assert.Contains(t, stdout, "FAILED")
			assert.Empty(t, r.all())
		})
	}
}

func TestADeadBackEndNeverFailsARun(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"hangs up": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"is overloaded": func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusServiceUnavailable)
		},
		"quotes the key": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "\x1b[2Jbad key "+testKey, http.StatusBadRequest)
		},
	} {
		t.Run(name, func(t *testing.T) {
			address := serve(t, handler)
			t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", address)
			t.Setenv("OTEL_EXPORTER_OTLP_HEADERS", "authorization=Bearer%20"+testKey)
			useLangSmith(t, address)
			status, stdout, stderr := run(t, "--langsmith", "--cell", experimentCell)
			assert.Zero(t, status)
			assert.Contains(t, stdout, "spring_deadline")
			assert.Regexp(t, `127.0.0.1:\d+ did not take the spans`, stderr)
			assert.Contains(t, stderr, "LangSmith did not take the spans")
			assert.Contains(t, stderr, "LangSmith did not take the experiment")
			assert.NotContains(t, stderr, testKey)
			assert.NotContains(t, stderr, "\x1b")
		})
	}
}

func TestABackEndThatNeverAnswersIsLeftBehind(t *testing.T) {
	t.Setenv("OTEL_EXPORTER_OTLP_TIMEOUT", "50")
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", serve(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	}))
	status, stdout, stderr := run(t, "--ask", flakyQuestion)
	assert.Zero(t, status)
	assert.Contains(t, stdout, "3 credits")
	assert.Contains(t, stderr, "did not take the spans")
}

// No exporter is built here, so a check that broke could not send anywhere.
func TestABadVariableIsNamedAndNotQuoted(t *testing.T) {
	for name, value := range map[string]string{
		"OTEL_EXPORTER_OTLP_ENDPOINT":        "no-scheme",
		"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "http://",
		"OTEL_EXPORTER_OTLP_HEADERS":         "x-api-key: " + testKey,
		"OTEL_EXPORTER_OTLP_TRACES_HEADERS":  "x-api-key=%" + testKey,
		"OTEL_EXPORTER_OTLP_PROTOCOL":        "grpc",
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", receive(t).url)
			t.Setenv(name, value)
			_, err := standardBackEnd()
			require.ErrorContains(t, err, name)
			assert.NotContains(t, err.Error(), testKey)
		})
	}
}
