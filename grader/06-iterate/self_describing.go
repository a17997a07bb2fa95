package checks

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/trace"
)

// rate has the shape of the exercise's Rate.
type rate = struct {
	Plan  string
	Cents int
	Basis string
	Term  int
}

// TuitionTool returns the checks of self_describing.
func TuitionTool[Rate ~rate](build func([]Rate) agent.Tool) check.Suite {
	toolFor := func(e enquiry) agent.Tool {
		var rates []Rate
		for _, row := range e.table {
			rates = append(rates, Rate(row.rate))
		}
		return build(rates)
	}
	reading := func(read func(*check.T, enquiry, string)) func(*check.T, enquiry) {
		return func(t *check.T, e enquiry) {
			read(t, e, observe(t, toolFor(e), trace.Args{"plan": e.asked.Plan}))
		}
	}
	return check.Suite{
		check.Each("gives the amount in dollars, with its unit", enquiries("00"), reading(amountAndUnit)),
		check.Each("is exact to the cent", enquiries("05", "50", "99"), reading(exactAmount)),
		check.Each("names the term", enquiries("00"), reading(termInWords)),
		check.Each("names the currency and the plan", enquiries("00"), reading(currencyAndPlan)),
		check.Each("leaves out what could mislead", enquiries("00"), reading(nothingMisleading)),
		check.Each("tells the model how to call it", unknownPlans, func(t *check.T, e enquiry) {
			tool := toolFor(e)
			check.Equal(t, tool.Name, "get_tuition", "The tool has the wrong name.")
			if strings.TrimSpace(tool.Description) == "" || !json.Valid(tool.Schema) || !strings.Contains(string(tool.Schema), `"plan"`) {
				t.Fail("", "", `The tool needs a description, and a schema with the argument "plan".`)
			}
			result := observe(t, tool, trace.Args{"plan": e.asked.Plan})
			for _, row := range e.table {
				if !trace.IsError(result) || !says(result, row.Plan) {
					t.Fail(result, `"error:" and every plan, such as `+row.Plan, "Say that the plan is unknown, and list those that would work.")
				}
			}
		}),
	}
}

// A tuitionRow is a Rate with the meaning that it was built from.
type tuitionRow struct {
	rate
	dollars, unit, term string
}

// An enquiry is one call of the tool.
type enquiry struct {
	table []tuitionRow
	asked tuitionRow
}

func (e enquiry) String() string {
	var text strings.Builder
	for _, row := range e.table {
		fmt.Fprintf(&text, "%+v\n", row.rate)
	}
	return fmt.Sprintf("%splan %q", &text, e.asked.Plan)
}

// tuitionTable returns a row for each season, with units that take turns.
func tuitionTable(r *check.Rand, cents string, firstUnit int) []tuitionRow {
	var table []tuitionRow
	plans := check.Sample(r, 3, "part-time", "full-time", "graduate", "visiting", "evening", "online")
	for i, season := range []struct{ name, code string }{{"Spring", "01"}, {"Summer", "06"}, {"Fall", "09"}} {
		unit := []struct{ name, code string }{{"per credit", "C"}, {"per term", "T"}}[(firstUnit+i)%2]
		whole, year := strconv.Itoa(r.Between(300, 599)+3000*i), strconv.Itoa(r.Between(2027, 2039))
		row := tuitionRow{rate{Plan: plans[i], Basis: unit.code}, whole + "." + cents, unit.name, season.name + " " + year}
		row.Cents, _ = strconv.Atoi(whole + cents)
		row.Term, _ = strconv.Atoi(year + season.code)
		table = append(table, row)
	}
	return table
}

func enquiries(cents ...string) func(*check.Rand) []enquiry {
	return func(r *check.Rand) []enquiry {
		var tasks []enquiry
		for i := range 2 * len(cents) {
			table := tuitionTable(r, cents[i/2], i)
			for _, row := range table {
				tasks = append(tasks, enquiry{table, row})
			}
		}
		return tasks
	}
}

func unknownPlans(r *check.Rand) []enquiry {
	return []enquiry{{tuitionTable(r, "00", 0), tuitionRow{rate: rate{Plan: r.Word()}}}}
}

func amountAndUnit(t *check.T, e enquiry, result string) {
	if trace.IsError(result) {
		t.Fail(result, "the rate", `This plan is in the table. It comes in the argument "plan".`)
	}
	if !givesNumber(result, e.asked.dollars) {
		t.Fail(result, "the amount "+e.asked.dollars, "Give this plan's amount in dollars. The table has it in cents.")
	}
	for _, unit := range []string{"per credit", "per term"} {
		claimed := says(result, unit) && !says(result, "not "+unit)
		if claimed != (unit == e.asked.unit) {
			t.Fail(result, strconv.Quote(e.asked.unit)+", and no other unit", "An amount means nothing without its unit. Put the row's Basis into words.")
		}
	}
}

func exactAmount(t *check.T, e enquiry, result string) {
	if !givesNumber(result, e.asked.dollars) {
		t.Fail(result, "the amount "+e.asked.dollars, "Keep the cents. Dividing one int by another drops them, and five cents is .05.")
	}
}

func termInWords(t *check.T, e enquiry, result string) {
	if !says(result, e.asked.term) {
		t.Fail(result, strconv.Quote(e.asked.term), "Name this row's term, season then year, or a model takes it for whichever was asked about.")
	}
}

func currencyAndPlan(t *check.T, e enquiry, result string) {
	if !strings.Contains(result, "$") && !says(result, "usd") && !says(result, "dollars") {
		t.Fail(result, `"$", "USD" or "dollars"`, "Name the currency.")
	}
	if !says(result, e.asked.Plan) {
		t.Fail(result, strconv.Quote(e.asked.Plan), "Name the plan, so that two results side by side cannot be mixed up.")
	}
}

func nothingMisleading(t *check.T, e enquiry, result string) {
	for _, code := range []int{e.asked.Cents, e.asked.Term} {
		if givesNumber(result, strconv.Itoa(code)) {
			t.Fail(result, fmt.Sprint("no ", code), "Leave the bursar's codes out. A model may take any number for the price.")
		}
	}
	for _, row := range e.table {
		if row != e.asked && givesNumber(result, row.dollars) {
			t.Fail(result, "no "+row.dollars, "Leave the other rows out. A model may pick the wrong one.")
		}
	}
}

var numeral = regexp.MustCompile(`\d+(,\d{3})*(\.\d+)?`)

// givesNumber reports whether text holds the number, however it is written.
func givesNumber(text, number string) bool {
	value := func(digits string) float64 {
		parsed, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", ""), 64)
		return parsed
	}
	return slices.ContainsFunc(numeral.FindAllString(text, -1), func(found string) bool { return value(found) == value(number) })
}
