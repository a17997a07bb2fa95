//go:build solution

package checks

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/01-tools/exercises"
	"riverview.example/workbook/shared/agent"
)

// dayCounter is a solution that counts first and takes the holidays off after.
// Each field switches on one mistake.
type dayCounter struct{ skipsEnd, weekendHolidays, twice, goError, swaps, noLimit bool }

func (m dayCounter) checks() check.Suite {
	return ClassDays(func(start, end string, holidays []string) (string, error) {
		first, err1 := time.Parse(time.DateOnly, start)
		last, err2 := time.Parse(time.DateOnly, end)
		span := int(last.Sub(first).Hours() / 24)
		switch {
		case err1 != nil && m.goError:
			return "", err1
		case err1 != nil || err2 != nil:
			return agent.Failure("one of %q and %q is not YYYY-MM-DD", start, end)
		case span < 0 && !m.swaps, span > 1000 && !m.noLimit:
			return "error: bad range", nil
		case !m.skipsEnd:
			span++
		}
		weekdays := map[string]bool{}
		for i := range span {
			if day := first.AddDate(0, 0, i).Format(time.DateOnly); !onWeekend(day) {
				weekdays[day] = true
			}
		}
		count := len(weekdays)
		for _, holiday := range holidays {
			if weekdays[holiday] || m.weekendHolidays && onWeekend(holiday) {
				count--
			}
			weekdays[holiday] = weekdays[holiday] && m.twice
		}
		return fmt.Sprintf(`{ "class_days": %d }`, count), nil
	})
}

func TestClassDaysChecks(t *testing.T) {
	gradertest.Run(t, "class_days",
		gradertest.Right("the solution", ClassDays(exercises.ClassDays)),
		gradertest.Right("counts, then subtracts", dayCounter{}.checks()),
		gradertest.Wrong("leaves out the end", "both ends included", dayCounter{skipsEnd: true}.checks()),
		gradertest.Wrong("subtracts a weekend holiday", "on a weekend", dayCounter{weekendHolidays: true}.checks()),
		gradertest.Wrong("subtracts a holiday twice", "listed twice", dayCounter{twice: true}.checks()),
		gradertest.Wrong("returns the parser's error", "not a Go error", dayCounter{goError: true}.checks()),
		gradertest.Wrong("takes a backwards range", "before the start", dayCounter{swaps: true}.checks()),
		gradertest.Wrong("has no limit", "more than 1000 days", dayCounter{noLimit: true}.checks()),
		gradertest.Worthless("the example", ClassDays(func(string, string, []string) (string, error) { return `{"class_days":5}`, nil })),
	)
}

func onWeekend(date string) bool {
	day, _ := time.Parse(time.DateOnly, date)
	return strings.HasPrefix(day.Weekday().String(), "S")
}

// Mutants of the solution that pass, and why they may.
//
// The wording of a message is free:
//
//	`"the end is before the start; swap them"` becomes "mutant" in agent.Failure("the end is before the start; swap …
//	`"the dates are more than %d days apart; ask for a shorter range"` becomes "mutant" in agent.Failure("the dates are more than %d days ap…
