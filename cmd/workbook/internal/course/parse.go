package course

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const example = "\nA course file looks like this:\n  version: 1\n  points:\n    run_agent: 20\n    05: default"

// A choice is one line under points.
type choice struct {
	line         int
	name         string // of an exercise or a lesson
	points       float64
	asCatalogued bool
}

// parse reads nodes, not values: as a value, YAML takes lesson 05 for a number.
func parse(text []byte) ([]choice, error) {
	// YAML forbids tabs, and text copied from a web page has no-break spaces.
	text = []byte(strings.NewReplacer("\t", "  ", "\u00a0", " ").Replace(string(text)))
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var document, second yaml.Node
	if err := decoder.Decode(&document); err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s%s", strings.TrimPrefix(err.Error(), "yaml: "), example)
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) && (err != nil || second.Content[0].Tag != "!!null") {
		return nil, errors.New("the file goes on after a line of ---: remove that line")
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("want a version and points" + example)
	}
	fields := map[string]*yaml.Node{}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		key := strings.ToLower(strings.TrimSpace(pair[0].Value))
		if fields[key] != nil {
			return nil, fmt.Errorf("line %d: %s is there twice: keep one", pair[0].Line, key)
		} else if key != "version" && key != "points" {
			return nil, fmt.Errorf("line %d: %q is neither version nor points; indent an exercise under points%s", pair[0].Line, pair[0].Value, example)
		}
		fields[key] = pair[1]
	}
	if version := fields["version"]; version == nil {
		return nil, errors.New("add the line version: 1")
	} else if number, _ := strconv.ParseFloat(version.Value, 64); number != 1 {
		return nil, fmt.Errorf("line %d: this workbook reads version 1, not %q", version.Line, version.Value)
	}
	points := fields["points"]
	if points == nil || points.Kind != yaml.MappingNode {
		return nil, errors.New("under points, want a line NAME: POINTS for each exercise or lesson that counts" + example)
	}
	var choices []choice
	for pair := range slices.Chunk(points.Content, 2) {
		c, err := parseChoice(pair[0], pair[1])
		if err != nil {
			return nil, err
		}
		choices = append(choices, c)
	}
	return choices, nil
}

func parseChoice(name, value *yaml.Node) (choice, error) {
	if value.Alias != nil {
		value = value.Alias
	}
	text := strings.TrimSpace(value.Value)
	c := choice{line: name.Line, name: name.Value, asCatalogued: strings.EqualFold(text, "default")}
	if c.asCatalogued {
		return c, nil
	}
	// Gradebooks keep two decimals.
	if !regexp.MustCompile(`^(\d{1,4}(\.\d\d?)?|\.\d\d?)$`).MatchString(text) {
		return c, fmt.Errorf("line %d: %q has the points %q; want the word default, or a number from 0 to 9999 with at most two decimals, such as 2.5", c.line, c.name, text)
	}
	var err error
	c.points, err = strconv.ParseFloat(text, 64)
	return c, err
}
