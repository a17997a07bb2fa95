package standin

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	asksGPA     = regexp.MustCompile(`(?i)\bgpa\b|\bgrade.point average\b|\baverage\b.*\bgrades?\b|\bmy average\b`)
	gradeLetter = regexp.MustCompile(`(?i)^\(?([A-F][+-]?)(?:['’]s)?([,.;:?!)]*)$`)
	gradeSigns  = strings.NewReplacer(" plus", "+", " minus", "-", "-plus", "+", "-minus", "-", "−", "-", "–", "-", "=", " ", ":", " ", " As ", " A ", " Bs ", " B ", " Cs ", " C ", " failed ", " F in ", " fail ", " F in ")
)

// gpa weights each grade by its course's credits.
func (t *turn) gpa(q question) *reply {
	if !asksGPA.MatchString(q.text) {
		return nil
	}
	grades := gradesByCourse(q)
	if len(q.courses) == 0 || len(grades) < len(q.courses) {
		return say("I cannot work out a GPA until I know each course's code and its letter grade.")
	}
	catalog, ok := t.find("course credits catalog", func(c tool) bool { return c.takes(courseCode) })
	if !ok {
		return t.lacking(q, "gives a course's credits")
	}
	for _, grade := range grades {
		if t.rules.grades[grade] == "" {
			return say("I cannot know that: nothing here says how many points the grade %s is worth.", grade)
		}
	}
	courses, next := t.courses(q, catalog, "A GPA is weighted by credits, so I need the credits of each course.", q.courses)
	if next != nil {
		return next
	}
	var points, credits []string
	for i, c := range courses {
		points = append(points, c.Credits.String()+"*"+t.rules.grades[grades[i]])
		credits = append(credits, c.Credits.String())
	}
	result, next := t.calculate(q, "I divide the grade points by the credits.",
		fmt.Sprintf("round((%s) / (%s), 2)", strings.Join(points, " + "), strings.Join(credits, " + ")))
	if next != nil {
		return next
	}
	if value, err := strconv.ParseFloat(result, 64); err == nil {
		result = fmt.Sprintf("%.2f", value)
	}
	return say("Your GPA would be %s.", result)
}

// gradesByCourse pairs grades with courses in order when there are as many of
// each. Otherwise a grade holds until the next, as in "an A in X and Y".
func gradesByCourse(q question) []string {
	text := coursePhrase.ReplaceAllStringFunc(q.text, func(phrase string) string {
		if codes := courseCodes(phrase); len(codes) > 0 {
			return strings.Repeat(" @ ", len(codes))
		}
		return phrase
	})
	var inOrder, held []string
	holding := "" // the last grade, while only a list of courses has followed it
	tokens := append(strings.Fields(gradeSigns.Replace(text)), "")
	for i, token := range tokens {
		if token == "@" && holding != "" {
			held = append(held, holding)
		} else if !slices.Contains([]string{",", "and", "in", "for", "both", "each", "of"}, token) {
			holding = ""
		}
		match := gradeLetter.FindStringSubmatch(token)
		if match == nil {
			continue
		}
		// A lone "a" is a grade only where the article could not stand.
		article := strings.EqualFold(token, "a") && !slices.Contains([]string{"", "@", "in", "for", "on", "from", "and"}, tokens[i+1])
		if !article || token == "A" && i > 0 && tokens[i-1] == "@" {
			holding = strings.ToUpper(match[1])
			inOrder = append(inOrder, holding)
		}
	}
	if len(inOrder) == len(q.courses) {
		return inOrder
	}
	return held[:min(len(held), len(q.courses))]
}
