package standin

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

const maxQuestionSize = 4000

// A question is one thing that the user asks, with what it names.
type question struct {
	text    string
	words   words
	courses []string // such as "CSCI 310"
	users   []string // such as "user_0001"
	term    string   // such as "Spring 2027", or "Spring"
}

var (
	nextQuestion = regexp.MustCompile(`(?i)(?:\?\s+(?:and,? |also,? )?|[,;]? and (?:also )?)(when|what|how|which|who|is|are|has|does|do|can)\b`)
	coursePhrase = regexp.MustCompile(`\b([A-Za-z]{2,5})([ -]?)(\d{3})\b((?:(?:,| and| or|, and) \d{3}\b)*)(\.\d|:\d| dollars)?`)
	userID       = regexp.MustCompile(`(?i)\buser[ _#-]*(\d+)\b`)
	termName     = regexp.MustCompile(`(?i)\b(spring|summer|fall|autumn|winter)\b(?: (?:semester|term|of))*(?: (\d{4}))?`)
	notATerm     = regexp.MustCompile(`(?i)\bfall( on\b| in\b|\W*$)|\b(spring|summer|fall|winter) break\b`)
	pronoun      = regexp.MustCompile(`(?i)\b(it|its|that|this|they|them|their|those|these|both|he|she|his|her)\b`)
	whatAbout    = regexp.MustCompile(`(?i)^(and )?((what|how) about|and( for)?)\b`)
)

// readQuestions splits a message into its questions. Each may lean on what was
// said before it.
func readQuestions(message string, earlier []string) []question {
	var questions []question
	var before question
	for i, text := range append(slices.Clone(earlier), message) {
		if len(text) > maxQuestionSize {
			continue
		}
		for part := range strings.SplitSeq(nextQuestion.ReplaceAllString(text, "?\x00$1"), "\x00") {
			if strings.TrimSpace(part) == "" && i < len(earlier) {
				continue
			}
			before = readQuestion(part).after(before)
			if i == len(earlier) {
				questions = append(questions, before)
			}
		}
	}
	return questions
}

func readQuestion(text string) question {
	q := question{text: strings.Join(strings.Fields(text), " ")}
	rest := userID.ReplaceAllStringFunc(q.text, func(id string) string {
		q.users = appendNew(q.users, fmt.Sprintf("user_%04s", userID.FindStringSubmatch(id)[1]))
		return "user"
	})
	rest = coursePhrase.ReplaceAllStringFunc(rest, func(phrase string) string {
		codes := courseCodes(phrase)
		if len(codes) == 0 {
			return phrase
		}
		q.courses = appendNew(q.courses, codes...)
		return "course"
	})
	q.words = wordsOf(rest)
	if match := termName.FindStringSubmatch(notATerm.ReplaceAllString(q.text, "")); match != nil {
		season := strings.Replace(strings.ToLower(match[1]), "autumn", "fall", 1)
		q.term = strings.TrimSpace(strings.ToUpper(season[:1]) + season[1:] + " " + match[2])
	}
	return q
}

// courseCodes reads "csci310" and "CSCI 210 and 310", but not "plus 100".
func courseCodes(phrase string) (codes []string) {
	const notSubjects = " back days does from have into just less like need only over owes paid plus room take than them took what with "
	match := coursePhrase.FindStringSubmatch(phrase)
	subject, joined := strings.ToUpper(match[1]), match[2] == ""
	likeOne := len(subject) == 4 && !strings.Contains(notSubjects, " "+strings.ToLower(subject)+" ")
	if match[5] == "" && (likeOne || joined || subject == match[1]) {
		for _, number := range numeral.FindAllString(match[3]+match[4], -1) {
			codes = append(codes, subject+" "+number)
		}
	}
	return codes
}

// after fills in what a follow-up leaves to the question before it.
func (q question) after(before question) question {
	named := len(q.courses)+len(q.users) > 0
	if whatAbout.MatchString(q.text) && named && !slices.ContainsFunc(q.words, func(w string) bool { return w != "course" && w != "user" }) {
		q.words = before.words
	}
	if !named && (pronoun.MatchString(q.text) || whatAbout.MatchString(q.text)) {
		q.courses, q.users = before.courses, before.users
	}
	return q
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

const months = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?`

var datePhrase = regexp.MustCompile(`(?i)\d{4}-\d\d-\d\d|\b(?:` + months + ` (\d\d?)(?:st|nd|rd|th)?|(\d\d?)(?:st|nd|rd|th)? ` + months + `)(?:,? (\d{4}))?\b`)

// firstDate returns the first date in text as YYYY-MM-DD, or as -MM-DD if it
// has no year.
func firstDate(text string) string {
	match := datePhrase.FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	month, err := time.Parse("Jan", match[1]+match[4])
	if err != nil {
		return match[0] // it is YYYY-MM-DD already
	}
	return fmt.Sprintf("%s-%02d-%02s", match[5], month.Month(), match[2]+match[3])
}

// spoken turns 2026-11-06 into November 6, 2026, and leaves other text alone.
func spoken(text string) string {
	if date, err := time.Parse(time.DateOnly, text); err == nil {
		return date.Format("January 2, 2006")
	}
	return text
}
