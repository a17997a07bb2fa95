package main

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/google/uuid"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// An experiment is one run of every case, in the form that LangSmith takes.
type experiment struct {
	Name     string            `json:"experiment_name"`
	Dataset  string            `json:"dataset_name"`
	Start    time.Time         `json:"experiment_start_time"`
	End      time.Time         `json:"experiment_end_time"`
	Metadata map[string]string `json:"experiment_metadata"`
	Rows     []row             `json:"results"`
}

// A row is both an example in the dataset and this experiment's run of it.
type row struct {
	ID       uuid.UUID         `json:"row_id"`
	Name     string            `json:"run_name"`
	Inputs   map[string]string `json:"inputs"`
	Expected expected          `json:"expected_outputs"`
	Actual   map[string]string `json:"actual_outputs"`
	Scores   []score           `json:"evaluation_scores"`
	Start    time.Time         `json:"start_time"`
	End      time.Time         `json:"end_time"`
	Metadata map[string]string `json:"run_metadata"`
}

// expected is an eval.Case with the names that a cases file uses.
type expected struct {
	ID             string         `json:"id"`
	Question       string         `json:"-"`
	Number         *float64       `json:"number,omitzero"`
	Tolerance      *float64       `json:"tolerance,omitzero"`
	Date           string         `json:"date,omitzero"`
	Contains       []string       `json:"contains,omitzero"`
	Abstain        bool           `json:"abstain,omitzero"`
	AbstainPhrases []string       `json:"abstain_phrases,omitzero"`
	Forbidden      string         `json:"forbidden,omitzero"`
	Tools          []string       `json:"tools,omitzero"`
	ToolMatch      eval.ToolMatch `json:"tool_match,omitzero"`
	MaxToolCalls   *int           `json:"max_tool_calls,omitzero"`
}

type score struct {
	Key     string `json:"key"`
	Score   int    `json:"score"` // 1 passed, 0 failed
	Comment string `json:"comment"`
}

func chosenCases(nb *notebook.Page) ([]eval.Case, error) {
	if path := nb.Flag("cases"); path != "" {
		return eval.LoadCases(path)
	}
	return suite.Four(), nil
}

func newExperiment(nb *notebook.Page) *experiment {
	e := &experiment{
		Name:     fmt.Sprintf("%s on %s, %.8s", agentName, nb.ModelName(), uuid.New()),
		Dataset:  "Riverview Course Helper",
		Metadata: map[string]string{"model": nb.ModelName()},
	}
	if path := nb.Flag("cases"); path != "" {
		e.Dataset += ", " + filepath.Base(path)
	}
	return e
}

// add records the run of a case, whose root span is root.
func (e *experiment) add(c eval.Case, run trace.Run, root sdktrace.ReadOnlySpan) {
	r := row{
		// A case has the same id in every upload, so that experiments line up.
		ID:       uuid.NewSHA1(uuid.NameSpaceURL, []byte(e.Dataset+"/"+c.ID)),
		Name:     c.ID,
		Inputs:   map[string]string{"question": c.Question},
		Expected: expected(c),
		Actual:   map[string]string{"answer": run.Answer},
		Scores:   []score{},
		Start:    root.StartTime().UTC(),
		End:      root.EndTime().UTC(),
		Metadata: map[string]string{"otel_trace_id": root.SpanContext().TraceID().String()},
	}
	for _, check := range c.Check(run) {
		s := score{Key: check.Name, Comment: check.Reason}
		if check.Passed {
			s.Score = 1
		}
		r.Scores = append(r.Scores, s)
	}
	// LangSmith wants every row's times to lie within the experiment's.
	if len(e.Rows) == 0 || r.Start.Before(e.Start) {
		e.Start = r.Start
	}
	if r.End.After(e.End) {
		e.End = r.End
	}
	e.Rows = append(e.Rows, r)
}

// publish uploads the experiment if --langsmith was given. As with spans, a
// failure is only a warning.
func (e *experiment) publish(nb *notebook.Page) {
	if nb.Flag("langsmith") != "true" {
		return
	}
	service, err := findLangSmith()
	if err == nil {
		err = service.upload(nb.Context(), *e)
	}
	if err != nil {
		warn(nb, "LangSmith did not take the experiment", err, service.key)
		return
	}
	fmt.Fprintf(nb.Stderr(), "Uploaded the experiment %q to the LangSmith dataset %q.\n", e.Name, e.Dataset)
}
