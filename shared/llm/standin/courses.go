package standin

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A course is a result that has a title, credits and prerequisites.
type course struct {
	Code, Title   string
	Credits       json.Number
	Prerequisites []string
}

// readCourses returns nothing unless every result is a course.
func readCourses(results []string) []course {
	courses := make([]course, len(results))
	for i, result := range results {
		if json.Unmarshal([]byte(result), &courses[i]) != nil || courses[i].Title == "" || courses[i].Credits == "" {
			return nil
		}
	}
	return courses
}

// fromGiven answers from a course's entry that the question itself opens with,
// as a chain's question does.
func (t *turn) fromGiven(q question) *reply {
	end := strings.LastIndex(q.text, "}") + 1
	courses := readCourses([]string{q.text[:end]})
	if len(courses) == 0 || len(t.tools) > 0 {
		return nil
	}
	asked := wordsOf(q.text[end:])
	return say("%s", courses[0].describe(asked.has("credit") || !asked.has("prerequisite"), asked.has("prerequisite") || !asked.has("credit")))
}

// courses looks up codes in the catalog.
func (t *turn) courses(q question, catalog tool, reason string, codes []string) ([]course, *reply) {
	q.courses = codes
	results, next := t.observe(reason, catalog.callsFor(q)...)
	if next != nil {
		return nil, next
	}
	if courses := readCourses(results); len(courses) > 0 {
		return courses, nil
	}
	return nil, say("I cannot know that: %s does not give a course's credits and prerequisites.", catalog.name)
}

var (
	wholeChain = regexp.MustCompile(`(?i)\b(chain|path|everything|eventually|indirect\w*|scratch|every course|all (of )?(the )?(courses|classes))\b`)
	mayTake    = regexp.MustCompile(`(?i)\b(can|may|able to|allowed to|have to|must)\b.*\b(take|register|sign up|enroll?)\b|\bfirst\b`)
	comparison = regexp.MustCompile(`(?i)\b(more|fewer|less|most|fewest|than|same|compare\w*|each|differ\w*)\b`)
	overview   = regexp.MustCompile(`(?i)\b(about|info\w*|details?|describe|look up|exist|compare|is there|offered)\b`)
)

func (t *turn) aboutCourses(q question, catalog tool, courses []course) (string, *reply) {
	credits := q.words.has("credit")
	prerequisites := q.words.has("prerequisite") || mayTake.MatchString(q.text)
	total := credits && (q.words.has("total") || q.words.has("add"))

	if prerequisites && (wholeChain.MatchString(q.text) || total && len(courses) == 1) {
		needed, next := t.prerequisitesOf(q, catalog, courses, wholeChain.MatchString(q.text))
		switch {
		case next != nil:
			return "", next
		case len(needed) > 0 && total:
			return t.totalCredits(q, needed)
		case len(needed) > 0:
			return fmt.Sprintf("Before %s you need, in all, %s.", and(codesOf(courses)), and(codesOf(needed))), nil
		}
	}
	if len(courses) > 1 && credits && (total || !prerequisites && !comparison.MatchString(q.text)) {
		return t.totalCredits(q, courses)
	}

	var sentences []string
	if len(courses) > 1 && mayTake.MatchString(q.text) {
		sentences = append(sentences, "I cannot weigh one course against another, but I can tell you what each requires.")
	}
	if !credits && !prerequisites {
		if !q.words.has("title") && !overview.MatchString(q.text) && slices.ContainsFunc(q.words, func(w string) bool { return w != "course" && w != "class" }) {
			sentences = append(sentences, "I do not know that: the catalog entry does not say.")
		}
		credits, prerequisites = true, true
	}
	for _, c := range courses {
		sentences = append(sentences, c.describe(credits, prerequisites))
	}
	return strings.Join(sentences, " "), nil
}

func (c course) describe(credits, prerequisites bool) string {
	var facts []string
	if credits {
		facts = append(facts, "is worth "+count(c.Credits.String(), "credit"))
	}
	if prerequisites && len(c.Prerequisites) == 0 {
		facts = append(facts, "has no prerequisites")
	} else if prerequisites {
		facts = append(facts, "requires "+and(c.Prerequisites))
	}
	return fmt.Sprintf("%s (%s) %s.", c.Code, c.Title, and(facts))
}

// prerequisitesOf looks up what the courses require, and if deep is set, what
// those require in turn.
func (t *turn) prerequisitesOf(q question, catalog tool, courses []course, deep bool) ([]course, *reply) {
	var needed []course
	for level := courses; len(needed) == 0 || deep; {
		var codes []string
		for _, c := range level {
			codes = appendNew(codes, c.Prerequisites...)
		}
		known := codesOf(needed)
		if codes = slices.DeleteFunc(codes, func(code string) bool { return slices.Contains(known, code) }); len(codes) == 0 {
			break
		}
		var next *reply
		if level, next = t.courses(q, catalog, "Now I need the entries of "+and(codes)+".", codes); next != nil {
			return nil, next
		}
		if needed = append(needed, level...); !slices.Equal(codesOf(level), codes) {
			break // a catalog that answers about other courses could lead on for ever
		}
	}
	return needed, nil
}

func (t *turn) totalCredits(q question, courses []course) (string, *reply) {
	var credits, parts []string
	for _, c := range courses {
		credits = append(credits, c.Credits.String())
		parts = append(parts, c.Credits.String()+" for "+c.Code)
	}
	sum, next := t.calculate(q, "I add up the credits.", strings.Join(credits, " + "))
	return fmt.Sprintf("That makes %s: %s.", count(sum, "credit"), and(parts)), next
}

func codesOf(courses []course) (codes []string) {
	for _, c := range courses {
		codes = append(codes, c.Code)
	}
	return codes
}
