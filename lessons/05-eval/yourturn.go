package main

import (
	"riverview.example/workbook/lessons/05-eval/exercises"
	"riverview.example/workbook/shared/notebook"
)

// # Score a run
//
// In the first cell you marked three runs by eye. Write `ScoreRun`, which gives
// the same three marks. It works on the small traces of lesson 2, so `finish`
// counts as a step and the answer must match exactly. Do its scores agree with yours?
func yourScoreRun(nb *notebook.Page) error {
	expected := []string{"search", "search", "calc", "finish"}
	for i, run := range sampleRuns() {
		nb.Printf("Run %d: %+v\n", i+1, exercises.ScoreRun(run, expected, "36"))
	}
	return nil
}

// # Answer, or fall back
//
// A wrong answer does more harm than none. Write `AnswerOrFallback`, which lets
// an answer through to the user only if it is right.
//
// In production there is no expected answer: if you had one, you would need no
// agent. The gate stays, and other evidence takes the expected answer's place.
// Did the run finish? Did its tools succeed? Is the answer in the right form, and
// does a judge find it grounded? When in doubt, the question goes to a person.
func yourAnswerOrFallback(nb *notebook.Page) error {
	for i, run := range sampleRuns() {
		nb.Printf("Run %d tells the user: %s\n", i+1, exercises.AnswerOrFallback(run, "36"))
	}
	return nil
}
