package mention

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A Date is a day that a text names. Year is 0 if the text gives none.
type Date struct{ Year, Month, Day int }

// Matches reports whether two dates can be the same day.
func (d Date) Matches(other Date) bool {
	return d.Month == other.Month && d.Day == other.Day && (d.Year == other.Year || d.Year == 0 || other.Year == 0)
}

func (d Date) String() string {
	if d.Year == 0 {
		return fmt.Sprintf("%s %d", time.Month(d.Month), d.Day)
	}
	return fmt.Sprintf("%04d-%02d-%02d", d.Year, d.Month, d.Day)
}

const (
	// "may" is a month only with a capital: "these 2 may clash" names no day.
	monthName = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May|MAY)|june?|july?|aug(?:ust)?|` +
		`sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b`
	dayPart  = `(?P<day>\d\d?)(?:st|nd|rd|th)?\b`
	yearPart = `(?:(?:, *| +of +|[ -]+)(?P<year>\d{4})\b)?`
)

var datePattern = regexp.MustCompile(`(?i)\b(?:` +
	`(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?:T[\d:]+|\b)|` +
	`(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})\b|` +
	`(?P<month>` + monthName + `)\.? +(?:the +)?` + dayPart + yearPart + `|` +
	dayPart + `(?: +of)?[ -]+(?P<month>` + monthName + `)\.?` + yearPart + `)`)

// Dates returns the dates in text. It reads 11/6/2026 month first.
func Dates(text string) []Date {
	var dates []Date
	for _, match := range datePattern.FindAllStringSubmatch(Plain(text), -1) {
		part := map[string]string{}
		for i, name := range datePattern.SubexpNames() {
			part[name] += match[i]
		}
		date := Date{whole(part["year"]), month(part["month"]), whole(part["day"])}
		if date.Month > 12 { // 25/11/2026 can only be day first
			date.Month, date.Day = date.Day, date.Month
		}
		if date.Month >= 1 && date.Month <= 12 && date.Day >= 1 && date.Day <= 31 {
			dates = append(dates, date)
		}
	}
	return dates
}

func month(text string) int {
	for m := time.January; m <= time.December; m++ {
		if len(text) >= 3 && strings.EqualFold(text[:3], m.String()[:3]) {
			return int(m)
		}
	}
	return whole(text)
}

func whole(digits string) int {
	n, _ := strconv.Atoi(digits) // a part that is missing reads as 0
	return n
}
