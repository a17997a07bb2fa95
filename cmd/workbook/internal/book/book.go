// Package book writes the lessons as a static web site. Each page is one file
// that loads nothing else.
package book

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"

	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/webpage"
)

// Index is the file of the book's first page.
const Index = "index.html"

// mark is in every page, so that Write knows which files it may replace.
const mark = `<meta name="generator" content="go tool workbook site">`

//go:embed *.html book.css book.js
var assets embed.FS

// A view is what the template of one page sees.
type view struct {
	File                    string
	Chapters                []chapter
	Current, Previous, Next *chapter // Current is nil on the first page
	Mark                    template.HTML
	Style                   template.CSS
}

// Write writes the book into dir. It replaces the pages of an earlier book. If
// any other file is in the way, it writes nothing.
func Write(dir string, pages []lessons.Page) error {
	templates, err := template.New("page.html").Funcs(template.FuncMap{
		"markdown": webpage.Markdown,
		"line":     webpage.Line,
	}).ParseFS(assets, "*")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder for the book (%w): choose another", err)
	}
	views := viewsOf(pages)
	for _, v := range views {
		path := filepath.Join(dir, v.File)
		if old, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) && !bytes.Contains(old, []byte(mark)) {
			return fmt.Errorf("%s is not a page of the book, and would be lost: move it, or choose another folder", path)
		}
	}
	for _, v := range views {
		var page bytes.Buffer
		if err := templates.Execute(&page, v); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, v.File), page.Bytes(), 0o666); err != nil {
			return fmt.Errorf("writing the book: %w", err)
		}
	}
	return nil
}

func viewsOf(pages []lessons.Page) []view {
	chapters := make([]chapter, len(pages))
	for i, page := range pages {
		chapters[i] = readChapter(page)
	}
	views := []view{{File: Index, Chapters: chapters, Mark: mark, Style: template.CSS(webpage.Style)}}
	for i := range chapters {
		before := &views[i]
		before.Next = &chapters[i]
		v := *before
		v.File, v.Previous, v.Current, v.Next = chapters[i].File, before.Current, &chapters[i], nil
		views = append(views, v)
	}
	return views
}
