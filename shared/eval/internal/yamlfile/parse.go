// Package yamlfile reads the YAML and JSON files that people type. It accepts
// every spelling that has one meaning, and names the line of anything else.
package yamlfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"riverview.example/workbook/shared/textfile"
)

// MaxSize is the size in bytes of the largest file that is read.
const MaxSize = 8 << 20

// Items returns the entries of a file that has the form
//
//	version: 1
//	<key>: [entry, entry]
//
// The version may be left out, and so may all but the list.
func Items(data []byte, key string) ([]*yaml.Node, error) {
	list, err := parse(textfile.Clean(data))
	if err != nil {
		return nil, err
	}
	if list != nil && list.Kind != yaml.SequenceNode {
		root := list
		list = nil
		err = Fields(root, map[string]Reader{
			"version": version,
			key:       func(node *yaml.Node) error { list = node; return nil },
		})
	}
	switch {
	case err != nil:
		return nil, err
	case list == nil || list.Kind == yaml.SequenceNode && len(list.Content) == 0:
		return nil, fmt.Errorf(`there are no %s: list them under "%[1]s:", each starting with "- "`, key)
	case list.Kind != yaml.SequenceNode:
		return nil, Errorf(list, `%s must be a list: start each entry with "- "`, key)
	}
	return list.Content, nil
}

func version(node *yaml.Node) error {
	var n *int
	if err := Count(&n)(node); err != nil {
		return err
	}
	if *n != 1 {
		return fmt.Errorf("is %d, and this workbook reads version 1", *n)
	}
	return nil
}

// parse returns the file's one value, or nil if it has none.
func parse(data []byte) (*yaml.Node, error) {
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) {
			return nil, fmt.Errorf("line %d: the text is not UTF-8: save the file with that encoding", i+1)
		}
	}
	data = fence.ReplaceAll(data, nil)
	if bare := slashComment.ReplaceAll(data, nil); json.Valid(bare) {
		data = jsonAsYAML(bare)
	}
	root, err := parseYAML(data)
	if err != nil {
		if retyped, again := parseYAML(plainSpaces(data)); again == nil {
			return retyped, nil
		}
	}
	return root, err
}

// What comes along when a file is pasted from a chat or a web page.
var (
	fence        = regexp.MustCompile("(?m)^```\\w*$")
	slashComment = regexp.MustCompile(`(?m)^[ \t]*//.*$`)
	tabIndent    = regexp.MustCompile(`(?m)^\t+`)
)

// plainSpaces makes spaces of no-break spaces, and of tabs that indent. A tab
// counts as two, which lines it up with the "- " of a list.
func plainSpaces(data []byte) []byte {
	data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" "))
	return tabIndent.ReplaceAllFunc(data, func(tabs []byte) []byte { return bytes.Repeat([]byte("  "), len(tabs)) })
}

func parseYAML(data []byte) (*yaml.Node, error) {
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, fmt.Errorf(`%s: near there, indent with spaces, close each bracket, and put 'single quotes' around text that holds ": " or \`,
				strings.TrimPrefix(err.Error(), "yaml: "))
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			return nil, Errorf(&document, `a second document starts here: delete the "---" and keep one list`)
		default:
			root = document.Content[0]
		}
	}
}

// jsonAsYAML rewrites the two things in JSON that YAML's parser refuses: tabs
// between values, and some escapes in strings. Every line stays where it is.
func jsonAsYAML(data []byte) []byte {
	var out []byte
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '\t':
			out = append(out, ' ')
		case '"':
			start := i
			for i++; data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			var text string
			_ = json.Unmarshal(data[start:i+1], &text) // the caller has validated it
			out = fmt.Appendf(out, "%q", text)
		default:
			out = append(out, data[i])
		}
	}
	return out
}

// Errorf returns an error that starts with the node's line.
func Errorf(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", node.Line, fmt.Errorf(format, args...))
}
