package release

import (
	"bytes"
	_ "embed"
	"path"
	"regexp"
	"strings"
	"text/template"

	"riverview.example/workbook/grader"
)

var (
	//go:embed handout/README.md.tmpl
	readmeTemplate string
	//go:embed handout/grade.yaml
	workflow []byte
)

var firstHeading = regexp.MustCompile(`(?m)^# (.+)`)

// addHandout adds the files that only the students' copy has.
func addHandout(files grader.Files, w *grader.Workbook, folders []string) error {
	type row struct{ Folder, Title, Exercises string }
	var rows []row
	for _, folder := range folders {
		var ids []string
		for _, e := range w.Exercises {
			if e.Lesson == folder {
				ids = append(ids, "`"+e.ID+"`")
			}
		}
		title := folder
		if match := firstHeading.FindSubmatch(files[path.Join("lessons", folder, "README.md")]); match != nil {
			title = string(match[1])
		}
		rows = append(rows, row{folder, title, strings.Join(ids, ", ")})
	}
	var readme bytes.Buffer
	if err := template.Must(template.New("").Parse(readmeTemplate)).Execute(&readme, rows); err != nil {
		return err
	}
	files["README.md"] = readme.Bytes()
	files[".github/workflows/grade.yml"] = workflow
	for name := range files {
		if path.Dir(name) == "docs" {
			files[name] = unlinkMissing(name, files)
		}
	}
	return nil
}

var localLink = regexp.MustCompile(`\[([^\]]+)\]\(([^):#]+\.md)(#[^)]*)?\)`)

// unlinkMissing turns links to pages that students do not get into plain text.
func unlinkMissing(page string, files grader.Files) []byte {
	return localLink.ReplaceAllFunc(files[page], func(link []byte) []byte {
		parts := localLink.FindSubmatch(link)
		if files[path.Join(path.Dir(page), string(parts[2]))] == nil {
			return parts[1]
		}
		return link
	})
}
