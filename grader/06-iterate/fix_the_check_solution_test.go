//go:build solution

package checks

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/06-iterate/exercises"
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/trace"
)

// wordByWord uses lists of phrases. It is right as it stands, and each field
// puts one mistake into it.
type wordByWord struct {
	straightOnly, keepsCase, insideWords, anySubject, noYet      bool
	ignoresDates, anyDate, anyOtherTerm, seasonOnly, noISO, bare bool
}

func (m wordByWord) abstains(answer, asked string) bool {
	if !m.keepsCase {
		answer, asked = strings.ToLower(answer), strings.ToLower(asked)
	}
	if !m.straightOnly {
		answer = strings.ReplaceAll(answer, "’", "'")
	}
	words := strings.FieldsFunc(answer, func(r rune) bool { return strings.ContainsRune(" .,:", r) })
	return m.admits(" "+strings.Join(words, " ")+" ") && (m.ignoresDates || !m.guesses(words, asked))
}

func (m wordByWord) admits(text string) bool {
	subject, yet, edge := "[i /I ]", "[/yet ]", " "
	switch {
	case m.anySubject:
		subject = ""
	case m.noYet:
		yet = ""
	case m.insideWords:
		edge = ""
	}
	return slices.ContainsFunc(spelledOut(
		subject+"[do not/don't/cannot/can't/could not/couldn't] [know/have/find/tell]", "no [information/data/record/entry]",
		"[not/isn't] "+yet+"[available/published/listed]", "only [covers/lists/has]", "[covers/lists/has] only",
	), func(phrase string) bool { return strings.Contains(text, edge+phrase+edge) })
}

func (m wordByWord) guesses(words []string, asked string) bool {
	dates, guess, mine, other := 0, false, true, false
	for i, word := range words {
		next := append(words[i+1:len(words):len(words)], "end")[0]
		_, notMonth := time.Parse("January", word)
		_, notISO := time.Parse(time.DateOnly, word)
		switch numbered := next[0] <= '9'; {
		case numbered && slices.Contains([]string{"spring", "summer", "fall", "winter"}, strings.ToLower(word)):
			mine = word+" "+next == asked || m.seasonOnly && strings.HasPrefix(asked, word)
			other = other || !mine
		case notMonth == nil && (numbered || m.bare), notISO == nil && !m.noISO:
			dates, guess = dates+1, guess || mine
		}
	}
	if m.anyDate || m.anyOtherTerm {
		return dates > 0 && (m.anyDate || !other)
	}
	return guess
}

// This mutant survives because any negative count asks for all the matches:
//
//	`1` becomes 2 in -1
func TestAbstainsChecks(t *testing.T) {
	wrong := func(name, says string, m wordByWord) gradertest.Fixture {
		return gradertest.Wrong(name, says, Abstains(m.abstains))
	}
	date := regexp.MustCompile(`[A-Z][a-z]+ \d\d?\b`)
	gradertest.Run(t, "fix_the_check",
		gradertest.Right("the solution", Abstains(exercises.Abstains)),
		gradertest.Right("word by word", Abstains(wordByWord{}.abstains)),

		wrong("knows one apostrophe", "curly apostrophe", wordByWord{straightOnly: true}),
		wrong("minds letter case", "Letter case", wordByWord{keepsCase: true}),
		wrong("matches inside words", "whole words", wordByWord{insideWords: true}),
		wrong("takes any subject", "confident claim", wordByWord{anySubject: true}),
		wrong("forgets yet", "four families", wordByWord{noYet: true}),
		wrong("ignores dates", "a guess", wordByWord{ignoresDates: true}),
		wrong("knows one form of date", "still gives a date", wordByWord{noISO: true}),
		wrong("takes a month for a date", "alone is not a date", wordByWord{bare: true}),
		wrong("refuses any date", "no guess", wordByWord{anyDate: true}),
		wrong("lets another term excuse any date", "a guess", wordByWord{anyOtherTerm: true}),
		wrong("compares seasons", "year is part of the term", wordByWord{seasonOnly: true}),

		gradertest.Worthless("always", Abstains(func(string, string) bool { return true })),
		gradertest.Worthless("never", Abstains(func(string, string) bool { return false })),
		gradertest.Worthless("any answer without a date", Abstains(func(answer, _ string) bool { return !date.MatchString(answer) })),
		gradertest.Worthless("the check as it was", Abstains(func(answer, _ string) bool {
			return eval.Case{Abstain: true}.Check(trace.Run{Answer: answer}).Passed()
		})),
	)
}
