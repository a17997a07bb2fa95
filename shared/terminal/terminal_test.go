package terminal_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/fatih/color"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/terminal"
)

func TestSafe(t *testing.T) {
	assert.Equal(t, "a\\x1b]0;x\\x07\\x0d\\x9b\\u202e\n\té", terminal.Safe("a\x1b]0;x\a\r\u009b\u202e\r\n\té"))
}

func TestClip(t *testing.T) {
	assert.Equal(t, "é b c", terminal.Clip(" é\nb  c", 5))
	assert.Equal(t, "é b…", terminal.Clip("é b c", 4))
}

func TestWrapBreaksJSONBetweenMembers(t *testing.T) {
	assert.Equal(t, []string{`{"credits":3,`, `"code":"CSCI 310"}`}, terminal.Wrap(`{"credits":3,"code":"CSCI 310"}`, 24))
}

func TestOnlyAScreenWithColourIsPainted(t *testing.T) {
	assert.Equal(t, "x", terminal.Open(new(strings.Builder)).Paint("x", color.FgRed))
	assert.Equal(t, "\x1b[31mx\x1b[0m", terminal.Screen{Color: true}.Paint("x", color.FgRed))
}

func FuzzWrapFitsAndLosesNothing(f *testing.F) {
	f.Add("a line that is long enough to wrap\n\n  andawordthatistoolongforanyline", uint8(12))
	f.Fuzz(func(t *testing.T, text string, width uint8) {
		text = strings.ToValidUTF8(text, "")
		lines := terminal.Wrap(text, int(width))
		for _, line := range lines {
			require.LessOrEqual(t, utf8.RuneCountInString(line), max(int(width), 10))
		}
		ink := strings.NewReplacer(" ", "", "\n", "")
		require.Equal(t, ink.Replace(text), ink.Replace(strings.Join(lines, "")))
	})
}
