package agent

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

// DefaultBackoff is the wait before a first retry.
const DefaultBackoff = 100 * time.Millisecond

const maxBackoff = 30 * time.Second

// Backoff sets the wait before a first retry. Each further wait is twice as
// long, up to 30 seconds, which gives a struggling service room to recover.
func Backoff(first time.Duration) Option {
	return func(a *Agent) { a.backoff = first }
}

// RetryTools tries a tool call again, up to retries more times, when it
// returns a Go error. The model sees only the last attempt. An abort is not
// retried, nor is a panic, which is a bug and would only happen again.
//
// Use it only with tools that do no harm when they run twice.
func RetryTools(retries int) Option {
	final := func(err error) bool { return errors.Is(err, ErrAborted) || errors.Is(err, ErrPanicked) }
	return func(a *Agent) {
		WrapTools(func(next ToolFunc) ToolFunc {
			return func(ctx context.Context, call Call) (string, error) {
				return retry(ctx, retries, a.backoff, final, func() (string, error) { return next(ctx, call) })
			}
		})(a)
	}
}

// RetryModel tries a model call again, up to retries more times, unless the
// error is one that waiting cannot mend, such as a wrong key.
func RetryModel(retries int) Option {
	return func(a *Agent) {
		WrapModel(func(next ModelFunc) ModelFunc {
			return func(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error) {
				return retry(ctx, retries, a.backoff, llm.Permanent, func() (openai.ChatCompletionChoice, error) { return next(ctx, request) })
			}
		})(a)
	}
}

func retry[T any](ctx context.Context, retries int, wait time.Duration, final func(error) bool, try func() (T, error)) (T, error) {
	for attempt := 1; ; attempt++ {
		result, err := try()
		if err == nil || final(err) || attempt > retries || ctx.Err() != nil {
			return result, err
		}
		trace.Remark(ctx, fmt.Sprintf("attempt %d failed (%v); tried again after %v", attempt, err, wait))
		select {
		case <-time.After(wait):
			wait = min(2*wait, maxBackoff)
		case <-ctx.Done():
			return result, ctx.Err()
		}
	}
}
