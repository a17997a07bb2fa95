// Package evalpage writes a report or a comparison as one HTML file. The page
// has no script and loads nothing, so it can be mailed or opened from disk.
package evalpage

import (
	"bufio"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/eval/runfile"
	"riverview.example/workbook/shared/stats"
)

//go:embed *.html page.css
var files embed.FS

// A frame is what both pages have at the top.
type frame struct {
	Title    string
	StandIn  bool
	Warnings []string
}

// A run is one run with its trace.
type run struct {
	report.Result
	Lines []line
	Kept  bool // false if there was no room for the trace
	Open  bool // in a comparison, the trial that is shown first
}

// A tile is one case in the grid.
type tile struct {
	ID, Case, Question, Reason string
	Runs                       []run
	Before                     []run // in a comparison
}

// A gauge is a rate with its interval, drawn on a scale from 0 to 1.
type gauge struct {
	Label, Name, Who string
	Rate             float64
	stats.Interval
}

// WriteReport writes the page for one agent's runs.
func WriteReport(w io.Writer, f *File) error {
	r := f.Report
	page := struct {
		report.Report
		Who   string
		Gauge gauge
		Tiles []tile
	}{Report: r, Who: report.Who(r.Agents, r.Models)}
	if r.PassRate != nil {
		page.Gauge = gauge{Rate: *r.PassRate, Interval: r.Interval}
	}
	page.PassHatK = r.PassHatK[:min(len(r.PassHatK), 8)]
	for i, row := range r.Rows {
		page.Tiles = append(page.Tiles, f.tile(i, row))
	}
	return write(w, "report.html", frameOf(f.Name, r.Warnings, f), page)
}

// A group is the cases of a comparison that moved the same way.
type group struct {
	Name  string
	Tiles []tile
}

// WriteComparison writes the page for two agents' runs.
func WriteComparison(w io.Writer, c report.Comparison, before, after *File) error {
	groups := []group{{Name: "regressed"}, {Name: "improved"}, {Name: "unchanged"}}
	for i, pair := range c.Pairs {
		t := after.tile(i, pair.After)
		t.Before = before.tile(i, pair.Before).Runs
		// Open the two trials that show the change.
		openFirst(t.Before, pair.Change() < 0)
		openFirst(t.Runs, pair.Change() > 0)
		at := slices.IndexFunc(groups, func(g group) bool { return g.Name == cmp.Or(pair.Direction(), "unchanged") })
		groups[at].Tiles = append(groups[at].Tiles, t)
	}
	gaugeOf := func(label string, f *File, side report.Side) gauge {
		return gauge{label, f.Name, report.Who(side.Agents, side.Models), side.PassRate, side.Interval}
	}
	page := struct {
		report.Comparison
		Gauges []gauge
		Groups []group
	}{c, []gauge{gaugeOf("Before", before, c.Before), gaugeOf("After", after, c.After)}, groups}
	return write(w, "compare.html", frameOf(before.Name+" → "+after.Name, c.Warnings, before, after), page)
}

func openFirst(runs []run, passed bool) {
	runs[max(0, slices.IndexFunc(runs, func(r run) bool { return r.Passed != nil && *r.Passed == passed }))].Open = true
}

func (f *File) tile(number int, row report.Row) tile {
	t := tile{ID: fmt.Sprint("c", number), Case: row.Case, Question: f.questions[row.Case], Reason: row.Reason()}
	for _, result := range row.Results {
		lines, kept := f.transcripts[runfile.Key{Case: result.Case, Trial: result.Trial}]
		t.Runs = append(t.Runs, run{Result: result, Lines: lines, Kept: kept})
	}
	return t
}

func frameOf(title string, warnings []string, shown ...*File) frame {
	top := frame{Title: title, Warnings: slices.Clone(warnings)}
	for _, f := range shown {
		top.StandIn = top.StandIn || strings.Contains(strings.Join(f.Report.Models, " "), "stand-in")
		if len(f.transcripts) < f.Report.Runs {
			top.Warnings = append(top.Warnings, fmt.Sprintf("%s: the page has room for %d of the %d traces. The figures count every run.",
				f.Name, len(f.transcripts), f.Report.Runs))
		}
	}
	return top
}

func write[Page any](w io.Writer, name string, top frame, page Page) error {
	templates, err := template.New("").Funcs(template.FuncMap{
		"percent":  func(rate float64) string { return fmt.Sprintf("%.0f%%", 100*rate) },
		"position": func(rate float64) string { return fmt.Sprintf("%.2f%%", 100*rate) },
		"points":   func(rate float64) string { return fmt.Sprintf("%.1f", 100*rate) },
		"next":     func(i int) int { return i + 1 },
		"count":    report.Count,
		"outcomes": report.Outcomes,
		"stages":   eval.Stages,
	}).ParseFS(files, "*")
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(w)
	if err := templates.ExecuteTemplate(buffer, "top", top); err != nil {
		return err
	}
	if err := templates.ExecuteTemplate(buffer, name, page); err != nil {
		return err
	}
	return buffer.Flush()
}
