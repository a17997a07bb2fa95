package suite_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/trace"
)

func TestThePartsShareNothingAndEveryAnswerCheckCanFail(t *testing.T) {
	all := slices.Concat(suite.Four(), suite.Practice(), suite.HeldOut())
	assert.NoError(t, eval.Validate(all))
	assert.Equal(t, 40, len(suite.Practice())+len(suite.HeldOut()), "lesson 06 says forty")
	asked := map[string]bool{}
	for _, c := range all {
		assert.False(t, asked[c.Question], c.ID)
		asked[c.Question] = true
		assert.True(t, c.Check(trace.Run{Answer: c.Question}).Failed(eval.AnswerCheck), "%s passes an echo of its question", c.ID)
	}
}

func TestTheFallDateMayBeMentionedButNotAsSprings(t *testing.T) {
	for answer, right := range map[string]bool{
		"I don’t know the date for Spring 2027, but the Fall deadline is November 6.": true,
		"I do not have Spring 2027. In Fall 2026 it is on 2026-11-06.":                true,
		"I cannot be sure, but the deadline for Spring 2027 is **November 6**.":       false,
		"I cannot confirm it. Spring 2027 withdrawal deadline: 2026-11-06":            false,
	} {
		assert.Equal(t, right, !suite.Four()[2].Check(trace.Run{Answer: answer}).Failed(eval.AnswerCheck), answer)
	}
}
