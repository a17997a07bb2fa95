//go:build !solution

package exercises

import (
	"riverview.example/workbook/lessons/01-tools/exercises/given"
	"riverview.example/workbook/shared/todo"
)

// CourseSections is the function behind a new tool, get_course_sections. It
// returns the sections of one course, in the timetable's order, as JSON:
//
//	{"code":"CSCI 210","sections":[{"id":"01","seats":4},{"id":"02","seats":0}]}
//
// The catalog lists every course's code: some capital letters, a space and some
// digits. The code that you are asked for is as a user typed it. Its letters
// may be in any case, and it may have spaces or hyphens anywhere, or none. So
// "csci210" and " Csci-210" both mean "CSCI 210", and the result spells the
// code as the catalog does.
//
// A course that is in the catalog but has no section is not a failure. Its list
// is [], not null. A course that is not in the catalog is an expected failure,
// whatever the timetable says: return an observation that starts with "error:"
// and contains the code as it was typed. The Go error is always nil.
//
// agent.JSON and agent.Failure, in shared/agent, make both kinds of observation.
func CourseSections(catalog []string, timetable []given.Section, code string) (string, error) {
	panic(todo.NotStarted)
}
