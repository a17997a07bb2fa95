package grader

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Inspect applies the source rules to one file of a lesson's exercises. It
// returns the reason why the file rules out fair grading, or nil. What does
// not parse is left to the compiler.
func Inspect(name string, source []byte) error {
	if len(source) > MaxFileSize {
		return fmt.Errorf("%s is larger than the limit of %d KB", name, MaxFileSize>>10)
	}
	positions := token.NewFileSet()
	file, _ := parser.ParseFile(positions, name, Unconstrained(source), 0)
	var first error
	reject := func(node ast.Node, reason string) {
		if first == nil {
			first = fmt.Errorf("%s:%d %s", name, positions.PositionFor(node.Pos(), false).Line, reason)
		}
	}

	imported := map[string]string{} // paths by the name that the file uses
	for _, spec := range file.Imports {
		pkg, err := strconv.Unquote(spec.Path.Value)
		if err != nil {
			continue
		}
		local := path.Base(pkg)
		if spec.Name != nil {
			local = spec.Name.Name
		}
		imported[local] = pkg
		if reason := importFault(pkg, path.Dir(name)); reason != "" {
			reject(spec, fmt.Sprintf("imports %q, %s", pkg, reason))
		} else if local == "." && partlyAllowed(pkg) {
			reject(spec, fmt.Sprintf("imports %q with a dot, which hides what it uses. Remove the dot.", pkg))
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if x, ok := selector.X.(*ast.Ident); ok && x.Obj == nil { // an Obj is a variable of that name
				if reason := useFault(imported[x.Name], selector.Sel.Name); reason != "" {
					reject(selector, fmt.Sprintf("uses %s.%s, %s", x.Name, selector.Sel.Name, reason))
				}
			}
		}
		return true
	})
	return first
}

const mcpPackage = "github.com/modelcontextprotocol/go-sdk/mcp"

// The packages that an exercise may import. The first list includes those below.
const (
	allowedTrees = `container crypto encoding hash html log math regexp sync text time unicode
		github.com/google/jsonschema-go github.com/sashabaranov/go-openai golang.org/x/sync`
	allowedPackages = `bufio bytes cmp context errors fmt io io/fs iter maps mime net net/http net/mail net/netip net/url os
		path path/filepath reflect runtime runtime/debug slices sort strconv strings unique
		go/ast go/constant go/format go/parser go/printer go/scanner go/token go/types
		github.com/fatih/color github.com/stretchr/testify/assert github.com/stretchr/testify/require go.yaml.in/yaml/v3
		github.com/modelcontextprotocol/go-sdk/jsonrpc github.com/yosida95/uritemplate/v3 ` + mcpPackage
	allowedShared = `agent calc cloudwave eval llm llm/scripted llm/standin riverview stats terminal todo trace`
)

func among(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

func importFault(pkg, folder string) string {
	shared, isShared := strings.CutPrefix(pkg, Module+"/shared/")
	inTree := func(tree string) bool { return strings.HasPrefix(pkg+"/", tree+"/") }
	switch {
	case among(allowedPackages, pkg), slices.ContainsFunc(strings.Fields(allowedTrees), inTree),
		isShared && among(allowedShared, shared), pkg == path.Join(Module, folder, "given"):
		return ""
	case pkg == "unsafe":
		return "which could rewrite the checks in memory."
	case pkg == "C":
		return "and an exercise may not use cgo."
	case pkg == "embed":
		return "which reads files while the code is compiled."
	case inTree("testing") || pkg == "flag":
		return "which reaches into the test machinery. Tests of your own go in a _test.go file."
	case inTree(Module + "/grader"):
		return "which is part of the grader."
	}
	return "which is not among the packages that an exercise may use. Check the spelling, or see Rules in docs/learning.md."
}

// partlyAllowed reports whether useFault has anything to say about a package.
func partlyAllowed(pkg string) bool {
	return among("log os reflect runtime runtime/debug "+mcpPackage, pkg)
}

func useFault(pkg, name string) string {
	switch {
	case pkg == "os" && name == "Exit", pkg == "log" && strings.HasPrefix(name, "Fatal"):
		return "which ends the process before the checks can report. Return an error, or panic."
	case pkg == "os" && !among("Stdout Stderr IsTimeout", name) && !strings.HasPrefix(name, "Err"):
		return "and an exercise may not touch files, processes or the environment. Of package os, use Stdout, Stderr and the errors."
	case pkg == "runtime" && !among("Error Gosched Stack GOOS", name), pkg == "runtime/debug" && !among("Stack PrintStack", name):
		return "which reaches into the process that runs the checks."
	case pkg == "reflect" && among("NewAt SliceAt", name):
		return "which could rewrite the checks in memory."
	case pkg == mcpPackage && name == "CommandTransport":
		return "which starts another program."
	}
	return ""
}
