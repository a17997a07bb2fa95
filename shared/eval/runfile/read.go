// Package runfile reads and writes runs files: JSON Lines, one trace.Run a
// line. It holds one line in memory at a time, so a file may be of any size.
package runfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/trace"
)

// maxLine is the size in bytes of the largest run.
const maxLine = 16 << 20

// Read calls visit with each run of a file, which may be gzipped. It returns
// warnings about what it passed over: a last line that was cut off, or a key
// that it does not know.
//
// A case's trial comes up a second time only after the provider had failed
// it. The later run then takes the place of the earlier one.
func Read(path string, visit func(trace.Run) error) (warnings []string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, exit.Usagef("reading the runs: %w", err)
	}
	defer file.Close()
	d := newDecoder()
	err = d.read(file, visit)
	if err == nil && len(d.seen) == 0 {
		err = errors.New("there is no whole run in it: a lesson writes runs with --out")
	}
	if err != nil {
		return nil, exit.Usagef("%s: %w", path, err)
	}
	for _, warning := range d.warnings {
		warnings = append(warnings, path+": "+warning)
	}
	return warnings, nil
}

func (d *decoder) read(file io.Reader, visit func(trace.Run) error) error {
	text, err := plainText(file)
	if err != nil {
		return err
	}
	lines := bufio.NewScanner(text)
	lines.Buffer(make([]byte, 64<<10), maxLine)
	lines.Split(splitLines())
	number := 0
	for lines.Scan() {
		number++
		// Files that were joined can have a byte-order mark on any line.
		line := bytes.Trim(lines.Bytes(), " \t\x00\x1a\uFEFF")
		if len(line) > 0 && d.cutLine != 0 {
			return fmt.Errorf("line %d: %w", d.cutLine, errCutOff)
		}
		if len(line) == 0 || isRemark(line) {
			continue
		}
		run, err := d.decode(line, number)
		if errors.Is(err, errCutOff) {
			d.cutLine = number
			continue
		}
		if err == nil {
			err = visit(run)
		}
		if err != nil && lines.Err() == nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d is over the limit of %d MB for one run", number+1, maxLine>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		d.warnf("the gzipped file is cut off at line %d, so later runs are missing", number)
	case err != nil:
		return err
	case d.cutLine != 0:
		d.warnf("line %d, the last, is cut off and was left out", d.cutLine)
	}
	return nil
}

// isRemark reports whether a line is a comment, or the fence around pasted text.
func isRemark(line []byte) bool {
	return line[0] == '#' || bytes.HasPrefix(line, []byte("//")) || bytes.HasPrefix(line, []byte("```"))
}

// plainText undoes gzip, and the UTF-16 that PowerShell's > writes.
func plainText(file io.Reader) (io.Reader, error) {
	text := bufio.NewReader(file)
	if startsWith(text, gzipMark) {
		unzipped, err := gzip.NewReader(text)
		if err != nil {
			return nil, fmt.Errorf("the gzipped file is damaged: %w", err)
		}
		text = bufio.NewReader(unzipped)
	}
	if startsWith(text, utf16Little) || startsWith(text, utf16Big) {
		return transform.NewReader(text, unicode.BOMOverride(transform.Nop)), nil
	}
	return text, nil
}

const gzipMark, utf16Little, utf16Big = "\x1f\x8b", "\xff\xfe", "\xfe\xff"

func startsWith(text *bufio.Reader, mark string) bool {
	start, _ := text.Peek(len(mark)) // an error comes up again at the next read
	return string(start) == mark
}

// splitLines ends a line at LF, CRLF or CR. It remembers how far it has
// searched, since a long line arrives in many pieces.
func splitLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		end := len(data)
		for _, mark := range []byte{'\n', '\r'} {
			if i := bytes.IndexByte(data[searched:end], mark); i >= 0 {
				end = searched + i
			}
		}
		rest := data[end:]
		if len(data) == 0 || !atEOF && (len(rest) == 0 || string(rest) == "\r") {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		if bytes.HasPrefix(rest, []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return min(end+1, len(data)), data[:end], nil
	}
}
