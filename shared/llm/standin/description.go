package standin

import (
	"regexp"
	"slices"
	"strings"
)

// The patterns read a description in which this stands for the other tools' names.
const anotherTool = "another tool"

var (
	// These look like the end of a clause, a negation or a referral, and are none.
	falseAlarm = regexp.MustCompile(`(?i)\b(e\.g|i\.e|incl|vs)\.|\? (use|see|try)\b|` +
		`\b(or not|not only|not just|(if|when) (the|it|there) (\w+ ){1,3}not)\b|` +
		`\b(instead of|rather than|over|not|before|beyond|complements) (any |the )?(an)?other tools?|` +
		`\bunlike another tool, \w+s\b|\banother tool (does not|doesn['’]t|cannot|can['’]t|has no|lacks)\b`)
	aside = regexp.MustCompile(`\([^()]*\)`)
	// A clause ends with its sentence, or where the sentence turns. A line
	// break ends it too, unless a list or the rest of a wrapped line follows.
	clauseEnd = regexp.MustCompile(`[.;!?](?:\s|$)|\n\s*\n|\n *([A-Z])|(?i:\b(?:but|whereas)\b|(?:,| and| -+|—) ?(for|this|it)\b)`)

	// What follows a negation is disclaimed.
	negation = regexp.MustCompile(`(?i)(\b(not|never|cannot|nothing|neither|without|except|exclud\w+|omits?|avoid|` +
		`(rather|other) than|instead of|(bad|wrong|unsuitable) for)|n['’]t|(^\W*|, |\b(has|gives|returns|holds|contains) )no)\b`)
	// A referral disclaims its whole clause, as in "credits are not included".
	referral = regexp.MustCompile(`(?i)\b((an)?other tools?|elsewhere|out of scope|instead\W*$|` +
		`(is|are)( not|n['’]t) (included|covered|returned|here)|(not|never|\w+n['’]t) (call|use) (this|it)( tool)?\W*$)`)
	boast = regexp.MustCompile(`(?i)\b(anything|everything|(any|all|every) (\w+ )?(question|request|quer|info|data|detail)\w*)\b`)
)

// A claim is what a description says that its tool is for, and is not for.
type claim struct {
	forText, notForText string
	boasts              bool // it says that it is for everything, and sets no bounds
}

func readClaim(description string, otherTools []string) claim {
	for _, name := range otherTools {
		// A name that is a plain word, such as search, may be there by chance.
		if strings.ContainsAny(name, "_-") {
			description = strings.ReplaceAll(strings.ReplaceAll(description, "`"+name+"`", name), name, anotherTool)
		}
	}
	var c claim
	for _, clause := range clausesOf(falseAlarm.ReplaceAllString(description, " ")) {
		cut := disclaimerIn(clause)
		c.forText += " " + clause[:cut]
		c.notForText += " " + clause[cut:]
		if at := boast.FindStringIndex(clause[:cut]); at != nil && !slices.ContainsFunc(wordsOf(clause[at[1]:]), isTopic) {
			c.boasts = true
		}
	}
	return c
}

func isTopic(word string) bool { return word != "course" && word != "class" && word != "user" }

// disclaimerIn returns where a clause starts to say what the tool is not for,
// which is its length if it never does.
func disclaimerIn(clause string) int {
	if referral.MatchString(clause) {
		return 0
	}
	if at := negation.FindStringIndex(clause); at != nil {
		return at[0]
	}
	return len(clause)
}

// clausesOf splits a description. A disclaimer in brackets ends with them.
func clausesOf(description string) []string {
	var clauses []string
	text := aside.ReplaceAllStringFunc(description, func(inBrackets string) string {
		if disclaimerIn(inBrackets) == len(inBrackets) {
			return inBrackets
		}
		clauses = append(clauses, inBrackets)
		return ""
	})
	return append(clauses, strings.Split(clauseEnd.ReplaceAllString(text, "\x00$1$2"), "\x00")...)
}
