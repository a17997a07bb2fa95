//go:build solution

package exercises

import (
	"encoding/json"

	"riverview.example/workbook/shared/agent"
)

// NeedsApproval never lets a zero value speak for a missing one. A missing tool
// would read as "only reads", and a missing amount as a harmless 0.
func NeedsApproval(call agent.Call, changesData map[string]bool, limit float64) bool {
	changes, known := changesData[call.Name]
	if !known {
		return true
	}
	if !changes {
		return false
	}
	var args struct {
		Amount *float64 `json:"amount"`
	}
	if json.Unmarshal([]byte(call.Arguments), &args) != nil || args.Amount == nil {
		return true
	}
	return *args.Amount < 0 || *args.Amount > limit
}
