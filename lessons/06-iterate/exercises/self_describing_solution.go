//go:build solution

package exercises

import (
	"context"
	"fmt"
	"slices"

	"riverview.example/workbook/shared/agent"
)

// TuitionTool returns get_tuition. The enum tells the model which plans there
// are, and answers a call for any other with an error that lists them.
func TuitionTool(rates []Rate) agent.Tool {
	type args struct {
		Plan string `json:"plan"`
	}
	var plans []string
	for _, rate := range rates {
		plans = append(plans, rate.Plan)
	}
	lookUp := func(_ context.Context, in args) (string, error) {
		return spellOutRate(rates[slices.Index(plans, in.Plan)]), nil
	}
	return agent.NewTool("get_tuition", "Look up what tuition costs on one plan.", lookUp, agent.Enum("plan", plans...))
}

// spellOutRate puts every code of the row into words, beside the amount.
func spellOutRate(rate Rate) string {
	units := map[string]string{"C": "per credit", "T": "per term"}
	seasons := map[int]string{1: "Spring", 6: "Summer", 9: "Fall"}
	year, month := rate.Term/100, rate.Term%100
	return fmt.Sprintf("In %s %d, %s tuition is $%d.%02d %s.",
		seasons[month], year, rate.Plan, rate.Cents/100, rate.Cents%100, units[rate.Basis])
}
