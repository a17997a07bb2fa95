package main

import (
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # Test the tool before an agent gets it
//
// When an agent answers wrongly, the model gets the blame, yet often a tool
// misled it. A tool is a plain function, so rule that out first, with a test
// that needs no model and costs nothing.
//
// Try the usual case, the edges, and the bad input that a model will send one
// day. `nb.Test` plays the part of `t.Run` here.
//
// # What to notice
//
// Every case requires that there is no Go error, even the bad date. A test of a
// tool checks who is told of a failure, as well as what they are told.
func testTheToolFirst(nb *notebook.Page) error {
	for _, c := range []struct{ name, start, end, want string }{
		{"the same day is zero", "2026-09-02", "2026-09-02", `{"days":0}`},
		{"a leap day counts", "2028-02-28", "2028-03-01", `{"days":2}`},
		{"the past is negative", "2026-11-06", "2026-11-01", `{"days":-5}`},
		{"a bad date names the format", "2026-02-30", "2026-03-01", "YYYY-MM-DD"},
	} {
		nb.Test(c.name, func(t *notebook.T) {
			args := riverview.SpanArgs{Start: c.start, End: c.end}
			got, err := riverview.DaysBetween(nb.Context(), args)
			require.NoError(t, err)
			require.Contains(t, got, c.want)
		})
	}
	return nil
}
