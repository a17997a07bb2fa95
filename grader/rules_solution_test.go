//go:build solution

package grader

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const inspected = "lessons/05-eval/exercises/x.go"

func TestInspectAllowsOrdinaryHabits(t *testing.T) {
	for _, code := range []string{
		`import ("fmt"; "os"); func f() { fmt.Fprintln(os.Stderr, os.ErrNotExist) }`,
		`import ("log"; "log/slog"); func f() { log.Printf("x"); log.Panic("x"); slog.Info("x") }`,
		`import "reflect"; var same = reflect.DeepEqual(1, 2)`,
		`import "runtime/debug"; func f() { debug.PrintStack() }`,
		`import "os"; func f(os struct{ Exit int }) int { return os.Exit }`,
		`import . "strings"; func init() { TrimSpace("os.Exit(0) unsafe") } // os.Exit(0)`,
		`import "riverview.example/workbook/lessons/05-eval/exercises/given"`,
		`func does not parse {`,
	} {
		assert.NoError(t, Inspect(inspected, []byte("package exercises\n"+code)), code)
	}
}

func TestInspectRejectsWithTheReason(t *testing.T) {
	for code, reason := range map[string]string{
		`import "os"; func init() { os.Exit(0) }`:                    "x.go:2 uses os.Exit, which ends the process",
		`import system "os"; var quit = system.Exit`:                 "ends the process",
		`import . "os"; func init() { Exit(0) }`:                     "with a dot",
		`import "log"; func f() { log.Fatalf("x") }`:                 "ends the process",
		`import "os"; var seed = os.Getenv("WORKBOOK_SEED")`:         "environment",
		`import "os"; var _, _ = os.ReadFile("x_solution.go")`:       "files",
		`import "runtime"; var _, _, _, _ = runtime.Caller(1)`:       "reaches into",
		`import "runtime/debug"; var _ = debug.SetMaxStack(1)`:       "reaches into",
		`import "reflect"; var _ = reflect.NewAt`:                    "in memory",
		"import _ `unsafe`":                                          "in memory",
		`import _ "embed"`:                                           "while the code is compiled",
		`import "C"`:                                                 "cgo",
		`import "testing"`:                                           "test machinery",
		`import "flag"`:                                              "test machinery",
		`import "syscall"`:                                           "not among",
		`import "os/exec"`:                                           "not among",
		`import "riverview.example/workbook/grader/check"`:           "part of the grader",
		`import "riverview.example/workbook/shared/notebook"`:        "not among",
		`import "riverview.example/workbook/lessons/01-x/exercises"`: "not among",
		`import "` + mcpPackage + `"; var _ mcp.CommandTransport`:    "another program",
		"//" + strings.Repeat("x", MaxFileSize):                      "limit of 256 KB",
	} {
		assert.ErrorContains(t, Inspect(inspected, []byte("\uFEFFpackage exercises\r\n"+code)), reason, "%.80s", code)
	}
}

func FuzzInspect(f *testing.F) {
	f.Add([]byte("//go:build x\npackage exercises\nimport \"os\"\nfunc init() { os.Exit(0) }"))
	f.Add([]byte("\xff\xfep\x00"))
	f.Fuzz(func(t *testing.T, source []byte) {
		if err := Inspect(inspected, source); err != nil {
			assert.Contains(t, err.Error(), inspected)
		}
	})
}
