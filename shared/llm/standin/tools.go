package standin

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// A tool is what the stand-in makes of a tool's definition.
type tool struct {
	name, description string
	params            []param
	about             words // what the tool says it is for
	firmlyAbout       words // those of them that it says in no loose word
	notAbout          words // what it says it is not for
	boasts            bool  // whether it says it is for everything
}

type param struct {
	name, description string
	kind              kind
	required          bool
	enum              []string
}

// A kind is the sort of value that a parameter takes.
type kind int

const (
	other kind = iota
	choice
	number
	courseCode
	user
	expression
	date
	zone
	address
	term
	freeText
)

func readTools(definitions []openai.Tool) []tool {
	var tools []tool
	var toolNames []string
	for _, definition := range definitions {
		if f := definition.Function; f != nil {
			tools = append(tools, tool{name: f.Name, description: f.Description, params: readParams(f.Parameters)})
			toolNames = append(toolNames, f.Name)
		}
	}
	for i := range tools {
		t := &tools[i]
		claimed := readClaim(t.description, slices.Concat(toolNames[:i], toolNames[i+1:]))
		text := t.name + " " + claimed.forText
		for _, p := range t.params {
			text += " " + p.name + " " + p.description + " " + strings.Join(p.enum, " ")
		}
		t.about, t.firmlyAbout = wordsOf(text), firmWordsOf(text)
		t.notAbout, t.boasts = wordsOf(claimed.notForText), claimed.boasts
	}
	return tools
}

func readParams(parameters any) []param {
	var schema struct {
		Required   []string
		Properties map[string]struct {
			Type        json.RawMessage
			Description string
			Enum        []string
		}
	}
	// What does not fit, such as an enum of numbers, is left empty.
	text, _ := json.Marshal(parameters)
	_ = json.Unmarshal(text, &schema)

	var params []param
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		property := schema.Properties[name]
		p := param{name: name, description: property.Description, required: slices.Contains(schema.Required, name), enum: property.Enum}
		p.kind = kindOf(p, string(property.Type))
		params = append(params, p)
	}
	// The order of "required" is the only order that survives JSON, and it
	// tells start from end.
	slices.SortStableFunc(params, func(a, b param) int {
		return cmp.Compare(uint(slices.Index(schema.Required, a.name)), uint(slices.Index(schema.Required, b.name)))
	})
	return params
}

var (
	numberType = regexp.MustCompile(`number|integer`)
	// The groups are in the order of the kinds from courseCode on.
	kindName = regexp.MustCompile(`(?i)(course|^code$)|(user|customer|account)|(expr|formula)|(date|^start|^end|^from$|^to$|yyyy)|(zone|^tz$)|(url)|(term|semester)|(question|query|task|request)`)
)

// kindOf judges a parameter by its name, and failing that by its description.
func kindOf(p param, jsonType string) kind {
	switch {
	case len(p.enum) > 0:
		return choice
	case numberType.MatchString(jsonType):
		return number
	}
	for _, text := range []string{p.name, p.description} {
		if match := kindName.FindStringSubmatch(text); match != nil {
			return courseCode + kind(slices.Index(match[1:], match[0]))
		}
	}
	return other
}

// named returns the names of the parameters of one kind.
func (t tool) named(k kind) (names []string) {
	for _, p := range t.params {
		if p.kind == k {
			names = append(names, p.name)
		}
	}
	return names
}

func (t tool) takes(k kind) bool { return len(t.named(k)) > 0 }

// rank returns the tools that share a word with wanted, best first. Of two that
// do equally well, the one offered first wins.
func (t *turn) rank(wanted words) []tool {
	scores := map[string]float64{}
	for _, word := range wanted {
		users := slices.DeleteFunc(slices.Clone(t.tools), func(c tool) bool { return !c.about.has(word) })
		for _, candidate := range t.tools {
			scores[candidate.name] += candidate.score(word, len(users))
		}
	}
	ranked := slices.DeleteFunc(slices.Clone(t.tools), func(c tool) bool { return scores[c.name] <= 0 })
	slices.SortStableFunc(ranked, func(a, b tool) int { return cmp.Compare(scores[b.name], scores[a.name]) })
	return ranked
}

// score is what one word of a question counts for the tool, given how many
// tools use that word.
func (t tool) score(word string, users int) float64 {
	share := 1 / float64(max(users, 1))
	switch {
	case t.firmlyAbout.has(word):
		return share
	case t.about.has(word):
		return share / 2
	case slices.ContainsFunc(kinOf[word], t.firmlyAbout.has):
		return share / 4
	case t.notAbout.has(word):
		return -1
	case t.boasts && users > 0:
		return share // it claims whatever another tool does
	}
	return 0
}

// find returns the best tool for a purpose, among those that fit.
func (t *turn) find(purpose string, fits func(tool) bool) (tool, bool) {
	ranked := t.rank(wordsOf(purpose))
	if i := slices.IndexFunc(ranked, fits); i >= 0 {
		return ranked[i], true
	}
	return tool{}, false
}
