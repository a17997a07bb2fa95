//go:build solution

package exercises

import (
	"slices"
	"strings"

	"riverview.example/workbook/lessons/01-tools/exercises/given"
	"riverview.example/workbook/shared/agent"
)

// CourseSections finds the course in the catalog first, because only the
// catalog can tell "no such course" from "no sections".
func CourseSections(catalog []string, timetable []given.Section, code string) (string, error) {
	at := slices.IndexFunc(catalog, func(listed string) bool { return bareCode(listed) == bareCode(code) })
	if at < 0 {
		return agent.Failure("the catalog has no course %s", code)
	}

	type section struct {
		ID    string `json:"id"`
		Seats int    `json:"seats"`
	}
	result := struct {
		Code     string    `json:"code"`
		Sections []section `json:"sections"`
	}{Code: catalog[at], Sections: []section{}} // a nil slice would be written as null

	for _, line := range timetable {
		if line.Course == result.Code {
			result.Sections = append(result.Sections, section{line.ID, line.Seats})
		}
	}
	return agent.JSON(result)
}

// bareCode leaves only what all spellings of a code have in common.
func bareCode(code string) string {
	return strings.NewReplacer(" ", "", "-", "").Replace(strings.ToUpper(code))
}
