package mcptools

import (
	"fmt"
	"regexp"
	"strings"
)

// A reference is ${NAME}, ${env:NAME} or ${NAME:-default}.
var reference = regexp.MustCompile(`\$\{(?:env:)?([^}]*?)(:-[^}]*)?\}`)

// An expander fills in references to the environment, and keeps the last error.
type expander struct {
	lookup func(name string) (value string, set bool)
	err    error
}

func (x *expander) text(text string) string {
	return reference.ReplaceAllStringFunc(strings.TrimSpace(text), func(match string) string {
		parts := reference.FindStringSubmatch(match)
		name, fallback := parts[1], parts[2]
		if strings.EqualFold(name, "OPENROUTER_API_KEY") || strings.EqualFold(name, "OPENAI_API_KEY") {
			x.err = fmt.Errorf("it asks for %s, and no server gets the model's key: give it a key of its own, under another name", name)
			return ""
		}
		value, set := x.lookup(name)
		if value == "" && fallback != "" {
			return strings.TrimPrefix(fallback, ":-")
		}
		if !set {
			x.err = fmt.Errorf("it uses ${%s}, which is not in the environment: set it, or write the value in its place", name)
		}
		return value
	})
}

func (x *expander) table(settings map[string]setting) map[string]string {
	if len(settings) == 0 {
		return nil
	}
	table := make(map[string]string, len(settings))
	for name, value := range settings {
		table[name] = x.text(string(value))
	}
	return table
}
