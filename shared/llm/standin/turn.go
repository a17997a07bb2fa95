package standin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/trace"
)

// A turn is all that the stand-in knows when it writes one reply.
//
// It keeps no state between requests. Each time it works through the question
// from the top, until it comes to a call whose result it has not seen. That
// call is its reply. If it comes to none, its reply is the answer.
type turn struct {
	rules   rules
	tools   []tool
	asked   string      // the last message of the user
	earlier []string    // what the user said before it, oldest first
	seen    trace.Trace // the calls made since it, with their results
	before  trace.Trace // the calls and answers that came before it
}

// A reply is an answer, or calls with the reason for them.
type reply struct {
	text  string
	calls []call
}

type call struct {
	tool string
	args trace.Args
}

func say(format string, args ...any) *reply { return &reply{text: fmt.Sprintf(format, args...)} }

func readTurn(request openai.ChatCompletionRequest) *turn {
	t := &turn{tools: readTools(request.Tools)}
	var system string
	start := 0
	for i, message := range request.Messages {
		switch message.Role {
		case openai.ChatMessageRoleSystem, openai.ChatMessageRoleDeveloper:
			system += message.Content + "\n"
		case openai.ChatMessageRoleUser:
			t.earlier = append(t.earlier, t.asked)
			t.asked, start = message.Content, i
		}
	}
	system, summary, _ := strings.Cut(system, "Summary of the conversation so far:")
	t.earlier = append(strings.Split(summary, "\n"), t.earlier...)
	t.rules = readRules(system)
	t.seen = trace.Messages(request.Messages[start:]).Trace(nil).Calls()
	t.before = trace.Messages(request.Messages[:start]).Trace(nil)
	return t
}

// decide returns the next reply.
func (t *turn) decide() reply {
	if t.rules.summarise && len(t.tools) == 0 {
		return summarise(t.asked)
	}
	if len(t.asked) > maxQuestionSize {
		return *say("I cannot read a question of more than %d bytes. %s", maxQuestionSize, tryLive)
	}
	var answers, reasons []string
	var calls []call
	for _, q := range readQuestions(t.asked, t.earlier) {
		next := t.answer(q)
		if len(next.calls) == 0 {
			answers = append(answers, next.text)
			continue
		}
		reasons = append(reasons, next.text)
		for _, c := range next.calls {
			if !slices.ContainsFunc(calls, c.same) {
				calls = append(calls, c)
			}
		}
		if !t.rules.planFirst {
			break // without a plan, it takes one part of the question at a time
		}
	}
	if len(calls) == 0 && len(t.seen) == 0 && t.rules.toolFirst && len(t.tools) > 0 {
		calls, reasons = []call{t.anyCall()}, []string{"I was told to call a tool before I answer."}
	}
	switch {
	case len(calls) == 0:
		return reply{text: strings.Join(slices.Compact(answers), " ")}
	case t.rules.planFirst && len(t.seen) == 0:
		return reply{"Plan: " + strings.Join(reasons, " "), calls}
	case t.rules.thought:
		return reply{"Thought: " + strings.Join(reasons, " "), calls}
	}
	return reply{calls: calls}
}

// answer gives the question to the first skill that knows its kind.
func (t *turn) answer(q question) *reply {
	for _, skill := range []func(question) *reply{t.search, t.outOfRange, t.gpa, t.countdown, t.convert, t.span, t.arithmetic, t.capital, t.fromGiven, t.lookUp} {
		if next := skill(q); next != nil {
			return next
		}
	}
	return say("I cannot answer that: I do not know it, and no tool here fits the question. %s", tryLive)
}

const tryLive = "I am the offline stand-in, and --live asks a real model."

// observe returns the results of calls. If it lacks any, it returns the reply
// to send instead: the missing calls, or the news that one has failed.
func (t *turn) observe(reason string, calls ...call) ([]string, *reply) {
	var results []string
	var missing []call
	for _, c := range calls {
		attempts := t.results(c)
		if len(attempts) == 0 {
			missing = append(missing, c)
			continue
		}
		result := attempts[len(attempts)-1]
		switch {
		case !trace.IsError(result):
			results = append(results, result)
		case t.rules.tryAgain && !t.rules.noRepeat && len(attempts) == 1:
			missing = append(missing, c)
		default:
			cause := strings.TrimRight(strings.TrimPrefix(result, "error: "), ". ")
			return nil, say("I cannot answer that, because %s failed: %s.", c.tool, cause)
		}
	}
	if len(missing) > 0 {
		return nil, &reply{reason, missing}
	}
	return results, nil
}

// results returns the observation of each time that c was made.
func (t *turn) results(c call) (observations []string) {
	for _, step := range t.seen {
		if c.same(call{step.Tool, step.Args}) {
			observations = append(observations, step.Observation)
		}
	}
	return observations
}

func (c call) same(other call) bool {
	return c.tool == other.tool && c.args.String() == other.args.String()
}

// lacking is the reply when a skill needs a tool that is not there. Another
// agent, offered as a tool, may still have it.
func (t *turn) lacking(q question, what string) *reply {
	for _, helper := range t.rank(q.words) {
		if helper.takes(freeText) {
			return t.consult(q, helper)
		}
	}
	return say("I cannot know that: I have no tool that %s.", what)
}
