package notebook

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"go/doc/comment"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"

	"riverview.example/workbook/shared/terminal"
)

// terminalView shows a lesson as it runs.
type terminalView struct {
	screen  terminal.Screen
	prompts io.Writer
	keys    func() (line string, ok bool) // nil unless the reader asked for --step
}

func (v *terminalView) title(title, _ string, about []string) {
	v.paragraph("", title, color.Bold)
	for _, line := range about {
		v.paragraph("", line, color.Faint)
	}
	fmt.Fprintln(v.screen)
}

func (v *terminalView) section(name string) {
	fmt.Fprintf(v.screen, "\n%s\n", v.screen.Paint(v.rule("═", strings.ToUpper(name)), color.Bold, color.FgMagenta))
}

func (v *terminalView) heading(number int, title string) {
	title = fmt.Sprintf("%d. %s", number, strings.ReplaceAll(title, "`", ""))
	fmt.Fprintf(v.screen, "\n%s\n\n", v.screen.Paint(v.rule("─", title), color.Bold, color.FgBlue))
}

func (v *terminalView) rule(line, title string) string {
	text := terminal.Clip(line+line+" "+title, v.screen.Width-1) + " "
	return text + strings.Repeat(line, max(0, v.screen.Width-utf8.RuneCountInString(text)))
}

func (v *terminalView) prose(blocks []comment.Block) {
	for _, block := range blocks {
		switch block := block.(type) {
		case *comment.Heading:
			v.paragraph("", plainText(block.Text), color.Bold)
		case *comment.Paragraph:
			v.paragraph("", plainText(block.Text))
		case *comment.List:
			for _, item := range listItems(block) {
				v.paragraph("  "+item[0], item[1])
			}
		case *comment.Code:
			for line := range strings.Lines(block.Text) {
				fmt.Fprintln(v.screen, strings.TrimRight("    "+line, " \n"))
			}
		}
		fmt.Fprintln(v.screen)
	}
}

// paragraph wraps text under a hanging marker. Where there is colour, it takes
// the place of the backticks around inline code.
func (v *terminalView) paragraph(marker, text string, style ...color.Attribute) {
	inCode := false
	for _, line := range terminal.Wrap(terminal.Safe(text), v.screen.Width-len(marker)) {
		if v.screen.Color {
			spans := strings.Split(line, "`")
			for i, span := range spans {
				inCode = inCode != (i > 0)
				if spans[i] = v.screen.Paint(span, style...); inCode {
					spans[i] = v.screen.Paint(span, color.FgCyan)
				}
			}
			line = strings.Join(spans, "")
		}
		fmt.Fprintln(v.screen, marker+line)
		marker = strings.Repeat(" ", len(marker))
	}
}

func (v *terminalView) code(source string) {
	printCode(v.screen, source)
	fmt.Fprintln(v.screen)
}

func (v *terminalView) output(run func(terminal.Screen)) {
	inner := v.screen
	inner.Width -= 2
	inner.Writer = &gutter{out: v.screen, bar: v.screen.Paint("│", color.FgGreen) + " "}
	run(inner)
	fmt.Fprintln(v.screen)
}

func (v *terminalView) pause(next string) bool {
	if v.keys == nil {
		return true
	}
	fmt.Fprintf(v.prompts, "[Enter shows %s; q and Enter quits] ", next)
	line, ok := v.keys()
	if !ok {
		v.keys = nil // the input has ended, so nobody is there to wait for
		fmt.Fprintln(v.prompts)
	}
	return !strings.EqualFold(strings.TrimSpace(line), "q")
}

// readLines returns a function that waits for a line of input, or for Ctrl-C,
// which counts as q.
func readLines(ctx context.Context, input io.Reader) func() (string, bool) {
	scanner := bufio.NewScanner(input)
	return func() (string, bool) {
		scanned := make(chan bool, 1)
		go func() { scanned <- scanner.Scan() }()
		select {
		case ok := <-scanned:
			return scanner.Text(), ok
		case <-ctx.Done():
			return "q", false
		}
	}
}

// A gutter puts a bar before each line, to set output apart from code.
type gutter struct {
	out     io.Writer
	bar     string
	midLine bool
}

func (g *gutter) Write(data []byte) (int, error) {
	for line := range bytes.Lines(data) {
		bar := g.bar
		if g.midLine {
			bar = ""
		}
		if _, err := io.WriteString(g.out, bar+string(line)); err != nil {
			return 0, err
		}
		g.midLine = line[len(line)-1] != '\n'
	}
	return len(data), nil
}

func printError(screen terminal.Screen, err error) {
	text := terminal.Clip(terminal.Safe("error: "+err.Error()), 600)
	for _, line := range terminal.Wrap(text, screen.Width) {
		fmt.Fprintln(screen, screen.Paint(line, color.FgRed))
	}
}
