package trace

import (
	"context"
	"sync"
)

// Notes are the harness's remarks on a chat, such as a retry that the messages
// do not show. The key is the position of the message that a remark is about.
type Notes map[int]string

// A Notepad collects the remarks made during one model call or tool call.
// It is safe for use from many goroutines.
type Notepad struct {
	mu   sync.Mutex
	text string
}

type notepadKey struct{}

// WithNotepad returns a context whose remarks go to a new Notepad.
func WithNotepad(ctx context.Context) (context.Context, *Notepad) {
	pad := new(Notepad)
	return context.WithValue(ctx, notepadKey{}, pad), pad
}

// Remark adds a line to the Note of the step that ctx belongs to. It does
// nothing if the line is empty or nobody keeps notes.
func Remark(ctx context.Context, line string) {
	if pad, ok := ctx.Value(notepadKey{}).(*Notepad); ok {
		pad.mu.Lock()
		defer pad.mu.Unlock()
		pad.text = joinLines(pad.text, line)
	}
}

// String returns the remarks so far, one a line.
func (p *Notepad) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.text
}
