// Package notebook runs a lesson that is written as ordinary Go.
//
// A cell is a named function. Its doc comment is the prose, its body is the
// code shown, and what it prints is the output. The same cells give the run in
// the terminal and the lesson's README, so the two cannot drift apart.
//
// A cell's doc comment opens with a heading, which is its title. A second
// heading starts the part that is shown after the output. Text in backticks is
// inline code. To show other declarations of the lesson above the cell's own
// code, end the comment with a line such as
//
//	//notebook:show runLoop courseArgs
package notebook

import (
	"context"
	"flag"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/trace"
)

// A Cell is one idea of a lesson. It shares nothing with other cells, so that
// any cell can run alone.
type Cell func(nb *Page) error

// An Exercise is a "Your turn" cell, which runs the student's own code.
type Exercise struct {
	ID   string // the exercise's file name, without .go
	Cell Cell
}

// A Lesson lists its cells in the order in which they run.
type Lesson struct {
	// Name is the lesson's folder under lessons/.
	Name string
	// Source holds the lesson's .go files. The package comment gives the
	// lesson's title, as a heading, and its goals.
	Source fs.FS

	Core     []Cell // one class period
	Further  []Cell // shown under "Going further"
	Recap    Cell
	YourTurn []Exercise

	// Ask puts one question to the lesson's agent. If it is nil, the lesson
	// has no --ask flag.
	Ask func(nb *Page, question string) (trace.Run, error)
	// Flags, if set, declares flags of the lesson's own. Page.Flag reads them.
	Flags func(*flag.FlagSet)
	// Before, if set, runs ahead of the cells and of Ask. It may refuse the
	// lesson's own flags, or do what they ask for and report that it is done.
	Before func(nb *Page) (done bool, err error)
}

// Main runs the lesson as the command line asks, and exits.
func (l Lesson) Main() { runAndExit(l.Run) }

func runAndExit(run func(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends even a cell that ignores the first
	status := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// Run is Main for tests. It returns the exit status.
func (l Lesson) Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return exit.Report(stderr, l.run(ctx, args, stdin, stdout, stderr))
}
