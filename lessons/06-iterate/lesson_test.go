package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/notebook/notebooktest"
)

func TestLesson(t *testing.T) { notebooktest.Check(t, lesson()) }

func TestTheProseIsTrueOfTheOutput(t *testing.T) {
	for cell, want := range map[string]string{
		"1":  `Spring 2027 withdrawal deadline is November 6.*Marked wrong`,
		"3":  `No case of the 4 flipped`,
		"4":  `covers only Fall 2026.*Marked wrong`,
		"5":  `spring_deadline +✗ +✓ +improved.*p = 1\)`,
		"6":  `Marked wrong \(tools`,
		"7":  `days_between +✓ +✗ +regressed.*days_left_no_clock +✗ +✓ +improved.*2 flips`,
		"9":  `✗.*pass\^6`,
		"10": `Better\..*6 improved and 0 regressed`,
		"11": `[1-5] improved and 0 regressed.*no evidence`,
	} {
		assert.Regexp(t, "(?s)"+want, notebooktest.Run(t, lesson(), "--cell", cell), "cell %s", cell)
	}
}

func TestOutKeepsTheRunsOfBothVersions(t *testing.T) {
	dir := t.TempDir()
	assert.Contains(t, notebooktest.Run(t, lesson(), "--repeat", "3", "--out", filepath.Join(dir, "runs.jsonl")), "1 flip in 4 cases")
	for name, passed := range map[string]int{"runs.before.jsonl": 6, "runs.jsonl": 9} {
		runs, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		assert.Equal(t, 12, strings.Count(string(runs), "\n"), name)
		assert.Equal(t, passed, strings.Count(string(runs), `"passed":true`), name)
	}
}
