//go:build solution

package checks

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/01-tools/exercises"
)

// ruleWalker is a solution that refuses by panicking. Each field switches on one mistake.
type ruleWalker struct{ shortCuts, anyName, anyOperator, comments, substrings bool }

func (m ruleWalker) walk(node ast.Expr, passed []string) bool {
	if name, ok := ast.Unparen(node).(*ast.Ident); ok {
		if !m.anyName && !regexp.MustCompile(`^[A-Z]+\d+$`).MatchString(name.Name) {
			panic("not a course")
		}
		return slices.Contains(passed, name.Name) || m.substrings && strings.Contains(strings.Join(passed, " "), name.Name)
	}
	pair := ast.Unparen(node).(*ast.BinaryExpr)
	if pair.Op != token.LAND && pair.Op != token.LOR && !m.anyOperator {
		panic("not an operator")
	}
	left, isOr := m.walk(pair.X, passed), pair.Op == token.LOR
	if m.shortCuts && left == isOr {
		return left
	}
	if right := m.walk(pair.Y, passed); left != isOr {
		return right
	}
	return left
}

func (m ruleWalker) checks() check.Suite {
	return MeetsRule(func(rule string, passed []string) (met bool, err error) {
		defer func() {
			if recover() != nil {
				err = errors.New("refused")
			}
		}()
		if len(rule) > 200 || !m.comments && (strings.Contains(rule, "//") || strings.Contains(rule, "/*")) {
			return false, errors.New("refused")
		}
		tree, err := parser.ParseExpr(rule)
		if strings.Trim(rule, " ") == "" {
			return true, nil
		}
		return err == nil && m.walk(tree, passed), err
	})
}

func TestPrerequisiteRuleChecks(t *testing.T) {
	gradertest.Run(t, "prerequisite_rule",
		gradertest.Right("the solution", MeetsRule(exercises.MeetsRule)),
		gradertest.Right("refuses by panicking", ruleWalker{}.checks()),
		gradertest.Wrong("takes a short cut", "Check both sides", ruleWalker{shortCuts: true}.checks()),
		gradertest.Wrong("takes any name", "capital letters and then digits", ruleWalker{anyName: true}.checks()),
		gradertest.Wrong("takes any operator", "Only && and ||", ruleWalker{anyOperator: true}.checks()),
		gradertest.Wrong("misses a comment", "drops a comment", ruleWalker{comments: true}.checks()),
		gradertest.Wrong("matches part of a code", "only if it is in passed", ruleWalker{substrings: true}.checks()),
		gradertest.Worthless("always true", MeetsRule(func(string, []string) (bool, error) { return true, nil })),
		gradertest.Worthless("refuses all", MeetsRule(func(string, []string) (bool, error) { return false, errors.New("no") })),
	)
}

// Mutants of the solution that pass, and why they may.
//
// The value beside an error is not read:
//
//	`false` becomes true in return false, fmt.Errorf("a rule may have %d byte…
//	`false` becomes true in return false, errors.New("a rule may not hold a /…
//	`false` becomes true in return false, err
//	`false` becomes true in return false, errors.New("a rule may hold only co…
//
// The wording of a message is free:
//
//	`"a rule may have %d bytes at most"` becomes "mutant" in fmt.Errorf("a rule may have %d bytes at most", ma…
//	`"a rule may not hold a /"` becomes "mutant" in errors.New("a rule may not hold a /")
//	`"a rule may hold only courses, &&, || and brackets"` becomes "mutant" in errors.New("a rule may hold only courses, &&, || …
