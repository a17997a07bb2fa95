package agent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/trace"
)

// A Call is the model's request to run one tool.
type Call struct {
	ID        string
	Name      string
	Arguments string // JSON as the model wrote it, which may be invalid

	earlier []Call // the run's calls before this one, in the model's order
}

func appendCalls(calls []Call, more []openai.ToolCall) []Call {
	for _, c := range more {
		calls = append(calls, Call{ID: c.ID, Name: c.Function.Name, Arguments: c.Function.Arguments, earlier: calls})
	}
	return calls
}

type result struct {
	observation, note string
	err               error
}

// runCalls runs one turn's calls at the same time and adds their results to
// the run in the order of the calls. Every call gets a result, even when the
// run ends here, since providers refuse a history with an unanswered call.
func runCalls(ctx context.Context, run *Run, callTool ToolFunc, calls []Call) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	results := make([]result, len(calls))
	runOne := func(i int) {
		ctx, notes := trace.WithNotepad(ctx)
		observation, err := callTool(ctx, calls[i])
		if errors.Is(err, ErrAborted) {
			cancel()
		}
		results[i] = result{observation, notes.String(), err}
	}
	var others sync.WaitGroup
	for i := 1; i < len(calls); i++ {
		others.Go(func() { runOne(i) })
	}
	runOne(0)
	others.Wait()

	var abort error
	for i, r := range results {
		if r.err != nil {
			r.observation = "error: " + r.err.Error()
		}
		if abort == nil && errors.Is(r.err, ErrAborted) {
			abort = fmt.Errorf("%s: %w", calls[i].Name, r.err)
		}
		run.add(openai.ChatCompletionMessage{
			Role: openai.ChatMessageRoleTool, ToolCallID: calls[i].ID, Content: r.observation,
		}, r.note)
	}
	return abort
}

// runTool is the innermost ToolFunc.
func (a *Agent) runTool(ctx context.Context, call Call) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	tool, ok := a.tools[call.Name]
	if !ok {
		names := slices.Sorted(maps.Keys(a.tools))
		return Failure("there is no tool named %q; the tools are [%s]", call.Name, strings.Join(names, ", "))
	}
	return tool.Run(ctx, json.RawMessage(call.Arguments))
}

// guarded makes a panic the error of the one call in which it happened.
func guarded(next ToolFunc) ToolFunc {
	return func(ctx context.Context, call Call) (observation string, err error) {
		defer func() {
			switch value := recover().(type) {
			case nil:
			case error:
				err = fmt.Errorf("%s %w: %w", call.Name, ErrPanicked, value)
			default:
				err = fmt.Errorf("%s %w: %v", call.Name, ErrPanicked, value)
			}
		}()
		return next(ctx, call)
	}
}
