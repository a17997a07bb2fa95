package runfile

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"riverview.example/workbook/shared/trace"
)

const (
	first  = `{"case":"a","trial":0,"passed":true,"messages":[{"role":"assistant","content":"café \u00e9"}]}` + "\n"
	second = `{"case":"a","trial":1,"passed":false,"answer":"3.7","messages":[]}` + "\n"
)

func saved(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "runs.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func readAll(path string) (runs []trace.Run, warnings []string, err error) {
	warnings, err = Read(path, func(run trace.Run) error { runs = append(runs, run); return nil })
	return runs, warnings, err
}

func zipped(text string) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	_, _ = w.Write([]byte(text))
	w.Close()
	return data.String()
}

func TestSpellingsOfOneFile(t *testing.T) {
	want, _, err := readAll(saved(t, first+second))
	require.NoError(t, err)
	require.Len(t, want, 2)
	assert.Equal(t, "café é", want[0].Answer)

	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(first + second)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"gzip":       zipped(first) + zipped(second),
		"PowerShell": utf16,
		"Notepad":    "\uFEFF" + strings.ReplaceAll(first+"\n"+second, "\n", "\r\n"),
		"CR":         strings.ReplaceAll(first+second, "\n", "\r"),
		"pasted":     "```jsonl\n# two runs\n" + first + second + "```",
		"no end":     strings.TrimSpace(first + second),
		"no trials":  strings.NewReplacer(`"trial":0,`, "", `"trial":1,`, "").Replace(first + second),
		"loose":      strings.NewReplacer(`"case"`, `"Case"`, "true", `"TRUE"`, "false", "0.0", ":1,", `:"1",`, `"3.7"`, "3.7").Replace(first + second),
	} {
		got, warnings, err := readAll(saved(t, text))
		require.NoError(t, err, name)
		assert.Empty(t, warnings, name)
		assert.Equal(t, want, got, name)
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		first + first:                                        `line 2: trial 0 of the case "a" is already on line 1`,
		first[:30] + "\n" + second:                           "line 1: the run does not end on this line",
		first + `{"case":"b",}`:                              "line 2: this is not JSON",
		first + `{"messages":[]}`:                            `line 2: the run has no "case"`,
		first + `{"case":"b"}`:                               `line 2: the run has no "messages"`,
		first + `{"case":"b","messages":[{"type":"human"}]}`: `line 2: "messages" has the role ""`,
		first + `{"passed":0.5}`:                             `line 2: "passed" must be true or false`,
		first + `{"version":2}`:                              "line 2: the run is in format version 2",
		"cases:\n":                                           "line 1: this is not a run",
		"":                                                   "no whole run",
		zipped(first + strings.Repeat("x", maxLine)): "line 2 is over the limit",
	} {
		_, _, err := readAll(saved(t, text))
		assert.ErrorContains(t, err, want)
	}
}

func TestWarnings(t *testing.T) {
	whole := zipped(first + second)
	for text, want := range map[string]string{
		strings.ReplaceAll(first+second, "passed", "pased"): `line 1: unknown key "pased"`,
		whole[:len(whole)-12]:                               "cut off",
	} {
		runs, warnings, err := readAll(saved(t, text))
		require.NoError(t, err)
		assert.NotEmpty(t, runs)
		require.Len(t, warnings, 1)
		assert.Contains(t, warnings[0], want)
	}
}

func TestAFileCutAtAnyByteOpensAndGoesOn(t *testing.T) {
	for cut := 1; cut < len(first)-1; cut++ {
		path := saved(t, second+first[:cut])
		runs, warnings, err := readAll(path)
		require.NoError(t, err, "cut at %d", cut)
		assert.Len(t, runs, 1)
		assert.Equal(t, []string{path + ": line 2, the last, is cut off and was left out"}, warnings)

		w, err := Append(path, func(trace.Run) error { return nil })
		require.NoError(t, err)
		require.NoError(t, w.Write(trace.Run{Case: "b"}))
		require.NoError(t, w.Close())
		runs, warnings, err = readAll(path)
		require.NoError(t, err)
		assert.Len(t, runs, 2)
		assert.Empty(t, warnings)
	}
}

func TestAppendLeavesOtherFilesAlone(t *testing.T) {
	for _, text := range []string{"my essay", "{\n \"cases\": []\n}", zipped(first)} {
		path := saved(t, text)
		_, err := Append(path, func(trace.Run) error { return nil })
		assert.Error(t, err)
		after, _ := os.ReadFile(path)
		assert.Equal(t, text, string(after))
	}
}

func FuzzRead(f *testing.F) {
	f.Add(first + "\r\n" + second + "\r" + first[:20])
	f.Fuzz(func(t *testing.T, text string) {
		if strings.HasPrefix(text, gzipMark) {
			return
		}
		// However the bytes arrive, the same runs are read.
		whole, slow := newDecoder(), newDecoder()
		visit := func(trace.Run) error { return nil }
		wholeErr, slowErr := whole.read(strings.NewReader(text), visit), slow.read(iotest.OneByteReader(strings.NewReader(text)), visit)
		assert.Equal(t, wholeErr == nil, slowErr == nil)
		assert.Equal(t, whole.seen, slow.seen)
	})
}
