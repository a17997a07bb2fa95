//go:build !solution

package exercises

import (
	"time"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/todo"
)

// ClockTool gives the agent a clock, and gives its eval an expected answer.
// Once the agent can count the days to a deadline, the right number changes
// every day, so a case can no longer have it written in.
//
// Today is the date on campus at the moment that now returns. That moment may
// be in any zone. Call now each time that you need it, and never time.Now.
//
// The tool is named get_today, takes no arguments, and has a description with
// the word "today" in it. Its result, JSON or text, holds today's date as
// YYYY-MM-DD and no other date.
//
// daysUntil returns the number of calendar days from today to a date, which is
// given as YYYY-MM-DD: 0 for today, 1 for tomorrow, -1 for yesterday. The time
// of day makes no difference, and nor does a change to or from summer time. If
// the text is not such a date, it returns an error.
//
// At 02:30 UTC on 2026-10-15, it is still the evening before in New York. For
// that campus the tool gives 2026-10-14, and daysUntil("2026-11-06") is 23.
func ClockTool(now func() time.Time, campus *time.Location) (tool agent.Tool, daysUntil func(date string) (int, error)) {
	panic(todo.NotStarted)
}
