package student

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/fatih/color"

	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/terminal"
)

func colorOf(status check.Status) color.Attribute {
	switch status {
	case check.Pass:
		return color.FgGreen
	case check.Todo, "":
		return color.Faint
	}
	return color.FgRed
}

// printTable prints a row for each exercise, and marks the current one, if any.
func printTable(screen terminal.Screen, exercises []grader.Exercise, results []engine.Result, current string) {
	idWidth, statusWidth, pointsWidth := 0, 0, 2
	for i, e := range exercises {
		idWidth, statusWidth = max(idWidth, len(e.ID)), max(statusWidth, len(results[i].Status))
		pointsWidth = max(pointsWidth, len(fmt.Sprint(e.Points)))
	}
	for i, e := range exercises {
		number, _, _ := strings.Cut(e.Lesson, "-")
		left := fmt.Sprintf("%s  %-*s  ", number, idWidth, e.ID)
		if e.ID == current {
			left = "> " + left
		} else if current != "" {
			left = "  " + left
		}
		status := fmt.Sprintf("%-*s", statusWidth, cmp.Or(results[i].Status, "…"))
		score := fmt.Sprintf(" %*g/%-*g  ", pointsWidth+2, results[i].Score, pointsWidth, e.Points)
		if e.Points == 0 {
			score = fmt.Sprintf(" %-*s", len(score)-1, "practice")
		}
		title := terminal.Clip(terminal.Safe(e.Title), screen.Width-len(left+score)-statusWidth-1)
		fmt.Fprintln(screen, left+screen.Paint(status, colorOf(results[i].Status))+score+title)
	}
}

func total(report engine.Report) string {
	return fmt.Sprintf("%g of %g points, %d of %d passed", report.Score, report.MaxScore, report.Passed(), len(report.Exercises))
}

// printFailure prints a result's message, with its long lines wrapped under
// their labels. The command to replay it stays on one line, to be copied.
func printFailure(screen terminal.Screen, result engine.Result) {
	heading, details, _ := strings.Cut(result.Message, "\n")
	fmt.Fprintln(screen, screen.Paint(string(result.Status), colorOf(result.Status), color.Bold), screen.Paint(heading, color.Bold))
	label := regexp.MustCompile(`^ *(task  |got   |want  |you printed: |also failing: )?`)
	for line := range strings.SplitSeq(details, "\n") {
		if strings.HasPrefix(line, "  replay: ") {
			fmt.Fprintln(screen, screen.Paint(line, color.Faint))
			continue
		}
		head := label.FindString(line)
		printWrapped(screen, screen.Paint(head, color.FgCyan), len(head), line[len(head):])
	}
}

// printWrapped prints text after a head of the given width, and below itself.
func printWrapped(screen terminal.Screen, head string, width int, text string) {
	for _, line := range terminal.Wrap(text, screen.Width-width) {
		fmt.Fprintln(screen, head+line)
		head = strings.Repeat(" ", width)
	}
}

func printNotes(screen terminal.Screen, notes []string) {
	for _, note := range notes {
		printWrapped(screen, screen.Paint("note: ", color.FgYellow), len("note: "), note)
		fmt.Fprintln(screen)
	}
}
