package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm/standin"
	"riverview.example/workbook/shared/notebook/notebooktest"
)

func TestLesson(t *testing.T) { notebooktest.Check(t, lesson()) }

func TestTheProseIsTrueOfTheOutput(t *testing.T) {
	output := notebooktest.Run(t, lesson())
	for _, want := range []string{
		`spring_deadline +answer +FAIL`, `days_left_no_clock +answer +ok`, `days_left_no_clock +budget +FAIL`,
		`spring_deadline +not grounded`, `of 10 labels. Passed wrongly: 1. Failed wrongly: 1.`,
		`spring_deadline, suggested stage: generation`, `4 lost to the provider`,
	} {
		assert.Regexp(t, want, output)
	}
	assert.Contains(t, notebooktest.Run(t, lesson(), "--list"), "13  Another model as judge", "the cell's command names its number")
}

func TestTheSameCommandGoesOnAfterAKill(t *testing.T) {
	var requests atomic.Int32
	model := standin.New()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		model.ServeHTTP(w, r)
	}))
	defer server.Close()
	dir := t.TempDir()
	cases, runs := filepath.Join(dir, "cases.yaml"), filepath.Join(dir, "runs.jsonl")
	require.NoError(t, os.WriteFile(cases, []byte("- {id: a, question: How many credits is MATH 150, number: 4}"), 0o600))
	args := []string{"--base-url", server.URL, "--model", "m", "--cases", cases, "--repeat", "5", "--out", runs}

	assert.Contains(t, notebooktest.Run(t, lesson(), args...), "5 passed")
	eachRun := requests.Swap(0) / 5
	info, err := os.Stat(runs)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(runs, info.Size()-40))
	assert.Contains(t, notebooktest.Run(t, lesson(), args...), "5 passed")
	assert.Equal(t, eachRun, requests.Load(), "only the run that was cut off is made again")
}

func TestJudgeModelNamesTheJudge(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request openai.ChatCompletionRequest
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		fmt.Fprintf(w, `{"choices":[{"message":{"role":"assistant","content":%q}}]}`, `{"reason":"said `+request.Model+`","grounded":false}`)
	}))
	defer server.Close()
	t.Setenv("OPENAI_BASE_URL", server.URL)
	assert.Equal(t, 4, strings.Count(notebooktest.Run(t, lesson(), "--cell", "8", "--judge-model", "strict"), "not grounded  said strict"))
}

func TestALabelCorrectsTheStage(t *testing.T) {
	labels := filepath.Join(t.TempDir(), "labels.yaml")
	require.NoError(t, os.WriteFile(labels, []byte("- {case: spring_deadline, stage: tool}"), 0o600))
	assert.Regexp(t, `tool +0 +1 .*\n.*generation +1 +0`, notebooktest.Run(t, lesson(), "--cell", "10", "--labels", labels))
}

func TestBadFlagsAreRefused(t *testing.T) {
	for want, args := range map[string][]string{
		"--repeat takes":    {"--repeat", "0"},
		"--deadline takes":  {"--deadline", "30"},
		"reading the cases": {"--cases", filepath.Join(t.TempDir(), "missing.yaml")},
		"leave out --cell":  {"--repeat", "2", "--cell", "1"},
	} {
		var output strings.Builder
		assert.Equal(t, 2, lesson().Run(t.Context(), args, nil, &output, &output))
		assert.Contains(t, output.String(), want)
	}
}
