package main

import (
	"fmt"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/lessons/02-handloop/exercises"
	"riverview.example/workbook/shared/calc"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// # Decide what the loop does next
//
// A warm-up. The router in `react` is one `if`, and it takes a cut-off reply for
// an answer. In `route` you write a better one.
func yourRoute(nb *notebook.Page) error {
	calls := lookUp("CSCI 310").ToolCalls
	table := notebook.NewTable("finish_reason", "content", "calls", "your route")
	for _, choice := range []openai.ChatCompletionChoice{
		{FinishReason: "stop", Message: message{Content: "It has 3 credits."}},
		{FinishReason: "stop", Message: message{ToolCalls: calls}},
		{FinishReason: "length", Message: message{Content: "It has"}},
	} {
		reply := choice.Message
		table.Add(choice.FinishReason, reply.Content, len(reply.ToolCalls), exercises.Route(choice))
	}
	nb.ShowTable(table)
	return nil
}

// # Write the ReAct loop
//
// This is the main exercise of the lesson. In `run_agent` you write the loop, and
// a policy of three rules to stand where the model would. Keep the two apart, as
// `react` and `whereToBegin` are. The cell runs one task with room to finish, and
// again with a cap that cuts it short.
func yourRunAgent(nb *notebook.Page) error {
	facts := map[string]string{"team size": "12", "office floors": "3"}
	tools := exercises.Tools{
		"search": func(args trace.Args) string { return facts[fmt.Sprint(args["query"])] },
		"calc": func(args trace.Args) string {
			value, err := calc.Eval(fmt.Sprint(args["a"], " ", args["op"], " ", args["b"]))
			if err != nil {
				return "error: " + err.Error()
			}
			return calc.Format(value)
		},
	}
	task := exercises.Task{Need: []string{"team size", "office floors"}, Op: "*"}
	for _, maxSteps := range []int{8, 2} {
		steps := exercises.RunAgent(task, tools, maxSteps)
		nb.Println("With maxSteps", maxSteps)
		nb.Show(steps)
	}
	return nil
}

// # Answer every call, whatever goes wrong
//
// `react` ends the run at the first call that fails. In `dispatch` you write the
// part of the loop that runs a turn's calls, so that the model hears of each
// failure and can try something else.
func yourDispatch(nb *notebook.Page) error {
	tools := map[string]func(trace.Args) (string, error){
		"greet": func(args trace.Args) (string, error) { return "Hi, " + args["name"].(string), nil },
	}
	nb.ShowMessages(exercises.Dispatch([]openai.ToolCall{
		{ID: "a", Function: openai.FunctionCall{Name: "greet", Arguments: `{"name": 7}`}},
		{ID: "b", Function: openai.FunctionCall{Name: "greet", Arguments: `{"name": "Ri`}},
		{ID: "c", Function: openai.FunctionCall{Name: "wave", Arguments: `{}`}},
		{ID: "d", Function: openai.FunctionCall{Name: "greet", Arguments: `{"name": "Riverview"}`}},
	}, tools)...)
	return nil
}

// # Trim a chat to a budget
//
// Old tool results are most of a long chat, and the part that the model needs
// least. In `trim_history` you shorten them until the chat fits a budget.
func yourTrimHistory(nb *notebook.Page) error {
	start := []message{{Role: "user", Content: "CSCI 310"}}
	messages, err := react(nb.Context(), policy(whereToBegin), courseTools(), start)
	if err != nil {
		return err
	}
	nb.ShowMessages(exercises.TrimHistory(messages, 150)...)
	return nil
}
