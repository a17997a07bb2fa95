package standin

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // so that it knows the same cities on every system

	"riverview.example/workbook/shared/trace"
)

var (
	zoneOrPlace = regexp.MustCompile(`\b(UTC|[A-Z][a-z]+(?:/[A-Z][A-Za-z_]+)+)|\b(?:in|from|to) ([A-Z][a-z]+(?: [A-Z][a-z]+)?)(/[\w/]+)?`)
	timeOfDay   = regexp.MustCompile(`(?i)\b(\d\d?)(?::(\d\d) ?([ap]m)?| ?([ap]m))\b`)
)

// zonesIn returns the time zones that text names, in order. It knows a city
// only if a zone is named after it.
func zonesIn(text string) (zones []string) {
	for _, match := range zoneOrPlace.FindAllStringSubmatch(text, -1) {
		if match[1] != "" || match[3] != "" {
			zones = append(zones, match[1]+match[2]+match[3])
			continue
		}
		for _, region := range []string{"Europe", "America", "Asia", "Africa", "Australia"} {
			name := region + "/" + strings.ReplaceAll(match[2], " ", "_")
			if _, err := time.LoadLocation(name); err == nil {
				zones = append(zones, name)
				break
			}
		}
	}
	return zones
}

// hourAndMinute reads the four groups of timeOfDay.
func hourAndMinute(groups []string) (hour, minute int) {
	hour, _ = strconv.Atoi(groups[0])
	minute, _ = strconv.Atoi(groups[1])
	switch strings.ToLower(groups[2] + groups[3]) {
	case "am":
		hour %= 12
	case "pm":
		hour = hour%12 + 12
	}
	return hour, minute
}

// convert moves a time of day from one zone to another.
func (t *turn) convert(q question) *reply {
	at, zones := timeOfDay.FindStringSubmatch(q.text), zonesIn(q.text)
	if at == nil || len(zones) != 2 {
		return nil
	}
	// In "what time is it in Tokyo at 9:00 in Paris", the target comes first.
	if before, _, _ := strings.Cut(q.text, at[0]); len(zonesIn(before)) == 1 && strings.HasPrefix(strings.ToLower(before), "what") {
		zones[0], zones[1] = zones[1], zones[0]
	}
	converter, ok := t.find("convert time zone", func(c tool) bool { return len(c.named(zone)) == 2 && len(c.named(other)) == 1 })
	if !ok {
		return t.lacking(q, "converts between time zones")
	}
	hour, minute := hourAndMinute(at[1:])
	given, ends := fmt.Sprintf("%02d:%02d", hour, minute), converter.named(zone)
	results, next := t.observe("I need that time in the other zone.",
		call{converter.name, trace.Args{ends[0]: zones[0], converter.named(other)[0]: given, ends[1]: zones[1]}})
	if next != nil {
		return next
	}
	_, target, _ := strings.Cut(results[0], `"target"`)
	there, ok := readClock(target)
	if !ok {
		return say("%s", retell(q, nil, results[0]))
	}
	return say("%s in %s is %s in %s.", given, zones[0], there.Format("15:04 on Monday"), zones[1])
}
