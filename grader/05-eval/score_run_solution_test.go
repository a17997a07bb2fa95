//go:build solution

package checks

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/05-eval/exercises"
	"riverview.example/workbook/shared/trace"
)

func scoreInOnePass(run trace.Trace, tools []string, answer string) exercises.Score {
	score := exercises.Score{ToolsOK: len(run) == len(tools)}
	for i, step := range run {
		score.Steps++
		score.ToolsOK = score.ToolsOK && step.Tool == tools[i]
		score.AnswerOK = step.Observation == answer
	}
	return score
}

// comparingRoutes returns the checks of a solution with its own ToolsOK.
func comparingRoutes(same func(taken, expected []string) bool) check.Suite {
	return ScoreRun(func(run trace.Trace, tools []string, answer string) exercises.Score {
		var taken []string
		for _, step := range run {
			taken = append(taken, step.Tool)
		}
		score := exercises.ScoreRun(run, tools, answer)
		score.ToolsOK = same(taken, tools)
		return score
	})
}

// comparingAnswers returns the checks of a solution with its own AnswerOK.
func comparingAnswers(right func(trace.Trace, string) bool) check.Suite {
	return ScoreRun(func(run trace.Trace, tools []string, answer string) exercises.Score {
		score := exercises.ScoreRun(run, tools, answer)
		score.AnswerOK = right(run, answer)
		return score
	})
}

func TestScoreRunChecks(t *testing.T) {
	fixtures := []gradertest.Fixture{
		gradertest.Right("the solution", ScoreRun(exercises.ScoreRun)),
		gradertest.Right("in one pass", ScoreRun(scoreInOnePass)),

		gradertest.Wrong("ignores the order", "order of the tools", comparingRoutes(func(taken, expected []string) bool {
			slices.Sort(taken)
			slices.Sort(expected)
			return slices.Equal(taken, expected)
		})),
		gradertest.Wrong("ignores repeats", "counts twice", comparingRoutes(func(taken, expected []string) bool {
			return slices.Equal(slices.Compact(taken), slices.Compact(expected))
		})),
		gradertest.Wrong("takes a prefix", "more or fewer", comparingRoutes(func(taken, expected []string) bool {
			return len(taken) <= len(expected) && slices.Equal(taken, expected[:len(taken)])
		})),
		gradertest.Wrong("leaves out finish", "finish included", comparingRoutes(func(taken, expected []string) bool {
			return slices.Equal(slices.DeleteFunc(taken, func(tool string) bool { return tool == trace.Finish }), expected)
		})),
		gradertest.Wrong("joins the names", "not joined", comparingRoutes(func(taken, expected []string) bool {
			return strings.Join(taken, "") == strings.Join(expected, "")
		})),
		gradertest.Wrong("tells nil from empty", "reflect.DeepEqual", comparingRoutes(func(taken, expected []string) bool {
			return reflect.DeepEqual(taken, expected)
		})),
		gradertest.Wrong("counts only calls", "Steps is", ScoreRun(func(run trace.Trace, tools []string, answer string) exercises.Score {
			score := exercises.ScoreRun(run, tools, answer)
			score.Steps = len(run.Calls())
			return score
		})),
		gradertest.Wrong("needs the route for the answer", "no say", ScoreRun(func(run trace.Trace, tools []string, answer string) exercises.Score {
			score := exercises.ScoreRun(run, tools, answer)
			score.AnswerOK = score.AnswerOK && score.ToolsOK
			return score
		})),

		gradertest.Worthless("always pleased", ScoreRun(func(run trace.Trace, _ []string, _ string) exercises.Score {
			return exercises.Score{ToolsOK: true, AnswerOK: true, Steps: len(run)}
		})),
		gradertest.Worthless("the example alone", ScoreRun(func(trace.Trace, []string, string) exercises.Score {
			return exercises.Score{AnswerOK: true, Steps: 3}
		})),
	}
	gradertest.Run(t, "score_run", append(fixtures, misreadEndings(comparingAnswers)...)...)
}
