package main

import "riverview.example/workbook/shared/notebook"

// # Recap
//
//   - Read a failure, state a hypothesis, change one thing, and run every case again.
//   - The fix need not be where the failure shows. A result should say what it is about.
//   - A check can be wrong. Read the trace before you believe the mark.
//   - Compare case by case, since a total hides regressions.
//   - A few flips may be luck. Repeats measure steadiness, and only more cases add evidence.
//   - Hold some cases out, and run them last.
//
// An agent is a model and a harness. In six lessons you never changed the model.
//
// # Reflect
//
//  1. We widened a check after seeing the answer that it failed. When is that a repair, and when is it cheating?
//  2. You try twenty prompts, and one beats the baseline with p = 0.04. What have you learned? What would you run next?
//  3. A change improves nine cases, and makes one regress: it now issues a refund unasked. What does the test say, and what do you do?
func recap(*notebook.Page) error { return nil }
