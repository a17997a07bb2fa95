//go:build solution

package exercises

import "slices"

// JudgeThreshold returns the threshold that passes the most good answers within
// the limit on false passes.
//
// Only the score of a good answer is worth trying: any other threshold can be
// raised to the next such score at no loss. Of those that keep to the limit,
// the lowest passes the most.
func JudgeThreshold(answers []Judged, maxFalsePasses int) (threshold int, ok bool) {
	var allowed []int
	for _, answer := range answers {
		if answer.Good && falsePassesAt(answer.Score, answers) <= maxFalsePasses {
			allowed = append(allowed, answer.Score)
		}
	}
	if len(allowed) == 0 {
		return 0, false
	}
	return slices.Min(allowed), true
}

func falsePassesAt(threshold int, answers []Judged) int {
	count := 0
	for _, answer := range answers {
		if answer.Score >= threshold && !answer.Good {
			count++
		}
	}
	return count
}
