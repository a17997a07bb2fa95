package book_test

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/cmd/workbook/internal/book"
	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/webpage"
)

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(text)
}

var tagOrSpace = regexp.MustCompile(`<[^>]*>|\s+`)

// bare returns the text of some HTML, with no spaces in it.
func bare(page string) string { return html.UnescapeString(tagOrSpace.ReplaceAllString(page, "")) }

func TestTheBookHoldsEverySectionOfEveryLesson(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "book")
	require.NoError(t, book.Write(dir, lessons.Pages()))
	for _, page := range lessons.Pages() {
		text := bare(read(t, dir, page.Name+".html"))
		for _, section := range page.Sections() {
			for block := range strings.SplitSeq(string(webpage.Markdown(section.Body)), "</p>") {
				assert.True(t, strings.Contains(text, bare(block)), "%s lacks part of %q", page.Name, section.Heading)
			}
		}
	}
}

func TestTheBookHoldsNoSolution(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, book.Write(dir, lessons.Pages()))
	var text string
	for _, page := range lessons.Pages() {
		text += bare(read(t, dir, page.Name+".html"))
	}
	solutions, err := filepath.Glob("../../../../lessons/*/exercises/*_solution.go")
	require.NoError(t, err)
	if len(solutions) == 0 {
		t.Skip("this copy of the workbook has no solutions")
	}
	longBody := regexp.MustCompile(`(?m)^func .*\{\n((?:(?:\t.*)?\n){4,})\}`)
	for _, file := range solutions {
		for _, match := range longBody.FindAllStringSubmatch(read(t, file), -1) {
			assert.False(t, strings.Contains(text, bare(html.EscapeString(match[1]))), "the book shows a function of %s", file)
		}
	}
}

func TestABookOfSomeLessonsLinksToNoOthers(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, book.Write(dir, []lessons.Page{
		lessons.NewPage("02-kilns", "# Lesson 2: <b>Kilns</b>\n\n#### Stray\n\nKept.\n\n### 1. Firing\n\n<script>alert(1)</script>\n"),
		lessons.NewPage("05-glazes", "# Glazes\n"),
	}))
	for _, file := range []string{book.Index, "02-kilns.html", "05-glazes.html"} {
		for _, link := range regexp.MustCompile(`href="([^"#]+\.html)"`).FindAllStringSubmatch(read(t, dir, file), -1) {
			assert.FileExists(t, filepath.Join(dir, link[1]))
		}
	}
	page := read(t, dir, "02-kilns.html")
	for _, want := range []string{"<h1>&lt;b&gt;Kilns", "<p>Kept.</p>", "&lt;script&gt;alert(1)", `rel="next" href="05-glazes.html"`} {
		assert.Contains(t, page, want)
	}
}

func TestWriteReplacesOnlyItsOwnPages(t *testing.T) {
	dir, pages := t.TempDir(), lessons.Pages()[:1]
	mine := filepath.Join(dir, pages[0].Name+".html")
	require.NoError(t, os.WriteFile(mine, []byte("mine"), 0o666))
	require.ErrorContains(t, book.Write(dir, pages), "would be lost")
	assert.Equal(t, "mine", read(t, mine))
	assert.NoFileExists(t, filepath.Join(dir, book.Index))
	require.ErrorContains(t, book.Write(mine, pages), "cannot make the folder")

	require.NoError(t, os.Remove(mine))
	require.NoError(t, book.Write(dir, pages))
	require.NoError(t, book.Write(dir, pages))
}
