package standin

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"riverview.example/workbook/shared/trace"
)

const (
	maxReads = 6 // pages for one question
	// The share of a question's words that a paragraph must hold:
	convincing = 0.7 // to end the search at the first page
	passable   = 0.4 // to be quoted at all
)

var (
	pageParam   = regexp.MustCompile(`(?i)page|document|article|chapter`)
	asksMeaning = regexp.MustCompile(`(?i)^\s*(what(['’]?s| is| are)|define|explain)\b|\bmeans?\b`)
)

func (t tool) isLibrary() bool {
	return len(t.params) == 1 && t.params[0].kind == choice && pageParam.MatchString(t.params[0].name)
}

// search reads pages until it finds a paragraph that fits, and quotes it.
func (t *turn) search(q question) *reply {
	at := slices.IndexFunc(t.tools, tool.isLibrary)
	if at < 0 {
		return nil
	}
	library := t.tools[at]
	// Beside other tools, it is used only if it suits the question best.
	if ranked := t.rank(q.words); len(t.tools) > 1 && (len(ranked) == 0 || !ranked[0].isLibrary()) {
		return nil
	}
	wanted := t.topic()
	if len(wanted.terms) == 0 {
		return say("I cannot tell what to look for, and nothing earlier in this chat tells me. Name a topic.")
	}

	var passages, found []passage
	var read []string
	for _, entry := range library.pagesFor(wanted) {
		page := entry.page
		reason := fmt.Sprintf("The contents of %s fit the question best.", page)
		if len(read) > 0 {
			reason = fmt.Sprintf("That did not settle it, so I try %s.", page)
		} else if entry.score == 0 {
			reason = fmt.Sprintf("No page's contents mention that, so I start with %s.", page)
		}
		text, next := t.recallOrObserve(reason, call{library.name, trace.Args{library.params[0].name: page}})
		if next != nil {
			return next
		}
		passages, read = append(passages, passagesOf(page, text)...), append(read, page)
		found = t.worthQuoting(passages, wanted)
		if len(found) > 0 && (found[0].share >= convincing || wanted.more || len(read) > 1) {
			break
		}
	}
	if len(found) == 0 {
		slices.Sort(read)
		return say("I found nothing to quote about that in %s. %s", and(read), tryLive)
	}
	return say("%s", quotations(found))
}

// topic returns what to look for. A follow-up such as "why is that?" takes
// words from the questions before it.
func (t *turn) topic() query {
	text := t.asked
	q := query{terms: termsOf(text), more: len(termsOf(text)) == 0}
	for _, earlier := range slices.Backward(t.earlier) {
		own := len(termsOf(text))
		if earlier == "" || own > 2 || own > 0 && !pronoun.MatchString(text) {
			break
		}
		text, q.followUp = earlier, true
		q.terms = append(q.terms, termsOf(text)...)
	}
	q.terms = appendNew(nil, q.terms...)
	q.defining = len(q.terms) == 1 && asksMeaning.MatchString(text)
	return q
}

// pagesFor returns the pages to try, the likeliest first.
func (t tool) pagesFor(wanted query) []passage {
	var entries []passage
	for _, page := range t.params[0].enum {
		entries = append(entries, passage{page: page, terms: termsOf(t.lineFor(page))})
	}
	return wanted.rank(entries)[:min(len(entries), maxReads)]
}

// recallOrObserve is observe, but takes a result from an earlier question too.
func (t *turn) recallOrObserve(reason string, c call) (string, *reply) {
	for _, step := range t.before {
		if c.same(call{step.Tool, step.Args}) && !trace.IsError(step.Observation) {
			return step.Observation, nil
		}
	}
	results, next := t.observe(reason, c)
	return strings.Join(results, ""), next
}

// worthQuoting returns the best passage, and the next if it is nearly as good.
// A follow-up gets none that an earlier answer has quoted.
func (t *turn) worthQuoting(passages []passage, wanted query) []passage {
	said := func(text string) bool {
		return slices.ContainsFunc(t.before, func(s trace.Step) bool { return s.Tool == trace.Finish && strings.Contains(s.Observation, text) })
	}
	found := slices.DeleteFunc(wanted.rank(passages), func(p passage) bool {
		return wanted.followUp && said(p.text) || p.share < passable && (!wanted.more || !said(p.source()))
	})
	if len(found) > 1 && (found[1].score < 0.75*found[0].score || found[1].share < 0.75*found[0].share) {
		return found[:1]
	}
	return found[:min(len(found), 2)]
}

// quotations returns the passages as Markdown, each under its source.
func quotations(found []passage) string {
	if len(found) == 2 && found[0].source() == found[1].source() {
		slices.SortFunc(found, func(a, b passage) int { return a.position - b.position })
		found = []passage{{page: found[0].page, heading: found[0].heading, text: found[0].text + "\n>\n> " + found[1].text}}
	}
	var text strings.Builder
	for _, p := range found {
		fmt.Fprintf(&text, "%s\n\n> %s\n\n", p.source(), p.text)
	}
	return text.String()
}
