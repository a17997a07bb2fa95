//go:build solution

package exercises

import (
	"context"
	"time"

	"riverview.example/workbook/shared/agent"
)

// ClockTool returns get_today, and a function that works out the expected answer
// to "how many days until?" from the same clock.
func ClockTool(now func() time.Time, campus *time.Location) (tool agent.Tool, daysUntil func(date string) (int, error)) {
	// today is the date on campus, as midnight in UTC. That is how time.Parse
	// reads a date too, and in UTC every day has 24 hours.
	today := func() time.Time {
		year, month, day := now().In(campus).Date()
		return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	}

	tool = agent.NewTool("get_today", "Get today's date on campus.", func(context.Context, struct{}) (string, error) {
		return agent.JSON(map[string]string{"today": today().Format(time.DateOnly)})
	})
	daysUntil = func(date string) (int, error) {
		day, err := time.Parse(time.DateOnly, date)
		if err != nil {
			return 0, err
		}
		return int(day.Sub(today()) / (24 * time.Hour)), nil
	}
	return tool, daysUntil
}
