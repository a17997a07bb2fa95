package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

const maxTurns = 10

// react goes on with a chat until the model answers, and returns the longer chat.
func react(
	ctx context.Context, model llm.Model, tools []tool, messages []message,
) ([]message, error) {
	for range maxTurns {
		// Reason: the model reads everything so far and decides what comes next.
		request := openai.ChatCompletionRequest{Messages: messages, Tools: contracts(tools)}
		response, err := model.CreateChatCompletion(ctx, request)
		if err != nil {
			return messages, err
		}
		reply := response.Choices[0].Message
		messages = append(messages, reply)
		if len(reply.ToolCalls) == 0 {
			return messages, nil
		}
		for _, call := range reply.ToolCalls {
			// Act: we run what it asked for.
			i := slices.IndexFunc(tools, func(t tool) bool { return t.name == call.Function.Name })
			if i < 0 {
				return messages, fmt.Errorf("no tool is named %s", call.Function.Name)
			}
			var args map[string]string
			if err := json.Unmarshal([]byte(call.Function.Arguments), &args); err != nil {
				return messages, err
			}
			result, err := tools[i].run(ctx, args)
			if err != nil {
				return messages, err
			}
			// Observe: the result joins the chat, under the id of its call.
			messages = append(messages, message{Role: "tool", ToolCallID: call.ID, Content: result})
		}
	}
	return messages, fmt.Errorf("no answer after %d turns", maxTurns)
}

// helperPrompt is the system prompt: instructions that open every chat.
const helperPrompt = riverview.SystemPrompt + "\nWrite a short Thought before you call tools."

// # The whole loop
//
// Here it is, for any tools. Read it slowly, because the rest of the workbook
// only adds to it. `chat` makes the first two messages: a system prompt, which
// holds the helper's instructions, and the question.
//
// The answer takes two dates, a count and a division. How many times will the
// model be asked?
//
// # What to notice
//
// Neither date depends on the other, so a model can ask for both in one turn,
// as the stand-in does. That is why a reply holds a list of calls, and why each
// result carries an id. The count had to wait for the dates.
//
// And `react` knows nothing of weeks or deadlines. The model chose every step.
//
//notebook:show react
func theWholeLoop(nb *notebook.Page) error {
	question := "How many weeks are there from the first day of classes to the withdrawal deadline?"
	model := &counted{model: nb.Model()}
	messages, err := react(nb.Context(), model, courseTools(), chat(helperPrompt, question))
	nb.ShowTrace(messages)
	nb.Println("\nRequests to the model:", len(model.requests))
	return err
}

// chat starts a conversation.
func chat(systemPrompt, question string) []message {
	return []message{{Role: "system", Content: systemPrompt}, {Role: "user", Content: question}}
}

// answerIn returns the last message's text.
func answerIn(messages []message) string { return messages[len(messages)-1].Content }
