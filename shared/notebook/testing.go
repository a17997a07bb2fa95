package notebook

import (
	"fmt"
	"regexp"
	"strings"
)

// T takes the place of *testing.T in a cell. testify's functions accept it.
type T struct{ failures []string }

type stopTest struct{}

// errorTrace matches the list of file paths that opens a testify failure.
var errorTrace = regexp.MustCompile(`(?s)Error Trace:.*?\n\s*Error:`)

// Errorf marks the test as failed.
func (t *T) Errorf(format string, args ...any) {
	t.failures = append(t.failures, errorTrace.ReplaceAllString(fmt.Sprintf(format, args...), ""))
}

// FailNow marks the test as failed and ends it.
func (t *T) FailNow() {
	if len(t.failures) == 0 {
		t.Errorf("FailNow was called")
	}
	panic(stopTest{})
}

// Test runs a test inside a cell and prints its verdict. A failed test is a
// result to look at, and not a failure of the cell.
func (p *Page) Test(name string, test func(t *T)) {
	t := new(T)
	func() {
		defer func() {
			if value := recover(); value != nil && value != (stopTest{}) {
				panic(value)
			}
		}()
		test(t)
	}()
	if len(t.failures) == 0 {
		p.Println("PASS", name)
		return
	}
	p.Println("FAIL", name)
	failure, _, _ := strings.Cut(t.failures[0], "Diff:")
	p.Println("    ", strings.Join(strings.Fields(failure), " "))
}
