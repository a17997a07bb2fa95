package llm

import (
	"context"
	"errors"

	"riverview.example/workbook/shared/llm/internal/endpoint"
)

// Permanent reports whether trying the same request again cannot help.
func Permanent(err error) bool {
	failure, ok := errors.AsType[*endpoint.Failure](err)
	return ok && failure.Permanent || errors.Is(err, context.Canceled)
}

// ProviderFailed reports whether err means that the model never got to answer:
// the endpoint was down or refused, the budget was spent, or a recording lacks
// the request. Such a run says nothing about how good the agent is.
func ProviderFailed(err error) bool {
	failure, ok := errors.AsType[*endpoint.Failure](err)
	return ok && !failure.BadCall
}
