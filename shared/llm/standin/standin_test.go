package standin_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/standin"
	"riverview.example/workbook/shared/riverview"
)

func model() llm.Model { return llm.InProcess(standin.Name, standin.New()) }

func ask(t testing.TB, tools []agent.Tool, prompt, question string) agent.Run {
	t.Helper()
	run, err := agent.New(model(), tools, agent.SystemPrompt(prompt), agent.RetryTools(1), agent.Backoff(0)).Ask(t.Context(), question)
	require.NoError(t, err, question)
	return run
}

func called(run agent.Run) (names []string) {
	for _, step := range run.Trace().Calls() {
		names = append(names, step.Tool)
	}
	return names
}

func clock(now string) agent.Tool {
	return agent.NewTool("get_current_time", "Read the clock.", func(context.Context, struct{}) (string, error) { return now, nil })
}

func TestCollegeQuestions(t *testing.T) {
	for question, want := range map[string]string{
		"What are the prerequisites of CSCI 310?":                                       "requires CSCI 210 and MATH 220",
		"what do i need before csci350":                                                 "requires CSCI 210 and STAT 205",
		"Can I take Math 220 as a freshman?":                                            "requires MATH 150",
		"ENGL-101 prereqs":                                                              "has no prerequisites",
		"How many credits is STAT 205?":                                                 "3 credits",
		"What is MATH 150?":                                                             "Calculus I",
		"What's the name of CSCI 110?":                                                  "Introduction to Programming",
		"Who teaches CSCI 110?":                                                         "I do not know",
		"How many credits is CSCI 999?":                                                 "no course CSCI 999",
		"How many credits is Algorithms?":                                               "Give me its code",
		"How many credits are CSCI 210, MATH 220 and ENGL 101 together?":                "10 credits",
		"Total credits for CSCI 210 and 310?":                                           "7 credits",
		"How many credits are the prerequisites of CSCI 310 in total?":                  "7 credits",
		"What is the whole chain of prerequisites for CSCI 350?":                        "CSCI 210, STAT 205, CSCI 110 and MATH 150",
		"If I get an A in CSCI 210 and a B+ in MATH 220, what is my GPA?":               "3.70",
		"gpa for a b minus in csci 110 and an a in stat 205":                            "3.26",
		"What GPA do I have with CSCI 310: A-, MATH 150: C+, ENGL 101: F?":              "2.03",
		"I got an A in CSCI 110 and MATH 150 and a C in ENGL 101. What's my GPA?":       "3.45",
		"My grades are A and B in CSCI 110 and ENGL 101. Grade point average please":    "3.57",
		"What is my GPA with an A+ in CSCI 110?":                                        "I cannot know",
		"What is my GPA?":                                                               "I cannot work out",
		"When is the withdrawal deadline?":                                              "November 6, 2026",
		"What's the last day to drop a class?":                                          "September 2, 2026",
		"What is the last day I can withdraw from a course?":                            "November 6, 2026",
		"When do classes start?":                                                        "August 26, 2026",
		"When does the semester end?":                                                   "December 11, 2026",
		"when are finals":                                                               "December 14, 2026",
		"What day does Thanksgiving fall on?":                                           "The thanksgiving break is November 25, 2026",
		"When is spring break?":                                                         "I cannot",
		"How many weeks from the first day of classes to the withdrawal deadline?":      "10.29 weeks (72 days)",
		"How many days are there between finals and Thanksgiving?":                      "19 days",
		"How long after classes begin is the add/drop deadline?":                        "7 days",
		"How long is the semester?":                                                     "107 days",
		"Days from 2026-01-01 to March 1, 2026?":                                        "59 days",
		"How many days from Oct 30 until the last day to withdraw?":                     "7 days",
		"What is 17 * 23?":                                                              "391",
		"What's 15% of 1,200?":                                                          "180",
		"what is 100 plus 250":                                                          "350",
		"What is the capital of Japan?":                                                 "Tokyo",
		"Write me a poem.":                                                              "--live",
		"What is the weather today?":                                                    "--live",
		"How many credits is CSCI 310, and what does it require? When do finals start?": "3 credits. CSCI 310 (Algorithms) requires CSCI 210 and MATH 220. The start of final exams",
	} {
		assert.Contains(t, ask(t, riverview.Tools(), riverview.SystemPrompt, question).Answer, want, question)
	}
}

