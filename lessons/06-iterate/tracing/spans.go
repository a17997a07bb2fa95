package main

import (
	"go.opentelemetry.io/otel/codes"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # A span is one piece of work
//
// A span has a name, a start, an end and a status. You get one from a tracer.
// `Start` also returns a new context, and a span that is started with that
// context becomes a child. Here `record` sets up a tracer that keeps its spans
// in memory, so that we can draw them.
//
// # What to notice
//
// We never named a parent. The context carried it, and our harness passes the
// context to every model and tool. OpenTelemetry calls the whole tree a trace.
func aSpan(nb *notebook.Page) error {
	rec := record(nb)
	ctx, enrol := rec.tracer.Start(nb.Context(), "enrol a student")

	_, check := rec.tracer.Start(ctx, "check the prerequisites")
	check.End()
	_, mail := rec.tracer.Start(ctx, "send a confirmation")
	mail.SetStatus(codes.Error, "the mailbox is full")
	mail.End()

	enrol.End()
	rec.draw()
	return nil
}

// # A run as spans
//
// An agent needs three kinds of span: one for the run, one for each call to the
// model, and one for each call to a tool. The last is middleware, like your log
// in lesson 3. `rec.ask` and `rec.model` make the other two in the same way.
//
// # What to notice
//
// The loop did not change. The tokens that go in grow with each turn, because
// the whole chat is sent again. Add `--times` to see when each span ran. With a
// real model, expect the `chat` spans to take nearly all of the time.
//
//notebook:show traceTools courseHelper
func aRunAsSpans(nb *notebook.Page) error {
	const question = "If I get an A in CSCI 210 and a B+ in MATH 220, what is my GPA?"
	rec := record(nb)
	_, err := rec.ask(courseHelper(rec), question)
	rec.draw()
	return err
}

// # The hidden retry
//
// The catalog drops its first lookup of STAT 205, and the harness tries again.
// Lesson 3 warned that the messages do not show this. How many tool calls will
// the messages hold, and how many the tree?
//
// # What happened
//
// One and two. The messages are what the model saw, and the spans are what
// happened. The run is fine, so no check of the answer would tell you that the
// catalog is unwell. A back end can count failed spans, and tell you first.
func theHiddenRetry(nb *notebook.Page) error {
	rec := record(nb)
	run, err := rec.ask(courseHelper(rec), "How many credits is STAT 205?")
	nb.ShowMessages(run.Messages[1:]...) // all but the system prompt
	nb.Println()
	rec.draw()
	return err
}

// # Where the span goes
//
// The first option listed is the outermost wrapper. `courseHelper` lists the
// retry before the tracing. Let us swap the two. Does the timeout still show?
//
// # What happened
//
// It is hidden again. One span now covers both attempts and the wait between
// them, so the lookup only looks slow. A span sees what its middleware sees.
// Put it next to the thing that can fail.
func whereTheSpanGoes(nb *notebook.Page) error {
	rec := record(nb)
	helper := agent.New(rec.model, riverview.Tools(),
		traceTools(rec.tracer),
		agent.RetryTools(2),
	)
	_, err := rec.ask(helper, "How many credits is STAT 205?")
	rec.draw()
	return err
}

// # Agreed names
//
// A span also has attributes, which are named values. If everyone names them
// alike, a back end can add up the tokens of an agent that it has never seen.
// OpenTelemetry's names for agents are called the GenAI conventions. They are
// still changing, and we follow version 1.41. This is a span of a model call.
//
// # What to notice
//
// Most attributes are about the call. Two are its content, and a tool's span
// has two more: the arguments and the result. Content is what you want when you
// debug. It is also whatever a student typed about their grades. So the
// conventions say to send it only when somebody opts in.
func agreedNames(nb *notebook.Page) error {
	rec := record(nb)
	if _, err := rec.ask(agent.New(rec.model, nil), "Hello."); err != nil {
		return err
	}
	table := notebook.NewTable("attribute", "content?", "value")
	for _, a := range rec.lastRun()[0].Attributes() {
		table.Add(a.Key, isContent(a), a.Value.String())
	}
	nb.ShowTable(table)
	return nil
}
