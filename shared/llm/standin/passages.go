package standin

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
)

// A passage is a paragraph or a list item of a page.
type passage struct {
	page, heading, text string
	position            int
	terms               []string // of the text and the heading

	score float64 // how well it fits a question
	share float64 // how much of the question it holds, from 0 to 1
}

func (p passage) source() string {
	return "From `" + p.page + "`, **" + cmp.Or(p.heading, "the top") + "**:"
}

var (
	codeBlock  = regexp.MustCompile("(?ms)^````.*?^````+$|^```.*?^```+$")
	blockStart = regexp.MustCompile(`(?m)\n\n|^(?:[-*]|\d+\.) `)
	heading    = regexp.MustCompile(`^(#+) (.*)`)
	sentences  = regexp.MustCompile(`[.?!]\W*$`) // and not a fragment
	wordOrNum  = regexp.MustCompile(letters.String() + `|\d+`)
)

// passagesOf cuts the prose of a Markdown page into passages.
func passagesOf(page, text string) (passages []passage) {
	under := ""
	text = codeBlock.ReplaceAllString(strings.ReplaceAll(text, "\r", ""), "")
	for _, block := range blockStart.Split(text, -1) {
		block = strings.TrimSpace(block)
		if match := heading.FindStringSubmatch(block); match != nil {
			if block = block[len(match[0]):]; len(match[1]) <= 3 {
				under = match[2] // a lesser heading says too little to name a source
			}
		}
		if block = strings.Join(strings.Fields(block), " "); sentences.MatchString(block) {
			passages = append(passages, passage{page: page, heading: under, text: block, position: len(passages), terms: termsOf(under + " " + block)})
		}
	}
	return passages
}

// In prose, these say how a thing is asked and not what it is about.
const asking = " again between define describe difference else example explain go happen hello hi instead" +
	" mean more say summarise summarize thank when where who why without work "

// termsOf returns the stems of a text's words. Unlike wordsOf, it keeps repeats
// and knows no synonyms, since a page may be about anything.
func termsOf(text string) (terms []string) {
	for _, word := range wordOrNum.FindAllString(text, -1) {
		word = strings.ToLower(word)
		root := stem(word)
		idea, listed := ideaOf[root]
		if listed && idea == "" && root != "tool" || strings.Contains(asking, " "+strings.TrimSuffix(word, "s")+" ") {
			continue
		}
		terms = append(terms, strings.TrimRight(root, "iy")) // retry, retri(es)
	}
	return terms
}

// A query is what a search looks for.
type query struct {
	terms    []string
	followUp bool // some of the terms are from earlier questions
	more     bool // all of them are, so the rest of a section already quoted will do
	defining bool // it asks what a word means, which a text says where it first uses it
}

// rank returns the passages best first, by the search formula BM25: a rare word
// counts for more than a common one, and its repeats for less and less.
func (q query) rank(passages []passage) []passage {
	ranked := slices.Clone(passages)
	meanLength := 0.0
	for _, p := range ranked {
		meanLength += float64(len(p.terms)) / float64(len(ranked))
	}
	total := 0.0
	for _, term := range q.terms {
		repeats, holders := make([]float64, len(ranked)), 0.0
		for i, p := range ranked {
			for _, own := range p.terms {
				if own == term {
					repeats[i]++
				}
			}
			holders += min(repeats[i], 1)
		}
		rarity := math.Log((float64(len(ranked)) + 1) / (holders + 0.5))
		total += rarity
		for i, n := range repeats {
			if n > 0 {
				ranked[i].share += rarity
				ranked[i].score += rarity * n / (n + 0.9 + 0.3*float64(len(ranked[i].terms))/meanLength)
			}
		}
	}
	for i := range ranked {
		if ranked[i].share /= total; q.defining {
			ranked[i].score = ranked[i].share // all that hold the word tie, and keep their order
		}
	}
	slices.SortStableFunc(ranked, func(a, b passage) int { return cmp.Compare(b.score, a.score) })
	return ranked
}
