package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/trace"
)

const systemPrompt = `You are the tutor of the ReAct Workbook, a Go course on agents that use tools.
Use the tool to read the course's pages, and answer from what they say.
Do not repeat a call: a page that you have read stays in the chat.
Before each call, say in one sentence why you make it.
Name the page and the section that your answer comes from.
If the pages do not hold the answer, say so.
Be brief, and write Markdown.`

// A tutor answers questions from the course's pages.
type tutor struct {
	model llm.Model
	pages []lessons.Page
}

// ask answers the next question of a conversation. It calls show with the steps
// so far, each time that there are more.
func (t tutor) ask(ctx context.Context, memory agent.Conversation, question string, pins []string, show func(trace.Trace)) (agent.Run, error) {
	helper := agent.New(t.model, []agent.Tool{t.readCoursePage(pins)},
		agent.SystemPrompt(systemPrompt),
		agent.LimitModelCalls(8),
		agent.WrapModel(watch(show)),
	)
	return helper.Resume(ctx, memory, question)
}

// readCoursePage is the one tool. Its description is a table of contents, from
// which the model chooses. A pin is no plea in the prompt: it takes the other
// pages out of the schema, so a call for one of them is refused.
func (t tutor) readCoursePage(pins []string) agent.Tool {
	description := "Read one page of the course, in full. These are the pages:"
	if len(pins) > 0 {
		description = "Read one page of the course, in full. The student has pinned these pages, so answer from them:"
	}
	var names []string
	for _, page := range t.pages {
		if len(pins) == 0 || slices.Contains(pins, page.Name) {
			names = append(names, page.Name)
			description += fmt.Sprintf("\n%s: %s. %s", page.Name, page.Title, contents(page))
		}
	}
	type args struct {
		Page string `json:"page" jsonschema:"the name of the page"`
	}
	return agent.NewTool("read_course_page", description, func(_ context.Context, in args) (string, error) {
		page, _ := t.page(in.Page) // the enum lets no other name through
		return page.Markdown, nil
	}, agent.Enum("page", names...))
}

func (t tutor) page(name string) (lessons.Page, bool) {
	for _, page := range t.pages {
		if page.Name == name {
			return page, true
		}
	}
	return lessons.Page{}, false
}

// contents sums a page up on one line: its opening, then its sections.
func contents(page lessons.Page) string {
	var opening string
	var titles []string
	for _, section := range page.Sections() {
		switch section.Level {
		case lessons.TitleLevel:
			opening = section.Body
		case lessons.CellLevel:
			titles = append(titles, strings.TrimLeft(section.Heading, "0123456789. "))
		}
	}
	return strings.Join(strings.Fields(opening), " ") + ". Sections: " + strings.Join(titles, "; ")
}

// watch is middleware that reports a run while it happens. Each request holds
// the latest observations, and each reply the next calls.
func watch(show func(trace.Trace)) agent.ModelMiddleware {
	return func(next agent.ModelFunc) agent.ModelFunc {
		question := -1 // its position among the messages
		return func(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error) {
			if question < 0 {
				question = len(request.Messages) - 1
			}
			messages := trace.Messages(slices.Clone(request.Messages[question:]))
			show(messages.Trace(nil))
			choice, err := next(ctx, request)
			if len(choice.Message.ToolCalls) > 0 {
				show(append(messages, choice.Message).Trace(nil))
			}
			return choice, err
		}
	}
}
