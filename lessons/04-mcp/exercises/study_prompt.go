//go:build !solution

package exercises

import (
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/todo"
)

// StudyPrompt adds the prompt study_plan to server. The prompt and each of its
// three arguments have a description.
//
//   - "course" is required, and is exactly the code of one of the courses.
//   - "weeks" is optional: a whole number from 1 to 15. Left out, it is 4.
//   - "focus" is optional, and is any text.
//
// People type these into a form. So spaces around a value do not count, and an
// optional value that is blank counts as left out. For a bad course or weeks,
// return an error that has the argument's name in it and what was typed,
// trimmed or not.
//
// The result is one message from the user. Without a focus, it ends before "Focus":
//
//	Make a study plan for CSCI 310, Algorithms. Weeks to go: 6. Focus on graphs.
func StudyPrompt(server *mcp.Server, courses []riverview.Course) {
	panic(todo.NotStarted)
}
