package class

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/cmd/workbook/internal/handin"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

func TestTheTablesKeepTheirFormats(t *testing.T) {
	exercises := []grader.Exercise{{ID: "route", Points: 10}}
	graded := func(status check.Status, score float64) record {
		return record{Report: engine.Report{Score: score, Exercises: []engine.Result{{ID: "route", Status: status, Score: score}}}}
	}
	rows := []row{
		{Submission: handin.Submission{Name: "a", Platform: handin.Canvas, ID: "7", Late: true}, record: graded(check.Pass, 10)},
		{Submission: handin.Submission{Name: "Å, B", Platform: handin.Moodle, ID: "8"}, record: graded(check.Crash, 2.5)},
		{Submission: handin.Submission{Name: "=c"}, fault: errors.New("the disk\nis full")},
	}
	assert.Equal(t, "\uFEFF"+`student,id,late,score,max_score,route,note
a,7,late,10,10,10,
"Å, B",8,,2.5,10,2.5,crash: route
'=c,,,,10,,not graded: the disk is full
`, string(gradesTable(exercises, rows)))
	assert.Equal(t, `Student,ID,SIS User ID,SIS Login ID,Section,Week 2
Points Possible,,,,,10
a,7,,,,10
"Å, B",,,,,2.5
'=c,,,'=c,,
`, string(canvasTable("Week 2", exercises, rows)))
	assert.Equal(t, "Identifier,Full name,Grade,Last modified (grade)\nParticipant 8,\"Å, B\",2.5,-\n", string(moodleTable(rows)))
	assert.Nil(t, moodleTable(rows[:1]))
	assert.Equal(t, "2 students, out of 10 points: mean 6.25, median 6.25, lowest 2.5, highest 10.", overview(exercises, rows))
}

func TestANameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@a": "'@a", "\t=1": "'=1", "a;=1": "a;'=1", "a\x1b[2J": `a\x1b[2J`, "a-b": "a-b",
	} {
		assert.Equal(t, want, asText(name))
	}
}

func TestEachStudentGetsAFolderOfTheirOwn(t *testing.T) {
	var submissions []handin.Submission
	for _, name := range []string{"ann", "Ann", "..", "", `a\b:c`, "grades.csv", "CON", "=x"} {
		submissions = append(submissions, handin.Submission{Name: name})
	}
	assert.Equal(t, []string{"ann", "Ann (2)", "__", "_", "a_b_c", "grades.csv (2)", "_CON", "=x"}, folderNames(submissions))
}
