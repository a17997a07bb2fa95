package checks

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/riverview"
)

const courseTemplate = "riverview://courses/{code}"

// CourseResource returns the checks of course_resource.
func CourseResource(add func(*mcp.Server, []riverview.Course)) check.Suite {
	open := func(t *check.T, courses catalog) *mcp.ClientSession {
		return dial(t, func(server *mcp.Server) { add(server, courses.clone()) })
	}
	reads := func(t *check.T, task pageRead) { task.expectPage(t, open(t, task.courses)) }
	return check.Suite{
		check.Each("serves each course's page", plainPages, reads),
		check.Each("offers one template", asking("resources/templates/list"), func(t *check.T, _ listing) {
			expectTemplate(t, open(t, riverview.New().Courses))
		}),
		check.Each("lists what a course needs and leads to", linkedPages, reads),
		check.Each("decodes any code", oddPages, reads),
		check.Each("says when there is no such page", missingPages, func(t *check.T, task pageRead) {
			task.expectNotFound(t, open(t, task.courses))
		}),
	}
}

// A pageRead asks for one course's page, whose two lists are known in advance.
type pageRead struct {
	courses        catalog
	course         riverview.Course
	needs, leadsTo string
	why            string
}

// uri encodes all but letters, digits and -._~, as a URI template does.
func (p pageRead) uri() string {
	return strings.Replace(courseTemplate, "{code}", strings.ReplaceAll(url.QueryEscape(p.course.Code), "+", "%20"), 1)
}

func (p pageRead) String() string { return fmt.Sprint("read ", p.uri(), p.courses) }

func (p pageRead) expectPage(t *check.T, session *mcp.ClientSession) {
	want := []string{
		"# " + p.course.Code + ": " + p.course.Title, fmt.Sprint("- Credits: ", p.course.Credits),
		"- Needs: " + p.needs, "- Leads to: " + p.leadsTo,
	}
	result, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: p.uri()})
	if err != nil {
		t.Fail(err.Error(), strings.Join(want, "\n"), "This course exists. Is your template "+courseTemplate+
			"? Cut exactly its fixed start off the URI, and decode every %XX in the rest, once.")
	}
	check.Equal(t, len(result.Contents), 1, "That is the number of Contents. The whole page is one.")
	var got []string
	for line := range strings.Lines(result.Contents[0].Text) {
		if line = strings.TrimSpace(line); line != "" {
			got = append(got, line)
		}
	}
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		t.Fail(got, want, p.why)
	}
	check.Equal(t, result.Contents[0].URI, p.uri(), "A content's URI is the one that was asked for.")
}

func (p pageRead) expectNotFound(t *check.T, session *mcp.ClientSession) {
	result, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: p.uri()})
	if err == nil {
		t.Fail(asJSON(result.Contents), "an error", "No course has exactly this code, so there is no page. Return mcp.ResourceNotFoundError.")
	}
	want, _ := errors.AsType[*jsonrpc.Error](mcp.ResourceNotFoundError(p.uri()))
	if got, ok := errors.AsType[*jsonrpc.Error](err); !ok || got.Code != want.Code {
		t.Fail(err.Error(), want.Message, "A client knows a missing page from a broken server by the error's code. Return mcp.ResourceNotFoundError, unwrapped.")
	}
}

func expectTemplate(t *check.T, session *mcp.ClientSession) {
	var offered []string
	for template, err := range session.ResourceTemplates(t.Context(), nil) {
		if err != nil {
			break
		}
		offered = append(offered, template.URITemplate)
		if template.Name == "" {
			t.Fail("", "", "The template has no Name, which is what a client's menu shows.")
		}
		described(t, "The template", template.Description, "A client shows it to whoever picks a page.")
		check.Equal(t, template.MIMEType, "text/markdown", "That is the template's MIMEType.")
	}
	check.Equal(t, offered, []string{courseTemplate}, "These are your templates. Add one template, and not a resource for each course.")
}

func plainPages(r *check.Rand) []pageRead {
	courses := newCatalog(r, 2)
	courses[1].Prerequisites = []string{courses[0].Code}
	const why = "Write these four lines for the course in the URI. An empty list is the word none."
	return []pageRead{
		{courses, courses[0], "none", courses[1].Code, why},
		{courses, courses[1], courses[0].Code, "none", why},
	}
}

func linkedPages(r *check.Rand) []pageRead {
	// The course d needs b and a. It leads to f and e, and only through f to g.
	wide := newCatalog(r, 6)
	wide[3], wide[4] = wide[4], wide[3]
	a, b, d, f, e, g := &wide[0], &wide[1], &wide[2], &wide[3], &wide[4], &wide[5]
	d.Prerequisites = []string{b.Code, a.Code}
	f.Prerequisites = []string{d.Code}
	e.Prerequisites = []string{a.Code, d.Code}
	g.Prerequisites = []string{f.Code}

	// One code is the start of another, and a course comes before one that it needs.
	near := newCatalog(r, 3)
	near[1].Code = near[2].Code + "L"
	near[0].Prerequisites = []string{near[1].Code}
	const whole = "Leads to looks through all the courses, and compares whole codes."
	return []pageRead{
		{wide, *d, b.Code + ", " + a.Code, f.Code + ", " + e.Code,
			"List every direct link and no other, in the order given, with a comma and a space between codes."},
		{near, near[2], "none", "none", whole},
		{near, near[1], "none", near[0].Code, whole},
	}
}

func oddPages(r *check.Rand) []pageRead {
	var reads []pageRead
	for _, subject := range []string{"C++", "ART/MUS", "CAFÉ", "TOP%", "esl"} {
		courses := newCatalog(r, 1)
		courses[0].Code = fmt.Sprint(subject, " ", r.Between(100, 499))
		reads = append(reads, pageRead{courses, courses[0], "none", "none", "The heading has the code as the catalog writes it."})
	}
	return reads
}

func missingPages(r *check.Rand) []pageRead {
	courses := newCatalog(r, 2)
	var reads []pageRead
	for _, code := range append(nearCodes(courses[0].Code), courses[1].Code) {
		reads = append(reads, pageRead{courses: courses[:1], course: riverview.Course{Code: code}})
	}
	return reads
}
