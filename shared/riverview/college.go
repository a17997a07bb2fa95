// Package riverview is the workbook's first scenario: the catalog and calendar
// of Riverview College, which is fictional, and the Course Helper's four tools.
package riverview

import (
	"regexp"
	"strings"
	"sync/atomic"
)

// SystemPrompt is the Course Helper's policy. It also holds the grade scale,
// which no tool gives.
const SystemPrompt = `You are the Riverview College Course Helper.
Use the tools for every fact about courses and dates, and the calculator for all arithmetic.
If the tools cannot give you a fact, say that you do not know.
Grade points: A 4.0, A- 3.7, B+ 3.3, B 3.0, B- 2.7, C+ 2.3, C 2.0, C- 1.7, D+ 1.3, D 1.0, F 0.`

// A Course is one entry of the catalog.
type Course struct {
	Code          string   `json:"code"`
	Title         string   `json:"title"`
	Credits       int      `json:"credits"`
	Prerequisites []string `json:"prerequisites"`
}

// An Event is one entry of the academic calendar.
type Event struct {
	Name string `json:"event"`
	Date string `json:"date"` // YYYY-MM-DD
}

// A College is the data behind the tools. Change its fields before you call
// Tools, and the agent's answers change with them.
type College struct {
	Courses  []Course
	Term     string
	Calendar []Event

	// Flaky is the code of a course whose first lookup times out, as a real
	// service's sometimes does. It may be empty.
	Flaky    string
	timedOut atomic.Bool
}

// New returns a fresh College, whose first lookup of STAT 205 is still to fail.
func New() *College {
	return &College{
		Courses: []Course{
			{"CSCI 110", "Introduction to Programming", 4, []string{}},
			{"CSCI 210", "Data Structures", 4, []string{"CSCI 110"}},
			{"CSCI 310", "Algorithms", 3, []string{"CSCI 210", "MATH 220"}},
			{"CSCI 350", "Machine Learning", 3, []string{"CSCI 210", "STAT 205"}},
			{"MATH 150", "Calculus I", 4, []string{}},
			{"MATH 220", "Discrete Mathematics", 3, []string{"MATH 150"}},
			{"STAT 205", "Statistics", 3, []string{"MATH 150"}},
			{"ENGL 101", "College Writing", 3, []string{}},
		},
		Term: "Fall 2026",
		Calendar: []Event{
			{"first_day_of_classes", "2026-08-26"},
			{"add_drop_deadline", "2026-09-02"},
			{"withdrawal_deadline", "2026-11-06"},
			{"thanksgiving_break", "2026-11-25"},
			{"last_day_of_classes", "2026-12-11"},
			{"final_exams_start", "2026-12-14"},
		},
		Flaky: "STAT 205",
	}
}

// EventNames returns the names in the calendar, in order.
func (c *College) EventNames() []string {
	names := make([]string, len(c.Calendar))
	for i, event := range c.Calendar {
		names[i] = event.Name
	}
	return names
}

var courseCode = regexp.MustCompile(`^([A-Z]+)[\s_-]*(\d+)$`)

// tidyCode turns "csci310" and "Csci-310" into "CSCI 310".
func tidyCode(code string) string {
	return courseCode.ReplaceAllString(strings.ToUpper(strings.TrimSpace(code)), "$1 $2")
}
