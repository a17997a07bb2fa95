package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/llm/standin"
)

// start runs the whole program on a free port.
func start(t *testing.T, args ...string) (address string, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		status <- program().Run(ctx, append(args, "--addr", "0"), nil, stdout, &stderr)
		stdout.Close()
	}()
	for lines := bufio.NewScanner(printed); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(lines.Text())
	}
	return address, func() {
		cancel()
		assert.Equal(t, 0, <-status, stderr.String())
	}
}

// host serves the chat with a model and pages of the test's choosing.
func host(t *testing.T, model llm.Model, pages ...lessons.Page) string {
	server := httptest.NewServer(newServer(tutor{model, pages}, "a script.", false))
	t.Cleanup(server.Close)
	return server.URL
}

func kilns() lessons.Page  { return lessons.NewPage("kilns", "# Kilns\n\nA kiln is hot.\n") }
func glazes() lessons.Page { return lessons.NewPage("glazes", "# Glazes\n\nA glaze is glass.\n") }

func read(page string) scripted.Reply {
	return scripted.Call("read_course_page", `{"page": "`+page+`"}`)
}

// post asks a question and returns the last update, or else why it was refused.
func post(t *testing.T, address, question string, pins ...string) (last update, refusal string) {
	t.Helper()
	response, err := http.PostForm(address, url.Values{"question": {question}, "pin": pins})
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	if response.StatusCode != http.StatusOK {
		return last, string(body)
	}
	for line := range strings.Lines(string(body)) {
		require.NoError(t, json.Unmarshal([]byte(line), &last))
	}
	return last, ""
}

func TestOfflineItChoosesAPageAndQuotesIt(t *testing.T) {
	address, stop := start(t)
	defer stop()
	for question, page := range map[string]string{
		"What is a harness?":           "01-tools",
		"Where is an agent's memory?":  "02-handloop",
		"What is middleware?":          "03-framework",
		"How do I unit test an agent?": "03-framework",
	} {
		last, _ := post(t, address, question)
		assert.Contains(t, last.Turn, "From <code>"+page+"</code>", question)
		assert.Contains(t, last.Turn, `data-page="`+page+`"`, question)
		assert.NotContains(t, last.Turn, "has no rule for")
	}
}

func TestItTakesTheModelFlagsOfTheLessons(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "unused")
	endpoint := httptest.NewServer(standin.New())
	defer endpoint.Close()
	recording := filepath.Join(t.TempDir(), "chat.jsonl")

	address, stop := start(t, "--base-url", endpoint.URL, "--model", "mock", "--record", recording)
	live, _ := post(t, address, "What is middleware?")
	stop()
	endpoint.Close()
	address, stop = start(t, "--replay", recording)
	replayed, _ := post(t, address, "What is middleware?")
	stop()
	assert.Contains(t, live.Turn, "<blockquote>")
	assert.Equal(t, live.Turn, replayed.Turn)
}

func TestAPinIsEnforced(t *testing.T) {
	model := scripted.New(read("glazes"), read("kilns"), scripted.Say("Hot."))
	last, _ := post(t, host(t, model, kilns(), glazes()), "How hot?", "kilns")
	assert.NotContains(t, model.Requests()[0].Tools[0].Function.Description, "glazes")
	assert.Contains(t, model.Requests()[1].Messages[3].Content, "error: bad arguments")
	assert.Contains(t, last.Turn, `data-page="kilns"`)
	assert.NotContains(t, last.Turn, `data-page="glazes"`)
	assert.Contains(t, last.Turn, "3 model calls")
}

func TestAChatRemembersOnlyItsOwnAnsweredQuestions(t *testing.T) {
	model := scripted.New(scripted.Say("A1"), read("kilns"), scripted.Fail(errors.New("no credit")), scripted.Say("B1"), scripted.Say("A3"))
	address := host(t, model, kilns())
	first, _ := post(t, address, "a1")
	failed, _ := post(t, address+first.URL, "a2")
	post(t, address, "b1")
	post(t, address+first.URL, "a3")

	assert.True(t, failed.Failed)
	assert.Contains(t, failed.Turn, "no credit")
	sent := func(request int) (texts []string) {
		for _, message := range model.Requests()[request].Messages[1:] {
			texts = append(texts, message.Content)
		}
		return texts
	}
	assert.Equal(t, []string{"b1"}, sent(3))
	assert.Equal(t, []string{"a1", "A1", "a3"}, sent(4))
}

func TestBadQuestionsNeverReachTheModel(t *testing.T) {
	model := scripted.New()
	address := host(t, model, kilns())
	for _, c := range []struct{ path, question, pin, want string }{
		{"/", " \r\n", "kilns", "1 to 2000 characters"},
		{"/", strings.Repeat("é", maxQuestion+1), "kilns", "1 to 2000 characters"},
		{"/", strings.Repeat("x", maxRequestSize), "kilns", "1 to 2000 characters"},
		{"/", "Why?", "glazes", `no page "glazes"`},
		{"/chats/OLD", "Why?", "kilns", "start a new one"},
	} {
		_, refusal := post(t, address+c.path, c.question, c.pin)
		assert.Contains(t, refusal, c.want)
	}
	assert.Empty(t, model.Requests())
}

func TestTheLimitsOfChats(t *testing.T) {
	var all chats
	c, err := all.begin("", "first")
	require.NoError(t, err)
	_, err = all.begin(c.ID, "second")
	require.ErrorContains(t, err, "still answering")

	c.Turns = make([]turn, maxTurns)
	all.end(c)
	_, err = all.begin(c.ID, "one too many")
	require.ErrorContains(t, err, "50 questions")

	for range maxChats {
		_, err = all.begin("", "another")
	}
	require.ErrorContains(t, err, "200 chats")
}
