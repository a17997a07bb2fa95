package main

import (
	"encoding/json"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # One question, asked twice
//
// Riverview College wants a Course Helper for its students. The college is
// fictional, so no model has ever read its catalog. We ask the same model the
// same question twice, and the second time we give it tools.
//
// Take `agent.New` on trust for now. In lesson 2 you build what is inside it.
//
// # What happened
//
// Without tools, the best a model can do is to say that it does not know. A
// real model often does worse, and makes up something likely. With tools, it
// can ask for a lookup, which is an action, and read the result, which is an
// observation. The list of a run's steps is its trace.
func withAndWithoutTools(nb *notebook.Page) error {
	for _, tools := range [][]agent.Tool{nil, riverview.Tools()} {
		helper := agent.New(nb.Model(), tools)
		run, err := helper.Ask(nb.Context(), "What are the prerequisites of CSCI 310?")
		if err != nil {
			return err
		}
		nb.Printf("With %d tools:\n", len(tools))
		nb.Show(run.Trace())
	}
	return nil
}

// # A tool is a function
//
// Behind that lookup is an ordinary Go function, and you can call it yourself.
// It returns text, because text is all that a model can read.
//
// # What happened
//
// Three spellings gave one result. A model passes on whatever the user typed,
// so a good tool forgives what it safely can.
func justAFunction(nb *notebook.Page) error {
	college := riverview.New()
	for _, code := range []string{"CSCI 310", "csci310", " Csci 310"} {
		observation, err := college.CourseInfo(nb.Context(), riverview.CourseArgs{Code: code})
		if err != nil {
			return err
		}
		nb.Println(observation)
	}
	return nil
}

// # The contract
//
// The model never sees that function. It sees a contract of three parts, which
// is sent with every request:
//
//   - the name says what to call
//   - the description says when to call it
//   - the schema, under `parameters`, says how: it is a JSON Schema of the arguments
//
// Here is the contract of the calendar tool.
//
// # What to notice
//
// The `enum` lists the only events there are, so the model need not guess
// between "withdrawal" and "withdrawal_deadline". And the description is not
// a comment for other programmers. The model chooses a tool by reading it, so to
// reword a description is to change the program.
func theContract(nb *notebook.Page) error {
	calendar := riverview.New().CalendarTool()
	nb.ShowJSON(calendar.Definition().Function)
	return nil
}

// call runs a tool as a harness does: by name, with arguments in JSON.
func call(nb *notebook.Page, tools []agent.Tool, name, arguments string) {
	nb.Println(name, arguments)
	for _, tool := range tools {
		if tool.Name != name {
			continue
		}
		if observation, err := tool.Run(nb.Context(), json.RawMessage(arguments)); err != nil {
			nb.Println("    Go error:   ", err)
		} else {
			nb.Println("    observation:", observation)
		}
	}
}

// # You play the model
//
// The Course Helper has four tools. A student asks: "What is CSCI 210, and how
// many weeks after the first day can I still withdraw from it?" No one tool
// answers that. These are the calls that you might make in the model's place.
//
// # What to notice
//
// The arguments of each of the last two calls were copied from observations
// above it. Read a result, decide on the next call, repeat: that is all that an
// agent does. Counting days and dividing are tools too, because a model that
// does sums in its head is often nearly right.
//
//notebook:show call
func youAreTheModel(nb *notebook.Page) error {
	tools := riverview.Tools()
	call(nb, tools, "get_course_info", `{"code": "CSCI 210"}`)
	call(nb, tools, "get_academic_date", `{"event": "first_day_of_classes"}`)
	call(nb, tools, "get_academic_date", `{"event": "withdrawal_deadline"}`)
	call(nb, tools, "days_between", `{"start": "2026-08-26", "end": "2026-11-06"}`)
	call(nb, tools, "calculator", `{"expression": "round(72 / 7, 2)"}`)
	return nil
}
