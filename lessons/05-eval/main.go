// # Lesson 5: Evidence
//
// So far you have asked a question, read the answer and nodded. That finds the
// faults that you happen to ask about, once. An evaluation is a fixed list of
// questions with checks that a program can make, so you can run it after every
// change. It is to an agent what a test suite is to a function.
//
// By the end of this lesson you can:
//
//   - write a case that says what a right run looks like
//   - check a run's answer, its tools and its cost
//   - use a model as a judge, and measure how far to trust it
//   - find the stage at which a run first went wrong
package main

import (
	"embed"

	"riverview.example/workbook/shared/notebook"
)

//go:generate go run . --markdown README.md

//go:embed *.go labels.yaml
var source embed.FS

func main() { lesson().Main() }

func lesson() notebook.Lesson {
	return notebook.Lesson{
		Name:   "05-eval",
		Source: source,
		Core: []notebook.Cell{
			scoreByEye,
			threeQuestions,
			fourCases,
			runEachCase,
			aCrashIsAResult,
			threeFreeChecks,
			rightForTheWrongReason,
			aModelAsJudge,
			judgeTheJudge,
			theFirstFailingStage,
			theReport,
		},
		Further: []notebook.Cell{
			readingAnAnswer,
			anotherJudge,
			noVerdict,
			anOutage,
			yourOwnAgent,
		},
		Recap: recap,
		YourTurn: []notebook.Exercise{
			{ID: "score_run", Cell: yourScoreRun},
			{ID: "answer_or_fallback", Cell: yourAnswerOrFallback},
			{ID: "write_cases", Cell: yourCases},
			{ID: "judge_threshold", Cell: yourThreshold},
		},
		Ask:    ask,
		Flags:  flags,
		Before: evaluate,
	}
}
