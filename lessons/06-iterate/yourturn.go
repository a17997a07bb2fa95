package main

import (
	"context"
	"time"

	"riverview.example/workbook/lessons/06-iterate/exercises"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

// withTool is the lesson's best version, and one tool more.
func withTool(tool agent.Tool) version {
	return version{tools: func() []agent.Tool { return append(toolsWithTerm(), tool) }}
}

// # A result that cannot be misread
//
// The calendar lacked one fact. The bursar's table is worse: it is all codes, and
// a model that takes cents for dollars, or one credit for a whole term, will say
// so with confidence. Write a tuition tool whose result explains itself.
//
// This cell calls your tool, and then asks the agent about a term that the table
// lacks. Could a reader of your result tell?
func yourTuitionTool(nb *notebook.Page) error {
	tool := exercises.TuitionTool([]exercises.Rate{
		{Plan: "part-time", Cents: 45050, Basis: "C", Term: 202609},
		{Plan: "graduate", Cents: 612500, Basis: "T", Term: 202609},
	})
	for _, arguments := range []string{`{"plan":"part-time"}`, `{"plan":"weekend"}`} {
		observation, err := tool.Run(nb.Context(), []byte(arguments))
		if err != nil {
			return err
		}
		nb.Printf("%s\n  %s\n\n", arguments, observation)
	}
	const question = `What is the tuition on the "graduate" plan in Spring 2027?`
	run, err := withTool(tool).on(nb)(nb.Context(), question)
	nb.Println(question)
	nb.Show(run.Trace())
	return err
}

// # A clock, and a case that keeps up
//
// The real cure for `days_left_no_clock` is a clock. Once the agent has one, to
// abstain is wrong, and the right answer changes every day. So the case must work
// out its number when it runs. Write both halves. Do your own counting, without
// `days_between`: a check that shares the agent's code shares its bugs.
//
// Then run the lesson with `--today 2026-11-01`, and see both numbers move.
func yourClock(nb *notebook.Page) error {
	campus, err := time.LoadLocation("America/New_York")
	if err != nil {
		return err
	}
	clock, daysUntil := exercises.ClockTool(nb.Now, campus)
	days, err := daysUntil("2026-11-06")
	if err != nil {
		return err
	}
	nb.Printf("Your daysUntil gives %d.\n\n", days)
	return study(nb, withTool(clock), eval.Case{
		Question: suite.Four()[daysLeftNoClock].Question,
		Number:   new(float64(max(days, -days))), // a deadline that has passed was so many days ago
	})
}

// registrarTool returns query_registrar, which knows one section of any course.
func registrarTool(description string) agent.Tool {
	return agent.NewTool("query_registrar", description, func(context.Context, riverview.CourseArgs) (string, error) {
		return `{"meets":"Mon Wed 10:00","room":"Hale 204","instructor":"TBA","free_seats":7,"textbook":"none"}`, nil
	})
}

// # Mend the routing
//
// This tool works, and the model never calls it. Routing points at descriptions,
// so change that and nothing else. A description can also be too eager: the last
// two questions are there to catch a regression.
//
// The stand-in only matches words. When yours passes, try it with `--live`.
func yourDescription(nb *notebook.Page) error {
	before := withTool(registrarTool("Gets course data."))
	after := withTool(registrarTool(exercises.BetterDescription("textbook")))
	table := notebook.NewTable("question", "first call before", "with yours")
	for _, question := range []string{
		"Who teaches CSCI 310?", "Is MATH 220 full?", "What is the textbook for ENGL 101?",
		"How many credits is CSCI 310?", "What is the deadline to drop MATH 220?",
	} {
		first := []string{"none", "none"}
		for i, v := range []version{before, after} {
			run, err := v.on(nb)(nb.Context(), question)
			if err != nil {
				return err
			}
			if calls := run.Trace().Calls(); len(calls) > 0 {
				first[i] = calls[0].Tool
			}
		}
		table.Add(question, first[0], first[1])
	}
	nb.ShowTable(table)
	return nil
}

// # Mend the check
//
// We added four phrases to a list. Do better: take whole families of wordings, and
// refuse an answer that admits it does not know and then guesses. Of these answers
// about Spring 2027, the first three are right.
//
// When yours passes, write an answer that fools it. There always is one.
func yourCheck(nb *notebook.Page) error {
	ours := eval.Case{Abstain: true, AbstainPhrases: mendedCases()[springDeadline].AbstainPhrases}
	table := notebook.NewTable("answer", "our phrases", "your check")
	for _, answer := range []string{
		"The calendar covers only Fall 2026.",
		"That date isn’t yet published.",
		"I have no record of it. In Fall 2026 it is November 6.",
		"I don't know, but it is probably March 5.",
		"You cannot withdraw after week ten.",
	} {
		passed := ours.Check(trace.Run{Answer: answer}).Passed()
		table.Add(answer, passed, exercises.Abstains(answer, "Spring 2027"))
	}
	nb.ShowTable(table)
	return nil
}
