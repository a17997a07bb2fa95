// # Lesson 3: The harness, packaged
//
// Your loop from lesson 2 works until something goes wrong. You could mend each
// fault inside it, and it would soon be 300 lines that nobody dares to touch.
// A framework keeps the loop small and lets you wrap things around it. Ours is
// `shared/agent`, and it is short enough to read in an evening.
//
// By the end of this lesson you can:
//
//   - turn a typed Go function into a tool
//   - add limits, retries and a person's approval as middleware
//   - test an agent with a scripted model
//   - say when a job needs an agent, and when that agent is fit to ship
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
		Name:   "03-framework",
		Source: source,
		Core: []notebook.Cell{
			theSameAgent,
			aTypedTool,
			thePromptIsPolicy,
			yourOwnMiddleware,
			withoutRetry,
			retryInTheHarness,
			aStuckModel,
			aRefundWaits,
			aUnitTest,
			whereEachPieceWent,
			chainOrAgent,
			readyToShip,
		},
		Further: []notebook.Cell{
			aBudgetOfToolCalls,
			whenTheModelFails,
			saveAndResume,
			planFirst,
			aSubAgent,
			aSummary,
			besideABackEnd,
		},
		Recap: recap,
		Ask:   ask,
		YourTurn: []notebook.Exercise{
			{ID: "scripted_model", Cell: yourScriptedModel},
			{ID: "typed_tool", Cell: yourTypedTool},
			{ID: "repeat_guard", Cell: yourRepeatGuard},
			{ID: "refund_approval", Cell: yourRefundApproval},
		},
	}
}
