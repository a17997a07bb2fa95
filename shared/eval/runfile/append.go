package runfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/trace"
)

// A Writer adds runs to the end of a file. One goroutine may use it at a time.
type Writer struct{ file *os.File }

var errNotPlain = errors.New("runs are added only to plain UTF-8 files: name one that ends in .jsonl, and compress it afterwards")

// Append opens a runs file for more runs, and creates it if need be. It first
// calls visit with each run that is already there. If that goes well, it drops
// a last line that a killed program left unfinished.
func Append(path string, visit func(trace.Run) error) (*Writer, error) {
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		return nil, exit.Usagef("%s: %w", path, errNotPlain)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, exit.Usagef("making the folder for the runs: %w", err)
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, exit.Usagef("opening the runs: %w", err)
	}
	if err := seekEnd(file, visit); err != nil {
		file.Close()
		return nil, exit.Usagef("%s: %w", path, err)
	}
	return &Writer{file}, nil
}

// seekEnd leaves the file ready for a new line after its last whole run.
func seekEnd(file *os.File, visit func(trace.Run) error) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errNotPlain
	}
	text := bufio.NewReader(file)
	if startsWith(text, gzipMark) || startsWith(text, utf16Little) || startsWith(text, utf16Big) {
		return errNotPlain
	}
	d := newDecoder()
	if err := d.read(text, visit); err != nil {
		return err
	}
	tail := make([]byte, min(info.Size(), maxLine))
	start := info.Size() - int64(len(tail))
	if _, err := file.ReadAt(tail, start); err != nil {
		return err
	}
	if d.cutLine != 0 {
		tail = tail[:bytes.LastIndexAny(bytes.TrimRight(tail, " \t\r\n\x00"), "\r\n")+1]
		if err := file.Truncate(start + int64(len(tail))); err != nil {
			return err
		}
	}
	if _, err = file.Seek(0, io.SeekEnd); err == nil && len(tail) > 0 && tail[len(tail)-1] != '\n' {
		_, err = file.WriteString("\n")
	}
	return err
}

// Write adds one run, in a single write, so a kill loses that run at most.
func (w *Writer) Write(run trace.Run) error {
	run.Version = trace.RunVersion
	if run.Messages == nil {
		run.Messages = trace.Messages{}
	}
	line, err := json.Marshal(run)
	if err != nil {
		return err
	}
	if len(line) >= maxLine {
		return fmt.Errorf("the run of %s is over the limit of %d MB: make its tools return less", run.Case, maxLine>>20)
	}
	_, err = w.file.Write(append(line, '\n'))
	return err
}

// Close closes the file.
func (w *Writer) Close() error { return w.file.Close() }
