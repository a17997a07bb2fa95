package runner

import (
	"context"
	"errors"
	"fmt"
	"time"

	"riverview.example/workbook/shared/trace"
)

// grace is how long an agent has to hand in its trace once its time is up.
const grace = time.Second

// attempt makes one run, and returns whatever the agent does. Go cannot stop a
// goroutine from outside, so an agent that ignores its context is left behind.
func attempt(ctx context.Context, agent Agent, question string, deadline time.Duration) (trace.Run, error) {
	late := fmt.Errorf("no answer within the deadline of %v", deadline)
	ctx, cancel := context.WithTimeoutCause(ctx, deadline, late)
	defer cancel()

	type outcome struct {
		run trace.Run
		err error
	}
	finished := make(chan outcome, 1)
	go func() {
		o := outcome{err: errors.New("the agent ended without returning")}
		defer func() {
			if value := recover(); value != nil {
				o.err = fmt.Errorf("the agent panicked: %v", value)
			}
			finished <- o
		}()
		o.run, o.err = agent(ctx, question)
	}()

	select {
	case o := <-finished:
		if o.err != nil && ctx.Err() != nil {
			o.err = context.Cause(ctx)
		}
		return o.run, o.err
	case <-ctx.Done():
	}
	select {
	case o := <-finished:
		return o.run, context.Cause(ctx)
	case <-time.After(grace):
		return trace.Run{}, context.Cause(ctx)
	}
}
