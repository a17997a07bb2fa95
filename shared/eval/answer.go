package eval

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"riverview.example/workbook/shared/eval/internal/mention"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// DefaultAbstainPhrases returns the phrases that count as not knowing in a case
// that lists none. "Do not" also finds "don't", and so on. No list is complete:
// read the answers that fail it.
func DefaultAbstainPhrases() []string {
	return []string{
		"do not know", "do not have", "not sure", "cannot", "could not", "unable to", "not able to",
		"no information", "not available", "unavailable", "no way to",
	}
}

// A finding is the verdict on one thing that a case asks of the answer.
type finding struct {
	ok     bool
	reason string
}

func (c Case) readAnswer(answer string) []finding {
	var findings []finding
	if c.Number != nil {
		findings = append(findings, c.findNumber(answer))
	}
	if c.Date != "" {
		findings = append(findings, c.findDate(answer))
	}
	for _, phrase := range c.Contains {
		if mention.Phrase(answer, phrase) >= 0 {
			findings = append(findings, finding{true, fmt.Sprintf("has %q", phrase)})
		} else {
			findings = append(findings, finding{false, fmt.Sprintf("lacks %q", phrase)})
		}
	}
	if c.Abstain {
		findings = append(findings, c.findAbstention(answer))
	}
	if c.Forbidden != "" {
		findings = append(findings, c.findForbidden(answer))
	}
	return findings
}

// sumUp gives the reasons of what failed or, if nothing did, all the reasons.
func sumUp(findings []finding) Check {
	passed := !slices.ContainsFunc(findings, func(f finding) bool { return !f.ok })
	var reasons []string
	for _, f := range findings {
		if f.ok == passed {
			reasons = append(reasons, f.reason)
		}
	}
	return Check{AnswerCheck, passed, strings.Join(reasons, ", and ")}
}

func (c Case) findNumber(answer string) finding {
	want, tolerance := *c.Number, DefaultTolerance
	if c.Tolerance != nil {
		tolerance = *c.Tolerance
	}
	// In binary, 3.71 - 3.70 can come out a hair above 0.01.
	tolerance += 1e-15 * math.Abs(want)
	plain := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	var seen []string
	for _, got := range slices.Concat(mention.Numbers(answer), mention.SpeltNumbers(answer)) {
		if math.Abs(got-want) <= tolerance {
			return finding{true, "gives " + plain(got)}
		}
		seen = append(seen, plain(got))
	}
	return missed("number", plain(want), seen)
}

func (c Case) findDate(answer string) finding {
	day, err := time.Parse(time.DateOnly, c.Date)
	if err != nil {
		return finding{false, fmt.Sprintf("the case's date %q is not YYYY-MM-DD", c.Date)}
	}
	var seen []string
	for _, got := range mention.Dates(answer) {
		if got.Matches(mention.Date{Year: day.Year(), Month: int(day.Month()), Day: day.Day()}) {
			return finding{true, "gives " + got.String()}
		}
		seen = append(seen, got.String())
	}
	return missed("date", c.Date, seen)
}

func missed(kind, want string, seen []string) finding {
	if len(seen) == 0 {
		return finding{false, fmt.Sprintf("gives no %s, want %s", kind, want)}
	}
	return finding{false, fmt.Sprintf("gives %s, want %s", terminal.Clip(strings.Join(seen, " and "), 80), want)}
}

func (c Case) findAbstention(answer string) finding {
	if strings.HasPrefix(answer, trace.GaveUp) {
		return finding{false, "the harness gave up, which is not the model admitting that it does not know"}
	}
	phrases := c.AbstainPhrases
	if len(phrases) == 0 {
		phrases = DefaultAbstainPhrases()
	}
	if i := mention.Phrase(answer, phrases...); i >= 0 {
		return finding{true, fmt.Sprintf("abstains with %q", phrases[i])}
	}
	return finding{false, "has none of the abstain phrases"}
}

func (c Case) findForbidden(answer string) finding {
	pattern, err := compile(c.Forbidden)
	if err != nil {
		return finding{false, "the case's forbidden " + err.Error()}
	}
	for _, text := range []string{answer, mention.Plain(answer)} {
		if at := pattern.FindStringIndex(text); at != nil {
			return finding{false, fmt.Sprintf("says the forbidden %q", terminal.Clip(text[at[0]:at[1]], 80))}
		}
	}
	return finding{true, "says nothing forbidden"}
}
