package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

// A policy decides the next message from the chat so far.
type policy func(messages []message) message

// CreateChatCompletion lets a policy stand where a model does.
func (p policy) CreateChatCompletion(_ context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	return openai.ChatCompletionResponse{Choices: []openai.ChatCompletionChoice{{Message: p(request.Messages)}}}, nil
}

// whereToBegin follows first prerequisites until it finds a course with none.
func whereToBegin(messages []message) message {
	last := messages[len(messages)-1]
	var course riverview.Course
	switch {
	case last.Role == "user":
		return lookUp(last.Content)
	case json.Unmarshal([]byte(last.Content), &course) != nil:
		return message{Role: "assistant", Content: "I cannot find that course."}
	case len(course.Prerequisites) > 0:
		return lookUp(course.Prerequisites[0])
	}
	return message{Role: "assistant", Content: "Begin with " + course.Code + "."}
}

// lookUp returns a reply that calls get_course_info.
func lookUp(code string) message {
	function := openai.FunctionCall{Name: "get_course_info", Arguments: fmt.Sprintf(`{"code": %q}`, code)}
	return message{Role: "assistant", ToolCalls: []openai.ToolCall{{ID: code, Type: "function", Function: function}}}
}

// # Only the policy is smart
//
// To the loop, a model is just a function from the chat so far to the next
// step. Such a function is called a policy. Nothing says that it has to be a
// neural network, so here a `switch` takes the model's place.
//
// # What to notice
//
// `react` did not change, and the trace has the same shape. The loop is
// generic, and all the cleverness is in the policy. This is why you can test a
// harness with no model at all, and it is how the offline stand-in works.
//
//notebook:show policy whereToBegin
func onlyThePolicyIsSmart(nb *notebook.Page) error {
	start := []message{{Role: "user", Content: "CSCI 310"}}
	messages, err := react(nb.Context(), policy(whereToBegin), courseTools(), start)
	nb.ShowTrace(messages)
	return err
}

// # A task and its trace, as data
//
// In the exercise `run_agent` you write a loop and a policy of your own, with
// no messages in between. The task is a value:
//
//	Task{Need: []string{"team size", "office floors"}, Op: "*"}
//
// It says: find these two facts, and multiply them. What you return is a value
// too, a `trace.Trace`. This is the one for that task, where a search finds that
// the team size is 12 and the office has 3 floors.
//
// # What to notice
//
// The last step calls no tool. It is named `finish`, and its observation is the
// answer. A run that is stopped by its cap has no such step.
func aTaskAndItsTrace(nb *notebook.Page) error {
	nb.Show(trace.Trace{
		{Tool: "search", Args: trace.Args{"query": "team size"}, Observation: "12"},
		{Tool: "search", Args: trace.Args{"query": "office floors"}, Observation: "3"},
		{Tool: "calc", Args: trace.Args{"op": "*", "a": "12", "b": "3"}, Observation: "36"},
		{Tool: "finish", Thought: "I have the product.", Observation: "36"},
	})
	return nil
}
