//go:build solution

package check

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/todo"
)

type word string

func (w word) String() string { return string(w) }

func onWords(name string, try func(*T, word)) Check {
	return Each(name, func(r *Rand) []word { return []word{word(r.Word() + r.Word()), word(r.Word()), "a"} }, try)
}

func passing() Check { return onWords("passes", func(*T, word) {}) }

func failing() Check {
	return onWords("fails", func(t *T, w word) { Equal(t, len(w), 1, "Too long.") })
}

func TestTheSmallestFailingTaskIsShown(t *testing.T) {
	verdict := Suite{passing(), failing(), failing()}.Run("x", "two words", nil)
	assert.Regexp(t, `^x: fails
  task  [a-z]{6}
  got   6
  want  1
  Too long.
  also failing: fails
  replay: go tool workbook check x --seed 'two words'$`, verdict.Message("x", "two words"))
}

func TestCreditStartsWithTheMainCheck(t *testing.T) {
	assert.Zero(t, Suite{failing(), passing(), passing()}.Run("x", "", nil).Score(10))
	assert.InDelta(t, 6.6, Suite{passing(), failing(), passing()}.Run("x", "", nil).Score(10), 0)
	assert.InDelta(t, 0.25, Suite{passing()}.Run("x", "", nil).Score(0.25), 0)
	assert.Zero(t, Verdict{{Status: Pass}, {Status: Rejected}}.Score(10))
}

func TestAPassNeedsEveryCheckToReport(t *testing.T) {
	noTasks := Each("empty", func(*Rand) []word { return nil }, func(*T, word) {})
	for _, verdict := range []Verdict{nil, {{Status: Pass}, {Check: "silent"}}, Suite{noTasks}.Run("x", "", nil)} {
		assert.NotEqual(t, Pass, verdict.Status())
	}
}

func TestTheSeedDecidesTheTasks(t *testing.T) {
	task := func(seed string) string { return Suite{failing()}.Run("x", seed, nil)[0].Task }
	first, again, other := task("1"), task("1"), task("2")
	assert.Equal(t, first, again)
	assert.NotEqual(t, first, other)
}

func TestEveryWayOutOfATask(t *testing.T) {
	for _, c := range []struct {
		try  func(*T, word)
		want Status
		why  string
	}{
		{func(*T, word) { panic(todo.NotStarted) }, Todo, "Your code reached panic(todo.NotStarted)."},
		{func(*T, word) { panic("oh") }, Crash, "panic: oh"},
		{func(*T, word) { runtime.Goexit() }, Fail, "Your code stopped its goroutine instead of returning."},
		{func(t *T, _ word) { require.Equal(t, "a", "b", "Mind the b.") }, Fail, "Not equal:\nexpected: \"a\"\nactual  : \"b\"\nMind the b."},
		{func(t *T, _ word) { defer func() { _ = recover() }(); t.Fail("", "", "No hiding.") }, Fail, "No hiding."},
	} {
		outcome := Suite{onWords("tries", c.try)}.Run("x", "", nil)[0]
		assert.Equal(t, c.want, outcome.Status)
		assert.Equal(t, c.why, outcome.Why)
	}
}

func TestAMessageIsShortAndOnlyText(t *testing.T) {
	message := Verdict{{Check: "c", Status: Fail, Got: "\x1b[2J" + strings.Repeat("é\n", 1e5)}}.Message("x", "1")
	assert.NotContains(t, message, "\x1b")
	assert.Less(t, strings.Count(message, "\n"), 30)
}
