package checks

import (
	"fmt"
	"slices"
	"time"

	"riverview.example/workbook/grader/check"
)

// ClassDays returns the checks of class_days.
func ClassDays(count func(start, end string, holidays []string) (string, error)) check.Suite {
	try := func(t *check.T, d dateRange) {
		observation, err := count(d.start, d.end, slices.Clone(d.holidays))
		if d.fails {
			wantFailure(t, observation, err, d.why, d.mentions...)
		} else {
			wantJSON(t, observation, err, fmt.Sprintf(`{"class_days":%d}`, d.days), d.why)
		}
	}
	return check.Suite{
		check.Each("counts the weekdays", plainRanges, try),
		check.Each("leaves out holidays", holidayRanges, try),
		check.Each("tells the model of a bad date", badDates, try),
		check.Each("refuses a range that is backwards or too long", badRanges, try),
	}
}

type dateRange struct {
	start, end string
	holidays   []string
	days       int
	fails      bool
	mentions   []string
	why        string
}

func (d dateRange) String() string {
	named := func(date string) string {
		if day, err := time.Parse(time.DateOnly, date); err == nil {
			return day.Format("2006-01-02 (Mon)")
		}
		return fmt.Sprintf("%q", date)
	}
	text := fmt.Sprintf("start %s, end %s", named(d.start), named(d.end))
	for _, holiday := range d.holidays {
		text += "\nholiday " + named(holiday)
	}
	return text
}

// fromAMonday returns the dates that lie so many days after a random Monday.
func fromAMonday(r *check.Rand) func(days int) string {
	monday := time.Date(2026, time.January, 5+7*r.IntN(300), 0, 0, 0, 0, time.UTC)
	return func(days int) string { return monday.AddDate(0, 0, days).Format(time.DateOnly) }
}

func plainRanges(r *check.Rand) (tasks []dateRange) {
	const why = "Count Monday to Friday, with both ends included."
	// Whole weeks have five each. A table gives the days that are left over.
	for _, part := range []struct{ from, to, days int }{{0, 0, 1}, {0, 4, 5}, {2, 3, 2}, {5, 5, 0}, {6, 6, 0}, {5, 6, 0}, {4, 7, 2}, {3, 5, 2}, {6, 8, 2}} {
		for _, weeks := range []int{0, r.Between(1, 60)} {
			day := fromAMonday(r)
			tasks = append(tasks, dateRange{start: day(part.from), end: day(part.to + 7*weeks), days: part.days + 5*weeks, why: why})
		}
	}
	return tasks
}

func holidayRanges(r *check.Rand) (tasks []dateRange) {
	weeks := r.Between(2, 9)
	last, weekday := 7*weeks-3, r.Between(1, 3) // the range ends on a Friday
	for _, c := range []struct {
		holidays []int
		lost     int
		why      string
	}{
		{[]int{weekday}, 1, "A holiday is not a class day."},
		{[]int{last, 0, 7 + weekday}, 3, "Holidays come in any order, and may fall on either end."},
		{[]int{5, 6}, 0, "A holiday on a weekend takes nothing more away."},
		{[]int{-3, last + 3}, 0, "A holiday outside the range takes nothing away."},
		{[]int{weekday, weekday}, 1, "A holiday that is listed twice is still one day."},
	} {
		day := fromAMonday(r)
		task := dateRange{start: day(0), end: day(last), days: 5*weeks - c.lost, why: c.why}
		for _, holiday := range c.holidays {
			task.holidays = append(task.holidays, day(holiday))
		}
		tasks = append(tasks, task)
	}
	return tasks
}

func badDates(r *check.Rand) (tasks []dateRange) {
	const why = "One of the dates is not a real one in the form YYYY-MM-DD."
	year := r.Between(2026, 2031)
	for _, bad := range []string{"next " + r.Word(), fmt.Sprint(year, "-02-30"), fmt.Sprint(year, "-13-01"), fmt.Sprint("11/06/", year), ""} {
		mentions := []string{bad, "YYYY-MM-DD"}
		tasks = append(tasks,
			dateRange{start: bad, end: fmt.Sprint(year, "-12-01"), fails: true, mentions: mentions, why: why},
			dateRange{start: fmt.Sprint(year, "-01-10"), end: bad, fails: true, mentions: mentions, why: why})
	}
	return tasks
}

func badRanges(r *check.Rand) []dateRange {
	day := fromAMonday(r)
	return []dateRange{
		{start: day(1), end: day(0), fails: true, why: "The end is before the start."},
		{start: day(0), end: day(1000), days: 715, why: "Exactly 1000 days apart is still allowed."},
		{start: day(0), end: day(1001), fails: true, why: "The end is more than 1000 days after the start."},
	}
}
