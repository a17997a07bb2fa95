package checks

import (
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
)

// judged has the shape of the exercise's Judged.
type judged = struct {
	Score int
	Good  bool
}

// JudgeThreshold returns the checks of judge_threshold.
func JudgeThreshold[Judged ~judged](choose func([]Judged, int) (int, bool)) check.Suite {
	given := func(c calibration) []Judged {
		var answers []Judged
		for _, answer := range c.answers {
			answers = append(answers, Judged(answer))
		}
		return answers
	}
	try := func(t *check.T, c calibration) {
		if got := thresholdText(choose(given(c), c.limit)); got != c.want {
			t.Fail(got, c.want, c.why)
		}
	}
	return check.Suite{
		check.Each("passes the most good answers within the limit", plainCalibrations, try),
		check.Each("takes the highest of equally good thresholds", slackCalibrations, try),
		check.Each("passes or fails equal scores together", tiedCalibrations, try),
		check.Each("takes scores of 0 and 100", extremeCalibrations, try),
		check.Each("says when no threshold will do", hopelessCalibrations, try),
		check.Each("leaves the answers as they were", plainCalibrations, func(t *check.T, c calibration) {
			answers := given(c)
			choose(answers, c.limit)
			if !slices.Equal(answers, given(c)) {
				t.Fail(fmt.Sprint(answers), fmt.Sprint(given(c)), "The slice is the caller's. If you sort, sort a copy.")
			}
		}),
	}
}

// A calibration is a set of judged answers, built around its best threshold.
type calibration struct {
	answers   []judged
	limit     int
	want, why string
}

func (c calibration) String() string {
	var answers []string
	for _, answer := range c.answers {
		answers = append(answers, fmt.Sprint(answer.Score, map[bool]string{true: " good", false: " bad"}[answer.Good]))
	}
	return fmt.Sprintf("answers [%s], maxFalsePasses %d", strings.Join(answers, ", "), c.limit)
}

func thresholdText(threshold int, ok bool) string {
	if !ok {
		return "ok false"
	}
	return fmt.Sprintf("threshold %d, ok true", threshold)
}

// drawn builds a calibration from a picture of it, from high scores to low.
// Each word is one score, with a g for each good answer that has it and a b
// for each bad one. A star marks the score that is the best threshold.
func drawn(r *check.Rand, picture string, limit int, why string) calibration {
	c := calibration{limit: limit, want: thresholdText(0, false), why: why}
	score := r.Between(88, 99)
	for word := range strings.FieldsSeq(picture) {
		for _, mark := range word {
			if mark == '*' {
				c.want = thresholdText(score, true)
			} else {
				c.answers = append(c.answers, judged{score, mark == 'g'})
			}
		}
		score -= r.Between(1, 8)
	}
	return c
}

// inThreeOrders returns each calibration falling, rising and shuffled.
func inThreeOrders(r *check.Rand, calibrations ...calibration) []calibration {
	var tasks []calibration
	for _, falling := range calibrations {
		rising, shuffled := falling, falling
		rising.answers = slices.Clone(falling.answers)
		slices.Reverse(rising.answers)
		shuffled.answers = check.Sample(r, len(falling.answers), falling.answers...)
		tasks = append(tasks, falling, rising, shuffled)
	}
	return tasks
}

func plainCalibrations(r *check.Rand) []calibration {
	const why = "Go as low as the limit allows: exactly maxFalsePasses false passes are fine, and one more is not. " +
		"A score equal to the threshold passes, and the answers come in any order."
	return inThreeOrders(r,
		drawn(r, "g g* b g", 0, why),
		drawn(r, "g b g* b g", 1, why),
		drawn(r, "b g g g* b g b", 1, why),
		drawn(r, "g b b g g* b g g", 2, why),
		drawn(r, "g g b g b g b g* b b g", 3, why))
}

func slackCalibrations(r *check.Rand) []calibration {
	const why = "A lower threshold that passes no more good answers only adds false passes. Return the highest of the best."
	return inThreeOrders(r,
		drawn(r, "g* b", 1, why),
		drawn(r, "g g g*", 2, why),
		drawn(r, "g b g* b b g", 2, why),
		drawn(r, "b g g* b b b", 9, why))
}

func tiedCalibrations(r *check.Rand) []calibration {
	const why = "No threshold can part answers with the same score. Count them all before you test the limit."
	return inThreeOrders(r,
		drawn(r, "g* gb", 0, why),
		drawn(r, "g gb* b g", 1, why),
		drawn(r, "g* bb g", 1, why),
		drawn(r, "gg* gbgb g", 1, why),
		drawn(r, "gb ggb* gb", 2, why))
}

func extremeCalibrations(r *check.Rand) []calibration {
	const why = "Both 0 and 100 are scores, so either can be the threshold."
	middle := r.Between(10, 90)
	return inThreeOrders(r,
		calibration{[]judged{{100, true}, {middle, false}, {0, true}}, 0, thresholdText(100, true), why},
		calibration{[]judged{{100, true}, {middle, false}, {0, true}}, 1, thresholdText(0, true), why})
}

func hopelessCalibrations(r *check.Rand) []calibration {
	const why = "No threshold within the limit passes a good answer here, so ok is false."
	return inThreeOrders(r,
		drawn(r, "", 1, why),
		drawn(r, "b b", 5, why),
		drawn(r, "b g g", 0, why),
		drawn(r, "b b b g", 2, why))
}
