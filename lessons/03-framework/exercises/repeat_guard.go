//go:build !solution

package exercises

import (
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/todo"
)

// RepeatGuard returns middleware that lets one run make the same call limit
// times, where limit is 1 or more. Up to then it passes the call and its context
// on, and returns what comes back. After that the call is not run. The model
// gets an observation that starts with "error:" and contains the tool's name,
// and the Go error is nil.
//
// Two calls are the same if they have one Name, and Arguments that decode to the
// same JSON value. So {"a":1,"b":2} and { "b": 2, "a": 1 } are the same. Arguments
// that are not JSON are compared as text. A call's ID does not matter, nor do
// the calls in between, and a call counts whether it succeeded or not.
//
// Each run counts for itself. Middleware is applied afresh for each run, so a
// variable that it declares belongs to that run, like turn in the lesson's log.
// The calls of one turn run at the same time, so guard your counts with a
// sync.Mutex. The checks cannot see whether you did, but a real run will.
func RepeatGuard(limit int) agent.ToolMiddleware {
	panic(todo.NotStarted)
}
