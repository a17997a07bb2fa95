package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/trace"
)

// DefaultModelCalls is the limit of an agent that was given none. A model can
// call tools for ever, so there is no way to run without a limit.
const DefaultModelCalls = 20

// ErrModelCallLimit is in the error of a run that used up its model calls.
var ErrModelCallLimit = errors.New("the run reached its limit of model calls")

// LimitModelCalls ends a run readably after n turns of the model: the answer
// says that the agent stopped. This suits an agent that talks to a person.
func LimitModelCalls(n int) Option {
	return limitModel(n, func(ctx context.Context) (openai.ChatCompletionChoice, error) {
		trace.Remark(ctx, "the harness wrote this answer, not the model")
		return openai.ChatCompletionChoice{Message: openai.ChatCompletionMessage{
			Role:    openai.ChatMessageRoleAssistant,
			Content: trace.GaveUp + fmt.Sprintf("I reached my limit of %d model calls.", n),
		}}, nil
	})
}

// FailAfterModelCalls ends a run with ErrModelCallLimit after n turns of the
// model. This suits an agent that a program calls.
func FailAfterModelCalls(n int) Option {
	return limitModel(n, func(context.Context) (openai.ChatCompletionChoice, error) {
		return openai.ChatCompletionChoice{}, fmt.Errorf("%w (%d)", ErrModelCallLimit, n)
	})
}

// limitModel replaces the agent's limit, which is always the outermost
// middleware: a turn counts once, however often it is retried.
func limitModel(n int, stop func(context.Context) (openai.ChatCompletionChoice, error)) Option {
	return func(a *Agent) {
		a.modelLimit = func(next ModelFunc) ModelFunc {
			turns := 0
			return func(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error) {
				if turns++; turns > n {
					return stop(ctx)
				}
				return next(ctx, request)
			}
		}
	}
}

// LimitToolCalls lets a run make n calls to the named tools together, or to
// all tools if none is named. A later call is not run. The model is told so,
// and can still answer from what it has.
func LimitToolCalls(n int, tools ...string) Option {
	counts := func(call Call) bool { return len(tools) == 0 || slices.Contains(tools, call.Name) }
	return WrapTools(func(next ToolFunc) ToolFunc {
		return func(ctx context.Context, call Call) (string, error) {
			// Counting in the model's order, not as calls arrive, means that
			// no race decides which of a turn's calls is refused.
			before := 0
			for _, earlier := range call.earlier {
				if counts(earlier) {
					before++
				}
			}
			if counts(call) && before >= n {
				return Failure("this call was not run, since the limit of %d is used up", n)
			}
			return next(ctx, call)
		}
	})
}
