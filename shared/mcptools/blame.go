package mcptools

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// A shorter setting is a word such as "debug", and hiding it garbles the error.
const shortestSecret = 8

// serverError is an error with the server's name put in and its secrets left out.
type serverError struct {
	text  string
	cause error
}

func (e serverError) Error() string { return e.text }
func (e serverError) Unwrap() error { return e.cause }

// blame names the server in err. The text goes to screens, models and run
// records, and may quote the server, so whatever could be a token is hidden.
func (s Server) blame(err error) error {
	text := err.Error()
	for _, secret := range s.secrets() {
		text = strings.ReplaceAll(text, secret, "[hidden]")
	}
	return serverError{fmt.Sprintf("MCP server %q: %s", s.Name, text), err}
}

// secrets returns the settings that could be tokens, longest first.
func (s Server) secrets() []string {
	secrets := slices.Collect(maps.Values(s.Env))
	for _, value := range s.Headers {
		_, token, _ := strings.Cut(value, " ") // as in "Bearer TOKEN"
		secrets = append(secrets, value, token)
	}
	if address, err := url.Parse(s.URL); err == nil {
		secrets = append(secrets, address.RawQuery)
	}
	secrets = slices.DeleteFunc(secrets, func(secret string) bool { return len(secret) < shortestSecret })
	slices.SortFunc(secrets, func(a, b string) int { return len(b) - len(a) })
	return secrets
}
