package stats

import "math"

// Alpha is the p-value below which a difference counts as evidence.
const Alpha = 0.05

// McNemar returns the exact two-sided p-value for a change that improved some
// cases and made others regress. If the change did nothing, each of those
// flips is the toss of a coin, and the p-value is the chance of a split at
// least this uneven. Cases that did not move play no part.
func McNemar(improved, regressed int) float64 {
	flips, fewer := improved+regressed, min(improved, regressed)
	if flips-2*fewer <= 1 {
		return 1 // no split is more even
	}
	// In logarithms, since 2 to the power of 1,024 flips overflows a float64.
	tail := 0.0
	for k := 0; k <= fewer; k++ {
		tail += math.Exp(logFactorial(flips) - logFactorial(k) - logFactorial(flips-k) - float64(flips)*math.Ln2)
	}
	return min(1, 2*tail)
}

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}

// An Agreement counts the yes-or-no verdicts of two judges on the same items.
type Agreement struct{ BothYes, BothNo, OnlyFirst, OnlySecond int }

// Add counts the two verdicts on one more item.
func (a *Agreement) Add(first, second bool) {
	switch {
	case first && second:
		a.BothYes++
	case first:
		a.OnlyFirst++
	case second:
		a.OnlySecond++
	default:
		a.BothNo++
	}
}

// Items returns how many items were judged.
func (a Agreement) Items() int { return a.Agreed() + a.OnlyFirst + a.OnlySecond }

// Agreed returns how many items got the same verdict from both.
func (a Agreement) Agreed() int { return a.BothYes + a.BothNo }

// Kappa returns Cohen's kappa: 1 if the judges always agree, and 0 if they
// agree no more than chance would have it. It is NaN if there are no items, or
// if both gave one and the same verdict throughout, which shows nothing.
func (a Agreement) Kappa() float64 {
	n := float64(a.Items())
	firstYes, secondYes := float64(a.BothYes+a.OnlyFirst)/n, float64(a.BothYes+a.OnlySecond)/n
	chance := firstYes*secondYes + (1-firstYes)*(1-secondYes)
	return (float64(a.Agreed())/n - chance) / (1 - chance)
}
