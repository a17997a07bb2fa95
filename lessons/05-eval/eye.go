package main

import (
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// sampleRuns returns three runs of lesson 2's task: team size times office floors.
func sampleRuns() []trace.Trace {
	search := func(query, result string) trace.Step {
		return trace.Step{Tool: "search", Args: trace.Args{"query": query}, Observation: result}
	}
	multiply := func(a, b, result string) trace.Step {
		return trace.Step{Tool: "calc", Args: trace.Args{"op": "*", "a": a, "b": b}, Observation: result}
	}
	finish := func(answer string) trace.Step { return trace.Step{Tool: trace.Finish, Observation: answer} }

	team, floors := search("team size", "12"), search("office floors", "3")
	return []trace.Trace{
		{team, floors, multiply("12", "3", "36"), finish("36")},
		{team, finish("36")},
		{team, floors, multiply("12", "12", "144"), finish("144")},
	}
}

// # Score three runs by eye
//
// Here is the task from lesson 2: multiply the team size by the number of
// office floors. A right run goes `search`, `search`, `calc`, `finish`, and
// answers 36. We wrote these three runs for you to mark.
//
// For each one, note three things before you go on. Is the answer right? Are
// the tools the expected ones? How many steps did it take?
func scoreByEye(nb *notebook.Page) error {
	for i, run := range sampleRuns() {
		nb.Printf("Run %d\n", i+1)
		nb.Show(run)
	}
	return nil
}

// # One mark is not enough
//
//   - Run 1 has the right answer and the right tools, in four steps.
//   - Run 2 has the right answer in two steps. But it never looked up the floors, so it guessed. Next time it will guess wrong.
//   - Run 3 has the right tools and a wrong answer. It passed the same number to `calc` twice.
//
// Mark the answer alone, and run 2 passes. Mark the tools alone, and run 3
// passes. Count the steps alone, and the guess wins, though only that count would
// catch a run that is right after twenty searches. So we keep all three.
//
// That took you a minute. Forty questions, after every change to a prompt, would
// take your afternoon. The rest of this lesson hands the job to a program.
func threeQuestions(*notebook.Page) error { return nil }
