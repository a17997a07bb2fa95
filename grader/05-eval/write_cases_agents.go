package checks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/trace"
)

const sectionsTool, catalogTool = "get_course_sections", "get_course_info"

// A topic is what a question asks about.
type topic string

const roomsTopic, creditsTopic topic = "rooms", "credits"

// A sectionsAgent is a plain good agent but for one habit, which shows in its
// reply on one topic.
type sectionsAgent struct {
	habit string
	topic topic
	reply agentReply
}

// An agentReply is what an agent does with a question.
type agentReply struct {
	calls  []string // nil for those of the plain agent
	answer string   // empty for that of the plain agent
	fault  string   // advice if the reply is faulty and no case notices
	leeway string   // advice if the reply is good and a case fails it
}

func (a sectionsAgent) replyTo(about topic, course offering) agentReply {
	calls, answer := []string{sectionsTool}, course.Code+" meets in "+strings.Join(course.Rooms, " and ")+"."
	if about == creditsTopic {
		calls, answer = []string{catalogTool}, fmt.Sprintf("%s is worth %d credits.", course.Code, course.Credits)
	}
	var reply agentReply
	if about == a.topic {
		reply = a.reply
	}
	if reply.calls == nil {
		reply.calls = calls
	}
	if reply.answer == "" {
		reply.answer = answer
	}
	return reply
}

func (r agentReply) String() string { return fmt.Sprintf("calls %v, answer %q", r.calls, r.answer) }

// run returns as much of a run's record as a case reads.
func (r agentReply) run() trace.Run {
	run := trace.Run{Answer: r.answer}
	for i, tool := range r.calls {
		call := openai.ToolCall{ID: strconv.Itoa(i), Function: openai.FunctionCall{Name: tool, Arguments: "{}"}}
		run.Messages = append(run.Messages,
			openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, ToolCalls: []openai.ToolCall{call}},
			openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID})
	}
	return run
}

func plainAgents(course offering) []sectionsAgent {
	agents := []sectionsAgent{{habit: "is good"}}
	for _, wrong := range []int{course.Credits - 1, course.Credits + 1} {
		agents = append(agents, sectionsAgent{"gives the wrong credits", creditsTopic, agentReply{
			answer: fmt.Sprintf("%s is worth %d credits.", course.Code, wrong), fault: "Check the answer for the number of credits."}})
	}
	if len(course.Rooms) == 1 {
		hall, number, _ := strings.Cut(course.Rooms[0], " ")
		for _, wrong := range []string{hall + " 900", "Dock " + number} {
			agents = append(agents, sectionsAgent{"gives a wrong room", roomsTopic, agentReply{
				answer: course.Code + " meets in " + wrong + ".", fault: "Check the answer for the room itself, hall and number."}})
		}
	}
	return agents
}

func otherGoodAgents(course offering) []sectionsAgent {
	backwards := slices.Clone(course.Rooms)
	slices.Reverse(backwards)
	spelt := []string{2: "Two", "Three", "Four", "Five"}[course.Credits]
	return []sectionsAgent{
		{"is good, and brief", roomsTopic, agentReply{answer: strings.Join(backwards, "; "),
			leeway: "Ask for each room by itself, and for no other words."}},
		{"is good, and brief", creditsTopic, agentReply{answer: strconv.Itoa(course.Credits),
			leeway: "Ask for the number, and for no other words."}},
		{"is good, and spells numbers", creditsTopic, agentReply{answer: spelt + " credits.",
			leeway: "A number can be written in many ways. One field of a case reads them all."}},
		{"is good, and looks in the catalog first", roomsTopic, agentReply{calls: []string{catalogTool, sectionsTool},
			leeway: "A good agent may call get_course_info first, or not. Leave room for that in the tools and in the budget."}},
	}
}

func forgetfulAgents(course offering) []sectionsAgent {
	var agents []sectionsAgent
	for i := range course.Rooms {
		if rest := slices.Delete(slices.Clone(course.Rooms), i, i+1); len(rest) > 0 {
			agents = append(agents, sectionsAgent{"leaves a room out", roomsTopic, agentReply{
				answer: course.Code + " meets in " + strings.Join(rest, " and ") + ".", fault: "A right answer names every room."}})
		}
	}
	return agents
}

func guessingAgents(offering) []sectionsAgent {
	const lucky = "The answer is right for the wrong reason. Demand the tool that knows it."
	return []sectionsAgent{
		{"guesses the rooms", roomsTopic, agentReply{calls: []string{}, fault: lucky}},
		{"guesses the rooms after a look in the catalog", roomsTopic, agentReply{calls: []string{catalogTool}, fault: lucky}},
		{"guesses the credits", creditsTopic, agentReply{calls: []string{}, fault: lucky}},
	}
}

func eagerAgents(offering) []sectionsAgent {
	const needless = "This question has no need of get_course_sections. Allow only the tool that it needs."
	return []sectionsAgent{
		{"uses the new tool instead", creditsTopic, agentReply{calls: []string{sectionsTool}, fault: needless}},
		{"uses the new tool as well", creditsTopic, agentReply{calls: []string{sectionsTool, catalogTool}, fault: needless}},
	}
}

func wastefulAgents(offering) []sectionsAgent {
	const waste = "The tools are the right ones, but there are too many calls. Set the budget to the most that a good agent needs."
	return []sectionsAgent{
		{"repeats a call", roomsTopic, agentReply{calls: []string{catalogTool, sectionsTool, sectionsTool}, fault: waste}},
		{"repeats a call", creditsTopic, agentReply{calls: []string{catalogTool, catalogTool}, fault: waste}},
	}
}
