package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

const summaryPrompt = "Summarise this conversation for whoever continues it. Keep every code, number and date that was established. Be brief."

// A Summary stands in for a conversation's oldest messages in what the model
// is sent. The conversation itself keeps them all.
type Summary struct {
	Text   string `json:"text"`
	Covers int    `json:"covers"` // how many messages, from the first, it replaces
}

// Summarize keeps requests short. Once more than limit messages would be sent,
// writer sums up all but about the last keep of them. The system prompt and
// the current question are always sent as they are. If the writer fails, the
// turn goes ahead with the longer request.
func Summarize(writer llm.Model, limit, keep int) Option {
	return WrapModel(func(next ModelFunc) ModelFunc {
		return func(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error) {
			summary, history := &stateOf(ctx).summary, request.Messages
			if cut := cutPoint(history, keep); len(summary.shorten(history)) > limit && cut > max(summary.Covers, 1) {
				if text, err := summary.extend(ctx, writer, history[summary.Covers:cut]); err != nil {
					trace.Remark(ctx, fmt.Sprintf("no summary was made (%v)", err))
				} else {
					*summary = Summary{Text: text, Covers: cut}
					trace.Remark(ctx, fmt.Sprintf("the model now reads a summary in place of the first %d messages", cut))
				}
			}
			request.Messages = summary.shorten(history)
			return next(ctx, request)
		}
	})
}

// cutPoint returns where the kept messages start. It is never at a tool
// result, which makes no sense without its call.
func cutPoint(history trace.Messages, keep int) int {
	cut := len(history) - max(keep, 1)
	for cut > 0 && history[cut].Role == openai.ChatMessageRoleTool {
		cut--
	}
	return cut
}

// extend returns a summary of what s covers and the messages after it.
func (s Summary) extend(ctx context.Context, writer llm.Model, messages trace.Messages) (string, error) {
	var transcript strings.Builder
	if s.Text != "" {
		fmt.Fprintln(&transcript, "summary so far:", s.Text)
	}
	for _, message := range messages {
		if message.Role != openai.ChatMessageRoleSystem && message.Content != "" {
			fmt.Fprintf(&transcript, "%s: %s\n", message.Role, message.Content)
		}
		for _, call := range message.ToolCalls {
			fmt.Fprintln(&transcript, "call:", call.Function.Name, call.Function.Arguments)
		}
	}
	choice, err := metered(writer)(ctx, openai.ChatCompletionRequest{Messages: trace.Messages{
		{Role: openai.ChatMessageRoleSystem, Content: summaryPrompt},
		{Role: openai.ChatMessageRoleUser, Content: transcript.String()},
	}})
	text := strings.TrimSpace(choice.Message.Content)
	if err == nil && (text == "" || choice.FinishReason == openai.FinishReasonLength) {
		err = errors.New("the writer's reply was empty or cut off")
	}
	return text, err
}

// shorten returns history with the summary in place of what it covers.
func (s Summary) shorten(history trace.Messages) trace.Messages {
	if s.Covers <= 0 || s.Covers >= len(history) {
		return history
	}
	system := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleSystem}
	if history[0].Role == system.Role {
		system.Content = history[0].Content + "\n\n"
	}
	system.Content += "Summary of the conversation so far:\n" + s.Text
	short := trace.Messages{system}

	// Kept messages that begin in mid-answer need the question that led to them.
	if history[s.Covers].Role != openai.ChatMessageRoleUser {
		for _, message := range slices.Backward(history[:s.Covers]) {
			if message.Role == openai.ChatMessageRoleUser {
				short = append(short, message)
				break
			}
		}
	}
	return append(short, history[s.Covers:]...)
}
