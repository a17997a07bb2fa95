package agent_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm/scripted"
)

func roles(messages []openai.ChatCompletionMessage) string {
	var all []string
	for _, message := range messages {
		all = append(all, message.Role)
	}
	return strings.Join(all, " ")
}

func TestASavedConversationResumes(t *testing.T) {
	model := scripted.Loop(scripted.Call("works", "{}"), scripted.Say("done"))
	helper := agent.New(model, []agent.Tool{fixed("works", "ok")}, agent.SystemPrompt("policy"))
	first, err := helper.Ask(t.Context(), "one")
	require.NoError(t, err)

	path := filepath.Join(t.TempDir(), "chat.json")
	require.NoError(t, first.Save(path))
	loaded, err := agent.LoadConversation(path)
	require.NoError(t, err)
	assert.Equal(t, first.Conversation, loaded)

	second, err := helper.Resume(t.Context(), loaded, "two")
	require.NoError(t, err)
	assert.Equal(t, "system user assistant tool assistant user", roles(model.Requests()[2].Messages))
	assert.Len(t, second.Trace(), 2, "a run's trace is of its own question")
	assert.Equal(t, first.Conversation, loaded, "Resume leaves its input alone")
}

func TestLoadConversation(t *testing.T) {
	for text, want := range map[string]string{
		"\uFEFF{\"version\":1,\r\n\"messages\":[{\"role\":\"user\",\"content\":\"hi\"}]}\r\n": "",
		`{"version":2}`:   "update the workbook",
		`{"messages":[]}`: `no "version"`,
		`{"version":1,"m`: "not a saved conversation",
		`{"version":1,"summary":{"text":"x","covers":3}}`: "not there",
	} {
		path := filepath.Join(t.TempDir(), "chat.json")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		loaded, err := agent.LoadConversation(path)
		if want == "" {
			require.NoError(t, err)
			assert.Equal(t, "hi", loaded.Messages[0].Content)
		} else {
			assert.ErrorContains(t, err, want)
		}
	}
}

func TestSummarizeShortensRequestsAndKeepsTheHistory(t *testing.T) {
	twoCalls := scripted.Call("works", "").And("works", "")
	model := scripted.New(twoCalls, twoCalls, scripted.Say("done"), scripted.Say("more"))
	writer := scripted.New(scripted.Say("GIST"))
	helper := agent.New(model, []agent.Tool{fixed("works", "ok")}, agent.SystemPrompt("policy"), agent.Summarize(writer, 7, 1))
	run, err := helper.Ask(t.Context(), "the question")
	require.NoError(t, err)

	sent := model.Requests()[2].Messages
	assert.Equal(t, "system user assistant tool tool", roles(sent), "results stay with their calls")
	assert.Regexp(t, `(?s)^policy.*GIST$`, sent[0].Content)
	assert.Equal(t, "the question", sent[1].Content)
	assert.Len(t, run.Messages, 9)
	assert.Equal(t, 4, run.Usage.ModelCalls, "the summary is paid for")

	_, err = helper.Resume(t.Context(), run.Conversation, "and?")
	require.NoError(t, err)
	assert.Contains(t, model.Requests()[3].Messages[0].Content, "GIST")
	assert.Len(t, writer.Requests(), 1, "the summary is not written again")
}

func TestAFailedSummaryLosesNothing(t *testing.T) {
	model := scripted.New(scripted.Call("works", ""), scripted.Call("works", ""), scripted.Say("done"))
	writer := scripted.Loop(scripted.Fail(errors.New("503")))
	run, err := agent.New(model, []agent.Tool{fixed("works", "ok")}, agent.Summarize(writer, 3, 1)).Ask(t.Context(), "go")
	require.NoError(t, err)
	assert.Len(t, model.Requests()[2].Messages, 5)
	assert.Contains(t, run.Trace()[2].Note, "no summary was made (503)")
}
