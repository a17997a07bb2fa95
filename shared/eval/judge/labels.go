package judge

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/internal/mention"
	"riverview.example/workbook/shared/eval/internal/yamlfile"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/textfile"
	"riverview.example/workbook/shared/trace"
)

// A Label is a reader's own opinion of one run.
type Label struct {
	Case     string
	Trial    int
	Answer   string     // the answer that was read; if given, the label holds for no other
	Grounded *bool      // nil if not decided yet
	Stage    eval.Stage // corrects the suggested stage of a failed run
}

// Labels are the content of a labels file.
type Labels []Label

// For returns the run's label. It finds none if the answer has changed since
// the label was written.
func (labels Labels) For(run trace.Run) (Label, bool) {
	for _, label := range labels {
		if label.Case == run.Case && label.Trial == run.Trial && (label.Answer == "" || mention.Same(label.Answer, run.Answer)) {
			return label, true
		}
	}
	return Label{}, false
}

// LoadLabels reads a labels file, in YAML or JSON, of at most 8 MB.
func LoadLabels(path string) (Labels, error) {
	data, err := textfile.Read(path, yamlfile.MaxSize)
	if err != nil {
		return nil, exit.Usagef("reading the labels: %w", err)
	}
	labels, err := ParseLabels(data)
	if err != nil {
		return nil, exit.Usagef("%s: %w", path, err)
	}
	return labels, nil
}

// ParseLabels reads the text of a labels file. An error names its line.
func ParseLabels(data []byte) (Labels, error) {
	entries, err := yamlfile.Items(data, "labels")
	if err != nil {
		return nil, err
	}
	labels := make(Labels, len(entries))
	lines := map[Label]int{}
	for i, entry := range entries {
		label, trial := &labels[i], new(0)
		err := yamlfile.Fields(entry, map[string]yamlfile.Reader{
			"case":     yamlfile.Text(&label.Case),
			"trial":    yamlfile.Count(&trial),
			"answer":   yamlfile.Text(&label.Answer),
			"grounded": yamlfile.Bool(&label.Grounded),
			"stage":    yamlfile.Scalar(label.setStage),
		})
		label.Trial = *trial
		key := Label{Case: label.Case, Trial: label.Trial}
		switch {
		case err != nil:
			return nil, err
		case label.Case == "":
			return nil, yamlfile.Errorf(entry, "the label has no case: give it the id of the case that it is about")
		case lines[key] != 0:
			return nil, yamlfile.Errorf(entry, "trial %d of %q already has a label on line %d: delete one", label.Trial, label.Case, lines[key])
		}
		lines[key] = entry.Line
	}
	return labels, nil
}

func (l *Label) setStage(text string) error {
	if l.Stage = eval.Stage(yamlfile.Keyword(text)); text != "" && !slices.Contains(eval.Stages(), l.Stage) {
		return fmt.Errorf("is %q: write routing, tool or generation", text)
	}
	return nil
}

// StartLabels writes a labels file with a blank label for each answer. It
// never writes over a file.
func StartLabels(path string, runs []trace.Run) error {
	if !slices.ContainsFunc(runs, func(run trace.Run) bool { return run.Answer != "" }) {
		return errors.New("no run has an answer to label")
	}
	var text strings.Builder
	text.WriteString("# After each \"grounded:\", write true or false. Leave it blank to skip that run.\nversion: 1\nlabels:\n")
	for _, run := range runs {
		if run.Answer == "" {
			continue
		}
		shown := exhibitOf(run)
		fmt.Fprintf(&text, "\n  # %s\n", comment(shown.Question))
		for _, o := range shown.Observations {
			fmt.Fprintf(&text, "  #   %s gave %s\n", comment(o.Call), comment(o.Result))
		}
		fmt.Fprintf(&text, "  - case: %q\n    trial: %d\n    answer: %q\n    grounded:\n", run.Case, run.Trial, run.Answer)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return exit.Usagef("starting the labels: %w", err)
	}
	_, err = file.WriteString(text.String())
	return errors.Join(err, file.Close())
}

// comment keeps text on one line, and to the characters that YAML allows.
func comment(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}
