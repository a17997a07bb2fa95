package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math"

	"riverview.example/workbook/shared/eval/judge"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/stats"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// yourLabels reads the file that --labels names, or else labels.yaml. If the
// named file is not there yet, it starts one for these runs.
func yourLabels(nb *notebook.Page, runs []trace.Run) (judge.Labels, error) {
	path := nb.Flag("labels")
	if path == "" {
		return ownLabels()
	}
	labels, err := judge.LoadLabels(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return labels, err
	}
	if err := judge.StartLabels(path, runs); err != nil {
		return nil, err
	}
	nb.Printf("Started %s with a blank label for each answer. Fill it in, and run this again.\n\n", path)
	return nil, nil
}

func ownLabels() (judge.Labels, error) {
	text, err := source.ReadFile("labels.yaml")
	if err != nil {
		return nil, err
	}
	labels, err := judge.ParseLabels(text)
	if err != nil {
		return nil, fmt.Errorf("lessons/05-eval/labels.yaml: %w", err)
	}
	return labels, nil
}

func showOpinions(nb *notebook.Page, opinions []judge.Opinion, labels judge.Labels) {
	table := notebook.NewTable("case", "answer", "judge", "label", "")
	unlabelled := 0
	var failure error
	for _, opinion := range opinions {
		label, _ := labels.For(opinion.Run)
		word, remark := "none", ""
		switch {
		case label.Grounded == nil:
			unlabelled++
		case *label.Grounded:
			word = "grounded"
		default:
			word = "not grounded"
		}
		if opinion.Err != nil {
			failure = opinion.Err
		} else if label.Grounded != nil && *label.Grounded != opinion.Grounded {
			remark = "DIFFER"
		}
		table.Add(opinion.Run.Case, terminal.Clip(opinion.Run.Answer, 120), opinion.Word(), word, remark)
	}
	nb.ShowTable(table)
	nb.Println()
	if failure != nil {
		nb.Println("Judge errors are not counted. The last was:", failure)
	}
	if unlabelled > 0 && labels != nil {
		fmt.Fprintf(nb.Stderr(), "warning: runs with no label for their answer are not counted (%d). --labels NEW.yaml starts a new file.\n", unlabelled)
	}
}

func showAgreement(nb *notebook.Page, a stats.Agreement) {
	if a.Items() == 0 {
		nb.Println("No run has both a verdict and a label, so there is no agreement to measure.")
		return
	}
	nb.Printf("Agrees with %d of %d labels. Passed wrongly: %d. Failed wrongly: %d.\n", a.Agreed(), a.Items(), a.OnlyFirst, a.OnlySecond)
	if math.IsNaN(a.Kappa()) {
		nb.Println("There is no kappa, since every verdict and label is the same. Label some of the other kind.")
		return
	}
	nb.Printf("Cohen's kappa: %.2f\n", a.Kappa())
}
