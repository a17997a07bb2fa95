package main

import (
	"context"
	"slices"

	"riverview.example/workbook/lessons/05-eval/exercises"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// sectionsTool returns get_course_sections, which knows of one course.
func sectionsTool(course exercises.Offering) agent.Tool {
	lookUp := func(_ context.Context, args riverview.CourseArgs) (string, error) {
		if args.Code != course.Code {
			return agent.Failure("only %s has sections this term", course.Code)
		}
		return agent.JSON(map[string][]string{"rooms": course.Rooms})
	}
	return agent.NewTool("get_course_sections", "List the rooms where a course's sections meet.", lookUp)
}

// # Cases for a new tool
//
// The Course Helper is getting a tool that says where a course meets. A new tool
// can go wrong in two ways: the model may pass it over, or use it where it has no
// business. Write a case for each. A case must be strict enough to fail a faulty
// agent, and loose enough to pass every good one.
//
// This cell runs your cases on the helper without the tool, and then with it. One
// of your cases should change its mark, and one should not.
func yourCases(nb *notebook.Page) error {
	course := exercises.Offering{Code: "CSCI 310", Credits: 3, Rooms: []string{"Hale 204", "Mill 12"}}
	cases := exercises.WriteCases(course)
	if err := eval.Validate(cases); err != nil {
		return err
	}
	table := notebook.NewTable("case", "new tool", "answer", "passed", "why not")
	for _, c := range cases {
		for _, added := range [][]agent.Tool{nil, {sectionsTool(course)}} {
			helper := agent.New(nb.Model(), slices.Concat(riverview.Tools(), added),
				agent.SystemPrompt(riverview.SystemPrompt))
			run, err := helper.Ask(nb.Context(), c.Question)
			if err != nil {
				return err
			}
			checks := c.Check(run.Record())
			table.Add(c.ID, added != nil, run.Answer, mark(checks.Passed()), checks.Reason())
		}
	}
	nb.ShowTable(table)
	return nil
}

// # Where to draw the line
//
// Our judge says yes or no. Many judges give a score instead, and then you must
// choose the score that is good enough. Set it high, and good answers are turned
// away. Set it low, and bad ones reach a student. So decide how many false passes
// you can bear, and let labelled answers give you the threshold.
//
// The scores here are made up. What does each false pass buy? Before you trust a
// threshold, try it on answers that had no part in choosing it.
func yourThreshold(nb *notebook.Page) error {
	var answers []exercises.Judged
	for _, score := range []int{95, 90, 85, 80, 70, 65, 40} {
		answers = append(answers, exercises.Judged{Score: score, Good: true})
	}
	for _, score := range []int{85, 60, 55, 30, 10} {
		answers = append(answers, exercises.Judged{Score: score, Good: false})
	}
	table := notebook.NewTable("false passes allowed", "threshold", "ok")
	for limit := range 4 {
		threshold, ok := exercises.JudgeThreshold(answers, limit)
		table.Add(limit, threshold, ok)
	}
	nb.ShowTable(table)
	return nil
}
