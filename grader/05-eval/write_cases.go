package checks

import (
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/eval"
)

// offering has the shape of the exercise's Offering.
type offering = struct {
	Code    string
	Credits int
	Rooms   []string
}

// WriteCases returns the checks of write_cases.
func WriteCases[Offering ~offering](write func(Offering) []eval.Case) check.Suite {
	try := func(t *check.T, a audition) {
		course := a.course
		course.Rooms = slices.Clone(course.Rooms)
		a.judge(t, write(Offering(course)))
	}
	return check.Suite{
		check.Each("passes a good agent and catches wrong answers", auditions(plainAgents), try),
		check.Each("passes good agents that differ", auditions(otherGoodAgents), try),
		check.Each("catches a missing room", auditions(forgetfulAgents), try),
		check.Each("catches a lucky guess", auditions(guessingAgents), try),
		check.Each("catches a needless use of the new tool", auditions(eagerAgents), try),
		check.Each("catches wasted calls", auditions(wastefulAgents), try),
	}
}

// An audition is one agent facing the student's cases for one course.
type audition struct {
	course offering
	agent  sectionsAgent
}

func (a audition) String() string {
	return fmt.Sprintf("%s, %d credits, rooms %q\nan agent that %s", a.course.Code, a.course.Credits, a.course.Rooms, a.agent.habit)
}

func auditions(agents func(offering) []sectionsAgent) func(*check.Rand) []audition {
	return func(r *check.Rand) []audition {
		var tasks []audition
		for i, credits := range check.Sample(r, 3, 2, 3, 4, 5) {
			course := offering{Code: fmt.Sprint(check.Pick(r, "BIOL ", "CHEM ", "HIST ", "PHYS "), r.Between(101, 499)), Credits: credits}
			for _, hall := range check.Sample(r, i+1, "Hale", "Mill", "Weir", "Ford", "Quay") {
				course.Rooms = append(course.Rooms, fmt.Sprint(hall, " ", r.Between(101, 499)))
			}
			for _, agent := range agents(course) {
				tasks = append(tasks, audition{course, agent})
			}
		}
		return tasks
	}
}

func (a audition) judge(t *check.T, cases []eval.Case) {
	if err := eval.Validate(cases); err != nil {
		t.Fail("", "", "Your cases cannot be run: "+err.Error()+".")
	}
	asked, caught := map[topic]bool{}, false
	for _, c := range cases {
		about := a.topicOf(t, c)
		asked[about] = true
		reply := a.agent.replyTo(about, a.course)
		verdict := c.Check(reply.run())
		if !verdict.Passed() && reply.fault == "" {
			t.Fail(fmt.Sprintf("case %q fails this run:\n%v\n%s", c.ID, reply, verdict.Reason()), "a pass",
				strings.TrimSpace("That run is right, so the case expects the wrong thing or is too strict. "+reply.leeway))
		}
		caught = caught || !verdict.Passed()
	}
	for _, about := range []topic{roomsTopic, creditsTopic} {
		if !asked[about] {
			t.Fail("no case about the "+string(about), "a case about the rooms and a case about the credits",
				"A new tool needs a case that uses it, and a case that must not.")
		}
		if reply := a.agent.replyTo(about, a.course); reply.fault != "" && !caught {
			t.Fail(fmt.Sprintf("every case passes this run:\n%v", reply), "a case about the "+string(about)+" that fails it", reply.fault)
		}
	}
}

// topicOf reads a question as the grader's agents do.
func (a audition) topicOf(t *check.T, c eval.Case) topic {
	question := strings.ToLower(c.Question)
	rooms := strings.Contains(question, "where") || strings.Contains(question, "room")
	switch {
	case !strings.Contains(question, strings.ToLower(a.course.Code)):
		t.Fail(c.Question, "a question about "+a.course.Code, "Build each Question from course.Code: the course changes from task to task.")
	case rooms == strings.Contains(question, "credit"):
		t.Fail(c.Question, `a question with "where" or "room", or else one with "credit"`,
			"The grader's agents know those two questions, and take one at a time.")
	case rooms:
		return roomsTopic
	}
	return creditsTopic
}
