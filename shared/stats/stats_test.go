package stats_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/stats"
)

func TestWilson(t *testing.T) {
	got := stats.Wilson(18.0/20, 20)
	assert.InDelta(t, 0.69897, got.Low, 5e-6)
	assert.InDelta(t, 0.97213, got.High, 5e-6)
	assert.Equal(t, stats.Interval{Low: 0, High: 1}, stats.Wilson(0, 0))

	for n := 1; n <= 60; n++ {
		for passed := range n + 1 {
			rate := float64(passed) / float64(n)
			got, mirror := stats.Wilson(rate, n), stats.Wilson(1-rate, n)
			assert.True(t, 0 <= got.Low && got.Low <= rate && rate <= got.High && got.High <= 1 && got.Low < got.High, "%d of %d: %v", passed, n, got)
			assert.InDelta(t, got.Low, 1-mirror.High, 1e-12)
		}
	}
}

func TestTheAirlineTallies(t *testing.T) {
	var cases []stats.Tally
	for passed, tasks := range []int{14, 12, 10, 4, 10} {
		cases = append(cases, slices.Repeat([]stats.Tally{{Passed: passed, Trials: 4}}, tasks)...)
	}
	assert.InDelta(t, 0.42, stats.PassRate(cases), 1e-12)
	assert.InDelta(t, 0.0522, stats.ClusteredError(cases), 5e-5)
	assert.InDeltaSlice(t, []float64{0.420, 0.273, 0.220, 0.200}, stats.PassHatK(cases), 5e-4)
}

func TestRepeatsAreNoNewEvidence(t *testing.T) {
	once := []stats.Tally{{1, 1}, {0, 1}, {1, 1}}
	often := []stats.Tally{{100, 100}, {0, 2}, {7, 7}}
	assert.Equal(t, stats.PassRate(once), stats.PassRate(often))
	assert.Equal(t, stats.ClusteredError(once), stats.ClusteredError(often))
	assert.Len(t, stats.PassHatK(often), 2)
	assert.True(t, math.IsNaN(stats.ClusteredError([]stats.Tally{{50, 100}})))
}

func TestMcNemar(t *testing.T) {
	assert.InDelta(t, 0.002221, stats.McNemar(10, 30), 5e-7)
	assert.InDelta(t, 0.378688, stats.McNemar(70, 59), 5e-7)
	assert.Equal(t, 1.0, stats.McNemar(10, 9))
	assert.Equal(t, 1.0, stats.McNemar(0, 0))
	assert.Greater(t, stats.McNemar(5, 0), stats.Alpha)
	assert.Less(t, stats.McNemar(6, 0), stats.Alpha)
}

func TestMcNemarAgreesWithWholeNumberArithmetic(t *testing.T) {
	for _, flips := range [][2]int{{0, 2}, {3, 9}, {40, 12}, {560, 640}} {
		n, ways := int64(flips[0]+flips[1]), new(big.Int)
		for k := range int64(min(flips[0], flips[1]) + 1) {
			ways.Add(ways, new(big.Int).Binomial(n, k))
		}
		want, _ := new(big.Rat).SetFrac(ways, new(big.Int).Lsh(big.NewInt(1), uint(n-1))).Float64()
		assert.InEpsilon(t, want, stats.McNemar(flips[0], flips[1]), 1e-9, "%v", flips)
	}
}

func TestKappa(t *testing.T) {
	assert.InDelta(t, 0.4, stats.Agreement{BothYes: 20, OnlyFirst: 5, OnlySecond: 10, BothNo: 15}.Kappa(), 1e-12)
	assert.InDelta(t, 0, stats.Agreement{BothYes: 9, OnlyFirst: 1}.Kappa(), 1e-12, "a judge that always says yes")
	assert.True(t, math.IsNaN(stats.Agreement{BothYes: 5}.Kappa()))

	var a stats.Agreement
	a.Add(true, false)
	a.Add(false, true)
	assert.InDelta(t, -1, a.Kappa(), 1e-12)
}

func TestSignFlipAgreesWithTryingEverySign(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		trials := 1 + random.IntN(6)
		steps, changes, seen := make([]int, random.IntN(11)), []float64{}, 0
		for i := range steps {
			steps[i] = random.IntN(2*trials+1) - trials
			changes, seen = append(changes, float64(steps[i])/float64(trials)), seen+steps[i]
		}
		asFar := 0.0
		for signs := range 1 << len(steps) {
			total := 0
			for i, step := range steps {
				total += step * (1 - 2*(signs>>i&1))
			}
			if total*total >= seen*seen {
				asFar++
			}
		}
		assert.InDelta(t, math.Ldexp(asFar, -len(steps)), stats.SignFlip(changes), 1e-12, "%v", changes)
	}
}

func TestSignFlipOnThousandsOfCases(t *testing.T) {
	changes := slices.Concat(slices.Repeat([]float64{1}, 3075), slices.Repeat([]float64{-1}, 2925), []float64{0.02})
	assert.InDelta(t, stats.McNemar(3075, 2925), stats.SignFlip(changes), 0.002)
}
