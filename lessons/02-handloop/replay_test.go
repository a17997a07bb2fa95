package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// A change to a prompt or a tool of these cells needs a new recording.
func TestTheShippedRecordingReplays(t *testing.T) {
	for cell, want := range map[string]string{
		"1": "Nairobi", "2": "get_current_time {}", "4": "MATH 120", "6": "Wednesday", "8": "no answer after 10 turns",
	} {
		var output strings.Builder
		lesson().Run(t.Context(), []string{"--replay", "smollm2.jsonl", "--cell", cell}, strings.NewReader(""), &output, &output)
		assert.Contains(t, output.String(), want)
		assert.NotContains(t, output.String(), "does not hold")
	}
}
