package checks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/agent"
)

// NeedsApproval returns the checks of refund_approval.
func NeedsApproval(needs func(agent.Call, map[string]bool, float64) bool) check.Suite {
	try := func(t *check.T, c heldCall) {
		check.Equal(t, needs(c.call, maps.Clone(c.changesData), c.limit), c.waits, c.why)
	}
	return check.Suite{
		check.Each("holds a large change, and nothing harmless", func(r *check.Rand) []heldCall {
			return slices.Concat(
				heldCalls(r, changing, true, "This changes data by more than the limit.", `{"amount":L0}`, `{"user_id":"u1","amount":L9.5}`),
				heldCalls(r, changing, false, "This change is within the limit.", `{"amount":1}`, `{"count":L0,"amount":9.99}`),
				heldCalls(r, reading, false, "A tool that only reads never waits, whatever its arguments.", `{}`, `{"amount":L0}`, `{"amo`))
		}, try),
		check.Each("draws the line at 0 and at the limit", func(r *check.Rand) []heldCall {
			return slices.Concat(
				heldCalls(r, changing, false, "Both 0 and the limit itself go ahead.", `{"amount":L}`, `{"amount":0}`),
				heldCalls(r, changing, true, "An amount outside 0 to limit waits, even by a cent.", `{"amount":L.01}`, `{"amount":-0.01}`, `{"amount":-L0}`))
		}, try),
		check.Each("holds an unknown tool", func(r *check.Rand) []heldCall {
			return heldCalls(r, unlisted, true, "This tool is not in the map, and a missing entry reads as false.", `{}`, `{"amount":1}`)
		}, try),
		check.Each("holds an unreadable amount", func(r *check.Rand) []heldCall {
			return heldCalls(r, changing, true, "The amount is unreadable. That is not the same as 0, and text is not a number.",
				`{}`, `{"amount":null}`, `{"amount":"5"}`, `{"amount":[5]}`, `{"amount":5`, ``, `5`, `{"amount":5}{"amount":L0}`, `{"refund":{"amount":5}}`)
		}, try),
	}
}

type heldCall struct {
	call        agent.Call
	changesData map[string]bool
	limit       float64
	waits       bool
	why         string
}

func (c heldCall) String() string {
	return fmt.Sprintf("%s %#q, limit %v\nchangesData %v", c.call.Name, c.call.Arguments, c.limit, c.changesData)
}

// The kinds of tool. Their names are random, so only the map can tell them apart.
const (
	changing = iota
	reading
	unlisted
)

// heldCalls returns a call for each of the arguments, in which L stands for the limit.
func heldCalls(r *check.Rand, kind int, waits bool, why string, arguments ...string) (tasks []heldCall) {
	for _, text := range arguments {
		names, limit := check.Sample(r, 3, "a_"+r.Word(), "b_"+r.Word(), "c_"+r.Word()), r.Between(10, 99)
		tasks = append(tasks, heldCall{
			agent.Call{ID: "call_1", Name: names[kind], Arguments: strings.ReplaceAll(text, "L", fmt.Sprint(limit))},
			map[string]bool{names[changing]: true, names[reading]: false}, float64(limit), waits, why,
		})
	}
	return tasks
}
