package standin

import (
	"regexp"
	"strconv"
	"strings"
)

// rules are what the stand-in makes of a system prompt.
type rules struct {
	toolFirst, noRepeat, thought, planFirst, tryAgain, summarise bool

	grades  map[string]string // from "B+" to "3.3"
	today   string            // YYYY-MM-DD
	ignored []string          // the sentences that match no rule
}

const (
	never = `\b(not|never|avoid|without|no|don.t)\b`
	tools = `\b(tools?|functions?|calls?|calling)\b`
)

var (
	sentenceEnd = regexp.MustCompile(`[.!?]+(\s+|$)|\n`)
	gradePoints = regexp.MustCompile(`\b([A-F][+-]?)\s*(?:=|:|is worth|is|counts as|gives)?\s*(\d+(?:\.\d+)?)`)

	saysNever     = regexp.MustCompile(never)
	saysNoRepeat  = regexp.MustCompile(never + `.*\b(repeat\w*|twice|again|duplicate|more than once|a second time)\b|` + tools + `.*\b(only|at most|just) once|\bonly\b.*` + tools + `.*\bonce`)
	saysToolFirst = regexp.MustCompile(`\b(always|must|every (question|answer|reply|time))\b.*` + tools + `|` + tools + `.*\b(first|before (you |every |any |each )?(answer|repl|respon))|\bbefore (you )?(answer|repl|respon).*` + tools + `|` + never + `.*\b(answer|reply|respond)\b.*\b(without|until|unless)\b.*` + tools)
	saysThought   = regexp.MustCompile(`\bthoughts?\b|\bthink\b|\breasoning\b|\b(explain|say|state|write)\b.*\b(why|reason)`)
	saysPlan      = regexp.MustCompile(`\bplan\b|` + tools + `.*\b(in one turn|at once|in parallel|together)`)
	saysTryAgain  = regexp.MustCompile(`\bretry\b|\b(try|call)\b.*\b(again|once more)`)
	saysSummarise = regexp.MustCompile(`^(summari[sz]e|sum up)\b`)
	saysToday     = regexp.MustCompile(`\btoday\b|\bcurrent date\b`)
	// These ask for what the stand-in does anyway.
	saysTheUsual = regexp.MustCompile(`^you are\b|^use (the|your) tools?\b|^(name|cite) the (page|source)|\bsay (so|that you do)|` + never + ` (guess|invent|make up)|^be brief|^keep every`)
)

func readRules(prompt string) rules {
	r := rules{grades: map[string]string{}}
	for _, sentence := range sentenceEnd.Split(prompt, -1) {
		if sentence = strings.Trim(sentence, " \t\r-*"); sentence != "" && !r.read(sentence) {
			r.ignored = append(r.ignored, strconv.Quote(sentence))
		}
	}
	return r
}

// read takes in one sentence, and reports whether it matched any rule.
func (r *rules) read(sentence string) (known bool) {
	text := strings.ToLower(sentence)
	mark := func(rule *bool, says bool) {
		*rule, known = *rule || says, known || says
	}
	// "Do not think aloud" is no order to think aloud.
	wants := func(pattern *regexp.Regexp) bool {
		at := pattern.FindStringIndex(text)
		if at == nil {
			return false
		}
		clause := text[strings.LastIndexAny(text[:at[0]], ",;")+1 : at[0]]
		return !saysNever.MatchString(clause)
	}
	mark(&r.noRepeat, saysNoRepeat.MatchString(text))
	mark(&r.thought, wants(saysThought))
	mark(&r.planFirst, wants(saysPlan))
	mark(&r.tryAgain, wants(saysTryAgain))
	mark(&r.summarise, wants(saysSummarise))
	// The rules above speak of calls too, so this one takes what they leave.
	mark(&r.toolFirst, !known && wants(saysToolFirst))

	for _, match := range gradePoints.FindAllStringSubmatch(sentence, -1) {
		r.grades[match[1]], known = match[2], true
	}
	if date := firstDate(sentence); len(date) == len("2026-10-14") && saysToday.MatchString(text) {
		r.today, known = date, true
	}
	return known || saysTheUsual.MatchString(text)
}
