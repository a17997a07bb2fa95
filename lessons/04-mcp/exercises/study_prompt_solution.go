//go:build solution

package exercises

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/riverview"
)

// StudyPrompt adds the prompt study_plan to server.
func StudyPrompt(server *mcp.Server, courses []riverview.Course) {
	prompt := &mcp.Prompt{
		Name: "study_plan", Description: "Plan your study for one course.",
		Arguments: []*mcp.PromptArgument{
			{Name: "course", Description: "a course code, such as CSCI 310", Required: true},
			{Name: "weeks", Description: "how many weeks you have, from 1 to 15; 4 if left out"},
			{Name: "focus", Description: "a topic to spend most of the time on"},
		},
	}
	server.AddPrompt(prompt, func(_ context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
		text, err := studyRequest(courses, request.Params.Arguments)
		if err != nil {
			return nil, err
		}
		return &mcp.GetPromptResult{Messages: []*mcp.PromptMessage{
			{Role: "user", Content: &mcp.TextContent{Text: text}},
		}}, nil
	})
}

func studyRequest(courses []riverview.Course, form map[string]string) (string, error) {
	typed := func(name string) string { return strings.TrimSpace(form[name]) }

	at := slices.IndexFunc(courses, func(course riverview.Course) bool { return course.Code == typed("course") })
	if at < 0 {
		return "", fmt.Errorf("there is no course %q", typed("course"))
	}
	weeks, err := strconv.Atoi(cmp.Or(typed("weeks"), "4"))
	if err != nil || weeks < 1 || weeks > 15 {
		return "", fmt.Errorf("weeks must be a whole number from 1 to 15, not %q", typed("weeks"))
	}
	text := fmt.Sprintf("Make a study plan for %s, %s. Weeks to go: %d.", courses[at].Code, courses[at].Title, weeks)
	if focus := typed("focus"); focus != "" {
		text += " Focus on " + focus + "."
	}
	return text, nil
}
