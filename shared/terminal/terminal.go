// Package terminal fits text to a terminal: its width, its colours, and
// nothing in the text that the terminal would obey instead of show.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fatih/color"
	"golang.org/x/term"
)

// Lines wider than this are tiring to read, however wide the window is.
const maxWidth = 100

// A Screen is a place to write, with what is known about it.
type Screen struct {
	io.Writer
	Width int
	Color bool
}

// Open looks at w. Anything but a terminal is 100 columns wide and has no
// colour. NO_COLOR and TERM=dumb turn colour off on a terminal too.
func Open(w io.Writer) Screen {
	screen := Screen{Writer: w, Width: maxWidth}
	if file, ok := w.(*os.File); ok && Is(w) {
		screen.Color = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			screen.Width = min(columns, maxWidth)
		}
	}
	return screen
}

// Is reports whether w is a terminal.
func Is(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Paint returns text in the given style, or as it is on a screen without colour.
func (s Screen) Paint(text string, style ...color.Attribute) string {
	if !s.Color || len(style) == 0 || text == "" {
		return text
	}
	pen := color.New(style...)
	pen.EnableColor()
	return pen.Sprint(text)
}

// Safe spells out control characters, so that text from a model, a tool or a
// student cannot move the cursor, recolour the screen or reverse a line.
// Newlines and tabs stay.
func Safe(text string) string {
	var safe strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		switch {
		case r == '\n' || r == '\t':
			safe.WriteRune(r)
		case unicode.IsControl(r):
			fmt.Fprintf(&safe, `\x%02x`, r)
		case unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&safe, `\u%04x`, r)
		default:
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// Clip returns text on one line of at most width characters, ending in "…" if
// some were left out.
func Clip(text string, width int) string {
	text = strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(text) <= width {
		return text
	}
	return string([]rune(text)[:max(width-1, 0)]) + "…"
}

// Wrap breaks text into lines of at most width characters, at spaces where it
// can. Line breaks already in the text stay.
func Wrap(text string, width int) []string {
	width = max(width, 10)
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		rest := []rune(strings.TrimRight(line, " "))
		for len(rest) > width {
			cut := breakPoint(rest, width)
			lines = append(lines, strings.TrimRight(string(rest[:cut]), " "))
			for rest = rest[cut:]; rest[0] == ' '; {
				rest = rest[1:]
			}
		}
		lines = append(lines, string(rest))
	}
	return lines
}

// breakPoint prefers the gap between two members of compact JSON, then the last
// space that fits, and cuts a word only when there is neither.
func breakPoint(line []rune, width int) int {
	for i := width; i > width/2; i-- {
		if line[i-1] == ',' && line[i] == '"' {
			return i
		}
	}
	for i := width; i > 0; i-- {
		if line[i] == ' ' {
			return i
		}
	}
	return width
}
