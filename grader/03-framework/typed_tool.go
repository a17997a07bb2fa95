package checks

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/agent"
)

type (
	sectionSearch = func(ctx context.Context, code, term string, minSeats int) (string, error)
	toolBuilder   func(terms []string, search sectionSearch) agent.Tool
)

// SectionsTool returns the checks of typed_tool.
func SectionsTool(build func([]string, sectionSearch) agent.Tool) check.Suite {
	b := toolBuilder(build)
	return check.Suite{
		check.Each("passes a call on to search", plainSearches, b.tryCall),
		check.Each("states its contract", func(r *check.Rand) []offeredTerms { return []offeredTerms{someTerms(r, 2), someTerms(r, 4)} }, b.tryContract),
		check.Each("tells a min_seats of 0 from none", optionalSeats, b.tryCall),
		check.Each("refuses bad arguments", badSearches, b.tryCall),
	}
}

type offeredTerms []string

func (terms offeredTerms) String() string { return fmt.Sprintf("terms %q", []string(terms)) }

func someTerms(r *check.Rand, n int) (terms offeredTerms) {
	for i := range n {
		terms = append(terms, fmt.Sprint(r.Word(), " ", 2026+i))
	}
	return terms
}

func (build toolBuilder) tryContract(t *check.T, terms offeredTerms) {
	tool := build(slices.Clone(terms), func(context.Context, string, string, int) (string, error) { return "", nil })
	check.Equal(t, tool.Name, "find_sections", "That is the tool's name.")
	var schema struct {
		Required   []string
		Properties map[string]struct {
			Type        json.RawMessage
			Description string
			Enum        []string
		}
	}
	if err := json.Unmarshal(tool.Schema, &schema); err != nil {
		t.Fail(string(tool.Schema), "a JSON Schema", "Let agent.NewTool write the schema.")
	}
	sorted := func(names []string) []string { return slices.Sorted(slices.Values(names)) }
	check.Equal(t, slices.Sorted(maps.Keys(schema.Properties)), []string{"code", "min_seats", "term"}, "These are the arguments, as their json tags name them.")
	check.Equal(t, sorted(schema.Required), []string{"code", "term"}, "These are the required arguments. omitempty makes one optional.")
	check.Equal(t, sorted(schema.Properties["term"].Enum), sorted(terms), "This is the enum of term. The model can only choose among values that it is shown.")
	if kind := string(schema.Properties["min_seats"].Type); !strings.Contains(kind, "integer") {
		t.Fail(kind, `"integer"`, "min_seats is a whole number.")
	}
	described := func(what, description string) {
		if len(strings.Fields(description)) < 3 {
			t.Fail(fmt.Sprintf("%q", description), "three words or more", "This is the description of "+what+", and it is all that a model has to go by.")
		}
	}
	described("the tool", tool.Description)
	for _, name := range []string{"code", "term", "min_seats"} {
		described(name+" (its jsonschema tag)", schema.Properties[name].Description)
	}
}

// A searchCall is a call of the tool, with the search that must come of it.
type searchCall struct {
	terms     offeredTerms
	arguments string
	want      string // empty if search must not be called
	result    string
	err       error
	why       string
}

func (c searchCall) String() string { return fmt.Sprintf("%v, arguments %s", c.terms, c.arguments) }

const searchFormat = "search(ctx, %q, %q, %d)"

func newSearchCall(r *check.Rand, seatsMember string, seats int, why string) searchCall {
	terms := someTerms(r, 2)
	code, term := fmt.Sprint(strings.ToUpper(r.Word()[:4]), " ", r.Between(100, 499)), terms[seats%2]
	return searchCall{
		terms: terms, arguments: fmt.Sprintf(`{"code":%q,"term":%q%s}`, code, term, seatsMember),
		want: fmt.Sprintf(searchFormat, code, term, seats), result: r.Word(), why: why,
	}
}

func plainSearches(r *check.Rand) (tasks []searchCall) {
	for _, seats := range []int{1, 2 * r.Between(1, 20), 1 + 2*r.Between(1, 20)} {
		tasks = append(tasks, newSearchCall(r, fmt.Sprint(`,"min_seats":`, seats), seats, "Call search once, with the call's arguments."))
	}
	tasks[2].result, tasks[2].err = "", errors.New(r.Word()+" timed out")
	return tasks
}

func optionalSeats(r *check.Rand) []searchCall {
	return []searchCall{
		newSearchCall(r, "", 1, "A min_seats that is left out is 1."),
		newSearchCall(r, `,"min_seats":0`, 0, "A min_seats of 0 is passed on. A plain int cannot tell it from none."),
	}
}

func badSearches(r *check.Rand) []searchCall {
	negative := newSearchCall(r, `,"min_seats":-1`, 0, "A negative min_seats is an expected failure.")
	otherTerm := newSearchCall(r, `,"min_seats":2`, 2, "A term that is not in the enum never reaches search.")
	otherTerm.terms = otherTerm.terms[1:]
	negative.want, otherTerm.want = "", ""
	return []searchCall{negative, otherTerm}
}

type callMark struct{}

func (build toolBuilder) tryCall(t *check.T, c searchCall) {
	var searches []string
	tool := build(slices.Clone(c.terms), func(ctx context.Context, code, term string, minSeats int) (string, error) {
		if ctx == nil || ctx.Value(callMark{}) == nil {
			t.Fail("another context", "the call's context", "Pass on the context that your function was given, or a search cannot be cancelled.")
		}
		searches = append(searches, fmt.Sprintf(searchFormat, code, term, minSeats))
		return c.result, c.err
	})
	if tool.Run == nil {
		t.Fail("a Tool with no Run", "a tool", "Make it with agent.NewTool.")
	}
	observation, err := tool.Run(context.WithValue(t.Context(), callMark{}, true), json.RawMessage(c.arguments))
	got := fmt.Sprintf("%q, %v", observation, err)
	switch made := strings.Join(searches, ", "); {
	case made == "" && c.want != "":
		t.Fail("no search, and "+got, c.want, c.why)
	case made != c.want:
		t.Fail(made, c.want, c.why)
	case c.want == "" && (err != nil || !strings.HasPrefix(observation, "error:")):
		t.Fail(got, `an observation that starts with "error:", and a nil error`, c.why)
	case c.want != "" && (observation != c.result || !errors.Is(err, c.err)):
		t.Fail(got, fmt.Sprintf("%q, %v", c.result, c.err), "Return what search returns, error and all.")
	}
}
