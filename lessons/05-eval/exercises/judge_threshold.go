//go:build !solution

package exercises

import "riverview.example/workbook/shared/todo"

// JudgeThreshold turns a judge's scores into a rule. An answer passes if its
// Score is at least the threshold, so answers with one Score pass or fail
// together. A false pass is an answer that passes and is not Good.
//
// Return the threshold that passes the most Good answers with no more than
// maxFalsePasses false passes. If several pass equally many Good answers,
// return the highest. If no threshold within the limit passes any Good answer,
// ok is false and the threshold is not graded.
//
// The answers come in any order, and there may be none. Do not change the
// slice. maxFalsePasses is never negative. For these answers:
//
//	Score  90    80     70    60     50     40
//	Good   true  false  true  false  false  true
//
// a limit of 0 gives 90, a limit of 1 or 2 gives 70, and a limit of 3 gives 40.
func JudgeThreshold(answers []Judged, maxFalsePasses int) (threshold int, ok bool) {
	panic(todo.NotStarted)
}
