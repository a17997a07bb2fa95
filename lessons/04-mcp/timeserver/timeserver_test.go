package timeserver

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func noonOn(t *testing.T, date string) clock {
	day, err := time.Parse(time.DateOnly, date)
	require.NoError(t, err)
	return func() time.Time { return day.Add(12 * time.Hour) }
}

func TestCurrentTimeIsInTheZoneAskedFor(t *testing.T) {
	_, got, err := noonOn(t, "2026-10-01").current(t.Context(), nil, currentArgs{"Pacific/Auckland"})
	require.NoError(t, err)
	assert.Equal(t, moment{"Pacific/Auckland", "2026-10-02T01:00:00+13:00", "Friday", true}, got)
}

func TestConvert(t *testing.T) {
	for _, c := range []struct {
		date               string
		args               convertArgs
		target, difference string
	}{
		{"2026-10-01", convertArgs{"UTC", "17:00", "Asia/Tokyo"}, "2026-10-02T02:00:00+09:00", "+9.0h"},
		{"2026-10-01", convertArgs{"Asia/Kathmandu", "9:00", "UTC"}, "2026-10-01T03:15:00+00:00", "-5.75h"},
		{"2026-10-01", convertArgs{"UTC", "00:00", "Asia/Kolkata"}, "2026-10-01T05:30:00+05:30", "+5.5h"},
		{"2026-10-25", convertArgs{"Europe/Berlin", "02:30", "UTC"}, "2026-10-25T00:30:00+00:00", "-2.0h"},
		{"2026-10-25", convertArgs{"Europe/Berlin", "03:00", "UTC"}, "2026-10-25T02:00:00+00:00", "-1.0h"},
	} {
		_, got, err := noonOn(t, c.date).convert(t.Context(), nil, c.args)
		require.NoError(t, err)
		assert.Equal(t, c.target, got.Target.Datetime)
		assert.Equal(t, c.difference, got.Difference)
	}
}

func TestBadArgumentsSayWhatWouldWork(t *testing.T) {
	for args, want := range map[convertArgs]string{
		{"Mars/Olympus", "12:00", "UTC"}:     "use an IANA name",
		{"UTC", "12:00", ""}:                 "use an IANA name",
		{"Local", "12:00", "UTC"}:            "use an IANA name",
		{"UTC", "5 pm", "UTC"}:               "24-hour HH:MM",
		{"America/New_York", "02:30", "UTC"}: "the clocks go forward",
	} {
		_, _, err := noonOn(t, "2026-03-08").convert(t.Context(), nil, args)
		assert.ErrorContains(t, err, want)
	}
}
