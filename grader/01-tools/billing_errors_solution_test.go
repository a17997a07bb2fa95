//go:build solution

package checks

import (
	"errors"
	"fmt"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/01-tools/exercises"
	"riverview.example/workbook/lessons/01-tools/exercises/given"
	"riverview.example/workbook/shared/agent"
)

// errorSorter is a solution that names each class. Each field switches on one mistake.
type errorSorter struct{ compares, no429, retriesUnknown, holdLast, retries bool }

func (m errorSorter) class(err error) string {
	is := errors.Is
	if m.compares {
		is = func(err, target error) bool { return err == target } //nolint:errorlint // the mistake under test
	}
	var status *given.StatusError
	switch {
	case is(err, given.ErrFraudHold) && (!m.holdLast || !is(err, given.ErrTimeout)):
		return "abort"
	case is(err, given.ErrNoAccount):
		return "expected"
	case is(err, given.ErrTimeout):
		return "transient"
	case !errors.As(err, &status) && m.retriesUnknown:
		return "transient"
	case status == nil, status.Code == 401, status.Code == 403:
		return "abort"
	case status.Code/100 == 5, status.Code == 429 && !m.no429:
		return "transient"
	}
	return "expected"
}

func (m errorSorter) checks() check.Suite {
	return LookUpBalance(func(service func(string) (string, error), user string) (string, error) {
		text, err := service(user)
		switch {
		case err == nil:
			return text, nil
		case m.class(err) == "expected":
			return "error: " + user + ": " + err.Error(), nil
		case m.class(err) == "abort":
			return "", agent.Abort(err)
		case m.retries:
			return service(user)
		}
		return "", fmt.Errorf("looking up %s: %w", user, err)
	})
}

func TestBillingErrorsChecks(t *testing.T) {
	gradertest.Run(t, "billing_errors",
		gradertest.Right("the solution", LookUpBalance(exercises.LookUpBalance)),
		gradertest.Right("names the class first", errorSorter{}.checks()),
		gradertest.Wrong("compares with ==", "wrapped in another", errorSorter{compares: true}.checks()),
		gradertest.Wrong("forgets 429", "come back later", errorSorter{no429: true}.checks()),
		gradertest.Wrong("retries what it does not know", "not in the table", errorSorter{retriesUnknown: true}.checks()),
		gradertest.Wrong("looks for the hold last", "A fraud hold decides", errorSorter{holdLast: true}.checks()),
		gradertest.Wrong("retries by itself", "the harness's job", errorSorter{retries: true}.checks()),
		gradertest.Worthless("passes everything on", LookUpBalance(func(service func(string) (string, error), user string) (string, error) { return service(user) })),
	)
}

// Mutants of the solution that pass, and why they may.
//
// No status is below 400:
//
//	`400` becomes (399) in code >= 400
//
// The wording of a message is free, and fmt still prints what it must contain:
//
//	`"%v"` becomes "mutant" in agent.Failure("%v", err)
