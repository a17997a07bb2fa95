//go:build solution

package checks

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/06-iterate/exercises"
	"riverview.example/workbook/shared/agent"
)

type planArgs struct {
	Plan string `json:"plan"`
}

// tuitionJSON answers in JSON. It is right as it stands, and each field puts
// one mistake into it.
type tuitionJSON struct {
	raw, inCents, wholeDollars, alwaysPerCredit, alwaysFall, keepsCode bool
	noCurrency, noPlan, firstRow, goError, noList, noDescription       bool
}

func (m tuitionJSON) result(rate exercises.Rate) (string, error) {
	if m.raw {
		return agent.JSON(rate)
	}
	result := struct {
		Amount                    float64
		Currency, Per, Term, Plan string
		Code                      int `json:",omitempty"`
	}{Amount: float64(rate.Cents) / 100, Currency: "usd", Per: "term", Plan: strings.ToUpper(rate.Plan)}
	if rate.Basis == "C" || m.alwaysPerCredit {
		result.Per = "credit"
	}
	result.Term = fmt.Sprint([]string{1: "spring", 6: "summer", 9: "fall"}[rate.Term%100], "_", rate.Term/100)
	switch {
	case m.inCents:
		result.Amount = float64(rate.Cents)
	case m.wholeDollars:
		result.Amount = float64(rate.Cents / 100)
	case m.alwaysFall:
		result.Term = fmt.Sprint("Fall ", rate.Term/100)
	case m.keepsCode:
		result.Code = rate.Term
	case m.noCurrency:
		result.Currency = ""
	case m.noPlan:
		result.Plan = ""
	}
	return agent.JSON(result)
}

func (m tuitionJSON) tool(rates []exercises.Rate) agent.Tool {
	description := map[bool]string{false: "Tuition by plan."}[m.noDescription]
	return agent.NewTool("get_tuition", description, func(_ context.Context, in planArgs) (string, error) {
		var plans []string
		for _, rate := range rates {
			if rate.Plan == in.Plan || m.firstRow {
				return m.result(rate)
			} else if !m.noList {
				plans = append(plans, rate.Plan)
			}
		}
		if m.goError {
			return "", errors.New("no such plan")
		}
		return agent.Failure("no such plan; try %v", plans)
	})
}

// rewording returns the checks of the solution with its results edited.
func rewording(pattern, replacement string) check.Suite {
	return TuitionTool(func(rates []exercises.Rate) agent.Tool {
		return edited(exercises.TuitionTool(rates), pattern, replacement)
	})
}

func edited(tool agent.Tool, pattern, replacement string) agent.Tool {
	run := tool.Run
	tool.Run = func(ctx context.Context, arguments json.RawMessage) (string, error) {
		result, err := run(ctx, arguments)
		return regexp.MustCompile(pattern).ReplaceAllString(result, replacement), err
	}
	return tool
}

// This mutant survives because the stub asks only that there be a description:
//
//	`"Look up what tuition costs on one plan."` becomes "mutant" in agent.NewTool("get_tuition", "Look up what tuitio…
func TestTuitionToolChecks(t *testing.T) {
	gradertest.Run(t, "self_describing",
		gradertest.Right("the solution", TuitionTool(exercises.TuitionTool)),
		gradertest.Right("in JSON", TuitionTool(tuitionJSON{}.tool)),
		gradertest.Right("with thousands", rewording(`\$(\d)(\d{3}\.\d\d)`, "$1,$2 US dollars")),
		gradertest.Right("says what it is not", rewording(`per credit`, "per credit, not per term")),

		gradertest.Wrong("in cents", "in dollars", TuitionTool(tuitionJSON{inCents: true}.tool)),
		gradertest.Wrong("whole dollars", "Keep the cents", TuitionTool(tuitionJSON{wholeDollars: true}.tool)),
		gradertest.Wrong("no leading zero", "five cents is .05", rewording(`\.0(\d)`, ".$1")),
		gradertest.Wrong("one unit for all", "Basis into words", TuitionTool(tuitionJSON{alwaysPerCredit: true}.tool)),
		gradertest.Wrong("both units", "no other unit", rewording(`per \w+`, "per credit or per term")),
		gradertest.Wrong("one season for all", "this row's term", TuitionTool(tuitionJSON{alwaysFall: true}.tool)),
		gradertest.Wrong("keeps a code", "codes out", TuitionTool(tuitionJSON{keepsCode: true}.tool)),
		gradertest.Wrong("adds the first row", "other rows out", TuitionTool(func(rates []exercises.Rate) agent.Tool {
			return edited(exercises.TuitionTool(rates), `$`, fmt.Sprint(" The lowest rate is ", rates[0].Cents/100, "."))
		})),
		gradertest.Wrong("no currency", "Name the currency", TuitionTool(tuitionJSON{noCurrency: true}.tool)),
		gradertest.Wrong("no plan", "Name the plan", TuitionTool(tuitionJSON{noPlan: true}.tool)),
		gradertest.Wrong("a Go error", "agent.Failure", TuitionTool(tuitionJSON{goError: true}.tool)),
		gradertest.Wrong("lists no plan", "those that would work", TuitionTool(tuitionJSON{noList: true}.tool)),
		gradertest.Wrong("no description", "needs a description", TuitionTool(tuitionJSON{noDescription: true}.tool)),

		gradertest.Worthless("the row as it is", TuitionTool(tuitionJSON{raw: true}.tool)),
		gradertest.Worthless("the first row", TuitionTool(tuitionJSON{firstRow: true}.tool)),
		gradertest.Worthless("a constant", rewording(`.+`, "In Fall 2026, part-time tuition is $$450.50 per credit.")),
		gradertest.Worthless("no tool", TuitionTool(func([]exercises.Rate) agent.Tool { return agent.Tool{} })),
	)
}
