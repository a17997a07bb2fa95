package agent

import (
	"encoding/json"
	"errors"
	"fmt"
)

// A tool call ends in one of four ways:
//
//	return agent.JSON(course)              // a result
//	return agent.Failure("no such course") // an expected failure, for the model to act on
//	return "", err                         // a transient failure, for the harness to retry
//	return "", agent.Abort(err)            // something that must never happen: the run ends
//
// A transient failure reaches the model only when no retry is left.

var (
	// ErrAborted is in the error of a run that a tool or middleware aborted.
	ErrAborted = errors.New("aborted")
	// ErrPanicked is in the error of a tool call that panicked.
	ErrPanicked = errors.New("panicked")
)

// JSON returns result as an observation in JSON.
func JSON[T any](result T) (string, error) {
	text, err := json.Marshal(result)
	return string(text), err
}

// Failure returns the observation of an expected failure. The error is always
// nil: the tool did its job, and the same call would fail in the same way.
// Say what was wrong and what would work, since the model reads it.
func Failure(format string, args ...any) (string, error) {
	return "error: " + fmt.Sprintf(format, args...), nil
}

// Abort returns an error that ends the whole run. It is not retried, and the
// model is not asked again.
func Abort(err error) error {
	return fmt.Errorf("%w: %w", ErrAborted, err)
}
