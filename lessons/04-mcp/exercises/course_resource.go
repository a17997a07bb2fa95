//go:build !solution

package exercises

import (
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/todo"
)

// CourseResource gives every course a page, with one call of
// server.AddResourceTemplate. The template is riverview://courses/{code}, and
// has a name, a description and the MIME type text/markdown.
//
// A client percent-encodes the code, whatever characters it has. So the handler
// finds riverview://courses/MATH%20220 in request.Params.URI, and returns one
// content with this text:
//
//	# MATH 220: Discrete Mathematics
//	- Credits: 3
//	- Needs: MATH 150
//	- Leads to: CSCI 310, CSCI 340
//
// "Needs" lists the course's Prerequisites. "Leads to" lists the courses that
// have it among theirs. Both keep the order that they are given in, and an empty
// list is the word none. Blank lines make no difference.
//
// If no course has exactly that code, return mcp.ResourceNotFoundError.
func CourseResource(server *mcp.Server, courses []riverview.Course) {
	panic(todo.NotStarted)
}