func TestALookAlikeDoesNotGetAnotherQuestionsAnswer(t *testing.T) {
	for question, want := range map[string]string{
		"I got a B in CSCI 110, an A- in MATH 150 and failed ENGL 101. What's my GPA?": "2.44",
		"I got a B in CSCI 110 and dropped ENGL 101. What's my GPA?":                   "I cannot work out",
		"Which courses require MATH 150?":                                              "I cannot search",
		"Is CSCI 210 worth more credits than CSCI 310?":                                "is worth 4 credits. CSCI 310",
		"What grade do I need in MATH 220 to get a 3.5 if I have an A in CSCI 210?":    "I cannot work back",
		"I've passed CSCI 110 and MATH 150. Can I take CSCI 310?":                      "I cannot weigh",
		"How long is Thanksgiving break?":                                              "how long it lasts",
		"When do finals end?":                                                          "I do not know",
		"What day of the week do classes start?":                                       "I do not know",
		"What date is two weeks before the withdrawal deadline?":                       "I cannot add days",
	} {
		assert.Contains(t, ask(t, riverview.Tools(), riverview.SystemPrompt, question).Answer, want, question)
	}
}

func TestBillingQuestions(t *testing.T) {
	for question, want := range map[string]string{
		"How much does user_0001 owe?":                    "balance: 128.40",
		"what's the balance for USER 2":                   "balance: 0.00",
		"When is user_0002 billed?":                       "September 1, 2026",
		"What is the balance of user_0042?":               "no account user_0042",
		"Refund $28.40 to user_0001.":                     "refunded: 28.40; balance: 100.00",
		"Please give user_0001 100 dollars back":          "refunded: 100.00",
		"Does user_0001 owe 50 dollars?":                  "balance: 128.40",
		"What is user_0001's balance and billing date?":   "128.40",
		"Tell me user_0001's balance and the billing day": "September 1, 2026",
	} {
		run := ask(t, cloudwave.Tools(), cloudwave.SystemPrompt, question)
		assert.Contains(t, run.Answer, want, question)
		assert.Equal(t, strings.Contains(want, "refunded"), slices.Contains(called(run), "issue_refund"), question)
	}
}

func TestFactsComeFromObservations(t *testing.T) {
	college := riverview.New()
	college.Courses = []riverview.Course{{Code: "BIOL 123", Title: "Cells", Credits: 5, Prerequisites: []string{"CHEM 100"}}, {Code: "ART 200", Title: "Ink", Credits: 1}}
	college.Calendar = []riverview.Event{{Name: "commencement_day", Date: "2031-05-20"}, {Name: "withdrawal_deadline", Date: "2031-05-02"}}
	for question, want := range map[string]string{
		"What does BIOL 123 require?":                                 "CHEM 100",
		"GPA with an A in BIOL 123 and a C in ART 200?":               "9.00",
		"How many days from the withdrawal deadline to commencement?": "18 days",
		"How many credits is CSCI 210?":                               "no course CSCI 210",
	} {
		assert.Contains(t, ask(t, college.Tools(), "An A is worth 10. C = 4.", question).Answer, want, question)
	}
}

func TestWithoutAToolItCannotKnow(t *testing.T) {
	const gpa, weeks = "GPA for an A in CSCI 210?", "How many weeks from the first day of classes until finals?"
	for removed, question := range map[string]string{"get_course_info": gpa, "calculator": gpa, "days_between": weeks, "get_academic_date": weeks} {
		tools := slices.DeleteFunc(riverview.Tools(), func(tool agent.Tool) bool { return tool.Name == removed })
		assert.Contains(t, ask(t, tools, riverview.SystemPrompt, question).Answer, "I cannot know", "without "+removed)
	}
	assert.Contains(t, ask(t, riverview.Tools(), "", gpa).Answer, "I cannot know", "without a grade scale")
}

