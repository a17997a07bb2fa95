// This file is given. The grader uses its own copy, so edits here do not count.

package exercises

// A Judged is one answer, as a judge and a person each saw it.
type Judged struct {
	Score int  // the judge's opinion, from 0 (worst) to 100 (best)
	Good  bool // the person's label, which we take to be the truth
}
