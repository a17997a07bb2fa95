package llm_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm"
)

const credits = "Please tell me, since I am planning next term, how many credits the course CSCI 210 is worth."

func noon() time.Time { return time.Date(2026, 10, 14, 12, 0, 0, 0, time.UTC) }

func record(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "run.jsonl")
	client, _ := serve(t, llm.Flags{Record: path, Clock: noon()},
		says("stop", content("<think>hm</think>first")), says("stop", content("second")),
		status(200, `{"user_id":"account-7","choices":[{"message":{"content":"your key is `+secret+`"}}]}`),
		status(400, "bad role"), says("stop", content("verdict")))
	ask(t, client, question(credits))
	ask(t, client, question(credits))
	ask(t, client, question("key?"))
	_ = failure(t, client, question("fail"))
	judge, err := client.Sibling("ollama/judge")
	require.NoError(t, err)
	ask(t, judge, question(credits))
	require.NoError(t, client.Close())
	isolate(t)
	return path
}

func TestAReplayNeedsNoKeyAndNoServer(t *testing.T) {
	client := open(t, llm.Flags{Replay: record(t), MaxCalls: 1})
	assert.Equal(t, "m", client.Name())
	clock, _ := client.Recorded()
	assert.Equal(t, noon(), clock)

	judge, err := client.Sibling("ollama/judge")
	require.NoError(t, err)
	choice, _ := ask(t, judge, question(credits))
	assert.Equal(t, "verdict", choice.Message.Content)
	assert.ErrorContains(t, failure(t, client, question("fail")), "bad role")
	for _, want := range [][2]string{{"first", "<think>"}, {"second", ""}, {"first", "repeated an earlier one"}} {
		choice, notes := ask(t, client, question(credits))
		assert.Equal(t, want[0], choice.Message.Content)
		assert.Contains(t, notes, want[1])
	}
}

func TestARecordingHoldsNoKeyHeaderOrAccount(t *testing.T) {
	data, err := os.ReadFile(record(t))
	require.NoError(t, err)
	assert.Contains(t, string(data), "your key is ****")
	assert.NotRegexp(t, "(?i)"+secret+"|bearer|authorization|retry-after|account-7", string(data))
}

func TestAnUnrecordedRequestSaysHowItDiffers(t *testing.T) {
	client := open(t, llm.Flags{Replay: record(t)})
	err := failure(t, client, question(strings.Replace(credits, "210", "310", 1)))
	assert.ErrorContains(t, err, `messages[0].content is "…its the course CSCI 310 is worth.", and in the nearest one it is "…its the course CSCI 210 is worth."`)
	assert.True(t, llm.Permanent(err) && llm.ProviderFailed(err))

	toolless := question(credits)
	toolless.Tools = nil
	assert.ErrorContains(t, failure(t, client, toolless), `tools[0].function.name is absent, and in the nearest one it is "look"`)
}

func TestRecordingFiles(t *testing.T) {
	path := record(t)
	good, err := os.ReadFile(path)
	require.NoError(t, err)
	header, _, _ := strings.Cut(string(good), "\n")
	for text, want := range map[string]string{
		"\uFEFF" + strings.ReplaceAll(string(good), "\n", "\r\n\r\n"): "",
		"":                           "not a recording",
		`{"version":1,"case":"gpa"}`: "not a recording",
		header:                       "holds no replies",
		string(good[:len(good)-9]):   "line 6 of",
		strings.Replace(string(good), `"version":1`, `"version":2`, 1): "update the workbook",
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		settings, err := llm.Load(llm.Flags{Replay: path})
		require.NoError(t, err)
		if _, err := llm.Connect(settings); want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want)
		}
	}
}

func TestRecordingLosesNothingAndLeavesNoEmptyFile(t *testing.T) {
	settings, err := llm.Load(llm.Flags{Record: record(t), Model: "ollama/m"})
	require.NoError(t, err)
	_, err = llm.Connect(settings)
	assert.ErrorContains(t, err, "is already there")

	client, _ := serve(t, llm.Flags{Record: "new.jsonl"}, status(401, ""))
	_ = failure(t, client, question("hi"))
	require.NoError(t, client.Close())
	assert.NoFileExists(t, "new.jsonl")
}
