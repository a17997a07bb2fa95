//go:build solution

package checks

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/03-framework/exercises"
	"riverview.example/workbook/shared/agent"
)

// listGuard is a solution that keeps a list of calls. Each field switches on one mistake.
type listGuard struct{ shared, asText, anyTool, lastOnly, goError, successOnly bool }

func (m listGuard) same(a, b agent.Call) bool {
	var x, y any
	if m.asText || json.Unmarshal([]byte(a.Arguments), &x) != nil || json.Unmarshal([]byte(b.Arguments), &y) != nil {
		x, y = a.Arguments, b.Arguments
	}
	return (a.Name == b.Name || m.anyTool) && reflect.DeepEqual(x, y)
}

func (m listGuard) checks() check.Suite {
	return RepeatGuard(func(limit int) agent.ToolMiddleware {
		var made []agent.Call
		return func(next agent.ToolFunc) agent.ToolFunc {
			if !m.shared {
				made = nil
			}
			return func(ctx context.Context, call agent.Call) (string, error) {
				count := 0
				for _, earlier := range made {
					if m.same(earlier, call) {
						count++
					} else if m.lastOnly {
						count = 0
					}
				}
				if count >= limit && m.goError {
					return "", errors.New("repeated " + call.Name)
				} else if count >= limit {
					return "error: repeated " + call.Name, nil
				}
				observation, err := next(ctx, call)
				if err == nil || !m.successOnly {
					made = append(made, call)
				}
				return observation, err
			}
		}
	})
}

func TestRepeatGuardChecks(t *testing.T) {
	gradertest.Run(t, "repeat_guard",
		gradertest.Right("the solution", RepeatGuard(exercises.RepeatGuard)),
		gradertest.Right("with a list and DeepEqual", listGuard{}.checks()),
		gradertest.Wrong("shares counts between runs", "inside func(next)", listGuard{shared: true}.checks()),
		gradertest.Wrong("compares text", "same JSON value", listGuard{asText: true}.checks()),
		gradertest.Wrong("ignores the name", "Another tool", listGuard{anyTool: true}.checks()),
		gradertest.Wrong("counts only a streak", "in between", listGuard{lastOnly: true}.checks()),
		gradertest.Wrong("returns a Go error", "expected failure", listGuard{goError: true}.checks()),
		gradertest.Wrong("counts only successes", "succeeded or not", listGuard{successOnly: true}.checks()),
		gradertest.Worthless("guards nothing", RepeatGuard(func(int) agent.ToolMiddleware {
			return func(next agent.ToolFunc) agent.ToolFunc { return next }
		})),
	)
}

// Mutants of the solution that pass, and why they may.
//
// The wording of a message is free, and fmt still prints what it must contain:
//
//	`"you have already made this call of %s; use its result, or try someth…` becomes "mutant" in agent.Failure("you have already made this call of…
