package notebook

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// A Page is what a cell works with: the model, the clock and a place to print.
// Whatever is printed to it is wrapped, and stays text whoever wrote it. A
// Page is safe for use from many goroutines.
type Page struct {
	ctx    context.Context
	runner *runner

	mu       sync.Mutex
	screen   terminal.Screen
	unended  []byte // the start of a line whose end has not been printed yet
	cleanups []func()
	notes    map[replyKey]string
}

func (r *runner) newPage(ctx context.Context, screen terminal.Screen) *Page {
	return &Page{ctx: ctx, runner: r, screen: screen, notes: map[replyKey]string{}}
}

// Context is cancelled by Ctrl-C.
func (p *Page) Context() context.Context { return p.ctx }

// Now returns the time on the lesson's clock, which --today sets.
func (p *Page) Now() time.Time { return p.runner.clock.now() }

// Flag returns the value of one of the lesson's flags, as text.
func (p *Page) Flag(name string) string { return p.runner.opts.set.Lookup(name).Value.String() }

// About returns the lines that say which model answers and what day it is.
func (p *Page) About() string { return strings.Join(p.runner.about(), "\n") }

// AboutModel returns the sentence that says which model answers.
func (p *Page) AboutModel() string { return p.runner.model.about }

// Stderr is the place for progress, which is no part of a lesson's output.
// A cell that takes it shows its own progress, so the spinner rests meanwhile.
func (p *Page) Stderr() io.Writer {
	p.Cleanup(p.runner.model.hush())
	return p.runner.stderr
}

// Cleanup arranges for f to run when the cell ends, however it ends.
func (p *Page) Cleanup(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cleanups = append(p.cleanups, f)
}

// Println prints as fmt.Println does.
func (p *Page) Println(args ...any) { fmt.Fprintln(p, args...) }

// Printf prints as fmt.Printf does.
func (p *Page) Printf(format string, args ...any) { fmt.Fprintf(p, format, args...) }

// Show prints a trace.
func (p *Page) Show(steps trace.Trace) { p.Draw(steps.Print) }

// Draw lends the screen to code that does its own wrapping and colouring. That
// code must pass foreign text through terminal.Safe, and not use the Page.
func (p *Page) Draw(draw func(terminal.Screen)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.unended) > 0 {
		p.printLine(string(p.unended))
		p.unended = nil
	}
	draw(p.screen)
}

// Write makes a Page an io.Writer.
func (p *Page) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unended = append(p.unended, data...)
	for {
		line, rest, ended := bytes.Cut(p.unended, []byte("\n"))
		if !ended {
			return len(data), nil
		}
		p.printLine(strings.TrimSuffix(string(line), "\r"))
		p.unended = rest
	}
}

// printLine wraps a line, and keeps its indent on the lines that follow.
func (p *Page) printLine(line string) {
	text := strings.TrimLeft(line, " ")
	indent := strings.Repeat(" ", min(len(line)-len(text), p.screen.Width/2))
	for _, piece := range terminal.Wrap(terminal.Safe(text), p.screen.Width-len(indent)) {
		fmt.Fprintln(p.screen, strings.TrimRight(indent+piece, " "))
	}
}

// close ends the page. What a runaway goroutine prints later is dropped.
func (p *Page) close() {
	p.Draw(func(terminal.Screen) {})
	p.mu.Lock()
	cleanups := p.cleanups
	p.screen.Writer, p.cleanups = io.Discard, nil
	p.mu.Unlock()
	for i := len(cleanups) - 1; i >= 0; i-- {
		cleanups[i]()
	}
}
