package mcptools

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"riverview.example/workbook/shared/textfile"
)

const (
	maxConfig   = 1 << 20
	maxBrackets = 10_000 // the parser recurses on each
	example     = `{"mcpServers": {"time": {"command": "uvx", "args": ["mcp-server-time"]}}}`
)

// An entry is one server as desktop assistants and editors write it. They add
// fields of their own, which are ignored.
type entry struct {
	Type     string             `json:"type"`
	Disabled bool               `json:"disabled"`
	Command  string             `json:"command"`
	Args     []setting          `json:"args"`
	Env      map[string]setting `json:"env"`
	Dir      string             `json:"cwd"`
	URL      string             `json:"url"`
	Headers  map[string]setting `json:"headers"`
}

// A setting is text, which people also write as a bare 8080 or true.
type setting string

func (s *setting) UnmarshalJSON(data []byte) error {
	if bytes.ContainsAny(data[:1], `"[{n`) {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = setting(data)
	return nil
}

// ReadConfig returns the servers in a file of the usual form, sorted by name:
//
//	{"mcpServers": {
//		"time": {"command": "uvx", "args": ["mcp-server-time"], "env": {"TZ": "UTC"}},
//		"docs": {"url": "http://localhost:8080/mcp", "headers": {"Authorization": "Bearer ${DOCS_TOKEN}"}}
//	}}
//
// Comments and trailing commas are allowed. ${NAME} and ${NAME:-default} come
// from the environment, except that the model's key is refused.
func ReadConfig(path string) ([]Server, error) {
	data, err := textfile.Read(path, maxConfig)
	if err != nil {
		return nil, fmt.Errorf("reading the list of MCP servers: %w", err)
	}
	servers, err := parseConfig(data, os.LookupEnv)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return servers, nil
}

func parseConfig(data []byte, lookup func(string) (string, bool)) ([]Server, error) {
	if bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) > maxBrackets {
		return nil, fmt.Errorf("it has more than %d brackets: is it the right file?", maxBrackets)
	}
	if start := bytes.TrimSpace(data); !bytes.HasPrefix(start, []byte("{")) && !bytes.HasPrefix(start, []byte("/")) {
		return nil, errors.New("it is empty, or has something before its opening {; write it like " + example)
	}
	data, err := hujson.Standardize(append(data, '\n')) // the newline ends a last comment
	if err != nil {
		return nil, fmt.Errorf(`not valid JSON at %s (in a Windows path, write \\ or /)`, position.FindString(err.Error()))
	}
	var file struct {
		Usual  map[string]json.RawMessage `json:"mcpServers"`
		VSCode map[string]json.RawMessage `json:"servers"`
	}
	err = json.Unmarshal(data, &file)
	entries := file.Usual
	if entries == nil {
		entries = file.VSCode
	}
	if err != nil || entries == nil {
		return nil, errors.New(`it has no "mcpServers" object; write it like ` + example)
	}
	var servers []Server
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		var e entry
		if err := json.Unmarshal(entries[name], &e); err != nil {
			return nil, Server{Name: name}.blame(misshapen(err))
		}
		if e.Disabled {
			continue
		}
		server, err := e.server(name, lookup)
		if err != nil {
			return nil, Server{Name: name}.blame(err)
		}
		servers = append(servers, server)
	}
	return servers, nil
}

// The rest of the parser's message quotes the file, which may hold a token.
var position = regexp.MustCompile(`line \d+, column \d+`)

func misshapen(err error) error {
	what := "it"
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		what = fmt.Sprintf("its %q", wrong.Field)
	}
	return fmt.Errorf("%s has the wrong shape; write it like %s", what, example)
}

func (e entry) server(name string, lookup func(string) (string, bool)) (Server, error) {
	if strings.EqualFold(e.Type, "sse") {
		return Server{}, errors.New(`"sse" is MCP's retired transport: use the server's streamable HTTP address, which usually ends in /mcp`)
	}
	x := expander{lookup: lookup}
	server := Server{
		Name: name, Command: x.text(e.Command), Env: x.table(e.Env), Dir: x.text(e.Dir),
		URL: x.text(e.URL), Headers: x.table(e.Headers),
	}
	for _, arg := range e.Args {
		server.Args = append(server.Args, x.text(string(arg)))
	}
	return server, cmp.Or(x.err, server.check())
}
