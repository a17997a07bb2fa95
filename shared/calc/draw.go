package calc

import (
	"fmt"
	"go/ast"
	"go/token"
	"strings"
)

// Draw returns a syntax tree as text, one node a line.
func Draw(tree ast.Expr) string {
	var picture strings.Builder
	draw(&picture, tree, "", "")
	return picture.String()
}

func draw(picture *strings.Builder, node ast.Expr, branch, indent string) {
	text, children := parts(node)
	kind := strings.TrimPrefix(fmt.Sprintf("%T", node), "*ast.")
	fmt.Fprintln(picture, branch+strings.TrimSpace(kind+" "+text))
	for i, child := range children {
		if i < len(children)-1 {
			draw(picture, child, indent+"├─ ", indent+"│  ")
		} else {
			draw(picture, child, indent+"└─ ", indent+"   ")
		}
	}
}

// parts returns a node's own text and the nodes below it.
func parts(node ast.Expr) (string, []ast.Expr) {
	switch node := node.(type) {
	case *ast.BasicLit:
		return node.Value, nil
	case *ast.Ident:
		return node.Name, nil
	case *ast.ParenExpr:
		return "", []ast.Expr{node.X}
	case *ast.UnaryExpr:
		return sign(node.Op), []ast.Expr{node.X}
	case *ast.BinaryExpr:
		return sign(node.Op), []ast.Expr{node.X, node.Y}
	case *ast.SelectorExpr:
		return "", []ast.Expr{node.X, node.Sel}
	case *ast.CallExpr:
		return "", append([]ast.Expr{node.Fun}, node.Args...)
	}
	return "", nil
}

func sign(op token.Token) string {
	if op == power {
		return "^"
	}
	return op.String()
}

// describe names a node for a refusal.
func describe(node ast.Expr) string {
	switch node := node.(type) {
	case *ast.CallExpr:
		return "calling " + describe(node.Fun)
	case *ast.SelectorExpr:
		return describe(node.X) + "." + node.Sel.Name
	case *ast.Ident, *ast.BasicLit, *ast.UnaryExpr:
		text, _ := parts(node)
		return text
	}
	return "that kind of expression"
}
