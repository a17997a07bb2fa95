//go:build solution

package exercises

import "riverview.example/workbook/shared/trace"

const defaultMaxSteps = 8

// RunAgent is the ReAct loop. It knows nothing of facts or arithmetic: it asks
// the policy for a step, carries the step out, and records what came of it.
func RunAgent(task Task, tools Tools, maxSteps int) trace.Trace {
	if maxSteps <= 0 {
		maxSteps = defaultMaxSteps
	}
	var history trace.Trace
	for len(history) < maxSteps {
		step := nextStep(task, history)
		if step.Tool == trace.Finish {
			return append(history, step)
		}
		step.Observation = tools[step.Tool](step.Args)
		history = append(history, step)
	}
	return history
}

// nextStep is the policy. Like a model, it has no memory but the history. The
// searches come first and in order, so step i holds the value of fact i.
func nextStep(task Task, history trace.Trace) trace.Step {
	switch done := len(history); {
	case done < len(task.Need):
		return trace.Step{
			Thought: "I do not know " + task.Need[done] + " yet.",
			Tool:    "search",
			Args:    trace.Args{"query": task.Need[done]},
		}
	case done == len(task.Need) && task.Op != "":
		return trace.Step{
			Thought: "I have both facts, so I can combine them.",
			Tool:    "calc",
			Args:    trace.Args{"op": task.Op, "a": history[0].Observation, "b": history[1].Observation},
		}
	default:
		return trace.Step{
			Thought:     "The last observation is the answer.",
			Tool:        trace.Finish,
			Observation: history[done-1].Observation,
		}
	}
}
