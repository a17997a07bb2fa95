package main

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/cloudwego/eino/adk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/llm/standin"
	"riverview.example/workbook/shared/notebook/notebooktest"
)

func TestLesson(t *testing.T) { notebooktest.Check(t, lesson()) }

func TestAskAnswersWhatNoCellAsks(t *testing.T) {
	run := notebooktest.Ask(t, lesson(), "How many days between Thanksgiving and the end of classes?")
	assert.Contains(t, run.Answer, "16 days")
}

func TestTheSuiteGivesTheSameVerdictsOnBothHarnesses(t *testing.T) {
	model := llm.InProcess(standin.Name, standin.New())
	cases := slices.Concat(suite.Four(), suite.Practice(), suite.HeldOut())
	passes := 0
	for _, c := range cases {
		ours, err := onOurs(model)(t.Context(), c.Question)
		require.NoError(t, err, c.ID)
		eino, err := onEino(model)(t.Context(), c.Question)
		require.NoError(t, err, c.ID)

		assert.Equal(t, c.Check(ours), c.Check(eino), c.ID)
		assert.Equal(t, ours.Messages, eino.Messages, c.ID)
		assert.Equal(t, ours.Usage, eino.Usage, c.ID)
		if c.Check(eino).Passed() {
			passes++
		}
	}
	assert.Positive(t, passes, "agreement means little if every case fails")
	assert.Less(t, passes, len(cases), "or if none does")
}

func TestBothHarnessesSendTheSameRequests(t *testing.T) {
	replies := []scripted.Reply{
		// The first call is retried, so it finishes last.
		scripted.Call("get_course_info", `{"code":"STAT 205"}`).And("get_course_info", `{"code":"ART 1"}`),
		scripted.Call("get_academic_date", `{"event":`),
		scripted.Say("Three."),
	}
	ours, eino := scripted.New(replies...), scripted.New(replies...)
	want, err := onOurs(ours)(t.Context(), "How many credits?")
	require.NoError(t, err)
	got, err := onEino(eino)(t.Context(), "How many credits?")
	require.NoError(t, err)

	assert.Equal(t, want.Messages, got.Messages)
	assert.Equal(t, "Three.", got.Answer)
	wantSent, err := json.Marshal(ours.Requests())
	require.NoError(t, err)
	gotSent, err := json.Marshal(eino.Requests())
	require.NoError(t, err)
	assert.JSONEq(t, string(wantSent), string(gotSent))
}

func TestTheCapCountsModelCalls(t *testing.T) {
	stuck := scripted.Loop(scripted.Call("calculator", `{"expression":"1+1"}`))
	_, err := onEino(stuck)(t.Context(), "Go.")
	require.ErrorIs(t, err, adk.ErrExceedMaxIterations)
	assert.Len(t, stuck.Requests(), 10)
}

func TestAFaultReachesTheModelAndTheRecord(t *testing.T) {
	attempts := 0
	down := agent.NewTool("down", "Never works.", func(context.Context, struct{}) (string, error) {
		attempts++
		return "", errors.New("no route")
	})
	for name, want := range map[string]string{"down": "error: no route", "absent": `error: there is no tool named "absent"`} {
		script := scripted.New(scripted.Call(name, "{}"), scripted.Say("Sorry."))
		config := courseHelper(script)
		config.ToolsConfig.Tools = einoTools([]agent.Tool{down})
		run, err := askEino(t.Context(), config, "Go.")
		require.NoError(t, err)
		assert.Equal(t, want, script.Requests()[1].Messages[3].Content)
		assert.Equal(t, want, run.Trace()[0].Observation)
	}
	assert.Equal(t, 3, attempts)
}

func TestTheModelsErrorSurvivesEino(t *testing.T) {
	overloaded := errors.New("503 overloaded")
	_, err := onEino(scripted.New(scripted.Fail(overloaded)))(t.Context(), "Go.")
	assert.ErrorIs(t, err, overloaded)
}
