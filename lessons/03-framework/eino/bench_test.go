package main

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/cloudwego/eino/adk"
	"github.com/cloudwego/eino/components/model"
	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/flow/agent/react"
	"github.com/cloudwego/eino/schema"
	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
)

// The benchmark times the harness and nothing else. Each side has a script in
// its own message type, so no adapter is timed, and makes its own typed tool of
// the same function. Each has a cap and a retry, and is built before the clock
// starts. Eino has two ReAct agents, and both are measured.

// A harness builds an agent whose model calls a tool on each turn but the last.
// The function that it returns holds one conversation and gives the answer.
type harness struct {
	name  string
	build func(tb testing.TB, turns int) func() (string, error)
}

func harnesses() []harness {
	return []harness{{"ours", buildOurs}, {"unchecked", buildUnchecked}, {"eino-react", buildReact}, {"eino-adk", buildADK}}
}

func BenchmarkTurn(b *testing.B) {
	for _, turns := range []int{10, 100} {
		for _, h := range harnesses() {
			b.Run(fmt.Sprintf("turns=%d/%s", turns, h.name), func(b *testing.B) {
				converse := h.build(b, turns)
				b.ReportAllocs()
				for b.Loop() {
					if _, err := converse(); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*turns), "ns/turn")
			})
		}
	}
}

func TestTheBenchmarkHoldsOneConversationOnEveryHarness(t *testing.T) {
	for _, h := range harnesses() {
		converse := h.build(t, 100)
		for range 2 {
			answer, err := converse()
			require.NoError(t, err, h.name)
			assert.Equal(t, "after 199 messages: CSCI 310 has 3 credits", answer, h.name)
		}
	}
}

type lookUpArgs struct {
	Code string `json:"code"`
}

func lookUp(_ context.Context, args lookUpArgs) (string, error) {
	return args.Code + " has 3 credits", nil
}

// A script is the number of turns. It plays the model for both sides.
type script int

// next returns the id of a tool call, or on the last turn an answer.
func (s script) next(messages int, last string) (id, answer string) {
	if messages < 2*int(s)-1 {
		return fmt.Sprint("call_", messages), ""
	}
	return "", fmt.Sprintf("after %d messages: %s", messages, last)
}

const lookUpArguments = `{"code":"CSCI 310"}`

func (s script) CreateChatCompletion(_ context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	chat := request.Messages
	id, answer := s.next(len(chat), chat[len(chat)-1].Content)
	reply := openai.ChatCompletionMessage{Content: answer}
	if id != "" {
		reply.ToolCalls = []openai.ToolCall{{ID: id, Function: openai.FunctionCall{Name: "look_up", Arguments: lookUpArguments}}}
	}
	return openai.ChatCompletionResponse{Choices: []openai.ChatCompletionChoice{{Message: reply}}}, nil
}

func (s script) Generate(_ context.Context, chat []*schema.Message, _ ...model.Option) (*schema.Message, error) {
	id, answer := s.next(len(chat), chat[len(chat)-1].Content)
	reply := schema.AssistantMessage(answer, nil)
	if id != "" {
		reply.ToolCalls = []schema.ToolCall{{ID: id, Function: schema.FunctionCall{Name: "look_up", Arguments: lookUpArguments}}}
	}
	return reply, nil
}

func (s script) Stream(ctx context.Context, chat []*schema.Message, _ ...model.Option) (*schema.StreamReader[*schema.Message], error) {
	reply, err := s.Generate(ctx, chat)
	return schema.StreamReaderFromArray([]*schema.Message{reply}), err
}

func (s script) WithTools([]*schema.ToolInfo) (model.ToolCallingChatModel, error) { return s, nil }

func buildOurs(tb testing.TB, turns int) func() (string, error) {
	return buildWith(tb, turns, agent.NewTool("look_up", "Look up a course.", lookUp))
}

// buildUnchecked is ours with a tool that, like Eino's, decodes its arguments
// and does not check them against the schema.
func buildUnchecked(tb testing.TB, turns int) func() (string, error) {
	return buildWith(tb, turns, agent.Tool{Name: "look_up", Run: func(ctx context.Context, arguments json.RawMessage) (string, error) {
		var args lookUpArgs
		if err := json.Unmarshal(arguments, &args); err != nil {
			return "", err
		}
		return lookUp(ctx, args)
	}})
}

func buildWith(tb testing.TB, turns int, only agent.Tool) func() (string, error) {
	helper := agent.New(script(turns), []agent.Tool{only}, agent.FailAfterModelCalls(turns), agent.RetryTools(2))
	return func() (string, error) {
		run, err := helper.Ask(tb.Context(), "Go.")
		return run.Answer, err
	}
}

func nativeTools(tb testing.TB) compose.ToolsNodeConfig {
	typed, err := utils.InferTool("look_up", "Look up a course.", lookUp)
	require.NoError(tb, err)
	return compose.ToolsNodeConfig{
		Tools:               []tool.BaseTool{typed},
		ToolCallMiddlewares: []compose.ToolMiddleware{{Invokable: retryTwice}},
	}
}

func buildReact(tb testing.TB, turns int) func() (string, error) {
	helper, err := react.NewAgent(tb.Context(), &react.AgentConfig{
		ToolCallingModel: script(turns), ToolsConfig: nativeTools(tb), MaxStep: 2 * turns,
	})
	require.NoError(tb, err)
	return func() (string, error) {
		reply, err := helper.Generate(tb.Context(), []*schema.Message{schema.UserMessage("Go.")})
		if err != nil {
			return "", err
		}
		return reply.Content, nil
	}
}

func buildADK(tb testing.TB, turns int) func() (string, error) {
	helper, err := adk.NewChatModelAgent(tb.Context(), &adk.ChatModelAgentConfig{
		Model: script(turns), ToolsConfig: adk.ToolsConfig{ToolsNodeConfig: nativeTools(tb)}, MaxIterations: turns,
	})
	require.NoError(tb, err)
	runner := adk.NewRunner(tb.Context(), adk.RunnerConfig{Agent: helper})
	return func() (answer string, err error) {
		events := runner.Query(tb.Context(), "Go.")
		for event, more := events.Next(); more; event, more = events.Next() {
			if event.Err != nil {
				return "", event.Err
			}
			answer = event.Output.MessageOutput.Message.Content
		}
		return answer, nil
	}
}
