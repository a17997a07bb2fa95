package student

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/terminal"
)

// draw writes the whole view. What a student needs at a glance comes last,
// where a long message cannot push it off the screen.
func (s *watcher) draw(screen terminal.Screen) {
	e := s.Exercises[s.current]
	if s.listing {
		printTable(screen, s.Exercises, s.results, e.ID)
		fmt.Fprintln(screen)
	} else {
		fmt.Fprintf(screen, "%s  %s\n\n", screen.Paint(e.ID, color.Bold), terminal.Safe(e.Title))
		s.drawVerdict(screen)
		fmt.Fprintln(screen)
		printNotes(screen, s.notes)
		if s.results[s.current].Status != check.Pass {
			printHints(screen, e, s.hints)
		}
	}
	s.drawProgress(screen)
	fmt.Fprintln(screen, "Current:", screen.Paint(e.File(), color.Underline))
	key := func(letter string) string { return screen.Paint(letter, color.Bold) }
	fmt.Fprintf(screen, "%s hint   %s next   %s list   %s quit\n", key("h"), key("n"), key("l"), key("q"))
}

func (s *watcher) drawVerdict(screen terminal.Screen) {
	say := func(text string, style ...color.Attribute) {
		for _, line := range terminal.Wrap(text, screen.Width) {
			fmt.Fprintln(screen, screen.Paint(line, style...))
		}
	}
	switch result := s.results[s.current]; {
	case s.trouble != nil:
		say("error: "+terminal.Safe(s.trouble.Error()), color.FgRed)
	case s.stale[s.current]:
		say("Checking…", color.Faint)
	case result.Status == check.Todo:
		say("Not started. Open the file below, read its comment, and put your code in place of panic(todo.NotStarted). It is graded each time you save.")
	case result.Status == check.Pass:
		for _, outcome := range result.Verdict {
			say("✓ "+outcome.Check, color.FgGreen)
		}
		if s.passed() == len(s.Exercises) {
			say("\nEvery exercise passes. To hand them in, quit and run: go tool workbook submit")
		} else {
			say(fmt.Sprintf("\nPassed, for %g points. Press n for the next exercise.", result.Score))
		}
	default:
		for _, outcome := range result.Verdict {
			if outcome.Status == check.Pass {
				say("✓ "+outcome.Check, color.FgGreen)
			}
		}
		printFailure(screen, result)
	}
}

func (s *watcher) passed() int { return engine.Report{Exercises: s.results}.Passed() }

func (s *watcher) drawProgress(screen terminal.Screen) {
	var score, points float64
	for i, e := range s.Exercises {
		score, points = score+s.results[i].Score, points+e.Points
	}
	counts := fmt.Sprintf(" %d/%d passed, %.4g/%.4g points", s.passed(), len(s.Exercises), score, points)
	if s.trouble == nil && slices.Contains(s.stale, true) {
		counts += " so far"
	}
	width := min(max(screen.Width-len(counts)-3, 4), 48)
	full := width * s.passed() / len(s.Exercises)
	fmt.Fprintf(screen, "[%s%s]%s\n", screen.Paint(strings.Repeat("#", full), color.FgGreen), strings.Repeat("-", width-full), counts)
}
