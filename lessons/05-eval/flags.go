package main

import (
	"errors"
	"flag"
	"io/fs"

	"riverview.example/workbook/shared/eval/batch"
	"riverview.example/workbook/shared/eval/judge"
	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

func flags(set *flag.FlagSet) {
	batch.Flags(set)
	set.String("judge-model", "", "let the real model `NAME` be the judge")
	set.String("labels", "", "measure the judge against the labels in `FILE`, which is started if it is missing")
}

// ask serves --ask.
func ask(nb *notebook.Page, question string) (trace.Run, error) {
	return courseHelper(nb.Model(), 0)(nb.Context(), question)
}

// evaluate serves --cases, --repeat and --out.
func evaluate(nb *notebook.Page) (done bool, err error) {
	if err := checkJudgeFlags(nb); err != nil {
		return true, err
	}
	job, err := batch.Read(nb, suite.Four)
	if job == nil || err != nil {
		return false, err
	}
	nb.Printf("%s\n\n", nb.About())
	runs, err := job.Run(nb.Context(), "Course Helper", courseHelper(nb.Model(), job.Temperature))
	if len(runs) > 0 {
		nb.Draw(report.Of(runs, job.Cases).Print)
	}
	if err != nil || nb.Flag("judge-model")+nb.Flag("labels") == "" {
		return true, err
	}

	nb.Println()
	labels, err := yourLabels(nb, runs)
	if err != nil {
		return true, err
	}
	model, err := chooseJudge(nb)
	if err != nil {
		return true, err
	}
	opinions := judge.GradeAll(nb.Context(), model, runs)
	showOpinions(nb, opinions, labels)
	showAgreement(nb, labels.Agreement(opinions))
	nb.Println()
	showStages(nb, job.Cases, runs, labels)
	return true, nb.Context().Err()
}

// checkJudgeFlags finds a missing key or a mistyped label before any run is paid for.
func checkJudgeFlags(nb *notebook.Page) error {
	if name := nb.Flag("judge-model"); name != "" {
		if _, err := nb.OtherModel(name); err != nil {
			return err
		}
	}
	if path := nb.Flag("labels"); path != "" {
		if _, err := judge.LoadLabels(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
