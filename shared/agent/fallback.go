package agent

import (
	"context"
	"fmt"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

// FallBackTo sends a request to backup when the agent's own model fails. List
// it before RetryModel, so that the backup is asked only after the retries.
func FallBackTo(backup llm.Model) Option {
	return WrapModel(func(next ModelFunc) ModelFunc {
		return func(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error) {
			choice, err := next(ctx, request)
			if err == nil || ctx.Err() != nil {
				return choice, err
			}
			trace.Remark(ctx, fmt.Sprintf("the model failed (%v); the backup model took this turn", err))
			choice, backupErr := metered(backup)(ctx, request)
			if backupErr != nil {
				return choice, fmt.Errorf("%w; the backup model failed too: %w", err, backupErr)
			}
			return choice, nil
		}
	})
}
