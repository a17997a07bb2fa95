//go:build solution

package checks

import (
	"testing"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/02-handloop/exercises"
)

func TestRouteChecks(t *testing.T) {
	type choice = openai.ChatCompletionChoice
	// except is the solution, but for the replies that a mistake gets wrong.
	except := func(mistaken func(choice) bool, result string) check.Suite {
		return Route(func(c choice) string {
			if mistaken(c) {
				return result
			}
			return exercises.Route(c)
		})
	}
	hasCalls := func(c choice) bool { return len(c.Message.ToolCalls) > 0 }
	gradertest.Run(t, "route",
		gradertest.Right("the solution", Route(exercises.Route)),
		gradertest.Right("falls back last", Route(func(c choice) string {
			if c.FinishReason != "length" && c.FinishReason != "content_filter" {
				if hasCalls(c) {
					return "run tools"
				}
				for _, r := range c.Message.Content {
					if r > ' ' {
						return "answer"
					}
				}
			}
			return "fall back"
		})),
		gradertest.Wrong("believes stop", "tells you nothing", except(func(c choice) bool { return c.FinishReason == "stop" && hasCalls(c) }, "answer")),
		gradertest.Wrong("tests the calls for nil", "an empty list is none", except(func(c choice) bool { return c.Message.ToolCalls != nil && !hasCalls(c) }, "run tools")),
		gradertest.Wrong("looks at the calls first", "can be trusted", except(hasCalls, "run tools")),
		gradertest.Wrong("prefers text to calls", "even beside text", except(func(c choice) bool { return hasCalls(c) && c.Message.Content != "" }, "answer")),
		gradertest.Wrong("does not trim", "white space", except(func(c choice) bool { return c.FinishReason == "stop" && c.Message.Content != "" }, "answer")),
		gradertest.Worthless("always falls back", Route(func(choice) string { return "fall back" })),
	)
}
