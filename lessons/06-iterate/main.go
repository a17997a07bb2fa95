// # Lesson 6: Change one thing, measure again
//
// Lesson 5 left the Course Helper with two failing cases. Mending them is the
// easy part. The hard part is knowing that you did: that the change helped, that
// it broke nothing else, and that the better score is more than luck. The model
// stays the same throughout. What we change, and measure, is the harness.
//
// By the end of this lesson you can:
//
//   - turn a failure into a hypothesis, and test it with one change
//   - tell a wrong agent from a wrong check
//   - catch a regression
//   - say whether a difference between two agents is real
package main

import (
	"embed"

	"riverview.example/workbook/shared/eval/batch"
	"riverview.example/workbook/shared/notebook"
)

//go:generate go run . --markdown README.md

//go:embed *.go
var source embed.FS

func main() { lesson().Main() }

func lesson() notebook.Lesson {
	return notebook.Lesson{
		Name:   "06-iterate",
		Source: source,
		Core: []notebook.Cell{
			aHypothesis,
			oneChange,
			measureAgain,
			readTheTrace,
			checkYourChecks,
			whatDidNotMove,
			aRegression,
			fourCasesProveLittle,
			askItAgain,
			aLargerSuite,
			theHeldOutPart,
		},
		Further: []notebook.Cell{
			aRealAgent,
			howManyCases,
			yourOwnChange,
		},
		Recap: recap,
		YourTurn: []notebook.Exercise{
			{ID: "self_describing", Cell: yourTuitionTool},
			{ID: "clock_tool", Cell: yourClock},
			{ID: "better_description", Cell: yourDescription},
			{ID: "fix_the_check", Cell: yourCheck},
		},
		Ask:    ask,
		Flags:  batch.Flags,
		Before: evaluate,
	}
}
