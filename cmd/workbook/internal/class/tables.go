package class

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riverview.example/workbook/cmd/workbook/internal/handin"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/terminal"
)

func gradesTable(exercises []grader.Exercise, rows []row) []byte {
	header := []string{"student", "id", "late", "score", "max_score"}
	for _, e := range exercises {
		header = append(header, e.ID)
	}
	table := [][]string{append(header, "note")}
	for _, r := range rows {
		line := []string{asText(r.label()), r.ID, "", r.score(), number(maxScore(exercises))}
		if r.Late {
			line[2] = "late"
		}
		scores := make([]string, len(exercises))
		for i, result := range r.Report.Exercises {
			scores[i] = number(result.Score)
		}
		table = append(table, slices.Concat(line, scores, []string{asText(r.note())}))
	}
	text := asCSV(table)
	// Without a byte-order mark, Excel misreads every letter beyond ASCII.
	if bytes.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\uFEFF"), text...)
	}
	return text
}

// canvasTable is for the gradebook's Import. Canvas looks for a student by ID,
// then by login, then by name, so a folder's name is offered as both of those.
func canvasTable(assignment string, exercises []grader.Exercise, rows []row) []byte {
	table := [][]string{
		{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", asText(assignment)},
		{"Points Possible", "", "", "", "", number(maxScore(exercises))},
	}
	for _, r := range rows {
		var id, login string
		switch r.Platform {
		case handin.Canvas:
			id = r.ID
		case "":
			login = asText(r.label())
		}
		// Canvas takes any row with these words for the one above.
		name := strings.ReplaceAll(asText(r.label()), "Points Possible", "points possible")
		table = append(table, []string{name, id, "", login, "", r.score()})
	}
	return asCSV(table)
}

// moodleTable is a grading worksheet. It is nil unless some rows are from Moodle.
func moodleTable(rows []row) []byte {
	table := [][]string{{"Identifier", "Full name", "Grade", "Last modified (grade)"}}
	for _, r := range rows {
		if r.Platform == handin.Moodle && r.ID != "" {
			table = append(table, []string{"Participant " + r.ID, asText(r.Name), r.score(), "-"})
		}
	}
	if len(table) == 1 {
		return nil
	}
	return asCSV(table)
}

// label is the student's name, or if nothing else tells two rows apart, their folder's.
func (r row) label() string {
	if r.ID == "" && r.folder != r.Name && regexp.MustCompile(` \(\d+\)$`).MatchString(r.folder) {
		return r.folder
	}
	return r.Name
}

// score is empty for a student who could not be graded, which is not a zero.
func (r row) score() string {
	if r.fault != nil {
		return ""
	}
	return number(r.Report.Score)
}

// note says what went wrong, apart from checks that failed in the ordinary way.
func (r row) note() string {
	switch {
	case r.fault != nil:
		return "not graded: " + terminal.Clip(r.fault.Error(), 300)
	case r.reason != nil:
		return r.reason.Error()
	}
	var parts []string
	for _, status := range []check.Status{check.Rejected, check.CompileError, check.Timeout, check.Crash} {
		var ids []string
		for _, result := range r.Report.Exercises {
			if result.Status == status {
				ids = append(ids, result.ID)
			}
		}
		if len(ids) > 0 {
			parts = append(parts, string(status)+": "+strings.Join(ids, " "))
		}
	}
	return strings.Join(append(parts, r.Report.Notes...), ". ")
}

// asText keeps a spreadsheet from taking a cell for a formula. Where lists are
// written with semicolons, a spreadsheet starts a new cell after each one.
func asText(cell string) string {
	const longest = 2000
	return regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`).ReplaceAllString(terminal.Clip(oneLine(cell), longest), "$1'$2")
}

func oneLine(text string) string { return strings.Join(strings.Fields(terminal.Safe(text)), " ") }

func maxScore(exercises []grader.Exercise) (sum float64) {
	for _, e := range exercises {
		sum += e.Points
	}
	return sum
}

func number(value float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(value, 'f', 2, 64), "0"), ".")
}

func asCSV(table [][]string) []byte {
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(table) // a buffer takes all that it is given
	return text.Bytes()
}
