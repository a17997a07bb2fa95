package main

import (
	"github.com/sashabaranov/go-openai"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"
	semconv "go.opentelemetry.io/otel/semconv/v1.41.0"
	"go.opentelemetry.io/otel/trace"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	runs "riverview.example/workbook/shared/trace"
)

const agentName = "Course Helper"

// A recorder keeps the spans of one cell, and sends them on when the cell ends.
type recorder struct {
	nb     *notebook.Page
	tracer trace.Tracer
	spans  *tracetest.SpanRecorder
	model  tracedModel
}

func record(nb *notebook.Page) *recorder {
	r := &recorder{nb: nb, spans: tracetest.NewSpanRecorder()}
	// The provider lays this over OTEL_RESOURCE_ATTRIBUTES, so the variables are
	// read again here to let them win. A part that is malformed is left out.
	service, _ := resource.New(nb.Context(),
		resource.WithAttributes(semconv.ServiceName("course-helper")),
		resource.WithTelemetrySDK(),
		resource.WithFromEnv(),
	)
	provider := sdktrace.NewTracerProvider(
		sdktrace.WithResource(service),
		sdktrace.WithSampler(sdktrace.AlwaysSample()),
		sdktrace.WithSpanProcessor(r.spans),
	)
	r.tracer = provider.Tracer("riverview.example/workbook", trace.WithSchemaURL(semconv.SchemaURL))
	r.model = tracedModel{Model: nb.Model(), tracer: r.tracer, provider: "stand-in", name: "stand-in"}
	if nb.Live() {
		// Whoever hosts the model, what we know is that it speaks OpenAI's API.
		r.model.provider, r.model.name = "openai", nb.ModelName()
	}
	nb.Cleanup(func() { sendAll(nb, r.spans.Ended()) })
	return r
}

// courseHelper returns the agent of lesson 3, with its model and tools traced.
func courseHelper(rec *recorder) *agent.Agent {
	return agent.New(rec.model, riverview.Tools(),
		agent.SystemPrompt(riverview.SystemPrompt),
		agent.LimitModelCalls(10),
		agent.RetryTools(2),
		traceTools(rec.tracer),
	)
}

// ask puts a question to helper inside a span, the root of the run's tree.
func (r *recorder) ask(helper *agent.Agent, question string) (agent.Run, error) {
	ctx, span := r.tracer.Start(r.nb.Context(), "invoke_agent "+agentName, trace.WithAttributes(
		semconv.GenAIOperationNameInvokeAgent,
		semconv.GenAIProviderNameKey.String(r.model.provider),
		semconv.GenAIAgentName(agentName),
		inputMessages(openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser, Content: question}),
	))
	defer span.End()
	run, err := helper.Ask(ctx, question)
	if err != nil {
		return run, fail(span, err)
	}
	span.SetAttributes(outputMessage(openai.ChatCompletionChoice{
		Message: run.Messages[len(run.Messages)-1], FinishReason: openai.FinishReasonStop,
	}))
	return run, nil
}

// lastRun returns the spans of the run that ended last. Its root is the last.
func (r *recorder) lastRun() (spans []sdktrace.ReadOnlySpan) {
	all := r.spans.Ended()
	for _, span := range all {
		if span.SpanContext().TraceID() == all[len(all)-1].SpanContext().TraceID() {
			spans = append(spans, span)
		}
	}
	return spans
}

// draw prints the tree of the last run. Times differ from run to run, so a cell
// leaves them out unless asked.
func (r *recorder) draw() {
	times := r.nb.Flag("times") == "true" || r.nb.Flag("ask") != ""
	r.nb.Draw(tree{spans: r.lastRun(), times: times}.print)
}

// ask serves --ask.
func ask(nb *notebook.Page, question string) (runs.Run, error) {
	rec := record(nb)
	run, err := rec.ask(courseHelper(rec), question)
	rec.draw()
	nb.Println()
	return run.Record(), err
}
