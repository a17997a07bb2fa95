package llm

import (
	"context"
	"errors"
)

type failure struct {
	text      string
	permanent bool
}

func (f *failure) Error() string { return f.text }

// Permanent reports whether trying the same request again cannot help.
func Permanent(err error) bool {
	f, ok := errors.AsType[*failure](err)
	return ok && f.permanent || errors.Is(err, context.Canceled)
}

// ProviderFailed reports whether err means that the model never got to answer:
// the endpoint was down or refused, the budget was spent, or a recording lacks
// the request. Such a run says nothing about how good the agent is.
func ProviderFailed(err error) bool {
	_, ok := errors.AsType[*failure](err)
	return ok
}
