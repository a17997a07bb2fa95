// Package given holds the types and errors that lesson 01's exercises work
// with. The grader uses its own copy, so edits here do not count.
package given

import (
	"errors"
	"fmt"
)

// A Section is one line of the timetable.
type Section struct {
	Course string // such as "CSCI 210"
	ID     string // such as "01"
	Seats  int    // how many are free
}

// The billing service's own failures.
var (
	ErrNoAccount = errors.New("no such account")
	ErrTimeout   = errors.New("the billing service timed out")
	ErrFraudHold = errors.New("the account is frozen for a fraud inquiry")
)

// A StatusError is an HTTP status from the billing service, from 400 to 599.
type StatusError struct{ Code int }

func (e *StatusError) Error() string { return fmt.Sprintf("HTTP status %d", e.Code) }
