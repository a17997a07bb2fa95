package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/notebook/notebooktest"
	"riverview.example/workbook/shared/trace"
)

func TestLesson(t *testing.T) { notebooktest.Check(t, lesson()) }

func TestAskDrawsTheRetryWithTimes(t *testing.T) {
	assert.Regexp(t, `FAILED  [█·]+ +[\d.]+ ms  ├─ execute_tool get_course_info (?s:.*)timed(?s:.*)\nok +[█·]+ +[\d.]+ ms  ├─ execute_tool`,
		notebooktest.Run(t, lesson(), "--ask", flakyQuestion))
	assert.Contains(t, notebooktest.Ask(t, lesson(), flakyQuestion).Answer, "3 credits")
}

func TestAModelThatMisbehavesIsDrawnAsText(t *testing.T) {
	l := lesson()
	l.Ask = func(nb *notebook.Page, question string) (trace.Run, error) {
		rec := record(nb)
		rec.model.Model = scripted.New(scripted.Call("wipe\x1b[2J", "{\"a\x1b[2J"))
		run, err := rec.ask(courseHelper(rec), question)
		rec.draw()
		require.ErrorIs(t, err, scripted.ErrExhausted)
		assert.Contains(t, valueOf(rec.lastRun()[0], "gen_ai.output.messages").AsString(), `"arguments":"{\"a`)
		return run.Record(), nil
	}
	output := notebooktest.Run(t, l, "--ask", "Go.")
	assert.NotContains(t, output, "\x1b")
	assert.Equal(t, 2, strings.Count(output, "FAILED"), "the second model call and the run:\n%s", output)
}
