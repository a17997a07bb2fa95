//go:build solution

package checks

import (
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/shared/trace"
)

// misreadEndings returns the wrong ways to decide that a run's answer is right.
func misreadEndings(checks func(right func(trace.Trace, string) bool) check.Suite) []gradertest.Fixture {
	byLastStep := func(right func(trace.Step, string) bool) check.Suite {
		return checks(func(run trace.Trace, answer string) bool { return len(run) > 0 && right(run[len(run)-1], answer) })
	}
	return []gradertest.Fixture{
		gradertest.Wrong("ignores letter case", "letter case", byLastStep(func(last trace.Step, answer string) bool {
			return strings.EqualFold(last.Observation, answer)
		})),
		gradertest.Wrong("trims", "very same text", byLastStep(func(last trace.Step, answer string) bool {
			return strings.TrimSpace(last.Observation) == strings.TrimSpace(answer)
		})),
		gradertest.Wrong("takes a part for the whole", "very same text", byLastStep(func(last trace.Step, answer string) bool {
			return strings.Contains(last.Observation, answer)
		})),
		gradertest.Wrong("refuses an empty answer", "even an empty one", byLastStep(func(last trace.Step, answer string) bool {
			return answer != "" && last.Observation == answer
		})),
		gradertest.Wrong("needs a finish step", "whether or not it is a finish", byLastStep(func(last trace.Step, answer string) bool {
			return last.Tool == trace.Finish && last.Observation == answer
		})),
		gradertest.Wrong("takes any step", "Only the last step", checks(func(run trace.Trace, answer string) bool {
			return slices.ContainsFunc(run, func(step trace.Step) bool { return step.Observation == answer })
		})),
		gradertest.Wrong("indexes an empty run", "index out of range", checks(func(run trace.Trace, answer string) bool {
			return run[len(run)-1].Observation == answer
		})),
		gradertest.Wrong("reads an empty run as empty text", "never right", checks(func(run trace.Trace, answer string) bool {
			last := ""
			for _, step := range run {
				last = step.Observation
			}
			return last == answer
		})),
	}
}
