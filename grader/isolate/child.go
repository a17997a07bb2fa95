package isolate

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"

	"riverview.example/workbook/grader/check"
)

// The parent names the job in the child's environment.
const (
	exerciseVariable = "WORKBOOK_CHILD_EXERCISE"
	reportVariable   = "WORKBOOK_CHILD_REPORT"
)

// An event is one line of the report that the child writes. It sets one field.
type event struct {
	Checks  []string       `json:",omitempty"`
	Trying  *string        `json:",omitempty"`
	Checked *check.Outcome `json:",omitempty"`
}

// Serve is the child's half of [Run]: it runs the suite that the parent asked
// for, and exits. In a process that Run did not start, it returns at once.
func Serve(suites map[string]check.Suite) {
	id := os.Getenv(exerciseVariable)
	suite, asked := suites[id]
	if !asked {
		return
	}
	file, err := os.OpenFile(os.Getenv(reportVariable), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		panic(err)
	}
	debug.SetMaxStack(maxStack)
	debug.SetMemoryLimit(maxHeap / 2) // so that garbage is collected before it counts as use
	c := &child{report: json.NewEncoder(file), output: os.Stdout}
	var names []string
	for _, one := range suite {
		names = append(names, one.Name)
	}
	c.send(event{Checks: names})
	go c.guard()
	suite.Run(id, os.Getenv(check.SeedVariable), c)
	os.Exit(finished)
}

// finished is the child's exit status once it has reported. It is not 0,
// because a test binary panics at that.
const finished = 64

type child struct {
	mu     sync.Mutex
	report *json.Encoder
	output *os.File
	ticks  atomic.Int64 // since the current task began
}

func (c *child) Trying(task string) {
	c.ticks.Store(0)
	c.send(event{Trying: &task})
	c.mark(markTask)
}

func (c *child) Checked(outcome check.Outcome) {
	c.send(event{Checked: &outcome})
	c.mark(markChecked)
}

func (c *child) send(e event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.report.Encode(e); err != nil {
		panic(err)
	}
}

// mark tells the parent where in the output a task begins or a check ends.
// If the output is closed there is nothing to divide.
func (c *child) mark(mark byte) { _, _ = c.output.Write([]byte{mark}) }

// guard ends the process when a task takes too long or too much memory. It
// counts ticks instead of reading the clock: a process that a busy machine
// keeps waiting misses ticks, and is not blamed for that time.
func (c *child) guard() {
	const tick = 10 * time.Millisecond
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(tick) {
		if metrics.Read(heap); heap[0].Value.Uint64() > maxHeap {
			c.giveUp(check.Crash, tooMuchMemory())
		}
		if c.ticks.Add(1) > int64(taskTime/tick) {
			c.giveUp(check.Timeout, fmt.Sprintf("Your code was still running after %v. Does every loop end, and every wait?", taskTime))
		}
	}
}

func (c *child) giveUp(status check.Status, why string) {
	stacks := make([]byte, 1<<16)
	if place := check.Place(string(stacks[:runtime.Stack(stacks, true)])); place != "" {
		why += "\nIt was stopped at " + place + "."
	}
	c.mu.Lock() // for good: nothing may be reported after this
	_ = c.report.Encode(event{Checked: &check.Outcome{Status: status, Why: why}})
	c.mark(markChecked)
	os.Exit(finished)
}

func tooMuchMemory() string {
	return fmt.Sprintf("Your code used more than %d MB of memory. Does a loop append without end?", maxHeap>>20)
}
