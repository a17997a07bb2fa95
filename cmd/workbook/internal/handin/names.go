package handin

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// An upload is one item of a download, under the name that the student gave it.
type upload struct {
	Submission
	item   item
	number uint64 // on Canvas, a later upload has a higher one
}

func isFromPlatform(it item) bool { return readName(it).Platform != "" }

// readName takes apart the names that the platforms give to files:
//
//	Moodle  Full Name_ID_assignsubmission_file[_][NAME]
//	Canvas  name[_LATE]_ID_UPLOAD_NAME, or name[_LATE]_ID_text.html or _link.html
//	        [LATE_]anon_CODE_UPLOAD_NAME, when grading is anonymous
func readName(it item) upload {
	u := upload{item: it}
	if m := regexp.MustCompile(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$`).FindStringSubmatch(it.name); m != nil {
		u.Submission = Submission{Platform: Moodle, Name: m[1], ID: m[2]}
		u.item.name = cmp.Or(m[3], it.name)
		return u
	}
	const rest = `_(?:(\d+)_(.+)|((?:text|link)\.html))$`
	var number, name, page string
	if m := regexp.MustCompile(`^(LATE_)?(anon_[A-Za-z0-9]{5})` + rest).FindStringSubmatch(it.name); m != nil {
		u.Submission = Submission{Platform: Canvas, Name: m[2], Late: m[1] != ""}
		number, name, page = m[3], m[4], m[5]
	} else if m := regexp.MustCompile(`^(.*?)(?i:(_LATE))?_(\d+)` + rest).FindStringSubmatch(it.name); m != nil {
		u.Submission = Submission{Platform: Canvas, Name: m[1], Late: m[2] != "", ID: m[3]}
		number, name, page = m[4], m[5], m[6]
	} else {
		return u
	}
	u.number, _ = strconv.ParseUint(number, 10, 64)
	u.item.name = name + page
	return u
}

// asTyped undoes what uploads, downloads and editors do to a Go file's name:
// "Run_Agent-1.go", "run_agent (2).go" and "run_agent.go.txt" are run_agent.go.
func asTyped(name string) string {
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	return regexp.MustCompile(`(-\d+| ?\(\d+\))*\.go$`).ReplaceAllString(name, ".go")
}
