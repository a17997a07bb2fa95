package stats

import (
	"math"
	"slices"
)

// SignFlip is the paired permutation test, which does for repeated cases what
// McNemar does for single trials. Each change is the rise in one case's pass
// rate, from -1 to 1. If the two agents were the same, each change could as
// well have had the other sign. The p-value is the chance that signs drawn by
// coin would add up to a total at least this far from zero.
//
// So a case that went from never passing to always passing counts for more than
// one that wobbled by a single trial. If all that moved did so by the same
// amount, as they do with one trial each, the result is McNemar's.
func SignFlip(changes []float64) float64 {
	// In sixtieths, halves, thirds, quarters and fifths are all whole numbers.
	var sizes []int
	var up, down int
	for _, change := range changes {
		size := max(1, int(math.Round(60*math.Abs(change))))
		if change > 0 {
			sizes, up = append(sizes, size), up+size
		} else if change < 0 {
			sizes, down = append(sizes, size), down+size
		}
	}
	const maxWork = 200_000_000
	switch smaller := min(up, down); {
	case up == down:
		return 1
	case slices.Min(sizes) == slices.Max(sizes):
		return McNemar(up/sizes[0], down/sizes[0])
	case smaller > maxWork/len(sizes):
		return normalTail(sizes, up-down)
	default:
		return min(1, 2*chanceOfAtMost(sizes, smaller))
	}
}

// chanceOfAtMost returns the chance that the sizes whose coins come up heads
// add up to no more than limit.
func chanceOfAtMost(sizes []int, limit int) float64 {
	chances := make([]float64, limit+1) // of each sum so far
	chances[0] = 1
	for _, size := range sizes {
		for sum := limit; sum >= 0; sum-- {
			if sum >= size {
				chances[sum] += chances[sum-size]
			}
			chances[sum] /= 2
		}
	}
	total := 0.0
	for _, chance := range chances {
		total += chance
	}
	return total
}

// normalTail serves thousands of coins, whose sum follows the normal curve.
func normalTail(sizes []int, total int) float64 {
	variance := 0.0
	for _, size := range sizes {
		variance += float64(size * size)
	}
	return math.Erfc(math.Abs(float64(total)) / math.Sqrt(2*variance))
}
