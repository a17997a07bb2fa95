package wire_test

import (
	"encoding/json"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm/internal/wire"
)

// Whatever a provider sends is a problem with a cause, or a reply that can be
// sent back as part of a well-formed chat.
func FuzzReply(f *testing.F) {
	f.Add(`{"choices":[{"message":{"content":[{"text":"a"}],"tool_calls":[{"function":{"arguments":{}},"extra_content":1},null]}}]}`, "hm</think>4")
	f.Add(`[{"error":{"code":"429","metadata":{"raw":"<p>x"}}}]`, `<tool_call>[{"name":"look","arguments":"{"}]</tool_call><function=look>{}`)
	f.Add("", "```json\n{\"name\":\"look\",\"parameters\":{}}\n```")
	request, err := wire.NewRequest([]byte(`{"tools":[{"function":{"name":"look"}}],"stop":["Observation"]}`), "m")
	require.NoError(f, err)

	f.Fuzz(func(t *testing.T, body, text string) {
		quoted, _ := json.Marshal(text)
		for _, body := range []string{body, `{"choices":[{"message":{"content":` + string(quoted) + `}}]}`} {
			if wire.FindProblem(200, []byte(body)) != nil {
				require.NotEmpty(t, wire.FindProblem(500, []byte(body)).Cause)
				continue
			}
			reply := request.Read([]byte(body)).Response.Choices[0]
			require.Equal(t, len(reply.Message.ToolCalls) > 0, reply.FinishReason == openai.FinishReasonToolCalls)

			chat := openai.ChatCompletionRequest{Messages: []openai.ChatCompletionMessage{reply.Message, reply.Message}}
			data, err := json.Marshal(chat)
			require.NoError(t, err)
			next, err := wire.NewRequest(data, "m")
			require.NoError(t, err)
			var sent openai.ChatCompletionRequest
			require.NoError(t, json.Unmarshal(next.JSON(), &sent))
			ids := map[string]bool{"": true}
			for _, message := range sent.Messages {
				for _, call := range message.ToolCalls {
					require.False(t, ids[call.ID])
					require.True(t, json.Valid([]byte(call.Function.Arguments)))
					ids[call.ID] = true
				}
			}
		}
	})
}
