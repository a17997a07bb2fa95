//go:build solution

package checks

import (
	"context"
	"encoding/json"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/03-framework/exercises"
	"riverview.example/workbook/shared/agent"
)

// presetSeats is a solution that tells 0 from none by decoding over a default.
type presetSeats struct {
	Code     string `json:"code" jsonschema:"the course's own code"`
	Term     string `json:"term" jsonschema:"one of the terms"`
	MinSeats int    `json:"min_seats,omitempty" jsonschema:"fewest free seats"`
}

func (p *presetSeats) UnmarshalJSON(data []byte) error {
	type plain presetSeats
	p.MinSeats = 1
	return json.Unmarshal(data, (*plain)(p))
}

// seatsTool is that solution. Each field switches on one mistake.
type seatsTool struct{ zeroIsNone, noEnum, ownContext, takesNegative, undescribed bool }

func (m seatsTool) checks() check.Suite {
	return SectionsTool(func(terms []string, search sectionSearch) agent.Tool {
		options := []agent.SchemaOption{agent.Enum("term", terms...)}
		if m.noEnum {
			options = nil
		}
		description := "Finds open sections."
		if m.undescribed {
			description = "sections"
		}
		return agent.NewTool("find_sections", description, func(ctx context.Context, in presetSeats) (string, error) {
			if in.MinSeats == 0 && m.zeroIsNone {
				in.MinSeats = 1
			}
			if m.ownContext {
				ctx = context.Background()
			}
			if in.MinSeats < 0 && !m.takesNegative {
				return "error: negative", nil
			}
			return search(ctx, in.Code, in.Term, in.MinSeats)
		}, options...)
	})
}

func TestTypedToolChecks(t *testing.T) {
	gradertest.Run(t, "typed_tool",
		gradertest.Right("the solution", SectionsTool(exercises.SectionsTool)),
		gradertest.Right("decodes over a default", seatsTool{}.checks()),
		gradertest.Wrong("takes 0 for none", "cannot tell it from none", seatsTool{zeroIsNone: true}.checks()),
		gradertest.Wrong("has no enum", "enum of term", seatsTool{noEnum: true}.checks()),
		gradertest.Wrong("drops the context", "Pass on the context", seatsTool{ownContext: true}.checks()),
		gradertest.Wrong("takes a negative", "negative min_seats", seatsTool{takesNegative: true}.checks()),
		gradertest.Wrong("says too little", "description of the tool", seatsTool{undescribed: true}.checks()),
		gradertest.Worthless("an empty tool", SectionsTool(func([]string, sectionSearch) agent.Tool { return agent.Tool{Name: "find_sections"} })),
	)
}

// Mutants of the solution that pass, and why they may.
//
// The wording of a message is free:
//
//	`"min_seats must be 0 or more"` becomes "mutant" in agent.Failure("min_seats must be 0 or more")
