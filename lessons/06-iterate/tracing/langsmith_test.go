package main

import (
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// LangSmith is played by a mock here. No test has met the real service.

const (
	experimentCell = "7"
	uploadPath     = "/api/v1/datasets/upload-experiment"
)

// useLangSmith also leaves the module, whose .env may hold a real account.
func useLangSmith(t *testing.T, address string) {
	t.Chdir(t.TempDir())
	t.Setenv("LANGSMITH_ENDPOINT", address)
	t.Setenv("LANGSMITH_API_KEY", testKey)
}

// uploaded is the request as LangSmith's documentation describes it.
type uploaded struct {
	Name    string    `json:"experiment_name"`
	Dataset string    `json:"dataset_name"`
	Start   time.Time `json:"experiment_start_time"`
	End     time.Time `json:"experiment_end_time"`
	Results []struct {
		ID       uuid.UUID         `json:"row_id"`
		Inputs   map[string]string `json:"inputs"`
		Expected json.RawMessage   `json:"expected_outputs"`
		Actual   map[string]string `json:"actual_outputs"`
		Start    time.Time         `json:"start_time"`
		End      time.Time         `json:"end_time"`
		Metadata map[string]string `json:"run_metadata"`
		Scores   []struct {
			Key   string
			Score float64
		} `json:"evaluation_scores"`
	}
}

func upload(t *testing.T, args ...string) (*receiver, uploaded) {
	r := receive(t)
	t.Setenv("LANGSMITH_ENDPOINT", r.url)
	status, _, stderr := run(t, append(args, "--langsmith", "--cell", experimentCell)...)
	require.Zero(t, status, stderr)
	require.Contains(t, stderr, "Uploaded the experiment")
	var got uploaded
	require.NoError(t, json.Unmarshal(r.only(t, uploadPath).body, &got))
	return r, got
}

func TestTheCasesAndScoresBecomeAnExperiment(t *testing.T) {
	useLangSmith(t, receive(t).url)
	r, got := upload(t)
	assert.Equal(t, testKey, r.only(t, uploadPath).header.Get("X-Api-Key"))
	require.Len(t, got.Results, 4)

	var traces []string
	_, spans := r.only(t, "/otel/v1/traces").spans(t)
	for _, span := range spans {
		traces = append(traces, hex.EncodeToString(span.GetTraceId()))
	}
	var scores []map[string]float64
	for _, row := range got.Results {
		assert.WithinRange(t, row.Start, got.Start, got.End)
		assert.WithinRange(t, row.End, row.Start, got.End)
		assert.Contains(t, traces, row.Metadata["otel_trace_id"])
		byKey := map[string]float64{}
		for _, s := range row.Scores {
			byKey[s.Key] = s.Score
		}
		scores = append(scores, byKey)
	}
	assert.Equal(t, map[string]float64{"answer": 1, "tools": 1, "budget": 1}, scores[1])
	assert.Equal(t, map[string]float64{"answer": 0, "tools": 1, "budget": 1}, scores[2])
	assert.Contains(t, got.Results[1].Inputs["question"], "GPA")
	assert.Contains(t, got.Results[1].Actual["answer"], "3.70")
	assert.Contains(t, string(got.Results[3].Expected), `"tools":[],"max_tool_calls":0`)

	_, again := upload(t)
	assert.NotEqual(t, got.Name, again.Name)
	assert.Equal(t, got.Dataset, again.Dataset)
	assert.Equal(t, got.Results[0].ID, again.Results[0].ID)
	assert.NotEqual(t, got.Results[0].ID, got.Results[1].ID)
}

func TestOwnCasesAndAKeyFromDotenv(t *testing.T) {
	useLangSmith(t, receive(t).url)
	t.Setenv("LANGSMITH_API_KEY", "")
	require.NoError(t, os.WriteFile(".env", []byte("\ufeffLANGSMITH_API_KEY="+testKey+"\r\n"), 0o600))
	require.NoError(t, os.WriteFile("mine.yaml", []byte("cases:\n- {id: a, question: '"+flakyQuestion+"', number: 3}"), 0o600))
	r, got := upload(t, "--cases", "mine.yaml")
	assert.Equal(t, testKey, r.only(t, uploadPath).header.Get("X-Api-Key"))
	assert.Contains(t, got.Dataset, "mine.yaml")
	assert.Len(t, got.Results, 1)
}

func TestEachBackEndGetsOnlyWhatIsMeantForIt(t *testing.T) {
	smith, other := receive(t), receive(t)
	useLangSmith(t, smith.url+"/")
	t.Setenv("LANGSMITH_PROJECT", "mine")
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", other.url)
	t.Setenv("OTEL_EXPORTER_OTLP_HEADERS", "authorization=other")
	run(t, "--langsmith", "--ask", flakyQuestion)

	toSmith, toOther := smith.only(t, "/otel/v1/traces"), other.only(t, "/v1/traces")
	assert.Equal(t, testKey, toSmith.header.Get("X-Api-Key"))
	assert.Equal(t, "mine", toSmith.header.Get("Langsmith-Project"))
	assert.Empty(t, toSmith.header.Get("Authorization"))
	assert.Empty(t, toOther.header.Get("X-Api-Key"))
	assert.NotContains(t, string(toOther.body), "STAT 205")

	var kinds []string
	_, spans := toSmith.spans(t)
	for _, span := range spans {
		kinds = append(kinds, text(span.GetAttributes(), "langsmith.span.kind"))
		assert.Contains(t, text(span.GetAttributes(), "input.value"), "STAT 205")
	}
	require.Equal(t, []string{"llm", "tool", "tool", "llm", "chain"}, kinds)
	assert.Equal(t, "exception", spans[1].GetEvents()[0].GetName(), "LangSmith reads a failure from this event")
}

func TestLangSmithTakesBothTheKeyAndTheFlag(t *testing.T) {
	r := receive(t)
	useLangSmith(t, r.url)
	status, _, _ := run(t, "--cell", experimentCell)
	assert.Zero(t, status)

	t.Setenv("LANGSMITH_API_KEY", "")
	status, _, stderr := run(t, "--langsmith")
	assert.Equal(t, 2, status)
	assert.Contains(t, stderr, "LANGSMITH_API_KEY")
	assert.Empty(t, r.all())
}

func TestOnlyAStoredExperimentCountsAsUploaded(t *testing.T) {
	elsewhere := receive(t)
	for name, handler := range map[string]http.HandlerFunc{
		"a redirect": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere.url+r.URL.Path, http.StatusTemporaryRedirect)
		},
		"a web page": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") },
	} {
		useLangSmith(t, serve(t, handler))
		_, _, stderr := run(t, "--langsmith", "--cell", experimentCell)
		assert.Contains(t, stderr, "did not take the experiment", name)
	}
	assert.Empty(t, elsewhere.all())
}
