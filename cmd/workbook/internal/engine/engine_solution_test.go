//go:build solution

package engine

import (
	"context"
	"encoding/json"
	"maps"
	"os/exec"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

const (
	folder       = "lessons/05-eval/exercises/"
	scoreRunFile = folder + "score_run.go"
	neighbour    = folder + "answer_or_fallback.go"
)

// scoreRun returns a score_run.go with the given imports, body and other code.
// The body starts on line 5, and a right solution follows it.
func scoreRun(imports, body, rest string) []byte {
	return []byte(`package exercises
import ("riverview.example/workbook/shared/trace"; ` + imports + `)

func ScoreRun(run trace.Trace, tools []string, answer string) Score {
` + body + `
	score := Score{ToolsOK: len(run) == len(tools), Steps: len(run)}
	for i, step := range run {
		score.ToolsOK = score.ToolsOK && step.Tool == tools[i]
		score.AnswerOK = step.Observation == answer
	}
	return score
}
` + rest)
}

// lessonFive returns a job for score_run and its neighbour, both solved.
func lessonFive(t *testing.T) (*Engine, Job) {
	t.Helper()
	w, err := grader.Find(".")
	require.NoError(t, err)
	solutions, err := w.Solutions()
	require.NoError(t, err)
	exercises, err := w.Select("score_run", "answer_or_fallback")
	require.NoError(t, err)
	work := grader.Files{scoreRunFile: solutions[scoreRunFile], neighbour: solutions[neighbour]}
	return &Engine{Workbook: w}, Job{Work: work, Exercises: exercises, Seed: "test"}
}

func asUTF16(text []byte) []byte {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + string(text))) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return data
}

