//go:build !solution

package exercises

import (
	"context"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/todo"
)

// SectionsTool returns a typed tool named find_sections. Make it with
// agent.NewTool, and read that function's doc comment and agent.Enum's first.
// The tool has three arguments:
//
//	code       text, required
//	term       text, required, and one of terms: the schema lists them as an enum
//	min_seats  a whole number, optional
//
// The tool and each argument have a description, of three words or more.
//
// A call of the tool calls search once, with the call's context and arguments,
// and returns what search returns, error and all. If min_seats is left out, it
// is 1. But a min_seats of 0 is not the same as none: it means that full sections
// are wanted too, and search gets the 0. A negative min_seats is an expected
// failure: search is not called, and the observation starts with "error:".
func SectionsTool(terms []string, search func(ctx context.Context, code, term string, minSeats int) (string, error)) agent.Tool {
	panic(todo.NotStarted)
}
