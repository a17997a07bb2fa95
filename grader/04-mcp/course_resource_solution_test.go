//go:build solution

package checks

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/04-mcp/exercises"
	"riverview.example/workbook/shared/riverview"
)

// pagesInAdvance writes every page before any is asked for, with blank lines.
func pagesInAdvance(courses []riverview.Course, mistake string) map[string]string {
	next := map[string][]string{}
	for _, course := range courses {
		for i, code := range course.Prerequisites {
			if i == 0 || mistake != "first prerequisite" {
				next[code] = append(next[code], course.Code)
			}
		}
	}
	list := func(codes []string) string {
		if mistake == "sorts" {
			slices.Sort(codes)
		}
		if codes == nil && mistake != "no none" {
			return "none"
		}
		return strings.Join(codes, ", ")
	}
	pages := map[string]string{}
	for _, c := range courses {
		pages[c.Code] = fmt.Sprintf("# %v: %v\n\n- Credits: %v\n- Needs: %v\n- Leads to: %v", c.Code, c.Title, c.Credits, list(c.Prerequisites), list(next[c.Code]))
	}
	return pages
}

// pagesWith returns the checks of a solution that makes the named mistake, if any.
func pagesWith(mistake string) check.Suite {
	return CourseResource(func(server *mcp.Server, courses []riverview.Course) {
		pages := pagesInAdvance(courses, mistake)
		template := &mcp.ResourceTemplate{URITemplate: courseTemplate, Name: "page", Description: "A course.", MIMEType: "text/markdown"}
		if mistake == "no type" {
			template.MIMEType = ""
		}
		server.AddResourceTemplate(template, func(_ context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			address, err := url.Parse(request.Params.URI)
			if err != nil {
				return nil, err
			}
			code := address.Path[1:]
			switch mistake {
			case "only spaces":
				code = strings.ReplaceAll(address.EscapedPath()[1:], "%20", " ")
			case "trims letters":
				code = strings.TrimLeft(address.Path, "/course")
			case "constant":
				code = courses[0].Code
			}
			switch {
			case pages[code] != "":
			case mistake == "sorry page":
				pages[code] = "No such course."
			case mistake == "own error":
				return nil, errors.New("no such course")
			default:
				return nil, mcp.ResourceNotFoundError(code)
			}
			return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{Text: pages[code]}}}, nil
		})
	})
}

// Changes to the solution that pass, and rightly.
//
// The wording is the student's:
//
//	`"course"` becomes "mutant" in Name: "course"
//	`"One course: its credits, what it needs and what it leads to."` becomes "mutant" in Description: "One course: its credits, what it ne…
//
// A code that does not decode comes back empty, and no course has that one:
//
//	`err != nil` is left out of its condition
func TestCourseResourceChecks(t *testing.T) {
	t.Parallel()
	gradertest.Run(t, "course_resource",
		gradertest.Right("the solution", CourseResource(exercises.CourseResource)),
		gradertest.Right("pages written in advance", pagesWith("")),
		gradertest.Wrong("decodes only spaces", "decode every %XX", pagesWith("only spaces")),
		gradertest.Wrong("trims a set of letters", "Cut exactly", pagesWith("trims letters")),
		gradertest.Wrong("leaves an empty list blank", "the word none", pagesWith("no none")),
		gradertest.Wrong("sorts the lists", "in the order given", pagesWith("sorts")),
		gradertest.Wrong("looks at the first prerequisite alone", "every direct link", pagesWith("first prerequisite")),
		gradertest.Wrong("serves a page that says sorry", "there is no page", pagesWith("sorry page")),
		gradertest.Wrong("returns an error of its own", "the error's code", pagesWith("own error")),
		gradertest.Wrong("gives no MIME type", "MIMEType", pagesWith("no type")),
		gradertest.Worthless("always the first course", pagesWith("constant")),
		gradertest.Worthless("adds nothing", CourseResource(func(*mcp.Server, []riverview.Course) {})),
	)
}
