//go:build solution

package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"riverview.example/workbook/shared/terminal"
)

// A mutant is a source file with one change.
type mutant struct {
	source []byte
	line   int
	change string // has no line number, so that it outlasts edits elsewhere
}

// mutants returns every change that this program knows how to make. A change
// keeps the old code in the file where it can, because Go refuses a file with
// a variable or an import that is no longer used.
func mutants(source []byte) ([]mutant, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	offset := func(pos token.Pos) int { return positions.Position(pos).Offset }
	text := func(node ast.Node) string { return string(source[offset(node.Pos()):offset(node.End())]) }

	var all []mutant
	replace := func(node ast.Node, with, how string) {
		all = append(all, mutant{
			source: slices.Concat(source[:offset(node.Pos())], []byte(with), source[offset(node.End()):]),
			line:   positions.Position(node.Pos()).Line,
			change: fmt.Sprintf("`%s` %s", terminal.Clip(text(node), 70), how),
		})
	}
	force := func(condition ast.Expr) {
		replace(condition, "(true || ("+text(condition)+"))", "is always true")
		replace(condition, "(false && ("+text(condition)+"))", "is always false")
	}
	remove := func(statements []ast.Stmt) {
		for _, statement := range statements {
			if removable(statement) {
				replace(statement, "if false { "+text(statement)+" }", "is removed")
			}
		}
	}
	ast.PreorderStack(file, nil, func(node ast.Node, above []ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec:
			return false
		case *ast.BinaryExpr:
			for _, op := range otherOperators(node.Op) {
				replace(node, "("+text(node.X)+" "+op+" "+text(node.Y)+")", "uses "+op)
			}
			if neutral, ok := map[token.Token]string{token.LAND: "(true || (", token.LOR: "(false && ("}[node.Op]; ok {
				replace(node.X, neutral+text(node.X)+"))", "is left out of its condition")
				replace(node.Y, neutral+text(node.Y)+"))", "is left out of its condition")
			}
		case *ast.UnaryExpr:
			if node.Op == token.NOT || node.Op == token.SUB {
				replace(node, text(node.X), "loses its "+node.Op.String())
			}
		case *ast.IfStmt:
			force(node.Cond)
		case *ast.BlockStmt:
			remove(node.List)
		case *ast.CaseClause:
			remove(node.Body)
			if parent, ok := above[len(above)-2].(*ast.SwitchStmt); ok && parent.Tag == nil && len(node.List) == 1 {
				force(node.List[0])
			}
		case *ast.CallExpr:
			if cleans(text(node.Fun)) {
				replace(node, "("+text(node)+"[:0] + "+text(node.Args[0])+")", "is not applied")
			}
		case *ast.Ident:
			if other, ok := map[string]string{"true": "false", "false": "true"}[node.Name]; ok {
				replace(node, other, "becomes "+other+" in "+terminal.Clip(text(above[len(above)-1]), 50))
			}
		case *ast.BasicLit:
			if _, isTag := above[len(above)-1].(*ast.Field); !isTag {
				for _, other := range otherLiterals(node) {
					replace(node, other, "becomes "+terminal.Clip(other, 20)+" in "+terminal.Clip(text(above[len(above)-1]), 50))
				}
			}
		}
		return true
	})
	return all, nil
}

// cleans reports whether a function tidies a string, which is easy to forget.
func cleans(function string) bool {
	return slices.Contains([]string{"strings.TrimSpace", "strings.ToLower", "strings.ToUpper", "path.Clean"}, function)
}

func removable(statement ast.Stmt) bool {
	switch statement := statement.(type) {
	case *ast.AssignStmt:
		return statement.Tok != token.DEFINE
	case *ast.ExprStmt, *ast.IncDecStmt, *ast.BranchStmt, *ast.DeferStmt:
		return true
	}
	return false
}

func otherOperators(op token.Token) []string {
	return strings.Fields(map[token.Token]string{
		token.EQL: "!=", token.NEQ: "==", token.LSS: "<= >=", token.LEQ: "< >", token.GTR: ">= <=", token.GEQ: "> <",
		token.LAND: "||", token.LOR: "&&", token.ADD: "-", token.SUB: "+", token.MUL: "/", token.QUO: "*", token.REM: "*",
	}[op])
}

func otherLiterals(literal *ast.BasicLit) []string {
	switch literal.Kind {
	case token.INT:
		n, _ := strconv.ParseInt(literal.Value, 0, 64)
		return []string{strconv.FormatInt(n+1, 10), "(" + strconv.FormatInt(n-1, 10) + ")"}
	case token.FLOAT:
		return []string{"(" + literal.Value + "+1)"}
	case token.STRING:
		return []string{`"mutant"`}
	}
	return nil
}
