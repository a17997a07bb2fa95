//go:build solution

package exercises

import (
	"slices"
	"time"

	"riverview.example/workbook/shared/agent"
)

const maxClassSpan = 1000 // days

// ClassDays refuses bad input first, and then simply walks the calendar. The
// limit on the span is what makes so plain a loop safe.
func ClassDays(start, end string, holidays []string) (string, error) {
	first, err := time.Parse(time.DateOnly, start)
	if err != nil {
		return agent.Failure("the start, %s, is not a date; write it as YYYY-MM-DD", start)
	}
	last, err := time.Parse(time.DateOnly, end)
	if err != nil {
		return agent.Failure("the end, %s, is not a date; write it as YYYY-MM-DD", end)
	}
	if last.Before(first) {
		return agent.Failure("the end is before the start; swap them")
	}
	if last.After(first.AddDate(0, 0, maxClassSpan)) {
		return agent.Failure("the dates are more than %d days apart; ask for a shorter range", maxClassSpan)
	}

	count := 0
	for day := first; !day.After(last); day = day.AddDate(0, 0, 1) {
		weekend := day.Weekday() == time.Saturday || day.Weekday() == time.Sunday
		if !weekend && !slices.Contains(holidays, day.Format(time.DateOnly)) {
			count++
		}
	}
	return agent.JSON(map[string]int{"class_days": count})
}
