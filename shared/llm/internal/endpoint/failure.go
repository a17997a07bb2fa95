package endpoint

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"riverview.example/workbook/shared/llm/internal/wire"
	"riverview.example/workbook/shared/terminal"
)

var (
	badKey   = regexp.MustCompile(`(?i)api.key (?:is )?(?:not valid|expired)|(?:invalid|incorrect|valid) api.key`)
	noTools  = regexp.MustCompile(`(?i)support.{0,12} (?:tool|function.call)|(?:tools?|tool.use|(?:tool|function).calling)\W+(?:is |are )?not (?:supported|enabled)|--jinja|--enable-auto-tool-choice`)
	noModel  = regexp.MustCompile(`(?i)model.{0,80}(?:not found|not exist|decommissioned|no longer)|(?:not a valid|invalid|unknown) model|no endpoints found`)
	tooLong  = regexp.MustCompile(`(?i)context.(?:length|size|window)|prompt is too long`)
	badCall  = regexp.MustCompile(`(?i)tool_use_failed|failed to parse (?:input|tool call)|error parsing tool call`)
	flagged  = regexp.MustCompile(`(?i)moderation|flagged`)
	ollamaAt = regexp.MustCompile(`:11434$`)
)

// A Failure is the reason that a request got no reply.
type Failure struct {
	Text      string `json:"text"`                // one sentence, with the fix
	Permanent bool   `json:"permanent,omitempty"` // the same request would fail again
	Fatal     bool   `json:"fatal,omitempty"`     // so would any other
	BadCall   bool   `json:"bad_call,omitempty"`  // the server could not read the model's tool call

	problem wire.Problem
	cause   string
	wait    time.Duration // before the next attempt; below 0 if the provider named none
}

func (f *Failure) Error() string { return f.Text }

func transient(format string, args ...any) *Failure {
	return &Failure{Text: fmt.Sprintf(format, args...), wait: -1}
}

func permanent(format string, args ...any) *Failure {
	return &Failure{Text: fmt.Sprintf(format, args...), Permanent: true}
}

func fatal(format string, args ...any) *Failure {
	return &Failure{Text: fmt.Sprintf(format, args...), Permanent: true, Fatal: true}
}

func (e *Endpoint) explain(problem wire.Problem) *Failure {
	cause := strings.TrimRight(terminal.Clip(problem.Cause, 300), ". ")
	failure := e.diagnose(problem, cause)
	failure.problem, failure.cause = problem, cause
	return failure
}

func (e *Endpoint) diagnose(problem wire.Problem, cause string) *Failure {
	host, status, said := e.host(), problem.Status, problem.Code+" "+problem.Cause
	switch {
	case status == http.StatusPaymentRequired || problem.Code == "insufficient_quota":
		return fatal("%s wants more credit (%s): add some, lower --max-tokens, or choose a free model with --model", host, cause)
	case badCall.MatchString(said):
		failure := permanent("%s could not read the model's tool call (%s): choose a stronger model with --model", host, cause)
		failure.BadCall = true
		return failure
	case noTools.MatchString(said):
		return fatal("%s cannot call tools at %s (%s): choose a model that can with --model, or see docs/models.md for the server's flags", e.Model, host, cause)
	case status == http.StatusTooManyRequests:
		return transient("%s is limiting requests (%s): wait a minute, or choose another model with --model", host, cause)
	case status == http.StatusRequestTimeout || status >= 500 && status != http.StatusNotImplemented:
		return transient("%s failed (%s): try again later, or choose another model with --model", host, cause)
	case status == http.StatusUnauthorized && e.Key() == "":
		return fatal("%s wants a key (%s): put yours in .env as %s", host, cause, e.KeyName)
	case status == http.StatusUnauthorized || badKey.MatchString(said):
		return fatal(`%s refused the key (%s): check %s, which "go tool workbook doctor" can find for you`, host, cause, e.KeyName)
	case status == http.StatusForbidden && flagged.MatchString(said):
		return permanent("%s will not take this chat (%s): word it differently, or choose another model with --model", host, cause)
	case status == http.StatusForbidden:
		return fatal("%s forbids this request (%s): check that the key in %s may use %s", host, cause, e.KeyName, e.Model)
	case noModel.MatchString(said) && ollamaAt.MatchString(host):
		return fatal(`Ollama has no model %s (%s): run "ollama pull %[1]s"`, e.Model, cause)
	case noModel.MatchString(said):
		return fatal("%s has no model %s (%s): name one from its current list with --model", host, e.Model, cause)
	case status/100 == 3 || status == http.StatusNotFound || status == http.StatusMethodNotAllowed || status == http.StatusNotImplemented:
		return fatal("%s serves no chat with %s (%s): check --model, and --base-url, which usually ends in /v1", e.BaseURL, e.Model, cause)
	case tooLong.MatchString(said) || status == http.StatusRequestEntityTooLarge:
		return permanent("the chat is too long for %s (%s): shorten it, or give the model a larger context", e.Model, cause)
	}
	return permanent("%s refused the request (%s): mend what it names, or choose another model with --model", host, cause)
}

// unreachable explains a request that got no HTTP response.
func (e *Endpoint) unreachable(err error) *Failure {
	if inner, ok := errors.AsType[*url.Error](err); ok {
		err = inner.Err
	}
	host := e.host()
	dial, _ := errors.AsType[*net.OpError](err)
	_, unknownHost := errors.AsType[*net.DNSError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case unknownHost:
		return fatal("cannot find %s: check your network, and the spelling of --base-url", host)
	case badCertificate:
		return fatal("cannot trust %s (%v): sign in to your network if it has a login page, or check --base-url", host, err)
	case errors.Is(err, http.ErrSchemeMismatch):
		return fatal("%s does not speak HTTPS: start --base-url with http://", host)
	case dial != nil && dial.Op == "proxyconnect":
		return fatal("cannot reach the proxy on the way to %s: check HTTPS_PROXY and HTTP_PROXY", host)
	case dial != nil && dial.Op == "dial" && ollamaAt.MatchString(host):
		return fatal(`nothing answers at %s: start Ollama with "ollama serve"`, host)
	case dial != nil && dial.Op == "dial":
		return fatal("nothing answers at %s: start the server, or check --base-url and your network", host)
	}
	failure := transient("%s dropped the connection: check your network or the server's log, and try again", host)
	failure.cause = "the connection dropped"
	return failure
}

func (e *Endpoint) host() string {
	_, rest, _ := strings.Cut(e.BaseURL, "://")
	host, _, _ := strings.Cut(rest, "/")
	return host
}
