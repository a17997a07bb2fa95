package engine

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"maps"
	"path"
	"slices"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

// A source is one of the student's files.
type source struct {
	text     []byte
	declares []string // its package-level names
	uses     []string // the names that it does not declare itself
	eager    bool     // it may run code at start-up
	fault    *check.Outcome
}

// sources are files by their path from the workbook's root.
type sources map[string]source

// readWork takes the files that differ from the handout, sets aside those that
// need no compiler to be found faulty, and settles the untouched exercises.
func (g *grading) readWork() {
	g.sources = sources{}
	for name, text := range g.Work {
		inLesson := slices.ContainsFunc(g.Exercises, func(e grader.Exercise) bool { return path.Dir(e.File()) == path.Dir(name) })
		if !inLesson || !grader.IsWork(path.Base(name)) {
			continue
		}
		handout, handedOut := g.pristine[name]
		if !handedOut || g.isExercise(name) && !grader.SameCode(text, handout) {
			g.sources[name] = parse(name, text)
		}
	}
	faults := map[string]check.Outcome{}
	for name, file := range g.sources {
		if file.fault != nil {
			faults[name] = *file.fault
		}
	}
	g.setAside(faults)
	for _, e := range g.pending() {
		if _, touched := g.sources[e.File()]; !touched {
			g.settle(e, check.Verdict{{Status: check.Todo}})
		}
	}
}

func (g *grading) isExercise(name string) bool {
	return slices.ContainsFunc(g.Workbook.Exercises, func(e grader.Exercise) bool { return e.File() == name })
}

func parse(name string, text []byte) source {
	s := source{text: grader.Unconstrained(text)}
	file, err := parser.ParseFile(token.NewFileSet(), name, s.text, 0)
	if rejection := grader.Inspect(name, text); rejection != nil {
		s.fault = &check.Outcome{Status: check.Rejected, Why: rejection.Error()}
	} else if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		s.fault = &check.Outcome{Status: check.CompileError, Why: list[0].Error()} // the rest tend to follow from it
	} else if file.Name.Name != "exercises" {
		s.fault = &check.Outcome{Status: check.CompileError, Why: fmt.Sprintf("%s says package %s: make that package exercises", name, file.Name.Name)}
	}
	if len(bytes.TrimSpace(s.text)) == 0 {
		s.fault.Why = name + " is empty"
	}

	// The parser's own guess at what a name means is enough here, and the
	// compiler catches what it misses.
	for _, ident := range file.Unresolved {
		s.uses = append(s.uses, ident.Name)
	}
	if scope := file.Scope; scope != nil {
		s.declares = slices.Collect(maps.Keys(scope.Objects))
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			s.eager = s.eager || decl.Name.Name == "init"
		case *ast.GenDecl:
			s.eager = s.eager || decl.Tok == token.VAR
		}
	}
	return s
}

func (all sources) names() []string { return slices.Sorted(maps.Keys(all)) }

// needed returns the named file and those that it uses, directly or not.
func (all sources) needed(name string) sources {
	needed := sources{}
	var visit func(name string)
	visit = func(name string) {
		file, exists := all[name]
		if _, seen := needed[name]; seen || !exists {
			return
		}
		needed[name] = file
		for other, candidate := range all {
			used := slices.ContainsFunc(candidate.declares, func(word string) bool { return slices.Contains(file.uses, word) })
			if used && path.Dir(other) == path.Dir(name) {
				visit(other)
			}
		}
	}
	visit(name)
	return needed
}
