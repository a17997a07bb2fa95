package standin

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"riverview.example/workbook/shared/trace"
)

// lookUp answers from the tool that suits the question best. A question with
// "and" in it may take more tools, if they cover words that the best does not.
func (t *turn) lookUp(q question) *reply {
	wanted := q.words
	if len(q.courses) > 0 {
		wanted = appendNew(slices.Clone(wanted), "course")
	}
	topics := slices.DeleteFunc(slices.Clone(q.words), func(w string) bool { return w == "course" || w == "user" })

	var answers []string
	for _, candidate := range t.rank(wanted) {
		calls := candidate.callsFor(q)
		// Naming a user is reason enough to look them up, but not to act.
		onTopic := slices.ContainsFunc(topics, candidate.about.has)
		modest := len(answers) == 0 && len(candidate.params) == 1 && len(q.courses)+len(q.users) > 0
		if len(calls) == 0 || !onTopic && !modest {
			continue
		}
		answer, next := t.use(q, candidate, calls)
		if next != nil {
			return next
		}
		answers = append(answers, answer)
		if topics = slices.DeleteFunc(topics, candidate.about.has); !strings.Contains(q.text, " and ") {
			break
		}
	}
	switch {
	case len(answers) > 0:
		return say("%s", strings.Join(answers, " "))
	case len(q.courses) > 0:
		return t.lacking(q, "tells me this about "+and(q.courses))
	case len(q.users) > 0:
		return t.lacking(q, "tells me this about "+and(q.users))
	case q.words.has("credit") || q.words.has("prerequisite"):
		return say("I cannot tell which course you mean. Give me its code, with letters and a number.")
	}
	return nil
}

// consult passes the question on to another agent.
func (t *turn) consult(q question, helper tool) *reply {
	answer, next := t.use(q, helper, helper.callsFor(q))
	if next != nil {
		return next
	}
	return say("%s", answer)
}

// use makes the calls and puts their results into words.
func (t *turn) use(q question, chosen tool, calls []call) (string, *reply) {
	results, next := t.observe(fmt.Sprintf("%s should have what I need.", chosen.name), calls...)
	if next != nil && len(next.calls) == 0 && len(calls) > 1 && !q.words.has("total") {
		return t.useEach(q, chosen, calls)
	} else if next != nil {
		return "", next
	}
	if courses := readCourses(results); len(courses) > 0 {
		return t.aboutCourses(q, chosen, courses)
	}
	answers := make([]string, len(results))
	for i, result := range results {
		if event, ok := readEvent(result); ok {
			answers[i] = event.answer(q)
		} else if now, ok := readClock(result); ok && chosen.isClock() {
			answers[i] = now.Format("It is 15:04 MST on Monday, January 2, 2006.")
		} else {
			answers[i] = retell(q, calls[i].args, result)
		}
	}
	return strings.Join(answers, " "), nil
}

// useEach answers what it can when one of several calls has failed.
func (t *turn) useEach(q question, chosen tool, calls []call) (string, *reply) {
	var answers []string
	for _, c := range calls {
		answer, next := t.use(q, chosen, []call{c})
		if next != nil && len(next.calls) > 0 {
			return "", next
		} else if next != nil {
			answer = strings.Replace(next.text, "answer that", "answer the rest", 1)
		}
		answers = append(answers, answer)
	}
	return strings.Join(answers, " "), nil
}

// retell puts a result of any shape into a sentence.
func retell(q question, args trace.Args, result string) string {
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(result), &fields) != nil {
		return quote(q, result)
	}
	var subjects, facts []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		value := inWords(fields[name])
		if _, given := args[name].(string); given {
			subjects = append(subjects, value)
			continue
		}
		fact := strings.ReplaceAll(name, "_", " ") + ": " + value
		if slices.ContainsFunc(wordsOf(name), q.words.has) {
			facts = slices.Insert(facts, 0, fact) // what was asked for comes first
		} else {
			facts = append(facts, fact)
		}
	}
	switch {
	case len(facts) == 0:
		return "I do not know: the tool's result holds nothing new."
	case len(subjects) == 0:
		return "I found " + strings.Join(facts, "; ") + "."
	}
	return "For " + and(subjects) + ", " + strings.Join(facts, "; ") + "."
}

func inWords(value json.RawMessage) string {
	var text string
	var list []json.RawMessage
	var fields map[string]json.RawMessage
	var parts []string
	switch {
	case string(value) == "null" || string(value) == "[]":
		return "none"
	case json.Unmarshal(value, &text) == nil:
		return spoken(text)
	case json.Unmarshal(value, &list) == nil:
		for _, item := range list {
			parts = append(parts, inWords(item))
		}
		return and(parts)
	case json.Unmarshal(value, &fields) == nil:
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			parts = append(parts, strings.ReplaceAll(name, "_", " ")+" "+inWords(fields[name]))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	return string(value)
}

// quote returns a short text whole, and from a long one the paragraph that
// shares the most words with the question.
func quote(q question, text string) string {
	const short = 600
	if text = strings.TrimSpace(text); text == "" {
		return "I do not know: the tool returned nothing."
	} else if len(text) <= short {
		return text
	}
	best, _ := q.words.closest(strings.Split(text, "\n\n"), wordsOf)
	if best == "" {
		return "I do not know: I found nothing about that in what the tool returned."
	}
	return best
}
