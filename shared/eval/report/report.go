// Package report adds runs up: how often an agent passes, how sure that figure
// is, and whether a second agent really does better.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/stats"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// version is that of the JSON that a Report and a Comparison turn into.
const version = 1

// A Report sums up the runs of one agent. A figure is nil when there are too
// few scored cases to give it.
type Report struct {
	Version     int                `json:"version"`
	Agents      []string           `json:"agents"`
	Models      []string           `json:"models"`
	Runs        int                `json:"runs"`
	Cases       int                `json:"cases"`
	ScoredCases int                `json:"scored_cases"`
	PassRate    *float64           `json:"pass_rate"` // each case weighs the same
	Stderr      *float64           `json:"stderr"`    // clustered by case
	Interval    stats.Interval     `json:"interval"`
	PassHatK    []float64          `json:"pass_hat_k"`
	Outcomes    map[Outcome]int    `json:"outcomes"`
	Stages      map[eval.Stage]int `json:"stages"`
	Usage       trace.Usage        `json:"usage"`
	Warnings    []string           `json:"warnings"`
	Results     []Result           `json:"results"`

	Rows []Row `json:"-"` // the results again, case by case
}

// A Row is the results of one case, in the order of its trials.
type Row struct {
	Case    string
	Results []Result
	Tally   stats.Tally // of the scored runs
}

// Reason returns the first reason that a run of the case gives for not passing.
func (r Row) Reason() string {
	for _, result := range r.Results {
		if result.Outcome != Pass && result.Reason != "" {
			return result.Reason
		}
	}
	return ""
}

// Of sums up runs. Given cases, it checks the runs against them afresh.
// Given none, it goes by the verdict that each run carries.
func Of(runs []trace.Run, cases []eval.Case) Report {
	b := NewBuilder(cases)
	for _, run := range runs {
		b.Add(run)
	}
	return b.Report()
}

// A Builder is Of for more runs than fit in memory. It keeps no messages.
type Builder struct {
	cases          map[string]eval.Case
	caseIDs        []string
	order          []string // the runs' cases, as they first came up
	results        map[string]map[int]Result
	agents, models map[string]bool
	usage          trace.Usage
}

// NewBuilder returns a Builder that has no runs yet. The cases may be nil.
func NewBuilder(cases []eval.Case) *Builder {
	b := &Builder{
		cases: map[string]eval.Case{}, results: map[string]map[int]Result{},
		agents: map[string]bool{}, models: map[string]bool{},
	}
	for _, c := range cases {
		b.cases[c.ID], b.caseIDs = c, append(b.caseIDs, c.ID)
	}
	return b
}

// Add counts a run. It takes the place of an earlier run of the same trial.
func (b *Builder) Add(run trace.Run) Result {
	if b.results[run.Case] == nil {
		b.results[run.Case], b.order = map[int]Result{}, append(b.order, run.Case)
	}
	result := resultOf(run, b.cases)
	b.results[run.Case][run.Trial] = result
	b.usage = b.usage.Plus(run.Usage)
	if !run.ProviderFailed {
		b.agents[run.Agent], b.models[run.Model] = true, true
	}
	return result
}

// Report sums up the runs so far.
func (b *Builder) Report() Report {
	r := Report{
		Version: version, Agents: names(b.agents), Models: names(b.models), Cases: len(b.order), Usage: b.usage,
		Outcomes: map[Outcome]int{}, Stages: map[eval.Stage]int{},
	}
	var tallies []stats.Tally
	// In the order of the cases, if given, since runs end in any order.
	for _, id := range slices.Concat(b.caseIDs, b.strangers()) {
		if b.results[id] == nil {
			continue
		}
		row := rowOf(id, b.results[id])
		r.Rows, r.Results = append(r.Rows, row), append(r.Results, row.Results...)
		if row.Tally.Trials > 0 {
			tallies = append(tallies, row.Tally)
		}
	}
	for _, result := range r.Results {
		r.Outcomes[result.Outcome]++
		if result.Stage != "" {
			r.Stages[result.Stage]++
		}
	}
	rate := stats.PassRate(tallies)
	r.Runs, r.ScoredCases = len(r.Results), len(tallies)
	r.PassRate, r.Stderr = known(rate), known(stats.ClusteredError(tallies))
	r.Interval = stats.Wilson(rate, len(tallies))
	r.PassHatK = append([]float64{}, stats.PassHatK(tallies)...)
	r.Warnings = b.warnings(r)
	return r
}

// strangers returns the runs' cases that are not among the Builder's.
func (b *Builder) strangers() []string {
	return slices.DeleteFunc(slices.Clone(b.order), func(id string) bool { return b.cases[id].ID != "" })
}

func rowOf(id string, trials map[int]Result) Row {
	row := Row{Case: id, Results: slices.SortedFunc(maps.Values(trials), func(a, b Result) int { return cmp.Compare(a.Trial, b.Trial) })}
	for _, result := range row.Results {
		if result.Passed != nil {
			row.Tally.Trials++
		}
		if result.Outcome == Pass {
			row.Tally.Passed++
		}
	}
	return row
}

func (b *Builder) warnings(r Report) []string {
	warnings := []string{}
	warnf := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	strangers := b.strangers()
	switch unchecked := r.Outcomes[Unchecked]; {
	case len(b.cases) > 0 && len(strangers) > 0:
		warnf("not among the cases, so not scored: %s", list(strangers))
	case unchecked > 0:
		warnf(`no "passed" in %s, so not scored: add --cases to check them`, Count(unchecked, "run"))
	}
	if unrun := slices.DeleteFunc(slices.Clone(b.caseIDs), func(id string) bool { return b.results[id] != nil }); len(unrun) > 0 {
		warnf("no run of %s: %s", Count(len(unrun), "case"), list(unrun))
	}
	if len(r.Agents) > 1 || len(r.Models) > 1 {
		warnf("these runs mix agents or models, and are scored as one: to tell them apart, split the file and use compare")
	}
	return warnings
}

// Count returns "1 run" or "2 runs".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func list(ids []string) string { return terminal.Clip(strings.Join(ids, ", "), 200) }

func names(set map[string]bool) []string {
	sorted := append([]string{}, slices.Sorted(maps.Keys(set))...)
	return slices.DeleteFunc(sorted, func(name string) bool { return name == "" })
}

// known turns NaN, which JSON cannot hold, into nil.
func known(figure float64) *float64 {
	if math.IsNaN(figure) {
		return nil
	}
	return &figure
}
