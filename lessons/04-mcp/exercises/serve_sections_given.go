// This file is given. The grader uses its own copy, so edits here do not count.

package exercises

// A Section is one class of a course that a student can enrol in.
type Section struct {
	ID        string `json:"id"`
	Meets     string `json:"meets"`
	SeatsLeft int    `json:"seats_left"` // below zero if there is a waiting list
}
