package notebook

import (
	"fmt"
	"go/ast"
	"go/doc/comment"
	"go/parser"
	"go/token"
	"io/fs"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"riverview.example/workbook/shared/textfile"
)

// lessonText is what a lesson's source says.
type lessonText struct {
	title string
	goals []comment.Block
	cells []cellText
}

type cellText struct {
	run           Cell
	section       string // set on the first cell of a section
	exercise      string // the id, on a "Your turn" cell
	title         string
	before, after []comment.Block // prose, around the code and its output
	code          string
}

// A declaration is a top-level function, type, variable or constant.
type declaration struct {
	doc  *ast.CommentGroup
	text string // all of it, with its doc comment
	body string // between the braces, for a function
}

func (l Lesson) readSource() (lessonText, error) {
	packageDoc, declarations, err := parseFiles(l.Source)
	if err != nil {
		return lessonText{}, err
	}
	var text lessonText
	if text.title, text.goals = titled(packageDoc); text.title == "" {
		return text, fmt.Errorf("the package comment of lesson %s must open with a heading, such as // # Lesson 1: Tools", l.Name)
	}
	text.cells = l.listCells()
	for i := range text.cells {
		if err := text.cells[i].read(declarations); err != nil {
			return text, err
		}
	}
	return text, nil
}

func (l Lesson) listCells() []cellText {
	var cells []cellText
	add := func(section string, position int, cell cellText) {
		if position == 0 {
			cell.section = section
		}
		cells = append(cells, cell)
	}
	for i, cell := range l.Core {
		add("The core", i, cellText{run: cell})
	}
	for i, cell := range l.Further {
		add("Going further", i, cellText{run: cell})
	}
	if l.Recap != nil {
		add("Looking back", 0, cellText{run: l.Recap})
	}
	for i, exercise := range l.YourTurn {
		add("Your turn", i, cellText{run: exercise.Cell, exercise: exercise.ID})
	}
	return cells
}

// read fills in the cell from the declaration of its function.
func (c *cellText) read(declarations map[string]declaration) error {
	name := runtime.FuncForPC(reflect.ValueOf(c.run).Pointer()).Name()
	name = name[strings.LastIndex(name, ".")+1:]
	function := declarations[name]
	if c.title, c.before = titled(function.doc); c.title == "" {
		return fmt.Errorf("the cell %s must be a named function whose doc comment opens with a heading, such as // # My cell", name)
	}
	if i := slices.IndexFunc(c.before, isHeading); i >= 0 {
		c.before, c.after = c.before[:i], c.before[i:]
	}
	for _, line := range function.doc.List {
		names, found := strings.CutPrefix(line.Text, "//notebook:show ")
		if !found {
			continue
		}
		for shown := range strings.FieldsSeq(names) {
			if declarations[shown].text == "" {
				return fmt.Errorf("the cell %s shows %s, which this lesson does not declare: mend its notebook:show line", name, shown)
			}
			c.code += declarations[shown].text + "\n\n"
		}
	}
	c.code = strings.TrimSpace(c.code + function.body)
	return nil
}

func parseFiles(source fs.FS) (packageDoc *ast.CommentGroup, declarations map[string]declaration, err error) {
	names, err := fs.Glob(source, "*.go")
	if err != nil {
		return nil, nil, err
	}
	declarations = map[string]declaration{}
	for _, name := range names {
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return nil, nil, err
		}
		data = textfile.Clean(data)
		file, err := parser.ParseFile(token.NewFileSet(), name, data, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, nil, err
		}
		if title, _ := titled(file.Doc); title != "" {
			packageDoc = file.Doc
		}
		addDeclarations(declarations, file, string(data))
	}
	return packageDoc, declarations, nil
}

func addDeclarations(declarations map[string]declaration, file *ast.File, source string) {
	between := func(from, to token.Pos) string { return source[from-file.FileStart : to-file.FileStart] }
	whole := func(doc *ast.CommentGroup, node ast.Node) string {
		if doc != nil {
			return between(doc.Pos(), node.End())
		}
		return between(node.Pos(), node.End())
	}
	for _, node := range file.Decls {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Body != nil && node.Recv == nil {
				body := tidyBody(between(node.Body.Lbrace+1, node.Body.Rbrace))
				declarations[node.Name.Name] = declaration{node.Doc, whole(node.Doc, node), body}
			}
		case *ast.GenDecl:
			for _, spec := range node.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					declarations[spec.Name.Name] = declaration{text: whole(node.Doc, node)}
				case *ast.ValueSpec:
					declarations[spec.Names[0].Name] = declaration{text: whole(node.Doc, node)}
				}
			}
		}
	}
}

// tidyBody takes off one indent and the closing "return nil", which says nothing.
func tidyBody(body string) string {
	body = strings.TrimSpace(strings.ReplaceAll(body, "\n\t", "\n"))
	return strings.TrimSpace(strings.TrimSuffix("\n"+body, "\nreturn nil"))
}

// titled splits a doc comment into its opening heading and the rest.
func titled(doc *ast.CommentGroup) (string, []comment.Block) {
	blocks := new(comment.Parser).Parse(doc.Text()).Content
	if len(blocks) == 0 || !isHeading(blocks[0]) {
		return "", nil
	}
	return plainText(blocks[0].(*comment.Heading).Text), blocks[1:]
}

func isHeading(block comment.Block) bool {
	_, ok := block.(*comment.Heading)
	return ok
}

// plainText returns a paragraph on one line, with its backticks.
func plainText(spans []comment.Text) string {
	var text strings.Builder
	for _, span := range spans {
		switch span := span.(type) {
		case comment.Plain:
			text.WriteString(string(span))
		case comment.Italic:
			text.WriteString(string(span))
		case *comment.Link:
			text.WriteString(plainText(span.Text))
		case *comment.DocLink:
			text.WriteString("[" + plainText(span.Text) + "]")
		}
	}
	return strings.ReplaceAll(text.String(), "\n", " ")
}

// listItems returns the marker and the text of each item of a list.
func listItems(list *comment.List) (items [][2]string) {
	for _, item := range list.Items {
		marker := "- "
		if item.Number != "" {
			marker = item.Number + ". "
		}
		var paragraphs []string
		for _, block := range item.Content {
			paragraphs = append(paragraphs, plainText(block.(*comment.Paragraph).Text))
		}
		items = append(items, [2]string{marker, strings.Join(paragraphs, " ")})
	}
	return items
}
