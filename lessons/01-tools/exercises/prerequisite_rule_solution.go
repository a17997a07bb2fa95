//go:build solution

package exercises

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

const maxRuleSize = 200 // bytes

var courseName = regexp.MustCompile(`^[A-Z]+[0-9]+$`)

// MeetsRule checks the text for what a tree cannot show, and then walks the tree.
func MeetsRule(rule string, passed []string) (bool, error) {
	switch {
	case len(rule) > maxRuleSize:
		return false, fmt.Errorf("a rule may have %d bytes at most", maxRuleSize)
	case strings.Contains(rule, "/"): // every comment has one, and no good rule does
		return false, errors.New("a rule may not hold a /")
	case strings.TrimSpace(rule) == "":
		return true, nil
	}
	tree, err := parser.ParseExpr(rule)
	if err != nil {
		return false, err
	}
	return meetsNode(tree, passed)
}

// meetsNode is the allow-list: whatever does not return from the switch is refused.
func meetsNode(node ast.Expr, passed []string) (bool, error) {
	switch node := node.(type) {
	case *ast.Ident:
		if courseName.MatchString(node.Name) {
			return slices.Contains(passed, node.Name), nil
		}
	case *ast.ParenExpr:
		return meetsNode(node.X, passed)
	case *ast.BinaryExpr:
		// Both sides, always: a short cut would leave one of them unchecked.
		left, leftErr := meetsNode(node.X, passed)
		right, rightErr := meetsNode(node.Y, passed)
		switch node.Op {
		case token.LAND:
			return left && right, errors.Join(leftErr, rightErr)
		case token.LOR:
			return left || right, errors.Join(leftErr, rightErr)
		}
	}
	return false, errors.New("a rule may hold only courses, &&, || and brackets")
}
