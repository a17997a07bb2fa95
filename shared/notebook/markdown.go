package notebook

import (
	"fmt"
	"go/doc/comment"
	"io"
	"strings"

	"riverview.example/workbook/shared/terminal"
)

// markdownView writes a lesson as its README.
type markdownView struct{ out io.Writer }

func (v *markdownView) title(title, folder string, about []string) {
	fmt.Fprintf(v.out, "<!-- Generated from the cells by `go generate ./lessons/%s`. Edit those, not this file. -->\n", folder)
	v.block("# " + escape(title))
	v.block(fmt.Sprintf("This page is what `go run ./lessons/%s` prints.", folder))
	v.block("> " + escape(strings.Join(about, "\n>\n> ")))
}

func (v *markdownView) section(name string) { v.block("## " + name) }

func (v *markdownView) heading(number int, title string) {
	v.block(fmt.Sprintf("### %d. %s", number, escape(title)))
}

func (v *markdownView) prose(blocks []comment.Block) {
	for _, block := range blocks {
		switch block := block.(type) {
		case *comment.Heading:
			v.block("#### " + escape(plainText(block.Text)))
		case *comment.Paragraph:
			v.block(escape(plainText(block.Text)))
		case *comment.List:
			var lines []string
			for _, item := range listItems(block) {
				lines = append(lines, item[0]+escape(item[1]))
			}
			v.block(strings.Join(lines, "\n"))
		case *comment.Code:
			v.fenced("", block.Text)
		}
	}
}

func (v *markdownView) code(source string) { v.fenced("go", source) }

func (v *markdownView) output(run func(terminal.Screen)) {
	var text strings.Builder
	if run(terminal.Open(&text)); text.Len() > 0 {
		v.fenced("text", text.String())
	}
}

func (v *markdownView) pause(string) bool { return true }

func (v *markdownView) block(text string) { fmt.Fprintf(v.out, "\n%s\n", text) }

// fenced uses a fence longer than any in the text, which thus cannot end it.
func (v *markdownView) fenced(language, text string) {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	v.block(fence + language + "\n" + strings.Trim(text, "\n") + "\n" + fence)
}

// escape keeps Markdown from reading anything into prose but its inline code.
func escape(text string) string {
	marks := strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", `\<`, "[", `\[`, "$", `\$`, " _", ` \_`)
	spans := strings.Split(text, "`")
	for i := 0; i < len(spans); i += 2 {
		spans[i] = marks.Replace(spans[i])
	}
	return strings.Join(spans, "`")
}
