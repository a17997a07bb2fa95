package report

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"riverview.example/workbook/shared/stats"
)

// A Comparison sets two agents side by side, on the cases that both have
// scored runs of. A case improved if a larger share of its trials passed.
type Comparison struct {
	Version    int      `json:"version"`
	Cases      int      `json:"cases"`
	Before     Side     `json:"before"`
	After      Side     `json:"after"`
	Difference float64  `json:"difference"` // of the pass rates, after less before
	Stderr     *float64 `json:"stderr"`     // of the difference, paired by case; nil for one case
	Improved   []string `json:"improved"`
	Regressed  []string `json:"regressed"`
	PValue     float64  `json:"p_value"`
	Verdict    Verdict  `json:"verdict"`
	Unpaired   []string `json:"unpaired"` // cases that only one side has a score for
	Warnings   []string `json:"warnings"`

	Pairs []Pair `json:"-"` // the regressed first, then the improved, then the rest
}

// A Side is how one of the two agents did on the cases that they share.
type Side struct {
	Agents   []string        `json:"agents"`
	Models   []string        `json:"models"`
	PassRate float64         `json:"pass_rate"`
	Interval stats.Interval  `json:"interval"`
	Outcomes map[Outcome]int `json:"outcomes"` // of all its runs
}

// A Pair is one case under both agents.
type Pair struct{ Before, After Row }

// Change returns the rise in the case's pass rate.
func (p Pair) Change() float64 { return p.After.Tally.Rate() - p.Before.Tally.Rate() }

// A Verdict is what a comparison shows.
type Verdict string

// The verdicts. NoEvidence does not mean that the two are equally good.
const (
	Better     Verdict = "better"
	Worse      Verdict = "worse"
	NoEvidence Verdict = "no_evidence"
)

// Compare tests whether after differs from before by more than luck.
func Compare(before, after Report) (Comparison, error) {
	c := Comparison{Version: version, Improved: []string{}, Regressed: []string{}, Warnings: []string{}}
	c.Pairs, c.Unpaired = pairUp(before.Rows, after.Rows)
	if c.Cases = len(c.Pairs); c.Cases == 0 {
		return c, errors.New(`no case has a scored run on both sides: run both agents on the same cases, and add --cases if the runs have no "passed"`)
	}
	var changes []float64
	var first, second []stats.Tally
	uneven := 0
	for _, pair := range c.Pairs {
		changes = append(changes, pair.Change())
		first, second = append(first, pair.Before.Tally), append(second, pair.After.Tally)
		if pair.Change() > 0 {
			c.Improved = append(c.Improved, pair.After.Case)
		} else if pair.Change() < 0 {
			c.Regressed = append(c.Regressed, pair.After.Case)
		}
		if pair.Before.Tally.Trials != pair.After.Tally.Trials {
			uneven++
		}
	}
	c.Before, c.After = sideOf(before, first), sideOf(after, second)
	c.Difference, c.Stderr = c.After.PassRate-c.Before.PassRate, known(stats.StandardError(changes))
	c.PValue = stats.SignFlip(changes)
	switch {
	case c.PValue >= stats.Alpha:
		c.Verdict = NoEvidence
	case c.Difference > 0:
		c.Verdict = Better
	default:
		c.Verdict = Worse
	}
	c.warn(before, after, uneven)
	slices.SortStableFunc(c.Pairs, func(a, b Pair) int { return a.rank() - b.rank() })
	return c, nil
}

func (c *Comparison) warn(before, after Report, uneven int) {
	warnf := func(format string, args ...any) { c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...)) }
	for _, warning := range before.Warnings {
		warnf("before: %s", warning)
	}
	for _, warning := range after.Warnings {
		warnf("after: %s", warning)
	}
	if len(c.Unpaired) > 0 {
		warnf("not scored on both sides, so left out: %s", list(c.Unpaired))
	}
	if uneven > 0 {
		// The test takes the two sides to be interchangeable, and then they are not.
		warnf("the two sides have different numbers of scored trials in %s, which can tilt the test: repeat both equally", Count(uneven, "case"))
	}
}

func (p Pair) rank() int {
	switch {
	case p.Change() < 0:
		return 0
	case p.Change() > 0:
		return 1
	}
	return 2
}

func pairUp(before, after []Row) (pairs []Pair, unpaired []string) {
	later := make(map[string]Row, len(after))
	for _, row := range after {
		later[row.Case] = row
	}
	unpaired = []string{}
	for _, row := range before {
		if other := later[row.Case]; row.Tally.Trials > 0 && other.Tally.Trials > 0 {
			pairs = append(pairs, Pair{row, other})
		} else {
			unpaired = append(unpaired, row.Case)
		}
		delete(later, row.Case)
	}
	for _, row := range after {
		if _, left := later[row.Case]; left {
			unpaired = append(unpaired, row.Case)
		}
	}
	return pairs, unpaired
}

func sideOf(r Report, tallies []stats.Tally) Side {
	rate := stats.PassRate(tallies)
	return Side{r.Agents, r.Models, rate, stats.Wilson(rate, len(tallies)), r.Outcomes}
}

// Headline returns the verdict in a few words.
func (c Comparison) Headline() string {
	return map[Verdict]string{Better: "Better", Worse: "Worse", NoEvidence: "No evidence of a difference"}[c.Verdict]
}

// Explanation says how the verdict follows from the flips.
func (c Comparison) Explanation() string {
	flips := len(c.Improved) + len(c.Regressed)
	if flips == 0 {
		return fmt.Sprintf("No case of the %d flipped (p = 1).", c.Cases)
	}
	text := fmt.Sprintf("%s in %s: %d improved and %d regressed.\n", Count(flips, "flip"), Count(c.Cases, "case"), len(c.Improved), len(c.Regressed))
	test := "exact McNemar test"
	if slices.ContainsFunc(c.Pairs, func(p Pair) bool { return p.Change() != math.Trunc(p.Change()) }) {
		test = "paired permutation test"
	}
	if c.Verdict != NoEvidence {
		return text + fmt.Sprintf("Luck alone seldom does that (%s, p = %.2g).", test, c.PValue)
	}
	return text + fmt.Sprintf("Luck alone could do that (%s, p = %.3g), so this is no evidence that either agent is better.", test, c.PValue)
}
