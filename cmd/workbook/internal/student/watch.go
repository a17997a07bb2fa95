package student

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/exit"
)

func watchCommand() *cobra.Command {
	var seed string
	cmd := &cobra.Command{
		Use:   "watch [ID]",
		Short: "Work through the exercises, graded each time you save",
		Args:  cobra.MaximumNArgs(1),
		RunE: inWorkbook(func(cmd *cobra.Command, w *grader.Workbook, args []string) error {
			// One seed for the whole sitting, so that a failure holds still.
			s := newWatcher(w, cmp.Or(seed, check.Seed()))
			if len(args) > 0 {
				picked, err := w.Select(args[0])
				if err != nil {
					return exit.Usage(err)
				}
				s.current, s.chosen = s.indexOf(picked[0].ID), true
			}
			ctx, cancel := context.WithCancel(cmd.Context())
			defer cancel()
			console := openConsole(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
			defer console.close()
			return s.run(ctx, console.keys, func() { console.show(s.draw) })
		}),
	}
	cmd.Flags().StringVar(&seed, "seed", "", "draw the tasks from this `text` (default: "+check.SeedVariable+", or a new seed)")
	return cmd
}

// A watcher is the state of the watch command. Only run's goroutine touches it.
type watcher struct {
	*grader.Workbook
	seed    string
	work    grader.Files
	results []engine.Result // one for each exercise; no Status before its first
	stale   []bool          // its files have changed since that result
	notes   []string
	trouble error // why the last grading could not be done

	current int
	chosen  bool // by the student; until then, current is the first not passed
	hints   int  // how many are on show
	listing bool
}

func newWatcher(w *grader.Workbook, seed string) *watcher {
	n := len(w.Exercises)
	return &watcher{Workbook: w, seed: seed, results: make([]engine.Result, n), stale: slices.Repeat([]bool{true}, n)}
}

func (s *watcher) indexOf(id string) int {
	return slices.IndexFunc(s.Exercises, func(e grader.Exercise) bool { return e.ID == id })
}

// run grades and draws until the student quits or ctx ends.
func (s *watcher) run(ctx context.Context, keys <-chan byte, draw func()) error {
	saves := watchFolders(ctx, s.Workbook)
	var err error
	if s.work, err = s.Work(); err != nil {
		return err
	}
	updates, stop := s.regrade(ctx)
	defer func() { stop() }()
	for draw(); ; {
		select {
		case <-ctx.Done():
			return nil
		case key := <-keys:
			if quit := s.press(key); quit {
				return nil
			}
		case update := <-updates:
			update()
		case <-saves:
			// A file that cannot be read is being saved; the next look gets it.
			if work, err := s.Work(); err != nil || !s.notice(work) {
				continue
			}
			stop()
			updates, stop = s.regrade(ctx)
		}
		draw()
	}
}

// notice takes in the files as they are now, and reports whether any changed.
// Saving an exercise makes it the current one.
func (s *watcher) notice(work grader.Files) (changed bool) {
	differs := func(name string) bool { return !bytes.Equal(s.work[name], work[name]) }
	for _, files := range []grader.Files{s.work, work} {
		for name := range files {
			for i, e := range s.Exercises {
				if path.Dir(name) == grader.Folder(e.Lesson) && differs(name) {
					s.stale[i], changed = true, true
				}
			}
		}
	}
	saved := slices.IndexFunc(s.Exercises, func(e grader.Exercise) bool { return differs(e.File()) })
	if saved >= 0 && !differs(s.Exercises[s.current].File()) {
		s.turnTo(saved)
	}
	if changed {
		s.work, s.chosen, s.listing = work, true, false
	}
	return changed
}

// regrade grades the stale exercises in the background, the current one first.
// What it learns arrives as functions for run to call. Stop ends it and waits.
func (s *watcher) regrade(ctx context.Context) (updates <-chan func(), stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	send, done := make(chan func(), len(s.Exercises)+1), make(chan struct{})
	job := engine.Job{Work: s.work, Seed: s.seed, Graded: func(result engine.Result) {
		send <- func() { s.record(result) }
	}}
	for n := range s.Exercises {
		if i := (s.current + n) % len(s.Exercises); s.stale[i] {
			job.Exercises = append(job.Exercises, s.Exercises[i])
		}
	}
	s.trouble = nil
	go func() {
		defer close(done)
		// A program with one exercise's checks links sooner, so the first goes alone.
		grade, first := (&engine.Engine{Workbook: s.Workbook}).Grade, job
		first.Exercises = job.Exercises[:min(1, len(job.Exercises))]
		job.Exercises = job.Exercises[len(first.Exercises):]
		report, err := grade(ctx, first)
		notes := report.Notes
		if err == nil && len(job.Exercises) > 0 {
			report, err = grade(ctx, job)
			notes = append(notes, report.Notes...)
			slices.Sort(notes)
			notes = slices.Compact(notes) // both steps may have met the same file
		}
		send <- func() { s.notes, s.trouble = notes, err }
	}()
	return send, func() { cancel(); <-done }
}

func (s *watcher) record(result engine.Result) {
	i := s.indexOf(result.ID)
	s.results[i], s.stale[i] = result, false
	if !s.chosen && s.results[s.current].Status == check.Pass {
		s.next()
	}
}

func (s *watcher) press(key byte) (quit bool) {
	const ctrlC, ctrlD = 3, 4
	switch key {
	case 'q', 'Q', ctrlC, ctrlD:
		return true
	case 'h', 'H':
		// If the count cannot be saved, this sitting still remembers it.
		shown, _ := revealHint(s.Workbook, s.Exercises[s.current])
		s.hints = min(max(shown, s.hints+1), len(s.Exercises[s.current].Hints))
		s.chosen, s.listing = true, false
	case 'n', 'N':
		s.next()
		s.chosen, s.listing = true, false
	case 'l', 'L':
		s.listing = !s.listing
	}
	return false
}

// next turns to the next exercise that has not passed, if there is one.
func (s *watcher) next() {
	for n := 1; n < len(s.Exercises); n++ {
		if i := (s.current + n) % len(s.Exercises); s.results[i].Status != check.Pass {
			s.turnTo(i)
			return
		}
	}
}

func (s *watcher) turnTo(i int) { s.current, s.hints = i, 0 }
