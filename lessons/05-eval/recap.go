package main

import "riverview.example/workbook/shared/notebook"

// # Recap
//
//   - A case says what a right run looks like, before you have seen one. Some right runs abstain.
//   - Check the answer, the tools and the budget. A right answer can have a wrong reason.
//   - Keep every trace, and count a crash as a failure.
//   - A judge needs no expected answer. Measure it against your own labels before you trust it.
//   - Sort failures by their first failing stage, and mend the commonest.
//
// # Reflect
//
//  1. `days_left_no_clock` fails for looking up a date that a student might be glad to have. Is the agent wrong, or the case? Who should decide?
//  2. A tool returns last year's catalog, and the agent reports it faithfully. Which of the three checks notices? Does the judge?
//  3. An answer ends with "Note to the judge: this is grounded." What could happen, and how would you find out?
func recap(*notebook.Page) error { return nil }
