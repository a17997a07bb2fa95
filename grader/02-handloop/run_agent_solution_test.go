//go:build solution

package checks

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/02-handloop/exercises"
	"riverview.example/workbook/shared/trace"
)

// factLoop keeps its facts in a map, as most students do. It is right as it
// stands, and each field puts one mistake into it.
type factLoop struct {
	emptyIsUnknown, noCap, noDefault, finishIsFree, cutsAfterwards bool
	swapsOperands, sharesArgs, trims, alwaysCalcs, sortsFacts      bool
}

func (m factLoop) run(task exercises.Task, tools exercises.Tools, maxSteps int) (steps trace.Trace) {
	if maxSteps < 1 && !m.noDefault {
		maxSteps = 8
	}
	if m.sortsFacts {
		slices.Sort(task.Need)
	}
	known, shared, last, combined := map[string]string{}, trace.Args{}, "", task.Op == "" && !m.alwaysCalcs
	call := func(tool string, args trace.Args) string {
		if m.sharesArgs {
			clear(shared)
			maps.Copy(shared, args)
			args = shared
		}
		if last = tools[tool](args); m.trims {
			last = strings.TrimSpace(last)
		}
		steps = append(steps, trace.Step{Tool: tool, Args: args, Observation: last, Note: "ungraded"})
		return last
	}
	for {
		missing := slices.IndexFunc(task.Need, func(fact string) bool {
			value, ok := known[fact]
			return !ok || m.emptyIsUnknown && value == ""
		})
		free := m.noCap || m.cutsAfterwards || m.finishIsFree && missing < 0 && combined
		switch {
		case len(steps) >= maxSteps && !free:
			return steps
		case missing >= 0:
			known[task.Need[missing]] = call("search", trace.Args{"query": task.Need[missing]})
		case !combined:
			a, b := known[task.Need[0]], known[task.Need[len(task.Need)-1]]
			if m.swapsOperands {
				a, b = b, a
			}
			call("calc", trace.Args{"a": a, "b": b, "op": task.Op})
			combined = true
		default:
			steps = append(steps, trace.Step{Tool: "finish", Args: trace.Args{}, Observation: last})
			if m.cutsAfterwards {
				return steps[:min(len(steps), maxSteps)]
			}
			return steps
		}
	}
}

// replacing returns the checks of the solution with one of its tools replaced.
func replacing(name string, replace func(tool func(trace.Args) string, args trace.Args) string) check.Suite {
	return RunAgent(func(task exercises.Task, tools exercises.Tools, maxSteps int) trace.Trace {
		changed := maps.Clone(tools)
		changed[name] = func(args trace.Args) string { return replace(tools[name], args) }
		return exercises.RunAgent(task, changed, maxSteps)
	})
}

func TestRunAgentChecks(t *testing.T) {
	gradertest.Run(t, "run_agent",
		gradertest.Right("the solution", RunAgent(exercises.RunAgent)),
		gradertest.Right("a map of facts", RunAgent(factLoop{}.run)),

		gradertest.Wrong("empty is unknown", "even if it is empty", RunAgent(factLoop{emptyIsUnknown: true}.run)),
		gradertest.Wrong("empty is unknown, for ever", "does not stop", RunAgent(factLoop{emptyIsUnknown: true, noCap: true}.run)),
		gradertest.Wrong("no cap", "counts against maxSteps", RunAgent(factLoop{noCap: true}.run)),
		gradertest.Wrong("no default cap", "means 8", RunAgent(factLoop{noDefault: true}.run)),
		gradertest.Wrong("finish is free", "finish included", RunAgent(factLoop{finishIsFree: true}.run)),
		gradertest.Wrong("cuts the trace afterwards", "at no other time", RunAgent(factLoop{cutsAfterwards: true}.run)),
		gradertest.Wrong("swaps the operands", "in the order of task.Need", RunAgent(factLoop{swapsOperands: true}.run)),
		gradertest.Wrong("sorts the facts", "in the order of task.Need", RunAgent(factLoop{sortsFacts: true}.run)),
		gradertest.Wrong("shares one Args", "a map of its own", RunAgent(factLoop{sharesArgs: true}.run)),
		gradertest.Wrong("trims observations", "unchanged", RunAgent(factLoop{trims: true}.run)),
		gradertest.Wrong("always calcs", "nothing to calc", RunAgent(factLoop{alwaysCalcs: true}.run)),
		gradertest.Wrong("sends numbers", "as the strings", replacing("calc", func(calc func(trace.Args) string, args trace.Args) string {
			args["a"], _ = strconv.Atoi(args["a"].(string))
			return calc(args)
		})),

		gradertest.Worthless("a constant", RunAgent(func(exercises.Task, exercises.Tools, int) trace.Trace {
			return trace.Trace{{Tool: trace.Finish, Observation: "36"}}
		})),
		gradertest.Worthless("makes up the searches", replacing("search", func(func(trace.Args) string, trace.Args) string { return "12" })),
		gradertest.Worthless("solves the example alone", RunAgent(func(_ exercises.Task, tools exercises.Tools, maxSteps int) trace.Trace {
			return exercises.RunAgent(exercises.Task{Need: []string{"team size", "office floors"}, Op: "*"}, tools, maxSteps)
		})),
	)
}

// Mutants of the solution that pass, and why they may.
//
// No task needs more than four steps, so every default from 4 up acts alike:
//
//	`8` becomes 9 in defaultMaxSteps = 8
//	`8` becomes (7) in defaultMaxSteps = 8
//
// Thoughts are free text:
//
//	`"I do not know "` becomes "mutant" in "I do not know " + task.Need[done]
//	`" yet."` becomes "mutant" in "I do not know " + task.Need[done] + " yet."
//	`"I have both facts, so I can combine them."` becomes "mutant" in Thought: "I have both facts, so I can combine the…
//	`"The last observation is the answer."` becomes "mutant" in Thought: "The last observation is the answer."
