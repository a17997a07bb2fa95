package main

import (
	"encoding/json"
	"strings"

	"riverview.example/workbook/shared/notebook"
)

// # Messages are the only memory
//
// The model keeps nothing between requests. To prove it, we save a chat as
// JSON, load it again, and ask a question that makes no sense by itself. Then we
// ask the same in a new chat.
//
// # What happened
//
// Only the chat that holds the earlier messages says what "it" is. Those bytes
// are all that the agent remembers. Put them in a file or a database, and you
// can go on next week, on another machine, with another model.
func messagesAreTheMemory(nb *notebook.Page) error {
	first := chat(helperPrompt, "What does CSCI 350 require?")
	first, err := react(nb.Context(), nb.Model(), courseTools(), first)
	if err != nil {
		return err
	}
	saved, err := json.Marshal(first)
	if err != nil {
		return err
	}
	var loaded []message
	if err := json.Unmarshal(saved, &loaded); err != nil {
		return err
	}

	const followUp = "How many credits is it?"
	loaded = append(loaded, message{Role: "user", Content: followUp})
	for _, start := range [][]message{loaded, chat(helperPrompt, followUp)} {
		messages, err := react(nb.Context(), nb.Model(), courseTools(), start)
		if err != nil {
			return err
		}
		nb.Printf("From %d messages: %s\n", len(start), answerIn(messages))
	}
	return nil
}

// # Context rot
//
// Memory has a price. We ask four questions in one chat, and draw the tokens
// that the model reads in each request. The questions are equally easy. Will
// they cost the same?
//
// # What happened
//
// Each request carries all that came before it, so you pay again for every old
// result. The bars grow steadily, and their sum grows with the square of the
// chat's length. Even the first is large, since it holds the system prompt and
// every tool's contract.
//
// Answers suffer too. Models use the middle of a long input less well than its
// ends (Liu and colleagues, 2023), and stale results distract them. This is
// called context rot. The stand-in does not suffer from it, and it only
// estimates its tokens, at four bytes each.
func contextRot(nb *notebook.Page) error {
	model := &counted{model: nb.Model()}
	messages := []message{{Role: "system", Content: helperPrompt}}
	for _, code := range []string{"CSCI 210", "CSCI 310", "CSCI 350", "MATH 220"} {
		messages = append(messages, message{Role: "user", Content: "What does " + code + " require?"})
		var err error
		if messages, err = react(nb.Context(), model, courseTools(), messages); err != nil {
			return err
		}
	}
	longest := max(1, model.requests[len(model.requests)-1].PromptTokens)
	for i, request := range model.requests {
		bar := strings.Repeat("█", 50*request.PromptTokens/longest)
		nb.Printf("request %d %5d %s\n", i+1, request.PromptTokens, bar)
	}
	return nil
}
