package webpage

import (
	"go/scanner"
	"go/token"
	"html"
	"strings"
)

// highlight returns Go source as HTML. The source need not compile.
func highlight(source string) string {
	source = strings.ReplaceAll(source, "\r", "") // the scanner leaves these out of a token's text
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(source), nil, scanner.ScanComments)

	var out strings.Builder
	done := 0
	for pos, kind, text := tokens.Scan(); kind != token.EOF; pos, kind, text = tokens.Scan() {
		start := file.Offset(pos)
		if class := classOf(kind, source[min(start+len(text), len(source)):]); class != "" {
			out.WriteString(html.EscapeString(source[done:start]))
			out.WriteString(`<span class="` + class + `">` + html.EscapeString(text) + "</span>")
			done = start + len(text)
		}
	}
	return out.String() + html.EscapeString(source[done:])
}

func classOf(kind token.Token, rest string) string {
	switch {
	case kind.IsKeyword():
		return "keyword"
	case kind == token.COMMENT:
		return "comment"
	case kind == token.STRING || kind == token.CHAR:
		return "string"
	case kind == token.INT || kind == token.FLOAT:
		return "number"
	case kind == token.IDENT && strings.HasPrefix(rest, "("):
		return "function"
	}
	return ""
}
