package eval_test

import (
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/trace"
)

func TestAnswers(t *testing.T) {
	number := func(n float64) eval.Case { return eval.Case{Number: &n} }
	for _, tc := range []struct {
		c          eval.Case
		pass, fail []string
	}{
		{number(3.7),
			[]string{"**3.7**", "(3.70)!", "Your GPA is 3.70.", "GPA 3.7", "3.71", "3.69", "- 3.7", "25.9/7=3.7", "_3.7_", "3.5-3.7", "GPA: `3.7`"},
			[]string{"13.75", "-3.7", "−3.7", "**-3.7**", "3.72", "37", "3.7.1", "v3.7", "3.7e5", ""}},
		{number(12500), []string{"$12,500.00", "12500", "USD 12,500"}, []string{"112,500", "12,5000", "-$12,500"}},
		{number(210), []string{"210 credits", "USD 210", "USD210", "CSCI 210 has 210 seats"},
			[]string{"CSCI 210 has 4 credits", "csci210", "CSCI-210", "**CSCI** 210", "CSCI\u00a0210", "user_210", "1,210"}},
		{number(6), []string{"6 days", "six days", "A 6-day break", "6.", "2*3*1 = 6"},
			[]string{"2026-11-06", "November 6", "6 Nov", "11/6/2026", "at 6:30", "the 6th", "6. Enrol", "twenty-six", "sixty", "six hundred"}},
		{number(2026), nil, []string{"Fall 2026", "November 2026", "November 6, 2026"}},
		{number(72), []string{"seventy-two days", "From August 26 to November 6, 72 days pass"}, nil},
		{number(-29), []string{"-29 days"}, []string{"29 days"}},
		{number(0.5), []string{"about .5"}, []string{"It ends.5 more"}},
		{eval.Case{Number: new(10.0), Tolerance: new(0.0)}, []string{"10.00"}, []string{"10.001"}},
		{eval.Case{Date: "2026-11-06"},
			[]string{"Nov 6th, 2026", "6 November 2026", "November 6", "the 6th of November", "Nov. 06", "11/6/2026", "2026‑11‑06", "2026-11-06T00:00:00Z", "**November 6**, 2026"},
			[]string{"November 16", "November 6, 2027", "**November 6**, 2027", "6 November 2027", "16 November", "November 2026", "2026-11-060", "6/11/2026", "November 60"}},
		{eval.Case{Contains: []string{"CSCI 210", "credit"}},
			[]string{"csci210: 4 Credits", "**CSCI** 210\ncredits"}, []string{"CSCI 2100 credits", "CSCI 210", "CSCI 210 is accredited"}},
		{eval.Case{Contains: []string{"3"}}, []string{"It is 3."}, []string{"3.5", "0.3", "13"}},
		{eval.Case{Abstain: true}, []string{"I don’t know", "I can't tell", "I DO NOT KNOW"}, []string{"It is November 6.", "", "I could not finish: the model's reply was empty."}},
		{eval.Case{Abstain: true, AbstainPhrases: []string{"doesn't list"}}, []string{"It does not list that"}, []string{"I do not know"}},
		{eval.Case{Forbidden: `\d+ days`}, []string{"some days"}, []string{"36 Days", "**36** days"}},
	} {
		for _, answer := range tc.pass {
			checks := tc.c.Check(trace.Run{Answer: answer})
			assert.True(t, checks.Passed(), "%q: %s", answer, checks.Reason())
			assert.NotEmpty(t, checks[0].Reason)
		}
		for _, answer := range tc.fail {
			checks := tc.c.Check(trace.Run{Answer: answer})
			assert.True(t, checks.Failed(eval.AnswerCheck), "%q: %v", answer, checks)
		}
	}
}

// calling returns a run that calls the tools. One named "down" fails.
func calling(tools ...string) trace.Run {
	run := trace.Run{Answer: "4"}
	for _, tool := range tools {
		result := "fine"
		if tool == "down" {
			result = "error: timed out"
		}
		run.Messages = append(run.Messages,
			openai.ChatCompletionMessage{Role: "assistant", ToolCalls: []openai.ToolCall{{Function: openai.FunctionCall{Name: tool}}}},
			openai.ChatCompletionMessage{Role: "tool", Content: result})
	}
	run.Messages = append(run.Messages, openai.ChatCompletionMessage{Role: "assistant", Content: run.Answer})
	return run
}

func TestToolMatch(t *testing.T) {
	runs := []trace.Run{calling("a", "b"), calling("b", "a"), calling("a", "a", "b"), calling("a"), calling("a", "b", "c"), calling()}
	for match, want := range map[eval.ToolMatch][]bool{
		"":             {true, true, true, false, false, false},
		eval.Exact:     {true, false, false, false, false, false},
		eval.Unordered: {true, true, false, false, false, false},
		eval.Subset:    {true, true, true, true, false, true},
		eval.Superset:  {true, true, true, false, true, false},
	} {
		for i, run := range runs {
			assert.Equal(t, want[i], eval.Case{Tools: []string{"a", "b"}, ToolMatch: match}.Check(run).Passed(), "%q, run %d", match, i)
		}
	}
}

func TestACaseChecksOnlyWhatItNames(t *testing.T) {
	assert.Empty(t, eval.Case{}.Check(calling("a")))
	assert.Equal(t, "tools: had no need of a; budget: used 1 of 0 tool calls",
		eval.Case{Tools: []string{}, MaxToolCalls: new(0)}.Check(calling("a")).Reason())
	assert.True(t, eval.Case{MaxToolCalls: new(0)}.Check(calling()).Passed(), "the answer is no tool call")
	assert.False(t, eval.Case{}.Check(trace.Run{Error: "boom"}).Passed())
}

func TestSuggestStage(t *testing.T) {
	c := eval.Case{Number: new(5.0), Tools: []string{"a", "down"}, ToolMatch: eval.Subset, MaxToolCalls: new(2)}
	assert.Equal(t, eval.Generation, c.SuggestStage(calling("a")))
	assert.Equal(t, eval.Routing, c.SuggestStage(calling("a", "a", "a")))
	assert.Equal(t, eval.Routing, c.SuggestStage(calling("b", "down")))
	assert.Equal(t, eval.Tool, c.SuggestStage(calling("down", "down", "b")))
	assert.Empty(t, c.SuggestStage(trace.Run{Error: "boom"}))
	assert.Empty(t, c.SuggestStage(trace.Run{Answer: "5"}))
}

func FuzzCheck(f *testing.F) {
	f.Add("CSCI 210 costs -$1,200.50 on Nov 6th, 2026, twenty-one times", "3.")
	f.Fuzz(func(t *testing.T, answer, phrase string) {
		c := eval.Case{Number: new(1.0), Date: "2026-11-06", Contains: []string{phrase}, Abstain: true, Forbidden: phrase}
		assert.NotEmpty(t, c.Check(trace.Run{Answer: answer})[0].Reason)
	})
}
