//go:build !solution

package exercises

import "riverview.example/workbook/shared/todo"

// BetterDescription returns a new description for the tool query_registrar.
// The old one is "Gets course data.", and the model never picks the tool: asked
// who teaches a course, it looks in the catalog and finds nothing. You may
// change the description and nothing else.
//
// The tool takes a course's code, and returns a row like this for each section:
//
//	{"meets":"Mon Wed 10:00", "room":"Hale 204", "instructor":"TBA", "free_seats":7}
//
// Each college adds one column of its own, which extra names. It may be
// "textbook", or a word that you have never seen.
//
// The grader offers three tools to the offline stand-in, asks a question about
// a course, and sees which tool it calls. A tie goes against you.
//
//   - A question that any of the five columns answers must go to query_registrar.
//   - One about credits, prerequisites or the title must still go to get_course_info.
//   - One about a deadline must still go to get_academic_date.
//
// Write plain English, as you would for a real model. To say what the tool is
// not for, use "not" or name the tool that is. Use at most 80 words, since every
// request pays for them.
func BetterDescription(extra string) string {
	panic(todo.NotStarted)
}
