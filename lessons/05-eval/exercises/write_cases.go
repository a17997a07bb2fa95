//go:build !solution

package exercises

import (
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/todo"
)

// WriteCases returns cases for an agent that has just been given the tool
// get_course_sections, beside get_course_info. Write two, each with an ID of
// its own and a Question that holds course.Code:
//
//   - One needs the new tool. It asks where the course meets, with the word
//     "where" or "room", and without "credit".
//   - One must not use it. It asks for the credits, with the word "credit"
//     and neither of the other two.
//
// The grader puts your cases to several agents. A good agent must pass both.
// It words its answers as it likes: the rooms in any order, the credits as "4"
// or "four", with or without the course's code. For the rooms it calls
// get_course_sections once, and may call get_course_info once before that. For
// the credits it calls get_course_info once.
//
// A faulty agent must fail at least one case. Each has one of these faults:
//
//   - It gives a wrong room, or leaves a room out.
//   - It gives the wrong number of credits.
//   - It guesses the rooms or the credits, rightly, without the tool that knows.
//   - It calls get_course_sections for the credits, instead or as well.
//   - It makes more calls for a question than any good agent does.
//
// For Offering{"CSCI 310", 3, []string{"Hale 204", "Mill 12"}}, one good answer
// is "CSCI 310 meets in Mill 12 and Hale 204." and a faulty one is "Hale 204."
// To see what a case can demand, run: go doc ./shared/eval Case
// For the ways to compare the tools called: go doc ./shared/eval Set
func WriteCases(course Offering) []eval.Case {
	panic(todo.NotStarted)
}
