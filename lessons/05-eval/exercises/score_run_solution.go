//go:build solution

package exercises

import (
	"slices"

	"riverview.example/workbook/shared/trace"
)

// ScoreRun compares a run's route and its answer with what was expected.
func ScoreRun(run trace.Trace, expectedTools []string, expectedAnswer string) Score {
	var route []string
	for _, step := range run {
		route = append(route, step.Tool)
	}
	return Score{
		ToolsOK:  slices.Equal(route, expectedTools),
		AnswerOK: len(run) > 0 && run[len(run)-1].Observation == expectedAnswer,
		Steps:    len(run),
	}
}
