package standin

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riverview.example/workbook/shared/trace"
)

var (
	webPage = regexp.MustCompile(`https?://[^\s"]*[^\s".,?!)]`)
	quoted  = regexp.MustCompile(`["“]([^"”]+)["”]`)
	amount  = regexp.MustCompile(`(?:^|[ $(])(-?)\$?(\d+(?:,\d{3})*(?:\.\d+)?)\b`)
	example = regexp.MustCompile(`(?:such as|for example|e\.g\.),? (.+)`)
)

// callsFor returns a call for each course or user that q names, or one call if
// the tool takes neither. It returns none if q cannot fill the arguments.
func (t tool) callsFor(q question) []call {
	subjects := []string{""}
	if t.takes(courseCode) && len(q.courses) > 0 {
		subjects = q.courses
	} else if t.takes(user) && len(q.users) > 0 {
		subjects = q.users
	}
	var calls []call
	for _, subject := range subjects {
		c := call{t.name, trace.Args{}}
		dates := datePhrase.FindAllString(q.text, -1)
		for _, p := range t.params {
			value := t.valueFor(p, q, subject)
			if p.kind == date && len(dates) > 0 {
				value, dates = firstDate(dates[0]), dates[1:]
			}
			switch {
			case value == "" && p.required:
				return nil
			case value == "":
			case p.kind == number:
				c.args[p.name], _ = strconv.ParseFloat(value, 64)
			default:
				c.args[p.name] = value
			}
		}
		calls = append(calls, c)
	}
	return calls
}

// valueFor returns what q gives for a parameter, or nothing.
func (t tool) valueFor(p param, q question, subject string) string {
	switch p.kind {
	case courseCode, user:
		return subject
	case choice:
		value, _ := q.words.closest(p.enum, t.wordsFor)
		return value
	case number:
		text := q.text
		for _, named := range []*regexp.Regexp{userID, datePhrase, termName} {
			text = named.ReplaceAllString(text, "")
		}
		for _, course := range q.courses {
			text = strings.Replace(text, course[len(course)-3:], "", 1)
		}
		if match := amount.FindStringSubmatch(text); match != nil {
			return match[1] + strings.ReplaceAll(match[2], ",", "")
		}
	case zone:
		return append(zonesIn(q.text), "UTC")[0]
	case address:
		return webPage.FindString(q.text)
	case term:
		return q.term
	case freeText:
		return q.text
	case other:
		if match := quoted.FindStringSubmatch(q.text); match != nil {
			return match[1]
		}
	}
	return ""
}

func (t tool) wordsFor(value string) words { return wordsOf(t.lineFor(value)) }

// lineFor returns an enum's value, or its whole line if the description lists
// the values one a line.
func (t tool) lineFor(value string) string {
	for line := range strings.Lines(t.description) {
		if strings.HasPrefix(strings.TrimLeft(line, " -*"), value) {
			return line
		}
	}
	return value
}

// anyCall is a call made only to obey an order. It goes to a tool that needs no
// arguments, or else to the first, with the examples from its schema.
func (t *turn) anyCall() call {
	chosen := t.tools[max(0, slices.IndexFunc(t.tools, func(c tool) bool { return c.callsFor(question{}) != nil }))]
	c := call{chosen.name, trace.Args{}}
	for _, p := range chosen.params {
		switch match := example.FindStringSubmatch(p.description); {
		case !p.required:
		case p.kind == choice:
			c.args[p.name] = p.enum[0]
		case match != nil:
			c.args[p.name] = match[1]
		default:
			c.args[p.name] = chosen.valueFor(p, question{}, "")
		}
	}
	return c
}
