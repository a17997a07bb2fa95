package yamlfile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	maxMerges = 20   // into one entry, which also stops an entry that merges itself
	maxList   = 1000 // entries in the list under one key
)

// A Reader stores the value of one key. Its error reads on from the key's
// name, as in "number" + "must be ...".
type Reader func(*yaml.Node) error

// Fields hands each value of an entry to its key's Reader. Keys may be in any
// letter case. A key whose value is null or blank counts as left out.
func Fields(entry *yaml.Node, readers map[string]Reader) error {
	done := map[string]bool{}
	// An entry's own keys come first, then those it takes in with "<<: *name".
	queue := []*yaml.Node{entry}
	for n := 0; n < len(queue); n++ {
		node := resolve(queue[n])
		if node.Kind != yaml.MappingNode {
			return Errorf(node, `expected "key: value" lines here, with a space after each colon; the keys are %s`, keys(readers))
		}
		if len(queue) > maxMerges {
			return Errorf(entry, `this entry takes in more than %d others with "<<"`, maxMerges)
		}
		lines := map[string]int{}
		for pair := range slices.Chunk(node.Content, 2) {
			key, value := pair[0], resolve(pair[1])
			name := Keyword(key.Value)
			read, known := readers[name]
			switch {
			case name == "<<" && value.Kind == yaml.SequenceNode:
				queue = append(queue, value.Content...)
			case name == "<<":
				queue = append(queue, value)
			case !known:
				return Errorf(key, "unknown key %q; the keys here are %s", key.Value, keys(readers))
			case lines[name] != 0:
				return Errorf(key, `%s is already set on line %d: delete one, or start a new entry with "- "`, name, lines[name])
			case !done[name] && !isNull(value):
				if err := read(value); err != nil {
					return Errorf(key, "%s %w", name, err)
				}
			}
			lines[name], done[name] = key.Line, true
		}
	}
	return nil
}

// Keyword returns a key or a fixed word in the spelling that the format uses.
func Keyword(text string) string {
	return strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(strings.TrimSpace(text)))
}

func keys(readers map[string]Reader) string {
	return strings.Join(slices.Sorted(maps.Keys(readers)), ", ")
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

// Scalar returns a Reader that hands a single value to store as it was typed,
// so that 3.70 and 007 keep their zeros.
func Scalar(store func(text string) error) Reader {
	return func(node *yaml.Node) error {
		if node = resolve(node); node.Kind != yaml.ScalarNode {
			return errors.New(`must be a single value: put 'quotes' around text that starts with a bracket or holds ": "`)
		}
		text := strings.TrimSpace(node.Value)
		// YAML takes curled quotes as text, and a pattern in them would never match.
		if match := curled.FindStringSubmatch(text); match != nil && node.Style == 0 {
			text = match[1] + match[2]
		}
		return store(text)
	}
}

var curled = regexp.MustCompile(`^(?:‘([^‘]*)’|“([^“]*)”)$`)

// Text reads a single value as text.
func Text(to *string) Reader {
	return Scalar(func(text string) error { *to = text; return nil })
}

// List reads a list of texts. A single text is a list of one.
func List(to *[]string) Reader {
	return func(node *yaml.Node) error {
		items := []*yaml.Node{node}
		if node.Kind == yaml.SequenceNode {
			items = node.Content
		}
		if len(items) > maxList {
			return fmt.Errorf("has more than the limit of %d entries", maxList)
		}
		*to = make([]string, len(items))
		for i, item := range items {
			if Text(&(*to)[i])(item) != nil || (*to)[i] == "" {
				return errors.New(`must be a list of texts, none of them empty: put 'quotes' around one that holds ": "`)
			}
		}
		return nil
	}
}

// Number reads a number. It refuses a comma, which means two things.
func Number(to **float64) Reader {
	return Scalar(func(text string) error {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return fmt.Errorf("is %q: write a plain number such as 12500 or 3.7, with no comma or unit", text)
		}
		*to = &value
		return nil
	})
}

// Count reads a whole number that is not negative.
func Count(to **int) Reader {
	return Scalar(func(text string) error {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || value < 0 || value > math.MaxInt32 || value != math.Trunc(value) {
			return fmt.Errorf("is %q: write a whole number, 0 or more", text)
		}
		*to = new(int(value))
		return nil
	})
}

// Bool reads true or false, in any of their usual spellings.
func Bool(to **bool) Reader {
	return Scalar(func(text string) error {
		switch strings.ToLower(text) {
		case "true", "yes", "y", "on", "1":
			*to = new(true)
		case "false", "no", "n", "off", "0":
			*to = new(false)
		default:
			return fmt.Errorf("is %q: write true or false", text)
		}
		return nil
	})
}
