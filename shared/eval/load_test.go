package eval_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/eval"
)

const clean = `version: 1
cases:
  - id: gpa
    question: A/B 🎓?
    number: 3.70
    date: 2026-11-06
    contains: [007]
    abstain: true
    tools: [a, b]
    tool_match: exact
    max_tool_calls: 0
`

func TestSpellingsOfOneFile(t *testing.T) {
	want := []eval.Case{{
		ID: "gpa", Question: "A/B 🎓?", Number: new(3.7), Date: "2026-11-06", Contains: []string{"007"},
		Abstain: true, Tools: []string{"a", "b"}, ToolMatch: eval.Exact, MaxToolCalls: new(0),
	}}
	for name, text := range map[string]string{
		"clean":       clean,
		"Notepad":     "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"bare list":   strings.TrimPrefix(clean, "version: 1\ncases:\n"),
		"pasted":      "```yaml\n" + strings.NewReplacer("  ", "\t", ": 1", ":\u00a01", "exact", "‘exact’").Replace(clean) + "```\n",
		"markers":     "---\n" + clean + "---\n",
		"loose":       strings.NewReplacer("tool_match: exact", "Tool-Match: EXACT", "true", "Yes", "[a, b]", "a, b", "[007]", "007", "3.70", `"3.7"`, "2026-11-06", "6 Nov 2026").Replace(clean),
		"merged keys": strings.Replace(clean, "abstain: true", "<<: {abstain: true, id: other}", 1),
		"JSON": "{\n\t\"cases\":\t" + `[{"id":"gpa","question":"A\/B \ud83c\udf93?","number":3.7,"date":"2026-11-06","contains":["007"],
			"abstain":true,"forbidden":null,"tools":["a","b"],"tool_match":"exact","max_tool_calls":0}]}`,
	} {
		got, err := eval.ParseCases([]byte(text))
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	const start = "cases:\n  - id: a\n    question: q\n"
	for text, want := range map[string]string{
		start + "    nmber: 3":                     `line 4: unknown key "nmber"`,
		start + "  - question: q\n    id: a":       `line 5: the id "a" is already used on line 2`,
		start + "    forbidden: '(a'":              "line 4: forbidden is not a pattern",
		start + `    forbidden: "\bdays"`:          "line 4: forbidden holds a backspace",
		start + "    number: 3,7":                  `line 4: number is "3,7"`,
		start + "    number: nan":                  `line 4: number is "nan"`,
		start + "    date: 11/06/2026":             "line 4: date is",
		start + "    tool_match: same":             "line 4: tool_match is",
		start + "    max_tool_calls: -1":           "line 4: max_tool_calls is",
		start + "    contains: ['']":               "line 4: contains must be",
		start + "    id: b":                        "line 4: id is already set on line 2",
		start + "    tolerance: 1":                 "line 2: the case has a tolerance but no number",
		start + "  - id: b":                        "line 4: the case has no question",
		start + "    contains: caf\xe9":            "line 4: the text is not UTF-8",
		start + "---\n" + start:                    "line 4: a second document",
		"version: 2\n" + start:                     "line 1: version is 2",
		"cases:\n  - &a {<<: *a}":                  "line 2: this entry takes in more than",
		"{\"cases\":[\n{\"id\":\"a\",\n\"x\":1}]}": `line 3: unknown key "x"`,
		"# nothing yet":                            "there are no cases",
	} {
		_, err := eval.ParseCases([]byte(text))
		assert.ErrorContains(t, err, want, text)
	}
}

func TestCasesWrittenInGoAreValidated(t *testing.T) {
	good := eval.Case{ID: "a", Question: "q"}
	require.NoError(t, eval.Validate([]eval.Case{good}))
	assert.ErrorContains(t, eval.Validate([]eval.Case{good, good}), "two cases")
	assert.ErrorContains(t, eval.Validate([]eval.Case{{ID: "a", Question: "q", Forbidden: "("}}), "case 1 (a): forbidden")
}

func FuzzParseCases(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte(`[{"id":"a\\\"","question":"q"}]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if cases, err := eval.ParseCases(data); err == nil {
			assert.NoError(t, eval.Validate(cases))
		}
	})
}
