package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/stats"
	"riverview.example/workbook/shared/terminal"
)

// What fits in a terminal. The JSON and the page have the rest.
const (
	maxRows  = 60
	maxMarks = 12
	maxID    = 32
)

// Print writes the report for a terminal: the cases, then the figures.
// The warnings are left to the caller, since they belong on stderr.
func (r Report) Print(screen terminal.Screen) {
	rows := r.Rows
	if len(rows) > maxRows {
		rate := func(row Row) float64 { return float64(row.Tally.Passed) / float64(max(row.Tally.Trials, 1)) }
		rows = slices.SortedStableFunc(slices.Values(rows), func(a, b Row) int { return cmp.Compare(rate(a), rate(b)) })[:maxRows]
	}
	lines := [][]string{{"case", "runs", "why not passed"}}
	for _, row := range rows {
		lines = append(lines, []string{terminal.Clip(row.Case, maxID), marks(row), row.Reason()})
	}
	table(screen, lines, 1)
	if len(rows) < len(r.Rows) {
		fmt.Fprintf(screen, "These are the %d worst of %d cases. --json and --html list them all.\n", len(rows), len(r.Rows))
	}
	fmt.Fprintln(screen)
	r.PrintFigures(screen)
}

// PrintFigures writes the figures alone.
func (r Report) PrintFigures(screen terminal.Screen) {
	figure(screen, "agent", Who(r.Agents, r.Models))
	figure(screen, "runs", fmt.Sprintf("%d, on %s: %s", r.Runs, Count(r.Cases, "case"), tally(r.Outcomes)))
	if r.PassRate == nil {
		figure(screen, "pass rate", "none, since no run is scored")
		return
	}
	figure(screen, "pass rate", drawRate(*r.PassRate, r.Interval))
	if r.Stderr != nil {
		figure(screen, "std. error", fmt.Sprintf("%.4f, clustered by case", *r.Stderr))
	}
	if len(r.PassHatK) > 1 {
		var hats []string
		for i, hat := range r.PassHatK {
			if i < 4 || i == len(r.PassHatK)-1 {
				hats = append(hats, fmt.Sprintf("pass^%d %.3f", i+1, hat))
			}
		}
		figure(screen, "all k pass", strings.Join(hats, "  "))
	}
	var stages []string
	for _, stage := range eval.Stages() {
		if n := r.Stages[stage]; n > 0 {
			stages = append(stages, fmt.Sprintf("%s %d", stage, n))
		}
	}
	figure(screen, "failed at", strings.Join(stages, ", "))
	if tokens := r.Usage.Tokens(); tokens > 0 {
		figure(screen, "tokens", fmt.Sprintf("%d in all, %d a run", tokens, tokens/r.Runs))
	}
}

// Print writes the comparison for a terminal: the cases that moved, or all if
// they are few, then the verdict. The warnings are left to the caller.
func (c Comparison) Print(screen terminal.Screen) {
	const few = 10
	flips := len(c.Improved) + len(c.Regressed)
	pairs := c.Pairs
	if len(pairs) > few {
		pairs = pairs[:min(flips, maxRows)]
	}
	lines := [][]string{{"case", "before", "after", "change", "why not passed now"}}
	for _, pair := range pairs {
		lines = append(lines, []string{terminal.Clip(pair.After.Case, maxID), marks(pair.Before), marks(pair.After), pair.Direction(), pair.After.Reason()})
	}
	if len(pairs) > 0 {
		table(screen, lines, 1, 2)
		if len(pairs) < flips {
			fmt.Fprintf(screen, "These are %d of the %d flips. --json and --html list them all.\n", len(pairs), flips)
		} else if len(pairs) < c.Cases {
			fmt.Fprintf(screen, "%s did not move.\n", Count(c.Cases-len(pairs), "other case"))
		}
		fmt.Fprintln(screen)
	}
	for i, side := range []Side{c.Before, c.After} {
		figure(screen, []string{"before", "after"}[i], drawRate(side.PassRate, side.Interval))
		figure(screen, "", Who(side.Agents, side.Models))
		if side.Outcomes[Crash]+side.Outcomes[Provider] > 0 {
			figure(screen, "", tally(side.Outcomes))
		}
	}
	figure(screen, "difference", c.Gap())
	fmt.Fprintf(screen, "\n%s\n", screen.Paint(c.Headline()+".", color.Bold))
	fmt.Fprintln(screen, strings.Join(terminal.Wrap(c.Explanation(), screen.Width), "\n"))
}

