// Package timeserver is a small MCP server that tells the time. It has the tool
// names, arguments and result shapes of the official mcp-server-time, so either
// can take the other's place. This one needs no install, and takes its clock as
// an argument.
package timeserver

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"
	_ "time/tzdata" // Windows has no zone files of its own

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// New returns a server with the tools get_current_time and convert_time.
func New(now func() time.Time) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "time", Version: "1.0.0"}, nil)
	readOnly := &mcp.ToolAnnotations{ReadOnlyHint: true}
	mcp.AddTool(server, &mcp.Tool{
		Name: "get_current_time", Annotations: readOnly,
		Description: "Tell today's date and the current time in a time zone.",
	}, clock(now).current)
	mcp.AddTool(server, &mcp.Tool{
		Name: "convert_time", Annotations: readOnly,
		Description: "Convert a time of day from one time zone to another.",
	}, clock(now).convert)
	return server
}

type clock func() time.Time

type currentArgs struct {
	Timezone string `json:"timezone" jsonschema:"an IANA time zone, such as Asia/Tokyo; UTC if the user names none"`
}

type moment struct {
	Timezone  string `json:"timezone"`
	Datetime  string `json:"datetime"`
	DayOfWeek string `json:"day_of_week"`
	IsDST     bool   `json:"is_dst"`
}

func momentOf(t time.Time) moment {
	return moment{t.Location().String(), t.Format("2006-01-02T15:04:05-07:00"), t.Weekday().String(), t.IsDST()}
}

func (now clock) current(_ context.Context, _ *mcp.CallToolRequest, args currentArgs) (*mcp.CallToolResult, moment, error) {
	zone, err := loadZone(args.Timezone)
	if err != nil {
		return nil, moment{}, err
	}
	return nil, momentOf(now().In(zone)), nil
}

type convertArgs struct {
	Source string `json:"source_timezone" jsonschema:"the IANA time zone that the time is given in"`
	Time   string `json:"time" jsonschema:"a time of day, as 24-hour HH:MM"`
	Target string `json:"target_timezone" jsonschema:"the IANA time zone to convert it to"`
}

type conversion struct {
	Source     moment `json:"source"`
	Target     moment `json:"target"`
	Difference string `json:"time_difference"`
}

func (now clock) convert(_ context.Context, _ *mcp.CallToolRequest, args convertArgs) (*mcp.CallToolResult, conversion, error) {
	source, err := now.todayAt(args.Time, args.Source)
	if err != nil {
		return nil, conversion{}, err
	}
	zone, err := loadZone(args.Target)
	if err != nil {
		return nil, conversion{}, err
	}
	target := source.In(zone)
	return nil, conversion{momentOf(source), momentOf(target), difference(source, target)}, nil
}

// todayAt returns the given time of day, on the date that it now is in the zone.
func (now clock) todayAt(timeOfDay, zoneName string) (time.Time, error) {
	zone, err := loadZone(zoneName)
	if err != nil {
		return time.Time{}, err
	}
	wall, err := time.Parse("15:04", timeOfDay)
	if err != nil {
		return time.Time{}, fmt.Errorf("%q is not a time of day; write it as 24-hour HH:MM", timeOfDay)
	}
	year, month, day := now().In(zone).Date()
	t := time.Date(year, month, day, wall.Hour(), wall.Minute(), 0, 0, zone)
	if t.Hour() != wall.Hour() || t.Minute() != wall.Minute() {
		return time.Time{}, fmt.Errorf("there is no %s today in %s, because the clocks go forward", timeOfDay, zone)
	}
	// When the clocks go back, a time comes twice. Take the first.
	start, _ := t.ZoneBounds()
	if earlier := t.Add(offset(t) - offset(start.Add(-time.Second))); earlier.Before(start) && earlier.Format("15:04") == t.Format("15:04") {
		return earlier, nil
	}
	return t, nil
}

func offset(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}

// difference returns text such as "+9.0h" or "-5.75h".
func difference(source, target time.Time) string {
	hours := (offset(target) - offset(source)).Hours()
	if hours == math.Trunc(hours) {
		return fmt.Sprintf("%+.1fh", hours)
	}
	return strings.TrimSuffix(fmt.Sprintf("%+.2f", hours), "0") + "h"
}

func loadZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" { // to Go these two are zones, but not to IANA
		return nil, fmt.Errorf("there is no time zone %q; use an IANA name, such as UTC or America/New_York", name)
	}
	return zone, nil
}
