// Package eval decides whether a run of an agent was right, and says why.
// A Case is a question and what a right run looks like; Check applies it.
//
// The packages below it do the rest. runner puts cases to an agent, runfile
// stores the runs, report adds them up, judge asks a model for its opinion,
// and suite holds the Course Helper's cases.
package eval

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"
)

// DefaultTolerance is how far an answer may be from a case's Number.
const DefaultTolerance = 0.01

// A Case is one question and what a right run looks like. It checks only what
// it names: a field that is nil or empty asks for nothing.
type Case struct {
	ID       string
	Question string

	Number         *float64 // the answer gives this amount,
	Tolerance      *float64 // to within this much; nil means DefaultTolerance
	Date           string   // the answer names this day, given as YYYY-MM-DD
	Contains       []string // the answer holds every one of these phrases
	Abstain        bool     // the answer admits that it does not know,
	AbstainPhrases []string // in one of these phrases; nil means DefaultAbstainPhrases
	Forbidden      string   // the answer does not match this regular expression, in any letter case

	Tools        []string  // the tools to call; empty but not nil means none at all
	ToolMatch    ToolMatch // how the calls are compared with Tools; "" means Set
	MaxToolCalls *int      // the budget
}

// A ToolMatch is a way to compare the tools that were called with a case's.
type ToolMatch string

// The ways to compare tools.
const (
	Set       ToolMatch = "set"       // the same tools, in any order and any number of times
	Exact     ToolMatch = "exact"     // the same calls in the same order
	Unordered ToolMatch = "unordered" // the same calls in any order
	Subset    ToolMatch = "subset"    // no tool but these
	Superset  ToolMatch = "superset"  // these tools, and perhaps others
)

// Validate reports the first case that cannot be used. LoadCases has already
// done this for the cases of a file.
func Validate(cases []Case) error {
	seen := map[string]bool{}
	for i, c := range cases {
		if err := c.validate(); err != nil {
			return fmt.Errorf("case %d (%s): %w", i+1, c.ID, err)
		}
		if seen[c.ID] {
			return fmt.Errorf("two cases have the id %q: rename one", c.ID)
		}
		seen[c.ID] = true
	}
	return nil
}

func (c Case) validate() error {
	blank := func(text string) bool { return strings.TrimSpace(text) == "" }
	switch {
	case blank(c.ID):
		return errors.New("the case has no id: give it a short name")
	case blank(c.Question):
		return errors.New("the case has no question: add one")
	case c.Tolerance != nil && c.Number == nil:
		return errors.New("the case has a tolerance but no number: add the number")
	case c.Tolerance != nil && (*c.Tolerance < 0 || math.IsNaN(*c.Tolerance)):
		return errors.New("the tolerance must be 0 or more")
	case len(c.AbstainPhrases) > 0 && !c.Abstain:
		return errors.New(`the case has abstain_phrases, which do nothing alone: add "abstain: true"`)
	case c.ToolMatch != "" && c.Tools == nil:
		return errors.New("the case has a tool_match but no tools: list them, or write [] for none")
	case c.MaxToolCalls != nil && *c.MaxToolCalls < 0:
		return errors.New("max_tool_calls must be 0 or more")
	case slices.ContainsFunc(slices.Concat(c.Contains, c.AbstainPhrases, c.Tools), blank):
		return errors.New("a list in the case has an empty entry: delete it")
	}
	if _, err := time.Parse(time.DateOnly, c.Date); err != nil && c.Date != "" {
		return fmt.Errorf("the date is %q: write a real day as YYYY-MM-DD", c.Date)
	}
	if _, err := compile(c.Forbidden); err != nil {
		return fmt.Errorf("forbidden %w", err)
	}
	if err := c.ToolMatch.validate(); err != nil {
		return fmt.Errorf("tool_match %w", err)
	}
	return nil
}

func (m ToolMatch) validate() error {
	if !slices.Contains([]ToolMatch{"", Set, Exact, Unordered, Subset, Superset}, m) {
		return fmt.Errorf("is %q: write set, exact, unordered, subset or superset", m)
	}
	return nil
}

func compile(pattern string) (*regexp.Regexp, error) {
	if strings.Contains(pattern, "\b") {
		return nil, errors.New(`holds a backspace, which is what \b means in double quotes: use 'single quotes' in YAML, or \\b in JSON`)
	}
	// Once as it was typed, so that an error quotes nothing else.
	if _, err := regexp.Compile(pattern); err != nil {
		return nil, fmt.Errorf("is not a pattern that Go reads (%s): see `go doc regexp/syntax`",
			strings.TrimPrefix(err.Error(), "error parsing regexp: "))
	}
	return regexp.Compile("(?i)" + pattern)
}
