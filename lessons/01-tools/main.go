// # Lesson 1: A tool is a function with a contract
//
// A language model reads text and writes text. It cannot look anything up or
// change anything. To do either, it asks your program to call a function, and
// such a function is called a tool.
//
// The program around the model is the harness. This whole workbook rests on one
// equation: agent = model + harness. You rarely get to change the model. The
// harness is all yours, and tools are its first part.
//
// By the end of this lesson you can:
//
//   - name the three parts of a tool's contract
//   - choose, for each way a tool can fail, who should hear of it
//   - evaluate a model's text without running it
//   - test a tool before any model sees it
package main

import (
	"embed"

	"riverview.example/workbook/shared/notebook"
)

//go:generate go run . --markdown README.md

//go:embed *.go
var source embed.FS

func main() { lesson().Main() }

func lesson() notebook.Lesson {
	return notebook.Lesson{
		Name:   "01-tools",
		Source: source,
		Core: []notebook.Cell{
			withAndWithoutTools,
			justAFunction,
			theContract,
			youAreTheModel,
			expectedFailures,
			transientFailures,
			forbiddenActions,
			textIsNotCode,
			theAllowList,
			refusals,
			testTheToolFirst,
		},
		Further: []notebook.Cell{borrowedGrammar},
		Recap:   recap,
		YourTurn: []notebook.Exercise{
			{ID: "course_sections", Cell: yourCourseSections},
			{ID: "class_days", Cell: yourClassDays},
			{ID: "billing_errors", Cell: yourBillingErrors},
			{ID: "prerequisite_rule", Cell: yourPrerequisiteRule},
		},
	}
}
