//go:build solution

package checks

import (
	"cmp"
	"slices"
	"testing"

	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/05-eval/exercises"
)

// thresholdScan tries every threshold from the top. It is right as it stands,
// and each field puts one mistake into it.
type thresholdScan struct{ strictScore, strictLimit, lowestOfEquals, skipsZero, skipsHundred, alwaysOK bool }

func (m thresholdScan) choose(answers []exercises.Judged, limit int) (int, bool) {
	best, most := -1, 0
	for threshold := 100; threshold >= 0; threshold-- {
		passed := map[bool]int{}
		for _, answer := range answers {
			if answer.Score > threshold || answer.Score == threshold && !m.strictScore {
				passed[answer.Good]++
			}
		}
		switch {
		case m.skipsZero && threshold == 0, m.skipsHundred && threshold == 100:
		case passed[false] > limit, m.strictLimit && passed[false] == limit:
		case passed[true] > most, m.lowestOfEquals && passed[true] == most && isScore(threshold, answers):
			best, most = threshold, passed[true]
		}
	}
	return best, most > 0 || m.alwaysOK
}

func isScore(score int, answers []exercises.Judged) bool {
	return slices.ContainsFunc(answers, func(answer exercises.Judged) bool { return answer.Score == score })
}

// thresholdWalk walks down the sorted answers, and is right as it stands too.
type thresholdWalk struct{ inPlace, unsorted, partsTies bool }

func (m thresholdWalk) choose(answers []exercises.Judged, limit int) (threshold int, ok bool) {
	if !m.inPlace {
		answers = slices.Clone(answers)
	}
	if !m.unsorted {
		slices.SortStableFunc(answers, func(a, b exercises.Judged) int {
			if m.partsTies || a.Good == b.Good || a.Score != b.Score {
				return cmp.Compare(b.Score, a.Score)
			}
			return map[bool]int{false: -1, true: 1}[a.Good] // the bad ones first
		})
	}
	for _, answer := range answers {
		if answer.Good {
			threshold, ok = answer.Score, true
		} else if limit--; limit < 0 {
			break
		}
	}
	return threshold, ok
}

// These mutants survive because the threshold is not graded when ok is false:
//
//	`0` becomes 1 in return 0, false
//	`0` becomes (-1) in return 0, false
func TestJudgeThresholdChecks(t *testing.T) {
	gradertest.Run(t, "judge_threshold",
		gradertest.Right("the solution", JudgeThreshold(exercises.JudgeThreshold)),
		gradertest.Right("every threshold in turn", JudgeThreshold(thresholdScan{}.choose)),
		gradertest.Right("a walk down the scores", JudgeThreshold(thresholdWalk{}.choose)),

		gradertest.Wrong("needs more than the threshold", "equal to the threshold passes", JudgeThreshold(thresholdScan{strictScore: true}.choose)),
		gradertest.Wrong("stays below the limit", "exactly maxFalsePasses", JudgeThreshold(thresholdScan{strictLimit: true}.choose)),
		gradertest.Wrong("takes the lowest of equals", "highest of the best", JudgeThreshold(thresholdScan{lowestOfEquals: true}.choose)),
		gradertest.Wrong("never tries 0", "0 and 100", JudgeThreshold(thresholdScan{skipsZero: true}.choose)),
		gradertest.Wrong("never tries 100", "0 and 100", JudgeThreshold(thresholdScan{skipsHundred: true}.choose)),
		gradertest.Wrong("is always ok", "ok is false", JudgeThreshold(thresholdScan{alwaysOK: true}.choose)),
		gradertest.Wrong("sorts in place", "sort a copy", JudgeThreshold(thresholdWalk{inPlace: true}.choose)),
		gradertest.Wrong("trusts the order", "in any order", JudgeThreshold(thresholdWalk{unsorted: true}.choose)),
		gradertest.Wrong("parts equal scores", "same score", JudgeThreshold(thresholdWalk{partsTies: true}.choose)),

		gradertest.Worthless("a constant", JudgeThreshold(func([]exercises.Judged, int) (int, bool) { return 70, true })),
		gradertest.Worthless("gives up", JudgeThreshold(func([]exercises.Judged, int) (int, bool) { return 0, false })),
		gradertest.Worthless("ignores the limit", JudgeThreshold(func(answers []exercises.Judged, _ int) (int, bool) {
			return exercises.JudgeThreshold(answers, 100)
		})),
	)
}
