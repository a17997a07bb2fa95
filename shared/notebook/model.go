package notebook

import (
	"flag"
	"io"

	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/standin"
)

func declareModelFlags(set *flag.FlagSet, flags *llm.Flags) {
	set.BoolVar(&flags.Live, "live", false, "use a real model in place of the stand-in")
	set.StringVar(&flags.Model, "model", "", "use the real model `NAME`; ollama/NAME means local Ollama")
	set.StringVar(&flags.BaseURL, "base-url", "", "use the chat-completions endpoint at `URL`")
}

// A modelSource is the model of one run of a lesson.
type modelSource struct {
	client *llm.Client
	live   bool
	about  string // for the run's first lines
}

func openModel(flags llm.Flags, _ io.Writer) (*modelSource, error) {
	settings, err := llm.Load(flags)
	if err != nil {
		return nil, err
	}
	if !settings.Live {
		return &modelSource{
			client: llm.InProcess(standin.Name, standin.New()),
			about:  "the offline stand-in, a small set of rules and not an LLM. --live uses a real model.",
		}, nil
	}
	client, err := llm.Connect(settings)
	return &modelSource{client: client, live: true, about: settings.Model + ", live."}, err
}

// close ends the run.
func (m *modelSource) close() error { return nil }
