package riverview

import (
	"context"
	"errors"
	"strings"
	"time"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/calc"
)

// ErrTimeout is the catalog's transient failure.
var ErrTimeout = errors.New("the catalog service timed out")

// Tools returns the four tools over a fresh College.
func Tools() []agent.Tool { return New().Tools() }

// Tools returns get_course_info, get_academic_date, days_between and calculator.
func (c *College) Tools() []agent.Tool {
	return []agent.Tool{c.CourseTool(), c.CalendarTool(), DaysBetweenTool(), CalculatorTool()}
}

// CourseArgs are the arguments of get_course_info.
type CourseArgs struct {
	Code string `json:"code" jsonschema:"a course code, such as CSCI 310"`
}

// CourseTool returns CourseInfo as the tool get_course_info.
func (c *College) CourseTool() agent.Tool {
	return agent.NewTool("get_course_info",
		"Look up one course in the catalog: its title, credits and prerequisites.", c.CourseInfo)
}

// CourseInfo returns a course's entry in the catalog.
func (c *College) CourseInfo(_ context.Context, args CourseArgs) (string, error) {
	code := tidyCode(args.Code)
	if code != "" && code == c.Flaky && !c.timedOut.Swap(true) {
		return "", ErrTimeout
	}
	var codes []string
	for _, course := range c.Courses {
		if course.Code == code {
			return agent.JSON(course)
		}
		codes = append(codes, course.Code)
	}
	return agent.Failure("the catalog has no course %s; it has %s", code, strings.Join(codes, ", "))
}

// DateArgs are the arguments of get_academic_date.
type DateArgs struct {
	Event string `json:"event" jsonschema:"the event to look up"`
}

// CalendarTool returns AcademicDate as the tool get_academic_date.
func (c *College) CalendarTool() agent.Tool {
	return agent.NewTool("get_academic_date",
		"Look up the date of an event or deadline in the academic calendar.", c.AcademicDate,
		agent.Enum("event", c.EventNames()...))
}

// AcademicDate returns an event's entry in the calendar. The entry does not
// name its term. Lessons 05 and 06 show what comes of that.
func (c *College) AcademicDate(_ context.Context, args DateArgs) (string, error) {
	for _, event := range c.Calendar {
		if event.Name == args.Event {
			return agent.JSON(event)
		}
	}
	return agent.Failure("the calendar has no event %q; it has %s", args.Event, strings.Join(c.EventNames(), ", "))
}

// SpanArgs are the arguments of days_between.
type SpanArgs struct {
	Start string `json:"start" jsonschema:"the earlier date, as YYYY-MM-DD"`
	End   string `json:"end" jsonschema:"the later date, as YYYY-MM-DD"`
}

// DaysBetweenTool returns DaysBetween as the tool days_between.
func DaysBetweenTool() agent.Tool {
	return agent.NewTool("days_between",
		"Count the days from one date to another. The count is negative if end is before start.", DaysBetween)
}

// DaysBetween counts the days from one date to another.
func DaysBetween(_ context.Context, args SpanArgs) (string, error) {
	const secondsInDay = 24 * 60 * 60
	var days [2]int64
	for i, text := range []string{args.Start, args.End} {
		date, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
		if err != nil {
			return agent.Failure("%q is not a date; write it as YYYY-MM-DD", text)
		}
		days[i] = date.Unix() / secondsInDay
	}
	return agent.JSON(map[string]int64{"days": days[1] - days[0]})
}

// CalculatorArgs are the arguments of calculator.
type CalculatorArgs struct {
	Expression string `json:"expression" jsonschema:"arithmetic, such as round((4*4.0 + 3*3.3) / 7, 2)"`
}

// CalculatorTool returns Calculate as the tool calculator.
func CalculatorTool() agent.Tool {
	return agent.NewTool("calculator",
		"Work out arithmetic exactly. It takes numbers, + - * / % ^, brackets and round(x, places).", Calculate)
}

// Calculate returns the value of an arithmetic expression.
func Calculate(_ context.Context, args CalculatorArgs) (string, error) {
	value, err := calc.Eval(args.Expression)
	if err != nil {
		return agent.Failure("%v", err)
	}
	return calc.Format(value), nil
}