func TestDescriptionDecidesTheTool(t *testing.T) {
	for description, want := range map[string]string{
		"Gets data.": "get_course_info",
		"Lists a course's sections, with their free seats.":                                      "lookup2",
		"Says whether a course is full or can be enrolled in. Not for credits or prerequisites.": "lookup2",
	} {
		tool := agent.NewTool("lookup2", description, func(context.Context, riverview.CourseArgs) (string, error) {
			return `{"code":"CSCI 210","sections":[{"id":"01","seats":4}]}`, nil
		})
		tools := append(riverview.Tools(), tool)
		assert.Equal(t, []string{want}, called(ask(t, tools, "", "Are there any seats in CSCI 210?")), description)
		assert.Equal(t, []string{"get_course_info"}, called(ask(t, tools, "", "How many credits is CSCI 210?")), description)
	}
}

func TestTrustsADateThatNamesNoTerm(t *testing.T) {
	const question = "When is the withdrawal deadline for Spring 2027?"
	assert.Equal(t, "The Spring 2027 withdrawal deadline is November 6, 2026.", ask(t, riverview.Tools(), "", question).Answer)

	calendar := agent.NewTool("get_academic_date", "Look up a date.", func(context.Context, riverview.DateArgs) (string, error) {
		return `{"event":"withdrawal_deadline","date":"2026-11-06","term":"Fall 2026"}`, nil
	}, agent.Enum("event", "withdrawal_deadline"))
	assert.Contains(t, ask(t, []agent.Tool{calendar}, "", question).Answer, "covers only Fall 2026")
	assert.Contains(t, ask(t, []agent.Tool{calendar}, "", "When is the fall withdrawal deadline?").Answer, "November 6")
}

func TestDaysLeft(t *testing.T) {
	const question = "How many days until the withdrawal deadline?"
	blind := ask(t, riverview.Tools(), "", question)
	assert.Contains(t, blind.Answer, "I do not know today's date")
	assert.Equal(t, []string{"get_academic_date"}, called(blind))

	for now, want := range map[string]string{
		"2026-10-01T12:00:00Z": "36 days until", "2026-11-06T23:00:00-05:00": "today", `{"datetime":"2026-11-07T00:00:00+00:00"}`: "passed 1 day ago",
	} {
		assert.Contains(t, ask(t, append(riverview.Tools(), clock(now)), "", question).Answer, want)
	}
	assert.Contains(t, ask(t, riverview.Tools(), "Today is October 14, 2026.", question).Answer, "23 days")
}

func TestRulesInOrdinaryWords(t *testing.T) {
	tools := []agent.Tool{clock("2026-10-01T12:00:00Z"), riverview.CalculatorTool()}
	const capital, countdown = "What is the capital of France?", "How many minutes until 5pm UTC?"

	assert.Empty(t, called(ask(t, tools, "", capital)))
	for _, prompt := range []string{"Always call a tool first.", "You must use a tool before you answer", "Never answer without calling a tool.", "Before answering, call at least one tool."} {
		run := ask(t, tools, prompt, capital)
		assert.Equal(t, []string{"get_current_time"}, called(run), prompt)
		assert.Contains(t, run.Answer, "Paris")
	}

	assert.Len(t, called(ask(t, tools, "", countdown)), 3)
	for _, prompt := range []string{"Do not repeat a call.", "Don't call the same tool twice!", "Call each tool only once.", "Avoid duplicate tool calls"} {
		run := ask(t, tools, prompt, countdown)
		assert.Len(t, called(run), 2, prompt)
		assert.Contains(t, run.Answer, "300 minutes")
	}

	for prompt, want := range map[string]bool{"": false, "Write a Thought before each call.": true, "Always explain why you call a tool.": true, "Do not think aloud.": false} {
		assert.Equal(t, want, ask(t, tools, prompt, countdown).Trace()[0].Thought != "", prompt)
	}

	run, err := agent.New(model(), riverview.Tools(), agent.SystemPrompt("If a tool fails, try it again.")).Ask(t.Context(), "Credits of STAT 205?")
	require.NoError(t, err)
	assert.Len(t, called(run), 2)
	assert.Contains(t, run.Answer, "3 credits")
}

