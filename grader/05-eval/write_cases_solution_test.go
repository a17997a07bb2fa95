//go:build solution

package checks

import (
	"strconv"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/05-eval/exercises"
	"riverview.example/workbook/shared/eval"
)

// oneDemandEach spreads the demands over many small cases.
func oneDemandEach(course exercises.Offering) []eval.Case {
	rooms, credits := "Rooms for "+strings.ToLower(course.Code)+", please", "Credit hours of "+course.Code
	cases := []eval.Case{
		{ID: "a", Question: credits, Number: new(float64(course.Credits)), Tolerance: new(0.0)},
		{ID: "b", Question: credits, Tools: []string{"get_course_info"}, ToolMatch: eval.Exact},
		{ID: "c", Question: rooms, Tools: []string{"get_course_sections"}, ToolMatch: eval.Superset},
		{ID: "d", Question: rooms, MaxToolCalls: new(2)},
	}
	for _, room := range course.Rooms {
		cases = append(cases, eval.Case{ID: room, Question: rooms, Contains: []string{room}})
	}
	return cases
}

// editingCases returns the checks of the solution with its cases changed.
func editingCases(edit func(rooms, credits *eval.Case)) check.Suite {
	return WriteCases(func(course exercises.Offering) []eval.Case {
		cases := exercises.WriteCases(course)
		edit(&cases[0], &cases[1])
		return cases
	})
}

// These mutants survive because an ID and the rest of a question are the student's to word:
//
//	`"rooms"` becomes "mutant" in ID: "rooms"
//	`"credits"` becomes "mutant" in ID: "credits"
//	`" meet?"` becomes "mutant" in "Where does " + course.Code + " meet?"
//	`"?"` becomes "mutant" in "How many credits is " + course.Code + "?"
func TestWriteCasesChecks(t *testing.T) {
	wrong := func(name, says string, edit func(rooms, credits *eval.Case)) gradertest.Fixture {
		return gradertest.Wrong(name, says, editingCases(edit))
	}
	gradertest.Run(t, "write_cases",
		gradertest.Right("the solution", WriteCases(exercises.WriteCases)),
		gradertest.Right("one demand each", WriteCases(oneDemandEach)),

		wrong("no check of the rooms", "the room itself", func(rooms, _ *eval.Case) { rooms.Contains = nil }),
		wrong("only the hall", "hall and number", func(rooms, _ *eval.Case) { rooms.Contains = strings.Fields(rooms.Contains[0])[:1] }),
		wrong("only the first room", "every room", func(rooms, _ *eval.Case) { rooms.Contains = rooms.Contains[:1] }),
		wrong("the rooms as one phrase", "each room by itself", func(rooms, _ *eval.Case) {
			rooms.Contains = []string{strings.Join(rooms.Contains, " and ")}
		}),
		wrong("no check of the credits", "number of credits", func(_, credits *eval.Case) { credits.Number = nil }),
		wrong("the credits as a phrase", "written in many ways", func(_, credits *eval.Case) {
			credits.Contains, credits.Number = []string{strconv.Itoa(int(*credits.Number))}, nil
		}),
		wrong("no look in the catalog", "Leave room", func(rooms, _ *eval.Case) { rooms.ToolMatch = eval.Set }),
		wrong("a tight budget", "in the budget", func(rooms, _ *eval.Case) { rooms.MaxToolCalls = new(1) }),
		wrong("a loose budget", "too many calls", func(rooms, _ *eval.Case) { rooms.MaxToolCalls = new(3) }),
		wrong("no budget for the credits", "too many calls", func(_, credits *eval.Case) { credits.MaxToolCalls = nil }),
		wrong("allows the tool but does not demand it", "wrong reason", func(rooms, _ *eval.Case) {
			rooms.Tools, rooms.ToolMatch = []string{"get_course_sections", "get_course_info"}, eval.Subset
		}),
		wrong("allows other tools for the credits", "no need of get_course_sections", func(_, credits *eval.Case) {
			credits.ToolMatch, credits.MaxToolCalls = eval.Superset, nil
		}),
		wrong("one id twice", "rename one", func(rooms, credits *eval.Case) { credits.ID = rooms.ID }),
		wrong("two questions in one", "one at a time", func(rooms, credits *eval.Case) { rooms.Question += " " + credits.Question }),
		gradertest.Wrong("only the case that needs the tool", "a case that must not", WriteCases(func(course exercises.Offering) []eval.Case {
			return exercises.WriteCases(course)[:1]
		})),

		gradertest.Worthless("no case", WriteCases(func(exercises.Offering) []eval.Case { return nil })),
		gradertest.Worthless("cases that nobody passes", editingCases(func(rooms, credits *eval.Case) { rooms.Forbidden, credits.Forbidden = ".", "." })),
		gradertest.Worthless("a constant", WriteCases(func(exercises.Offering) []eval.Case {
			return exercises.WriteCases(exercises.Offering{Code: "CSCI 310", Credits: 3, Rooms: []string{"Hale 204", "Mill 12"}})
		})),
	)
}
