package main

import (
	"fmt"
	"slices"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/eval/runner"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/stats"
)

// # Four cases prove little
//
// Every comparison so far has ended in "no evidence", even the one that we liked.
// Here is why. A real model's marks wobble from run to run, so some cases flip
// when nothing has changed. Each such flip is a coin toss: up or down.
//
// The p-value is the chance that coins alone would split at least as unevenly as
// our flips did. By custom, under 0.05 counts as evidence. This is McNemar's test.
// How many flips, all upward, do you think it takes?
//
// # What to notice
//
// One flip gives p = 1, since a single coin has to land one way or the other. It
// takes six, with none against. So no result on four cases could ever be evidence.
//
// "No evidence" does not mean "no effect". We have read the traces, and we have
// good reason to believe in our fix. The score just cannot vouch for it yet.
func fourCasesProveLittle(nb *notebook.Page) error {
	table := notebook.NewTable("improved", "regressed", "p", "evidence")
	for _, flips := range [][2]int{{1, 0}, {2, 0}, {4, 0}, {5, 0}, {6, 0}, {6, 1}, {8, 1}} {
		p := stats.McNemar(flips[0], flips[1])
		table.Add(flips[0], flips[1], fmt.Sprintf("%.3f", p), p < stats.Alpha)
	}
	nb.ShowTable(table)
	return nil
}

// # Ask it again
//
// To see the wobble, run a case several times. Each run is a trial. We turn the
// temperature up to 1, at which the stand-in miscopies a number in about one answer
// in four. A real model can vary even at temperature 0.
//
// pass^k, said "pass hat k", is the chance that a case passes k trials out of k.
//
// # What to notice
//
// pass^1 is the usual pass rate, and it can only fall as k grows. A student who
// relies on the helper all term meets the later figures.
//
// Repeats show how steady the agent is on these questions. They say nothing about
// other questions, so the interval still rests on two cases, and not on twelve runs.
func askItAgain(nb *notebook.Page) error {
	cases := mendedCases()[:2]
	restless := withTerm().on(nb, agent.Temperature(1))
	// One run at a time, so that the stand-in's seeded slips fall in the same places.
	options := runner.Options{Model: nb.ModelName(), Repeat: 6, Workers: 1, Progress: nb.Stderr()}
	runs, err := runner.Run(nb.Context(), restless, cases, options)
	nb.Draw(report.Of(runs, cases).Print)
	return err
}

// # How much a real agent wobbles
//
// The authors of τ-bench (Yao et al. 2024) published their runs of gpt-4o as an
// airline's support agent: 50 tasks, four trials each. The counts in this cell are
// from those runs, and the rest is computed from the counts.
//
// # What to notice
//
// The agent passes 42% of its runs, and only a fifth of the tasks every time. And
// between its first trial and its second, 19 tasks flipped, with no change at all.
// Had you edited the prompt in between, you would have ten successes to tell of.
func aRealAgent(nb *notebook.Page) error {
	var tasks []stats.Tally
	for passed, count := range []int{14, 12, 10, 4, 10} { // tasks that passed 0, 1, 2, 3, 4 trials
		tasks = append(tasks, slices.Repeat([]stats.Tally{{Passed: passed, Trials: 4}}, count)...)
	}
	for i, hat := range stats.PassHatK(tasks) {
		nb.Printf("pass^%d  %.3f\n", i+1, hat)
	}
	nb.Printf("Standard error, clustered by task: %.4f\n", stats.ClusteredError(tasks))

	const up, down = 10, 9
	nb.Printf("Trial 0 to trial 1: %d up, %d down, p = %.2f\n", up, down, stats.McNemar(up, down))
	return nil
}

// # How many cases do you need?
//
// Say that an agent passes three cases in four. This is what you would know of its
// true rate, for suites of several sizes.
//
// # What to notice
//
// To halve the interval takes about four times the cases. A few dozen will find
// gross faults and large gains. To tell 75% from 80% takes hundreds. Be wary of any
// score that comes without the number of its cases.
func howManyCases(nb *notebook.Page) error {
	table := notebook.NewTable("cases", "95% interval")
	for _, cases := range []int{4, 16, 64, 256, 1024} {
		interval := stats.Wilson(0.75, cases)
		table.Add(cases, fmt.Sprintf("%.2f to %.2f", interval.Low, interval.High))
	}
	nb.ShowTable(table)
	return nil
}
