// Package check is what the checks of an exercise are written with: named
// checks, each of which draws random tasks from a seed and tries the student's
// code on them, and the verdict that comes of it.
package check

import (
	"cmp"
	"fmt"
	"slices"
)

// A Suite is the checks of one exercise. The first is the main check: until it
// passes, no other is run and no credit is given. Building a Suite must not
// call the student's code.
type Suite []Check

// A Check is one demand on a solution. Make one with [Each].
type Check struct {
	Name   string
	trials func(*Rand) []trial
}

type trial struct {
	task string
	try  func(*T)
}

// Each returns a check that calls try on each of the tasks. The name completes
// the sentence "The solution ...", as in "stops at maxSteps".
//
// Tasks are tried one at a time, the shortest String first, and the check ends
// at the first that fails. So the failure shown is the smallest there is.
//
//go:noinline
func Each[Task fmt.Stringer](name string, tasks func(*Rand) []Task, try func(*T, Task)) Check {
	return Check{Name: name, trials: func(r *Rand) []trial {
		var trials []trial
		for _, task := range tasks(r) {
			trials = append(trials, trial{task.String(), func(t *T) { try(t, task) }})
		}
		return trials
	}}
}

// A Listener follows a run as it goes, so that something is known of a run
// that never ends.
type Listener interface {
	Trying(task string)
	Checked(Outcome)
}

// Run tries the suite of the exercise id on the tasks that the seed gives.
// The listener may be nil. Run survives a panic, but not an endless loop:
// package isolate adds that.
func (s Suite) Run(id, seed string, listener Listener) Verdict {
	verdict := make(Verdict, len(s))
	for i, c := range s {
		verdict[i].Check = c.Name
	}
	for i, c := range s {
		verdict[i] = c.run(id, seed, listener)
		if listener != nil {
			listener.Checked(verdict[i])
		}
		if verdict[0].Status != Pass {
			break
		}
	}
	return verdict
}

func (c Check) run(id, seed string, listener Listener) Outcome {
	trials := c.trials(newRand(seed, id, c.Name))
	if len(trials) == 0 {
		return Outcome{Check: c.Name, Status: Fail, Why: "This check drew no task. That is a fault of the grader, not of your code."}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(len(a.task), len(b.task)) })
	for _, trial := range trials {
		if listener != nil {
			listener.Trying(trial.task)
		}
		if outcome := attempt(id, trial.try); outcome.Status != Pass {
			outcome.Check, outcome.Task = c.Name, trial.task
			return outcome
		}
	}
	return Outcome{Check: c.Name, Status: Pass}
}
