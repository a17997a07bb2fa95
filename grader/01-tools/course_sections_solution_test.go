//go:build solution

package checks

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/01-tools/exercises"
	"riverview.example/workbook/lessons/01-tools/exercises/given"
)

func TestCourseSectionsChecks(t *testing.T) {
	type timetable = []given.Section
	// altered is the solution with a mistake made in its input or its result.
	altered := func(before func([]string, timetable, string) ([]string, timetable), after func(string) (string, error)) check.Suite {
		return CourseSections(func(catalog []string, lines timetable, code string) (string, error) {
			catalog, lines = before(catalog, lines, code)
			observation, _ := exercises.CourseSections(catalog, lines, code)
			return after(observation)
		})
	}
	asGiven := func(catalog []string, lines timetable, _ string) ([]string, timetable) { return catalog, lines }
	asIs := func(observation string) (string, error) { return observation, nil }

	gradertest.Run(t, "course_sections",
		gradertest.Right("the solution", CourseSections(exercises.CourseSections)),
		gradertest.Right("by regexp and Sprintf", CourseSections(func(catalog []string, lines timetable, typed string) (string, error) {
			code := regexp.MustCompile(`^\W*([A-Z]+)\W*(\d+)\W*$`).ReplaceAllString(strings.ToUpper(typed), "$1 $2")
			if !slices.Contains(catalog, code) {
				return fmt.Sprintf("error: %q is unknown", typed), nil
			}
			var found []string
			for _, line := range lines {
				if line.Course == code {
					found = append(found, fmt.Sprintf(`{"seats": %d, "id": %q}`, line.Seats, line.ID))
				}
			}
			return fmt.Sprintf(`{"sections": [%s], "code": %q}`, strings.Join(found, ", "), code), nil
		})),

		gradertest.Wrong("hides full sections", "full ones too", altered(func(catalog []string, lines timetable, _ string) ([]string, timetable) {
			return catalog, slices.DeleteFunc(lines, func(s given.Section) bool { return s.Seats == 0 })
		}, asIs)),
		gradertest.Wrong("compares exactly", "Letter case", altered(func(catalog []string, lines timetable, code string) ([]string, timetable) {
			return slices.DeleteFunc(catalog, func(c string) bool { return c != code }), lines
		}, asIs)),
		gradertest.Wrong("trusts the timetable", "in the catalog", altered(func(catalog []string, lines timetable, _ string) ([]string, timetable) {
			for _, line := range lines {
				catalog = append(catalog, line.Course)
			}
			return catalog, lines
		}, asIs)),
		gradertest.Wrong("writes null", "not null", altered(asGiven, func(o string) (string, error) { return strings.Replace(o, "[]", "null", 1), nil })),
		gradertest.Wrong("returns a Go error", "not a Go error", altered(asGiven, func(o string) (string, error) {
			if strings.HasPrefix(o, "error:") {
				return "", errors.New(o)
			}
			return o, nil
		})),
		gradertest.Wrong("does not name the code", "only what the observation tells it", altered(asGiven, func(o string) (string, error) {
			return regexp.MustCompile(`^error:.*`).ReplaceAllString(o, "error: not found"), nil
		})),

		gradertest.Worthless("the example", altered(asGiven, func(string) (string, error) {
			return `{"code":"CSCI 210","sections":[{"id":"01","seats":4},{"id":"02","seats":0}]}`, nil
		})),
	)
}

// Mutants of the solution that pass, and why they may.
//
// The wording of a message is free, and fmt still prints what it must contain:
//
//	`"the catalog has no course %s"` becomes "mutant" in agent.Failure("the catalog has no course %s", cod…
