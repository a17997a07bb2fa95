//go:build solution

package exercises

import (
	"errors"
	"net/http"

	"riverview.example/workbook/lessons/01-tools/exercises/given"
	"riverview.example/workbook/shared/agent"
)

// LookUpBalance asks of each failure who can mend it. The order of the cases
// matters, and the last one is cautious: nobody knows that an error which we
// have never seen is safe to retry, or to show.
func LookUpBalance(service func(userID string) (string, error), userID string) (string, error) {
	balance, err := service(userID)
	if err == nil {
		return balance, nil
	}
	var code int
	if status, ok := errors.AsType[*given.StatusError](err); ok {
		code = status.Code
	}
	switch {
	case errors.Is(err, given.ErrFraudHold), code == http.StatusUnauthorized, code == http.StatusForbidden:
		return "", agent.Abort(err)
	case errors.Is(err, given.ErrTimeout), code == http.StatusTooManyRequests, code >= 500:
		return "", err
	case errors.Is(err, given.ErrNoAccount), code >= 400:
		return agent.Failure("%v", err)
	default:
		return "", agent.Abort(err)
	}
}
