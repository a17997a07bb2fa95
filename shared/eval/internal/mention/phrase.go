// Package mention finds the phrases, numbers and dates that a text mentions,
// however a model chose to write them.
package mention

import (
	"regexp"
	"strings"
	"unicode"
)

// Plain returns text without Markdown's emphasis, and with the keyboard's own
// apostrophes, quotes, hyphens and spaces.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("`\u200b\ufeff", r):
			return -1
		case strings.ContainsRune("‘’ʼ", r):
			return '\''
		case strings.ContainsRune("“”", r):
			return '"'
		case strings.ContainsRune("‐‑−–", r):
			return '-'
		case r != '\n' && unicode.IsSpace(r):
			return ' '
		}
		return r
	}, emphasis.ReplaceAllString(text, "$1$2$3"))
}

var (
	emphasis    = regexp.MustCompile(`\*\*([^*\n]+)\*\*|\B\*([^*\s][^*\n]*)\*\B|\b__?([^_\n]+)__?\b`)
	cannot      = regexp.MustCompile(`\bcan(?:'t| not)\b`)
	letterDigit = regexp.MustCompile(`([a-z])(\d)`)
)

// fold removes the differences that never change what a phrase says.
func fold(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(Plain(text))), " ")
	text = cannot.ReplaceAllString(text, "cannot")
	text = strings.ReplaceAll(text, "won't", "will not")
	text = strings.ReplaceAll(text, "n't", " not")
	return letterDigit.ReplaceAllString(text, "$1 $2")
}

// Same reports whether two texts differ only in how they were typed.
func Same(a, b string) bool {
	return strings.TrimRight(fold(a), ".") == strings.TrimRight(fold(b), ".")
}

// Phrase returns the position in phrases of the first one that text holds, or
// -1. A phrase must start where a word starts, and may not end inside a
// number: "credit" is in "4 credits", but "CSCI 21" is not in "CSCI 210".
func Phrase(text string, phrases ...string) int {
	text = fold(text)
	for i, phrase := range phrases {
		if holds(text, fold(phrase)) {
			return i
		}
	}
	return -1
}

func holds(text, phrase string) bool {
	for start := 0; phrase != ""; start++ {
		offset := strings.Index(text[start:], phrase)
		if offset < 0 {
			break
		}
		start += offset
		insideWord := isWord(text, start) && isWord(text, start-1)
		if !insideWord && !insideNumber(text, start) && !insideNumber(text, start+len(phrase)) {
			return true
		}
	}
	return false
}

// insideNumber reports whether a cut before text[i] would split a number.
func insideNumber(text string, i int) bool {
	point := func(i int) bool { return isDigit(text, i-1) && isDigit(text, i+1) && text[i] == '.' }
	return isDigit(text, i-1) && isDigit(text, i) || point(i) || point(i-1)
}

func isDigit(text string, i int) bool {
	return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9'
}

func isWord(text string, i int) bool {
	return isDigit(text, i) || i >= 0 && i < len(text) && 'a' <= text[i]|0x20 && text[i]|0x20 <= 'z'
}
