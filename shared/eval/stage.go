package eval

import (
	"slices"
	"strings"

	"riverview.example/workbook/shared/trace"
)

// A Stage is the part of a run in which it first went wrong.
type Stage string

// The stages, in the order in which a run goes through them.
const (
	Routing    Stage = "routing"    // the model chose the wrong tools, or too many
	Tool       Stage = "tool"       // a tool failed, or gave something misleading
	Generation Stage = "generation" // the observations were good and the answer was not
)

// Stages returns the stages in order.
func Stages() []Stage { return []Stage{Routing, Tool, Generation} }

// Remedy says where to look for the fix of a failure at this stage.
func (s Stage) Remedy() string {
	switch s {
	case Routing:
		return "the tool descriptions and the system prompt"
	case Tool:
		return "the tool's results and its error handling"
	case Generation:
		return "the instructions for the answer"
	}
	return ""
}

// SuggestStage guesses the first stage at which a run failed the case. It is a
// guess: it cannot see that a result was misleading, only that it was an error.
// It returns "" for a run that passed, or that crashed with no fault before.
func (c Case) SuggestStage(run trace.Run) Stage {
	checks := c.Check(run)
	if checks.Passed() {
		return ""
	}
	// In the order of the calls: a tool that failed explains the calls that
	// were then repeated or never reached.
	for _, step := range run.Trace().Calls() {
		if c.Tools != nil && c.ToolMatch != Superset && !slices.Contains(c.Tools, strings.TrimSpace(step.Tool)) {
			return Routing
		}
		if trace.IsError(step.Observation) {
			return Tool
		}
	}
	switch {
	case checks.Failed(BudgetCheck):
		return Routing
	case run.Error != "":
		return ""
	case checks.Failed(ToolsCheck):
		return Routing
	}
	return Generation
}
