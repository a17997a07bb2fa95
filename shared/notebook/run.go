package notebook

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
)

// A runner is one run of a lesson.
type runner struct {
	lesson Lesson
	text   lessonText
	opts   *options
	model  *modelSource
	clock  clock
	stderr io.Writer
}

func (l Lesson) run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	opts, err := l.parseFlags(args)
	if errors.Is(err, flag.ErrHelp) {
		opts.printHelp(stdout, "With no flags, every cell runs offline.")
		return nil
	} else if err != nil {
		return exit.Usagef("%w (--help lists the flags)", err)
	}
	r := &runner{lesson: l, opts: opts, stderr: stderr}
	if r.text, err = l.readSource(); err != nil {
		return err
	}
	if opts.list {
		r.text.printList(stdout)
		return nil
	}
	if opts.given("cell") && (opts.cell < 1 || opts.cell > len(r.text.cells)) {
		return exit.Usagef("there is no cell %d: this lesson has cells 1 to %d, and --list names them", opts.cell, len(r.text.cells))
	}
	if r.model, r.clock, err = openModel(opts.model, opts.today, stderr); err != nil {
		return exit.Usage(err)
	}
	return errors.Join(r.start(ctx, stdin, terminal.Open(stdout)), r.model.close())
}

func (r *runner) start(ctx context.Context, stdin io.Reader, screen terminal.Screen) error {
	if r.lesson.Before != nil {
		done := true
		err := r.onPage(ctx, screen, func(nb *Page) (err error) {
			done, err = r.lesson.Before(nb)
			return err
		})
		if done || err != nil {
			return err
		}
	}
	switch {
	case r.opts.given("ask"):
		return r.ask(ctx, screen)
	case r.opts.markdown != "":
		var text bytes.Buffer
		if err := r.play(ctx, &markdownView{out: &text}); err != nil {
			return err
		}
		return os.WriteFile(r.opts.markdown, text.Bytes(), 0o666)
	}
	view := &terminalView{screen: screen, prompts: r.stderr}
	if r.opts.step {
		view.keys = readLines(ctx, stdin)
	}
	return r.play(ctx, view)
}

// about says which model answers and what day it is.
func (r *runner) about() []string {
	return []string{"Model: " + r.model.about, "Clock: " + r.clock.about}
}

// ask serves --ask. A run that fails is still shown, up to the failure.
func (r *runner) ask(ctx context.Context, screen terminal.Screen) error {
	stdout := screen.Writer
	if r.opts.json {
		screen = terminal.Open(r.stderr)
	}
	return r.onPage(ctx, screen, func(nb *Page) error {
		nb.Printf("%s\n\n", nb.About())
		run, err := r.lesson.Ask(nb, r.opts.ask)
		run.Case, run.Model = "ask", nb.ModelName()
		if err != nil {
			run.Error = err.Error()
		}
		if r.opts.json {
			return errors.Join(err, json.NewEncoder(stdout).Encode(run))
		}
		if steps := run.Trace(); len(steps) > 0 {
			nb.Show(steps)
			nb.Printf("\nModel calls: %d. Tokens: %d.\n", run.Usage.ModelCalls, run.Usage.Tokens())
		}
		return err
	})
}

func (t lessonText) printList(w io.Writer) {
	fmt.Fprintln(w, t.title)
	for i, cell := range t.cells {
		if cell.section != "" {
			fmt.Fprintln(w, cell.section)
		}
		fmt.Fprintf(w, "%4d  %s\n", i+1, cell.title)
	}
}
