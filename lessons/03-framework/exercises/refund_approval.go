//go:build !solution

package exercises

import (
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/todo"
)

// NeedsApproval reports whether a call must wait for a person. Ask too often,
// and people approve without reading. Ask too seldom, and money is lost. When
// in doubt, ask.
//
// changesData has an entry for every tool that we know. It is true if the tool
// changes data, and false if it only reads.
//
//   - A tool that only reads never waits, whatever its arguments.
//   - A tool that we do not know always waits.
//   - A tool that changes data goes ahead only if its amount is from 0 to limit, both included.
//
// The amount is the member "amount" of the JSON object in call.Arguments, and is
// a JSON number. If it is missing, null or anything else, even the text "5", or
// if the arguments are not one JSON object, the amount is unreadable and the call
// waits. With a limit of 50, {"user_id":"user_0001","amount":49.99} goes ahead.
// The checks always write "amount" in lower case.
func NeedsApproval(call agent.Call, changesData map[string]bool, limit float64) bool {
	panic(todo.NotStarted)
}
