package mention

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	code = regexp.MustCompile(`\b([A-Z]{2,5})[ -]?(\d{3,4})[A-Z]?\b(\.\d)?`)
	// Digits that count nothing: a term or month with its year, a time, an
	// ordinal, the marker of a list item, a name such as user_0001, a version.
	notAmount = regexp.MustCompile(`(?im)\b(?:fall|spring|summer|winter|autumn|` + monthName + `),? +\d{4}\b|` +
		`\b\d\d?(?::\d\d)+|\b\d+(?:st|nd|rd|th)\b|^ *\d\d?[.)] +\pL|\b[a-z][a-z_]*(?:-?\d[\w.]*)+|\d+(?:\.\d+){2,}`)
	amount = regexp.MustCompile(`(?i)(-?)[$€£]?((?:\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?|\B\.\d+)(e[-+]?\d+)?`)

	spelt = regexp.MustCompile(`(?i)\b(?:(` + tens + `)(?:[ -](` + units + `))?|(` + teens + `|` + units + `|zero))\b` +
		`( (?:hundred|thousand|million)(?:(?: and)?[ -](?:` + tens + `|` + teens + `|` + units + `)\b)*| of\b)?`)
)

const (
	units = "one|two|three|four|five|six|seven|eight|nine"
	teens = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
	tens  = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
)

// Codes returns the codes in text, such as CSCI 210, each with one space.
func Codes(text string) []string {
	var codes []string
	for _, match := range code.FindAllStringSubmatch(Plain(text), -1) {
		if isCode(match) {
			codes = append(codes, match[1]+" "+match[2])
		}
	}
	return codes
}

// isCode tells CSCI 210 from USD 210 and from TOTAL 210.50.
func isCode(match []string) bool {
	return match[3] == "" && !slices.Contains([]string{"USD", "EUR", "GBP", "CAD", "AUD", "JPY", "CHF", "INR"}, match[1])
}

// Numbers returns the amounts that text writes in digits. Part of a code, a
// date or a time is no amount.
func Numbers(text string) []float64 {
	text = datePattern.ReplaceAllString(Plain(text), " ")
	text = code.ReplaceAllStringFunc(text, func(found string) string {
		if isCode(code.FindStringSubmatch(found)) {
			return " "
		}
		return " " + strings.TrimLeft(found, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	})
	text = notAmount.ReplaceAllString(text, " ")

	var numbers []float64
	for _, at := range amount.FindAllStringSubmatchIndex(text, -1) {
		value, err := strconv.ParseFloat(strings.ReplaceAll(text[at[4]:at[1]], ",", ""), 64)
		if err != nil {
			continue // too large for a float64
		}
		// The hyphen of "3-4 credits" is no minus sign.
		if hyphen := at[3] > at[2]; hyphen && !isWord(text, at[0]-1) {
			value = -value
		}
		numbers = append(numbers, value)
	}
	return numbers
}

// SpeltNumbers returns the amounts from zero to ninety-nine that text writes
// in words. "One of them" and "two hundred" give none.
func SpeltNumbers(text string) []float64 {
	small := strings.Split("zero|"+units+"|"+teens, "|")
	var numbers []float64
	for _, match := range spelt.FindAllStringSubmatch(strings.ToLower(Plain(text)), -1) {
		if match[4] != "" {
			continue
		}
		value := max(0, slices.Index(small, match[2]+match[3]))
		if match[1] != "" {
			value += 20 + 10*slices.Index(strings.Split(tens, "|"), match[1])
		}
		numbers = append(numbers, float64(value))
	}
	return numbers
}
