package main

import (
	"strings"

	"riverview.example/workbook/shared/calc"
	"riverview.example/workbook/shared/notebook"
)

// # Never run a model's text
//
// The quick way to build a calculator is to hand the expression to a shell or
// an interpreter. Never do that. The model's text is shaped by whatever it has
// read: the user's question, a web page, a tool's result. Whoever writes one of
// those would get to run code on your machine.
//
// Parse the text instead. Parsing runs nothing. It gives a syntax tree, which
// you can inspect before you act on it.
//
// # What to notice
//
// To Go's parser both are good expressions. They differ in the kinds of node
// that they are made of, and that is something a program can check.
func textIsNotCode(nb *notebook.Page) error {
	for _, expression := range []string{"(16 + 9.9) / 7", "os.Exit(1)"} {
		tree, err := calc.Parse(expression)
		if err != nil {
			return err
		}
		nb.Println(expression)
		nb.Println(calc.Draw(tree))
	}
	return nil
}

// evaluate shows what the calculator makes of each expression.
func evaluate(nb *notebook.Page, expressions ...string) {
	table := notebook.NewTable("expression", "result")
	for _, expression := range expressions {
		if value, err := calc.Eval(expression); err != nil {
			table.Add(expression, "refused: "+err.Error())
		} else {
			table.Add(expression, calc.Format(value))
		}
	}
	nb.ShowTable(table)
}

// # An allow-list of nodes
//
// The calculator walks the tree with one type switch, in `shared/calc/calc.go`.
// It has a case for numbers, for arithmetic, for brackets and for calls of
// `round`. A node with no case is refused.
//
// A list of what is forbidden would have to foresee every trick. A list of what
// is allowed only has to hold what you need.
//
// In Go, `7/2` is 3 and `2^10` is 8. What should they be here?
//
// # What happened
//
// The tool means by each sign what the model means, which is school arithmetic.
// A tool that answered 3 would raise no error. It would just make the agent wrong.
//
//notebook:show evaluate
func theAllowList(nb *notebook.Page) error {
	evaluate(nb, "7/2", "2^10", "2**10", "-3^2", "round(25.9 / 7, 2)")
	return nil
}

// # Refuse quickly
//
// Text can do harm without calling anything. The first expression below is all
// allowed nodes, and its exact value has about 370 million digits. Which of the
// five does the allow-list stop by itself?
//
// # What happened
//
// It stops the two that name something. The rest need limits on values and on
// size. Give every tool such limits, and check size before you start the work.
// Each refusal is an expected failure, so an agent would get it as an observation.
func refusals(nb *notebook.Page) error {
	nested := strings.Repeat("(", 31) + "1" + strings.Repeat(")", 31)
	evaluate(nb, "9**9**9", "os.Exit(1)", "price * 2", "1/0", nested)
	return nil
}

// # A borrowed grammar has opinions
//
// We saved ourselves a parser by using Go's. But Go has no power operator, and
// its parser groups operators of one rank from the left. Powers group from the
// right, and bind tighter than a minus sign before them. So `calc.Parse`
// regroups the tree before anything is evaluated.
//
// # What to notice
//
// The node lowest in the tree is worked out first. Whenever you reuse a parser,
// look for the places where its language and yours disagree. Here is another:
// to Go, `7//2` is a 7 followed by a comment.
func borrowedGrammar(nb *notebook.Page) error {
	tree, err := calc.Parse("-2^3^2")
	if err != nil {
		return err
	}
	nb.Println(calc.Draw(tree))
	evaluate(nb, "-2^3^2", "7//2")
	return nil
}
