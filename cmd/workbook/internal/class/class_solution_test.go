//go:build solution

package class

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/cmd/workbook/internal/engine"
	"riverview.example/workbook/shared/exit"
)

var size = flag.Int("class", 0, "grade this many students on every lesson, instead of one of each kind on lesson 05")

const childVariable = "WORKBOOK_TEST_GRADE"

// TestMain lets a test run the command as a process, in order to kill it.
func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		os.Exit(exit.Report(os.Stderr, Command().Execute()))
	}
	m.Run()
}

func process(t testing.TB, args ...string) *exec.Cmd {
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env = append(cmd.Environ(), childVariable+"=1", "WORKBOOK_SEED=", "TMPDIR="+t.TempDir())
	return cmd
}

func gradeClass(t testing.TB, args ...string) string {
	output, err := process(t, args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}

func read(t testing.TB, elements ...string) []byte {
	text, err := os.ReadFile(filepath.Join(elements...))
	require.NoError(t, err)
	return text
}

func readTable(t testing.TB, elements ...string) [][]string {
	table, err := csv.NewReader(bytes.NewReader(read(t, elements...))).ReadAll()
	require.NoError(t, err)
	return table
}

// verify compares every file of grades with what the students were built to get.
func verify(t testing.TB, out string, students []*student) {
	grades, canvas := readTable(t, out, gradesFile), readTable(t, out, canvasFile)
	require.Len(t, grades, 1+len(students))
	require.Len(t, canvas, 2+len(students))
	for i, s := range students {
		who := fmt.Sprintf("%s (%s)", s.folder, s.kind)
		var report engine.Report
		require.NoError(t, json.Unmarshal(read(t, out, s.folder, resultsFile), &report), who)
		require.Len(t, report.Exercises, len(s.want), who)
		row, total := grades[1+i], 0.0
		for column, result := range report.Exercises {
			want := s.want[result.ID]
			total += want.Score
			assert.Equal(t, want, grade{result.Status, result.Score}, "%s: %s\n%s", who, result.ID, result.Message)
			assert.Equal(t, []string{result.ID, fmt.Sprint(want.Score)}, []string{grades[0][5+column], row[5+column]}, who)
		}
		sum := fmt.Sprint(total)
		assert.Equal(t, []string{fmt.Sprintf("'=s%03d", i), sum, sum}, []string{row[0], row[3], canvas[2+i][5]}, who)
		assert.Equal(t, i%4 == 2, row[2] == "late", who)
		assert.Equal(t, i%2 == 0, canvas[2+i][1] == strconv.Itoa(1000+i), "%s: only Canvas's own ids go to Canvas", who)
		assert.Contains(t, row[len(row)-1], s.note, who)
		assert.Contains(t, string(read(t, out, s.folder, feedbackFile)), ": "+sum+" of ", who)
	}
}

func TestAGeneratedClassGetsItsGradesTwiceOver(t *testing.T) {
	count, lessons, flags := everyKind, []string{"05"}, []string{"--lessons", "05"}
	if *size > 0 {
		count, lessons, flags = *size, nil, nil
	}
	class, students := newSchool(t, 1, lessons...).generate(count)
	args := func(out string) []string { return append([]string{class, "--out", out}, flags...) }

	first := t.TempDir()
	t.Log(gradeClass(t, args(first)...))
	verify(t, first, students)
	assert.Contains(t, string(read(t, first, summaryFile)), "answer_or_fallback: takes only the exact answer")

	second := t.TempDir()
	doomed := process(t, args(second)...)
	require.NoError(t, doomed.Start())
	ended := make(chan error, 1)
	go func() { ended <- doomed.Wait() }()
	for done := []string{}; len(done) < count/2; time.Sleep(10 * time.Millisecond) {
		require.Empty(t, ended, "it ended before it could be killed")
		done, _ = fs.Glob(os.DirFS(second), "*/"+recordFile)
	}
	require.NoError(t, doomed.Process.Kill())
	require.Error(t, <-ended)
	require.NoFileExists(t, filepath.Join(second, gradesFile))
	seed := read(t, second, seedFile)

	output := gradeClass(t, args(second)...)
	t.Log(output)
	assert.Regexp(t, `Kept the grades of \d+ students`, output)
	verify(t, second, students)
	assert.Equal(t, seed, read(t, second, seedFile))
	assert.NotEqual(t, seed, read(t, first, seedFile), "each class has a seed of its own")
	assert.Equal(t, string(read(t, first, gradesFile)), string(read(t, second, gradesFile)))
}

func TestOnlyWhatChangedIsGradedAgain(t *testing.T) {
	s := newSchool(t, 1, "answer_or_fallback")
	class, _ := s.generate(1)
	out := filepath.Join(class, "grades") // not to be taken for a student
	args := []string{class, "--out", out, "--lessons", "5"}
	assert.Contains(t, gradeClass(t, args...), "1 student, out of 26 points: mean 10,")

	late := s.solver(3)
	late.handIn(class, (*student).submitted)
	assert.Contains(t, gradeClass(t, args...), "Kept the grades of 1 student from")

	require.NoError(t, os.RemoveAll(filepath.Join(class, late.folder)))
	late.answer("", "true", grade{})
	late.handIn(class, (*student).submitted)
	assert.Contains(t, gradeClass(t, args...), "2 students, out of 26 points: mean 5,")

	require.NoError(t, os.RemoveAll(filepath.Join(class, late.folder)))
	output := gradeClass(t, append(args, "--seed", "another")...)
	assert.NotContains(t, output, "Kept")
	assert.Contains(t, output, "for 1 student not in")
}

func TestWorkThatAsksTheCompilerForGigabytesCostsOneExercise(t *testing.T) {
	s := newSchool(t, 1, "score_run", "answer_or_fallback")
	if s.box.Limiter() == nil {
		t.Skip("this system cannot limit the compiler's memory")
	}
	greedy, class, out := s.solver(3), t.TempDir(), t.TempDir()
	greedy.answer("", "huge[len(run)] == 0", grade{})
	const file = "lessons/05-eval/exercises/answer_or_fallback.go"
	greedy.files[file] = append(greedy.files[file], "\nvar huge = [1 << 30]byte{1<<30 - 1: 1}"...)
	greedy.handIn(class, (*student).submitted)
	gradeClass(t, class, "--out", out, "--lessons", "5")
	feedback := string(read(t, out, greedy.folder, feedbackFile))
	assert.Regexp(t, `(?s)score_run +pass.*answer_or_fallback +compile_error.*out of memory`, feedback)
}

func TestBadUsageIsNamedAndTouchesNothing(t *testing.T) {
	class, full := t.TempDir(), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(full, gradesFile), []byte("last term"), 0o644))
	out := filepath.Join(t.TempDir(), "new")
	for want, args := range map[string][]string{
		"neither empty nor":   {class, "--out", full},
		"must be a folder":    {class, "--out", filepath.Join(full, gradesFile)},
		"holds no submission": {class, "--out", out},
		"no lesson 09":        {full, "--out", out, "--lessons", "9"},
		"--jobs":              {full, "--out", out, "--jobs", "0"},
	} {
		cmd := Command()
		cmd.SetArgs(args)
		cmd.SilenceErrors, cmd.SilenceUsage = true, true
		var stderr strings.Builder
		assert.Equal(t, 2, exit.Report(&stderr, cmd.Execute()))
		assert.Contains(t, stderr.String(), want)
	}
	assert.NoDirExists(t, out)
	assert.Equal(t, "last term", string(read(t, full, gradesFile)))
}
