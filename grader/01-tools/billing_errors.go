package checks

import (
	"errors"
	"fmt"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/lessons/01-tools/exercises/given"
	"riverview.example/workbook/shared/agent"
)

// LookUpBalance returns the checks of billing_errors.
func LookUpBalance(lookUp func(func(string) (string, error), string) (string, error)) check.Suite {
	try := func(t *check.T, b billingReply) {
		var asked []string
		observation, err := lookUp(func(userID string) (string, error) {
			if asked = append(asked, userID); len(asked) > 1 {
				t.Fail("a second call", "one call", "Call the service once. Retrying is the harness's job.")
			}
			return b.text, b.err
		}, b.user)
		check.Equal(t, asked, []string{b.user}, "Call the service once, with userID.")
		b.class(t, b, observation, err)
	}
	return check.Suite{
		check.Each("sorts the three named errors", namedErrors, try),
		check.Each("sorts HTTP statuses", statuses, try),
		check.Each("sees through wrapping", wrappedErrors, try),
		check.Each("aborts when in doubt", doubtfulErrors, try),
	}
}

// A billingReply is what the service returns, with the check of its class.
type billingReply struct {
	user, text string
	err        error
	class      func(t *check.T, b billingReply, observation string, err error)
	why        string
}

func (b billingReply) String() string {
	return fmt.Sprintf("for %s the service returns %s", b.user, outcome(b.text, b.err))
}

func succeeds(t *check.T, b billingReply, observation string, err error) {
	if observation != b.text || err != nil {
		t.Fail(outcome(observation, err), outcome(b.text, nil), b.why)
	}
}

func isExpected(t *check.T, b billingReply, observation string, err error) {
	wantFailure(t, observation, err, b.why, b.err.Error())
}

func isTransient(t *check.T, b billingReply, observation string, err error) {
	if observation != "" || !errors.Is(err, b.err) || errors.Is(err, agent.ErrAborted) {
		t.Fail(outcome(observation, err), "no observation, and the service's error, itself or wrapped with %w", b.why+"\nThat is transient, so the harness should get to retry it.")
	}
}

func isAbort(t *check.T, b billingReply, observation string, err error) {
	if observation != "" || !errors.Is(err, b.err) || !errors.Is(err, agent.ErrAborted) {
		t.Fail(outcome(observation, err), "no observation, and agent.Abort of the service's error", b.why+"\nThat must end the run.")
	}
}

func failing(r *check.Rand, err error, class func(*check.T, billingReply, string, error), why string) billingReply {
	return billingReply{fmt.Sprintf("user_%04d", r.IntN(10000)), fmt.Sprintf("owes %d", r.Between(1, 999)), err, class, why}
}

func namedErrors(r *check.Rand) []billingReply {
	return []billingReply{
		failing(r, nil, succeeds, "Without an error, return the service's text as it is."),
		failing(r, given.ErrNoAccount, isExpected, "The account does not exist."),
		failing(r, given.ErrTimeout, isTransient, "The service timed out."),
		failing(r, given.ErrFraudHold, isAbort, "The account is under a fraud hold."),
	}
}

func statuses(r *check.Rand) (tasks []billingReply) {
	add := func(class func(*check.T, billingReply, string, error), why string, codes ...int) {
		for _, code := range codes {
			tasks = append(tasks, failing(r, &given.StatusError{Code: code}, class, why))
		}
	}
	add(isExpected, "A status from 400 to 499, but for 401, 403 and 429, says that the request was wrong.", 400, 402, 404, r.Between(405, 428), 430, 499)
	add(isTransient, "A 429, like a status from 500 up, says to come back later.", 429, 500, r.Between(501, 598), 599)
	add(isAbort, "A 401 or 403 says that the agent is not allowed to ask.", 401, 403)
	return tasks
}

func wrappedErrors(r *check.Rand) (tasks []billingReply) {
	for _, task := range append(namedErrors(r)[1:], statuses(r)...) {
		task.err = fmt.Errorf("%s: %w", r.Word(), task.err)
		task.why = "This error is wrapped in another, which == and a type assertion do not see through."
		tasks = append(tasks, task)
	}
	return tasks
}

func doubtfulErrors(r *check.Rand) []billingReply {
	const unknown, held = "This error is not in the table, whatever its text says.", "A fraud hold decides, whatever comes with it."
	return []billingReply{
		failing(r, errors.New(r.Word()+" overflow"), isAbort, unknown),
		failing(r, errors.New(given.ErrTimeout.Error()), isAbort, unknown),
		failing(r, errors.Join(given.ErrNoAccount, given.ErrFraudHold), isAbort, held),
		failing(r, errors.Join(given.ErrTimeout, given.ErrFraudHold), isAbort, held),
		failing(r, errors.Join(&given.StatusError{Code: 503}, given.ErrFraudHold), isAbort, held),
	}
}
