package notebook

import (
	"context"
	"errors"
	"fmt"
	"go/doc/comment"
	"path"
	"strings"
	"time"

	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/todo"
)

// A view shows a lesson: in the terminal, or as Markdown.
type view interface {
	title(title, folder string, about []string)
	section(name string)
	heading(number int, title string)
	prose(blocks []comment.Block)
	code(source string)
	// output shows what run prints to the screen that it is given.
	output(run func(terminal.Screen))
	// pause gives the reader time, and reports whether to go on.
	pause(next string) bool
}

// play shows the lesson and runs its cells. A cell that fails stops no other.
func (r *runner) play(ctx context.Context, v view) error {
	about := r.about()
	if r.model.live {
		about = append(about, "The remarks under each output were written for the offline run. A real model may do better or worse, and where it differs is worth a close look.")
	}
	v.title(r.text.title, r.lesson.Name, about)
	alone := r.opts.given("cell")
	if !alone {
		v.prose(r.text.goals)
	}
	var failed []string
	for i, cell := range r.text.cells {
		if alone && r.opts.cell != i+1 {
			continue
		}
		if ctx.Err() != nil || !alone && !v.pause("the next cell") {
			break
		}
		if cell.section != "" {
			v.section(cell.section)
		}
		v.heading(i+1, cell.title)
		v.prose(cell.before)
		if cell.code != "" {
			v.code(cell.code)
			if !v.pause("the output") {
				break
			}
			ok := r.runCell(ctx, v, cell)
			if err := r.model.client.Halted(); err != nil {
				return err // every later cell would fail in the same way
			}
			if !ok {
				failed = append(failed, fmt.Sprint(i+1))
				continue // the closing prose describes an output that is not there
			}
		}
		v.prose(cell.after)
	}
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case len(failed) > 0:
		return fmt.Errorf("failed cells: %s (--cell %s runs the first of them alone)", strings.Join(failed, ", "), failed[0])
	}
	return nil
}

// runCell reports whether the cell did its job.
func (r *runner) runCell(ctx context.Context, v view, cell cellText) bool {
	var err error
	switch {
	case cell.exercise == "":
		v.output(func(screen terminal.Screen) {
			if err = r.onPage(ctx, screen, cell.run); err != nil && r.model.client.Halted() == nil {
				printError(screen, err)
			}
		})
	case r.opts.markdown == "": // in a README, the output would give the solution away
		v.output(func(screen terminal.Screen) { r.runExercise(ctx, screen, cell) })
	}
	return err == nil
}

// runExercise runs a student's code, whose faults are not the lesson's.
func (r *runner) runExercise(ctx context.Context, screen terminal.Screen, cell cellText) {
	patience := 5 * time.Second
	if r.model.live {
		patience = 10 * time.Minute
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()

	nb := r.newPage(ctx, screen)
	done := make(chan error, 1)
	go func() { done <- recovered(nb, cell.run) }()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = fmt.Errorf("your code had not finished after %v: look for a loop that never ends", patience)
	}
	nb.close()

	file := path.Join("lessons", r.lesson.Name, "exercises", cell.exercise+".go")
	switch crash, _ := errors.AsType[*panicError](err); {
	case errors.Is(err, todo.NotStarted):
		if crash != nil && strings.HasSuffix(path.Dir(crash.file), "/exercises") {
			file = path.Join(path.Dir(file), path.Base(crash.file)) // it may have called another exercise
		}
		fmt.Fprintln(screen, "Not started. Write it in", file)
	case errors.Is(ctx.Err(), context.Canceled):
		return
	case err != nil:
		printError(screen, err)
	}
	fmt.Fprintln(screen, "Grade it with: go tool workbook check", cell.exercise)
}

// onPage runs cell on a page of its own.
func (r *runner) onPage(ctx context.Context, screen terminal.Screen, cell Cell) error {
	nb := r.newPage(ctx, screen)
	defer nb.close()
	return recovered(nb, cell)
}
