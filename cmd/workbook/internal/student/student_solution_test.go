//go:build solution

package student

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/exit"
)

const (
	scoreRun = "lessons/05-eval/exercises/score_run.go"
	fallback = "lessons/05-eval/exercises/answer_or_fallback.go"
)

// copyWorkbook changes to a copy of the workbook that has only the exercises
// that the names pick, and returns the solutions as a student would save them.
func copyWorkbook(t testing.TB, names ...string) grader.Files {
	w, err := grader.Find(".")
	require.NoError(t, err)
	kept, err := w.Select(names...)
	require.NoError(t, err)
	solutions, err := w.Solutions()
	require.NoError(t, err)
	for name, text := range solutions {
		solutions[name] = append([]byte(grader.StubConstraint), grader.Unconstrained(text)...)
	}
	root := filepath.Join(t.TempDir(), "my workbook")
	for _, folder := range []string{"shared", "grader", "lessons"} {
		require.NoError(t, os.CopyFS(filepath.Join(root, folder), os.DirFS(w.Path(folder))))
	}
	t.Setenv("GOFLAGS", strings.ReplaceAll(os.Getenv("GOFLAGS"), "-tags=solution", ""))
	t.Chdir(root)
	write(t, "go.mod", read(t, w.Path("go.mod")))
	write(t, "go.sum", read(t, w.Path("go.sum")))
	for _, e := range w.Exercises {
		if !slices.ContainsFunc(kept, func(k grader.Exercise) bool { return k.ID == e.ID }) {
			require.NoError(t, os.Remove(filepath.Join("grader", e.Lesson, e.ID+".yaml")))
			require.NoError(t, os.Remove(filepath.Join("grader", e.Lesson, e.ID+"_test.go")))
		}
	}
	return solutions
}

func read(t testing.TB, name string) string {
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(text)
}

func write(t testing.TB, name, text string) {
	require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
}

func execute(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer, args ...string) int {
	root := &cobra.Command{Use: "workbook", SilenceErrors: true, SilenceUsage: true}
	root.AddCommand(Commands()...)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	return exit.Report(stderr, root.ExecuteContext(ctx))
}

// workbook runs a command, checks its exit status, and returns all it printed.
func workbook(t *testing.T, status int, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	require.Equal(t, status, execute(t.Context(), strings.NewReader(""), &out, &out, args...), out.String())
	return out.String()
}

func TestOutsideAWorkbookEachCommandSaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "go.mod", "module other\n")
	for _, command := range []string{"check", "list", "watch", "hint run_agent", "reset run_agent", "submit"} {
		assert.Contains(t, workbook(t, 2, strings.Fields(command)...), "not inside a workbook")
	}
}

