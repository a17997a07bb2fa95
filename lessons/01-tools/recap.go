package main

import "riverview.example/workbook/shared/notebook"

// # Recap
//
//   - A tool is a function with a contract: a name, a description and a schema. The model sees only the contract.
//   - An expected failure is an observation, for the model. A transient one is a Go error, for the harness. What must never happen aborts the run.
//   - A model's text is untrusted input. Parse it, allow what you need, and limit its size.
//   - Test a tool alone first.
//
// # Reflect
//
//  1. The error for CSCI 999 lists every course. What would you return if the catalog had 5,000?
//  2. A refund times out, and you cannot tell whether it was paid. Is that a transient failure to retry?
//  3. Look at the calendar's observations again. What could a reader take them to mean that they do not say?
func recap(*notebook.Page) error { return nil }
