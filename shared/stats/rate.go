// Package stats says how far a score can be trusted: an interval around a pass
// rate, a test of whether a change helped, and the agreement of two judges.
//
// The unit of evidence is the case, never the run. Asking one question ten
// times tells you a lot about that question and nothing about the next one.
package stats

import "math"

// A Tally is how one case went: it passed Passed of its Trials.
// Every function here expects at least one trial in each Tally.
type Tally struct{ Passed, Trials int }

// Rate returns the share of the trials that passed.
func (t Tally) Rate() float64 { return float64(t.Passed) / float64(t.Trials) }

// An Interval is a range of rates that the evidence does not rule out.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Wilson returns the 95% interval for a rate that was seen over n cases.
// Unlike "rate ± two standard errors", it stays between 0 and 1, and it does
// not shrink to a point when every case passes.
//
// With repeats, n is still the number of cases. That errs on the wide side.
func Wilson(rate float64, n int) Interval {
	if n <= 0 {
		return Interval{0, 1}
	}
	const z = 1.959963984540054 // 95% of a normal curve lies within z deviations
	cases := float64(n)
	centre := rate + z*z/(2*cases)
	spread := z * math.Sqrt(rate*(1-rate)/cases+z*z/(4*cases*cases))
	scale := 1 + z*z/cases
	// Rounding must not push an end past 0, 1 or the rate itself.
	return Interval{min(rate, max(0, (centre-spread)/scale)), max(rate, min(1, (centre+spread)/scale))}
}

// PassRate returns the mean of the cases' rates, so a case that was repeated
// more often weighs no more than the others. It is NaN for no cases.
func PassRate(cases []Tally) float64 { return mean(rates(cases)) }

// ClusteredError returns the standard error of PassRate, with the trials of a
// case taken together as one observation. It is NaN for fewer than two cases.
func ClusteredError(cases []Tally) float64 { return StandardError(rates(cases)) }

// StandardError returns the standard error of the mean of independent values.
// It is NaN for fewer than two.
func StandardError(values []float64) float64 {
	if len(values) < 2 {
		return math.NaN()
	}
	centre, squares, n := mean(values), 0.0, float64(len(values))
	for _, value := range values {
		squares += (value - centre) * (value - centre)
	}
	return math.Sqrt(squares / (n - 1) / n)
}

// PassHatK returns pass^1, pass^2 and so on: the chance that a case passes k
// trials out of k. The list ends at the fewest trials that any case has.
func PassHatK(cases []Tally) []float64 {
	if len(cases) == 0 {
		return nil
	}
	fewest := cases[0].Trials
	for _, c := range cases {
		fewest = min(fewest, c.Trials)
	}
	hats := make([]float64, fewest)
	for _, c := range cases {
		// Draw the case's trials one by one, and never put one back.
		allPassed := 1.0
		for drawn := range min(fewest, c.Passed) {
			allPassed *= float64(c.Passed-drawn) / float64(c.Trials-drawn)
			hats[drawn] += allPassed
		}
	}
	for k := range hats {
		hats[k] /= float64(len(cases))
	}
	return hats
}

func rates(cases []Tally) []float64 {
	values := make([]float64, len(cases))
	for i, c := range cases {
		values[i] = c.Rate()
	}
	return values
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
