package judge

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/stats"
	"riverview.example/workbook/shared/trace"
)

// An Opinion is what came of asking the judge about one run.
type Opinion struct {
	Run trace.Run
	Verdict
	Err error // if it is not nil, there is no verdict
}

// Word returns "grounded", "not grounded" or "judge error".
func (o Opinion) Word() string {
	switch {
	case o.Err != nil:
		return "judge error"
	case o.Grounded:
		return "grounded"
	}
	return "not grounded"
}

// Why returns the judge's reason, or the error.
func (o Opinion) Why() string {
	if o.Err != nil {
		return o.Err.Error()
	}
	return cmp.Or(o.Reason, "(no reason given)")
}

// GradeAll asks model about each run that has an answer, a few at a time.
func GradeAll(ctx context.Context, model llm.Model, runs []trace.Run) []Opinion {
	var opinions []Opinion
	for _, run := range runs {
		if run.Answer != "" {
			opinions = append(opinions, Opinion{Run: run})
		}
	}
	var group errgroup.Group
	group.SetLimit(4)
	for i := range opinions {
		group.Go(func() error {
			opinions[i].Verdict, opinions[i].Err = Grade(ctx, model, opinions[i].Run)
			return nil
		})
	}
	_ = group.Wait() // each error is in its Opinion
	return opinions
}

// Agreement counts the opinions, as the first judge, against the labels, as the
// second. It leaves out judge errors, and runs that have no label.
func (labels Labels) Agreement(opinions []Opinion) stats.Agreement {
	var agreement stats.Agreement
	for _, opinion := range opinions {
		if label, _ := labels.For(opinion.Run); label.Grounded != nil && opinion.Err == nil {
			agreement.Add(opinion.Grounded, *label.Grounded)
		}
	}
	return agreement
}
