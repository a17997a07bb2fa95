package checks

import (
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/riverview"
)

// newCodes returns n different course codes, in alphabetical order.
func newCodes(r *check.Rand, n int) []string {
	codes := make([]string, n)
	for i := range codes {
		codes[i] = fmt.Sprintf("%c%s %d", 'A'+i, strings.ToUpper(r.Word()[1:4]), r.Between(100, 499))
	}
	return codes
}

// nearCodes returns codes that are not code, though a loose match takes them for it.
func nearCodes(code string) []string {
	return []string{code[:len(code)-1], code + "0", strings.ToLower(code)}
}

// A catalog is a list of made-up courses.
type catalog []riverview.Course

func newCatalog(r *check.Rand, n int) catalog {
	var courses catalog
	for i, code := range newCodes(r, n) {
		word := r.Word()
		courses = append(courses, riverview.Course{
			Code: code, Title: strings.ToUpper(word[:1]) + word[1:] + " Studies", Credits: 1 + i%2*3 + r.IntN(3),
		})
	}
	return courses
}

// clone returns a copy that the student's code is free to spoil.
func (c catalog) clone() []riverview.Course {
	courses := slices.Clone(c)
	for i := range courses {
		courses[i].Prerequisites = slices.Clone(courses[i].Prerequisites)
	}
	return courses
}

func (c catalog) String() string {
	var lines strings.Builder
	for _, course := range c {
		fmt.Fprintf(&lines, "\ncourse %q, %q, credits %d", course.Code, course.Title, course.Credits)
		if len(course.Prerequisites) > 0 {
			fmt.Fprintf(&lines, ", prerequisites %q", course.Prerequisites)
		}
	}
	return lines.String()
}
