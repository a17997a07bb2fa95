package class

import (
	"fmt"
	"io"
	"sync"

	"github.com/schollz/progressbar/v3"

	"riverview.example/workbook/shared/terminal"
)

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
