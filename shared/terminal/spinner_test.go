package terminal

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestSpinnerTurnsUntilTheLastWaitEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		spinner := &Spinner{screen: Open(&out)}
		first, second := spinner.Start("waiting"), spinner.Start("waiting")
		first()
		time.Sleep(1100 * time.Millisecond)
		second()
		time.Sleep(time.Second)
		assert.Regexp(t, `^\r\| waiting, 0 s\r/ .*waiting, 1 s\r {14}\r$`, out.String())
	})
}

func TestSpinnerDrawsOnlyOnATerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		stop := NewSpinner(&out).Start("waiting")
		time.Sleep(time.Second)
		stop()
		assert.Empty(t, out.String())
	})
}
