//go:build solution

package checks

import (
	"context"
	"encoding/json"
	"math"
	"testing"
	"time"

	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/06-iterate/exercises"
	"riverview.example/workbook/shared/agent"
)

// localClock works in the campus's zone and rounds. It is right as it stands,
// and each field puts one mistake into it.
type localClock struct {
	realTime, readsOnce, inUTC, truncates, fromThisMoment, cutsHours bool
	neverNegative, dayOfYear, hidesError, inWords, vague             bool
}

func (m localClock) build(now func() time.Time, campus *time.Location) (agent.Tool, func(string) (int, error)) {
	layout, description := "Monday "+time.RFC3339, "What day is it TODAY?"
	switch first := now(); {
	case m.realTime:
		now = func() time.Time { return time.Date(2026, 10, 1, 0, 0, 0, 0, time.UTC) } // as time.Now would, on one day
	case m.readsOnce:
		now = func() time.Time { return first }
	case m.inUTC:
		campus = time.UTC
	case m.inWords:
		layout = "January 2, 2006"
	case m.vague:
		description = "Reads the clock."
	}
	tool := agent.Tool{Name: "get_today", Description: description, Run: func(context.Context, json.RawMessage) (string, error) {
		return now().In(campus).Format(layout), nil
	}}
	return tool, func(date string) (int, error) {
		day, err := time.ParseInLocation(time.DateOnly, date, campus)
		if m.hidesError {
			err = nil
		}
		return m.count(now().In(campus), day), err
	}
}

func (m localClock) count(now, day time.Time) int {
	days := day.Sub(time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location())).Hours() / 24
	switch {
	case m.truncates:
		days = day.Sub(now.Truncate(24*time.Hour)).Hours() / 24
	case m.fromThisMoment:
		return int(day.Sub(now).Hours() / 24)
	case m.cutsHours:
		return int(days)
	case m.neverNegative:
		days = math.Abs(days)
	case m.dayOfYear:
		return day.YearDay() - now.YearDay()
	}
	return int(math.Round(days))
}

// These mutants survive because the form of the result is free, and the number
// beside an error means nothing:
//
//	`"today"` becomes "mutant" in "today": today().Format(time.DateOnly)
//	`0` becomes 1 in return 0, err
//	`0` becomes (-1) in return 0, err
func TestClockToolChecks(t *testing.T) {
	gradertest.Run(t, "clock_tool",
		gradertest.Right("the solution", ClockTool(exercises.ClockTool)),
		gradertest.Right("rounds local days", ClockTool(localClock{}.build)),

		gradertest.Wrong("reads the clock once", "Call now at each use", ClockTool(localClock{readsOnce: true}.build)),
		gradertest.Wrong("stays in UTC", "campus's zone", ClockTool(localClock{inUTC: true}.build)),
		gradertest.Wrong("truncates", "Truncate", ClockTool(localClock{truncates: true}.build)),
		gradertest.Wrong("counts from this moment", "start of today", ClockTool(localClock{fromThisMoment: true}.build)),
		gradertest.Wrong("takes a day for 24 hours", "23 or 25 hours", ClockTool(localClock{cutsHours: true}.build)),
		gradertest.Wrong("is never negative", "negative number", ClockTool(localClock{neverNegative: true}.build)),
		gradertest.Wrong("knows one year", "months and years", ClockTool(localClock{dayOfYear: true}.build)),
		gradertest.Wrong("hides the error", "mistyped date", ClockTool(localClock{hidesError: true}.build)),
		gradertest.Wrong("writes the date in words", "YYYY-MM-DD", ClockTool(localClock{inWords: true}.build)),
		gradertest.Wrong("has a vague description", "by its description", ClockTool(localClock{vague: true}.build)),
		gradertest.Wrong("has a clock of its own", "Take today from now", ClockTool(localClock{realTime: true}.build)),

		gradertest.Worthless("a constant", ClockTool(func(now func() time.Time, campus *time.Location) (agent.Tool, func(string) (int, error)) {
			tool, _ := exercises.ClockTool(now, campus)
			return tool, func(string) (int, error) { return 23, nil }
		})),
		gradertest.Worthless("the tool alone", ClockTool(func(now func() time.Time, campus *time.Location) (agent.Tool, func(string) (int, error)) {
			tool, _ := exercises.ClockTool(now, campus)
			return tool, nil
		})),
	)
}
