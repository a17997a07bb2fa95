package runner

import (
	"fmt"

	"github.com/schollz/progressbar/v3"

	"riverview.example/workbook/shared/terminal"
)

// A bar shows progress on a terminal. The zero bar shows nothing. A bar that
// cannot be drawn is no reason to stop, so its errors are dropped.
type bar struct{ drawn *progressbar.ProgressBar }

func newBar(options Options, found, total int) bar {
	if found > 0 && options.Progress != nil {
		fmt.Fprintf(options.Progress, "%s already holds %d of the %d runs. They are not run again.\n", options.Out, found, total)
	}
	if found == total || !terminal.Is(options.Progress) {
		return bar{}
	}
	return bar{progressbar.NewOptions(total-found,
		progressbar.OptionSetWriter(options.Progress),
		progressbar.OptionSetDescription("running"),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)}
}

func (b bar) step() {
	if b.drawn != nil {
		_ = b.drawn.Add(1)
	}
}

func (b bar) close() {
	if b.drawn != nil {
		_ = b.drawn.Clear()
	}
}
