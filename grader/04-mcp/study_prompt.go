package checks

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/riverview"
)

const studyPlan = "study_plan"

// StudyPrompt returns the checks of study_prompt.
func StudyPrompt(add func(*mcp.Server, []riverview.Course)) check.Suite {
	open := func(t *check.T, courses catalog) *mcp.ClientSession {
		return dial(t, func(server *mcp.Server) { add(server, courses.clone()) })
	}
	fills := func(t *check.T, task planRequest) { task.expectMessage(t, open(t, task.courses)) }
	return check.Suite{
		check.Each("fills in the message", fullForms, fills),
		check.Each("declares its arguments", asking("prompts/list"), func(t *check.T, _ listing) {
			expectPlanArguments(t, open(t, riverview.New().Courses))
		}),
		check.Each("does without the optional arguments", shortForms, fills),
		check.Each("reads a form as people type it", untidyForms, fills),
		check.Each("takes the shortest and the longest plan", extremeForms, fills),
		check.Each("explains a bad value", badForms, func(t *check.T, task planRequest) {
			task.expectError(t, open(t, task.courses))
		}),
	}
}

type form map[string]string

// A planRequest is a filled-in form, with the message or the error that it should give.
type planRequest struct {
	courses catalog
	earlier form // if set, sent first on the same session
	form    form
	want    string // the message; or, for an error, the argument at fault
	why     string
}

func (p planRequest) String() string {
	if p.earlier != nil {
		return fmt.Sprint("arguments ", asJSON(p.form), "\nafter a request with ", asJSON(p.earlier), p.courses)
	}
	return fmt.Sprint("arguments ", asJSON(p.form), p.courses)
}

func (p planRequest) send(t *check.T, session *mcp.ClientSession) (*mcp.GetPromptResult, error) {
	if p.earlier != nil {
		_, _ = session.GetPrompt(t.Context(), &mcp.GetPromptParams{Name: studyPlan, Arguments: p.earlier})
	}
	return session.GetPrompt(t.Context(), &mcp.GetPromptParams{Name: studyPlan, Arguments: p.form})
}

func (p planRequest) expectMessage(t *check.T, session *mcp.ClientSession) {
	result, err := p.send(t, session)
	if err != nil {
		t.Fail("error: "+err.Error(), p.want, "These are good arguments for "+studyPlan+". "+p.why)
	}
	if len(result.Messages) != 1 || result.Messages[0] == nil {
		t.Fail(asJSON(result.Messages), "one message", "The whole text is one message.")
	}
	check.Equal(t, strings.TrimSpace(textOf(result.Messages[0].Content)), p.want, p.why)
	check.Equal(t, string(result.Messages[0].Role), "user", "That is the message's Role. A prompt is what the user says to the model.")
}

func (p planRequest) expectError(t *check.T, session *mcp.ClientSession) {
	result, err := p.send(t, session)
	if err == nil {
		t.Fail(asJSON(result.Messages), "an error", p.why)
	}
	if typed := p.form[p.want]; !strings.Contains(strings.ToLower(err.Error()), p.want) || !strings.Contains(err.Error(), typed) {
		t.Fail(err.Error(), fmt.Sprintf("an error with %q and %q in it", p.want, typed), "Say which argument is wrong, and what was typed.")
	}
}

func expectPlanArguments(t *check.T, session *mcp.ClientSession) {
	required := map[string]bool{}
	for prompt, err := range session.Prompts(t.Context(), nil) {
		if err != nil || prompt.Name != studyPlan {
			continue
		}
		described(t, "The prompt", prompt.Description, "The user picks it from a menu by that.")
		for _, argument := range prompt.Arguments {
			described(t, "The argument "+argument.Name, argument.Description, "It labels a field of the user's form.")
			required[argument.Name] = argument.Required
		}
	}
	check.Equal(t, required, map[string]bool{"course": true, "weeks": false, "focus": false},
		"These are your prompt's Arguments, and whether each is Required. A client builds its form from them.")
}

// A plan is a good form with every field filled in, and the two parts of its message.
type plan struct {
	planRequest
	opening, focus string
}

func newPlan(r *check.Rand, at, weeks int) plan {
	courses, topic := newCatalog(r, 2), r.Word()+" "+strings.ToUpper(r.Word())
	p := plan{
		opening: "Make a study plan for " + courses[at].Code + ", " + courses[at].Title + ". Weeks to go: ",
		focus:   " Focus on " + topic + ".",
	}
	p.courses, p.form = courses, form{"course": courses[at].Code, "weeks": strconv.Itoa(weeks), "focus": topic}
	p.want, p.why = p.opening+p.form["weeks"]+"."+p.focus, "Follow the example letter for letter. Any weeks from 1 to 15 will do."
	return p
}

// with returns the plan's request with the named field changed, or with no value, left out.
func (p plan) with(want, why, name string, value ...string) planRequest {
	changed := maps.Clone(p.form)
	delete(changed, name)
	if len(value) > 0 {
		changed[name] = value[0]
	}
	return planRequest{courses: p.courses, form: changed, want: want, why: why}
}

func fullForms(r *check.Rand) []planRequest {
	return []planRequest{newPlan(r, 0, r.Between(5, 9)).planRequest, newPlan(r, 1, r.Between(10, 14)).planRequest}
}

func extremeForms(r *check.Rand) []planRequest {
	return []planRequest{newPlan(r, 0, 1).planRequest, newPlan(r, 1, 15).planRequest}
}

func shortForms(r *check.Rand) []planRequest {
	p := newPlan(r, 1, r.Between(5, 9))
	return []planRequest{
		p.with(p.opening+"4."+p.focus, "Left out, weeks is 4.", "weeks"),
		p.with(p.opening+p.form["weeks"]+".", "With no focus, leave that whole sentence out.", "focus"),
		{p.courses, p.form, form{"course": p.form["course"]}, p.opening + "4.", "Keep nothing from one request to the next."},
	}
}

func untidyForms(r *check.Rand) []planRequest {
	const blank = "A form sends a blank value for a field that was skipped. Treat it as left out."
	p := newPlan(r, 0, r.Between(5, 9))
	requests := []planRequest{
		p.with(p.opening+"4."+p.focus, blank, "weeks", " "),
		p.with(p.opening+p.form["weeks"]+".", blank, "focus", " "),
	}
	for _, name := range []string{"course", "weeks", "focus"} {
		requests = append(requests, p.with(p.want, "Spaces around a value do not count.", name, " "+p.form[name]+" "))
	}
	return requests
}

func badForms(r *check.Rand) []planRequest {
	p := newPlan(r, 0, r.Between(5, 9))
	var requests []planRequest
	for _, weeks := range []string{"0", "16", strconv.Itoa(-r.Between(2, 9)), "2.5", r.Word()} {
		requests = append(requests, p.with("weeks", "Weeks is a whole number from 1 to 15. Refuse any other, and do not guess.", "weeks", weeks))
	}
	for _, code := range nearCodes(p.form["course"]) {
		requests = append(requests, p.with("course", "No course has exactly this code.", "course", code))
	}
	return requests
}