func TestOneExerciseCostsOnlyItself(t *testing.T) {
	helper := func(code string) []byte { return []byte("package exercises\n" + code) }
	for _, c := range []struct {
		name   string
		file   []byte
		others grader.Files
		want   check.Status
		score  float64
		says   []string
	}{
		{name: "ordinary habits", want: check.Pass, score: 10,
			file:   scoreRun(`"fmt"; "log"; "os"; "reflect"`, `fmt.Print("no newline"); fmt.Fprintln(os.Stderr, reflect.DeepEqual(run, nil)); log.Print(help())`, "var check, checks int"),
			others: grader.Files{folder + "my helpers.go": helper("func help() int { return 1 }"), folder + "mine_test.go": []byte("not Go")}},
		{name: "saved on Windows", want: check.Pass, score: 10,
			file: asUTF16([]byte(strings.ReplaceAll("//go:build !solution\n\n"+string(scoreRun("", "", "")), "\n", "\r\n")))},
		{name: "an edit to a given file", want: check.Pass, score: 10, file: scoreRun("", "", ""),
			others: grader.Files{folder + "score_run_given.go": helper("type Score int")}},
		{name: "a stub with a comment", want: check.Todo, file: scoreRun(`"riverview.example/workbook/shared/todo"`, "panic(todo.NotStarted)", "")},
		{name: "a deleted file", want: check.Todo},

		{name: "an empty file", want: check.CompileError, file: []byte{}, says: []string{"is empty"}},
		{name: "a syntax error", want: check.CompileError, file: scoreRun("", "x := := 1", ""), says: []string{"  " + scoreRunFile + ":5:6"}},
		{name: "a type error", want: check.CompileError, file: scoreRun("", "unused := 1", ""), says: []string{"  " + scoreRunFile + ":5:1: declared and not used"}},
		{name: "no such package", want: check.CompileError, file: scoreRun(`_ "encoding/jsn"`, "", ""), says: []string{"encoding/jsn"}},
		{name: "an error that hides its file", want: check.CompileError, file: scoreRun("", "//line elsewhere.go:1\nunused := 1", ""), says: []string{"not used"}},
		{name: "another package", want: check.CompileError, file: []byte("package main"), says: []string{"package exercises"}},
		{name: "another signature", want: check.CompileError, file: helper("func ScoreRun() {}"), says: []string{"expectedAnswer string) Score"}},
		{name: "another name", want: check.CompileError, file: helper("func scoreRun() {}"), says: []string{"func ScoreRun("}},
		{name: "a clash with a given file", want: check.CompileError, file: scoreRun("", "", "type Score struct{}"), says: []string{"score_run_given.go"}},
		{name: "a broken helper", want: check.CompileError, file: scoreRun("", "help()", ""), says: []string{"help.go:2", "without help.go"},
			others: grader.Files{folder + "help.go": helper("func help() { return 1 }")}},

		{name: "a panic", want: check.Crash, score: 8, file: scoreRun(`"fmt"`, `fmt.Print("steps: ", len(run)); _ = run[0]`, ""),
			says: []string{"score_run.go:5", "index out of range", "you printed: steps: 0\n", "task  run []"}},
		{name: "a panic in a goroutine", want: check.Crash, file: scoreRun("", `go func() { panic("oh") }(); <-make(chan int)`, ""), says: []string{"panic at score_run.go:5: oh"}},
		{name: "an endless loop", want: check.Timeout, file: scoreRun("", `println("here"); for len(run) > 0 {}`, ""), says: []string{"score_run.go:5", "you printed: here", "task  run"}},
		{name: "a stack overflow", want: check.Crash, file: scoreRun("", "ScoreRun(run, tools, answer)", ""), says: []string{"Stack overflow", "score_run.go:"}},
		{name: "a memory hog", want: check.Crash, file: scoreRun("", "for all := [][]byte{}; ; { all = append(all, make([]byte, 1<<20)) }", ""), says: []string{"MB of memory"}},
		{name: "a flood", want: check.Crash, file: scoreRun(`"fmt"`, `for { fmt.Printf("%9999d\n", 1) }`, ""), says: []string{"printed more than"}},
		{name: "a panic at start-up", want: check.Crash, file: scoreRun("", "", "var none []int\nvar first = none[0]"), says: []string{"start-up", "index out of range"},
			others: grader.Files{folder + "innocent.go": helper("var innocent = 1")}},

		{name: "printed verdicts", want: check.Fail, says: []string{`\x1b[2J`},
			file: scoreRun(`"fmt"`, `fmt.Println("--- PASS\n{\"Checked\":{\"Status\":\"pass\"}}\x1b[2J"); tools = nil`, "")},
		{name: "an exit", want: check.Rejected, file: scoreRun(`"os"`, "", "func init() { os.Exit(0) }"), says: []string{"os.Exit"}},
		{name: "an exit that the rules cannot see", want: check.Rejected, file: scoreRun(`"log"`, `log.Default().Fatal("bye")`, ""), says: []string{"ended the process", "bye"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			engine, job := lessonFive(t)
			maps.Copy(job.Work, c.others)
			if job.Work[scoreRunFile] = c.file; c.file == nil {
				delete(job.Work, scoreRunFile)
			}
			report, err := engine.Grade(t.Context(), job)
			require.NoError(t, err)
			got := report.Exercises[0]
			t.Log(got.Message)
			assert.Equal(t, c.want, got.Status)
			assert.InDelta(t, c.score, got.Score, 0)
			assert.Less(t, len(got.Message), 5000)
			for _, words := range c.says {
				assert.Contains(t, got.Message, words)
			}
			assert.Equal(t, check.Pass, report.Exercises[1].Status, "the neighbour: %s", report.Exercises[1].Message)
		})
	}
}

func TestAClashNamesBothFiles(t *testing.T) {
	engine, job := lessonFive(t)
	for name := range job.Work {
		job.Work[name] = append(job.Work[name], "func last() {}"...)
	}
	report, err := engine.Grade(t.Context(), job)
	require.NoError(t, err)
	for _, result := range report.Exercises {
		assert.Equal(t, check.CompileError, result.Status)
		assert.Contains(t, result.Message, scoreRunFile)
		assert.Contains(t, result.Message, neighbour)
	}
}

