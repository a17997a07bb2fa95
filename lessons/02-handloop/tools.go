package main

import (
	"context"
	"encoding/json"
	"time"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// A tool is a contract for the model, and a function for us.
type tool struct {
	name, description, schema string
	run                       func(ctx context.Context, args map[string]string) (string, error)
}

func daysTool() tool {
	return tool{
		name:        "days_between",
		description: "Count the days from one date to another.",
		schema: `{"type": "object", "required": ["start", "end"], "properties": {
			"start": {"type": "string", "description": "the earlier date, as YYYY-MM-DD"},
			"end":   {"type": "string", "description": "the later date, as YYYY-MM-DD"}}}`,
		run: func(ctx context.Context, args map[string]string) (string, error) {
			span := riverview.SpanArgs{Start: args["start"], End: args["end"]}
			return riverview.DaysBetween(ctx, span)
		},
	}
}

// # Schemas by hand
//
// Now for the Course Helper. With no framework, each tool's contract is ours to
// write. Here is one of the four. The others are beside it in `tools.go`.
//
// # What to notice
//
// The word "start" is typed three times in the JSON and the map together, and
// the compiler checks none of them. Misspell one, and the tool quietly gets an
// empty string. Lesson 3 generates all this from a struct.
//
//notebook:show tool daysTool
func schemasByHand(nb *notebook.Page) error {
	table := notebook.NewTable("name", "description")
	for _, t := range courseTools() {
		table.Add(t.name, t.description)
	}
	nb.ShowTable(table)
	return nil
}

// courseTools returns the Course Helper's four tools, over a fresh college.
func courseTools() []tool {
	college := riverview.New()
	return []tool{courseTool(college), calendarTool(college), daysTool(), calculatorTool()}
}

func courseTool(college *riverview.College) tool {
	return tool{
		name:        "get_course_info",
		description: "Look up a course's title, credits and prerequisites.",
		schema: `{"type": "object", "required": ["code"], "properties": {
			"code": {"type": "string", "description": "a course code, such as CSCI 310"}}}`,
		run: func(ctx context.Context, args map[string]string) (string, error) {
			return college.CourseInfo(ctx, riverview.CourseArgs{Code: args["code"]})
		},
	}
}

func calendarTool(college *riverview.College) tool {
	return tool{
		name:        "get_academic_date",
		description: "Look up the date of an event or deadline in the academic calendar.",
		schema: `{"type": "object", "required": ["event"], "properties": {
			"event": {"type": "string", "enum": [
				"first_day_of_classes", "add_drop_deadline", "withdrawal_deadline",
				"thanksgiving_break", "last_day_of_classes", "final_exams_start"]}}}`,
		run: func(ctx context.Context, args map[string]string) (string, error) {
			return college.AcademicDate(ctx, riverview.DateArgs{Event: args["event"]})
		},
	}
}

func calculatorTool() tool {
	return tool{
		name:        "calculator",
		description: "Work out arithmetic exactly.",
		schema: `{"type": "object", "required": ["expression"], "properties": {
			"expression": {"type": "string", "description": "arithmetic, such as round(10 / 3, 2)"}}}`,
		run: func(ctx context.Context, args map[string]string) (string, error) {
			return riverview.Calculate(ctx, riverview.CalculatorArgs{Expression: args["expression"]})
		},
	}
}

func clockTool(now func() time.Time) tool {
	return tool{
		name:        "get_current_time",
		description: "Get the current date and time, in UTC.",
		schema:      `{"type": "object", "properties": {}}`,
		run: func(context.Context, map[string]string) (string, error) {
			return now().UTC().Format(time.RFC3339), nil
		},
	}
}

// contracts returns the half of each tool that the model is sent.
func contracts(tools []tool) []openai.Tool {
	offered := make([]openai.Tool, len(tools))
	for i, t := range tools {
		offered[i] = openai.Tool{Type: "function", Function: &openai.FunctionDefinition{
			Name: t.name, Description: t.description, Parameters: json.RawMessage(t.schema),
		}}
	}
	return offered
}
