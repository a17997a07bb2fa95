package notebook

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// recovered turns a panic into a short error that says where it happened.
func recovered(nb *Page, cell Cell) (err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case error:
			err = panicked(value)
		default:
			err = panicked(fmt.Errorf("%v", value))
		}
	}()
	return cell(nb)
}

// A panicError is a panic's value, with the line to look at.
type panicError struct {
	value error
	file  string
	line  int
}

func (p *panicError) Error() string {
	return fmt.Sprintf("panic at %s:%d: %v", path.Base(p.file), p.line, p.value)
}

func (p *panicError) Unwrap() error { return p.value }

// panicked finds the innermost line of a lesson on the panicking stack, or
// failing that, the line that panicked.
func panicked(value error) *panicError {
	stack := make([]uintptr, 64)
	frames := runtime.CallersFrames(stack[:runtime.Callers(3, stack)])
	p := &panicError{value: value}
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		inLesson := strings.Contains(frame.File, "/lessons/")
		if inLesson || p.file == "" && !strings.HasPrefix(frame.Function, "runtime.") {
			p.file, p.line = frame.File, frame.Line
		}
		if inLesson {
			break
		}
	}
	return p
}
