// This file is given. The grader uses its own copy, so edits here do not count.

package exercises

import "riverview.example/workbook/shared/trace"

// A Task is a question in a form that needs no language model. It is either
// one fact and no Op, or two different facts and an Op.
type Task struct {
	Need []string // the facts to look up, in order
	Op   string   // "+", "-", "*" or "/", or empty
}

// Tools are functions by name. Each takes arguments and returns an
// observation. There are two, and every argument is a string:
//
//	"search"  {"query": the name of a fact}
//	"calc"    {"op": the operator, "a": the left value, "b": the right value}
type Tools map[string]func(trace.Args) string
