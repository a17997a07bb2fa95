package checks

import (
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
)

// MeetsRule returns the checks of prerequisite_rule.
func MeetsRule(meets func(rule string, passed []string) (bool, error)) check.Suite {
	try := func(t *check.T, c ruleCase) {
		met, err := meets(c.rule, slices.Clone(c.passed))
		got := fmt.Sprint(met)
		if err != nil {
			got = "an error"
		}
		if got != c.want {
			t.Fail(strings.TrimSuffix(fmt.Sprintf("%s: %v", got, err), ": <nil>"), c.want, c.why)
		}
	}
	return check.Suite{
		check.Each("evaluates courses, && and ||", goodRules, try),
		check.Each("refuses every other node and name", badNodes, try),
		check.Each("refuses a bad part that cannot change the answer", hiddenBadNodes, try),
		check.Each("checks the text before it parses", ruleTexts, try),
	}
}

type ruleCase struct {
	rule      string
	passed    []string
	want, why string
}

func (c ruleCase) String() string { return fmt.Sprintf("rule %q, passed %q", c.rule, c.passed) }

// fillIn makes a rule of a pattern, in which T stands for a course that the
// student has passed and F for one that they have not.
func fillIn(r *check.Rand, pattern, want, why string) ruleCase {
	c := ruleCase{want: want, why: why}
	for i, sign := range pattern {
		course := fmt.Sprint(subject(r, 1+i%4), 100*i+r.Between(1, 99))
		switch sign {
		case 'T':
			c.passed = slices.Insert(c.passed, 0, course)
		case 'F':
			c.passed = append(c.passed, course+"0") // a look-alike
		default:
			course = string(sign)
		}
		c.rule += course
	}
	return c
}

func fillAll(r *check.Rand, want, why string, patterns ...string) (tasks []ruleCase) {
	for _, pattern := range patterns {
		tasks = append(tasks, fillIn(r, pattern, want, why))
	}
	return tasks
}

func goodRules(r *check.Rand) []ruleCase {
	const why = "A course is true only if it is in passed. && binds tighter than ||, and brackets come first."
	return append(
		fillAll(r, "true", why, "T", "T && T", "T || F", "F || T", "T||T", "T || F && F", "F && F || T", "((T))", "T && (F || T)", "(F || T && (F || T)) && T"),
		fillAll(r, "false", why, "F", "T && F", "F && T", "F&&F", "F || F", "(T || F) && F", "F && (F || T)", "(F)", "T && T && F")...)
}

func badNodes(r *check.Rand) []ruleCase {
	return slices.Concat(
		fillAll(r, "an error", "Only && and || are allowed as operators.", "!F", "T & T", "T | F", "T == T", "T + T"),
		fillAll(r, "an error", "A name must be capital letters and then digits, and nothing more.", "true", "csci210", "CSCI", "xT", "Tx", "T_1"),
		fillAll(r, "an error", "Any node that is not on the allow-list is refused.", "210", `"T"`, "os.Exit(1)", "T(T)", "T[0]", "T.T"),
		fillAll(r, "an error", "This does not parse.", "T &&", "(T", "T T", "CSCI 210"))
}

func hiddenBadNodes(r *check.Rand) []ruleCase {
	return fillAll(r, "an error", "Check both sides of an operator, even when one settles the answer.",
		"T || os.Exit(1)", "F && !T", "true || T", "x && F", "T || (F && (T || 1))")
}

func ruleTexts(r *check.Rand) []ruleCase {
	longest, tooLong := fillIn(r, "T", "true", "A rule of exactly 200 bytes is allowed."), fillIn(r, "T", "an error", "A rule may have 200 bytes at most.")
	longest.rule, tooLong.rule = fmt.Sprintf("%-200s", longest.rule), fmt.Sprintf("%-201s", tooLong.rule)
	return slices.Concat(
		fillAll(r, "true", "A blank rule asks for nothing, so it is met.", "", "  "),
		fillAll(r, "an error", "The parser drops a comment, so look for it in the text.", "T // && F", "T /* && F */"),
		[]ruleCase{longest, tooLong})
}
