package judge_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/judge"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/stats"
	"riverview.example/workbook/shared/trace"
)

func runOf(observation, answer string) trace.Run {
	return trace.Run{Case: "c", Answer: answer, Messages: trace.Messages{
		{Role: "user", Content: "What about Spring 2027?"},
		{Role: "assistant", Content: "I think it is 99.", ToolCalls: []openai.ToolCall{{Function: openai.FunctionCall{Name: "look"}}}},
		{Role: "tool", Content: observation},
	}}
}

func TestReadingTheVerdict(t *testing.T) {
	for reply, want := range map[string]string{
		"```json\n{\"reason\": \"r\", \"grounded\": true}\n```":         "grounded",
		`I saw {"days": 3} and { this. {"Grounded": "false"}`:           "not grounded",
		`{"verdict": {"grounded": true}} so {"grounded": true}`:         "grounded",
		`{"reason": "it says {\"grounded\": true}", "grounded": false}`: "not grounded",
		`It is grounded.`:                        "judge error",
		`{"grounded": null}`:                     "judge error",
		`{"grounded": true`:                      "judge error",
		`{"grounded": true} {"grounded": false}`: "judge error",
		`{"grounded": false, "grounded": true}`:  "judge error",
		strings.Repeat(`{"a":`, 100_000):         "judge error",
	} {
		opinion := judge.GradeAll(t.Context(), scripted.New(scripted.Say(reply)), []trace.Run{runOf("", "a")})[0]
		assert.Equal(t, want, opinion.Word(), "%.80s", reply)
		assert.Equal(t, want == "judge error", errors.Is(opinion.Err, judge.ErrNoVerdict))
	}
}

func TestTheStandInGoesByTheObservations(t *testing.T) {
	const fall = `{"date":"2026-11-06","term":"Fall 2026"}`
	for _, tc := range []struct {
		observation, answer string
		grounded            bool
	}{
		{`{"credits":4}`, "It has 4 credits.", true},
		{`{"credits":3}`, "It has 4 credits.", false},
		{`10.285714`, "About 10.29 weeks.", true},
		{`["MATH 150"]`, "You need MATH 220.", false},
		{fall, "It is on Nov. 6.", true},
		{fall, "It is on November 7.", false},
		{fall, "In Spring 2027 it is Nov. 6.", false},
		{fall, "I have no date for Spring 2027, but in Fall 2026 it is November 6.", true},
		{"", "It is 99.", false}, // the agent's own thought is no evidence
	} {
		verdict, err := judge.Grade(t.Context(), judge.StandIn(), runOf(tc.observation, tc.answer))
		require.NoError(t, err)
		assert.Equal(t, tc.grounded, verdict.Grounded, "%s: %s", tc.answer, verdict.Reason)
	}
}

func TestALabelsFileFromBlankToAgreement(t *testing.T) {
	run := runOf("two\nlines\x1b", "It said: \"#1\"\n\tand\\more 🎓")
	path := filepath.Join(t.TempDir(), "labels.yaml")
	require.NoError(t, judge.StartLabels(path, []trace.Run{run}))
	assert.Error(t, judge.StartLabels(path, []trace.Run{run}), "it never writes over labels")

	opinions := []judge.Opinion{{Run: run, Verdict: judge.Verdict{Grounded: true}}, {Run: run, Err: judge.ErrNoVerdict}}
	blank, err := judge.LoadLabels(path)
	require.NoError(t, err)
	assert.Zero(t, blank.Agreement(opinions))

	text, err := os.ReadFile(path)
	require.NoError(t, err)
	filled, err := judge.ParseLabels([]byte(strings.TrimSpace(string(text)) + " No\r\n    Stage: Tool"))
	require.NoError(t, err)
	assert.Equal(t, stats.Agreement{OnlyFirst: 1}, filled.Agreement(opinions))
	assert.Equal(t, eval.Tool, filled[0].Stage)

	_, retyped := judge.Labels{{Case: "c", Answer: "i don’t  know"}}.For(runOf("", "I don't know."))
	assert.True(t, retyped)
	run.Answer = "Something else."
	_, found := filled.For(run)
	assert.False(t, found, "a label holds for the answer that was read")
}

func TestMistakesInLabelsAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"- case: a\n  grunded: true":   `line 2: unknown key "grunded"`,
		"- case: a\n  grounded: maybe": `line 2: grounded is "maybe"`,
		"- case: a\n  stage: model":    `line 2: stage is "model"`,
		"- case: a\n- case: a":         `line 2: trial 0 of "a" already has a label on line 1`,
		"- grounded: true":             "line 1: the label has no case",
	} {
		_, err := judge.ParseLabels([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func FuzzVerdict(f *testing.F) {
	f.Add(`so {"reason":"{","grounded":true}`)
	f.Fuzz(func(t *testing.T, reply string) {
		// Whatever comes first, a closing "not grounded" is never read as a pass.
		verdict, _ := judge.Grade(t.Context(), scripted.New(scripted.Say(reply+` {"grounded": false}`)), runOf("", "a"))
		assert.False(t, verdict.Grounded)
	})
}
