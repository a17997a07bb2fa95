package standin

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

var (
	timestamp     = regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)`)
	asksCountdown = regexp.MustCompile(`(?i)\b(minutes|hours|how long|how much time)\b.*\b(?:until|till|to|before|since) (\d\d?)(?::(\d\d) ?([ap]m)?| ?([ap]m))`)
)

// isClock is true of a tool about the time that needs at most a time zone.
func (t tool) isClock() bool {
	return t.about.has("time") && !slices.ContainsFunc(t.params, func(p param) bool { return p.required && p.kind != zone })
}

func readClock(result string) (time.Time, bool) {
	now, err := time.ParseInLocation(time.RFC3339, timestamp.FindString(result), time.UTC)
	return now, err == nil
}

// clockCall returns the call that reads the clock, if a tool is one.
func (t *turn) clockCall(q question) (call, bool) {
	clock, ok := t.find("current time and date today", tool.isClock)
	if !ok {
		return call{}, false
	}
	return clock.callsFor(question{text: q.text})[0], true
}

// today returns the date as YYYY-MM-DD, or nothing if there is no way to know.
func (t *turn) today(q question) (string, *reply) {
	read, ok := t.clockCall(q)
	if !ok || t.rules.today != "" {
		return t.rules.today, nil
	}
	results, next := t.observe("I need today's date.", read)
	if next != nil {
		return "", next
	}
	return firstDate(results[0]), nil
}

// countdown counts the minutes until a time of day.
func (t *turn) countdown(q question) *reply {
	match := asksCountdown.FindStringSubmatch(q.text)
	if match == nil {
		return nil
	}
	hour, minute := hourAndMinute(match[2:])

	read, ok := t.clockCall(q)
	if !ok {
		return t.lacking(q, "tells the time")
	}
	if _, next := t.observe("I need the time.", read); next != nil {
		return next
	}
	readings := t.results(read)
	now, ok := readClock(readings[0])
	if !ok {
		return say("I cannot know that: %s gave no time of day.", read.tool)
	}
	minutes, next := t.calculate(q, "I subtract the time from the target, both in minutes.",
		fmt.Sprintf("(%d*60 + %d) - (%d*60 + %d)", hour, minute, now.Hour(), now.Minute()))
	if next != nil {
		return next
	}
	// The stand-in's third fault.
	if len(readings) == 1 && !t.rules.noRepeat {
		return &reply{"The time may have moved on, so I read the clock again.", []call{read}}
	}
	target := fmt.Sprintf("%02d:%02d %s", hour, minute, now.Format("MST"))
	if minutes, passed := strings.CutPrefix(minutes, "-"); passed {
		return say("%s passed %s ago.", target, count(minutes, "minute"))
	}
	return say("It is %s until %s.", count(minutes, "minute"), target)
}
