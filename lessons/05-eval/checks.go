package main

import (
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// mark makes a failure stand out in a table.
func mark(passed bool) string {
	if passed {
		return "ok"
	}
	return "FAIL"
}

// # Three free checks
//
// These are the three marks that you gave by eye: answer, tools and budget.
// They are plain code, so they cost nothing and always give the same verdict.
// A run passes only if it passes all three.
//
// # What to notice
//
// With the stand-in, two cases fail, and in different ways. `spring_deadline`
// made the right call and gave a wrong answer. `days_left_no_clock` gave a right
// answer after a call that could not help. The first misleads a student, and the
// second only wastes money. A bare "2 of 4" would hide that, so each check gives
// its reason.
func threeFreeChecks(nb *notebook.Page) error {
	runs, err := runFour(nb)
	if err != nil {
		return err
	}
	table := notebook.NewTable("case", "check", "", "reason")
	for i, c := range suite.Four() {
		for _, check := range c.Check(runs[i]) {
			table.Add(c.ID, check.Name, mark(check.Passed), check.Reason)
		}
	}
	nb.ShowTable(table)
	return nil
}

// # Right for the wrong reason
//
// A script plays a model that has seen many catalogs and answers from memory.
// It happens to be right. Which checks will it pass?
//
// # What to notice
//
// It passes the answer check, and it is under budget. Only the tools check sees
// that it never opened the catalog. On the day that Riverview changes a
// prerequisite, this agent will go on giving the old one.
func rightForTheWrongReason(nb *notebook.Page) error {
	guesser := scripted.New(scripted.Say("You need CSCI 210 and MATH 220."))
	prerequisites := suite.Four()[0]
	run, err := courseHelper(guesser, 0)(nb.Context(), prerequisites.Question)
	nb.Show(run.Trace())
	nb.Println()
	for _, check := range prerequisites.Check(run) {
		nb.Printf("%-7s %-5s %s\n", check.Name, mark(check.Passed), check.Reason)
	}
	return err
}

// # Reading an answer
//
// A model words its answer differently each time, so `==` would fail right
// answers. Looking for "3.7" in the text would pass wrong ones. Our check finds
// the numbers in the answer and compares those. This case is written in Go.
// Which of the answers should pass?
//
// # What to notice
//
// The last answer is wrong, and it passes. The check finds numbers, and has no
// idea what the sentence says about them. Every cheap check has such a hole.
// Know where yours are, and read some of the runs that pass.
func readingAnAnswer(nb *notebook.Page) error {
	gpa := eval.Case{Number: new(3.70)}
	table := notebook.NewTable("answer", "", "reason")
	for _, answer := range []string{
		"Your GPA is **3.7**.",
		"That comes to 25.9 / 7 (3.70)!",
		"Your GPA is 13.75.",
		"Your GPA is -3.7.",
		"CSCI 210 is a fine course.",
		"An A- is worth 3.7, so your GPA is 3.5.",
	} {
		check := gpa.Check(trace.Run{Answer: answer})[0]
		table.Add(answer, mark(check.Passed), check.Reason)
	}
	nb.ShowTable(table)
	return nil
}
