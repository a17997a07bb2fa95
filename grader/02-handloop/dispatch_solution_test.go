//go:build solution

package checks

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/02-handloop/exercises"
	"riverview.example/workbook/shared/trace"
)

// dispatcher is a solution in one function. Each field switches on one mistake.
type dispatcher struct{ sharedArgs, takesNull, skipsUnknown, noRecover, noIDOnError, needsArgs bool }

func (m dispatcher) checks() check.Suite {
	return Dispatch(func(calls []openai.ToolCall, tools toolTable) (messages chat) {
		var args trace.Args
		for _, call := range calls {
			message := openai.ChatCompletionMessage{Role: "tool", ToolCallID: call.ID, Name: call.Function.Name}
			text := strings.TrimSpace(call.Function.Arguments)
			if !m.sharedArgs {
				args = nil
			}
			switch tool := tools[call.Function.Name]; {
			case tool == nil && m.skipsUnknown:
				continue
			case tool == nil:
				message.Content = fmt.Sprintf("error: unknown tool %q", call.Function.Name)
			case (text != "" || m.needsArgs) && (json.Unmarshal([]byte(text), &args) != nil || text[0] != '{' && !m.takesNull):
				message.Content = "error: bad arguments"
			default:
				message.Content = m.run(tool, args)
			}
			if m.noIDOnError && strings.HasPrefix(message.Content, "error:") {
				message.ToolCallID = ""
			}
			messages = append(messages, message)
		}
		return messages
	})
}

func (m dispatcher) run(tool func(trace.Args) (string, error), args trace.Args) (content string) {
	if !m.noRecover {
		defer func() {
			if value := recover(); value != nil {
				content = fmt.Sprint("error: ", value)
			}
		}()
	}
	content, err := tool(args)
	if err != nil {
		return "error: " + err.Error()
	}
	return content
}

func TestDispatchChecks(t *testing.T) {
	gradertest.Run(t, "dispatch",
		gradertest.Right("the solution", Dispatch(exercises.Dispatch)),
		gradertest.Right("in one switch", dispatcher{}.checks()),
		gradertest.Wrong("decodes into one map", "its own arguments alone", dispatcher{sharedArgs: true}.checks()),
		gradertest.Wrong("takes null", "not one JSON object", dispatcher{takesNull: true}.checks()),
		gradertest.Wrong("refuses blank arguments", "Blank arguments", dispatcher{needsArgs: true}.checks()),
		gradertest.Wrong("skips an unknown tool", "A call that fails gets one too", dispatcher{skipsUnknown: true}.checks()),
		gradertest.Wrong("does not recover", "you must recover", dispatcher{noRecover: true}.checks()),
		gradertest.Wrong("forgets the id of a failure", "ToolCallID", dispatcher{noIDOnError: true}.checks()),
		gradertest.Worthless("returns nothing", Dispatch(func([]openai.ToolCall, toolTable) chat { return nil })),
	)
}

// Mutants of the solution that pass, and why they may.
//
// The wording of a message is free, and fmt still prints what it must contain:
//
//	`"the tool panicked: %v"` becomes "mutant" in fmt.Errorf("the tool panicked: %v", value)
//	`"no tool is named %s"` becomes "mutant" in fmt.Errorf("no tool is named %s", call.Name)
//
// The value beside an error is not read:
//
//	`""` becomes "mutant" in return "", fmt.Errorf("no tool is named %s", call…
//	`""` becomes "mutant" in return "", errors.New("the arguments must be one …
//
// The wording of a message is free:
//
//	`"the arguments must be one JSON object"` becomes "mutant" in errors.New("the arguments must be one JSON object…
