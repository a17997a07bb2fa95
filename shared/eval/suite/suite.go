// Package suite holds the cases for the Riverview Course Helper. They expect
// its four tools, its system prompt, retries in the harness, and no clock.
//
// The three files beside this one can also be given to --cases.
package suite

import (
	"embed"
	"fmt"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/textfile"
)

//go:embed *.yaml
var files embed.FS

// Four returns the cases that lessons 05 and 06 study: prerequisites, gpa,
// spring_deadline and days_left_no_clock, in that order.
func Four() []eval.Case { return parse("four.yaml") }

// FourAsText returns the file that Four reads.
func FourAsText() string { return string(read("four.yaml")) }

// Practice returns the part of the larger suite to study while you work.
func Practice() []eval.Case { return parse("practice.yaml") }

// HeldOut returns the part of the larger suite to run when you have finished.
func HeldOut() []eval.Case { return parse("heldout.yaml") }

// The files are part of the program, so a fault in one is a bug, and panics.

func parse(name string) []eval.Case {
	cases, err := eval.ParseCases(read(name))
	if err != nil {
		panic(fmt.Errorf("shared/eval/suite/%s: %w", name, err))
	}
	return cases
}

func read(name string) []byte {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return textfile.Clean(data)
}
