package report

import (
	"cmp"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// maxReason keeps a report small, whatever an error message holds.
const maxReason = 300

// An Outcome is how a run ended.
type Outcome string

// The outcomes. The first three are scored; the last two say nothing about
// the agent, and are left out of every rate.
const (
	Pass      Outcome = "pass"
	Fail      Outcome = "fail"      // it answered, and failed a check
	Crash     Outcome = "crash"     // it ended with an error, which counts as failing
	Provider  Outcome = "provider"  // the model could not be reached
	Unchecked Outcome = "unchecked" // it has no verdict, and no case to be checked by
)

// Outcomes returns every outcome, in the order in which reports list them.
func Outcomes() []Outcome { return []Outcome{Pass, Fail, Crash, Provider, Unchecked} }

// Mark returns the one character that stands for the outcome in a grid.
func (o Outcome) Mark() string {
	return map[Outcome]string{Pass: "✓", Fail: "✗", Crash: "!", Provider: "~", Unchecked: "?"}[o]
}

// Meaning returns the outcome in words that can follow a count.
func (o Outcome) Meaning() string {
	return map[Outcome]string{
		Pass: "passed", Fail: "failed", Crash: "ended with an error (scored as failed)",
		Provider: "lost to the provider (not scored)", Unchecked: "unchecked (not scored)",
	}[o]
}

// A Result is what a report keeps of one run.
type Result struct {
	Case    string      `json:"case"`
	Trial   int         `json:"trial"`
	Passed  *bool       `json:"passed"` // nil if the run is not scored
	Outcome Outcome     `json:"outcome"`
	Reason  string      `json:"reason,omitempty"`
	Stage   eval.Stage  `json:"stage,omitempty"`
	Checks  eval.Checks `json:"checks,omitempty"`
}

// resultOf takes the verdict from the cases, or from the run if there are none.
func resultOf(run trace.Run, cases map[string]eval.Case) Result {
	r := Result{Case: run.Case, Trial: run.Trial, Passed: run.Passed, Reason: run.Reason}
	if c, ok := cases[run.Case]; ok && !run.ProviderFailed {
		run.Error = terminal.Clip(run.Error, maxReason)
		r.Checks = c.Check(run)
		r.Passed, r.Reason, r.Stage = new(r.Checks.Passed()), r.Checks.Reason(), c.SuggestStage(run)
	} else if len(cases) > 0 {
		r.Passed, r.Reason = nil, "not among the cases"
	} else if r.Passed == nil && run.Error != "" {
		r.Passed = new(false)
	}
	switch {
	case run.ProviderFailed:
		r.Outcome, r.Passed, r.Reason = Provider, nil, run.Error
	case r.Passed == nil:
		r.Outcome = Unchecked
	case *r.Passed:
		r.Outcome = Pass
	case run.Error != "":
		r.Outcome, r.Reason = Crash, cmp.Or(run.Error, r.Reason)
	default:
		r.Outcome = Fail
	}
	r.Reason = terminal.Clip(r.Reason, maxReason)
	return r
}
