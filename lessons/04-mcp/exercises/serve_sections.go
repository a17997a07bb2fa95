//go:build !solution

package exercises

import (
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/todo"
)

// ServeSections adds the tool get_course_sections to server. The timetable
// holds each course's sections under its code. Do not change it.
//
//   - The arguments are "code", a required string, and "open_only", an optional
//     boolean. The tool and both arguments have descriptions.
//   - The result is structured content, as in the lesson's addDateTool:
//     {"code":"CSCI 310","sections":[{"id":"A","meets":"Mon 10:00","seats_left":4}]}
//   - Sections keep the timetable's order. With open_only true, only those with
//     at least one seat left are listed.
//   - A known course with nothing to list is no failure. Its "sections" is [],
//     and not null.
//   - A code that is not exactly a key of the timetable gives a result marked
//     IsError. Its text has that code in it, and every code that would work.
func ServeSections(server *mcp.Server, timetable map[string][]Section) {
	panic(todo.NotStarted)
}
