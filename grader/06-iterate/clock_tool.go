package checks

import (
	"fmt"
	"regexp"
	"slices"
	"time"
	_ "time/tzdata" // Windows has no zone files of its own

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/trace"
)

type clockFunc = func(now func() time.Time, campus *time.Location) (agent.Tool, func(string) (int, error))

// ClockTool returns the checks of clock_tool.
func ClockTool(build clockFunc) check.Suite {
	start := func(t *check.T, now *time.Time, campus *time.Location) (agent.Tool, func(string) (int, error)) {
		tool, daysUntil := build(func() time.Time { return now.UTC() }, campus)
		if daysUntil == nil {
			t.Fail("a nil daysUntil", "a function", "Return both the tool and daysUntil.")
		}
		return tool, daysUntil
	}
	try := func(t *check.T, c countdown) {
		tool, daysUntil := start(t, &c.now, c.now.Location())
		c.compare(t, tool, daysUntil)
	}
	return check.Suite{
		check.Each("gives today's date and the days until another", midnightsInUTC, try),
		check.Each("counts calendar days at any time of day", timesOfDay, try),
		check.Each("takes the date on campus", farCampuses, try),
		check.Each("counts across a change of the clocks", clockChanges, try),
		check.Each("reads the clock at each call", midnightsInUTC, func(t *check.T, c countdown) {
			now := c.now.AddDate(0, 0, -3)
			tool, daysUntil := start(t, &now, time.UTC)
			observe(t, tool, trace.Args{})
			_, _ = daysUntil(c.date()) // only to let it remember, if it would
			now, c.why = c.now, "The tool was made and used three days before this. Call now at each use, and keep nothing."
			c.compare(t, tool, daysUntil)
		}),
		check.Each("names the tool and refuses a bad date", badDates, func(t *check.T, text badDate) {
			tool, daysUntil := start(t, new(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)), time.UTC)
			check.Equal(t, tool.Name, "get_today", "The tool has the wrong name.")
			if !says(tool.Description, "today") {
				t.Fail(tool.Description, `a description with the word "today"`, "A model finds a tool by its description.")
			}
			if days, err := daysUntil(string(text)); err == nil {
				t.Fail(fmt.Sprint(days, ", and no error"), "an error", "A mistyped date must not become an expected answer.")
			}
		}),
	}
}

// A countdown is a moment on campus, and the number of days to a date.
type countdown struct {
	now  time.Time
	days int
	why  string
}

func (c countdown) date() string {
	return time.Date(c.now.Year(), c.now.Month(), c.now.Day()+c.days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func (c countdown) String() string {
	return fmt.Sprintf("now %s, campus %s, date %q", c.now.UTC().Format("2006-01-02 15:04 MST"), c.now.Location(), c.date())
}

var isoDate = regexp.MustCompile(`\d{4}-\d\d-\d\d`)

func (c countdown) compare(t *check.T, tool agent.Tool, daysUntil func(string) (int, error)) {
	result, today := observe(t, tool, trace.Args{}), c.now.Format(time.DateOnly)
	switch dates := slices.Compact(isoDate.FindAllString(result, -1)); {
	case len(dates) != 1:
		t.Fail(result, "a result with the date "+today, "The tool takes no arguments, and gives one date, as YYYY-MM-DD.")
	case dates[0] != today:
		t.Fail(result, "a result with the date "+today, "The tool gives the wrong day. "+c.why)
	}
	days, err := daysUntil(c.date())
	if err != nil {
		t.Fail("the error "+err.Error(), fmt.Sprint(c.days), "This is a real date, and one in the past is no error.")
	}
	check.Equal(t, days, c.days, "daysUntil is wrong. "+c.why)
}

// someDay returns a moment in the given month and hour of a year to come.
func someDay(r *check.Rand, zone string, month time.Month, hour int) time.Time {
	campus, err := time.LoadLocation(zone)
	if err != nil {
		panic(err) // the zones are linked in
	}
	return time.Date(r.Between(2030, 2036), month, r.Between(1, 28), hour, r.Between(1, 59), 0, 0, campus)
}

func midnightsInUTC(r *check.Rand) []countdown {
	const why = "Take today from now, and count from today to the date, through months and years."
	var tasks []countdown
	for _, days := range []int{1, r.Between(2, 27), r.Between(32, 90), r.Between(367, 800)} {
		tasks = append(tasks, countdown{someDay(r, "UTC", time.Month(r.Between(1, 12)), 0).Truncate(time.Hour), days, why})
	}
	return tasks
}

func timesOfDay(r *check.Rand) []countdown {
	const why = "Count from the start of today, not from this moment. A date in the past gives a negative number."
	var tasks []countdown
	for _, hour := range []int{0, 12, 23} {
		for _, days := range []int{0, 1, -1, r.Between(2, 90), -r.Between(2, 90)} {
			tasks = append(tasks, countdown{someDay(r, "UTC", time.Month(r.Between(1, 12)), hour), days, why})
		}
	}
	return tasks
}

// farCampuses are in zones without summer time, so that it plays no part.
func farCampuses(r *check.Rand) []countdown {
	const why = "The date on campus is not always the date in UTC. Move the moment to the campus's zone, then take its date. " +
		"Truncate does not do that: it cuts at midnight in UTC."
	var tasks []countdown
	for _, zone := range []string{"Asia/Tokyo", "Asia/Kathmandu", "Pacific/Kiritimati", "America/Bogota", "Pacific/Honolulu"} {
		for _, hour := range []int{0, 23} {
			for _, days := range []int{0, r.Between(1, 90), -r.Between(1, 90)} {
				tasks = append(tasks, countdown{someDay(r, zone, time.Month(r.Between(1, 12)), hour), days, why})
			}
		}
	}
	return tasks
}

func clockChanges(r *check.Rand) []countdown {
	const why = "The clocks change between these dates, so one day on campus has 23 or 25 hours."
	var tasks []countdown
	for _, zone := range []string{"America/New_York", "Europe/Berlin", "Australia/Sydney"} {
		for _, month := range []time.Month{time.January, time.July} {
			for _, hour := range []int{0, 23} {
				tasks = append(tasks,
					countdown{someDay(r, zone, month, hour), r.Between(140, 190), why},
					countdown{someDay(r, zone, month, hour), -r.Between(150, 190), why})
			}
		}
	}
	return tasks
}

type badDate string

func (d badDate) String() string { return fmt.Sprintf("date %q", string(d)) }

func badDates(r *check.Rand) []badDate {
	return []badDate{"", badDate(r.Word()), badDate(fmt.Sprint(r.Between(2030, 2036), "-02-30"))}
}
