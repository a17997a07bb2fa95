package main

import (
	"cmp"
	"os"
	"path/filepath"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # Save and resume
//
// An `Agent` remembers nothing, which is why one can serve many users at once.
// The memory is the `Conversation` in each run. Hand it to `Resume` to go on.
//
// # What to notice
//
// The second agent is new, and could as well be in another program. The file
// told it what "it" means.
func saveAndResume(nb *notebook.Page) error {
	folder, err := os.MkdirTemp("", "workbook")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "chat.json")

	run, err := courseHelper(nb, riverview.New()).Ask(nb.Context(), "What does CSCI 350 require?")
	if err != nil {
		return err
	}
	if err := run.Save(file); err != nil {
		return err
	}

	earlier, err := agent.LoadConversation(file)
	if err != nil {
		return err
	}
	another := courseHelper(nb, riverview.New())
	run, err = another.Resume(nb.Context(), earlier, "How many credits is it?")
	nb.Show(run.Trace())
	return err
}

// # Against context rot: plan first
//
// Every turn sends the whole chat again, so fewer turns mean fewer tokens. One
// remedy is to have the model plan, and ask for all that it can at once. ReWOO
// (Xu and colleagues, 2023) takes this all the way, with one plan for the whole run.
//
// # What to notice
//
// The stand-in takes one part of a question at a time unless it is told to plan.
// A strong model may group its calls unasked. Either way, a plan helps only
// with calls that do not depend on each other's results.
func planFirst(nb *notebook.Page) error {
	const question = "What does CSCI 310 require? When do finals start? How many credits is MATH 150?"
	table := notebook.NewTable("system prompt", "model calls", "tool calls", "tokens")
	for _, prompt := range []string{
		"You are the Course Helper.",
		"Plan first, and make all independent calls in one turn.",
	} {
		helper := agent.New(nb.Model(), riverview.Tools(), agent.SystemPrompt(prompt))
		run, err := helper.Ask(nb.Context(), question)
		if err != nil {
			return err
		}
		table.Add(prompt, run.Usage.ModelCalls, len(run.Trace().Calls()), run.Usage.Tokens())
	}
	nb.ShowTable(table)
	return nil
}

// # Against context rot: a sub-agent
//
// A tool can be a whole agent. It works in a conversation of its own, and only
// its answer comes back. Will that save tokens?
//
// # What to notice
//
// Not on one question: the sub-agent does the same work, and the front agent's
// turns come on top. The gain is in what is kept. The lookups never enter the
// front agent's chat, so its later turns do not carry them.
func aSubAgent(nb *notebook.Page) error {
	const question = "What is the whole chain of prerequisites for CSCI 310?"
	advisor := courseHelper(nb, riverview.New()).AsTool("ask_advisor",
		"Ask the advisor any question about courses, prerequisites or dates.")

	table := notebook.NewTable("design", "tokens in all", "messages kept")
	for _, design := range []struct {
		name  string
		agent *agent.Agent
	}{
		{"one agent", courseHelper(nb, riverview.New())},
		{"with a sub-agent", agent.New(nb.Model(), []agent.Tool{advisor})},
	} {
		run, err := design.agent.Ask(nb.Context(), question)
		if err != nil {
			return err
		}
		table.Add(design.name, run.Usage.Tokens(), len(run.Messages))
	}
	nb.ShowTable(table)
	return nil
}

// # Against context rot: a summary
//
// `agent.Summarize` is middleware around the model. Once a request would hold
// more than 12 messages, it has a model sum up all but the last 3, and sends the
// summary in their place. The conversation itself still keeps everything. We ask
// the same questions with and without it.
//
// # What to notice
//
// A question that sets off a summary pays for writing it. The ones after it are
// cheaper, and the gap widens as the chat goes on. The other price is that a
// summary loses things, and you cannot know today what tomorrow's question needs.
func aSummary(nb *notebook.Page) error {
	agents := []*agent.Agent{
		agent.New(nb.Model(), riverview.Tools()),
		agent.New(nb.Model(), riverview.Tools(), agent.Summarize(nb.Model(), 12, 3)),
	}
	runs := make([]agent.Run, len(agents))
	table := notebook.NewTable("question about", "tokens, whole chat", "tokens, summarised")
	for _, course := range riverview.New().Courses[:6] {
		question := "What does " + course.Code + " require?"
		for i, helper := range agents {
			var err error
			runs[i], err = helper.Resume(nb.Context(), runs[i].Conversation, question)
			if err != nil {
				return err
			}
		}
		table.Add(course.Code, runs[0].Usage.Tokens(), runs[1].Usage.Tokens())
	}
	nb.ShowTable(table)
	nb.Printf("\nThe summary:\n%s\n", cmp.Or(runs[1].Summary.Text, "(none was made)"))
	return nil
}
