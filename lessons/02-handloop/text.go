package main

import (
	"regexp"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

const textFormat = `To look up a course, write these two lines and stop:
Thought: why you need it
Action: get_course_info[CODE]
You will be sent an Observation. When you know enough, write "Answer:" and the answer.`

var actionLine = regexp.MustCompile(`(?m)^Action: (\w+)\[(.*)\]$`)

// # ReAct began as plain text
//
// When Yao and colleagues described ReAct in 2022, models had no tool calls. A
// prompt taught the model to write a Thought and an Action, and the harness
// picked the action out of the text. The Thought matters: a model that first
// writes down what it needs then has that to read when it chooses the action.
//
// # What to notice
//
// Thought, Action, Observation, and round again. We still print traces in those
// words. Here the whole protocol hangs on one regular expression, and if a reply
// does not match it, the run ends there.
//
//notebook:show textFormat actionLine
func reactAsText(nb *notebook.Page) error {
	model := nb.ModelOr(scripted.New(
		scripted.Say("Thought: I need the catalog entry.\nAction: get_course_info[MATH 220]"),
		scripted.Say("Answer: MATH 220 requires MATH 150."),
	))
	messages := chat(textFormat, "What does MATH 220 require?")
	for range maxTurns {
		request := openai.ChatCompletionRequest{Messages: messages}
		response, err := model.CreateChatCompletion(nb.Context(), request)
		if err != nil {
			return err
		}
		reply := response.Choices[0].Message
		nb.Println(reply.Content)
		action := actionLine.FindStringSubmatch(reply.Content)
		if action == nil {
			break
		}
		result, err := riverview.New().CourseInfo(nb.Context(), riverview.CourseArgs{Code: action[2]})
		if err != nil {
			return err
		}
		nb.Println("Observation:", result)
		messages = append(messages, reply, message{Role: "user", Content: "Observation: " + result})
	}
	return nil
}

// # How text breaks
//
// A model follows a format most of the time. Each reply below is a near miss of
// the kind that models make. How many will the expression read correctly?
//
// # What happened
//
// A call that is missed looks like a final answer, so the user is shown it. Two
// calls on one line make nonsense. The last reply is read correctly, and is the
// worst of all. The model went on past its Action and made up the
// Observation, and that now sits in the chat as if a tool had said it.
//
// Native tool calls mend this. The model is trained to write them, they come in
// a field of their own, and a result has a role that only the harness can use.
func howTextBreaks(nb *notebook.Page) error {
	table := notebook.NewTable("the model wrote", "argument read")
	for _, reply := range []string{
		"Action: get_course_info(MATH 220)",
		"**Action:** get_course_info[MATH 220]",
		"Action: get_course_info[MATH 220] and get_course_info[CSCI 210]",
		"Action: get_course_info[MATH 220]\nObservation: it has no prerequisites",
	} {
		if action := actionLine.FindStringSubmatch(reply); action != nil {
			table.Add(reply, action[2])
		} else {
			table.Add(reply, "(no call found)")
		}
	}
	nb.ShowTable(table)
	return nil
}
