package checks

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/llm"
)

type billingTest func(require.TestingT, func(llm.Model) *agent.Agent)

// CheckBillingAgent returns the checks of scripted_model.
func CheckBillingAgent(test func(require.TestingT, func(llm.Model) *agent.Agent)) check.Suite {
	try := billingTest(test).try
	return check.Suite{
		check.Each("passes correct agents and fails one that is broken in every way", lineUp(everyFault()), try),
		check.Each("catches a missing system prompt", lineUp(promptFaults()...), try),
		check.Each("catches a dropped call", lineUp(dropFaults()...), try),
		check.Each("catches swapped results", lineUp(swapFault()), try),
		check.Each("catches a missing cap", lineUp(capFaults()...), try),
		check.Each("catches a swallowed error", lineUp(errorFaults()...), try),
	}
}

// suspects are correct and broken agents together, in random order, so that a
// test cannot tell them apart by counting.
type suspects []billingAgent

func (s suspects) String() string {
	return fmt.Sprintf("%d agents in random order, some correct and some broken", len(s))
}

func lineUp(faults ...fault) func(*check.Rand) []suspects {
	return func(r *check.Rand) []suspects {
		var all suspects
		for limit := 3; limit <= 5; limit++ {
			all = append(all, billingAgent{limit: limit}, billingAgent{limit: limit, apologizes: true})
		}
		// The broken ones are copies of correct ones, so only the fault tells.
		for i, broken := range check.Sample(r, 4, all...) {
			broken.fault = &faults[i%len(faults)]
			all = append(all, broken)
		}
		return []suspects{check.Sample(r, len(all), all...)}
	}
}

func (test billingTest) try(t *check.T, all suspects) {
	tools := cloudwave.Tools()
	var missed []*fault
	for _, suspect := range all {
		failed, complaint := test.run(suspect, tools)
		if failed && suspect.fault == nil {
			t.Fail("your test failed a correct agent, "+suspect.String(), "a pass",
				"Assert only what the five guarantees promise. Your test said:\n"+complaint)
		}
		if !failed && suspect.fault != nil {
			missed = append(missed, suspect.fault)
		}
	}
	if len(missed) > 0 {
		plainest := slices.MinFunc(missed, func(a, b *fault) int { return len(a.does) - len(b.does) })
		t.Fail("your test passed an agent that "+plainest.does, "a failure", plainest.advice)
	}
}

// run runs the student's test on one agent. As in go test, a panic is a
// failure. On a correct agent it is left to surface, with its line.
func (test billingTest) run(suspect billingAgent, tools []agent.Tool) (failed bool, complaint string) {
	t := new(recordingT)
	defer func() {
		value := recover()
		if value != nil && value != t && suspect.fault == nil {
			panic(value)
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		failed, complaint = t.failed || value != nil, t.complaint
	}()
	test(t, func(model llm.Model) *agent.Agent { return suspect.build(model, freshTools(tools)) })
	return
}

// A recordingT is the t of the student's test. It keeps the first complaint.
type recordingT struct {
	mu        sync.Mutex
	failed    bool
	complaint string
}

func (t *recordingT) Errorf(format string, args ...any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.failed {
		t.failed, t.complaint = true, check.Plain(fmt.Sprintf(format, args...))
		if place := check.Place(string(debug.Stack())); place != "" {
			t.complaint = place + ": " + t.complaint
		}
	}
}

func (t *recordingT) FailNow() {
	t.Errorf("FailNow")
	panic(t)
}
