package llm

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"

	"riverview.example/workbook/shared/exit"
)

// What a live run uses unless it is told otherwise.
const (
	DefaultModel    = "openai/gpt-4.1-mini"
	DefaultMaxCalls = 200
	// DefaultMaxTokens caps each reply. With no cap, OpenRouter reserves credit
	// for the longest reply that the model could write, and refuses a small account.
	DefaultMaxTokens = 4096
	DefaultTimeout   = 3 * time.Minute

	openRouterURL = "https://openrouter.ai/api/v1"
	ollamaURL     = "http://localhost:11434/v1"
	openRouterKey = "OPENROUTER_API_KEY"
	endpointKey   = "OPENAI_API_KEY"
)

// Flags are what the command line says about the model.
type Flags struct {
	Live           bool
	Model, BaseURL string        // either one implies Live
	Record, Replay string        // the file of a recording; either one implies Live
	MaxCalls       int           // the run's budget of model calls; 0 means DefaultMaxCalls
	MaxTokens      int           // the cap on each reply; 0 means DefaultMaxTokens
	Timeout        time.Duration // the longest wait for a reply; 0 means DefaultTimeout
	Clock          time.Time     // what the run's tools take for now, for a recording to keep
}

// IsLive reports whether the flags ask for a real model.
func (f Flags) IsLive() bool { return f.Live || f.Model+f.BaseURL+f.Record+f.Replay != "" }

// Settings say which model answers, and how to reach it.
type Settings struct {
	Live    bool   // a real model answers, now or from a recording
	Model   string // empty offline, and in a replay, whose recording names it
	BaseURL string

	flags   Flags
	key     func() string // a function, so that printing the settings cannot show it
	keyName string
	sources []Source
}

// A Source tells where one setting came from.
type Source struct {
	Name  string
	Value string // masked, if it is a key
	From  string
}

// Sources lists the model, the endpoint, the key and the .env file of live settings.
func (s Settings) Sources() []Source { return s.sources }

// Load works out the settings. Flags beat the environment, which beats the
// file .env. Only a flag makes a run live, and a run that is offline or
// replayed reads neither the environment nor the file.
func Load(flags Flags) (Settings, error) {
	s := Settings{flags: flags, Model: strings.TrimPrefix(flags.Model, "ollama/"), key: func() string { return "" }}
	s.Live = flags.IsLive()
	switch {
	case flags.MaxCalls < 0 || flags.MaxTokens < 0 || flags.Timeout < 0:
		return s, exit.Usagef("--max-calls, --max-tokens and --timeout take a value above 0")
	case flags.Record != "" && flags.Replay != "":
		return s, exit.Usagef("--record and --replay do not go together: record first, then replay")
	case !s.Live || flags.Replay != "":
		return s, nil
	}
	file, err := readDotenv()
	if err == nil {
		err = s.resolve(file)
	}
	return s, exit.Usage(err)
}

func (s *Settings) resolve(file dotenv) error {
	choose := func(flag, flagValue, variable, fallback string) (value, from string) {
		if value = strings.TrimSpace(flagValue); value != "" {
			return value, flag
		}
		if value = strings.TrimSpace(os.Getenv(variable)); value != "" {
			return value, variable + " in the environment"
		}
		if value = file.values[variable]; value != "" {
			return value, variable + " in " + file.path
		}
		return fallback, "the default"
	}
	model, modelFrom := choose("--model", s.flags.Model, "WORKBOOK_MODEL", "")
	address, addressFrom := choose("--base-url", s.flags.BaseURL, "OPENAI_BASE_URL", openRouterURL)
	chosen := addressFrom != "the default"
	model, local := strings.CutPrefix(model, "ollama/")
	if local && model == "" {
		return errors.New(`"ollama/" names no model: add one that "ollama list" shows`)
	}
	if local = local && s.flags.BaseURL == ""; local {
		address, addressFrom = ollamaURL, "the model's prefix ollama/"
	}
	endpoint, err := parseEndpoint(address)
	if err != nil {
		return fmt.Errorf("the address from %s %w", addressFrom, err)
	}
	if model == "" {
		model = DefaultModel
		if endpoint.Hostname() == "api.openai.com" {
			model = strings.TrimPrefix(model, "openai/")
		}
	}

	var key, keyFrom string
	s.keyName = endpointKey
	if !local && chosen {
		key, keyFrom = choose("", "", endpointKey, "")
	}
	if endpoint.Scheme == "https" && endpoint.Hostname() == "openrouter.ai" {
		if own, from := choose("", "", openRouterKey, ""); own != "" || key == "" {
			s.keyName, key, keyFrom = openRouterKey, own, from
		}
	}
	if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("%s holds a space or a character that no key has: paste the key again, alone", keyFrom)
	}
	if key == "" {
		keyFrom = s.keyName + " is not set"
		if local {
			keyFrom = "Ollama needs none"
		}
	}
	s.Model, s.BaseURL, s.key = model, endpoint.String(), func() string { return key }
	s.sources = []Source{{"model", model, modelFrom}, {"endpoint", s.BaseURL, addressFrom}, {"key", mask(key), keyFrom}, file.source()}
	return nil
}

// parseEndpoint accepts an address as people paste it: with a slash at the
// end, or with the whole path of the request. Its errors never quote the
// address, which may be a key in the wrong place.
func parseEndpoint(address string) (*url.URL, error) {
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Hostname() == "" || endpoint.Scheme != "http" && endpoint.Scheme != "https" {
		return nil, errors.New("is not a web address: write it like http://localhost:8080/v1")
	}
	if endpoint.User != nil || endpoint.RawQuery != "" || endpoint.Fragment != "" {
		return nil, errors.New("holds more than a host and a path: end it at /v1, and put the key in " + endpointKey)
	}
	endpoint.Host = strings.ToLower(endpoint.Host)
	endpoint.Path = strings.TrimSuffix(strings.TrimRight(endpoint.Path, "/"), "/chat/completions")
	return endpoint, nil
}

// check reports a key that is missing where the provider is known to need one.
func (s Settings) check() error {
	endpoint, err := url.Parse(s.BaseURL)
	if err != nil || s.key == nil || !s.Live {
		return errors.New("these are not the settings of a live run: add --live")
	}
	switch host := endpoint.Hostname(); host {
	case "openrouter.ai", "api.openai.com", "generativelanguage.googleapis.com":
		if s.key() != "" {
			return nil
		}
		if stray := strayDotenv(); stray != "" {
			return fmt.Errorf("%s is not set, but there is a file %s: rename it to .env", s.keyName, stray)
		}
		return fmt.Errorf("%s is not set: copy .env.example to .env and put your key for %s there", s.keyName, host)
	}
	return nil
}

// mask shows just enough of a key to tell it from another.
func mask(key string) string {
	switch {
	case key == "":
		return "none"
	case len(key) < 20:
		return "****"
	}
	return "****" + key[len(key)-4:]
}
