package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"riverview.example/workbook/shared/llm/internal/endpoint"
	"riverview.example/workbook/shared/llm/internal/recording"
	"riverview.example/workbook/shared/llm/internal/wire"
	"riverview.example/workbook/shared/trace"
)

// How often a model is asked again after a tool call that cannot be read.
const maxCorrections = 2

type (
	modelKey       struct{}
	brokenCallsKey struct{}
)

// WithBrokenCalls is for a loop that answers unreadable arguments with an error
// observation of its own. A client gives such a loop the call as it came. For
// any other loop, the client sends the observation and gets a new reply.
func WithBrokenCalls(ctx context.Context) context.Context {
	return context.WithValue(ctx, brokenCallsKey{}, true)
}

// A layer is the HTTP client beneath go-openai. All that real providers need
// happens here, so that a lesson's loop can stay as simple as the idea.
type layer struct {
	run      *run
	endpoint *endpoint.Endpoint
}

// Do answers go-openai's request with a reply in the standard form.
func (l *layer) Do(post *http.Request) (*http.Response, error) {
	ctx := post.Context()
	body, err := io.ReadAll(post.Body)
	if err != nil {
		return nil, err
	}
	model, _ := ctx.Value(modelKey{}).(string)
	request, err := wire.NewRequest(body, model)
	if err != nil {
		return nil, err
	}
	reply, err := l.ask(ctx, request)
	l.run.meter.ended(model, err)
	if err != nil {
		return nil, err
	}
	body, err = json.Marshal(reply.Response)
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}

// ask gets a reply that a loop can act on, or else the last that the model gave.
func (l *layer) ask(ctx context.Context, request wire.Request) (wire.Reply, error) {
	var read, written int
	for corrections := 0; ; corrections++ {
		body, err := l.exchange(ctx, request)
		var reply wire.Reply
		if err == nil {
			reply = request.Read(body)
			l.run.meter.add(reply)
		} else if failure, ok := errors.AsType[*endpoint.Failure](err); ok && failure.BadCall && corrections < maxCorrections {
			reply = wire.Reply{Unusable: true, Notes: []string{"the server could not read the model's tool call"}}
		} else {
			return reply, err
		}
		for _, note := range reply.Notes {
			trace.Remark(ctx, note)
		}
		usage := &reply.Response.Usage
		read, written = read+usage.PromptTokens, written+usage.CompletionTokens
		again := reply.Unusable || ctx.Value(brokenCallsKey{}) == nil && reply.HasBrokenCall()
		if !again || corrections == maxCorrections {
			usage.PromptTokens, usage.CompletionTokens, usage.TotalTokens = read, written, read+written
			return reply, nil
		}
		trace.Remark(ctx, "told the model so, and asked it again")
		request = request.Corrected(reply)
	}
}

// exchange returns the body of one reply, from the recording or the provider.
// A recording holds replies as they came, so a replay shows the same repairs.
func (l *layer) exchange(ctx context.Context, request wire.Request) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if l.run.player != nil {
		return l.replay(ctx, request)
	}
	done, err := l.run.meter.begin(l.run.flags.MaxCalls)
	if err != nil {
		return nil, err
	}
	body, err := l.endpoint.Send(ctx, request)
	done()
	failure, failed := errors.AsType[*endpoint.Failure](err)
	if l.run.recorder != nil && (err == nil || failed && !failure.Fatal) {
		if err := l.run.recorder.Add(recording.Exchange{Request: request.JSON(), Reply: body, Failure: failure}); err != nil {
			return nil, &endpoint.Failure{Text: err.Error(), Permanent: true, Fatal: true}
		}
	}
	return body, err
}

func (l *layer) replay(ctx context.Context, request wire.Request) ([]byte, error) {
	exchange, again, err := l.run.player.Play(request.JSON())
	if err != nil {
		return nil, &endpoint.Failure{Text: err.Error(), Permanent: true}
	}
	if again {
		trace.Remark(ctx, "the recording has no further reply to this request; repeated an earlier one")
	}
	if exchange.Failure != nil {
		return nil, exchange.Failure
	}
	return exchange.Reply, nil
}
