//go:build solution

package exercises

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/riverview"
)

// CourseResource gives every course a page at riverview://courses/{code}.
func CourseResource(server *mcp.Server, courses []riverview.Course) {
	const prefix = "riverview://courses/"
	template := &mcp.ResourceTemplate{
		URITemplate: prefix + "{code}", Name: "course", MIMEType: "text/markdown",
		Description: "One course: its credits, what it needs and what it leads to.",
	}
	server.AddResourceTemplate(template, func(_ context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		uri := request.Params.URI
		code, err := url.PathUnescape(strings.TrimPrefix(uri, prefix))
		at := slices.IndexFunc(courses, func(course riverview.Course) bool { return course.Code == code })
		if err != nil || at < 0 {
			return nil, mcp.ResourceNotFoundError(uri)
		}
		return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{
			{URI: uri, MIMEType: template.MIMEType, Text: coursePage(courses[at], courses)},
		}}, nil
	})
}

func coursePage(course riverview.Course, all []riverview.Course) string {
	var leadsTo []string
	for _, other := range all {
		if slices.Contains(other.Prerequisites, course.Code) {
			leadsTo = append(leadsTo, other.Code)
		}
	}
	return fmt.Sprintf("# %s: %s\n- Credits: %d\n- Needs: %s\n- Leads to: %s\n",
		course.Code, course.Title, course.Credits, listOrNone(course.Prerequisites), listOrNone(leadsTo))
}

func listOrNone(codes []string) string {
	if len(codes) == 0 {
		return "none"
	}
	return strings.Join(codes, ", ")
}
