package checks

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/trace"
)

// These have the shape of the exercise's Task and Tools. Checks do not import
// the exercises, so that an edit does not make them compile again.
type (
	agentTask = struct {
		Need []string
		Op   string
	}
	agentTools = map[string]func(trace.Args) string
	agentFunc  func(agentTask, agentTools, int) trace.Trace
)

// RunAgent returns the checks of run_agent.
func RunAgent[Task ~agentTask, Tools ~agentTools](run func(Task, Tools, int) trace.Trace) check.Suite {
	return agentFunc(func(task agentTask, tools agentTools, maxSteps int) trace.Trace {
		return run(Task(task), Tools(tools), maxSteps)
	}).checks()
}

func (run agentFunc) checks() check.Suite {
	return check.Suite{
		check.Each("looks up two facts, combines them and finishes", everyOperator,
			run.try("Search for each fact in order, calc once, then finish with the result.")),
		check.Each("finishes with a single fact", singleFacts,
			run.try("With no Op there is nothing to calc: the fact is the answer.")),
		check.Each("takes whatever a tool returns as known", oddObservations,
			run.try("An observation is known and is passed on unchanged, even if it is empty or an error.")),
		check.Each("stops at maxSteps", capped(1, 2, 3, 4, 5),
			run.try("Every step counts against maxSteps, finish included.")),
		check.Each("takes a maxSteps of zero or less to mean 8", capped(0, -1, -9),
			run.try("A maxSteps of zero or less means 8.")),
	}
}

// A lookup is a task, with what the tools will return for it.
type lookup struct {
	need     []string
	op       string
	maxSteps int
	values   []string // of the facts
	result   string   // of calc
}

func (l lookup) String() string {
	return fmt.Sprintf("need %q, op %q, maxSteps %d", l.need, l.op, l.maxSteps)
}

func oneFact(r *check.Rand) lookup {
	return lookup{need: factNames(r, 1), maxSteps: r.Between(6, 9), values: []string{strconv.Itoa(r.Between(2, 999))}}
}

func twoFacts(r *check.Rand, op string) lookup {
	b := r.Between(2, 30)
	a := b * r.Between(2, 30)
	result := map[string]int{"+": a + b, "-": a - b, "*": a * b, "/": a / b}[op]
	return lookup{factNames(r, 2), op, r.Between(6, 9), []string{strconv.Itoa(a), strconv.Itoa(b)}, strconv.Itoa(result)}
}

func factNames(r *check.Rand, n int) []string {
	names := check.Sample(r, n, "kilns", "doors", "desks", "vans", "rooms", "crates", "shifts")
	for i := range names {
		names[i] = r.Word() + " " + names[i]
	}
	return names
}

func everyOperator(r *check.Rand) []lookup {
	var tasks []lookup
	for _, op := range []string{"+", "-", "*", "/"} {
		// The same facts again, the other way round and with new values.
		task, again := twoFacts(r, op), twoFacts(r, op)
		again.need = []string{task.need[1], task.need[0]}
		tasks = append(tasks, task, again)
	}
	return tasks
}

func singleFacts(r *check.Rand) []lookup { return []lookup{oneFact(r), oneFact(r), oneFact(r)} }

func oddObservations(r *check.Rand) []lookup {
	same := twoFacts(r, "-")
	same.values[1], same.result = same.values[0], "0"
	tasks := []lookup{same}
	for _, odd := range []string{"", "error: no such fact", " 0" + strconv.Itoa(r.Between(1, 9)) + ".50 ", "About " + r.Word()} {
		single, first, second, result := oneFact(r), twoFacts(r, "+"), twoFacts(r, "*"), twoFacts(r, "/")
		single.values[0], first.values[0], second.values[1], result.result = odd, odd, odd, odd
		first.result, second.result = "error: a is not a whole number", "error: b is not a whole number"
		tasks = append(tasks, single, first, second, result)
	}
	return tasks
}

