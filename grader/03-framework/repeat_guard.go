package checks

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/agent"
)

// RepeatGuard returns the checks of repeat_guard.
func RepeatGuard(guard func(limit int) agent.ToolMiddleware) check.Suite {
	try := func(t *check.T, g guardedRuns) {
		middleware := guard(g.limit)
		for range g.runs {
			g.play(t, middleware)
		}
	}
	return check.Suite{
		check.Each("runs a call limit times and no more", plainRepeats, try),
		check.Each("tells calls apart", differentCalls, try),
		check.Each("knows a call in another spelling", respelledCalls, try),
		check.Each("counts a call that failed", func(r *check.Rand) []guardedRuns {
			g := newGuardedRuns(r, 2, "A call counts whether it succeeded or not.", "+a {}", "+a {}", "-a {}")
			g.err = errors.New(r.Word() + " timed out")
			return []guardedRuns{g}
		}, try),
		check.Each("starts afresh in each run", func(r *check.Rand) []guardedRuns {
			g := newGuardedRuns(r, 1, "Each run counts for itself, so declare the counts inside func(next).", "+a {}", "-a {}")
			g.runs = 2
			return []guardedRuns{g}
		}, try),
	}
}

// guardedRuns are the same calls, made in one run or more.
type guardedRuns struct {
	limit, runs int
	calls       []agent.Call
	allowed     []bool
	err         error // what the tools return
	why         string
}

func (g guardedRuns) String() string {
	text := fmt.Sprintf("limit %d, runs %d", g.limit, g.runs)
	for i, call := range g.calls {
		text += fmt.Sprintf("\n%d. %s %s", i+1, call.Name, call.Arguments)
	}
	return text
}

// newGuardedRuns reads each call as + if it must run or - if not, a letter for
// its tool, and its arguments, in which N stands for a random number.
func newGuardedRuns(r *check.Rand, limit int, why string, calls ...string) guardedRuns {
	g := guardedRuns{limit: limit, runs: 1, why: why}
	name, number := "get_"+r.Word()+"_", fmt.Sprint(r.Between(10, 99))
	for i, call := range calls {
		g.allowed = append(g.allowed, call[0] == '+')
		g.calls = append(g.calls, agent.Call{ID: fmt.Sprint("call_", i+1), Name: name + call[1:2], Arguments: strings.ReplaceAll(call[3:], "N", number)})
	}
	return g
}

func (g guardedRuns) play(t *check.T, middleware agent.ToolMiddleware) {
	var passedOn []agent.Call
	guarded := middleware(func(ctx context.Context, call agent.Call) (string, error) {
		if ctx == nil || ctx.Value(callMark{}) == nil {
			t.Fail("another context", "the call's context", "Pass the context on, or a call cannot be cancelled.")
		}
		passedOn = append(passedOn, call)
		return "result of " + call.ID, g.err
	})
	for i, call := range g.calls {
		passedOn = nil
		observation, err := guarded(context.WithValue(t.Context(), callMark{}, true), call)
		got := fmt.Sprintf("%q, %v", observation, err)
		verdict := map[bool]string{true: fmt.Sprintf("call %d is run", i+1), false: fmt.Sprintf("call %d is stopped", i+1)}
		switch ran := len(passedOn) > 0; {
		case ran != g.allowed[i]:
			t.Fail(verdict[ran], verdict[!ran], g.why)
		case ran:
			check.Equal(t, passedOn, []agent.Call{call}, "Pass the call on once, as it came.")
			if !errors.Is(err, g.err) || err == nil && observation != "result of "+call.ID {
				t.Fail(got, fmt.Sprintf("%q, %v", "result of "+call.ID, g.err), "Return what next returns.")
			}
		case err != nil || !strings.HasPrefix(observation, "error:") || !strings.Contains(observation, call.Name):
			t.Fail(got, `an observation that starts with "error:" and names the tool, and a nil error`,
				"A stopped call is an expected failure. The model should read of it, and the harness should not retry it.")
		}
	}
}

func plainRepeats(r *check.Rand) (tasks []guardedRuns) {
	for _, limit := range []int{1, 2, r.Between(3, 5)} {
		calls := append(slices.Repeat([]string{`+a {"n":N}`}, limit), `-a {"n":N}`, `-a {"n":N}`)
		tasks = append(tasks, newGuardedRuns(r, limit, "The same call runs limit times, whatever its ID, and never again.", calls...))
	}
	return append(tasks, newGuardedRuns(r, 1, "Other arguments make another call.", `+a {"n":N}`, `+a {"n":N0}`, `+a {"n":N1}`, `+a {"n":N2}`))
}

func differentCalls(r *check.Rand) []guardedRuns {
	return []guardedRuns{
		newGuardedRuns(r, 1, "Another tool makes another call.", `+a {"n":N}`, `+b {"n":N}`),
		newGuardedRuns(r, 1, "A repeat counts, whatever calls came in between.", `+a {"n":N}`, `+a {"n":0}`, `-a {"n":N}`),
		newGuardedRuns(r, 1, "These decode to different JSON values.", `+a {"n":N}`, `+a {"n":"N"}`, `+a {"n":"x N"}`, `+a {"n":"xN"}`, `+a {"n":[1,N]}`, `+a {"n":[N,1]}`),
		newGuardedRuns(r, 1, "Arguments that are not JSON are compared as text.", `+a {"n":N`, `-a {"n":N`, `+a {"m":N`),
	}
}

func respelledCalls(r *check.Rand) []guardedRuns {
	const why = "These arguments decode to the same JSON value, though their text differs."
	return []guardedRuns{
		newGuardedRuns(r, 1, why, `+a {"n":N}`, `-a { "n": N }`),
		newGuardedRuns(r, 1, why, `+a {"m":1,"n":N}`, `-a {"n":N,"m":1}`),
		newGuardedRuns(r, 1, why, `+a {"o":{"m":1,"n":N}}`, `-a {"o":{"n":N,"m":1}}`),
	}
}
