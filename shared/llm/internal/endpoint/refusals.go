package endpoint

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"riverview.example/workbook/shared/llm/internal/wire"
)

var (
	refusal   = regexp.MustCompile(`(?i)unsupported|n[o']t (?:be )?(?:support|allow|permit)|unknown|unrecognized|deprecated|only .* (?:allowed|supported)`)
	parameter = regexp.MustCompile(`\b(?:temperature|stop|max_tokens)`)
	noRoom    = regexp.MustCompile(`(?i)max_(?:completion_|new_)?tokens|maximum context length`)
)

// refusals are the parameters that a model has refused so far. Reasoning
// models refuse several, and no list of their names would stay current, so we
// learn from the first refusal. A refused request costs nothing.
type refusals struct {
	mu    sync.Mutex
	names []string
}

func (r *refusals) apply(request wire.Request) wire.Request {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, name := range r.names {
		request = request.Renamed(name, successor(name))
	}
	return request
}

// learn returns a note if the request should go again with a change.
func (r *refusals) learn(sent wire.Request, problem wire.Problem) string {
	if !isBadRequest(problem) || !refusal.MatchString(problem.Cause) {
		return ""
	}
	for _, name := range parameter.FindAllString(strings.ToLower(problem.Cause), -1) {
		if sent.Has(name) {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.names = append(r.names, name)
			return fmt.Sprintf("this model refuses %s; it gets %s from now on", name, cmp.Or(successor(name), "none"))
		}
	}
	return ""
}

func successor(name string) string {
	if name == "max_tokens" {
		return "max_completion_tokens"
	}
	return ""
}

// capTooLarge reports whether a request might pass without its limit on the
// reply. vLLM refuses a limit that does not fit in the model's context.
func capTooLarge(problem wire.Problem) bool {
	return isBadRequest(problem) && noRoom.MatchString(problem.Cause)
}

func isBadRequest(problem wire.Problem) bool {
	return problem.Status == http.StatusBadRequest || problem.Status == http.StatusUnprocessableEntity
}
