package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/notebook/notebooktest"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

func TestLesson(t *testing.T) { notebooktest.Check(t, lesson()) }

func TestAskAnswersWhatNoCellAsks(t *testing.T) {
	for question, want := range map[string]string{
		"What is my GPA with an A- in STAT 205 and a C in ENGL 101?": "2.85",
		"what do I have to take before csci350":                      "CSCI 210 and STAT 205",
		"How many days between Thanksgiving and the end of classes?": "16 days",
	} {
		assert.Contains(t, notebooktest.Ask(t, lesson(), question).Answer, want, question)
	}
}

func TestAnAlteredCatalogAltersTheAnswers(t *testing.T) {
	college := riverview.New()
	college.Courses[1].Credits = 1 // CSCI 210
	college.Calendar[2].Date = "2026-10-30"
	altered := lesson()
	altered.Ask = func(nb *notebook.Page, question string) (trace.Run, error) {
		run, err := courseHelper(nb, college).Ask(nb.Context(), question)
		return run.Record(), err
	}
	assert.Contains(t, notebooktest.Ask(t, altered, gpaQuestion).Answer, "3.48")
	assert.Contains(t, notebooktest.Ask(t, altered, "When is the last day to withdraw?").Answer, "October 30")
}
