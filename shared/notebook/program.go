package notebook

import (
	"context"
	"errors"
	"flag"
	"io"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
)

// A Program is a main below a lesson that has no cells, such as a server. It
// takes the lessons' flags for the model, and gets its model as a cell does.
type Program struct {
	Name  string              // its folder under lessons/
	About string              // what it does, for --help
	Flags func(*flag.FlagSet) // declares flags of its own, which Page.Flag reads
	Start func(nb *Page) error
}

// Main runs the program as the command line asks, and exits.
func (p Program) Main() { runAndExit(p.Run) }

// Run is Main for tests. It returns the exit status.
func (p Program) Run(ctx context.Context, args []string, _ io.Reader, stdout, stderr io.Writer) int {
	return exit.Report(stderr, p.run(ctx, args, stdout, stderr))
}

func (p Program) run(ctx context.Context, args []string, stdout, stderr io.Writer) (err error) {
	opts := &options{set: flag.NewFlagSet(p.Name, flag.ContinueOnError)}
	opts.set.SetOutput(io.Discard)
	declareModelFlags(opts.set, &opts.model)
	p.Flags(opts.set)
	if err = opts.set.Parse(args); err == nil {
		err = opts.check()
	}
	if errors.Is(err, flag.ErrHelp) {
		opts.printHelp(stdout, p.About)
		return nil
	} else if err != nil {
		return exit.Usagef("%w (--help lists the flags)", err)
	}
	r := &runner{opts: opts, stderr: stderr}
	if r.model, r.clock, err = openModel(opts.model, "", stderr); err != nil {
		return exit.Usage(err)
	}
	return errors.Join(r.onPage(ctx, terminal.Open(stdout), p.Start), r.model.close())
}
