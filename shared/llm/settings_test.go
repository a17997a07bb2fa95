package llm_test

import (
	"fmt"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/llm"
)

func write(t *testing.T, name, text string) {
	require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
}

// loaded returns the model, the endpoint and the masked key.
func loaded(t *testing.T, flags llm.Flags) string {
	t.Helper()
	settings, err := llm.Load(flags)
	require.NoError(t, err)
	require.True(t, settings.Live)
	assert.NotContains(t, fmt.Sprintf("%#v", settings), "0123456789")
	return settings.Model + " " + settings.BaseURL + " " + settings.Sources()[2].Value
}

func TestFlagsBeatTheEnvironmentWhichBeatsTheFile(t *testing.T) {
	isolate(t)
	assert.Equal(t, "openai/gpt-4.1-mini https://openrouter.ai/api/v1 none", loaded(t, llm.Flags{Live: true}))
	write(t, ".env", "WORKBOOK_MODEL=file\nOPENAI_BASE_URL=http://file/v1/")
	assert.Equal(t, "file http://file/v1 none", loaded(t, llm.Flags{Live: true}))
	t.Setenv("WORKBOOK_MODEL", "env")
	assert.Equal(t, "env http://flag/v1 none", loaded(t, llm.Flags{BaseURL: "http://flag/v1/chat/completions"}))
	assert.Equal(t, "flag http://file/v1 none", loaded(t, llm.Flags{Model: "flag"}))
}

func TestOnlyAFlagMakesARunLive(t *testing.T) {
	isolate(t)
	t.Setenv("OPENROUTER_API_KEY", secret)
	t.Setenv("WORKBOOK_MODEL", "m")
	write(t, ".env", "not even valid")
	settings, err := llm.Load(llm.Flags{})
	require.NoError(t, err)
	assert.False(t, settings.Live)
	_, err = llm.Connect(settings)
	assert.ErrorContains(t, err, "--live")
}

func TestEachKeyGoesOnlyWhereItBelongs(t *testing.T) {
	isolate(t)
	t.Setenv("OPENAI_API_KEY", secret+"OPEN")
	assert.Contains(t, loaded(t, llm.Flags{Live: true}), " none")
	t.Setenv("OPENROUTER_API_KEY", secret+"ROUT")
	for address, want := range map[string]string{
		"":                                 "****ROUT",
		"https://OpenRouter.ai/api/v1":     "****ROUT",
		"http://openrouter.ai/api/v1":      "****OPEN",
		"https://openrouter.ai.example/v1": "****OPEN",
		"https://api.openai.com/v1":        "****OPEN",
	} {
		assert.Contains(t, loaded(t, llm.Flags{Live: true, BaseURL: address}), want, address)
	}
	t.Setenv("OPENAI_BASE_URL", "https://api.openai.com/v1")
	assert.Equal(t, "gpt-4.1-mini https://api.openai.com/v1 ****OPEN", loaded(t, llm.Flags{Live: true}))
	assert.Equal(t, "qwen3:4b http://localhost:11434/v1 none", loaded(t, llm.Flags{Model: "ollama/qwen3:4b"}))
}

func TestAMissingKeyNamesTheFix(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	require.NoError(t, err)
	isolate(t)
	write(t, ".env", string(example))
	for _, want := range []string{"OPENROUTER_API_KEY is not set: copy .env.example to .env", ".env.txt: rename it to .env"} {
		settings, err := llm.Load(llm.Flags{Live: true})
		require.NoError(t, err)
		_, err = llm.Connect(settings)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, 2, exit.Report(io.Discard, err))
		write(t, ".env.txt", "")
	}
}

func TestDotenvAsPeopleSaveIt(t *testing.T) {
	isolate(t)
	for _, text := range []string{
		"\uFEFF# keys\r\n\r\nWORKBOOK_MODEL=a:b\r\n",
		"  workbook_model = a:b  # mine\n",
		"export WORKBOOK_MODEL='a:b'",
		"set WORKBOOK_MODEL=a:b",
		`$env:WORKBOOK_MODEL = "a:b"`,
		"WORKBOOK_MODEL=“a:b”\u00a0",
		"WORKBOOK_MODEL=a:b\nWORKBOOK_MODEL= # the example's empty line",
	} {
		write(t, ".env", text)
		assert.Regexp(t, "^a:b ", loaded(t, llm.Flags{Live: true}), text)
	}

	write(t, "go.mod", "module m")
	require.NoError(t, os.MkdirAll("lessons/one", 0o700))
	t.Chdir("lessons/one")
	assert.Regexp(t, "^a:b ", loaded(t, llm.Flags{Live: true}), "found from a lesson's folder")
}

func TestBadSettingsAreUsageErrorsThatShowNoKey(t *testing.T) {
	for _, test := range []struct {
		flags      llm.Flags
		file, want string
	}{
		{file: "\n" + secret, want: "line 2 of .env"},
		{file: "sk0123456789", want: "line 1 of .env"},
		{file: `OPENROUTER_API_KEY="` + secret, want: "line 1 of .env"},
		{file: "OPENROUTER_API_KEY=Bearer " + secret, want: "OPENROUTER_API_KEY in .env holds a space"},
		{file: "OPENAI_BASE_URL=" + secret, want: "OPENAI_BASE_URL in .env is not a web address"},
		{flags: llm.Flags{BaseURL: "localhost:8080"}, want: "like http://localhost:8080/v1"},
		{flags: llm.Flags{BaseURL: "http://host/v1?key=" + secret}, want: "put the key in OPENAI_API_KEY"},
		{flags: llm.Flags{Model: "ollama/"}, want: "names no model"},
		{flags: llm.Flags{Record: "a", Replay: "b"}, want: "do not go together"},
		{flags: llm.Flags{MaxCalls: -1}, want: "above 0"},
	} {
		isolate(t)
		write(t, ".env", test.file)
		test.flags.Live = true
		_, err := llm.Load(test.flags)
		require.ErrorContains(t, err, test.want)
		assert.NotContains(t, err.Error(), "0123456789")
		assert.Equal(t, 2, exit.Report(io.Discard, err))
	}
}
