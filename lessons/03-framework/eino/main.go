// # Beyond lesson 3: The same agent on Eino
//
// At work you will seldom write the harness. You will be handed a framework,
// and it will have its own name for everything. Eino, from CloudWeGo, is one
// for Go. Here we move the Course Helper onto it, with the same tools, model
// client, cap and retry. Read lesson 3 first.
//
// By the end of this page you can:
//
//   - plug a model and tools into a framework that you did not write
//   - find out what a framework does by default when something fails
//   - show that a change of framework did not change your agent
//   - find each piece of our harness in Eino and in LangChain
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
		Name:   "03-framework/eino",
		Source: source,
		Core: []notebook.Cell{
			twoPlugs,
			aStreamOfEvents,
			otherDefaults,
			theCourseHelper,
			theSameCap,
			theSameVerdicts,
			otherNames,
		},
		Recap: recap,
		Ask:   ask,
	}
}
