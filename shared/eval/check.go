package eval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/shared/trace"
)

// The names of the checks.
const (
	AnswerCheck = "answer"
	ToolsCheck  = "tools"
	BudgetCheck = "budget"
)

// A Check is the verdict on one side of a run. It has a reason either way.
type Check struct {
	Name   string `json:"name"`
	Passed bool   `json:"passed"`
	Reason string `json:"reason"`
}

// Checks are all the verdicts on one run.
type Checks []Check

// Passed reports whether every check passed.
func (checks Checks) Passed() bool {
	return !slices.ContainsFunc(checks, func(c Check) bool { return !c.Passed })
}

// Failed reports whether the check with this name was made and failed.
func (checks Checks) Failed(name string) bool {
	return slices.ContainsFunc(checks, func(c Check) bool { return c.Name == name && !c.Passed })
}

// Reason says on one line why the run failed. It is empty if the run passed.
func (checks Checks) Reason() string {
	var reasons []string
	for _, c := range checks {
		if !c.Passed {
			reasons = append(reasons, c.Name+": "+c.Reason)
		}
	}
	return strings.Join(reasons, "; ")
}

// Check makes the checks that the case names: answer, tools and budget. A run
// that ended with an error fails the answer check, whatever the case names.
func (c Case) Check(run trace.Run) Checks {
	var called []string
	for _, step := range run.Trace().Calls() {
		called = append(called, strings.TrimSpace(step.Tool))
	}
	var checks Checks
	if run.Error != "" {
		checks = append(checks, Check{AnswerCheck, false, "the run ended with an error: " + run.Error})
	} else if findings := c.readAnswer(run.Answer); len(findings) > 0 {
		checks = append(checks, sumUp(findings))
	}
	if c.Tools != nil {
		checks = append(checks, c.checkTools(called))
	}
	if c.MaxToolCalls != nil {
		checks = append(checks, Check{BudgetCheck, len(called) <= *c.MaxToolCalls,
			fmt.Sprintf("used %d of %d tool calls", len(called), *c.MaxToolCalls)})
	}
	return checks
}

func (c Case) checkTools(called []string) Check {
	missing, extra := without(c.Tools, called), without(called, c.Tools)
	match := cmp.Or(c.ToolMatch, Set)
	var faults []string
	if len(missing) > 0 && match != Subset {
		faults = append(faults, "never called "+strings.Join(missing, ", "))
	}
	if len(extra) > 0 && match != Superset {
		faults = append(faults, "had no need of "+strings.Join(extra, ", "))
	}
	sorted := func(names []string) []string { return slices.Sorted(slices.Values(names)) }
	switch {
	case len(faults) > 0:
		return Check{ToolsCheck, false, strings.Join(faults, " and ")}
	case match == Exact && !slices.Equal(called, c.Tools),
		match == Unordered && !slices.Equal(sorted(called), sorted(c.Tools)):
		return Check{ToolsCheck, false, fmt.Sprintf("called %v, want %v (%s)", called, c.Tools, match)}
	case len(called) == 0:
		return Check{ToolsCheck, true, "called no tool"}
	}
	return Check{ToolsCheck, true, "called " + strings.Join(without(called, nil), ", ")}
}

// without returns the names that are not among others, each once.
func without(names, others []string) []string {
	var rest []string
	for _, name := range names {
		if !slices.Contains(others, name) && !slices.Contains(rest, name) {
			rest = append(rest, name)
		}
	}
	return rest
}
