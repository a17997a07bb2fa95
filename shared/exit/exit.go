// Package exit turns an error into the exit status that every program of the
// workbook uses: 0 done, 1 the run or a check failed, 2 bad usage or input.
package exit

import (
	"errors"
	"fmt"
	"io"

	"riverview.example/workbook/shared/terminal"
)

// ErrReported stands for a failure that the program has already shown, such
// as a failed check. It sets the status to 1 and prints nothing more.
var ErrReported = errors.New("failed")

type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usage marks err as the fault of a flag, an argument or an input file.
// It returns nil for nil.
func Usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// Usagef is Usage(fmt.Errorf(format, args...)).
func Usagef(format string, args ...any) error {
	return Usage(fmt.Errorf(format, args...))
}

// Report prints err, if there is one, and returns the status to exit with.
func Report(stderr io.Writer, err error) int {
	if err == nil {
		return 0
	}
	if !errors.Is(err, ErrReported) {
		fmt.Fprintln(stderr, "error:", terminal.Safe(err.Error()))
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return 2
	}
	return 1
}
