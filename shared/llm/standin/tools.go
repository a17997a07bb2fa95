package standin

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"github.com/sashabaranov/go-openai"
)

// A tool is what the stand-in makes of a tool's definition.
type tool struct {
	name, description string
	params            []param
	about             words // what the tool says it is for
	notAbout          words // and what it says it is not for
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

var disclaimer = regexp.MustCompile(`(?i)(\bnot|\bnever|\bcannot|n['’]t)\b[^.;]*`)

func readTools(definitions []openai.Tool) []tool {
	var tools []tool
	for _, definition := range definitions {
		f := definition.Function
		if f == nil {
			continue
		}
		t := tool{name: f.Name, description: f.Description, params: readParams(f.Parameters)}
		text := f.Name + " " + disclaimer.ReplaceAllString(f.Description, "")
		for _, p := range t.params {
			text += " " + p.name + " " + p.description
			for _, value := range p.enum {
				text += " " + value
			}
		}
		t.about = wordsOf(text)
		for _, phrase := range disclaimer.FindAllString(f.Description, -1) {
			t.notAbout = append(t.notAbout, wordsOf(phrase)...)
		}
		tools = append(tools, t)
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
			if candidate.about.has(word) {
				scores[candidate.name] += 1 / float64(len(users))
			} else if candidate.notAbout.has(word) {
				scores[candidate.name]--
			}
		}
	}
	ranked := slices.DeleteFunc(slices.Clone(t.tools), func(c tool) bool { return scores[c.name] <= 0 })
	slices.SortStableFunc(ranked, func(a, b tool) int { return cmp.Compare(scores[b.name], scores[a.name]) })
	return ranked
}

// find returns the best tool for a purpose, among those that fit.
func (t *turn) find(purpose string, fits func(tool) bool) (tool, bool) {
	ranked := t.rank(wordsOf(purpose))
	if i := slices.IndexFunc(ranked, fits); i >= 0 {
		return ranked[i], true
	}
	return tool{}, false
}
