package standin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"riverview.example/workbook/shared/trace"
)

// An event is a result that has a name and a date, and perhaps a term.
type event struct{ Event, Date, Term string }

func readEvent(result string) (e event, ok bool) {
	ok = json.Unmarshal([]byte(result), &e) == nil && e.Event != "" && e.Date != ""
	return e, ok
}

// name turns final_exams_start into "start of final exams".
func (e event) name() string {
	name := strings.ReplaceAll(e.Event, "_", " ")
	if what, found := strings.CutSuffix(name, " start"); found {
		return "start of " + what
	}
	return name
}

// otherTerm is false for a result that names no term. This is the stand-in's
// first fault: it takes such a date to be of whichever term was asked about.
func (e event) otherTerm(q question) bool {
	return e.Term != "" && !strings.Contains(strings.ToLower(e.Term), strings.ToLower(q.term))
}

func (e event) answer(q question) string {
	if e.otherTerm(q) {
		return fmt.Sprintf("The calendar covers only %s, so it has no %s for %s.", e.Term, e.name(), q.term)
	}
	answer := fmt.Sprintf("The %s is %s.", strings.TrimSpace(cmp.Or(e.Term, q.term)+" "+e.name()), spoken(e.Date))
	if named := wordsOf(e.Event); asksWeekday.MatchString(q.text) || q.words.has("end") && !named.has("end") && !named.has("deadline") {
		return "I do not know that, since the calendar gives only one date for it. " + answer
	}
	return answer
}

var (
	asksSpan    = regexp.MustCompile(`(?i)\b(how many|number of|count( the)?) (\w+ )?((week)?days|weeks)\b|\bhow (long|far|soon|much time)\b|\b(days|weeks) (left|until|till|between|from|remain\w*|since|to go)\b`)
	asksPassed  = regexp.MustCompile(`(?i)\b(passed|too late|still|missed|already|yet)\b`)
	asksWeeks   = regexp.MustCompile(`(?i)\bweeks\b`)
	asksWeekday = regexp.MustCompile(`(?i)\b(day of the week|weekday)\b`)
	asksLength  = regexp.MustCompile(`(?i)\bhow (long|many days) (is|are|does|do)\b`)
	fromNow     = regexp.MustCompile(`(?i)\b(until|till|to|before|since|left|remain\w*|ago|away|from|today|now)\b`)
	connector   = regexp.MustCompile(`(?i)\b(and|to|until|till|through|after|before|is|are|do|does|from|how)\b`)
)

// span counts the days between two dates or events, or from today to one.
func (t *turn) span(q question) *reply {
	if !asksSpan.MatchString(q.text) && !asksPassed.MatchString(q.text) || len(q.courses)+len(q.users) > 0 {
		return nil
	}
	calendar, hasCalendar := t.find("calendar date event deadline", func(c tool) bool { return c.takes(choice) })
	points := pointsIn(q, calendar)
	if len(points) == 0 && !hasCalendar && asksSpan.MatchString(q.text) {
		return t.lacking(q, "gives the dates of events")
	} else if len(points) == 0 {
		return nil
	}
	// Its second fault: it looks the dates up before it asks whether it has a clock.
	if next := t.fillDates(q, calendar, points); next != nil {
		return next
	}
	fromToday := len(points) == 1
	if fromToday && asksLength.MatchString(q.text) && !fromNow.MatchString(q.text) {
		return say("I do not know how long it lasts, since I have only one date for it: %s.", points[0].dated())
	}
	if fromToday {
		today, next := t.today(q)
		if next != nil {
			return next
		} else if today == "" {
			return say("I do not know today's date, so I cannot count the days. %s is %s.", capitalised(points[0].label()), spoken(points[0].Date))
		}
		points = []event{{Date: today}, points[0]}
	}
	for i, p := range points {
		if other := points[1-i].Date; strings.HasPrefix(p.Date, "-") {
			points[i].Date = other[:strings.Index(other+"-", "-")] + p.Date // borrow the other's year
		}
	}
	if !fromToday {
		slices.SortFunc(points, func(a, b event) int { return cmp.Compare(a.Date, b.Date) })
	}
	return t.countDays(q, points[0], points[1], fromToday)
}

