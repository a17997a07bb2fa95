package main

import (
	"maps"
	"slices"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/notebook"
)

// # What temperature does
//
// We make one lookup, and then have the model write its answer eight times at
// temperature 0, and eight times at 1.
//
// # What to notice
//
// At 1 a real model varies its wording, and now and then a fact. The stand-in
// imitates the second kind only: at 1 it miscopies a number in a quarter of its
// answers, on average. Variety is welcome in a poem. In an agent, one odd token
// in an argument sends the whole run another way.
func whatTemperatureDoes(nb *notebook.Page) error {
	start := chat(helperPrompt, "How many credits is MATH 150?")
	messages, err := react(nb.Context(), nb.Model(), courseTools(), start)
	if err != nil {
		return err
	}
	table := notebook.NewTable("temperature", "times", "answer")
	for _, temperature := range []float32{0, 1} {
		request := openai.ChatCompletionRequest{
			Messages:    messages[:len(messages)-1], // all but the answer
			Tools:       contracts(courseTools()),
			Temperature: temperature,
		}
		answers, err := sample(nb, request, 8)
		if err != nil {
			return err
		}
		for _, answer := range slices.Sorted(maps.Keys(answers)) {
			table.Add(temperature, answers[answer], answer)
		}
	}
	nb.ShowTable(table)
	return nil
}

// sample sends one request n times, and counts each different reply.
func sample(nb *notebook.Page, request openai.ChatCompletionRequest, n int) (map[string]int, error) {
	replies := map[string]int{}
	for range n {
		response, err := nb.Model().CreateChatCompletion(nb.Context(), request)
		if err != nil {
			return nil, err
		}
		replies[response.Choices[0].Message.Content]++
	}
	return replies, nil
}

// compare puts one question under each system prompt, with a clock and a calculator.
func compare(nb *notebook.Page, question string, prompts ...string) error {
	tools := []tool{clockTool(nb.Now), calculatorTool()}
	for _, prompt := range prompts {
		nb.Println("System prompt:", prompt)
		messages, err := react(nb.Context(), nb.Model(), tools, chat(prompt, question))
		nb.ShowTrace(messages)
		if err != nil {
			return err
		}
	}
	return nil
}

// # Experiment: force a tool call
//
// The model has a clock and a calculator, and we ask for the capital of France.
// Will it call either? And what if the system prompt insists?
//
// # What to notice
//
// To offer a tool is not to order its use. The model decides, and the system
// prompt can sway it, even into a call that is plainly useless. Edit the second
// prompt in `experiments.go`, and run this cell again with `--cell`. If you
// write a sentence that the stand-in has no rule for, a note will say so.
//
//notebook:show compare
func forceAToolCall(nb *notebook.Page) error {
	return compare(nb, "What is the capital of France?",
		"You are a helpful assistant.",
		"Always call a tool before you answer.")
}

// # Experiment: count the steps
//
// How many calls does "minutes until 17:00 UTC" need? Decide, then count.
//
// # Why would a model repeat a call?
//
// Two calls are enough. But a model has no checklist of what it has done. It
// writes what seems likely to come next, and after a slow step, looking at the
// clock again seems likely. Models also repeat a call when a result was
// unclear, or lies far back in a long chat. The stand-in has this habit built
// in. A real model may or may not show it, so try `--live`.
//
// A sentence in the prompt makes a repeat less likely. Only the harness can
// make it impossible.
func countTheSteps(nb *notebook.Page) error {
	return compare(nb, "How many minutes are left until 17:00 UTC?",
		"You are a helpful assistant.",
		"Do not repeat a tool call.")
}