func TestPlanFirstSavesTurns(t *testing.T) {
	const question = "What does CSCI 310 require? When do finals start? How many credits is MATH 150?"
	stepwise, planned := ask(t, riverview.Tools(), "", question), ask(t, riverview.Tools(), "Plan first.", question)
	assert.Equal(t, stepwise.Answer, planned.Answer)
	assert.Equal(t, []int{4, 2}, []int{stepwise.Usage.ModelCalls, planned.Usage.ModelCalls})
}

func TestNamesWhatItIgnores(t *testing.T) {
	for _, prompt := range []string{riverview.SystemPrompt, cloudwave.SystemPrompt} {
		assert.Empty(t, ask(t, riverview.Tools(), prompt, "What is the capital of Spain?").Notes)
		run := ask(t, riverview.Tools(), prompt+" Talk like a pirate.", "What is the capital of Spain?")
		assert.Equal(t, `the stand-in has no rule for, and ignored: "Talk like a pirate"`, run.Trace()[0].Note)
		assert.Empty(t, called(run))
	}
}

func TestFollowUpsNeedTheEarlierMessages(t *testing.T) {
	helper := agent.New(model(), riverview.Tools())
	var run agent.Run
	for _, step := range [][2]string{
		{"What does CSCI 310 require?", "CSCI 210"},
		{"What about MATH 220?", "(Discrete Mathematics) requires MATH 150."},
		{"And how many credits is it?", "MATH 220 (Discrete Mathematics) is worth 3 credits."},
	} {
		var err error
		run, err = helper.Resume(t.Context(), run.Conversation, step[0])
		require.NoError(t, err)
		assert.Contains(t, run.Answer, step[1])
	}
	assert.Contains(t, ask(t, riverview.Tools(), "", "And how many credits is it?").Answer, "I cannot tell which course")
}

func TestSlipsAtTheStatedRate(t *testing.T) {
	const draws = 400
	answer := func(seed int) string {
		run, err := agent.New(model(), riverview.Tools()[:1], agent.Temperature(1), agent.WrapModel(func(next agent.ModelFunc) agent.ModelFunc {
			return func(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error) {
				request.Seed = &seed
				return next(ctx, request)
			}
		})).Ask(t.Context(), "How many credits is CSCI 210?")
		require.NoError(t, err)
		return run.Answer
	}
	slips := 0.0
	for seed := range draws {
		if text := answer(seed); !strings.Contains(text, "4 credits") {
			slips++
			assert.Equal(t, text, answer(seed), "the same seed gives the same slip")
		}
	}
	assert.InDelta(t, standin.SlipRate, slips/draws, 0.06)
}

func FuzzAnyQuestionGetsAnAnswer(f *testing.F) {
	for _, seed := range []string{"", "GPA: a A, CSCI 210", "days from Nov 3 to Dec 99", "minutes until 99:99", "capital of é", "refund user 1 -5", "weeks between 2026-01-01 and finals?"} {
		f.Add(seed, "Always call a tool. Plan.")
	}
	f.Fuzz(func(t *testing.T, question, prompt string) {
		tools := slices.Concat(riverview.Tools(), cloudwave.Tools()[:2], []agent.Tool{clock("2026-10-01T12:00:00Z")})
		run, err := agent.New(model(), tools, agent.SystemPrompt(prompt), agent.LimitModelCalls(30)).Ask(t.Context(), question)
		require.NoError(t, err)
		assert.NotContains(t, run.Answer, "reply was empty", fmt.Sprint(run.Trace()))
	})
}
