//go:build !solution

package exercises

import "riverview.example/workbook/shared/todo"

// ClassDays is the function behind a tool that counts teaching days. A class
// day is a Monday to Friday that is not a holiday. It counts them from start to
// end, both included, and returns the count as JSON:
//
//	ClassDays("2026-11-23", "2026-11-30", []string{"2026-11-26"})  →  {"class_days":5}
//
// The holidays come from the college and are always written as YYYY-MM-DD. They
// are in no order, and one may be listed twice, fall on a weekend, or lie
// outside the range.
//
// The two dates come from a model. Each of these is an expected failure, so it
// is an observation that starts with "error:", and the Go error is always nil:
//
//   - A date is not a real one in the form YYYY-MM-DD. The observation contains
//     the bad text, and "YYYY-MM-DD" so that the model knows what to write.
//   - The end is before the start.
//   - The end is more than 1000 days after the start.
func ClassDays(start, end string, holidays []string) (string, error) {
	panic(todo.NotStarted)
}
