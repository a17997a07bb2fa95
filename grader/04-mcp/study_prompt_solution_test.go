//go:build solution

package checks

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/04-mcp/exercises"
	"riverview.example/workbook/shared/riverview"
)

// planText lays the form over the values, which start as the defaults.
func planText(titles map[string]string, values, typed form, mistake string) (string, error) {
	for name, value := range typed {
		if mistake != "no trim" {
			value = strings.Trim(value, " ")
		}
		if value != "" || mistake == "blank counts" {
			values[name] = value
		}
	}
	weeks := `^([1-9]|1[0-5])$`
	switch mistake {
	case "under 15":
		weeks = `^([1-9]|1[0-4])$`
	case "any number":
		weeks = `^\d+$`
	}
	switch good := regexp.MustCompile(weeks).MatchString(values["weeks"]); {
	case !good && mistake == "terse":
		return "", errors.New("bad input")
	case !good:
		return "", errors.New("Weeks cannot be " + values["weeks"])
	case titles[values["course"]] == "":
		return "", errors.New("unknown course: " + values["course"])
	}
	sentences := []string{fmt.Sprintf("Make a study plan for %s, %s", values["course"], titles[values["course"]]), "Weeks to go: " + values["weeks"]}
	if focus, given := values["focus"]; given || mistake == "always focus" {
		sentences = append(sentences, "Focus on "+focus)
	}
	return strings.Join(sentences, ". ") + ".\n", nil
}

// planWith returns the checks of a solution that makes the named mistake, if any.
func planWith(mistake string) check.Suite {
	return StudyPrompt(func(server *mcp.Server, courses []riverview.Course) {
		titles, shared := map[string]string{}, form{"weeks": "4"}
		for _, course := range courses {
			titles[course.Code] = course.Title
		}
		prompt := &mcp.Prompt{Name: studyPlan, Description: "A plan."}
		for _, name := range []string{"focus", "weeks", "course"} {
			prompt.Arguments = append(prompt.Arguments,
				&mcp.PromptArgument{Name: name, Description: "the " + name, Required: name == "course" || mistake == "all required"})
		}
		server.AddPrompt(prompt, func(_ context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
			values, message := form{"weeks": "4"}, &mcp.PromptMessage{Role: "user"}
			if mistake == "remembers" {
				values = shared
			}
			text, err := planText(titles, values, request.Params.Arguments, mistake)
			switch mistake {
			case "assistant":
				message.Role = "assistant"
			case "constant":
				text = "Make a study plan for CSCI 310, Algorithms. Weeks to go: 6. Focus on graphs."
			}
			message.Content = &mcp.TextContent{Text: text}
			return &mcp.GetPromptResult{Messages: []*mcp.PromptMessage{message}}, err
		})
	})
}

// Changes to the solution that pass, and rightly.
//
// The wording is the student's:
//
//	`"Plan your study for one course."` becomes "mutant" in Description: "Plan your study for one course."
//	`"a course code, such as CSCI 310"` becomes "mutant" in Description: "a course code, such as CSCI 310"
//	`"how many weeks you have, from 1 to 15; 4 if left out"` becomes "mutant" in Description: "how many weeks you have, from 1 to …
//	`"a topic to spend most of the time on"` becomes "mutant" in Description: "a topic to spend most of the time o…
//
// The text beside an error is never used:
//
//	`""` becomes "mutant" in return "", fmt.Errorf("there is no course %q", ty…
//	`""` becomes "mutant" in return "", fmt.Errorf("weeks must be a whole numb…
//
// What Atoi returns with an error is outside 1 to 15 anyway:
//
//	`err != nil` is left out of its condition
func TestStudyPromptChecks(t *testing.T) {
	t.Parallel()
	gradertest.Run(t, "study_prompt",
		gradertest.Right("the solution", StudyPrompt(exercises.StudyPrompt)),
		gradertest.Right("over a map of defaults", planWith("")),
		gradertest.Wrong("requires everything", "whether each is Required", planWith("all required")),
		gradertest.Wrong("speaks as the assistant", "Role", planWith("assistant")),
		gradertest.Wrong("always names a focus", "whole sentence out", planWith("always focus")),
		gradertest.Wrong("remembers the last request", "Keep nothing", planWith("remembers")),
		gradertest.Wrong("takes a blank for a value", "Treat it as left out", planWith("blank counts")),
		gradertest.Wrong("does not trim", "as people type it", planWith("no trim")),
		gradertest.Wrong("stops at 14 weeks", "from 1 to 15", planWith("under 15")),
		gradertest.Wrong("takes any number", "Refuse any other", planWith("any number")),
		gradertest.Wrong("does not say what is wrong", "which argument", planWith("terse")),
		gradertest.Worthless("the example alone", planWith("constant")),
	)
}
