package report_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

// grid returns a report with a case for each word, and a run for each letter:
// passed, failed, crashed, lost to an outage, unchecked.
func grid(text string) report.Report {
	var runs []trace.Run
	for i, word := range strings.Fields(text) {
		for trial, letter := range word {
			run := map[rune]trace.Run{
				'p': {Passed: new(true)}, 'f': {Passed: new(false)}, 'c': {Error: "boom"}, 'o': {Error: "503", ProviderFailed: true},
			}[letter]
			run.Case, run.Trial = fmt.Sprint("c", i), trial
			runs = append(runs, run)
		}
	}
	return report.Of(runs, nil)
}

func TestOnlyTheAgentsOwnFailuresAreScored(t *testing.T) {
	r := grid("ppo pc oo u")
	assert.Equal(t, 0.75, *r.PassRate)
	assert.Equal(t, 2, r.ScoredCases)
	assert.Equal(t, map[report.Outcome]int{report.Pass: 3, report.Crash: 1, report.Provider: 3, report.Unchecked: 1}, r.Outcomes)

	var out strings.Builder
	r.Print(terminal.Open(&out))
	assert.Contains(t, out.String(), "c0    ✓✓~   503")
	assert.Contains(t, out.String(), "3 lost to the provider")
}

func TestNothingScoredIsNoRateOfZero(t *testing.T) {
	data, err := json.Marshal(grid("u o"))
	require.NoError(t, err)
	assert.Contains(t, string(data), `"pass_rate":null,"stderr":null`)
	_, err = report.Compare(grid("u"), grid("p"))
	assert.ErrorContains(t, err, "no case has a scored run on both sides")
}

func TestCasesOverruleTheStoredVerdict(t *testing.T) {
	r := report.Of([]trace.Run{
		{Case: "a", ProviderFailed: true},
		{Case: "a", Answer: "5", Passed: new(true)},
		{Case: "stranger", Passed: new(true)},
	}, []eval.Case{{ID: "a", Number: new(4.0)}, {ID: "b"}})
	assert.Equal(t, 2, r.Runs, "the second try of a takes the place of the first")
	assert.Equal(t, "answer: gives 5, want 4", r.Results[0].Reason)
	assert.Equal(t, map[eval.Stage]int{eval.Generation: 1}, r.Stages)
	assert.Equal(t, []string{"not among the cases, so not scored: stranger", "no run of 1 case: b"}, r.Warnings)
}

func TestCompare(t *testing.T) {
	for _, tc := range []struct {
		name, before, after string
		verdict             report.Verdict
		p                   float64
		warning             string
	}{
		{"six flips", "f f f f f f p", "p p p p p p p", report.Better, 1.0 / 32, ""},
		{"six regressions", "pp pp pp pp pp pp", "pf pf pf pf pf ff", report.Worse, 1.0 / 32, ""},
		{"two wobbles do not hide eight fixes", strings.Repeat("ffff ", 8) + "pppp pppp", strings.Repeat("pppp ", 8) + "pppf pppf", report.Better, 1.0 / 128, ""},
		{"five flips", "f f f f f", "p p p p p", report.NoEvidence, 1.0 / 16, ""},
		{"one flip, repeated", strings.Repeat("f", 100), strings.Repeat("p", 100), report.NoEvidence, 1, ""},
		{"an outage is no regression", "p p p p p p p", "o o o o o o p", report.NoEvidence, 1, "left out"},
		{"uneven repeats", "p", "pp", report.NoEvidence, 1, "repeat both equally"},
	} {
		c, err := report.Compare(grid(tc.before), grid(tc.after))
		require.NoError(t, err)
		assert.Equal(t, tc.verdict, c.Verdict, tc.name)
		assert.InDelta(t, tc.p, c.PValue, 1e-12, tc.name)
		assert.Equal(t, tc.warning == "", len(c.Warnings) == 0, tc.name)
		assert.Contains(t, strings.Join(c.Warnings, "\n"), tc.warning, tc.name)
	}
}
