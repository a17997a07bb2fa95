package main

import (
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
)

// # What this loop lacks
//
// The loop works while nothing goes wrong. Here are three things that do: a
// tool that times out, a model that is stuck on one call, and a model that
// writes broken arguments. Scripts play the model, so that each is sure to
// happen. In how many of the three does the student get an answer?
//
// # What happened
//
// In none. A retry would have mended the first. The second paid for the same
// call until `maxTurns` stopped it, and had nothing to say at the end. In the
// third, a model that was told of its mistake could have tried again.
//
// The loop also runs a turn's calls one after another, takes a cut-off reply
// for an answer, and would pay a refund without asking anyone. A better model
// mends none of this. It is all work for the harness, and lesson 3 does it.
func whatTheLoopLacks(nb *notebook.Page) error {
	table := notebook.NewTable("trouble", "requests", "what the student gets")
	try := func(trouble string, script llm.Model) {
		model := &counted{model: script}
		_, err := react(nb.Context(), model, courseTools(), chat(helperPrompt, "Any question."))
		table.Add(trouble, len(model.requests), err)
	}
	try("a timeout", scripted.New(scripted.Call("get_course_info", `{"code": "STAT 205"}`)))
	try("a stuck model", scripted.Loop(scripted.Call("get_course_info", `{"code": "CSCI 110"}`)))
	try("bad arguments", scripted.New(scripted.Call("get_course_info", `{"code": "CSCI 1`)))
	nb.ShowTable(table)
	return nil
}

// # Four places to look
//
// An agent has four parts, and they make a checklist for any bad run. Read the
// trace from the top, and stop at the first step that is wrong.
//
//   - Memory: was what the model needed in the messages that it was sent?
//   - Model: given those messages, was its reply a sensible one?
//   - Router: did the loop do what the reply asked? The router is the code that chooses between running tools and stopping.
//   - Tools: for those arguments, was the observation right, and clear?
//
// We have broken one part below. The right answer is 3.70. Which part is it?
//
// # What happened
//
// The memory. The grade scale belongs in the system prompt, and we left it out, so
// it was never in the messages. The stand-in says so. A real model tends to
// assume the usual scale, and you find out only at a college that has another.
// Check the memory before you blame the model.
func fourPlacesToLook(nb *notebook.Page) error {
	question := "If I get an A in CSCI 210 and a B+ in MATH 220, what is my GPA?"
	start := chat("You are the Riverview College Course Helper.", question)
	messages, err := react(nb.Context(), nb.Model(), courseTools(), start)
	nb.ShowMessages(messages...)
	return err
}
