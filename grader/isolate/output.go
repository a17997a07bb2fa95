package isolate

import (
	"bytes"
	"regexp"
	"strings"
	"sync/atomic"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/todo"
)

// The child divides its output with these control characters. They decide only
// which prints are shown, so a student who prints one gains nothing.
const (
	markTask    = '\x1e'
	markChecked = '\x1f'
)

// An output takes all that the child prints and keeps very little: the end of
// what was printed during the last task of each check.
type output struct {
	total   atomic.Int64
	begun   atomic.Bool
	current []byte
	kept    []string
}

func (o *output) Write(data []byte) (int, error) {
	const keep, maxChecks = 128 << 10, 100 // room for the runtime's report of a crash
	o.total.Add(int64(len(data)))
	for rest := data; len(rest) > 0; {
		at := bytes.IndexAny(rest, string(markTask)+string(markChecked))
		if at < 0 {
			o.current = append(o.current, rest...)
			break
		}
		if rest[at] == markChecked && len(o.kept) < maxChecks {
			o.kept = append(o.kept, lastLines(string(o.current)+string(rest[:at])))
		}
		o.begun.Store(true)
		o.current, rest = o.current[:0], rest[at+1:]
	}
	if len(o.current) > 2*keep {
		o.current = append(o.current[:0], o.current[len(o.current)-keep:]...)
	}
	return len(data), nil
}

// ending divides the last output into the student's prints and the runtime's
// report of a crash. The outcome has no status if there was no such report.
func (o *output) ending(id string) (printed string, crash check.Outcome) {
	text := string(o.current)
	at := regexp.MustCompile(`runtime: goroutine stack exceeds|runtime: out of memory|fatal error: |panic: `).FindStringIndex(text)
	if at == nil || !strings.Contains(text[at[0]:], "\ngoroutine ") {
		return lastLines(text), check.Outcome{}
	}
	printed, dump := lastLines(text[:at[0]]), text[at[0]:]
	headline, _, _ := strings.Cut(dump, "\n")
	if value, ok := strings.CutPrefix(headline, "panic: "); ok {
		return printed, check.Panicked(id, value, value == todo.NotStarted.Error(), dump)
	}
	switch {
	case strings.Contains(headline, "stack exceeds"):
		headline = "Stack overflow. Does a function call itself without end?"
	case strings.Contains(headline, "out of memory"):
		headline = tooMuchMemory()
	}
	if place := check.Place(dump); place != "" {
		headline += "\nIt was stopped at " + place + "."
	}
	return printed, check.Outcome{Status: check.Crash, Why: headline}
}

func lastLines(text string) string {
	const maxLines, maxBytes = 12, 1500
	text = strings.TrimRight(text, "\r\n")
	short := text[max(0, len(text)-maxBytes):]
	if lines := strings.Split(short, "\n"); len(lines) > maxLines {
		short = strings.Join(lines[len(lines)-maxLines:], "\n")
	}
	if len(short) < len(text) {
		return "…\n" + strings.ToValidUTF8(short, "")
	}
	return text
}
