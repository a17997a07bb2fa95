package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"riverview.example/workbook/shared/terminal"
)

// A Status says how a check, or a whole exercise, came out.
type Status string

// The statuses. A check that was never reached has none.
const (
	Todo         Status = "todo"
	Pass         Status = "pass"
	Fail         Status = "fail"
	CompileError Status = "compile_error"
	Timeout      Status = "timeout"
	Crash        Status = "crash"
	Rejected     Status = "rejected"
)

// An Outcome is what came of one check.
type Outcome struct {
	Check   string
	Status  Status
	Task    string // the smallest task that failed
	Got     string
	Want    string
	Why     string
	Printed string // what the student's code printed during that task
}

// A Verdict is the outcome of each check of a suite, in order.
type Verdict []Outcome

// First returns the first outcome that is not a pass, if there is one.
func (v Verdict) First() (Outcome, bool) {
	if len(v) == 0 {
		return Outcome{Status: Crash, Why: "No check reported."}, true
	}
	for i, outcome := range v {
		if outcome.Status == "" || outcome.Status == Todo && i > 0 {
			outcome.Status = Fail
		}
		if outcome.Status != Pass {
			return outcome, true
		}
	}
	return Outcome{Status: Pass}, false
}

// Status is Pass only if every check reported a pass.
func (v Verdict) Status() Status {
	outcome, _ := v.First()
	return outcome.Status
}

// Score shares the points evenly among the checks, rounding down to a tenth.
// It is zero unless the main check passed, and for work that was rejected.
func (v Verdict) Score(points float64) float64 {
	if len(v) == 0 || v[0].Status != Pass {
		return 0
	}
	passed := 0
	for _, outcome := range v {
		switch outcome.Status {
		case Pass:
			passed++
		case Rejected:
			return 0
		}
	}
	if passed == len(v) {
		return points
	}
	return float64(int(points*10)*passed/len(v)) / 10
}

// Failed returns the names of the checks that ran and did not pass.
func (v Verdict) Failed() []string {
	var names []string
	for _, outcome := range v {
		if outcome.Check != "" && !slices.Contains([]Status{"", Pass, Todo}, outcome.Status) {
			names = append(names, outcome.Check)
		}
	}
	return names
}

// Message explains the first failure of the exercise id and says how to replay
// it. It is empty for a pass, and safe to print on a terminal.
func (v Verdict) Message(id, seed string) string {
	first, failed := v.First()
	if !failed {
		return ""
	}
	lines := []string{strings.TrimSuffix(id+": "+first.Check, ": ")}
	add := func(label, text string) {
		for line := range strings.Lines(shorten(text)) {
			lines = append(lines, "  "+label+strings.TrimRight(line, "\n"))
			label = strings.Repeat(" ", len(label))
		}
	}
	add("task  ", first.Task)
	if first.Got != "" || first.Want != "" {
		add("got   ", orNothing(first.Got))
		add("want  ", orNothing(first.Want))
	}
	add("", first.Why)
	add("you printed: ", first.Printed)
	if names := v.Failed(); len(names) > 1 {
		add("also failing: ", strings.Join(names[1:], "\n"))
	}
	if first.Check != "" {
		add("replay: ", fmt.Sprintf("go tool workbook check %s --seed %s", id, shellWord(seed)))
	}
	return terminal.Safe(strings.Join(lines, "\n"))
}

func orNothing(text string) string {
	if text == "" {
		return "(nothing)"
	}
	return text
}

// shorten keeps one huge value from burying the rest of a message.
func shorten(text string) string {
	const maxLines, maxBytes = 25, 3000
	short := text[:min(len(text), maxBytes)]
	if lines := strings.SplitAfter(short, "\n"); len(lines) > maxLines {
		short = strings.Join(lines[:maxLines], "")
	}
	if len(short) < len(text) {
		return strings.ToValidUTF8(short, "") + "…"
	}
	return text
}

// shellWord quotes a seed that a shell would otherwise take apart.
func shellWord(seed string) string {
	switch {
	case regexp.MustCompile(`^\w[\w.-]*$`).MatchString(seed):
		return seed
	case strings.Contains(seed, "'"):
		return `"` + seed + `"`
	}
	return "'" + seed + "'"
}
