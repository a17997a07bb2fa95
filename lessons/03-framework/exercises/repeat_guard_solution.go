//go:build solution

package exercises

import (
	"context"
	"encoding/json"
	"sync"

	"riverview.example/workbook/shared/agent"
)

// RepeatGuard declares its counts inside the middleware, which is applied
// afresh for each run. One level further out, all runs would share them.
func RepeatGuard(limit int) agent.ToolMiddleware {
	type sameCall struct{ name, arguments string }

	return func(next agent.ToolFunc) agent.ToolFunc {
		var mu sync.Mutex
		counts := map[sameCall]int{}

		return func(ctx context.Context, call agent.Call) (string, error) {
			key := sameCall{call.Name, oneSpelling(call.Arguments)}
			mu.Lock()
			counts[key]++
			count := counts[key]
			mu.Unlock() // before next, or a turn's calls would wait for each other

			if count > limit {
				return agent.Failure("you have already made this call of %s; use its result, or try something else", call.Name)
			}
			return next(ctx, call)
		}
	}
}

// oneSpelling encodes JSON anew, which sorts its keys and drops its spaces.
func oneSpelling(arguments string) string {
	var value any
	if json.Unmarshal([]byte(arguments), &value) != nil {
		return arguments
	}
	text, _ := json.Marshal(value) // what was decoded can be encoded
	return string(text)
}
