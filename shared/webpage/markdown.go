// Package webpage turns Markdown and traces into HTML, for the chat and the
// book. Whoever wrote the text, it cannot run a script or load anything.
package webpage

import (
	"bytes"
	_ "embed" // for Style
	"html/template"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// Style is the CSS for the HTML that this package writes, light and dark.
//
//go:embed style.css
var Style string

// Markdown past either limit is shown as plain text. Marks that are opened and
// never closed take the parser quadratic time.
const (
	maxMarkdownSize = 128 << 10
	maxMarks        = 4000
)

// Markdown returns text as HTML. HTML in the text stays text, a picture becomes
// its description, and only a link to http or https is a link. Go code is
// highlighted, and a trace in a block of output can be folded.
func Markdown(text string) template.HTML {
	var out bytes.Buffer
	marks := strings.Count(text, "*") + strings.Count(text, "_") + strings.Count(text, "[") + strings.Count(text, "~")
	if len(text) > maxMarkdownSize || marks > maxMarks || converter().Convert([]byte(text), &out) != nil {
		return template.HTML("<pre>" + template.HTMLEscapeString(text) + "</pre>")
	}
	return template.HTML(out.String())
}

// Line is Markdown for one line, such as a title. It makes no paragraph.
func Line(text string) template.HTML {
	// As a heading, a line that starts with "1." is not taken for a list.
	html := strings.TrimSpace(string(Markdown("# " + strings.Join(strings.Fields(text), " "))))
	return template.HTML(strings.TrimSuffix(strings.TrimPrefix(html, "<h1>"), "</h1>"))
}

// converter is goldmark without its two parsers of HTML, so that a tag is
// punctuation like any other, and is escaped.
func converter() goldmark.Markdown {
	readsHTML := func(p util.PrioritizedValue) bool {
		return p.Value == parser.NewHTMLBlockParser() || p.Value == parser.NewRawHTMLParser()
	}
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(slices.DeleteFunc(parser.DefaultBlockParsers(), readsHTML)...),
			parser.WithInlineParsers(slices.DeleteFunc(parser.DefaultInlineParsers(), readsHTML)...),
			parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		)),
		goldmark.WithExtensions(
			extension.Strikethrough,
			extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(ownNodes{}, 1))),
	)
}

// ownNodes renders the nodes that we do not leave to goldmark.
type ownNodes struct{}

func (ownNodes) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindFencedCodeBlock, renderCode)
	r.Register(ast.KindLink, renderLink)
	r.Register(ast.KindAutoLink, renderAutoLink)
	// A browser fetches a picture unasked, so its address could carry a chat
	// to a stranger. Only the description is rendered.
	r.Register(ast.KindImage, func(util.BufWriter, []byte, ast.Node, bool) (ast.WalkStatus, error) {
		return ast.WalkContinue, nil
	})
}

var webAddress = regexp.MustCompile(`(?i)^https?://`)

// link returns the tags to put around a link's text, if it may be a link.
func link(address []byte) (start, end string) {
	if !webAddress.Match(address) {
		return "", ""
	}
	href := template.HTMLEscapeString(string(util.URLEscape(address, true)))
	return `<a href="` + href + `" target="_blank" rel="noreferrer">`, "</a>"
}

func renderLink(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	tag, end := link(node.(*ast.Link).Destination)
	if !entering {
		tag = end
	}
	_, err := w.WriteString(tag)
	return ast.WalkContinue, err
}

func renderAutoLink(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	address := node.(*ast.AutoLink).Label(source)
	start, end := link(address)
	_, err := w.WriteString(start + template.HTMLEscapeString(string(address)) + end)
	return ast.WalkContinue, err
}

func renderCode(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	block := node.(*ast.FencedCodeBlock)
	text := strings.TrimRight(string(block.Lines().Value(source)), "\n")
	var html string
	switch string(block.Language(source)) {
	case "go":
		html = `<pre class="code"><code>` + highlight(text) + "</code></pre>\n"
	case "text":
		html = `<div class="output">` + output(text) + "</div>\n"
	default:
		html = `<pre class="code"><code>` + template.HTMLEscapeString(text) + "</code></pre>\n"
	}
	_, err := w.WriteString(html)
	return ast.WalkContinue, err
}
