// This file is given. The grader uses its own copy, so edits here do not count.

package exercises

// An Offering is the truth about one course this term.
type Offering struct {
	Code    string   // such as "CSCI 310"
	Credits int      // what get_course_info says of it
	Rooms   []string // what get_course_sections says: a room for each section, one at least
}
