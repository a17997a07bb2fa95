//go:build solution

package exercises

import (
	"context"

	"riverview.example/workbook/shared/agent"
)

// SectionsTool leaves to the schema all that a schema can say.
func SectionsTool(terms []string, search func(ctx context.Context, code, term string, minSeats int) (string, error)) agent.Tool {
	type arguments struct {
		Code string `json:"code" jsonschema:"a course code, such as CSCI 210"`
		Term string `json:"term" jsonschema:"the term in which the sections run"`
		// A pointer, so that "left out" differs from 0.
		MinSeats *int `json:"min_seats,omitempty" jsonschema:"the fewest free seats; 1 if left out, 0 to list full sections too"`
	}
	run := func(ctx context.Context, args arguments) (string, error) {
		minSeats := 1
		if args.MinSeats != nil {
			minSeats = *args.MinSeats
		}
		if minSeats < 0 {
			return agent.Failure("min_seats must be 0 or more")
		}
		return search(ctx, args.Code, args.Term, minSeats)
	}
	return agent.NewTool("find_sections", "Find the sections of a course that have free seats in a term.",
		run, agent.Enum("term", terms...))
}
