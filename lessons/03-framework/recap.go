package main

import "riverview.example/workbook/shared/notebook"

// # Recap
//
//   - A framework is the same loop, with places to wrap it.
//   - A struct gives a tool its schema, and the schema is enforced.
//   - The prompt asks, and middleware makes sure: caps, retries, approval.
//   - A scripted model tests the harness. Assert on what the model was sent.
//   - If you can draw the flowchart, write a chain.
//
// # Reflect
//
//  1. A trace shows the same call three times in a row. Do you change the prompt, the tool's description or the cap first? What in the trace would decide it?
//  2. A refund times out under both `RetryTools` and `RequireApproval`. What happens in each of the two orders? Is either safe?
//  3. Which of this lesson's options would you drop if models became ten times better?
func recap(*notebook.Page) error { return nil }
