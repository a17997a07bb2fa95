package eval

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"go.yaml.in/yaml/v3"

	"riverview.example/workbook/shared/eval/internal/yamlfile"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/textfile"
)

// LoadCases reads a cases file, in YAML or JSON, of at most 8 MB.
func LoadCases(path string) ([]Case, error) {
	data, err := textfile.Read(path, yamlfile.MaxSize)
	if err != nil {
		return nil, exit.Usagef("reading the cases: %w", err)
	}
	cases, err := ParseCases(data)
	if err != nil {
		return nil, exit.Usagef("%s: %w", path, err)
	}
	return cases, nil
}

// ParseCases reads the text of a cases file. An error names its line.
func ParseCases(data []byte) ([]Case, error) {
	entries, err := yamlfile.Items(data, "cases")
	if err != nil {
		return nil, err
	}
	cases := make([]Case, len(entries))
	lines := map[string]int{}
	for i, entry := range entries {
		c, idLine, err := parseCase(entry)
		if err != nil {
			return nil, err
		}
		if first, taken := lines[c.ID]; taken {
			return nil, fmt.Errorf("line %d: the id %q is already used on line %d: rename one", idLine, c.ID, first)
		}
		cases[i], lines[c.ID] = c, idLine
	}
	return cases, nil
}

func parseCase(entry *yaml.Node) (c Case, idLine int, err error) {
	var abstain *bool
	err = yamlfile.Fields(entry, map[string]yamlfile.Reader{
		"id": func(node *yaml.Node) error {
			idLine = node.Line
			return yamlfile.Text(&c.ID)(node)
		},
		"question":        yamlfile.Text(&c.Question),
		"number":          yamlfile.Number(&c.Number),
		"tolerance":       yamlfile.Number(&c.Tolerance),
		"date":            yamlfile.Scalar(c.setDate),
		"contains":        yamlfile.List(&c.Contains),
		"abstain":         yamlfile.Bool(&abstain),
		"abstain_phrases": yamlfile.List(&c.AbstainPhrases),
		"forbidden": yamlfile.Scalar(func(text string) error {
			c.Forbidden = text
			_, err := compile(text)
			return err
		}),
		"tools": c.setTools,
		"tool_match": yamlfile.Scalar(func(text string) error {
			c.ToolMatch = ToolMatch(yamlfile.Keyword(text))
			return c.ToolMatch.validate()
		}),
		"max_tool_calls": yamlfile.Count(&c.MaxToolCalls),
	})
	if err != nil {
		return c, 0, err
	}
	c.Abstain = abstain != nil && *abstain
	if err := c.validate(); err != nil {
		return c, 0, yamlfile.Errorf(entry, "%w", err)
	}
	return c, idLine, nil
}

// setDate takes only the spellings that mean the same day in every country.
func (c *Case) setDate(text string) error {
	for _, layout := range []string{
		"2006-1-2", "2006/1/2", time.RFC3339, time.DateTime, "2006-01-02T15:04:05",
		"January 2, 2006", "Jan 2, 2006", "2 January 2006", "2 Jan 2006", "2-Jan-2006",
	} {
		if day, err := time.Parse(layout, text); err == nil {
			c.Date = day.Format(time.DateOnly)
			return nil
		}
	}
	return fmt.Errorf("is %q: write a real day as YYYY-MM-DD", text)
}

// setTools also takes a list without its brackets, since no tool's name holds
// a comma or a space.
func (c *Case) setTools(node *yaml.Node) error {
	if err := yamlfile.List(&c.Tools)(node); err != nil || len(c.Tools) == 0 {
		return err
	}
	c.Tools = strings.FieldsFunc(strings.Join(c.Tools, ","), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	return nil
}
