package evalpage

import (
	"fmt"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/eval/runfile"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// A browser chokes on a page of hundreds of megabytes. So a file's traces are
// kept up to these sizes in bytes, and passing runs cannot crowd out the rest.
const (
	roomForPassed = 6 << 20
	roomForOthers = 18 << 20
	maxText       = 8000 // of one message
	lineOverhead  = 100
)

// A File is one runs file as a page shows it.
type File struct {
	Name   string
	Report report.Report

	transcripts              map[runfile.Key][]line
	questions                map[string]string
	usedByPassed, usedByRest int
}

// A line is one thing that was said or done in a run.
type line struct {
	Kind string // Question, Thought, Action and so on; also the class in the page
	Text string
	Bad  bool
}

// Keep stores the run's trace for the page, if there is room left.
func (f *File) Keep(run trace.Run, result report.Result) {
	if f.transcripts == nil {
		f.transcripts, f.questions = map[runfile.Key][]line{}, map[string]string{}
	}
	used, room := &f.usedByRest, roomForOthers
	if result.Outcome == report.Pass {
		used, room = &f.usedByPassed, roomForPassed
	}
	key := runfile.Key{Case: run.Case, Trial: run.Trial}
	delete(f.transcripts, key)
	for _, message := range run.Messages {
		if message.Role == openai.ChatMessageRoleUser && f.questions[run.Case] == "" {
			f.questions[run.Case] = terminal.Clip(message.Content, 200)
		}
	}
	if *used >= room {
		return
	}
	f.transcripts[key] = transcript(run)
	for _, l := range f.transcripts[key] {
		*used += len(l.Text) + lineOverhead
	}
}

// transcript is the run's trace with the user's turns put back in.
func transcript(run trace.Run) []line {
	lines := []line{}
	add := func(kind, text string, bad bool) {
		if len(text) > maxText {
			text = fmt.Sprintf("%s … (%d more bytes are in the runs file)", strings.ToValidUTF8(text[:maxText], ""), len(text)-maxText)
		}
		if text != "" || kind == "Observation" {
			lines = append(lines, line{kind, terminal.Safe(text), bad})
		}
	}
	steps, lastAnswer := run.Trace(), ""
	for _, message := range run.Messages {
		switch message.Role {
		case openai.ChatMessageRoleSystem, openai.ChatMessageRoleDeveloper:
			add("System", message.Content, false)
		case openai.ChatMessageRoleUser:
			add("User", message.Content, false)
		case openai.ChatMessageRoleAssistant:
			n := max(1, len(message.ToolCalls)) // the steps that this reply gave
			for _, step := range steps[:n] {
				add("Thought", step.Thought, false)
				if len(message.ToolCalls) == 0 {
					lastAnswer = step.Observation
					add("Answer", step.Observation, false)
				} else {
					add("Action", step.Action(), false)
					add("Observation", step.Observation, trace.IsError(step.Observation))
				}
				add("Note", step.Note, false)
			}
			steps = steps[n:]
			if len(message.ToolCalls) > 0 && message.Content == run.Answer {
				lastAnswer = run.Answer // it is on the page already, as a thought
			}
		}
	}
	if run.Answer != lastAnswer {
		add("Answer", run.Answer, false)
	}
	add("Error", run.Error, true)
	return lines
}
