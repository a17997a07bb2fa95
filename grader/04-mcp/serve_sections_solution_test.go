//go:build solution

package checks

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/04-mcp/exercises"
)

// sectionsByHand uses the SDK's low-level method, with a schema written out.
func sectionsByHand(server *mcp.Server, table map[string][]exercises.Section) {
	schema := json.RawMessage(`{"type":"object","required":["code"],"properties":{
		"open_only":{"type":"boolean","description":"skip full ones"},"code":{"type":"string","description":"which course"}}}`)
	server.AddTool(&mcp.Tool{Name: sectionsTool, Description: "Sections.", InputSchema: schema},
		func(_ context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			var in sectionsArgs
			result := new(mcp.CallToolResult)
			err := json.Unmarshal(request.Params.Arguments, &in)
			if _, known := table[in.Code]; err != nil || !known {
				result.SetError(fmt.Errorf("try %v, not %s", slices.Collect(maps.Keys(table)), in.Code))
				return result, nil //nolint:nilerr // the failure is in the result
			}
			list := slices.DeleteFunc(append([]exercises.Section{}, table[in.Code]...),
				func(s exercises.Section) bool { return in.OpenOnly && s.SeatsLeft < 1 })
			result.StructuredContent = map[string]any{"sections": list, "code": in.Code}
			return result, nil
		})
}

type sectionsArgs struct {
	Code     string `json:"code" jsonschema:"a course"`
	OpenOnly bool   `json:"open_only,omitempty" jsonschema:"skip full ones"`
}

// sectionsWith returns the checks of a solution that makes the named mistake.
// In has the tags of its arguments.
func sectionsWith[In any](mistake string) check.Suite {
	type out struct {
		Code     string    `json:"code"`
		Sections []section `json:"sections"`
	}
	return ServeSections(func(server *mcp.Server, table map[string][]section) {
		tool := &mcp.Tool{Name: sectionsTool, Description: "Sections."}
		mcp.AddTool(server, tool, func(_ context.Context, request *mcp.CallToolRequest, _ In) (*mcp.CallToolResult, out, error) {
			var in sectionsArgs
			_ = json.Unmarshal(request.Params.Arguments, &in)
			list, known := table[in.Code]
			switch {
			case !known && mistake == "terse":
				return nil, out{}, errors.New("unknown course " + in.Code)
			case !known && mistake != "no failure", len(list) == 0 && mistake == "empty fails":
				return nil, out{}, fmt.Errorf("no %s in %v", in.Code, slices.Sorted(maps.Keys(table)))
			case mistake == "first":
				_ = list[0]
			}
			if mistake != "in place" {
				list = slices.Clone(list)
			}
			list = slices.DeleteFunc(list, func(s section) bool {
				return in.OpenOnly && (s.SeatsLeft == 0 || s.SeatsLeft < 0 && mistake != "not zero")
			})
			if mistake != "null" && list == nil || mistake == "constant" {
				list = []section{}
			}
			return nil, out{in.Code, list}, nil
		})
	})
}

// Changes to the solution that pass, and rightly.
//
// The wording is the student's. fmt still prints the codes after a format that has no verbs:
//
//	`"List the sections of a course: when each meets, and how many seats a…` becomes "mutant" in Description: "List the sections of a course: when…
//	`"the timetable has no course %q; it has %q"` becomes "mutant" in fmt.Errorf("the timetable has no course %q; it ha…
func TestServeSectionsChecks(t *testing.T) {
	t.Parallel()
	type bothRequired struct {
		Code     string `json:"code" jsonschema:"a course"`
		OpenOnly bool   `json:"open_only" jsonschema:"skip full ones"`
	}
	type bothOptional struct {
		Code     string `json:"code,omitempty" jsonschema:"a course"`
		OpenOnly bool   `json:"open_only,omitempty" jsonschema:"skip full ones"`
	}
	type undescribed struct {
		Code     string `json:"code"`
		OpenOnly bool   `json:"open_only,omitempty"`
	}
	gradertest.Run(t, "serve_sections",
		gradertest.Right("the solution", ServeSections(exercises.ServeSections)),
		gradertest.Right("by hand", ServeSections(sectionsByHand)),
		gradertest.Wrong("requires open_only", "omitempty makes one optional", sectionsWith[bothRequired]("")),
		gradertest.Wrong("does not require code", "required arguments", sectionsWith[bothOptional]("")),
		gradertest.Wrong("describes no argument", "jsonschema tag", sectionsWith[undescribed]("")),
		gradertest.Wrong("sends null", "sent as null", sectionsWith[sectionsArgs]("null")),
		gradertest.Wrong("filters in place", "changed the timetable", sectionsWith[sectionsArgs]("in place")),
		gradertest.Wrong("takes a waiting list for seats", "1 or more", sectionsWith[sectionsArgs]("not zero")),
		gradertest.Wrong("fails on a course with no section", "no failure", sectionsWith[sectionsArgs]("empty fails")),
		gradertest.Wrong("lists nothing for an unknown code", "Return an error", sectionsWith[sectionsArgs]("no failure")),
		gradertest.Wrong("does not say what would work", "every code", sectionsWith[sectionsArgs]("terse")),
		gradertest.Wrong("panics in the handler", "index out of range", sectionsWith[sectionsArgs]("first")),
		gradertest.Worthless("always an empty list", sectionsWith[sectionsArgs]("constant")),
		gradertest.Worthless("adds nothing", ServeSections(func(*mcp.Server, map[string][]section) {})),
	)
}
