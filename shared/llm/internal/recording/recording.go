// Package recording saves a run's model traffic and plays it back.
//
// A recording is JSON Lines: a Header, then one Exchange a line. It holds the
// bodies of requests and replies alone, so no key, HTTP header or address.
package recording

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"riverview.example/workbook/shared/llm/internal/endpoint"
)

const (
	version = 1
	maxSize = 128 << 20
)

// A Header is the first line of a recording.
type Header struct {
	Version int       `json:"version"`
	Model   string    `json:"model"`
	Clock   time.Time `json:"clock"`          // what the run's tools took for now
	Note    string    `json:"note,omitempty"` // added by hand, and shown on replay
}

// An Exchange is a request with its reply or its failure.
type Exchange struct {
	Request json.RawMessage   `json:"request"`
	Reply   json.RawMessage   `json:"reply,omitempty"`
	Failure *endpoint.Failure `json:"failure,omitempty"`
}

// A Recorder writes each exchange as it happens, so a run that is cut short
// keeps what it paid for. It is safe for use from many goroutines.
type Recorder struct {
	mu      sync.Mutex
	file    *os.File
	size    int
	replies int
}

// Create starts a recording. It will not replace one, which cost money to make.
func Create(path string, header Header) (*Recorder, error) {
	if info, err := os.Stat(path); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		return nil, fmt.Errorf("%s is already there: give --record a new name, or delete the file", path)
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot record (%w): give --record a file in a folder that you can write to", err)
	}
	recorder := &Recorder{file: file}
	header.Version = version
	if err := recorder.write(json.Marshal(header)); err != nil {
		return nil, errors.Join(err, recorder.Close())
	}
	return recorder, nil
}

// Add appends an exchange.
func (r *Recorder) Add(exchange Exchange) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if exchange.Reply != nil {
		r.replies++
	}
	return r.write(json.Marshal(exchange))
}

func (r *Recorder) write(line []byte, err error) error {
	if r.size += len(line) + 1; r.size > maxSize {
		return fmt.Errorf("%s has reached the limit of %d MB: record a smaller run", r.file.Name(), maxSize>>20)
	}
	if err == nil {
		_, err = r.file.Write(append(line, '\n'))
	}
	if err != nil {
		return fmt.Errorf("cannot record (%w): free some space, or give --record another file", err)
	}
	return nil
}

// Close ends the recording. One with no reply is removed, so that the same
// command works once its fault is mended.
func (r *Recorder) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.file.Close(); err != nil || r.replies > 0 {
		return err
	}
	return os.Remove(r.file.Name())
}
