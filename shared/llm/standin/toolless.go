package standin

import (
	"regexp"
	"strings"
)

var asksCapital = regexp.MustCompile(`(?i)\bcapital (?:city )?of (\w+)|(\w+)['’]s capital\b`)

// capital stands for all that a real model knows without a tool.
func (t *turn) capital(q question) *reply {
	match := asksCapital.FindStringSubmatch(q.text)
	if match == nil {
		return nil
	}
	country := capitalised(strings.ToLower(match[1] + match[2]))
	city, known := map[string]string{
		"Australia": "Canberra", "Brazil": "Brasília", "Canada": "Ottawa", "China": "Beijing", "Egypt": "Cairo", "France": "Paris",
		"Germany": "Berlin", "India": "New Delhi", "Italy": "Rome", "Japan": "Tokyo", "Kenya": "Nairobi", "Spain": "Madrid",
	}[country]
	if !known {
		return nil
	}
	return say("The capital of %s is %s.", country, city)
}

// summarise keeps the answers of a transcript, and drops the questions, the
// calls and their results.
func summarise(transcript string) reply {
	var kept []string
	keeping := false
	for line := range strings.Lines(transcript) {
		switch speaker, text, _ := strings.Cut(line, ": "); speaker {
		case "assistant", "summary so far":
			keeping, line = !strings.HasPrefix(text, "Thought:") && !strings.HasPrefix(text, "Plan:"), text
		case "user", "tool", "call":
			keeping = false
		}
		if keeping {
			kept = append(kept, strings.TrimSpace(line))
		}
	}
	if len(kept) == 0 {
		return reply{text: "Nothing has been answered yet."}
	}
	return reply{text: strings.Join(kept, "\n")}
}
