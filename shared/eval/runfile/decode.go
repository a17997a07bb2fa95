package runfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/trace"
)

const maxUnknownKeys = 5 // that get a warning

var errCutOff = errors.New("the run does not end on this line: put each run on one line (jq -c does), or delete the line if it was cut off")

// A Key names one run in a file.
type Key struct {
	Case  string
	Trial int
}

// A decoder turns the lines of one file into runs.
type decoder struct {
	seen      map[Key]int    // the line of each run; 0 if it may come again
	nextTrial map[string]int // for runs that give no trial
	unknown   map[string]bool
	cutLine   int
	warnings  []string
}

func newDecoder() *decoder {
	return &decoder{seen: map[Key]int{}, nextTrial: map[string]int{}, unknown: map[string]bool{}}
}

func (d *decoder) warnf(format string, args ...any) {
	d.warnings = append(d.warnings, fmt.Sprintf(format, args...))
}

func (d *decoder) decode(line []byte, number int) (trace.Run, error) {
	if line[0] == '[' {
		return trace.Run{}, errors.New(`this starts a list: write each run on a line of its own (jq -c ".[]" does)`)
	}
	if line[0] != '{' {
		return trace.Run{}, errors.New(`this is not a run: each line must be one JSON object, like {"case":"gpa","messages":[]}`)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(line, &fields); err != nil {
		// A NUL can continue no JSON text, so if it is the first fault that the
		// parser meets, all of the line was good as far as it went.
		syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(append(slices.Clip(line), 0), &fields))
		if ok && syntax.Offset > int64(len(line)) {
			return trace.Run{}, errCutOff
		}
		return trace.Run{}, fmt.Errorf("this is not JSON (%w): mend the line or delete it", err)
	}
	if !utf8.Valid(line) {
		return trace.Run{}, errors.New("the text is not UTF-8: save the file with that encoding")
	}

	run := trace.Run{Version: trace.RunVersion, Trial: -1}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		known, err := setField(&run, strings.ToLower(strings.TrimSpace(key)), fields[key])
		if err != nil {
			return run, fmt.Errorf("%q %w", key, err)
		}
		if !known && !d.unknown[key] && len(d.unknown) < maxUnknownKeys {
			d.unknown[key] = true
			d.warnf("line %d: unknown key %q is ignored, here and below", number, key)
		}
	}
	switch {
	case run.Version != trace.RunVersion:
		return run, fmt.Errorf("the run is in format version %d, and this workbook reads version %d", run.Version, trace.RunVersion)
	case run.Case == "":
		return run, errors.New(`the run has no "case": give it the id of the case that it answers`)
	case run.Messages == nil:
		return run, errors.New(`the run has no "messages": give it the chat's messages, or [] for none`)
	}
	if run.Answer == "" && run.Error == "" {
		run.Answer = lastText(run.Messages)
	}
	err := d.place(&run, number)
	return run, err
}

// place gives the run a trial if it has none, and refuses a run seen before,
// which would count as a further trial that agrees with the first.
func (d *decoder) place(run *trace.Run, number int) error {
	if run.Trial < 0 {
		for d.seen[Key{run.Case, d.nextTrial[run.Case]}] != 0 {
			d.nextTrial[run.Case]++
		}
		run.Trial = d.nextTrial[run.Case]
	}
	key := Key{run.Case, run.Trial}
	if first := d.seen[key]; first != 0 {
		return fmt.Errorf(`trial %d of the case %q is already on line %d: delete one, or give each run its own "trial"`, run.Trial, run.Case, first)
	}
	if run.ProviderFailed {
		number = 0
	}
	d.seen[key] = number
	return nil
}

func setField(run *trace.Run, key string, value json.RawMessage) (known bool, err error) {
	switch key {
	case "version":
		err = count(value, &run.Version)
	case "trial":
		err = count(value, &run.Trial)
	case "case":
		if run.Case = strings.TrimSpace(text(value)); value[0] == '{' || value[0] == '[' {
			err = errors.New("must be the case's id, as text")
		}
	case "passed":
		run.Passed, err = flag(value)
	case "provider_failed":
		var failed *bool
		failed, err = flag(value)
		run.ProviderFailed = failed != nil && *failed
	case "answer":
		run.Answer = text(value)
	case "error":
		if string(value) != "false" {
			run.Error = text(value)
		}
	case "model":
		run.Model = text(value)
	case "agent":
		run.Agent = text(value)
	case "reason":
		run.Reason = text(value)
	case "messages":
		err = messages(value, &run.Messages)
	case "notes":
		if json.Unmarshal(value, &run.Notes) != nil {
			err = errors.New(`must map a message's position to a remark, like {"3":"retried"}`)
		}
	case "usage":
		err = usage(value, &run.Usage)
	default:
		return false, nil
	}
	return true, err
}

// messages refuses a role that it does not know, since the calls in such a
// message would go uncounted.
func messages(value json.RawMessage, to *trace.Messages) error {
	if to.UnmarshalJSON(value) != nil {
		return errors.New(`must be a list of chat-completions messages, like [{"role":"user","content":"Hello"}]`)
	}
	for i := range *to {
		message := &(*to)[i]
		message.Role = strings.TrimSpace(message.Role)
		if !slices.Contains([]string{"system", "developer", "user", "assistant", "tool"}, message.Role) {
			return fmt.Errorf("has the role %q: use system, user, assistant or tool", message.Role)
		}
	}
	return nil
}

// text returns a string as itself, null as nothing, and the rest as its JSON.
func text(value json.RawMessage) string {
	var s string
	if json.Unmarshal(value, &s) != nil {
		return string(value)
	}
	return s
}

func count(value json.RawMessage, to *int) error {
	digits := strings.TrimSpace(text(value))
	if digits == "" {
		return nil
	}
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil || n < 0 || n > math.MaxInt32 || n != math.Trunc(n) {
		return errors.New("must be a whole number, 0 or more")
	}
	*to = int(n)
	return nil
}

func flag(value json.RawMessage) (*bool, error) {
	switch strings.ToLower(strings.TrimSpace(text(value))) {
	case "":
		return nil, nil
	case "true", "yes", "1", "1.0":
		return new(true), nil
	case "false", "no", "0", "0.0":
		return new(false), nil
	}
	return nil, errors.New("must be true or false")
}

// usage passes over the many other figures that providers report.
func usage(value json.RawMessage, to *trace.Usage) error {
	var u struct {
		Calls      json.RawMessage `json:"model_calls"`
		Prompt     json.RawMessage `json:"prompt_tokens"`
		Completion json.RawMessage `json:"completion_tokens"`
	}
	if errors.Join(json.Unmarshal(value, &u), count(u.Calls, &to.ModelCalls),
		count(u.Prompt, &to.PromptTokens), count(u.Completion, &to.CompletionTokens)) != nil {
		return errors.New(`must hold whole numbers, like {"prompt_tokens":120,"completion_tokens":8}`)
	}
	return nil
}

func lastText(messages trace.Messages) string {
	for _, message := range slices.Backward(messages) {
		if message.Role == openai.ChatMessageRoleAssistant && strings.TrimSpace(message.Content) != "" {
			return message.Content
		}
	}
	return ""
}