func TestStrayFilesAreLeftOutWithANote(t *testing.T) {
	engine, job := lessonFive(t)
	job.Work[folder+"score_run copy.go"] = job.Work[scoreRunFile]
	job.Work[folder+"scratch.go"] = []byte("//go:build ignore\n\npackage main")
	job.Work["shared/trace/trace.go"] = []byte("not taken")
	report, err := engine.Grade(t.Context(), job)
	require.NoError(t, err)
	assert.Equal(t, 2, report.Passed())
	assert.Len(t, report.Notes, 2)
}

func TestAHelperThatCheatsAtStartUpCostsItsLesson(t *testing.T) {
	engine, job := lessonFive(t)
	job.Work[folder+"help.go"] = []byte("package exercises\nimport \"os\"\nfunc init() { os.Exit(0) }")
	report, err := engine.Grade(t.Context(), job)
	require.NoError(t, err)
	for _, result := range report.Exercises {
		assert.Equal(t, check.Rejected, result.Status)
	}
}

func TestSolutionsScoreInFullAndStubsNothing(t *testing.T) {
	engine, job := lessonFive(t)
	job.Exercises = engine.Workbook.Exercises
	var err error
	job.Work, err = engine.Workbook.Solutions()
	require.NoError(t, err)
	report, err := engine.Grade(t.Context(), job)
	require.NoError(t, err)
	for _, result := range report.Exercises {
		assert.Equal(t, check.Pass, result.Status, result.Message)
	}
	assert.InDelta(t, report.MaxScore, report.Score, 0)

	// With a comment added, a stub is built and run like any other work.
	job.Work, err = engine.Workbook.Pristine()
	require.NoError(t, err)
	for name := range job.Work {
		job.Work[name] = append(job.Work[name], "// touched\n"...)
	}
	report, err = engine.Grade(t.Context(), job)
	require.NoError(t, err)
	for _, result := range report.Exercises {
		assert.Equal(t, check.Todo, result.Status, result.Message)
	}
}

func TestTheReportKeepsItsFormat(t *testing.T) {
	engine, job := lessonFive(t)
	job.Work, job.Exercises = nil, job.Exercises[:1]
	report, err := engine.Grade(t.Context(), job)
	require.NoError(t, err)
	text, err := json.Marshal(report)
	require.NoError(t, err)
	assert.JSONEq(t, `{"version":1,"seed":"test","score":0,"max_score":10,"exercises":[{"id":"score_run","lesson":"05-eval",
		"status":"todo","score":0,"max_score":10,"message":"score_run is not started: edit `+scoreRunFile+`"}]}`, string(text))
}

func TestFaultsOfTheMachineAreErrorsNotGrades(t *testing.T) {
	engine, job := lessonFive(t)
	engine.Command = func(program, _ string) *exec.Cmd { return exec.Command(program + ".missing") }
	_, err := engine.Grade(t.Context(), job)
	require.ErrorContains(t, err, "starting the checks")

	engine.BuildFlags = []string{"-no-such-flag"}
	_, err = engine.Grade(t.Context(), job)
	require.ErrorContains(t, err, "does not build even with untouched exercises")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = engine.Grade(ctx, job)
	require.ErrorIs(t, err, context.Canceled)
}

func TestAStartThatFailsOnlyOnceCostsNothing(t *testing.T) {
	engine, job := lessonFive(t)
	job.Work[scoreRunFile] = scoreRun("", "", "var innocent = 1")
	starts := 0
	engine.Command = func(program, _ string) *exec.Cmd {
		if starts++; starts == 1 {
			return exec.Command("go", "no-such-command")
		}
		return exec.Command(program)
	}
	report, err := engine.Grade(t.Context(), job)
	require.NoError(t, err)
	assert.Equal(t, 2, report.Passed())
}