// The steps share one copy, because each new copy has to be compiled afresh.
func TestTheDailyLoop(t *testing.T) {
	solutions := copyWorkbook(t, "score_run", "answer_or_fallback")
	stub := read(t, scoreRun)
	sloppy := strings.Replace(string(solutions[scoreRun]), "len(run) > 0 && ", "", 1)

	t.Run("check on stubs", func(t *testing.T) {
		assert.Contains(t, workbook(t, 1, "check"), "Next: edit "+scoreRun)
		assert.Contains(t, workbook(t, 2, "check", "scor_run"), "the exercises are score_run, answer_or_fallback")
	})
	t.Run("watch", func(t *testing.T) { testWatch(t, sloppy, solutions) })
	t.Run("check replays a failure, from any folder", func(t *testing.T) {
		write(t, scoreRun, sloppy)
		t.Chdir("lessons")
		var report engine.Report
		require.NoError(t, json.Unmarshal([]byte(workbook(t, 1, "check", "05", "--json")), &report))
		assert.InDelta(t, 18, report.Score, 0)
		_, replay, _ := strings.Cut(report.Exercises[0].Message, "replay: go tool workbook ")
		assert.Equal(t, "check score_run --seed "+report.Seed, replay)
		assert.Contains(t, workbook(t, 1, strings.Fields(replay)...), "index out of range")
		assert.Contains(t, workbook(t, 0, "check", "answer_or_fallback"), "10 of 10 points")
	})
	t.Run("list", func(t *testing.T) {
		assert.Regexp(t, `score_run +crash +8/10 .*\n.*answer_or_fallback +pass +10/10`, workbook(t, 0, "list"))
	})
	t.Run("the course file sets the points", func(t *testing.T) {
		write(t, "course.yaml", "version: 1\npoints:\n  answer_or_fallback: 25\n")
		defer os.Remove("course.yaml")
		assert.Contains(t, workbook(t, 0, "check"), "25 of 25 points, 1 of 1 passed")
		assert.Regexp(t, `(?s)score_run +crash +practice.*25 of 25 points`, workbook(t, 0, "list"))
		assert.Contains(t, workbook(t, 0, "submit"), "It will score 25 of 25 points")
	})
	t.Run("hint gives one more each time", func(t *testing.T) {
		write(t, ".workbook/hints.json", "damaged")
		for _, want := range []int{1, 2, 3, 3} {
			assert.Equal(t, want, strings.Count(workbook(t, 0, "hint", "score_run"), " of 3 "))
		}
	})
	t.Run("submit", func(t *testing.T) {
		const helper = "lessons/05-eval/exercises/help.go"
		write(t, helper, "package exercises\n")
		assert.Contains(t, workbook(t, 0, "submit"), "It will score 18 of 20 points")
		archive, err := zip.OpenReader("submission.zip")
		require.NoError(t, err)
		defer archive.Close()
		names, err := fs.Glob(archive, "*/*/*/*")
		require.NoError(t, err)
		assert.Equal(t, []string{fallback, helper, scoreRun}, names)
		sent, err := fs.ReadFile(archive, scoreRun)
		require.NoError(t, err)
		assert.Equal(t, sloppy, string(sent))
		assert.Contains(t, workbook(t, 2, "submit", "--out", scoreRun), "must end in .zip")
		assert.Contains(t, workbook(t, 2, "submit", "--out", "no/such/folder.zip"), "cannot write")
	})
	t.Run("reset keeps every version", func(t *testing.T) {
		const given = "lessons/05-eval/exercises/score_run_given.go"
		require.NoError(t, os.Remove(given))
		workbook(t, 0, "reset", "score_run")
		write(t, scoreRun, "second try")
		assert.Contains(t, workbook(t, 0, "reset", "score_run"), "score_run.go.2.txt")
		assert.Contains(t, workbook(t, 0, "reset", "score_run"), "already")
		assert.Equal(t, stub, read(t, scoreRun))
		assert.Equal(t, sloppy, read(t, ".workbook/backups/score_run.go.1.txt"))
		assert.Equal(t, "second try", read(t, ".workbook/backups/score_run.go.2.txt"))
		assert.Equal(t, string(solutions[fallback]), read(t, fallback))
		assert.FileExists(t, given)
	})
	t.Run("plain go test", func(t *testing.T) {
		goTest := func() string {
			out, err := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "./grader", "./grader/05-eval").CombinedOutput()
			require.Error(t, err, string(out))
			return string(out)
		}
		assert.Contains(t, goTest(), "\n--- FAIL: score_run is not started: edit "+scoreRun+"\nFAIL\t")

		insert := func(name, before, code string) {
			write(t, name, strings.Replace(string(solutions[name]), before, code+"\n"+before, 1))
		}
		insert(scoreRun, "var route", "for run != nil { run = append(run, run...) }")
		insert(fallback, "if len(run)", "panic(1)")
		out := goTest()
		assert.Regexp(t, `score_run: judges(?s:.*)MB of memory(?s:.*)replay: go tool workbook check score_run --seed \w+`, out)
		assert.Regexp(t, `answer_or_fallback: gives(?s:.*)panic at answer_or_fallback.go`, out)

		write(t, "lessons/05-eval/exercises/help.go", "package exercises\nimport \"os\"\nfunc init() { os.Exit(0) }")
		assert.Contains(t, goTest(), "rejected: lessons/05-eval/exercises/help.go:3 uses os.Exit")
	})
}
