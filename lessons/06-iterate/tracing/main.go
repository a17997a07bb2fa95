// # Beyond lesson 6: Tracing
//
// So far you have read each trace as it was printed. Once an agent has users,
// nobody is watching when it goes wrong. So it must write down what it does,
// and send that to a place where you can search it later. OpenTelemetry is the
// standard for this, and the place is called a back end. You need none to run
// this page. Read lessons 3 and 5 first.
//
// By the end of this page you can:
//
//   - record a run as a tree of spans
//   - find a fault that the messages hide
//   - send runs to a back end, and choose what leaves your machine
//   - upload an evaluation to LangSmith
package main

import (
	"embed"
	"flag"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/notebook"
)

//go:generate go run . --markdown README.md

//go:embed *.go
var source embed.FS

func main() { lesson().Main() }

func lesson() notebook.Lesson {
	return notebook.Lesson{
		Name:   "06-iterate/tracing",
		Source: source,
		Core: []notebook.Cell{
			aSpan,
			aRunAsSpans,
			theHiddenRetry,
			whereTheSpanGoes,
			agreedNames,
			toABackEnd,
			anExperiment,
			toLangSmith,
		},
		Recap:  recap,
		Ask:    ask,
		Flags:  flags,
		Before: checkSettings,
	}
}

func flags(set *flag.FlagSet) {
	set.Bool("times", false, "show when each span ran, as --ask always does")
	set.Bool("langsmith", false, "send the spans and the experiment to LangSmith")
	set.String("cases", "", "run the experiment on the cases in `FILE`")
}

// checkSettings refuses a bad setting before any model call is paid for.
func checkSettings(nb *notebook.Page) (done bool, err error) {
	if _, err = backEnds(nb); err == nil {
		_, err = chosenCases(nb)
	}
	return false, exit.Usage(err)
}
