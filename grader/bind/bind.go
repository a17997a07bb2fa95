// Package bind makes a Go test of an exercise's checks.
package bind

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/isolate"
)

const notStarted = " is not started: edit "

// Test grades the exercise id. With -v it names the checks that passed.
//
// The checks run in a child process, under limits. A test that has no timeout,
// as under a debugger or with -timeout 0, runs them in this process with none.
func Test(t *testing.T, id string, suite check.Suite) {
	isolate.Serve(map[string]check.Suite{id: suite})
	seed := check.Seed()
	verdict := run(t, id, seed, suite)
	for _, outcome := range verdict {
		if outcome.Status == check.Pass && testing.Verbose() {
			fmt.Fprintln(t.Output(), "ok:", outcome.Check)
		}
	}
	switch verdict.Status() {
	case check.Pass:
		return
	case check.Todo:
		folder, _ := os.Getwd() // a test runs in grader/LESSON
		fmt.Fprintf(t.Output(), "%s%slessons/%s/exercises/%s.go\n", id, notStarted, filepath.Base(folder), id)
	default:
		fmt.Fprintln(t.Output(), verdict.Message(id, seed))
	}
	t.Fail()
}

func run(t *testing.T, id, seed string, suite check.Suite) check.Verdict {
	if _, limited := t.Deadline(); !limited {
		return suite.Run(id, seed, nil)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	verdict, err := isolate.Run(t.Context(), isolate.Job{ID: id, Seed: seed, Command: func(string) *exec.Cmd {
		return exec.Command(self, "-test.run=^"+t.Name()+"$")
	}})
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

// Main runs a lesson's tests, and shortens go test's report of an exercise that
// is not started to one line. It leaves alone the output of -v and -json, of
// a debugger and of a child process.
func Main(m *testing.M) {
	flag.Parse()
	if testing.Verbose() || flag.Lookup("test.timeout").Value.String() == "0s" {
		m.Run()
		return
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		panic(err)
	}
	stdout, done := os.Stdout, make(chan struct{})
	os.Stdout = writer
	go func() {
		defer close(done)
		shorten(stdout, reader)
	}()
	m.Run()
	writer.Close()
	<-done
	os.Stdout = stdout
}

func shorten(w io.Writer, report io.Reader) {
	var heading string // held back until the line after it is known
	for lines := bufio.NewReader(report); ; {
		line, err := lines.ReadString('\n')
		switch {
		case heading != "" && strings.Contains(line, notStarted):
			heading, line = "", "--- FAIL: "+strings.TrimLeft(line, " ")
		case strings.HasPrefix(line, "--- FAIL: "):
			fmt.Fprint(w, heading)
			heading = line
			continue
		case line == "FAIL\n": // go test says so again, with the package's name
			line = ""
		}
		fmt.Fprint(w, heading, line)
		heading = ""
		if err != nil {
			return
		}
	}
}
