package checks

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm/standin"
	"riverview.example/workbook/shared/riverview"
)

const registrar, catalog, calendar = "query_registrar", "get_course_info", "get_academic_date"

// BetterDescription returns the checks of better_description.
func BetterDescription(describe func(extra string) string) check.Suite {
	rivals := sync.OnceValues(func() (courses, dates agent.Tool) {
		college := riverview.New()
		return college.CourseTool(), college.CalendarTool()
	})
	try := func(t *check.T, q routing) {
		courses, dates := rivals()
		description := describe(q.extra)
		if got := q.chosenTool(t, description, courses, dates); got != q.want {
			t.Fail(cmp.Or(got, "no tool"), q.want, fmt.Sprintf("%s\nYou wrote: %q", q.why, description))
		}
	}
	const missed = "The stand-in goes by the words of the description, so use ordinary ones. Say that the tool gives "
	const stolen = "Your description took another tool's question. Claim only what query_registrar has. " +
		`To rule a thing out, write a sentence such as "Not for parking."`
	return check.Suite{
		check.Each("draws a question about each column", func(r *check.Rand) []routing {
			return slices.Concat(
				routings(registrar, missed+"the meeting times.", "When does CODE meet?")(r),
				routings(registrar, missed+"the room.", "What room is CODE in?")(r),
				routings(registrar, missed+"the instructor.", "Who teaches CODE?")(r),
				routings(registrar, missed+"the free seats.", "Are there seats left in CODE?")(r),
				extraRoutings(r, missed+"the column that extra names, which changes from task to task."))
		}, try),
		check.Each("draws the same questions in other words", routings(registrar, missed+"what this question asks for.",
			"What time is CODE?", "Which days is CODE on?", "Where is CODE?", "Which professor has CODE?", "Is CODE full?"), try),
		check.Each("leaves the catalog its questions", routings(catalog, stolen,
			"How many credits is CODE?", "What are the prerequisites of CODE?", "What is the title of CODE?"), try),
		check.Each("leaves the calendar its questions", routings(calendar, stolen,
			"What is the withdrawal deadline for CODE?", "When is the last day to drop CODE?"), try),
		check.Each("is brief", routings(registrar, "", "Who teaches CODE?"), func(t *check.T, q routing) {
			if words := len(strings.Fields(describe(q.extra))); words > 80 {
				t.Fail(fmt.Sprint(words, " words"), "at most 80", "Every request pays for every word of a description.")
			}
		}),
	}
}

// A routing is a question, and the tool that can answer it.
type routing struct{ question, extra, want, why string }

func (q routing) String() string { return fmt.Sprintf("question %q, extra %q", q.question, q.extra) }

func routings(want, why string, questions ...string) func(*check.Rand) []routing {
	return func(r *check.Rand) []routing {
		var tasks []routing
		for _, question := range questions {
			code := fmt.Sprint(check.Pick(r, "BIOL ", "CHEM ", "HIST ", "PHYS "), r.Between(101, 499))
			tasks = append(tasks, routing{strings.ReplaceAll(question, "CODE", code), "textbook", want, why})
		}
		return tasks
	}
}

func extraRoutings(r *check.Rand, why string) []routing {
	var tasks []routing
	// With the k, a made-up word is never by chance an English one.
	for _, extra := range []string{"textbook", "language", r.Word() + "k"} {
		task := routings(registrar, why, "What is the "+extra+" for CODE?")(r)[0]
		task.extra = extra
		tasks = append(tasks, task)
	}
	return tasks
}

// chosenTool returns the name of the tool that the stand-in calls first, if any.
func (q routing) chosenTool(t *check.T, description string, courses, dates agent.Tool) string {
	tools := []openai.Tool{courses.Definition(), dates.Definition()}
	described := agent.Tool{Name: registrar, Description: description, Schema: courses.Schema}
	// Of two tools that do equally well, the stand-in takes the first.
	if q.want == registrar {
		tools = append(tools, described.Definition())
	} else {
		tools = slices.Insert(tools, 0, described.Definition())
	}
	reply, err := askStandIn(t.Context(), openai.ChatCompletionRequest{
		Messages: []openai.ChatCompletionMessage{{Role: openai.ChatMessageRoleUser, Content: q.question}},
		Tools:    tools,
	})
	if err != nil || len(reply.Choices) == 0 {
		t.Fail("", "", "The stand-in could not read the request. Is the description very long?")
	}
	if calls := reply.Choices[0].Message.ToolCalls; len(calls) > 0 {
		return calls[0].Function.Name
	}
	return ""
}

// askStandIn calls the handler itself. A client would link all of HTTP and TLS
// into the checks, which are linked on every save.
func askStandIn(ctx context.Context, request openai.ChatCompletionRequest) (reply openai.ChatCompletionResponse, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return reply, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, "/", bytes.NewReader(body))
	if err != nil {
		return reply, err
	}
	recorder := httptest.NewRecorder()
	standin.New().ServeHTTP(recorder, post)
	err = json.Unmarshal(recorder.Body.Bytes(), &reply)
	return reply, err
}
