package recording

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"riverview.example/workbook/shared/textfile"
)

// A Player answers requests from a recording, in any order. It is safe for use
// from many goroutines.
type Player struct {
	Header
	path     string
	requests []string              // in canonical form, as first recorded
	answers  map[string][]Exchange // by request, since one can be made many times

	mu     sync.Mutex
	played map[string]int
}

// Open reads a recording.
func Open(path string) (*Player, error) {
	data, err := textfile.Read(path, maxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no recording %s: check the path, or make one with --record", path)
	} else if err != nil {
		return nil, fmt.Errorf("cannot replay: %w", err)
	}
	p := &Player{path: path, answers: map[string][]Exchange{}, played: map[string]int{}}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if decoder.Decode(&p.Header) != nil || p.Version < 1 || p.Model == "" || p.Clock.IsZero() {
		return nil, fmt.Errorf("%s is not a recording: --replay takes a file that --record wrote", path)
	}
	if p.Version > version {
		return nil, fmt.Errorf("%s is in format version %d, and this workbook reads version %d: update the workbook", path, p.Version, version)
	}
	for {
		rest := bytes.TrimLeft(data[decoder.InputOffset():], " \t\n")
		var exchange Exchange
		err := decoder.Decode(&exchange)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil || exchange.Request == nil || exchange.Reply == nil && exchange.Failure == nil {
			line := 1 + bytes.Count(data[:len(data)-len(rest)], []byte("\n"))
			return nil, fmt.Errorf("line %d of %s is damaged: delete that line, or get the recording again", line, path)
		}
		request := canonical(exchange.Request)
		if p.answers[request] == nil {
			p.requests = append(p.requests, request)
		}
		exchange.Request = nil
		p.answers[request] = append(p.answers[request], exchange)
	}
	if len(p.requests) == 0 {
		return nil, fmt.Errorf("%s holds no replies: record the run again", path)
	}
	return p, nil
}

// Play returns the next recorded answer to a request. When the request has been
// made more often than it was recorded, the answers repeat, and again is true.
func (p *Player) Play(request []byte) (exchange Exchange, again bool, err error) {
	key := canonical(request)
	answers := p.answers[key]
	if answers == nil {
		return exchange, false, fmt.Errorf("%s does not hold this request (%s): undo that change, or run with --live or --record",
			p.path, differenceFromNearest(key, p.requests))
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	n := p.played[key]
	p.played[key]++
	return answers[n%len(answers)], n >= len(answers), nil
}

// canonical gives the same text for the same JSON, however it was laid out.
func canonical(data []byte) string {
	var value any
	_ = json.Unmarshal(data, &value) // both callers hold valid JSON
	text, _ := json.Marshal(value)
	return string(text)
}
