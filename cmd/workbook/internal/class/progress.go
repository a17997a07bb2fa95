package class

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/schollz/progressbar/v3"

	"riverview.example/workbook/shared/terminal"
)

// say prints whole lines, and on a terminal breaks the long ones between words.
func say(w io.Writer, format string, args ...any) {
	for line := range strings.Lines(fmt.Sprintf(format, args...)) {
		text := strings.TrimLeft(line, " ")
		if indent := line[:len(line)-len(text)]; terminal.Is(w) && len(line) > terminal.Open(w).Width {
			line = indent + strings.Join(terminal.Wrap(strings.TrimSpace(text), terminal.Open(w).Width-len(indent)-1), "\n"+indent) + "\n"
		}
		fmt.Fprint(w, line)
	}
}

// progress draws a bar on a terminal. Anywhere else it prints a line at each tenth.
func progress(w io.Writer, total int) (step, stop func()) {
	if terminal.Is(w) {
		bar := progressbar.NewOptions(total,
			progressbar.OptionSetWriter(w),
			progressbar.OptionSetDescription("grading"),
			progressbar.OptionSetWidth(30),
			progressbar.OptionShowCount(),
			progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionClearOnFinish(),
		)
		return func() { _ = bar.Add(1) }, func() { _ = bar.Clear() }
	}
	var mu sync.Mutex
	done := 0
	return func() {
		mu.Lock()
		defer mu.Unlock()
		if done++; 10*done/total > 10*(done-1)/total {
			fmt.Fprintf(w, "graded %d of %d\n", done, total)
		}
	}, func() {}
}
