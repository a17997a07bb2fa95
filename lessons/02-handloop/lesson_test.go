package main

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/notebook/notebooktest"
	"riverview.example/workbook/shared/riverview"
)

func TestLesson(t *testing.T) { notebooktest.Check(t, lesson()) }

func TestAskAnswersWithTheHandLoop(t *testing.T) {
	run := notebooktest.Ask(t, lesson(), "How many days until finals?", "--today", "2026-12-04")
	assert.Contains(t, run.Answer, "10 days")
	assert.Len(t, run.Trace().Calls(), 3)
	assert.Equal(t, 4, run.Usage.ModelCalls)
}

func TestHandWrittenSchemaListsTheCalendarsEvents(t *testing.T) {
	var schema struct {
		Properties struct{ Event struct{ Enum []string } }
	}
	college := riverview.New()
	require.NoError(t, json.Unmarshal([]byte(calendarTool(college).schema), &schema))
	assert.Equal(t, college.EventNames(), schema.Properties.Event.Enum)
}
