package book

import (
	"cmp"
	"strings"

	"riverview.example/workbook/lessons"
)

// A chapter is a lesson, cut up for the template. Its texts are Markdown.
type chapter struct {
	Name, File    string
	Number, Title string
	About         string // which model and clock gave the outputs
	Intro         string
	Parts         []part
}

type part struct {
	Title, Body string
	Cells       []cell
}

type cell struct {
	Number, Title, Body string
	Remarks             []lessons.Section
}

func readChapter(page lessons.Page) chapter {
	number, _, _ := strings.Cut(page.Name, "-")
	_, title, _ := strings.Cut(page.Title, ": ")
	c := chapter{Name: page.Name, File: page.Name + ".html", Number: strings.TrimPrefix(number, "0"), Title: cmp.Or(title, page.Title)}
	for _, s := range page.Sections() {
		if s.Level > lessons.PartLevel && len(c.Parts) == 0 {
			c.Parts = []part{{}}
		}
		switch s.Level {
		case lessons.TitleLevel:
			c.About, c.Intro = page.About, s.Body
		case lessons.PartLevel:
			c.Parts = append(c.Parts, part{Title: s.Heading, Body: s.Body})
		default:
			c.Parts[len(c.Parts)-1].add(s)
		}
	}
	return c
}

func (p *part) add(s lessons.Section) {
	number, title, numbered := strings.Cut(s.Heading, ". ")
	switch {
	case s.Level == lessons.CellLevel && numbered:
		p.Cells = append(p.Cells, cell{Number: number, Title: title, Body: s.Body})
	case len(p.Cells) == 0:
		p.Body += "#### " + s.Heading + "\n" + s.Body
	default:
		last := &p.Cells[len(p.Cells)-1]
		last.Remarks = append(last.Remarks, s)
	}
}

// Cells returns the cells of all parts.
func (c chapter) Cells() (cells []cell) {
	for _, p := range c.Parts {
		cells = append(cells, p.Cells...)
	}
	return cells
}

// Runs reports whether the cell has code to run.
func (c cell) Runs() bool { return strings.Contains(c.Body, "```go\n") }
