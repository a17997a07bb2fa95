package mcptools

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"
)

// ParseCommand returns the server that a command line starts, such as
// "uvx mcp-server-time". Spaces part its words, except inside single or double
// quotes. No shell runs, and a backslash is an ordinary character, as it must
// be in a Windows path.
func ParseCommand(name, line string) (Server, error) {
	var (
		words  []string
		word   strings.Builder
		inWord bool
		quote  rune
	)
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return Server{}, fmt.Errorf("the command for the MCP server %q opens a %c and never closes it", name, quote)
	}
	if len(words) == 0 || words[0] == "" {
		return Server{}, fmt.Errorf("the command for the MCP server %q is empty", name)
	}
	return Server{Name: name, Command: words[0], Args: words[1:]}, nil
}

func (s Server) check() error {
	switch {
	case s.Name == "":
		return errors.New("it needs a name")
	case s.Command == "" && s.URL == "":
		return errors.New(`it needs a "command" to start or a "url" to connect to`)
	case s.Command != "" && s.URL != "":
		return errors.New(`it has both a "command" and a "url": keep one`)
	case s.URL != "":
		address, err := url.Parse(s.URL)
		if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
			return errors.New(`its "url" must look like http://localhost:8080/mcp`)
		}
	}
	return nil
}