func (t *turn) countDays(q question, from, to event, fromToday bool) *reply {
	counter, ok := t.find(q.text+" count days between", func(c tool) bool { return len(c.named(date)) == 2 })
	if !ok {
		return t.lacking(q, "counts the days between two dates")
	}
	ends := counter.named(date)
	days, next := t.number("I have both dates, so I count the days between them.", call{counter.name, trace.Args{ends[0]: from.Date, ends[1]: to.Date}})
	if next != nil {
		return next
	}
	days, passed := strings.CutPrefix(days, "-")
	length := count(days, "day")
	if asksWeeks.MatchString(q.text) {
		weeks, next := t.calculate(q, "I turn the days into weeks.", "round("+days+" / 7, 2)")
		if next != nil {
			return next
		}
		length = count(weeks, "week") + " (" + length + ")"
	}
	switch {
	case !fromToday:
		return say("It is %s from %s to %s.", length, from.dated(), to.dated())
	case passed:
		return say("It passed %s ago: %s was %s.", length, to.label(), spoken(to.Date))
	case days == "0":
		return say("That is today: %s is %s.", to.label(), spoken(to.Date))
	}
	return say("You have %s until %s.", length, to.dated())
}

func (e event) label() string { return "the " + cmp.Or(e.name(), "date you ask about") }

func (e event) dated() string {
	if e.Event == "" {
		return spoken(e.Date)
	}
	return e.label() + " on " + spoken(e.Date)
}

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// pointsIn finds the one or two dates or events that a question names. It
// tries each place at which the question could split in two.
func pointsIn(q question, calendar tool) []event {
	text := lastDayTo.ReplaceAllString(q.text, "deadline")
	point := func(part string) (event, float64) {
		if date := firstDate(part); date != "" {
			return event{Date: date}, 2
		}
		if i := slices.IndexFunc(calendar.params, func(p param) bool { return p.kind == choice }); i >= 0 {
			name, score := wordsOf(part).closest(calendar.params[i].enum, calendar.wordsFor)
			return event{Event: name}, score
		}
		return event{}, 0
	}
	var points []event
	best := 0.0
	for _, at := range connector.FindAllStringIndex(text, -1) {
		first, firstScore := point(text[:at[0]])
		second, secondScore := point(text[at[1]:])
		if firstScore > 0 && secondScore > 0 && first != second && firstScore+secondScore > best {
			points, best = []event{first, second}, firstScore+secondScore
		}
	}
	if only, score := point(text); points == nil && score > 0 {
		return []event{only}
	}
	if points == nil && q.words.has("class") && !q.words.has("left") && asksSpan.MatchString(text) {
		// "How long is the semester?" means from its first day to its last.
		return pointsIn(question{text: "first day of classes and last day of classes"}, calendar)
	}
	return points
}

// fillDates looks up, in one turn, the points that are events.
func (t *turn) fillDates(q question, calendar tool, points []event) *reply {
	var calls []call
	var events []*event
	for i, p := range points {
		if p.Event != "" {
			calls = append(calls, call{calendar.name, trace.Args{calendar.named(choice)[0]: p.Event}})
			events = append(events, &points[i])
		}
	}
	results, next := t.observe("I need the dates from the calendar.", calls...)
	for i, result := range results {
		found, _ := readEvent(result)
		events[i].Term = found.Term
		if events[i].Date = firstDate(result); events[i].Date == "" {
			return say("I cannot know that: %s gave no date.", calendar.name)
		} else if events[i].otherTerm(q) {
			return say("%s", events[i].answer(q))
		}
	}
	return next
}
