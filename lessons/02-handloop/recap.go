package main

import "riverview.example/workbook/shared/notebook"

// # Recap
//
//   - The loop: send the messages, run the calls in the reply, add the results, and repeat until a reply has no call.
//   - The model only asks. Your code acts.
//   - The messages are the only memory, and you pay for all of them in every request.
//   - The loop is generic. The policy decides, be it a model or a `switch`.
//   - When a run goes wrong, check memory, model, router and tools.
//
// Put a question of your own to this lesson's agent:
//
//	go run ./lessons/02-handloop --ask "How many days until finals?"
//
// # Reflect
//
//  1. What would the model do if `react` forgot to add the tool messages? And if it forgot the reply?
//  2. Which of the loop's three failures could a better system prompt have prevented? Would you rely on that?
//  3. A chat has grown to 200 messages. Which would you drop first, and what might that break?
func recap(*notebook.Page) error { return nil }
