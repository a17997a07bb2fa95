// # Lesson 2: The loop, by hand
//
// In lesson 1 you played the model and chose each call. Now the model chooses,
// and you write the harness: a loop that asks the model, runs the tools it
// calls, and shows it the results. The pattern is named ReAct, for reasoning
// and acting. Every agent framework has this loop inside, and it is about 30
// lines long.
//
// By the end of this lesson you can:
//
//   - read a model's reply and tell an answer from a tool call
//   - write the loop with nothing but an HTTP client
//   - say where an agent's memory is, and what it costs
//   - name what the bare loop lacks, and find which part of an agent failed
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
		Name:   "02-handloop",
		Source: source,
		Core: []notebook.Cell{
			oneRequest,
			aReplyThatIsACall,
			fourEndings,
			reactAsText,
			howTextBreaks,
			oneToolLoop,
			schemasByHand,
			theWholeLoop,
			messagesAreTheMemory,
			whatTheLoopLacks,
			fourPlacesToLook,
			onlyThePolicyIsSmart,
		},
		Further: []notebook.Cell{
			whatTemperatureDoes,
			contextRot,
			forceAToolCall,
			countTheSteps,
			aTaskAndItsTrace,
		},
		Recap: recap,
		Ask:   ask,
		YourTurn: []notebook.Exercise{
			{ID: "route", Cell: yourRoute},
			{ID: "run_agent", Cell: yourRunAgent},
			{ID: "dispatch", Cell: yourDispatch},
			{ID: "trim_history", Cell: yourTrimHistory},
		},
	}
}
