//go:build solution

// Package gradertest grades the grader: it holds an exercise's checks to wrong
// solutions that they must fail and to right ones that they must pass.
package gradertest

import (
	"fmt"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader/check"
)

// SeedsVariable names the environment variable that sets the number of seeds,
// which is 50 without it.
const SeedsVariable = "WORKBOOK_SEEDS"

type kind string

const (
	right     kind = "right"
	wrong     kind = "wrong"
	worthless kind = "worthless"
)

// A Fixture is a solution, bound to the checks, with what should come of it.
type Fixture struct {
	kind  kind
	name  string
	says  string
	suite check.Suite
}

// Right is a solution that must pass.
func Right(name string, suite check.Suite) Fixture {
	return Fixture{kind: right, name: name, suite: suite}
}

// Wrong is a plausible mistake. It must fail, with a message that contains
// says: the words that point a student at that mistake.
func Wrong(name, says string, suite check.Suite) Fixture {
	return Fixture{kind: wrong, name: name, says: says, suite: suite}
}

// Worthless is a constant or another non-solution, which must score nothing.
func Worthless(name string, suite check.Suite) Fixture {
	return Fixture{kind: worthless, name: name, suite: suite}
}

// Run tries every fixture of the exercise id on every seed. It asks for two
// right solutions (the exercise's own and one written differently), four wrong
// ones and a worthless one. So that luck decides nothing, a fixture must earn
// the same score on every seed, and a seed must give the same message twice.
//
// With -v it prints each failure as a student would see it. Read them.
func Run(t *testing.T, id string, fixtures ...Fixture) {
	t.Helper()
	count := map[kind]int{}
	for _, fixture := range fixtures {
		count[fixture.kind]++
	}
	require.GreaterOrEqual(t, count[right], 2, "too few Right fixtures")
	require.GreaterOrEqual(t, count[wrong], 4, "too few Wrong fixtures")
	require.GreaterOrEqual(t, count[worthless], 1, "too few Worthless fixtures")

	seeds := 50
	if text := os.Getenv(SeedsVariable); text != "" {
		var err error
		seeds, err = strconv.Atoi(text)
		require.True(t, err == nil && seeds > 0, "%s is %q: want a number above 0", SeedsVariable, text)
	}
	for _, fixture := range fixtures {
		t.Run(fmt.Sprint(fixture.kind, "/", fixture.name), func(t *testing.T) { fixture.test(t, id, seeds) })
	}
}

func (f Fixture) test(t *testing.T, id string, seeds int) {
	const points = 100
	first := f.suite.Run(id, "0", nil)
	if f.kind != right {
		t.Logf("scores %v%%\n%s", first.Score(points), first.Message(id, "0"))
	}
	for n := range seeds {
		seed := strconv.Itoa(n)
		verdict := f.suite.Run(id, seed, nil)
		message := verdict.Message(id, seed)
		switch f.kind {
		case right:
			require.Equal(t, check.Pass, verdict.Status(), "a false fail:\n%s", message)
		case wrong:
			require.NotEqual(t, check.Pass, verdict.Status(), "a false pass on seed %s", seed)
			require.NotEmpty(t, f.says, "say which words point at the mistake")
			require.Contains(t, message, f.says, "the message does not point at the mistake")
		case worthless:
			require.Zero(t, verdict.Score(points), "it passes the main check on seed %s", seed)
		}
		require.Equal(t, first.Failed(), verdict.Failed(), "luck decides which checks fail: seeds 0 and %s differ", seed)
		if n == 0 {
			require.Equal(t, first.Message(id, seed), message, "the seed does not replay the failure")
		}
	}
}
