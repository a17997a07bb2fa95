// Package calc evaluates arithmetic that a model wrote, without running it as
// code. The text is parsed to a syntax tree, and only the kinds of node on a
// short list are evaluated. Everything else is refused.
//
// The list is: decimal numbers, + - * / and %, powers written ** or ^,
// brackets, and round(x) or round(x, places). Numbers are float64, so 7/2 is
// 3.5, and results are good to 15 digits.
package calc

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"math"
	"strconv"
	"strings"
)

// Eval returns the value of an expression, which is always finite.
func Eval(expression string) (float64, error) {
	tree, err := Parse(expression)
	if err != nil {
		return 0, err
	}
	return eval(tree)
}

// Format writes a result without the noise in a float's last digits, so that
// 0.1+0.2 reads 0.3.
func Format(value float64) string {
	if value == 0 {
		return "0" // not "-0"
	}
	return strconv.FormatFloat(value, 'g', 15, 64)
}

// eval is the allow-list: a node that has no case here is refused.
func eval(node ast.Expr) (float64, error) {
	switch node := node.(type) {
	case *ast.BasicLit:
		if strings.Trim(node.Value, "0123456789.eE+-") == "" {
			value, _ := strconv.ParseFloat(node.Value, 64) // out of range gives Inf
			return finite(value)
		}
	case *ast.ParenExpr:
		return eval(node.X)
	case *ast.UnaryExpr:
		if node.Op == token.ADD || node.Op == token.SUB {
			return arithmetic(&ast.BasicLit{Value: "0"}, node.Op, node.X)
		}
	case *ast.BinaryExpr:
		return arithmetic(node.X, node.Op, node.Y)
	case *ast.CallExpr:
		if name, ok := node.Fun.(*ast.Ident); ok && name.Name == "round" && !node.Ellipsis.IsValid() {
			return round(node.Args)
		}
	}
	return 0, notAllowed(describe(node))
}

func arithmetic(left ast.Expr, op token.Token, right ast.Expr) (float64, error) {
	x, err := eval(left)
	if err != nil {
		return 0, err
	}
	y, err := eval(right)
	if err != nil {
		return 0, err
	}
	if y == 0 && (op == token.QUO || op == token.REM) || x == 0 && y < 0 && op == power {
		return 0, errors.New("division by zero")
	}
	switch op {
	case token.ADD:
		return finite(x + y)
	case token.SUB:
		return finite(x - y)
	case token.MUL:
		return finite(x * y)
	case token.QUO:
		return finite(x / y)
	case token.REM:
		return finite(x - y*math.Floor(x/y)) // as on a clock: -1 % 24 is 23
	case power:
		return finite(math.Pow(x, y))
	}
	return 0, notAllowed(op.String())
}

// round rounds halves away from zero, as people do.
func round(args []ast.Expr) (float64, error) {
	if len(args) != 1 && len(args) != 2 {
		return 0, errors.New("write round(x) or round(x, places)")
	}
	var values [2]float64
	for i, arg := range args {
		var err error
		if values[i], err = eval(arg); err != nil {
			return 0, err
		}
	}
	x, places := values[0], values[1]
	if places != math.Trunc(places) || math.Abs(places) > 15 {
		return 0, errors.New("round takes a whole number of places from -15 to 15")
	}
	// 1.005 * 100 is 100.49999999999999 in a float. Format mends that first.
	scale := math.Pow(10, places)
	scaled, _ := strconv.ParseFloat(Format(x*scale), 64)
	return finite(math.Round(scaled) / scale)
}

func finite(value float64) (float64, error) {
	switch {
	case math.IsInf(value, 0):
		return 0, errors.New("the result is too large")
	case math.IsNaN(value):
		return 0, errors.New("the result is not a real number")
	}
	return value, nil
}

func notAllowed(what string) error {
	return fmt.Errorf("%s is not allowed: use numbers, + - * / %% ^, brackets and round", what)
}
