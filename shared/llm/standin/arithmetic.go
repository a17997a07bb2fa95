package standin

import (
	"regexp"
	"strings"

	"riverview.example/workbook/shared/trace"
)

var (
	operatorWords = strings.NewReplacer(" plus ", " + ", " minus ", " - ", " times ", " * ", " multiplied by ", " * ", " x ", " * ", "×", "*",
		" divided by ", " / ", "÷", "/", " to the power of ", " ^ ", " squared", " ^ 2", "% of ", " / 100 * ", " percent of ", " / 100 * ")
	thousands = regexp.MustCompile(`(\d),(\d{3})`)
	sum       = regexp.MustCompile(`(?:round)?[-(]*\d[\d.]*(?:\)* *(?:\*\*|[-+*/^%]) *[-(]*\d[\d.]*)+(?:\)*, *\d+\))?\)*`)
)

// arithmetic passes a sum in the question to the calculator.
func (t *turn) arithmetic(q question) *reply {
	if len(q.courses)+len(q.users) > 0 || datePhrase.MatchString(q.text) || webPage.MatchString(q.text) {
		return nil
	}
	text := operatorWords.Replace(strings.ToLower(q.text))
	for thousands.MatchString(text) {
		text = thousands.ReplaceAllString(text, "$1$2")
	}
	found := strings.TrimRight(sum.FindString(text), ".")
	if found == "" {
		return nil
	}
	result, next := t.calculate(q, "I leave arithmetic to the calculator.", found)
	if next != nil {
		return next
	}
	return say("The result is %s.", result)
}

// calculate returns the value of a formula. The stand-in does no sums itself.
func (t *turn) calculate(q question, reason, formula string) (string, *reply) {
	calculator, ok := t.find("calculator arithmetic expression formula", func(c tool) bool { return c.takes(expression) })
	if !ok {
		return "", t.lacking(q, "does arithmetic")
	}
	return t.number(reason, call{calculator.name, trace.Args{calculator.named(expression)[0]: formula}})
}

var signedNumber = regexp.MustCompile(`-?\d+(\.\d+)?(e[+-]\d+)?`)

// number makes a call whose result is a number, alone or in JSON.
func (t *turn) number(reason string, c call) (string, *reply) {
	results, next := t.observe(reason, c)
	if next != nil {
		return "", next
	}
	// A result that repeats its arguments ends with the answer.
	numbers := signedNumber.FindAllString(datePhrase.ReplaceAllString(results[0], ""), -1)
	if len(numbers) == 0 {
		return "", say("I cannot know that: %s gave no number.", c.tool)
	}
	return numbers[len(numbers)-1], nil
}
