package runner

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/runfile"
	"riverview.example/workbook/shared/trace"
)

// resume opens Out and takes over its finished runs. They are checked afresh,
// since mending a check should not cost a single call to the model.
func (s *session) resume(cases []eval.Case, repeat int) (err error) {
	byID := make(map[string]eval.Case, len(cases))
	for _, c := range cases {
		byID[c.ID] = c
	}
	stale := 0
	s.out, err = runfile.Append(s.Out, func(run trace.Run) error {
		c, wanted := byID[run.Case]
		switch {
		case run.ProviderFailed:
		case s.Model != "" && run.Model != s.Model:
			return fmt.Errorf("this run is of the model %q, not %q: name a new file for the runs", run.Model, s.Model)
		case s.Agent != "" && run.Agent != s.Agent:
			return fmt.Errorf("this run is of the agent %q, not %q: name a new file for the runs", run.Agent, s.Agent)
		case wanted && askedOtherwise(run, c.Question):
			return fmt.Errorf("the question of %s has changed since this run: delete its lines, or name a new file for the runs", c.ID)
		case wanted && run.Trial < repeat:
			fresh := checked(c, run)
			if run.Passed != nil && *run.Passed != *fresh.Passed {
				stale++
			}
			s.done[runfile.Key{Case: run.Case, Trial: run.Trial}] = fresh
		}
		return nil
	})
	if err == nil && stale > 0 && s.Progress != nil {
		fmt.Fprintf(s.Progress, "The checks now mark %d of the runs in %s differently. The file keeps the old marks, so give --cases to report and compare.\n", stale, s.Out)
	}
	return err
}

// askedOtherwise reports whether the run shows what was asked, and it was not
// this question.
func askedOtherwise(run trace.Run, question string) bool {
	fromUser := func(m openai.ChatCompletionMessage) bool { return m.Role == openai.ChatMessageRoleUser }
	asksIt := func(m openai.ChatCompletionMessage) bool { return fromUser(m) && strings.Contains(m.Content, question) }
	return slices.ContainsFunc(run.Messages, fromUser) && !slices.ContainsFunc(run.Messages, asksIt)
}
