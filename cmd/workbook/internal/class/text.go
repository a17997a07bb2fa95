package class

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"text/tabwriter"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/terminal"
)

// feedback is the text to hand back to one student.
func feedback(r row) []byte {
	var text bytes.Buffer
	if r.fault != nil {
		fmt.Fprintf(&text, "%s was not graded:\n%s\n", oneLine(r.Name), terminal.Safe(r.fault.Error()))
		return text.Bytes()
	}
	report := r.Report
	fmt.Fprintf(&text, "%s: %g of %g points, %d of %d exercises passed\n\n", oneLine(r.Name), report.Score, report.MaxScore, report.Passed(), len(report.Exercises))
	if r.reason != nil {
		fmt.Fprintf(&text, "There was nothing to grade.\n%s\n", oneLine(r.reason.Error()))
		return text.Bytes()
	}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, result := range report.Exercises {
		fmt.Fprintf(table, "%s\t%s\t%s\t%g/%g\n", result.Lesson, result.ID, result.Status, result.Score, result.MaxScore)
	}
	_ = table.Flush() // into a buffer
	for _, note := range report.Notes {
		fmt.Fprintf(&text, "\nnote: %s\n", oneLine(note))
	}
	for _, result := range report.Exercises {
		if result.Status != check.Pass && result.Status != check.Todo {
			fmt.Fprintf(&text, "\n%s %s\n", result.Status, result.Message)
		}
	}
	return text.Bytes()
}

// overview is the class's scores in a line.
func overview(exercises []grader.Exercise, rows []row) string {
	var scores []float64
	sum := 0.0
	for _, r := range rows {
		if r.fault == nil {
			scores, sum = append(scores, r.Report.Score), sum+r.Report.Score
		}
	}
	n := len(scores)
	if n == 0 {
		return "No student was graded."
	}
	slices.Sort(scores)
	return fmt.Sprintf("%s, out of %s points: mean %s, median %s, lowest %s, highest %s.", students(n), number(maxScore(exercises)),
		number(sum/float64(n)), number((scores[(n-1)/2]+scores[n/2])/2), number(scores[0]), number(scores[n-1]))
}

func students(n int) string {
	if n == 1 {
		return "1 student"
	}
	return fmt.Sprintf("%d students", n)
}

// mostFailed lists the checks that the most students failed.
func mostFailed(rows []row, limit int) string {
	counts := map[string]int{}
	for _, r := range rows {
		for id, names := range r.Failed {
			for _, name := range names {
				counts[id+": "+oneLine(name)]++
			}
		}
	}
	if len(counts) == 0 {
		return ""
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	text := "\nThe checks most often failed, with the number of students:\n"
	for _, name := range names[:min(len(names), limit)] {
		text += fmt.Sprintf("%5d  %s\n", counts[name], name)
	}
	return text
}

// needALook lists the students with nothing graded, or with work that was rejected.
func needALook(rows []row, limit int) string {
	var lines []string
	for _, r := range rows {
		rejected := false
		for _, result := range r.Report.Exercises {
			rejected = rejected || result.Status == check.Rejected
		}
		if r.fault != nil || r.reason != nil || rejected {
			lines = append(lines, fmt.Sprintf("  %s: %s\n", r.folder, oneLine(r.note())))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	text := "\nThese need a look:\n"
	for _, line := range lines[:min(len(lines), limit)] {
		text += line
	}
	if len(lines) > limit {
		text += fmt.Sprintf("  and %d more, in %s\n", len(lines)-limit, summaryFile)
	}
	return text
}

func summary(exercises []grader.Exercise, rows []row, statement string) []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "%s\n%s\n", overview(exercises, rows), mostFailed(rows, 20))
	statuses := []check.Status{check.Pass, check.Fail, check.Todo, check.CompileError, check.Timeout, check.Crash, check.Rejected}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "exercise")
	for _, status := range statuses {
		fmt.Fprint(table, "\t", status)
	}
	for i, e := range exercises {
		counts := map[check.Status]int{}
		for _, r := range rows {
			if r.fault == nil {
				counts[r.Report.Exercises[i].Status]++
			}
		}
		fmt.Fprint(table, "\n", e.ID)
		for _, status := range statuses {
			fmt.Fprint(table, "\t", counts[status])
		}
	}
	_ = table.Flush() // into a buffer
	fmt.Fprintf(&text, "\n%s\n%s\n", needALook(rows, len(rows)), statement)
	return text.Bytes()
}
