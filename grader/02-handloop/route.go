package checks

import (
	"fmt"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/grader/check"
)

// Route returns the checks of route.
func Route(route func(openai.ChatCompletionChoice) string) check.Suite {
	try := func(why string) func(*check.T, routing) {
		return func(t *check.T, r routing) { check.Equal(t, route(r.choice), r.want, why) }
	}
	return check.Suite{
		check.Each("routes the usual replies", func(r *check.Rand) []routing {
			return []routing{
				newRouting(r, "stop", r.Word(), 0, "answer"),
				newRouting(r, "tool_calls", "", 1, "run tools"),
				newRouting(r, "tool_calls", r.Word(), 2, "run tools"),
				newRouting(r, "content_filter", "", 0, "fall back"),
			}
		}, try("Calls are run, even beside text. Text alone is the answer. A withheld reply is neither.")),

		check.Each("falls back on a reply that is cut off", func(r *check.Rand) (tasks []routing) {
			for _, reason := range []openai.FinishReason{"length", "content_filter"} {
				tasks = append(tasks, newRouting(r, reason, r.Word(), 0, "fall back"), newRouting(r, reason, "", 1, "fall back"))
			}
			return tasks
		}, try(`After "length" or "content_filter", neither the text nor the calls can be trusted.`)),

		check.Each("goes by the calls when the reason disagrees", func(r *check.Rand) (tasks []routing) {
			for _, reason := range otherReasons(r) {
				tasks = append(tasks, newRouting(r, reason, "", 1, "run tools"), newRouting(r, reason, " "+r.Word(), 0, "answer"))
			}
			return tasks
		}, try("This reason tells you nothing. Go by whether the reply has calls: an empty list is none.")),

		check.Each("takes no blank text for an answer", func(r *check.Rand) (tasks []routing) {
			for _, reason := range otherReasons(r) {
				tasks = append(tasks, newRouting(r, reason, "", 0, "fall back"), newRouting(r, reason, " \n\t", 0, "fall back"))
			}
			return tasks
		}, try("A reply with no calls and nothing but white space is no answer.")),
	}
}

type routing struct {
	choice openai.ChatCompletionChoice
	want   string
}

func (r routing) String() string {
	return fmt.Sprintf("FinishReason %q, Content %q, ToolCalls of length %d", r.choice.FinishReason, r.choice.Message.Content, len(r.choice.Message.ToolCalls))
}

func newRouting(r *check.Rand, reason openai.FinishReason, content string, calls int, want string) routing {
	reply := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: content}
	if reason == openai.FinishReasonToolCalls {
		reply.ToolCalls = []openai.ToolCall{} // as JSON's [] decodes
	}
	for range calls {
		reply.ToolCalls = append(reply.ToolCalls, newCall(r, "get_"+r.Word(), "{}"))
	}
	return routing{openai.ChatCompletionChoice{Message: reply, FinishReason: reason}, want}
}

func otherReasons(r *check.Rand) []openai.FinishReason {
	return []openai.FinishReason{"stop", "tool_calls", "", openai.FinishReason("end_" + r.Word())}
}

func newCall(r *check.Rand, name, arguments string) openai.ToolCall {
	return openai.ToolCall{ID: "call_" + r.Word(), Type: openai.ToolTypeFunction, Function: openai.FunctionCall{Name: name, Arguments: arguments}}
}
