//go:build solution

package exercises

import (
	"regexp"
	"strings"
)

var (
	admissionPattern = regexp.MustCompile(`(?i)\b(` +
		`I (do not|don't|cannot|can't|could not|couldn't) (know|have|find|tell)|` +
		`no (information|data|record|entry)|` +
		`(not|isn't) (yet )?(available|published|listed)|` +
		`only (covers|lists|has)|(covers|lists|has) only` +
		`)\b`)

	// The first group is the term, and is empty in the match of a date.
	termOrDatePattern = regexp.MustCompile(`(?i)((?:spring|summer|fall|winter) \d{4})|` +
		`(?:january|february|march|april|may|june|july|august|september|october|november|december) \d|` +
		`\d{4}-\d\d-\d\d`)
)

// Abstains reports whether an answer admits that it does not know, and does not
// go on to guess. A wider list of phrases lets more wrong answers in, so the
// second half matters as much as the first.
func Abstains(answer, askedTerm string) bool {
	answer = strings.ReplaceAll(answer, "’", "'")
	return admissionPattern.MatchString(answer) && !guessesADate(answer, askedTerm)
}

// guessesADate reads the terms and dates in order, and keeps track of which
// term the answer is speaking of. At first that is the one it was asked about.
func guessesADate(answer, askedTerm string) bool {
	speakingOf := askedTerm
	for _, match := range termOrDatePattern.FindAllStringSubmatch(answer, -1) {
		if term := match[1]; term != "" {
			speakingOf = term
		} else if strings.EqualFold(speakingOf, askedTerm) {
			return true
		}
	}
	return false
}
