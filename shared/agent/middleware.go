package agent

import (
	"context"
	"slices"

	"github.com/sashabaranov/go-openai"
)

// A ModelFunc makes one call to the model and returns its choice: the reply,
// and the reason why the reply ended.
type ModelFunc func(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error)

// A ToolFunc runs one tool call and returns its observation.
type ToolFunc func(ctx context.Context, call Call) (string, error)

// ModelMiddleware wraps the calls to the model. It may change the request or
// the reply, call next again, or not call it at all. The request's messages
// are the run's history: to change them, change a copy.
//
// Middleware is applied afresh for each run. So a variable declared in it,
// outside the function that it returns, belongs to one run alone.
type ModelMiddleware func(next ModelFunc) ModelFunc

// ToolMiddleware wraps the calls to tools, and is applied afresh for each run
// too. The calls of one turn run at the same time: guard what they share.
type ToolMiddleware func(next ToolFunc) ToolFunc

// WrapModel adds middleware around the model. The first added is outermost.
func WrapModel(middleware ModelMiddleware) Option {
	return func(a *Agent) { a.modelMiddleware = append(a.modelMiddleware, middleware) }
}

// WrapTools adds middleware around the tools. The first added is outermost.
func WrapTools(middleware ToolMiddleware) Option {
	return func(a *Agent) { a.toolMiddleware = append(a.toolMiddleware, middleware) }
}

// chains builds the two functions that one run calls.
func (a *Agent) chains() (ModelFunc, ToolFunc) {
	model := metered(a.model)
	for _, wrap := range slices.Backward(a.modelMiddleware) {
		model = wrap(model)
	}
	// The inner guard lets middleware see a tool's panic as an error. The
	// outer one is for a panic in the middleware itself.
	tool := guarded(a.runTool)
	for _, wrap := range slices.Backward(a.toolMiddleware) {
		tool = wrap(tool)
	}
	return a.modelLimit(model), guarded(tool)
}
