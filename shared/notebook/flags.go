package notebook

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"
	_ "time/tzdata" // Windows has no zone files of its own

	"riverview.example/workbook/shared/llm"
)

// options are the command line of a lesson.
type options struct {
	set *flag.FlagSet

	list, step, json bool
	cell             int
	ask, today       string
	markdown         string
	model            llm.Flags
}

func (l Lesson) parseFlags(args []string) (*options, error) {
	o := &options{set: flag.NewFlagSet(l.Name, flag.ContinueOnError)}
	o.set.SetOutput(io.Discard)
	o.set.BoolVar(&o.list, "list", false, "name the cells")
	o.set.IntVar(&o.cell, "cell", 0, "run cell `N` alone")
	o.set.BoolVar(&o.step, "step", false, "wait for Enter before each output and between cells")
	o.set.StringVar(&o.today, "today", "", "set the clock to a `DATE` such as 2026-10-14, or to now")
	o.set.StringVar(&o.markdown, "markdown", "", "write the lesson to `FILE` as Markdown, as its README is made")
	if l.Ask != nil {
		o.set.StringVar(&o.ask, "ask", "", "put one `QUESTION` to this lesson's agent")
		o.set.BoolVar(&o.json, "json", false, "with --ask, print the run as one line of JSON")
	}
	declareModelFlags(o.set, &o.model)
	if l.Flags != nil {
		l.Flags(o.set)
	}
	if err := o.set.Parse(args); err != nil {
		return o, err
	}
	return o, o.check()
}

func (o *options) check() error {
	switch {
	case o.set.NArg() > 0 && o.given("ask"):
		return errors.New("put the whole question after --ask in quotes")
	case o.set.NArg() > 0:
		return fmt.Errorf("unexpected argument %q", o.set.Arg(0))
	case o.given("ask") && strings.TrimSpace(o.ask) == "":
		return errors.New("--ask needs a question")
	case o.json && !o.given("ask"):
		return errors.New("--json goes with --ask")
	}
	var modes []string
	for _, name := range []string{"list", "cell", "ask", "markdown"} {
		if o.given(name) {
			modes = append(modes, "--"+name)
		}
	}
	if len(modes) > 1 {
		return fmt.Errorf("%s do not go together: choose one", strings.Join(modes, " and "))
	}
	return nil
}

func (o *options) given(name string) (found bool) {
	o.set.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func (o *options) printHelp(w io.Writer, about string) {
	fmt.Fprintf(w, "Usage: go run ./lessons/%s [flags]\n\n%s\n\n", o.set.Name(), about)
	o.set.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(w, "  %-22s %s\n", "--"+f.Name+" "+value, usage)
	})
}

// A clock is the time as the lesson's tools see it.
type clock struct {
	now   func() time.Time
	about string
}

// chooseClock stops the clock offline, so that every run prints the same.
func chooseClock(today string, live bool) (clock, error) {
	if strings.EqualFold(today, "now") || today == "" && live {
		return clock{time.Now, "the real one."}, nil
	}
	if today == "" {
		today = "2026-10-01"
	}
	day, err := time.Parse(time.DateOnly, today)
	if err != nil {
		return clock{}, fmt.Errorf("--today %s is not a date: write it like 2026-10-14, or write now", today)
	}
	noon := day.Add(12 * time.Hour)
	return clock{func() time.Time { return noon }, "fixed at " + today + " 12:00 UTC. --today moves it."}, nil
}