// Direction returns "improved", "regressed" or "".
func (p Pair) Direction() string { return []string{"regressed", "improved", ""}[p.rank()] }

// Gap returns the difference of the pass rates in words.
func (c Comparison) Gap() string {
	text := fmt.Sprintf("%+.1f points", 100*c.Difference)
	if c.Stderr != nil {
		text += fmt.Sprintf(", with a standard error of %.1f", 100**c.Stderr)
	}
	return text
}

// Who names the agents and the models behind some runs.
func Who(agents, models []string) string {
	if len(agents) > 0 && len(models) > 0 {
		return list(agents) + ", on " + list(models)
	}
	return list(agents) + list(models)
}

func tally(outcomes map[Outcome]int) string {
	text := fmt.Sprintf("%d passed, %d failed", outcomes[Pass], outcomes[Fail])
	for _, outcome := range []Outcome{Crash, Provider, Unchecked} {
		if n := outcomes[outcome]; n > 0 {
			text += fmt.Sprintf("\n%s %d %s", outcome.Mark(), n, outcome.Meaning())
		}
	}
	return text
}

func marks(row Row) string {
	if len(row.Results) > maxMarks {
		return fmt.Sprintf("%d of %d", row.Tally.Passed, row.Tally.Trials)
	}
	var text strings.Builder
	for _, result := range row.Results {
		text.WriteString(result.Outcome.Mark())
	}
	return text.String()
}

// drawRate draws the rate and its interval on a scale from 0 to 1.
func drawRate(rate float64, interval stats.Interval) string {
	const steps = 20
	at := func(value float64) int { return int(math.Round(value * steps)) }
	scale := slices.Repeat([]rune{'·'}, steps+1)
	for i := at(interval.Low); i <= at(interval.High); i++ {
		scale[i] = '━'
	}
	scale[at(rate)] = '●'
	return fmt.Sprintf("%.3f  [%s]  95%% interval %.2f to %.2f", rate, string(scale), interval.Low, interval.High)
}

// figure writes a labelled line, or nothing if there is no text.
func figure(screen terminal.Screen, label, text string) {
	const margin = 12
	if text == "" {
		return
	}
	for _, line := range terminal.Wrap(terminal.Safe(text), screen.Width-margin) {
		fmt.Fprintln(screen, screen.Paint(fmt.Sprintf("%-*s", margin, label), color.Faint)+line)
		label = ""
	}
}

// table writes rows under their heading. It colours the marks in the given
// columns, and wraps the last column, which it drops if it is empty.
func table(screen terminal.Screen, rows [][]string, marked ...int) {
	last := len(rows[0]) - 1
	if !slices.ContainsFunc(rows[1:], func(row []string) bool { return row[last] != "" }) {
		rows[0][last] = ""
	}
	widths, margin := make([]int, last), 0
	for i := range widths {
		for _, row := range rows {
			row[i] = terminal.Safe(row[i])
			widths[i] = max(widths[i], utf8.RuneCountInString(row[i])+2)
		}
		margin += widths[i]
	}
	paint := strings.NewReplacer(
		Pass.Mark(), screen.Paint(Pass.Mark(), color.FgGreen),
		Fail.Mark(), screen.Paint(Fail.Mark(), color.FgRed),
		Crash.Mark(), screen.Paint(Crash.Mark(), color.FgYellow))
	for n, row := range rows {
		var line string
		for i, width := range widths {
			cell := fmt.Sprintf("%-*s", width, row[i])
			if slices.Contains(marked, i) {
				cell = paint.Replace(cell)
			}
			line += cell
		}
		line += strings.Join(terminal.Wrap(terminal.Safe(row[last]), screen.Width-margin), "\n"+strings.Repeat(" ", margin))
		if line = strings.TrimRight(line, " "); n == 0 {
			line = screen.Paint(line, color.Faint)
		}
		fmt.Fprintln(screen, line)
	}
}
