//go:build solution

package exercises

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// ServeSections adds the tool get_course_sections to server.
func ServeSections(server *mcp.Server, timetable map[string][]Section) {
	type args struct {
		Code     string `json:"code" jsonschema:"a course code, such as CSCI 310"`
		OpenOnly bool   `json:"open_only,omitempty" jsonschema:"list only the sections with a seat left"`
	}
	type listing struct {
		Code     string    `json:"code"`
		Sections []Section `json:"sections"`
	}
	tool := &mcp.Tool{
		Name:        "get_course_sections",
		Description: "List the sections of a course: when each meets, and how many seats are left.",
	}
	mcp.AddTool(server, tool, func(_ context.Context, _ *mcp.CallToolRequest, in args) (*mcp.CallToolResult, listing, error) {
		sections, known := timetable[in.Code]
		if !known {
			codes := slices.Sorted(maps.Keys(timetable))
			return nil, listing{}, fmt.Errorf("the timetable has no course %q; it has %q", in.Code, codes)
		}
		out := listing{Code: in.Code, Sections: []Section{}} // a nil slice would be sent as null
		for _, section := range sections {
			if !in.OpenOnly || section.SeatsLeft > 0 {
				out.Sections = append(out.Sections, section)
			}
		}
		return nil, out, nil
	})
}
