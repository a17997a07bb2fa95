package calc

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"strings"
)

// An expression past either limit is refused before it is parsed.
const (
	MaxLength = 1000 // bytes
	MaxDepth  = 30   // brackets within brackets
)

// Go has no power operator: its ^ is exclusive-or, and binds as loosely as +.
// So a power goes to the parser as <<, which binds as tightly as Go allows,
// and regroup then gives it its usual place.
const power = token.SHL

var leadingZeros = regexp.MustCompile(`(^|[^\w.])0+(\d)`)

// Parse returns the syntax tree of an expression. It runs nothing, and accepts
// much that Eval will refuse.
func Parse(expression string) (ast.Expr, error) {
	if err := checkSize(expression); err != nil {
		return nil, err
	}
	// Go would read 7//2 as a 7 and a comment.
	for _, sign := range []string{"//", "/*", "<<"} {
		if strings.Contains(expression, sign) {
			return nil, notAllowed(sign)
		}
	}
	tree, err := parser.ParseExpr(asGo(expression))
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, fmt.Errorf("cannot read the expression: %s", strings.ReplaceAll(list[0].Msg, "<<", "^"))
	}
	return regroup(tree), err
}

func checkSize(expression string) error {
	if strings.TrimSpace(expression) == "" {
		return errors.New("the expression is empty")
	}
	if len(expression) > MaxLength {
		return fmt.Errorf("the expression is longer than %d bytes: work it out in parts", MaxLength)
	}
	depth := 0
	for _, r := range expression {
		switch r {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
		if depth > MaxDepth {
			return fmt.Errorf("brackets are nested more than %d deep: work it out in parts", MaxDepth)
		}
	}
	return nil
}

// asGo respells what Go would misread: 09 as bad octal, 2--3 as a decrement.
func asGo(expression string) string {
	text := strings.Join(strings.Fields(expression), " ")
	text = strings.NewReplacer("**", "<< ", "^", "<< ", "×", "*", "÷", "/", "−", "-").Replace(text)
	text = leadingZeros.ReplaceAllString(text, "$1$2")
	for strings.Contains(text, "--") || strings.Contains(text, "++") {
		text = strings.NewReplacer("--", "- -", "++", "+ +").Replace(text)
	}
	return text
}

// regroup makes each power bind tighter than anything to its left. The parser
// read 2*3^2 as (2*3)^2, -2^2 as (-2)^2 and 2^3^2 as (2^3)^2.
func regroup(node ast.Expr) ast.Expr {
	switch node := node.(type) {
	case *ast.ParenExpr:
		node.X = regroup(node.X)
	case *ast.UnaryExpr:
		node.X = regroup(node.X)
	case *ast.CallExpr:
		for i, arg := range node.Args {
			node.Args[i] = regroup(arg)
		}
	case *ast.BinaryExpr:
		node.X, node.Y = regroup(node.X), regroup(node.Y)
		if node.Op == power {
			return raiseLast(node.X, node.Y)
		}
	}
	return node
}

// raiseLast raises the last operand of node to the exponent.
func raiseLast(node, exponent ast.Expr) ast.Expr {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		node.Y = raiseLast(node.Y, exponent)
		return node
	case *ast.UnaryExpr:
		node.X = raiseLast(node.X, exponent)
		return node
	}
	return &ast.BinaryExpr{X: node, Op: power, Y: exponent}
}
