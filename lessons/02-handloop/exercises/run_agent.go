//go:build !solution

package exercises

import (
	"riverview.example/workbook/shared/todo"
	"riverview.example/workbook/shared/trace"
)

// RunAgent is the ReAct loop, with three rules in place of a model. Each step
// follows the first rule that applies:
//
//  1. If a fact of task.Need is still unknown, "search" for the first such fact.
//  2. If the task has an Op and no result yet, "calc" it, with the value of the
//     first fact as "a" and of the second as "b".
//  3. Finish: add a step whose Tool is trace.Finish and whose Observation is
//     the result, or the value of the single fact. It has no Args, it calls no
//     tool, and it is the last.
//
// A step of rule 1 or 2 calls its tool once, and records the Tool, the Args and
// the Observation. Whatever a tool returns is the value, unchanged: even an
// empty text or an error counts as known. A Thought is yours to word, and is
// not graded. Nothing is remembered from one run to the next.
//
// A run has at most maxSteps steps, the finish step included, so a run that is
// cut short has no finish step. A maxSteps of zero or less means 8.
//
// For Task{Need: []string{"team size", "office floors"}, Op: "*"}:
//
//	search  {"query": "team size"}            12
//	search  {"query": "office floors"}        3
//	calc    {"op": "*", "a": "12", "b": "3"}  36
//	finish                                    36
func RunAgent(task Task, tools Tools, maxSteps int) trace.Trace {
	panic(todo.NotStarted)
}