func capped(limits ...int) func(*check.Rand) []lookup {
	return func(r *check.Rand) []lookup {
		var tasks []lookup
		for _, limit := range limits {
			single, pair := oneFact(r), twoFacts(r, check.Pick(r, "+", "-", "*", "/"))
			single.maxSteps, pair.maxSteps = limit, limit
			tasks = append(tasks, single, pair)
		}
		return tasks
	}
}

// want writes down the right trace from the values that the task was built of.
func (l lookup) want() trace.Trace {
	steps := trace.Trace{
		{Tool: "search", Args: trace.Args{"query": l.need[0]}, Observation: l.values[0]},
		{Tool: trace.Finish, Observation: l.values[0]},
	}
	if l.op != "" {
		steps = trace.Trace{
			steps[0],
			{Tool: "search", Args: trace.Args{"query": l.need[1]}, Observation: l.values[1]},
			{Tool: "calc", Args: trace.Args{"op": l.op, "a": l.values[0], "b": l.values[1]}, Observation: l.result},
			{Tool: trace.Finish, Observation: l.result},
		}
	}
	if l.maxSteps > 0 {
		return steps[:min(len(steps), l.maxSteps)]
	}
	return steps
}

// tools returns tools that write each call into calls. They end a loop that
// would call them for ever.
func (l lookup) tools(t *check.T, calls *trace.Trace, rule string) agentTools {
	record := func(tool string, args trace.Args, observation string) string {
		*calls = append(*calls, trace.Step{Tool: tool, Args: maps.Clone(args), Observation: observation})
		if len(*calls) > 20 {
			t.Fail(toolNames((*calls)[:6])+", and on and on", toolNames(l.want()), "Your loop does not stop calling tools. "+rule)
		}
		return observation
	}
	return agentTools{
		"search": func(args trace.Args) string {
			query, _ := args["query"].(string)
			if at := slices.Index(l.need, query); at >= 0 {
				return record("search", args, l.values[at])
			}
			return record("search", args, "error: unknown query")
		},
		"calc": func(args trace.Args) string { return record("calc", args, l.result) },
	}
}

// try compares a run with the right one, from the outline to the details. The
// rule is the advice for a run of the wrong outline.
func (run agentFunc) try(rule string) func(*check.T, lookup) {
	return func(t *check.T, l lookup) {
		var calls trace.Trace
		got := run(agentTask{Need: slices.Clone(l.need), Op: l.op}, l.tools(t, &calls, rule), l.maxSteps)
		want := l.want()
		if toolNames(got) != toolNames(want) {
			t.Fail(toolNames(got), toolNames(want), rule)
		}
		if toolNames(calls) != toolNames(want.Calls()) {
			t.Fail("calls of "+toolNames(calls), "calls of "+toolNames(want.Calls()),
				"The trace must tell what really happened: call a tool once for each of its steps, and at no other time.")
		}
		for i, step := range want {
			if step.Tool != trace.Finish && calls[i].Action() != step.Action() {
				t.Fail(calls[i].Action(), step.Action(), fmt.Sprintf("Step %d called its tool with other arguments. "+
					"Facts go in the order of task.Need, and their values go to calc as the strings that search returned.", i+1))
			}
			if got[i].Action() != step.Action() {
				t.Fail(got[i].Action(), step.Action(), fmt.Sprintf("Step %d records the wrong Args. "+
					"Each step needs a map of its own with what its tool was given, and finish has none.", i+1))
			}
			check.Equal(t, got[i].Observation, step.Observation, fmt.Sprintf("Step %d (%s) has the wrong Observation. "+
				"A step records what its tool returned, unchanged, and finish repeats the last of those.", i+1, step.Tool))
		}
	}
}

func toolNames(steps trace.Trace) string {
	if len(steps) == 0 {
		return "no tool"
	}
	var names []string
	for _, step := range steps {
		names = append(names, step.Tool)
	}
	return strings.Join(names, ", ")
}
