package checks

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/grader/check"
)

// outcome shows both results of a tool.
func outcome(observation string, err error) string {
	if err != nil {
		return fmt.Sprintf("%q and the Go error %q", observation, err)
	}
	return strconv.Quote(observation)
}

// wantJSON demands a result. The order of members and white space are free.
func wantJSON(t *check.T, observation string, err error, want, why string) {
	if err != nil || !assert.JSONEq(quiet{}, want, observation) {
		if err == nil && observation != "" {
			t.Fail(observation, want, why)
		}
		t.Fail(outcome(observation, err), want, why)
	}
}

// quiet lets a testify assertion serve as a plain comparison.
type quiet struct{}

func (quiet) Errorf(string, ...any) {}

// wantFailure demands the observation of an expected failure.
func wantFailure(t *check.T, observation string, err error, why string, mentions ...string) {
	const want = `an observation that starts with "error:", and a nil error`
	if err != nil {
		t.Fail(outcome(observation, err), want, why+"\nThat is an expected failure. It is for the model to read, so it is not a Go error.")
	}
	if !strings.HasPrefix(observation, "error:") {
		t.Fail(outcome(observation, err), want, why)
	}
	for _, mention := range mentions {
		// Either way of printing it, %s or %q, will do.
		if !strings.Contains(observation, mention) && !strings.Contains(observation, strconv.Quote(mention)) {
			t.Fail(outcome(observation, err), fmt.Sprintf("an observation that contains %q", mention), "The model can mend only what the observation tells it.")
		}
	}
}

// subject returns a made-up subject of n capital letters.
func subject(r *check.Rand, n int) string { return strings.ToUpper(r.Word()[:n]) }
