package student

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"riverview.example/workbook/shared/terminal"
)

// A console gives single key presses and redraws a view. Where there is no
// terminal, it reads keys as they come and prints each new view below the last.
type console struct {
	keys    <-chan byte
	out     io.Writer
	restore func() // nil unless the terminal is in raw mode
	shown   string
}

func openConsole(ctx context.Context, in io.Reader, out io.Writer) *console {
	keys := make(chan byte)
	c := &console{keys: keys, out: out}
	if file, ok := in.(*os.File); ok && terminal.Is(out) {
		if state, err := term.MakeRaw(int(file.Fd())); err == nil {
			c.restore = func() { _ = term.Restore(int(file.Fd()), state) } // fails only if the terminal is gone
		}
	}
	go func() {
		// At the end of the input there are no more keys, but saves still count.
		for reader := bufio.NewReader(in); ; {
			key, err := reader.ReadByte()
			if err != nil {
				return
			}
			if key == '\x1b' { // Home sends ESC [ H, which is not a wish for a hint
				_, _ = reader.Discard(reader.Buffered())
			}
			select {
			case keys <- key:
			case <-ctx.Done():
				return
			}
		}
	}()
	return c
}

func (c *console) show(draw func(terminal.Screen)) {
	var view strings.Builder
	screen := terminal.Open(c.out)
	screen.Writer = &view
	draw(screen)
	if view.String() == c.shown {
		return
	}
	c.shown = view.String()
	text := c.shown + "\n"
	if terminal.Is(c.out) && os.Getenv("TERM") != "dumb" {
		const clearScreen = "\x1b[H\x1b[2J"
		text = clearScreen + c.shown
	}
	if c.restore != nil {
		text = strings.ReplaceAll(text, "\n", "\r\n") // raw mode does not
	}
	fmt.Fprint(c.out, text)
}

func (c *console) close() {
	if c.restore != nil {
		c.restore()
	}
}
