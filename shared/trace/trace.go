// Package trace describes what an agent did, as steps of thought, action and
// observation. It builds those steps from a chat's messages, prints them, and
// defines the record in which a run is stored.
package trace

import (
	"encoding/json"
	"strings"
)

// Finish is the Tool of the step that ends a run. No tool is called for it.
const Finish = "finish"

// GaveUp opens the answer that the harness writes when the model gave none,
// because its reply was cut off or it ran out of turns.
const GaveUp = "I could not finish: "

// Args are the arguments of a tool call, as JSON gives them.
type Args map[string]any

// A Step is one action and what came of it.
type Step struct {
	Thought     string // why the agent acts; free text, often empty
	Tool        string // the tool called, or Finish
	Args        Args
	Observation string // the tool's result, or for Finish the answer
	Note        string // a remark of the harness; the model never sees it and no grader reads it
}

// A Trace is the steps of a run in order. A finished run ends with a step
// whose Tool is Finish and whose Observation is the answer.
type Trace []Step

// Calls returns the steps that called a tool, which is all but Finish.
func (t Trace) Calls() Trace {
	var calls Trace
	for _, step := range t {
		if step.Tool != Finish {
			calls = append(calls, step)
		}
	}
	return calls
}

// IsError reports whether an observation tells of a failure, in either of the
// usual ways: text that starts with "error:", or a JSON object with an error
// member.
func IsError(observation string) bool {
	observation = strings.TrimSpace(observation)
	if prefix, _, found := strings.Cut(observation, ":"); found && strings.EqualFold(prefix, "error") {
		return true
	}
	var object struct{ Error json.RawMessage }
	if json.Unmarshal([]byte(observation), &object) != nil {
		return false
	}
	switch string(object.Error) {
	case "", `""`, "null", "false":
		return false
	}
	return true
}
