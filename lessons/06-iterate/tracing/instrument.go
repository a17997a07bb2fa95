package main

import (
	"context"

	"github.com/sashabaranov/go-openai"
	"go.opentelemetry.io/otel/codes"
	// The last version of this package that holds the GenAI conventions.
	semconv "go.opentelemetry.io/otel/semconv/v1.41.0"
	"go.opentelemetry.io/otel/trace"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm"
)

// traceTools is middleware that makes a span of each call that passes through it.
func traceTools(tracer trace.Tracer) agent.Option {
	return agent.WrapTools(func(next agent.ToolFunc) agent.ToolFunc {
		return func(ctx context.Context, call agent.Call) (string, error) {
			ctx, span := tracer.Start(ctx, "execute_tool "+call.Name, trace.WithAttributes(
				semconv.GenAIOperationNameExecuteTool,
				semconv.GenAIToolName(call.Name),
				semconv.GenAIToolType("function"),
				semconv.GenAIToolCallID(call.ID),
				semconv.GenAIToolCallArgumentsKey.String(call.Arguments),
			))
			defer span.End()
			observation, err := next(ctx, call)
			if err != nil {
				return "", fail(span, err)
			}
			span.SetAttributes(semconv.GenAIToolCallResultKey.String(observation))
			return observation, nil
		}
	})
}

// fail marks span as failed, and returns err.
func fail(span trace.Span, err error) error {
	span.SetStatus(codes.Error, err.Error())
	span.SetAttributes(semconv.ErrorType(err))
	span.RecordError(err)
	return err
}

// A tracedModel makes a span of each call to a model. It wraps the model itself,
// since middleware sees only the reply and not the count of tokens.
type tracedModel struct {
	llm.Model
	tracer         trace.Tracer
	provider, name string
}

func (m tracedModel) CreateChatCompletion(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	ctx, span := m.tracer.Start(ctx, "chat "+m.name, trace.WithSpanKind(trace.SpanKindClient), trace.WithAttributes(
		semconv.GenAIOperationNameChat,
		semconv.GenAIProviderNameKey.String(m.provider),
		semconv.GenAIRequestModel(m.name),
		semconv.GenAIRequestTemperature(float64(request.Temperature)),
		inputMessages(request.Messages...),
	))
	defer span.End()
	response, err := m.Model.CreateChatCompletion(ctx, request)
	if err != nil {
		return response, fail(span, err)
	}
	span.SetAttributes(
		semconv.GenAIUsageInputTokens(response.Usage.PromptTokens),
		semconv.GenAIUsageOutputTokens(response.Usage.CompletionTokens),
	)
	if response.Model != "" {
		span.SetAttributes(semconv.GenAIResponseModel(response.Model))
	}
	if len(response.Choices) > 0 {
		choice := response.Choices[0]
		span.SetAttributes(semconv.GenAIResponseFinishReasons(string(choice.FinishReason)), outputMessage(choice))
	}
	return response, nil
}
