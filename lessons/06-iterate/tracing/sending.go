package main

import (
	"riverview.example/workbook/shared/notebook"
)

// # Send it to a back end
//
// Spans travel by a protocol called OTLP, which nearly every back end takes.
// Phoenix is one that runs on your own machine and knows the GenAI names. With
// Python installed, start it in a second terminal:
//
//	pip install arize-phoenix==20.26.1 opentelemetry-instrumentation==0.66b0
//	phoenix serve
//
// Then say where it is, with OpenTelemetry's standard variable. The first line
// is for bash or zsh, and the second for PowerShell:
//
//	export OTEL_EXPORTER_OTLP_ENDPOINT=http://localhost:6006
//	$env:OTEL_EXPORTER_OTLP_ENDPOINT = "http://localhost:6006"
//
// Now every cell sends its spans, and so does `--ask`. Run this, open that
// address in a browser, and find the failed span:
//
//	go run ./lessons/06-iterate/tracing --ask "How many credits is STAT 205?"
//
// A hosted back end takes its key from `OTEL_EXPORTER_OTLP_HEADERS`. Content stays
// behind unless you set `OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT` to
// `true`. The text of an error is always sent, so keep private facts out of it.
//
// # Try it
//
// Stop Phoenix and ask again. You get a warning, and your answer. What watches
// an agent must never be what breaks it. This page sends once, when a cell ends,
// and waits five seconds at most. A server would use `sdktrace.WithBatcher`,
// which sends in the background.
func toABackEnd(*notebook.Page) error { return nil }

// # Spans do not mark the answer
//
// We run the cases of lesson 5 with tracing on, and make its three checks:
// answer, tools and budget. Two of the cases fail. Will their spans show it?
//
// # What happened
//
// They do not. A span fails when the code fails, and an agent can be wrong
// with every part in working order. Checks tell you which runs to look at, and
// spans tell you what happened in them. So keep the trace's id with each score.
func anExperiment(nb *notebook.Page) error {
	cases, err := chosenCases(nb) // the four, or those of --cases
	if err != nil {
		return err
	}
	rec, results := record(nb), newExperiment(nb)
	table := notebook.NewTable("case", "spans", "failed spans", "failed checks")
	for _, c := range cases {
		run, err := rec.ask(courseHelper(rec), c.Question)
		if err != nil {
			return err
		}
		spans := rec.lastRun()
		results.add(c, run.Record(), spans[len(spans)-1])
		table.Add(c.ID, len(spans), countFailed(spans), c.Check(run.Record()).Reason())
	}
	nb.ShowTable(table)
	results.publish(nb) // only with --langsmith
	return nil
}

// # LangSmith
//
// LangSmith is a hosted service that keeps both spans and scores. It calls a
// list of cases a dataset, and one run of them all an experiment. Make a key in
// its settings, put it in `.env` as `LANGSMITH_API_KEY`, and run:
//
//	go run ./lessons/06-iterate/tracing --langsmith
//
// The spans go to the project `react-workbook`, content included. The last cell's
// cases and scores go to the dataset `Riverview Course Helper`. Now change one
// thing in `courseHelper` and run it again, and you have two experiments to
// compare, as in lesson 6. A key alone sends nothing: it takes the flag.
//
// `LANGSMITH_PROJECT` names another project, `LANGSMITH_ENDPOINT` another region,
// and `LANGSMITH_WORKSPACE_ID` a workspace, if your key has several.
//
// # How far this was tested
//
// The spans were sent to a real Phoenix, which showed the retry. The LangSmith
// code follows LangSmith's published API, but it was tried only on a mock that
// we wrote from those pages, and never on the service itself.
func toLangSmith(*notebook.Page) error { return nil }

// # Recap
//
//   - The messages are what the model saw. The spans are what happened.
//   - A span sees what its middleware sees, so trace inside the retry.
//   - Agreed names let any back end read your agent. Content is sent by choice.
//   - A run with no failed span can still be wrong. You need the checks too.
//
// # Reflect
//
//  1. A lookup of a course that does not exist returns an expected failure, and its span is `ok`. Should it be? What would you count to notice a rise in them?
//  2. Riverview lets you keep spans for a year, but no student's words. Which faults could you still find?
func recap(*notebook.Page) error { return nil }
