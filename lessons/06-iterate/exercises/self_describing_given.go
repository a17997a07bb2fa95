// This file is given. The grader uses its own copy, so edits here do not count.

package exercises

// A Rate is one row of the bursar's table of tuition, in the bursar's codes.
type Rate struct {
	Plan  string // who pays it, such as "part-time"; no two rows have the same
	Cents int    // how much, in US cents: 45050 is $450.50
	Basis string // "C" if it is charged per credit, "T" if per term
	Term  int    // a year, then 01 for Spring, 06 for Summer or 09 for Fall: 202609 is Fall 2026
}
