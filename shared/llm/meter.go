package llm

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"riverview.example/workbook/shared/llm/internal/endpoint"
	"riverview.example/workbook/shared/llm/internal/wire"
	"riverview.example/workbook/shared/trace"
)

// After this many failed calls in a row, a passing fault is not passing.
const maxFailuresInARow = 3

// Totals are what a client and its siblings have used of real models.
type Totals struct {
	trace.Usage
	Cost   float64  // in US dollars, for the Priced calls
	Priced int      // the calls whose cost the provider reported
	Models []string // that answered, as the provider names them
}

// String returns the totals as a line for the end of a run.
func (t Totals) String() string {
	text := fmt.Sprintf("%d model calls", t.ModelCalls)
	if t.ModelCalls == 1 {
		text = "1 model call"
	}
	if len(t.Models) > 0 {
		text += " to " + strings.Join(t.Models, " and ")
	}
	if t.Tokens() > 0 {
		text += fmt.Sprintf(", %d tokens read and %d written", t.PromptTokens, t.CompletionTokens)
	}
	cost := fmt.Sprintf("$%.4f", t.Cost)
	if t.Cost > 0 && t.Cost < 0.0001 {
		cost = "under $0.0001"
	}
	switch t.Priced {
	case 0:
		return text + ", no cost reported"
	case t.ModelCalls:
		return text + ", " + cost
	}
	return fmt.Sprintf("%s, %s for the %d with a reported cost", text, cost, t.Priced)
}

// Totals returns what has been used so far. In a replay, it is what the
// recorded run used.
func (c *Client) Totals() Totals {
	m := &c.run.meter
	m.mu.Lock()
	defer m.mu.Unlock()
	totals := m.totals
	totals.Models = slices.Sorted(slices.Values(totals.Models))
	return totals
}

// Halted returns the error that makes it pointless to go on, such as a wrong
// key, a dead endpoint or a spent budget. It is nil again after a reply.
func (c *Client) Halted() error {
	m := &c.run.meter
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, model := range slices.Sorted(maps.Keys(m.failures)) {
		if streak := m.failures[model]; streak.last.Fatal || streak.length >= maxFailuresInARow {
			return streak.last
		}
	}
	return nil
}

// OnWait has the client and its siblings call begin before each wait for a
// provider, and the function that it returns afterwards. Waits can overlap.
func (c *Client) OnWait(begin func() (end func())) {
	m := &c.run.meter
	m.mu.Lock()
	defer m.mu.Unlock()
	m.onWait = begin
}

// A meter keeps a run's totals and holds it to its budget.
type meter struct {
	mu       sync.Mutex
	begun    int
	totals   Totals
	failures map[string]streak // by model
	onWait   func() func()
}

type streak struct {
	last   *endpoint.Failure
	length int // counting only the failures that might have passed
}

func (m *meter) begin(budget int) (end func(), err error) {
	budget = cmp.Or(budget, DefaultMaxCalls)
	m.mu.Lock()
	m.begun++
	spent, onWait := m.begun > budget, m.onWait
	m.mu.Unlock()
	switch {
	case spent:
		text := fmt.Sprintf("this run has used its budget of model calls, which is %d: raise it with --max-calls %d", budget, 2*budget)
		return nil, &endpoint.Failure{Text: text, Permanent: true, Fatal: true}
	case onWait == nil:
		return func() {}, nil
	}
	return onWait(), nil
}

func (m *meter) add(reply wire.Reply) {
	m.mu.Lock()
	defer m.mu.Unlock()
	usage := reply.Response.Usage
	m.totals.Usage = m.totals.Plus(trace.Usage{ModelCalls: 1, PromptTokens: usage.PromptTokens, CompletionTokens: usage.CompletionTokens})
	if reply.Cost != nil {
		m.totals.Cost += *reply.Cost
		m.totals.Priced++
	}
	if model := reply.Response.Model; model != "" && !slices.Contains(m.totals.Models, model) {
		m.totals.Models = append(m.totals.Models, model)
	}
}

func (m *meter) ended(model string, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failures == nil {
		m.failures = map[string]streak{}
	}
	failure, failed := errors.AsType[*endpoint.Failure](err)
	switch {
	case err == nil:
		delete(m.failures, model)
	case failed && (failure.Fatal || !failure.Permanent):
		m.failures[model] = streak{failure, m.failures[model].length + 1}
	}
}
