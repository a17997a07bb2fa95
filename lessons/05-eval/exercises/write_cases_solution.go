//go:build solution

package exercises

import "riverview.example/workbook/shared/eval"

// WriteCases returns a case that needs get_course_sections and a case that must
// not use it. Each checks the answer, the tools and the budget, and is no
// stricter about any of them than a good agent can bear.
func WriteCases(course Offering) []eval.Case {
	return []eval.Case{
		{
			ID:           "rooms",
			Question:     "Where does " + course.Code + " meet?",
			Contains:     course.Rooms,
			Tools:        []string{"get_course_sections"},
			ToolMatch:    eval.Superset, // a look at the catalog first does no harm
			MaxToolCalls: new(2),
		},
		{
			ID:           "credits",
			Question:     "How many credits is " + course.Code + "?",
			Number:       new(float64(course.Credits)),
			Tools:        []string{"get_course_info"},
			MaxToolCalls: new(1),
		},
	}
}
