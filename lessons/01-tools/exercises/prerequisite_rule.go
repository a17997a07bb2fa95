//go:build !solution

package exercises

import "riverview.example/workbook/shared/todo"

// MeetsRule reports whether a student who has passed the given courses meets a
// rule. A model wrote the rule, so parse it, with parser.ParseExpr of go/parser,
// and evaluate only an allow-list of nodes:
//
//   - a course, which is one or more capital letters and then one or more digits, and is true if it is in passed
//   - && and ||, which bind as they do in Go
//   - brackets
//
// For example:
//
//	MeetsRule("CSCI210 && (MATH220 || STAT205)", []string{"STAT205", "CSCI210"})  →  true, nil
//
// A rule that is empty, or only spaces, asks for nothing, and so is met.
//
// For all else, return an error: for text that does not parse, a rule of more
// than 200 bytes, any other node, operator or name (true is no course), and a
// comment, which the parser would silently drop. A bad part is refused wherever
// it stands, even if the rest of the rule has already settled the answer.
func MeetsRule(rule string, passed []string) (bool, error) {
	panic(todo.NotStarted)
}
