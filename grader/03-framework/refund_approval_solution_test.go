//go:build solution

package checks

import (
	"encoding/json"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/03-framework/exercises"
	"riverview.example/workbook/shared/agent"
)

// approver is a solution that decodes into a map. Each field switches on one mistake.
type approver struct{ unknownReads, missingIsZero, strict, takesNegative, holdsReads bool }

func (m approver) checks() check.Suite {
	return NeedsApproval(func(call agent.Call, changesData map[string]bool, limit float64) bool {
		changes, known := changesData[call.Name]
		if !changes && (known && !m.holdsReads || m.unknownReads) {
			return false
		}
		var args map[string]any
		_ = json.Unmarshal([]byte(call.Arguments), &args)
		amount, readable := args["amount"].(float64)
		small := (amount >= 0 || m.takesNegative) && (amount < limit || amount == limit && !m.strict)
		return !known || !small || !readable && !m.missingIsZero
	})
}

func TestRefundApprovalChecks(t *testing.T) {
	always := func(waits bool) check.Suite {
		return NeedsApproval(func(agent.Call, map[string]bool, float64) bool { return waits })
	}
	gradertest.Run(t, "refund_approval",
		gradertest.Right("the solution", NeedsApproval(exercises.NeedsApproval)),
		gradertest.Right("decodes into a map", approver{}.checks()),
		gradertest.Wrong("takes an unknown tool to read", "not in the map", approver{unknownReads: true}.checks()),
		gradertest.Wrong("takes a missing amount for 0", "not the same as 0", approver{missingIsZero: true}.checks()),
		gradertest.Wrong("holds the limit itself", "the limit itself", approver{strict: true}.checks()),
		gradertest.Wrong("lets a negative through", "outside 0 to limit", approver{takesNegative: true}.checks()),
		gradertest.Wrong("holds lookups", "only reads", approver{holdsReads: true}.checks()),
		gradertest.Worthless("always asks", always(true)),
		gradertest.Worthless("never asks", always(false)),
	)
}
