package check

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/todo"
)

// A T is handed to a check for one task, and keeps that task's first failure.
// It is a require.TestingT, so testify's assertions take it.
type T struct {
	ctx     context.Context
	mu      sync.Mutex
	failure *Outcome
}

// Context returns a context that is cancelled when the task is over.
func (t *T) Context() context.Context { return t.ctx }

// Fail ends the task. Got and want are shown as they are, and left out if both
// are empty. Why is a sentence that points at the likely mistake.
//
// Like testing.T's FailNow, it stops the goroutine that calls it. From another
// goroutine than the check's own, use Errorf.
func (t *T) Fail(got, want, why string) {
	t.record(Outcome{Status: Fail, Got: got, Want: want, Why: why})
	runtime.Goexit()
}

// Equal calls t.Fail unless got and want are deeply equal. A nil slice or map
// is not equal to an empty one, so compare those by their length or as text.
func Equal[V any](t *T, got, want V, why string) {
	if !assert.ObjectsAreEqual(want, got) {
		t.Fail(show(got), show(want), why)
	}
}

func show[V any](value V) string {
	if text, ok := any(value).(string); ok {
		return strconv.Quote(text)
	}
	return fmt.Sprintf("%+v", value)
}

// Errorf fails the task and lets the check go on.
func (t *T) Errorf(format string, args ...any) {
	t.record(Outcome{Status: Fail, Why: Plain(fmt.Sprintf(format, args...))})
}

// FailNow fails the task and ends it.
func (t *T) FailNow() { t.Fail("", "", "An assertion failed.") }

func (t *T) record(failure Outcome) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.failure == nil {
		t.failure = &failure
	}
}

// Plain returns a failure message of testify without its labels, stack and
// diff. Other text is only trimmed.
func Plain(message string) string {
	noise := regexp.MustCompile(`(?s)Error Trace:.*?\tError: *|\tDiff:.*?(\tMessages:|$)|\tMessages:`)
	var lines []string
	for line := range strings.Lines(noise.ReplaceAllString(message, "")) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// attempt runs one task in a goroutine of its own, which Fail is free to stop.
func attempt(id string, try func(*T)) Outcome {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	t := &T{ctx: ctx}
	done := make(chan struct{})
	go func() {
		defer close(done)
		returned := false
		defer func() {
			if value := recover(); value != nil {
				err, _ := value.(error)
				t.record(Panicked(id, fmt.Sprint(value), errors.Is(err, todo.NotStarted), string(debug.Stack())))
			} else if !returned {
				t.record(Outcome{Status: Fail, Why: "Your code stopped its goroutine instead of returning."})
			}
		}()
		try(t)
		returned = true
	}()
	<-done
	t.record(Outcome{Status: Pass})
	return *t.failure
}

// Panicked returns the outcome of a panic with the given value and stack,
// while the exercise id was being checked.
func Panicked(id, value string, notStarted bool, stack string) Outcome {
	place := Place(stack)
	file, _, _ := strings.Cut(place, ":")
	switch {
	case notStarted && (place == "" || file == id+".go"):
		return Outcome{Status: Todo, Why: "Your code reached panic(todo.NotStarted)."}
	case notStarted:
		return Outcome{Status: Fail, Why: "Your code calls into " + file + ", which is not started. Solve that first, or do without it."}
	case place == "":
		return Outcome{Status: Crash, Why: "panic: " + value}
	}
	return Outcome{Status: Crash, Why: "panic at " + place + ": " + value}
}

// Place returns the innermost line of an exercise in a stack dump, such as
// "run_agent.go:31", or "" if there is none.
func Place(stack string) string {
	match := regexp.MustCompile(`(?m)^\t.*/exercises/([^/\n]+\.go:\d+)`).FindStringSubmatch(stack)
	if match == nil {
		return ""
	}
	return match[1]
}
