package main

import (
	"cmp"
	"net/http"
	"slices"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/judge"
	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/eval/runner"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// # Where did it first go wrong?
//
// Error analysis means reading the failed runs and sorting them by the first
// stage that went wrong. What follows that stage is only its consequence.
//
//   - Routing: the model chose the wrong tools, or too many.
//   - Tool: a tool failed, or gave something misleading.
//   - Generation: the observations were good and the answer was not.
//
// The program suggests a stage. Read each trace and see whether you agree.
//
// # What to notice
//
// The tally says where an hour of work pays best. The suggestion is only a guess,
// and a `stage:` in `labels.yaml` corrects it. Look again at the observation in
// `spring_deadline`. Could any reader have told which term that date is in? If you
// think not, write `stage: tool` and run this again. Lesson 6 starts from there.
func theFirstFailingStage(nb *notebook.Page) error {
	runs, err := runFour(nb)
	if err != nil {
		return err
	}
	labels, err := yourLabels(nb, runs)
	if err != nil {
		return err
	}
	for i, c := range suite.Four() {
		if stage := c.SuggestStage(runs[i]); stage != "" {
			nb.Printf("%s, suggested stage: %s\n", c.ID, stage)
			nb.Show(runs[i].Trace())
			nb.Println()
		}
	}
	showStages(nb, suite.Four(), runs, labels)
	return nil
}

// showStages tallies the failed runs by stage. A label overrules a suggestion.
func showStages(nb *notebook.Page, cases []eval.Case, runs []trace.Run, labels judge.Labels) {
	suggested, corrected := map[eval.Stage]int{}, map[eval.Stage]int{}
	for _, run := range runs {
		if run.Passed == nil || *run.Passed {
			continue
		}
		c := cases[slices.IndexFunc(cases, func(c eval.Case) bool { return c.ID == run.Case })]
		stage := c.SuggestStage(run)
		label, _ := labels.For(run)
		suggested[stage]++
		corrected[cmp.Or(label.Stage, stage)]++
	}
	table := notebook.NewTable("stage", "suggested", "with your labels", "look at")
	for _, stage := range eval.Stages() {
		table.Add(stage, suggested[stage], corrected[stage], stage.Remedy())
	}
	nb.ShowTable(table)
}

// # The report
//
// A report puts it all on one screen. The dot is the pass rate that we measured.
// The line through it is the 95% interval: the rates that this agent might well
// have on other questions like these.
//
// # What to notice
//
// The interval covers most of the scale. Four cases were enough to find faults,
// and they are far too few to give a score. Lesson 6 comes back to that.
//
// To save the runs, and get a page where each trace is a click away:
//
//	go run ./lessons/05-eval --out runs.jsonl
//	go tool workbook report runs.jsonl --html report.html
func theReport(nb *notebook.Page) error {
	runs, err := runFour(nb)
	if err != nil {
		return err
	}
	nb.Draw(report.Of(runs, suite.Four()).Print)
	return nil
}

// # An outage is no wrong answer
//
// Here the model's provider is down: a handler in this program answers every
// request with status 503. What is the agent's pass rate?
//
// # What to notice
//
// It has none. The model never got to answer, so these runs say nothing about the
// agent. If they counted as failures, a bad hour at the provider would look like a
// fault in your latest change. With `--out`, the same command runs them again later.
func anOutage(nb *notebook.Page) error {
	down := llm.InProcess("the provider", http.HandlerFunc(
		func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "overloaded", http.StatusServiceUnavailable)
		}))
	runs, err := runner.Run(nb.Context(), courseHelper(down, 0), suite.Four(), runner.Options{})
	nb.Draw(report.Of(runs, suite.Four()).Print)
	return err
}

// # Your own cases, your own agent
//
// Copy `four.yaml`, add questions that you would really ask, and run them:
//
//	go run ./lessons/05-eval --cases mine.yaml --repeat 3 --out runs.jsonl
//
// Each run is added to the file as it ends. If you stop the program, the same
// command goes on from there, and you pay for no finished run twice.
//
// The agent need not be ours, or be written in Go. Have it write one line of JSON
// for each run, with the id of the case and the messages of the chat:
//
//	{"case": "gpa", "messages": [{"role": "assistant", "content": "It is 3.70."}]}
//
// Then the same checks and statistics apply. `docs/evaluation.md` has the details.
//
//	go tool workbook report theirs.jsonl --cases mine.yaml
func yourOwnAgent(*notebook.Page) error { return nil }
