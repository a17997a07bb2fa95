package checks

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/trace"
)

type toolTable = map[string]func(trace.Args) (string, error)

// Dispatch returns the checks of dispatch.
func Dispatch(dispatch func([]openai.ToolCall, toolTable) []openai.ChatCompletionMessage) check.Suite {
	try := func(t *check.T, turn plannedTurn) {
		var calls []openai.ToolCall
		var ran, wantRan []string
		tools := toolTable{}
		for _, p := range turn {
			calls = append(calls, p.call)
			if p.args != "" {
				wantRan = append(wantRan, p.call.Function.Name+" "+p.args)
			}
			if p.run != nil {
				tools[p.call.Function.Name] = func(args trace.Args) (string, error) {
					ran = append(ran, p.call.Function.Name+" "+strings.Replace(args.String(), "null", "{}", 1))
					return p.run()
				}
			}
		}
		messages := dispatch(calls, tools)
		check.Equal(t, len(messages), len(turn), "Return one message for each call. A call that fails gets one too, and stops no other.")
		for i, p := range turn {
			p.verify(t, messages[i], i+1)
		}
		if got, want := strings.Join(ran, "\n"), strings.Join(wantRan, "\n"); got != want {
			t.Fail(got, want, "These are the tools that ran. Run each good call once, in order, with its own arguments alone, and never one whose arguments are bad.")
		}
	}
	return check.Suite{
		check.Each("runs the calls and answers each by its id", goodTurns, try),
		check.Each("reports an unknown tool", amongGoodCalls(unknownTool), try),
		check.Each("takes no arguments, and refuses bad ones", amongGoodCalls(oddArguments), try),
		check.Each("reports a tool's error", amongGoodCalls(failingTool), try),
		check.Each("survives a tool's panic", amongGoodCalls(panickingTool), try),
	}
}

// A plannedCall is a call with what its tool will do, and what must come of it.
type plannedCall struct {
	call    openai.ToolCall
	does    string
	run     func() (string, error) // nil if there is no such tool
	args    string                 // as the tool must get them; empty if it must not run
	fails   bool
	content string // all of it, or for a failure a part
	why     string
}

type plannedTurn []plannedCall

func (turn plannedTurn) String() string {
	lines := []string{fmt.Sprintf("calls: %d", len(turn))}
	for _, p := range turn {
		lines = append(lines, fmt.Sprintf("%s  %s %#q  (%s)", p.call.ID, p.call.Function.Name, p.call.Function.Arguments, p.does))
	}
	return strings.Join(lines, "\n")
}

func (p plannedCall) verify(t *check.T, m openai.ChatCompletionMessage, n int) {
	check.Equal(t, m.Role, openai.ChatMessageRoleTool, fmt.Sprintf("Message %d has the wrong Role.", n))
	check.Equal(t, m.ToolCallID, p.call.ID, fmt.Sprintf("Message %d needs the ID of call %d as its ToolCallID, whether or not the call failed.", n, n))
	why := fmt.Sprintf("Message %d has the wrong Content. %s", n, p.why)
	if !p.fails {
		check.Equal(t, m.Content, p.content, why)
	} else if !strings.HasPrefix(m.Content, "error:") || !strings.Contains(m.Content, p.content) {
		t.Fail(strconv.Quote(m.Content), strings.TrimSuffix(fmt.Sprintf(`text that starts with "error:" and contains %q`, p.content), ` and contains ""`), why)
	}
}

func returning(r *check.Rand, result string) plannedCall {
	args := fmt.Sprintf(`{%q:%d}`, r.Word(), r.Between(1, 99))
	return plannedCall{
		call: newCall(r, "get_"+r.Word(), args), args: args, content: result,
		does: fmt.Sprintf("returns %q", result), run: func() (string, error) { return result, nil },
		why: "It is what the tool returned, unchanged.",
	}
}

func goodTurns(r *check.Rand) []plannedTurn {
	first := returning(r, r.Word())
	again := first
	again.call.ID += "2"
	return []plannedTurn{{}, {first}, {returning(r, "")}, {first, again}, {first, returning(r, " "+r.Word()), returning(r, r.Word())}}
}

// amongGoodCalls tries each odd call alone, and between two good ones.
func amongGoodCalls(odd func(*check.Rand) []plannedCall) func(*check.Rand) []plannedTurn {
	return func(r *check.Rand) (turns []plannedTurn) {
		for _, p := range odd(r) {
			turns = append(turns, plannedTurn{p}, plannedTurn{returning(r, r.Word()), p, returning(r, r.Word())})
		}
		return turns
	}
}

func unknownTool(r *check.Rand) []plannedCall {
	name := "get_" + r.Word()
	return []plannedCall{{call: newCall(r, name, "{}"), does: "no such tool", fails: true, content: name, why: "Tell the model which name is unknown."}}
}

func oddArguments(r *check.Rand) (calls []plannedCall) {
	for _, blank := range []string{"", " ", "{}"} {
		p := returning(r, r.Word())
		p.call.Function.Arguments, p.args, p.why = blank, "{}", "Blank arguments mean that there are none, so the tool runs."
		calls = append(calls, p)
	}
	for _, bad := range []string{`{"code": "CS`, `{"a":1}{"a":2}`, `[1]`, `"text"`, `null`} {
		p := returning(r, r.Word())
		p.call.Function.Arguments, p.args, p.fails, p.content, p.why = bad, "", true, "", "These arguments are not one JSON object."
		calls = append(calls, p)
	}
	return calls
}

func failingTool(r *check.Rand) []plannedCall {
	p, text := returning(r, ""), r.Word()+" timed out"
	p.does, p.run = fmt.Sprintf("returns the error %q", text), func() (string, error) { return "half a result", errors.New(text) }
	p.fails, p.content, p.why = true, text, "The model should hear of the tool's error."
	return []plannedCall{p}
}

func panickingTool(r *check.Rand) (calls []plannedCall) {
	text := r.Word() + " broke"
	for _, explode := range []func() (string, error){
		func() (string, error) { panic(text) },
		func() (string, error) { panic(errors.New(text)) },
	} {
		p := returning(r, "")
		p.does, p.run = fmt.Sprintf("panics with %q, which you must recover", text), explode
		p.fails, p.content, p.why = true, text, "A panic's value may be of any type. Print it with %v."
		calls = append(calls, p)
	}
	return calls
}
