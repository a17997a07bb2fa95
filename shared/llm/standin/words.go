package standin

import (
	"regexp"
	"slices"
	"strings"
)

// Each line is one idea. Any word on it counts as the first.
const synonyms = `
course subject catalog catalogue
credit unit worth
prerequisite prereq pre requisite require requirement need prior before eligible qualify
title name call
section seat spot enrol enroll enrollment enrolment availability available open full capacity waitlist space vacancy vacancies vacant
meet meeting schedule timetable held session
teacher teach taught instructor professor prof lecturer faculty staff tutor who whom
room where location building classroom venue hall premises located
cost tuition price fee much pay expensive
balance owe debt outstanding unpaid
bill invoice charge payment
refund reimburse repay back
user customer account
date when day calendar
deadline due cutoff
time clock now today current currently
start first begin beginning commence
end last finish over
class semester term lecture school instruction
withdraw withdrawal withdrew
exam final examination
break holiday vacation recess
total together altogether sum combined
`

// The ideas on each line are akin. One is a weak match for another.
const kin = `
meet date time hour weekday weekly slot timeslot
room place
section place sign crowded
`

// In a description these often mean something else than their line of synonyms
// does: "call this when you need an instructor's name".
var looseWord = regexp.MustCompile(`(?i)\b(call(s|ed|ing)?|name[sd]?|need(s|ed)?|require[sd]?|before|prior|worth)\b`)

const fillers = ` a about also am an and any are as at be been but by can could did do does each for from get give got
had has have how i if in into is it its just know let list look lookup many me my of on one or our out please return
s should show so such tell than that the their them then there these they this those to tool up us use want was we were
what whether which will with would you your `

var (
	letters   = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)
	lastDayTo = regexp.MustCompile(`(?i)\b(last|final) (day|date|chance) (to|for|I can|we can)\b`)
	dayOfTerm = regexp.MustCompile(`(?i)\b(first|last) day\b`)

	ideaOf = func() map[string]string {
		ideas := map[string]string{}
		for line := range strings.Lines(synonyms) {
			group := strings.Fields(line)
			for _, word := range group {
				ideas[stem(word)] = group[0]
			}
		}
		for word := range strings.FieldsSeq(fillers) {
			ideas[stem(word)] = ""
		}
		return ideas
	}()
	kinOf = func() map[string]words {
		related := map[string]words{}
		for line := range strings.Lines(kin) {
			for _, idea := range wordsOf(line) {
				related[idea] = append(related[idea], wordsOf(line)...)
			}
		}
		return related
	}()
)

// words are the ideas in a text, each once.
type words []string

func wordsOf(text string) words {
	text = dayOfTerm.ReplaceAllString(lastDayTo.ReplaceAllString(text, "deadline date"), "$1 class day")
	var found words
	for _, word := range letters.FindAllString(text, -1) {
		word = stem(strings.ToLower(word))
		if idea, listed := ideaOf[word]; listed {
			word = idea
		}
		if word != "" {
			found = append(found, word)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func firmWordsOf(text string) words { return wordsOf(looseWord.ReplaceAllString(text, "")) }

func (w words) has(word string) bool { return slices.Contains(w, word) }

// stem gives "schedule", "schedules" and "scheduled" one spelling.
func stem(word string) string {
	if len(word) > 3 && !strings.HasSuffix(word, "ss") {
		word = strings.TrimSuffix(word, "s")
	}
	for _, ending := range []string{"ing", "ed", "e"} {
		if rest, found := strings.CutSuffix(word, ending); found && len(rest) > 1 && len(word) > len(ending)+2 {
			word = rest
		}
	}
	if n := len(word); n > 3 && word[n-1] == word[n-2] {
		word = word[:n-1] // dropp(ing), and so also cla(ss)
	}
	return word
}

// closest returns the value that the words name, and how well they name it.
// A word that many events share, such as "deadline", names none by itself.
func (w words) closest(values []string, about func(value string) words) (best string, score float64) {
	weak := words{"start", "end", "class", "deadline", "break"}
	for _, value := range values {
		sum := 0.0
		for _, word := range about(value) {
			switch {
			case word == "date" || !w.has(word):
			case weak.has(word):
				sum += 0.4
			default:
				sum++
			}
		}
		if sum > max(score, 0.5) {
			best, score = value, sum
		}
	}
	return best, score
}

// and joins items as a person would: "a, b and c".
func and(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// count returns "1 day" or "2 days".
func count(number, unit string) string {
	if number == "1" {
		return "1 " + unit
	}
	return number + " " + unit + "s"
}
