package judge

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/eval/internal/mention"
	"riverview.example/workbook/shared/llm"
)

// StandIn returns the offline judge, which is not a language model. It looks
// for each code, date, number and term of the answer in what the agent saw.
// It does not read the rubric, understands no sentence and does no arithmetic.
// So it passes an invented claim that has no figure in it, and fails a right
// sum that no tool worked out.
func StandIn() *llm.Client {
	return llm.InProcess("stand-in judge (rules, not an LLM)", http.HandlerFunc(serveVerdict))
}

func serveVerdict(w http.ResponseWriter, r *http.Request) {
	var request openai.ChatCompletionRequest
	var shown exhibit
	if json.NewDecoder(r.Body).Decode(&request) != nil || len(request.Messages) == 0 ||
		json.Unmarshal([]byte(request.Messages[len(request.Messages)-1].Content), &shown) != nil {
		http.Error(w, "the stand-in judge answers only the requests of judge.Grade", http.StatusBadRequest)
		return
	}
	verdict, _ := json.Marshal(shown.compare()) // a text and a bool always encode
	reply := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: string(verdict)}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(openai.ChatCompletionResponse{ // the client reports a broken reply
		Model:   request.Model,
		Choices: []openai.ChatCompletionChoice{{Message: reply, FinishReason: openai.FinishReasonStop}},
		Usage:   llm.EstimateUsage(request, reply),
	})
}

var (
	term        = regexp.MustCompile(`(?i)\b(?:fall|spring|summer|winter) \d{4}\b`)
	sentenceEnd = regexp.MustCompile(`[.!?;](?:\s+[^\d\s]|$)|,? but |\n`)
)

func (e exhibit) compare() Verdict {
	observed := e.Instructions
	for _, o := range e.Observations {
		observed += "\n" + o.Result
	}
	// An answer may repeat the question. Only an observation can say which term a date is in.
	known := observed + "\n" + e.Question

	var found, missing []string
	note := func(fact string, supported bool) {
		if supported && !slices.Contains(found, fact) {
			found = append(found, fact)
		} else if !supported && !slices.Contains(missing, fact) {
			missing = append(missing, fact)
		}
	}
	for _, code := range mention.Codes(e.Answer) {
		note(code, mention.Phrase(known, code) >= 0)
	}
	for _, date := range mention.Dates(e.Answer) {
		note(date.String(), slices.ContainsFunc(mention.Dates(known), date.Matches))
	}
	for _, number := range mention.Numbers(e.Answer) {
		note(fmt.Sprint(number), slices.ContainsFunc(mention.Numbers(known), func(seen float64) bool { return roundsTo(seen, number) }))
	}
	for _, sentence := range sentences(e.Answer) {
		if name := term.FindString(sentence); name != "" && len(mention.Dates(sentence)) > 0 {
			note("a date for "+name, mention.Phrase(observed, name) >= 0)
		}
	}
	switch {
	case len(missing) > 0:
		return Verdict{"No observation gives " + strings.Join(missing, " or ") + ".", false}
	case len(found) > 0:
		return Verdict{"The agent saw " + strings.Join(found, ", ") + ".", true}
	}
	return Verdict{"The answer states no code, date or number.", true}
}

func sentences(text string) []string {
	var parts []string
	start := 0
	for _, at := range sentenceEnd.FindAllStringIndex(text, -1) {
		parts, start = append(parts, text[start:at[0]]), at[0]+1
	}
	return append(parts, text[start:])
}

// roundsTo reports whether an answer may give seen as said. The sign is free,
// since -29 days is well put as "29 days ago".
func roundsTo(seen, said float64) bool {
	for scale := 1.0; scale <= 1e4; scale *= 10 {
		if math.Round(math.Abs(seen)*scale)/scale == math.Abs(said) {
			return true
		}
	}
	return seen == said
}
