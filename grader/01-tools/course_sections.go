package checks

import (
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/lessons/01-tools/exercises/given"
)

// CourseSections returns the checks of course_sections.
func CourseSections(lookUp func([]string, []given.Section, string) (string, error)) check.Suite {
	try := func(why string) func(*check.T, sectionQuery) {
		return func(t *check.T, q sectionQuery) {
			observation, err := lookUp(slices.Clone(q.catalog), slices.Clone(q.timetable), q.typed)
			if q.want == "" {
				wantFailure(t, observation, err, why, q.typed)
			} else {
				wantJSON(t, observation, err, q.want, why)
			}
		}
	}
	return check.Suite{
		check.Each("lists a course's sections", sectionQueries(1, 2, 3),
			try("List every section of that course and of no other, full ones too, in the timetable's order.")),
		check.Each("reads a messy code", messyCodes,
			try("Letter case, spaces and hyphens do not matter, and the result spells the code as the catalog does.")),
		check.Each("gives an empty list for a course without sections", sectionQueries(0, 0),
			try("A course with no section is not a failure, and its list is [], not null.")),
		check.Each("reports a course that is not in the catalog", unknownCourses,
			try("Only a whole code that is in the catalog names a course.")),
	}
}

type sectionQuery struct {
	catalog   []string
	timetable []given.Section
	typed     string
	want      string // empty for a failure
}

func (q sectionQuery) String() string {
	return fmt.Sprintf("code %q\ncatalog %q\ntimetable %v", q.typed, q.catalog, q.timetable)
}

// newSectionQuery sets a course's sections among those of its look-alikes.
func newSectionQuery(r *check.Rand, letters, sections int) sectionQuery {
	name, number := subject(r, letters), r.Between(100, 498)
	code, longer, next := fmt.Sprint(name, " ", number), fmt.Sprint(name, " ", number, "0"), fmt.Sprint(name, " ", number+1)
	q := sectionQuery{catalog: []string{longer, code, next}, typed: code}
	if sections%2 == 0 {
		q.catalog = []string{code, next, longer}
	}
	q.timetable = []given.Section{{Course: longer, ID: "01", Seats: r.Between(1, 30)}}
	var wanted []string
	for i := range sections {
		// The ids fall, so that sorting shows, and the second section is full.
		id, seats := fmt.Sprintf("%02d", 9-3*i-r.IntN(3)), r.Between(1, 30)*(1-i%2)
		q.timetable = append(q.timetable, given.Section{Course: code, ID: id, Seats: seats})
		if i == 0 {
			q.timetable = append(q.timetable, given.Section{Course: next, ID: id, Seats: r.Between(1, 30)})
		}
		wanted = append(wanted, fmt.Sprintf(`{"id":%q,"seats":%d}`, id, seats))
	}
	q.want = fmt.Sprintf(`{"code":%q,"sections":[%s]}`, code, strings.Join(wanted, ","))
	return q
}

func sectionQueries(counts ...int) func(*check.Rand) []sectionQuery {
	return func(r *check.Rand) (tasks []sectionQuery) {
		for _, sections := range counts {
			tasks = append(tasks, newSectionQuery(r, 4, sections))
		}
		return tasks
	}
}

func messyCodes(r *check.Rand) (tasks []sectionQuery) {
	for _, letters := range []int{2, 4, 5} {
		for _, form := range []string{"%s %s", "%s%s", "%s-%s", "  %s %s ", "%s - %s"} {
			for _, letterCase := range []func(string) string{strings.ToUpper, strings.ToLower} {
				q := newSectionQuery(r, letters, 1)
				name, number, _ := strings.Cut(q.typed, " ")
				q.typed = fmt.Sprintf(form, letterCase(name), number)
				tasks = append(tasks, q)
			}
		}
	}
	return tasks
}

func unknownCourses(r *check.Rand) []sectionQuery {
	other, part, dropped, empty := newSectionQuery(r, 4, 1), newSectionQuery(r, 4, 1), newSectionQuery(r, 4, 1), newSectionQuery(r, 4, 1)
	other.typed = other.typed[:5] + "999"
	part.typed = part.typed[:7]
	dropped.catalog = slices.Delete(dropped.catalog, 1, 2) // its sections are still in the timetable
	empty.typed = ""
	tasks := []sectionQuery{other, part, dropped, empty}
	for i := range tasks {
		tasks[i].want = ""
	}
	return tasks
}
