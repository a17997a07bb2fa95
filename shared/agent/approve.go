package agent

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"riverview.example/workbook/shared/trace"
)

// A Decision is a person's answer to a call that waits for approval. The zero
// Decision rejects the call.
type Decision struct {
	run       bool
	arguments string
	reason    string
}

// Approve lets the call run as the model wrote it.
func Approve() Decision { return Decision{run: true} }

// Edit lets the call run with other arguments, given as JSON.
func Edit(arguments string) Decision {
	return Decision{run: arguments != "", arguments: arguments}
}

// Reject keeps the call from running, and gives the model the reason.
func Reject(reason string) Decision { return Decision{reason: reason} }

// RequireApproval holds each call to the named tools, or to any tool if none
// is named, until ask has decided on it. A run asks about one call at a time.
// If ask fails, the run is aborted, since no answer is not a yes.
//
// List it before RetryTools, or the person is asked again for every retry.
func RequireApproval(ask func(context.Context, Call) (Decision, error), tools ...string) Option {
	middleware := func(next ToolFunc) ToolFunc {
		var asking sync.Mutex
		decide := func(ctx context.Context, call Call) (Decision, error) {
			asking.Lock()
			defer asking.Unlock()
			if err := ctx.Err(); err != nil {
				return Decision{}, err
			}
			return ask(ctx, call)
		}
		return func(ctx context.Context, call Call) (string, error) {
			if len(tools) > 0 && !slices.Contains(tools, call.Name) {
				return next(ctx, call)
			}
			decision, err := decide(ctx, call)
			if err != nil {
				return "", Abort(fmt.Errorf("no decision on the call: %w", err))
			}
			return decision.apply(ctx, call, next)
		}
	}
	return func(a *Agent) {
		// A misspelt name would let the real tool run unasked.
		for _, name := range tools {
			if _, ok := a.tools[name]; !ok {
				a.err = fmt.Errorf("RequireApproval names %s, which is not one of the agent's tools: check the spelling", name)
			}
		}
		WrapTools(middleware)(a)
	}
}

func (d Decision) apply(ctx context.Context, call Call, next ToolFunc) (string, error) {
	switch {
	case !d.run:
		trace.Remark(ctx, "held for approval, and rejected")
		return Failure("a person rejected this call, so it was not run. %s", d.reason)
	case d.arguments == "":
		trace.Remark(ctx, "held for approval, and approved")
	default:
		trace.Remark(ctx, "held for approval, and run with the arguments "+d.arguments)
		call.Arguments = d.arguments
	}
	return next(ctx, call)
}
