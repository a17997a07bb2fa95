package standin

import "regexp"

// Each of these shares its words with a kind of question that the stand-in
// knows, and would otherwise get that question's answer.
var lookAlikes = []struct {
	pattern *regexp.Regexp
	what    string
}{
	{
		regexp.MustCompile(`(?i)\b(which|what) (other )?(courses|classes) (requires?|needs?|have|depend|list)\b|\bwhat (\w+ )?(can|could) I take\b|\b(unlocks?|leads? to)\b`),
		"search the catalog for the courses that follow another",
	},
	{regexp.MustCompile(`(?i)\b(what|which) grades?\b.*\b(need|must|have to)\b`), "work back from a GPA to a grade"},
	{
		regexp.MustCompile(`(?i)\b(what|which|when)\b.*\b(\d+|a|one|two|three|four|five|six|ten) (day|week|month)s? (before|after|from)\b`),
		"add days to a date",
	},
}

// outOfRange declines a question about courses or dates that it would misread.
func (t *turn) outOfRange(q question) *reply {
	for _, like := range lookAlikes {
		if like.pattern.MatchString(q.text) && (len(q.courses) > 0 || q.words.has("date")) {
			return say("I cannot %s. %s", like.what, tryLive)
		}
	}
	return nil
}
