//go:build !solution

package exercises

import "riverview.example/workbook/shared/todo"

// LookUpBalance is a tool around a billing service that fails in many ways. It
// calls service once, with userID. If there is no error, it returns the
// service's text as it is. Otherwise it drops that text, and decides who is to
// hear of the failure. The errors are in the package given, beside this file.
//
//	expected    given.ErrNoAccount; a *given.StatusError from 400 to 499 that is not named below
//	transient   given.ErrTimeout; a *given.StatusError of 429, or from 500 to 599
//	abort       given.ErrFraudHold; a *given.StatusError of 401 or 403; any error not in this table
//
// For each class, return:
//
//	expected    an observation that starts with "error:" and contains the error's text, and a nil error
//	transient   no observation, and the service's error, which you may wrap
//	abort       no observation, and agent.Abort of the service's error
//
// The service may wrap an error in others. It may also report a fraud hold
// together with another failure, and then the hold decides.
func LookUpBalance(service func(userID string) (string, error), userID string) (string, error) {
	panic(todo.NotStarted)
}
