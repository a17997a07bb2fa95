package mcptools

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/shared/terminal"
)

// A messageReader passes on a server's stdout line by line, and stops at the
// first line that is not a message, which it keeps for the error.
type messageReader struct {
	io.Closer
	lines   *bufio.Scanner
	pending bytes.Buffer

	ending sync.Once
	ended  chan struct{} // closed when there is no more to read
	junk   error         // what was wrong with the output, set before ended is closed
}

func newMessageReader(stdout io.ReadCloser) *messageReader {
	lines := bufio.NewScanner(stdout)
	lines.Buffer(nil, mcp.DefaultMaxLineLength)
	return &messageReader{Closer: stdout, lines: lines, ended: make(chan struct{})}
}

func (r *messageReader) Read(p []byte) (int, error) {
	for r.pending.Len() == 0 {
		if !r.lines.Scan() {
			if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
				return r.end(fmt.Errorf("it wrote a line longer than the limit of %d MB", mcp.DefaultMaxLineLength>>20))
			}
			return r.end(nil)
		}
		line := bytes.TrimSpace(bytes.TrimPrefix(r.lines.Bytes(), []byte("\uFEFF")))
		if len(line) == 0 {
			continue
		}
		if _, err := jsonrpc.DecodeMessage(line); err != nil {
			return r.end(fmt.Errorf("it printed %q on stdout, which is for MCP messages alone: a server must log to stderr",
				terminal.Clip(string(line), 200)))
		}
		r.pending.Write(line)
		r.pending.WriteByte('\n')
	}
	return r.pending.Read(p)
}

func (r *messageReader) end(junk error) (int, error) {
	r.ending.Do(func() {
		r.junk = junk
		close(r.ended)
	})
	return 0, io.EOF
}

const (
	tailBytes = 8 << 10
	tailLines = 12
)

// A tail keeps the end of what is written to it, however much that is.
type tail struct {
	mu   sync.Mutex
	text []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, p...)
	t.text = t.text[max(len(t.text)-tailBytes, 0):]
	return len(p), nil
}

// String returns the first and last of the lines kept. Go and Node give the
// cause of a crash before the stack, and Python after it.
func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	lines := strings.FieldsFunc(strings.ToValidUTF8(string(t.text), ""), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) > tailLines {
		lines = append(append(lines[:tailLines/2], "…"), lines[len(lines)-tailLines/2:]...)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
