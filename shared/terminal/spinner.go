package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

// A Spinner shows on a terminal that the program is waiting. Anywhere else it
// shows nothing. Waits may overlap, and then share the one line.
type Spinner struct {
	screen Screen
	silent bool

	mu      sync.Mutex
	waiting int
	since   time.Time
	timer   *time.Timer
	shown   int // the width of the text on the screen
}

// NewSpinner returns a spinner that draws on w.
func NewSpinner(w io.Writer) *Spinner {
	return &Spinner{screen: Open(w), silent: !Is(w) || os.Getenv("TERM") == "dumb"}
}

// Start begins a wait. The function that it returns ends it, and leaves the
// line empty for whatever is printed next.
func (s *Spinner) Start(label string) (stop func()) {
	if s.silent {
		return func() {}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting++; s.waiting == 1 {
		s.since = time.Now()
		s.drawSoon(label, 0)
	}
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.waiting--; s.waiting == 0 {
			s.timer.Stop()
			s.timer = nil
		}
		s.erase()
	}
}

func (s *Spinner) drawSoon(label string, frame int) {
	var timer *time.Timer
	timer = time.AfterFunc(150*time.Millisecond, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.timer != timer {
			return // its wait ended while it was getting the lock
		}
		text := fmt.Sprintf("%c %s, %d s", `|/-\`[frame%4], Safe(label), int(time.Since(s.since).Seconds()))
		text = Clip(text, s.screen.Width-1)
		fmt.Fprint(s.screen, "\r", text)
		s.shown = len([]rune(text))
		s.drawSoon(label, frame+1)
	})
	s.timer = timer
}

func (s *Spinner) erase() {
	if s.shown > 0 {
		fmt.Fprint(s.screen, "\r", strings.Repeat(" ", s.shown), "\r")
		s.shown = 0
	}
}
