// Package lessons holds the lessons' READMEs, for the chat and the book. It
// holds those that are in the folder when it is built, so a release with three
// lessons gives three pages. It links none of the lessons' code.
package lessons

import (
	"embed"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

//go:embed [0-9][0-9]-*/README.md
var readmes embed.FS

// A Page is one lesson's README.
type Page struct {
	Name     string // the lesson's folder, such as 03-framework
	Title    string // such as "Lesson 3: The harness, packaged"
	About    string // the README's account of how it was made, in Markdown
	Markdown string // the rest
}

// Pages returns the lessons in order.
func Pages() []Page {
	// Neither call can fail on embedded files.
	files, _ := fs.Glob(readmes, "*/README.md")
	pages := make([]Page, len(files))
	for i, file := range files {
		text, _ := readmes.ReadFile(file)
		pages[i] = NewPage(path.Dir(file), string(text))
	}
	return pages
}

var (
	generatedNotice = regexp.MustCompile(`^\x{FEFF}?(<!--.*-->)?\s*`)
	// The title, then a line and a quotation that name the command and the model.
	opening = regexp.MustCompile(`^(# .*\n\n)(.+\n\n(?:>.*\n)+)\n`)
)

// NewPage makes a page of a README. Its first heading is the title.
func NewPage(name, readme string) Page {
	readme = generatedNotice.ReplaceAllString(strings.ReplaceAll(readme, "\r\n", "\n"), "")
	page := Page{Name: name, Title: name, Markdown: readme}
	if match := opening.FindStringSubmatch(readme); match != nil {
		page.About, page.Markdown = match[2], match[1]+readme[len(match[0]):]
	}
	if sections := page.Sections(); len(sections) > 0 {
		page.Title = sections[0].Heading
	}
	return page
}

// The levels of a README's headings.
const (
	TitleLevel  = 1 + iota
	PartLevel   // such as "Going further"
	CellLevel   // such as "4. Middleware"
	RemarkLevel // such as "What to notice"
)

// A Section is a heading and the Markdown from there to the next heading.
type Section struct {
	Level         int
	Heading, Body string
}

var (
	heading = regexp.MustCompile(`^(#{1,4}) (.+)`)
	fence   = regexp.MustCompile("^```+")
)

// Sections cuts the page at its headings.
func (p Page) Sections() []Section {
	var sections []Section
	open := "" // the fence of the code block that we are in
	for line := range strings.Lines(p.Markdown) {
		switch match := heading.FindStringSubmatch(line); {
		case open == "" && match != nil:
			sections = append(sections, Section{Level: len(match[1]), Heading: match[2]})
			continue
		case open == "":
			open = fence.FindString(line)
		case strings.HasPrefix(line, open):
			open = ""
		}
		if len(sections) > 0 {
			sections[len(sections)-1].Body += line
		}
	}
	return sections
}
