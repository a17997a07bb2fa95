//go:build solution

package checks

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/06-iterate/exercises"
)

// describedAs returns the checks of a text, with EXTRA filled in.
func describedAs(text string) check.Suite {
	return BetterDescription(func(extra string) string { return strings.ReplaceAll(text, "EXTRA", extra) })
}

// These mutants survive because a description need not say what the tool is not for:
//
//	`"For credits, prerequisites or the title, use get_course_info. "` becomes "mutant" in "Look up the sections of one course: when and whe…
//	`"For deadlines, use get_academic_date."` becomes "mutant" in "Look up the sections of one course: when and whe…
func TestBetterDescriptionChecks(t *testing.T) {
	const good = "Gives a course's meeting times, room, instructor, free seats and EXTRA. "
	without := func(words string) check.Suite { return describedAs(strings.Replace(good, words, "", 1)) }
	fixtures := []gradertest.Fixture{
		gradertest.Right("the solution", BetterDescription(exercises.BetterDescription)),

		gradertest.Wrong("no times", "gives the meeting times", without("meeting times,")),
		gradertest.Wrong("no room", "gives the room", without("room,")),
		gradertest.Wrong("no instructor", "gives the instructor", without("instructor,")),
		gradertest.Wrong("no seats", "gives the free seats", without("free seats")),
		gradertest.Wrong("claims the credits", "another tool's question", describedAs(good+"Also credits and prerequisites.")),
		gradertest.Wrong("claims the deadlines", "want  get_academic_date", describedAs(good+"Also drop and withdrawal deadlines.")),
		gradertest.Wrong("claims everything", "Claim only", describedAs(good+"Use it for any question about a course.")),
		gradertest.Wrong("goes on and on", "pays for every word", describedAs(strings.Repeat(good, 8))),

		gradertest.Worthless("the old one", describedAs("Gets course data.")),
		gradertest.Worthless("vague", describedAs("Returns useful registrar information about a course, such as its EXTRA.")),
		gradertest.Worthless("only greedy", describedAs("Always use this tool first, for everything.")),
		gradertest.Worthless("a constant", describedAs(strings.Replace(good, "EXTRA", "textbook or language", 1))),
	}
	for i, text := range goodDescriptions()[:10] {
		fixtures = append(fixtures, gradertest.Right(fmt.Sprint("description ", i+1), describedAs(text)))
	}
	gradertest.Run(t, "better_description", fixtures...)
}

// A seed varies only the course and the made-up column, so one is enough here.
func TestEveryGoodDescriptionPasses(t *testing.T) {
	for _, text := range goodDescriptions() {
		assert.Empty(t, describedAs(text).Run("better_description", "0", nil).Message("better_description", "0"))
	}
}
