//go:build solution

package main

import (
	"context"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/notebook/notebooktest"
)

func TestYourTurnShowsTheSolutionsAtWork(t *testing.T) {
	for cell, want := range map[string]string{
		"18": `"sections":\[{"id":"B"`,
		"19": "- Leads to: CSCI 310, CSCI 350",
		"20": "Weeks to go: 6. Focus on graphs.",
		"21": `(?s)hours +true.*maps +true(.* false){4}`,
	} {
		assert.Regexp(t, want, notebooktest.Run(t, lesson(), "--cell", cell))
	}
}

func TestAHandlersPanicBecomesAnError(t *testing.T) {
	_, err := survivePanics(func(context.Context, string, mcp.Request) (mcp.Result, error) { panic("oops") })(t.Context(), "", nil)
	assert.EqualError(t, err, "the handler panicked: oops")
}
