//go:build solution

package release

import (
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader"
)

const runAgent = "lessons/02-handloop/exercises/run_agent.go"

// copyOfWorkbook returns an instructor's copy that a test is free to spoil.
func copyOfWorkbook(t *testing.T) *grader.Workbook {
	source, err := grader.Find(".")
	require.NoError(t, err)
	folder := t.TempDir()
	require.NoError(t, fs.WalkDir(os.DirFS(source.Root), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == ".git" && entry.IsDir() {
			return fs.SkipDir
		} else if err != nil || !entry.Type().IsRegular() || name == ".git" {
			return err
		}
		return writeFile(folder, name, contents(t, source.Path(name)))
	}))
	w, err := grader.Find(folder)
	require.NoError(t, err)
	return w
}

func contents(t *testing.T, elements ...string) []byte {
	text, err := os.ReadFile(filepath.Join(elements...))
	require.NoError(t, err)
	return text
}

func put(t *testing.T, folder, name, text string) {
	require.NoError(t, writeFile(folder, name, []byte(text)))
}

func release(t *testing.T, w *grader.Workbook, folder, lessons string) (string, error) {
	var out strings.Builder
	cmd := Command()
	cmd.SetContext(t.Context())
	cmd.SetOut(&out)
	cmd.SetErr(io.Discard)
	err := run(cmd, w, folder, lessons)
	return out.String(), err
}

func git(t *testing.T, folder string, args ...string) {
	cmd := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@riverview.example", "-c", "commit.gpgsign=false"}, args...)...)
	cmd.Dir = folder
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "git %s\n%s", args, output)
}

func TestTheCopyHoldsNothingPrivate(t *testing.T) {
	w := copyOfWorkbook(t)
	strays := []string{
		".env", "lessons/02-handloop/.env", "grades.csv", "lessons/02-handloop/answers.md", "docs/exam.md", "class/a/main.go",
		"lessons/02-handloop/exercises/scratch.go", "lessons/02-handloop/exercises/run_agent_solution.go.bak", "grader/02-handloop/wrong_test.go",
	}
	for _, name := range strays {
		put(t, w.Root, name, "package private\n")
	}
	files, err := Files(w, AllLessons(w))
	require.NoError(t, err)
	for _, name := range append(strays, "docs/teaching.md", ".ci/run", "grader/gradertest/gradertest.go") {
		assert.Nil(t, files[name], name)
	}
	for name, text := range files {
		assert.NotContains(t, name, "solution")
		if path.Ext(name) == ".go" {
			assert.NotRegexp(t, `(?m)^//go:build.*solution`, string(text), name)
		}
		if path.Dir(name) == "docs" {
			assert.NotContains(t, string(text), "](teaching.md", name)
		}
	}
	for _, e := range w.Exercises {
		assert.Contains(t, string(files[e.File()]), "panic(todo.NotStarted)")
	}
}

func TestEverySolutionIsFoundIfItIsPasted(t *testing.T) {
	w, err := grader.Find(".")
	require.NoError(t, err)
	for _, e := range w.Exercises {
		pasted := strings.ReplaceAll(string(contents(t, w.Path(e.SolutionFile()))), "\t", "  ")
		assert.ErrorContains(t, findSolutions(w, grader.Files{"docs/learning.md": []byte(pasted)}), "holds the solution of "+e.ID)
	}
}

func TestReleaseFailsClosed(t *testing.T) {
	w := copyOfWorkbook(t)
	solution := string(contents(t, w.Path("lessons/02-handloop/exercises/run_agent_solution.go")))
	stub := string(contents(t, w.Path(runAgent)))
	halfDone := strings.Replace(stub, "panic(todo.NotStarted)", "_ = todo.NotStarted\n\treturn nil", 1)
	for want, spoil := range map[string]map[string]string{
		`build tag "solutoin"`:            {"shared/extra/extra.go": "//go:build solutoin\n\npackage extra\n"},
		"holds the solution of run_agent": {"grader/02-handloop/pristine/run_agent_soluton.go.txt": string(grader.Unconstrained([]byte(solution))), "lessons/02-handloop/exercises/run_agent_soluton.go": solution},
		"differs from its pristine copy":  {runAgent: halfDone},
		"go build ./... fails":            {"shared/extra/extra.go": "package extra\n\nvar x int = nil\n"},
		"status fail, not todo":           {runAgent: halfDone, "grader/02-handloop/pristine/run_agent.go.txt": strings.TrimPrefix(halfDone, grader.StubConstraint)},
	} {
		t.Run(want, func(t *testing.T) {
			w := copyOfWorkbook(t)
			for name, text := range spoil {
				put(t, w.Root, name, text)
			}
			folder := filepath.Join(t.TempDir(), "handout")
			_, err := release(t, w, folder, "02")
			require.ErrorContains(t, err, want)
			assert.NoDirExists(t, folder)
		})
	}
}

func TestReleaseRefusesAFolderThatIsNotItsOwn(t *testing.T) {
	w, err := grader.Find(".")
	require.NoError(t, err)
	_, err = release(t, w, w.Path("handout"), "")
	require.ErrorContains(t, err, "inside the workbook")

	folder := t.TempDir()
	put(t, folder, "thesis.txt", "years of work")
	_, err = release(t, w, folder, "")
	require.ErrorContains(t, err, "neither empty nor an earlier release")
}

func TestALaterReleaseMergesWithAStudentsWork(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	w, handout, student := copyOfWorkbook(t), t.TempDir(), t.TempDir()
	publish := func(lessons string) string {
		out, err := release(t, w, handout, lessons)
		require.NoError(t, err)
		git(t, handout, "add", "-A")
		git(t, handout, "commit", "-m", "Release "+lessons)
		return out
	}
	git(t, handout, "init")
	publish("2")
	assert.NoDirExists(t, filepath.Join(handout, "lessons", "01-tools"))
	git(t, student, "clone", handout, ".")
	put(t, student, runAgent, "package exercises // my work\n")
	git(t, student, "commit", "-am", "Work")

	// Meanwhile the instructor rewords that very stub, and the students' README.
	for _, name := range []string{runAgent, "grader/02-handloop/pristine/run_agent.go.txt"} {
		put(t, w.Root, name, strings.Replace(string(contents(t, w.Path(name))), "three rules", "3 rules", 1))
	}
	put(t, handout, "README.md", "Office hours are on Monday.\n")
	assert.Regexp(t, `(?s)01-tools, 02-handloop into.*README.md.*run_agent.go`, publish("1"))

	git(t, student, "pull", "--no-rebase", "--no-edit")
	assert.Equal(t, "package exercises // my work\n", string(contents(t, student, runAgent)))
	assert.Contains(t, string(contents(t, student, "README.md")), "Office hours")
	assert.FileExists(t, filepath.Join(student, "lessons", "01-tools", "exercises", "class_days.go"))
}

func TestChooseLessons(t *testing.T) {
	all := []string{"01-a", "02-b", "03-c"}
	for choice, want := range map[string]string{"": "01-a 02-b 03-c", "01-02": "01-a 02-b", "3, 1": "01-a 03-c", "02-B": "02-b", "2-4": "no lesson 04", "all": "like 01-03"} {
		lessons, err := ChooseLessons(all, choice, nil)
		if err != nil {
			assert.ErrorContains(t, err, want, choice)
		} else {
			assert.Equal(t, want, strings.Join(lessons, " "))
		}
	}
}
