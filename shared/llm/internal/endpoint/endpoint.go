// Package endpoint sends a request to a provider over HTTP. It tries again
// where that can help, and otherwise says in one sentence what would.
package endpoint

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"riverview.example/workbook/shared/llm/internal/wire"
	"riverview.example/workbook/shared/trace"
)

const (
	maxAttempts  = 4
	firstWait    = 500 * time.Millisecond
	maxReplySize = 8 << 20
	// A shorter key is a placeholder, such as "ollama", and also a word.
	minKeyLength = 8
)

// Gemini and Groq name the wait in their message instead of in Retry-After.
var waitInText = regexp.MustCompile(`(?i)(?:retry|try again) in ((?:[\d.]+(?:ms|s|m|h))+)`)

// An Endpoint is one model at one provider. It is safe for use from many
// goroutines.
type Endpoint struct {
	Model, BaseURL string
	Key            func() string
	KeyName        string // the variable that holds the key
	MaxTokens      int
	Timeout        time.Duration // for one Send, with all its attempts

	refused refusals
}

// Send returns the body of the provider's reply. Its error is a *Failure, or
// the context's.
func (e *Endpoint) Send(caller context.Context, request wire.Request) ([]byte, error) {
	ctx, cancel := context.WithTimeout(caller, e.Timeout)
	defer cancel()
	deadline, _ := ctx.Deadline()

	capped := request.Capped(e.MaxTokens)
	ownCap := !request.Has("max_tokens")
	for attempt := 1; ; {
		sent := e.refused.apply(capped)
		body, failure := e.post(ctx, sent)
		switch {
		case failure == nil:
			return body, nil
		case caller.Err() != nil:
			return nil, caller.Err()
		case ctx.Err() != nil:
			return nil, transient("%s gave no reply in %v: try again, or raise --timeout for a slow model", e.host(), e.Timeout)
		}
		if note := e.refused.learn(sent, failure.problem); note != "" {
			trace.Remark(ctx, note)
			continue
		}
		if ownCap && capTooLarge(failure.problem) {
			trace.Remark(ctx, fmt.Sprintf("this model has no room for a reply of %d tokens; sent no limit", e.MaxTokens))
			capped, ownCap = request, false
			continue
		}
		if failure.Permanent || attempt == maxAttempts {
			return nil, failure
		}

		wait := failure.wait
		if wait < 0 {
			// The random part keeps a whole class from retrying in step.
			wait = firstWait<<(attempt-1) + rand.N(firstWait/2)
		}
		if wait > time.Until(deadline) {
			failure.Text = fmt.Sprintf("%s needs a wait of %v (%s): try again after that, or choose another model with --model",
				e.host(), wait.Round(time.Second), failure.cause)
			failure.Permanent, failure.Fatal = true, true
			return nil, failure
		}
		trace.Remark(ctx, fmt.Sprintf("%s failed (%s); tried again after %v", e.host(), failure.cause, wait.Round(100*time.Millisecond)))
		select {
		case <-time.After(wait):
			attempt++
		case <-caller.Done():
			return nil, caller.Err()
		}
	}
}

func (e *Endpoint) post(ctx context.Context, request wire.Request) ([]byte, *Failure) {
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, e.BaseURL+"/chat/completions", bytes.NewReader(request.JSON()))
	if err != nil {
		return nil, e.unreachable(err)
	}
	post.Header.Set("Content-Type", "application/json")
	key := e.Key()
	if key != "" {
		post.Header.Set("Authorization", "Bearer "+key)
	}
	// A redirect is not followed: the key goes only where the user sent it.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(post)
	if err != nil {
		return nil, e.unreachable(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplySize+1))
	if err != nil {
		return nil, e.unreachable(err)
	}
	if len(body) > maxReplySize {
		return nil, fatal("%s sent more than %d MB, which is no chat reply: check --base-url", e.host(), maxReplySize>>20)
	}
	if len(key) >= minKeyLength {
		body = bytes.ReplaceAll(body, []byte(key), []byte("****"))
	}
	problem := wire.FindProblem(response.StatusCode, body)
	if problem == nil {
		return wire.Essentials(bytes.TrimPrefix(body, []byte("\uFEFF"))), nil
	}
	failure := e.explain(*problem)
	failure.wait = askedWait(response.Header.Get("Retry-After"), problem.Cause)
	return nil, failure
}

// askedWait returns how long the provider wants to be left alone, or -1.
func askedWait(header, cause string) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); seconds >= 0 && (err == nil || errors.Is(err, strconv.ErrRange)) {
		return time.Duration(min(seconds, 1e6) * float64(time.Second))
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(0, time.Until(date))
	}
	if match := waitInText.FindStringSubmatch(cause); match != nil {
		if wait, err := time.ParseDuration(match[1]); err == nil {
			return wait
		}
	}
	return -1
}
