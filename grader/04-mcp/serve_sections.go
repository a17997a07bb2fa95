package checks

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/grader/check"
)

const sectionsTool = "get_course_sections"

// section has the shape of the exercise's Section.
type section = struct {
	ID        string `json:"id"`
	Meets     string `json:"meets"`
	SeatsLeft int    `json:"seats_left"`
}

type timetable map[string][]section

// ServeSections returns the checks of serve_sections.
func ServeSections[Section ~section](serve func(*mcp.Server, map[string][]Section)) check.Suite {
	open := func(t *check.T, table timetable) (session *mcp.ClientSession, unchanged func() bool) {
		theirs := map[string][]Section{}
		for code, sections := range table {
			theirs[code] = nil
			for _, s := range sections {
				theirs[code] = append(theirs[code], Section(s))
			}
		}
		return dial(t, func(server *mcp.Server) { serve(server, theirs) }), func() bool { return asJSON(theirs) == asJSON(table) }
	}
	lists := func(t *check.T, task sectionsCall) {
		session, unchanged := open(t, task.table)
		task.expectList(t, session)
		if !unchanged() {
			t.Fail("", "", "The call changed the timetable, so the next call would be wrong. Build a new slice for the result.")
		}
	}
	return check.Suite{
		check.Each("lists a course's sections", wholeLists, lists),
		check.Each("tells a client how to call it", asking("tools/list"), func(t *check.T, _ listing) {
			session, _ := open(t, timetable{"CSCI 310": nil})
			expectSectionsContract(t, session)
		}),
		check.Each("leaves out full sections when asked", openLists, lists),
		check.Each("gives an empty list when there is nothing to list", emptyLists, lists),
		check.Each("explains an unknown code to the model", unknownCodes, func(t *check.T, task sectionsCall) {
			session, _ := open(t, task.table)
			task.expectFailure(t, session)
		}),
	}
}

// A sectionsCall is one call of the tool, with the sections that it should list.
type sectionsCall struct {
	table    timetable
	code     string
	openOnly string // "true", "false", or "" to leave it out
	want     []section
	why      string
}

func (c sectionsCall) arguments() string {
	if c.openOnly == "" {
		return fmt.Sprintf(`{"code":%q}`, c.code)
	}
	return fmt.Sprintf(`{"code":%q,"open_only":%s}`, c.code, c.openOnly)
}

func (c sectionsCall) String() string {
	text := "call with " + c.arguments()
	for _, code := range slices.Sorted(maps.Keys(c.table)) {
		text += fmt.Sprintf("\ntimetable[%q] = %+v", code, c.table[code])
	}
	return text
}

func (c sectionsCall) send(t *check.T, session *mcp.ClientSession) *mcp.CallToolResult {
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: sectionsTool, Arguments: json.RawMessage(c.arguments())})
	if err != nil {
		t.Fail(err.Error(), "a result", "The call itself broke. Add a tool named "+sectionsTool+
			" with mcp.AddTool, which turns your function's error into a result marked IsError.")
	}
	return result
}

func (c sectionsCall) expectList(t *check.T, session *mcp.ClientSession) {
	want := fmt.Sprintf(`{"code":%q,"sections":%s}`, c.code, asJSON(append([]section{}, c.want...)))
	result := c.send(t, session)
	text, got := textOf(result.Content...), asJSON(result.StructuredContent)
	switch {
	case result.IsError && strings.Contains(text, "validating"):
		t.Fail("IsError: "+text, want, "Your schema refused these arguments. The json tags name them, and omitempty makes one optional.")
	case result.IsError:
		t.Fail("IsError: "+text, want, "The course is in the timetable, so this is no failure, even with nothing to list.")
	case result.StructuredContent == nil:
		t.Fail("only text: "+text, want, "There is no structured content. Return a struct as your function's second result.")
	case got != want:
		t.Fail(got, want, c.why)
	}
}

func (c sectionsCall) expectFailure(t *check.T, session *mcp.ClientSession) {
	result := c.send(t, session)
	text := textOf(result.Content...)
	if !result.IsError {
		t.Fail(text, "a result marked IsError", "No key of the timetable is exactly this code. Return an error, and the SDK marks the result.")
	}
	for _, code := range append([]string{c.code}, slices.Sorted(maps.Keys(c.table))...) {
		if !strings.Contains(text, code) {
			t.Fail(text, "a text with "+code+" in it", "Tell the model which code failed, and every code that would work.")
		}
	}
}

func expectSectionsContract(t *check.T, session *mcp.ClientSession) {
	var schema jsonschema.Schema
	for tool, err := range session.Tools(t.Context(), nil) {
		if err == nil && tool.Name == sectionsTool {
			described(t, "The tool", tool.Description, "A model reads it to decide when to call.")
			_ = json.Unmarshal([]byte(asJSON(tool.InputSchema)), &schema) // what does not parse fails below
		}
	}
	check.Equal(t, slices.Sorted(maps.Keys(schema.Properties)), []string{"code", "open_only"}, "These are the arguments in your schema.")
	check.Equal(t, schema.Required, []string{"code"}, "These are the required arguments. A field is required unless its json tag has omitempty.")
	for _, name := range []string{"code", "open_only"} {
		described(t, "The argument "+name, schema.Properties[name].Description, "Give its field a jsonschema tag.")
	}
}

// newSections returns a section for each number of seats, in no sorted order.
func newSections(r *check.Rand, seats ...int) []section {
	var sections []section
	for i, left := range seats {
		meets := fmt.Sprintf("%s %d:00", check.Pick(r, "Mon", "Tue", "Wed", "Thu", "Fri"), r.Between(10, 17))
		sections = append(sections, section{ID: fmt.Sprint("CADBE"[i:i+1], r.Between(1, 9)), Meets: meets, SeatsLeft: left})
	}
	return sections
}

func wholeLists(r *check.Rand) []sectionsCall {
	const why = "List every section of that course, full or not, in the timetable's order, under the JSON names shown."
	codes := newCodes(r, 2)
	table := timetable{codes[0]: newSections(r, r.Between(2, 9)), codes[1]: newSections(r, r.Between(2, 9), 0, r.Between(10, 30))}
	return []sectionsCall{{table, codes[0], "", table[codes[0]], why}, {table, codes[1], "", table[codes[1]], why}}
}

func openLists(r *check.Rand) []sectionsCall {
	code, all := newCodes(r, 1)[0], newSections(r, 0, r.Between(2, 9), -r.Between(1, 9), 1)
	return []sectionsCall{
		{timetable{code: all}, code, "true", []section{all[1], all[3]}, "With open_only, list the sections whose SeatsLeft is 1 or more, in order."},
		{timetable{code: all}, code, "false", all, "With open_only false, list every section, as if it were left out."},
	}
}

func emptyLists(r *check.Rand) []sectionsCall {
	const why = "With nothing to list, sections is []. A nil slice is sent as null, and omitempty drops an empty one."
	code := newCodes(r, 1)[0]
	return []sectionsCall{
		{timetable{code: nil}, code, "", nil, why},
		{timetable{code: newSections(r, 0)}, code, "true", nil, why},
	}
}

func unknownCodes(r *check.Rand) []sectionsCall {
	codes := newCodes(r, 3)
	table := timetable{codes[0]: newSections(r, 3), codes[1]: nil}
	var calls []sectionsCall
	for _, code := range append(nearCodes(codes[0]), codes[2]) {
		calls = append(calls, sectionsCall{table: table, code: code})
	}
	return calls
}
