package main

import (
	"time"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
)

// message is go-openai's chat message, under a shorter name.
type message = openai.ChatCompletionMessage

// # One request, one reply
//
// You talk to a model over HTTP. You send a list of messages, and get one more
// back. Nearly every provider accepts this format, called chat completions, and
// go-openai is a client for it.
//
// A model writes its reply one token at a time. A token is a piece of a word,
// and tokens are what you pay for. Each is drawn at random from the model's
// likely candidates, and the temperature sets how boldly. At 0 it always takes
// the likeliest. We use 0 throughout, so that when a run changes, the reason is
// your change and not luck. A real model can still vary a little.
//
// # What to notice
//
// `finish_reason` says why the model stopped writing. Keep an eye on it.
//
//notebook:show message
func oneRequest(nb *notebook.Page) error {
	response, err := nb.Model().CreateChatCompletion(nb.Context(), openai.ChatCompletionRequest{
		Messages:    []message{{Role: "user", Content: "What is the capital of Kenya?"}},
		Temperature: 0,
	})
	if err != nil {
		return err
	}
	nb.ShowMessages(response.Choices[0].Message)
	nb.Println("finish_reason:", response.Choices[0].FinishReason)
	return nil
}

// clockOnly offers the model one tool, which takes no arguments.
func clockOnly() []openai.Tool {
	return []openai.Tool{{Type: "function", Function: &openai.FunctionDefinition{
		Name:        "get_current_time",
		Description: "Get the current date and time, in UTC.",
		Parameters:  map[string]any{"type": "object", "properties": map[string]any{}},
	}}}
}

// # A reply that is a call
//
// No model knows what time it is. So we offer it a tool, and make two requests.
// What will the first reply be: the time, or something else?
//
// # What happened
//
// A model that wants the tool does not answer. It ends its reply with
// `tool_calls`, and the reply holds a name, arguments and an id. Nothing has
// run at that point, since a model can only ask.
//
// Our code then reads the clock, and adds a message with the role `tool` and the
// call's id. With that to read, the model can answer, and ends with `stop`. A
// weak model may pass over the tool and make up a time, all in one reply.
//
//notebook:show clockOnly
func aReplyThatIsACall(nb *notebook.Page) error {
	request := openai.ChatCompletionRequest{
		Messages: []message{{Role: "user", Content: "What time is it?"}},
		Tools:    clockOnly(),
	}
	for _, which := range []string{"first", "second"} {
		response, err := nb.Model().CreateChatCompletion(nb.Context(), request)
		if err != nil {
			return err
		}
		reply := response.Choices[0].Message
		nb.Printf("The %s reply has finish_reason %q:\n", which, response.Choices[0].FinishReason)
		nb.ShowMessages(reply)
		if len(reply.ToolCalls) == 0 {
			break
		}
		request.Messages = append(request.Messages, reply)
		for _, call := range reply.ToolCalls {
			request.Messages = append(request.Messages, timeFor(nb, call))
		}
	}
	return nil
}

// timeFor answers a call of get_current_time.
func timeFor(nb *notebook.Page, call openai.ToolCall) message {
	return message{Role: "tool", ToolCallID: call.ID, Content: nb.Now().UTC().Format(time.RFC3339)}
}

// # Four ways for a reply to end
//
// There are two more values. `length` means that the reply hit a limit of
// tokens, and `content_filter` that the provider withheld it. You cannot order
// those up at will, so a script plays the model here, in a live run too.
//
// # What to notice
//
// The third reply is the dangerous one. It has text, and the text reads like an
// answer, but it stops in the middle of a date. For the last two values, never
// pass on what came. Fall back to a fixed sentence, such as "I could not finish".
func fourEndings(nb *notebook.Page) error {
	model := scripted.New(
		scripted.Say("The deadline is November 16."),
		scripted.Call("get_current_time", `{}`),
		scripted.Reply{Text: "The deadline is November 1", Finish: openai.FinishReasonLength},
		scripted.Reply{Finish: openai.FinishReasonContentFilter},
	)
	table := notebook.NewTable("finish_reason", "content", "calls", "the harness should")
	for _, advice := range []string{"answer", "run tools", "fall back", "fall back"} {
		response, err := model.CreateChatCompletion(nb.Context(), openai.ChatCompletionRequest{})
		if err != nil {
			return err
		}
		choice := response.Choices[0]
		table.Add(choice.FinishReason, choice.Message.Content, len(choice.Message.ToolCalls), advice)
	}
	nb.ShowTable(table)
	return nil
}

// # The smallest agent
//
// From here on we use native calls, and one thing is still missing. We cannot
// know in advance how many requests a question needs. So we repeat until a
// reply holds no call, and print each message as it joins the list.
//
// # What to notice
//
// That is an agent. The list only ever grows, and all of it is sent each time.
//
//notebook:show timeFor
func oneToolLoop(nb *notebook.Page) error {
	var messages []message
	add := func(m message) {
		messages = append(messages, m)
		nb.ShowMessages(m)
	}
	add(message{Role: "user", Content: "What day is it today?"})
	for range maxTurns {
		nb.Printf("-- messages sent: %d\n", len(messages))
		request := openai.ChatCompletionRequest{Messages: messages, Tools: clockOnly()}
		response, err := nb.Model().CreateChatCompletion(nb.Context(), request)
		if err != nil {
			return err
		}
		reply := response.Choices[0].Message
		add(reply)
		if len(reply.ToolCalls) == 0 {
			break
		}
		for _, call := range reply.ToolCalls {
			add(timeFor(nb, call))
		}
	}
	return nil
}
