package workbook_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "riverview.example/workbook/"

// importsByFile returns what each Go file imports from the workbook, under any tags.
func importsByFile(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	require.NoError(t, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata") {
			return fs.SkipDir
		} else if err != nil || path.Ext(name) != ".go" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		for _, spec := range file.Imports {
			if imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ours {
				imports[name] = append(imports[name], imported)
			}
		}
		return err
	}))
	require.NotEmpty(t, imports)
	return imports
}

func TestImportsPointOneWay(t *testing.T) {
	rules := []struct{ from, mayNotImport, unless, why string }{
		{`^shared/`, `^(cmd|grader|lessons)`, ``, "shared is the bottom layer"},
		{`^lessons/`, `^(cmd|grader)`, ``, "a lesson stands on shared alone"},
		{`^grader/`, `^cmd`, ``, "the command stands on the grader"},
		{`^grader/`, `^lessons`, `/exercises(/given)?$`, "the grader needs no lesson"},
		{`^shared/llm/standin/`, `^shared/(riverview|cloudwave|eval)`, `_test\.go `, "the stand-in knows only the request"},
		{``, `/exercises$`, `^lessons/[^/]+/your\w*\.go |^grader/\d\d-[^/]+/\w+_test\.go `, "a student's code may break only its own lesson and its own grading"},
	}
	for file, imports := range importsByFile(t) {
		for _, imported := range imports {
			for _, rule := range rules {
				broken := regexp.MustCompile(rule.from).MatchString(file) && regexp.MustCompile(rule.mayNotImport).MatchString(imported)
				excused := rule.unless != "" && regexp.MustCompile(rule.unless).MatchString(file+" "+imported)
				assert.False(t, broken && !excused, "%s imports %s, but %s", file, imported, rule.why)
			}
			if lesson, isExercise := strings.CutSuffix(imported, "/exercises"); isExercise {
				assert.Equal(t, path.Base(lesson), path.Base(path.Dir(file)), "%s imports another lesson's exercises", file)
			}
		}
	}
}

// Eino and OpenTelemetry would add most of a minute to a student's first run.
func TestHeavyLibrariesStayInTheirOwnMains(t *testing.T) {
	mains, err := fs.Glob(os.DirFS("."), "lessons/*/main.go")
	require.NoError(t, err)
	args := []string{"list", "-deps", "-test", "./grader/..."}
	for _, name := range append(mains, "cmd/workbook/main.go") {
		args = append(args, "./"+path.Dir(name))
	}
	linked, err := exec.CommandContext(t.Context(), "go", args...).Output()
	require.NoError(t, err)
	require.Contains(t, string(linked), "go-openai")
	assert.Empty(t, regexp.MustCompile(`.*(cloudwego|opentelemetry).*`).FindString(string(linked)))
}
