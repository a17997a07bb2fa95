// Package todo holds the value that marks an exercise as not started.
package todo

import "errors"

// NotStarted is what an untouched stub panics with. Lessons and the grader
// recover it and say where to begin. Delete that line when you do.
var NotStarted = errors.New("not started") //nolint:revive,staticcheck // reads as English in a stub: panic(todo.NotStarted)
