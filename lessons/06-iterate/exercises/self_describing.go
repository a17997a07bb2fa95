//go:build !solution

package exercises

import (
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/todo"
)

// TuitionTool returns the tool get_tuition, with a description. It takes one
// argument, "plan", and looks up the Rate whose Plan is exactly that. There is
// always at least one Rate.
//
// The first version returned the bursar's row as it was:
//
//	{"Plan":"part-time","Cents":45050,"Basis":"C","Term":202609}
//
// A model never sees the comments on Rate, so it has to guess what that means.
// Return a result that cannot be misread by someone who sees nothing else. It
// may be JSON or a sentence, in any letter case, and must give:
//
//   - the amount in dollars, exact to the cent: 450.50 or 450.5
//   - the currency, as "$", "USD" or "dollars"
//   - "per credit" or "per term", whichever is true (per_credit will do too)
//   - the term in words, such as "Fall 2026"
//   - the plan
//
// Leave out what could mislead: the cents, the term's code and the other rows.
//
// An unknown plan is an expected failure, not a Go error. Its observation
// starts with "error:" and names every plan that there is.
func TuitionTool(rates []Rate) agent.Tool {
	panic(todo.NotStarted)
}
