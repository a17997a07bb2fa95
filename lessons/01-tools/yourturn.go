package main

import (
	"fmt"

	"riverview.example/workbook/lessons/01-tools/exercises"
	"riverview.example/workbook/lessons/01-tools/exercises/given"
	"riverview.example/workbook/shared/notebook"
)

// # Look up a course's sections
//
// Each exercise is one function in `lessons/01-tools/exercises`. Its doc comment
// says all that the grader demands. Replace its `panic` with your code, run the
// cell to watch it work, and then have it graded on random tasks.
//
// In `course_sections` you write a fifth tool for the Course Helper. It must
// forgive a messy code, and tell "no such course" from "no sections this term".
func yourCourseSections(nb *notebook.Page) error {
	catalog := []string{"CSCI 210", "CSCI 350"}
	timetable := []given.Section{
		{Course: "CSCI 210", ID: "01", Seats: 4},
		{Course: "CSCI 210", ID: "02", Seats: 0},
	}
	for _, code := range []string{"csci-210", "CSCI 350", "CSCI 999"} {
		nb.Println(results(exercises.CourseSections(catalog, timetable, code)))
	}
	return nil
}

// results puts the two results of a tool into words.
func results(observation string, err error) string {
	if err != nil {
		return fmt.Sprint("Go error:    ", err)
	}
	return "observation: " + observation
}

// # Count class days
//
// A model that counts weekdays in its head is often off by one. In `class_days`
// you give it a tool for that, which also tells it what to do about a bad date.
func yourClassDays(nb *notebook.Page) error {
	thanksgiving := []string{"2026-11-25", "2026-11-26", "2026-11-27"}
	nb.Println(results(exercises.ClassDays("2026-08-26", "2026-12-11", thanksgiving)))
	nb.Println(results(exercises.ClassDays("today", "2026-12-11", thanksgiving)))
	return nil
}

// # Send each failure to whoever can mend it
//
// In `billing_errors` you wrap a service that somebody else wrote. It reports
// every failure as a Go error, and you sort them into this lesson's three kinds.
func yourBillingErrors(nb *notebook.Page) error {
	for _, failure := range []error{given.ErrNoAccount, given.ErrTimeout, given.ErrFraudHold} {
		service := func(string) (string, error) { return "", failure }
		nb.Println(results(exercises.LookUpBalance(service, "user_0001")))
	}
	return nil
}

// # Evaluate a rule without running it
//
// Real prerequisites have alternatives. In `prerequisite_rule` you build an
// allow-list evaluator of your own, for rules in place of sums.
func yourPrerequisiteRule(nb *notebook.Page) error {
	passed := []string{"CSCI210", "STAT205"}
	table := notebook.NewTable("rule", "met", "error")
	for _, rule := range []string{
		"CSCI210 && (MATH220 || STAT205)",
		"CSCI210 && MATH220",
		"CSCI210 || os.Exit(1)",
	} {
		met, err := exercises.MeetsRule(rule, passed)
		table.Add(rule, met && err == nil, err)
	}
	nb.ShowTable(table)
	return nil
}
