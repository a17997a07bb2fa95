package notebook

import (
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/standin"
	"riverview.example/workbook/shared/terminal"
)

const clockLayout = "2006-01-02 15:04 -07:00"

func declareModelFlags(set *flag.FlagSet, flags *llm.Flags) {
	set.BoolVar(&flags.Live, "live", false, "use a real model in place of the stand-in")
	set.StringVar(&flags.Model, "model", "", "use the real model `NAME`; ollama/NAME means local Ollama")
	set.StringVar(&flags.BaseURL, "base-url", "", "use the chat-completions endpoint at `URL`")
	set.StringVar(&flags.Record, "record", "", "use a real model, and save its replies in `FILE`")
	set.StringVar(&flags.Replay, "replay", "", "take a real model's replies from `FILE`, with no key")
	set.IntVar(&flags.MaxCalls, "max-calls", 0, fmt.Sprintf("let a live run call the model `N` times (default %d)", llm.DefaultMaxCalls))
	set.IntVar(&flags.MaxTokens, "max-tokens", 0, fmt.Sprintf("let a live reply be `N` tokens long (default %d)", llm.DefaultMaxTokens))
	set.DurationVar(&flags.Timeout, "timeout", 0, fmt.Sprintf("wait this `TIME` for a live reply (default %gm)", llm.DefaultTimeout.Minutes()))
}

// A modelSource is the model of one run of a lesson.
type modelSource struct {
	client *llm.Client
	live   bool   // a real model answers, now or from a recording
	about  string // for the run's first lines

	flags  llm.Flags
	stderr io.Writer
	hushed atomic.Int32 // the number of cells that show progress of their own
}

// openModel also chooses the clock, since a recording has to keep it: a replay
// finds its requests only if the tools tell the same time again.
func openModel(flags llm.Flags, today string, stderr io.Writer) (*modelSource, clock, error) {
	chosen, err := chooseClock(today, flags.IsLive())
	if err != nil {
		return nil, chosen, err
	}
	if flags.Record != "" {
		flags.Clock = chosen.now()
		chosen = stoppedAt(flags.Clock, "for the recording")
	}
	settings, err := llm.Load(flags)
	if err != nil {
		return nil, chosen, err
	}
	m := &modelSource{live: settings.Live, flags: flags, stderr: stderr}
	if m.live {
		if m.client, err = llm.Connect(settings); err != nil {
			return nil, chosen, err
		}
		m.about = m.client.Name() + ", live."
	} else {
		m.client = settings.InProcess(standin.Name, standin.New())
		m.about = "the offline stand-in, a small set of rules and not an LLM. --live uses a real model."
	}
	if flags.Replay != "" {
		recorded, note := m.client.Recorded()
		m.about = terminal.Clip(fmt.Sprintf("%s, replayed from %s. %s", m.client.Name(), filepath.Base(flags.Replay), note), 500)
		if today == "" || strings.EqualFold(today, "now") {
			chosen = stoppedAt(recorded, "as in the recording")
		}
	}

	spinner := terminal.NewSpinner(stderr)
	m.client.OnWait(func() func() {
		if m.hushed.Load() > 0 {
			return func() {}
		}
		return spinner.Start("waiting for the model")
	})
	return m, chosen, nil
}

func stoppedAt(moment time.Time, why string) clock {
	return clock{func() time.Time { return moment }, "fixed at " + moment.Format(clockLayout) + ", " + why + "."}
}

// hush stops the spinner until the function that it returns is called.
func (m *modelSource) hush() (resume func()) {
	m.hushed.Add(1)
	return func() { m.hushed.Add(-1) }
}

// close ends the run, and says what it used of real models.
func (m *modelSource) close() error {
	err := m.client.Close()
	totals := m.client.Totals()
	if totals.ModelCalls == 0 {
		return err
	}
	text := fmt.Sprintf("This run made %v.", totals)
	switch {
	case m.flags.Replay != "":
		text = fmt.Sprintf("This replay was free. When recorded, it made %v.", totals)
	case m.flags.Record != "" && err == nil:
		text += "\nPlay it again with --replay " + m.flags.Record
	}
	fmt.Fprintln(m.stderr)
	for _, line := range terminal.Wrap(terminal.Safe(text), terminal.Open(m.stderr).Width) {
		fmt.Fprintln(m.stderr, line)
	}
	return err
}
