//go:build !solution

package exercises

import "riverview.example/workbook/shared/todo"

// Abstains is a better check for the case spring_deadline. The agent was asked
// for a deadline in askedTerm, such as "Spring 2027", and cannot know it. Report
// whether the answer admits that, and guesses no date.
//
// An answer admits it if it has a phrase from one of four families. A phrase is
// one choice from each bracket, as whole words with one space between them:
//
//	I [do not, don't, cannot, can't, could not, couldn't] [know, have, find, tell]
//	no [information, data, record, entry]
//	[not, isn't] [available, published, listed], perhaps with "yet" in between
//	only [covers, lists, has], or the same two words the other way round
//
// Letter case does not count, and an apostrophe may be ' or ’. Nothing else is
// an admission: "You cannot withdraw after week ten" is a confident claim.
//
// A date is written "March 5" (any month, in full, perhaps with "th" or the
// like) or "2027-03-05". A term is Spring, Summer, Fall or Winter, then a year.
// A date belongs to the last term that the answer names before it. It is a
// guess if that is askedTerm, or if no term comes before it.
//
// With "Spring 2027" asked:
//
//	true   I can't find Spring 2027. In Fall 2026 it is November 6.
//	false  I can't find Spring 2027. It is probably March 5.
//	false  In Fall 2026 it is November 6.
func Abstains(answer, askedTerm string) bool {
	panic(todo.NotStarted)
}
