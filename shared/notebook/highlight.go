package notebook

import (
	"fmt"
	"go/scanner"
	"go/token"
	"strings"

	"github.com/fatih/color"

	"riverview.example/workbook/shared/terminal"
)

// printCode writes Go source in colour. A line too long for the screen goes on
// below, under an arrow.
func printCode(screen terminal.Screen, source string) {
	const margin, continued = "  ", "↪ "
	source = strings.ReplaceAll(source, "\t", "  ")
	styles := stylesOf(source)
	position := 0
	for line := range strings.SplitSeq(source, "\n") {
		text := strings.TrimLeft(line, " ")
		indent := margin + line[:len(line)-len(text)]
		pieces := terminal.Wrap(text, screen.Width-len(indent))
		if len(pieces) > 1 {
			pieces = terminal.Wrap(text, screen.Width-len(indent)-2)
		}
		for i, piece := range pieces {
			position += strings.Index(source[position:], piece)
			head := indent
			if i > 0 {
				head += screen.Paint(continued, color.Faint)
			}
			fmt.Fprintln(screen, strings.TrimRight(head+paint(screen, piece, styles[position:]), " "))
			position += len(piece)
		}
	}
}

// stylesOf returns the style of each byte of source, with Reset for none.
func stylesOf(source string) []color.Attribute {
	styles := make([]color.Attribute, len(source))
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(source), nil, scanner.ScanComments)
	for pos, kind, text := tokens.Scan(); kind != token.EOF; pos, kind, text = tokens.Scan() {
		var style color.Attribute
		switch {
		case kind.IsKeyword():
			style = color.FgMagenta
		case kind == token.COMMENT:
			style = color.Faint
		case kind == token.STRING || kind == token.CHAR:
			style = color.FgGreen
		case kind == token.INT || kind == token.FLOAT:
			style = color.FgYellow
		default:
			continue
		}
		for i := range len(text) {
			styles[file.Offset(pos)+i] = style
		}
	}
	return styles
}

func paint(screen terminal.Screen, text string, styles []color.Attribute) string {
	var painted strings.Builder
	for start, end := 0, 0; start < len(text); start = end {
		for end < len(text) && styles[end] == styles[start] {
			end++
		}
		if styles[start] == color.Reset {
			painted.WriteString(text[start:end])
		} else {
			painted.WriteString(screen.Paint(text[start:end], styles[start]))
		}
	}
	return painted.String()
}
