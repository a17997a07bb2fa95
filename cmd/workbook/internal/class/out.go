package class

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/cmd/workbook/internal/handin"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/textfile"
)

// The files of the output folder, and of each student's folder in it.
const (
	seedFile    = "seed.json"
	gradesFile  = "grades.csv"
	canvasFile  = "canvas.csv"
	moodleFile  = "moodle.csv"
	summaryFile = "summary.txt"

	resultsFile  = "results.json"
	feedbackFile = "feedback.txt"
	recordFile   = ".graded.json"
)

func classFiles() []string { return []string{gradesFile, canvasFile, moodleFile, summaryFile} }

type seedRecord struct {
	Version int    `json:"version"`
	Seed    string `json:"seed"`
}

// recordedSeed returns the seed of an earlier run into out, or "" if the folder
// is new or empty.
func recordedSeed(out string) (string, error) {
	text, err := textfile.Read(filepath.Join(out, seedFile), 1<<20)
	if errors.Is(err, fs.ErrNotExist) {
		entries, _ := os.ReadDir(out)
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
			return "", fmt.Errorf("--out %s is neither empty nor from an earlier grading: name a new folder", out)
		}
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("--out %s must be a folder: %w", out, err)
	}
	var record seedRecord
	if json.Unmarshal(text, &record) != nil || record.Version != 1 || record.Seed == "" {
		return "", fmt.Errorf("%s is damaged, or from a newer workbook: name a new folder, and for the same tasks give --seed, which is in each %s", filepath.Join(out, seedFile), resultsFile)
	}
	return record.Seed, nil
}

func chooseSeed(flag, recorded string) string {
	return cmp.Or(flag, recorded, os.Getenv(check.SeedVariable), strings.ToLower(rand.Text()[:16]))
}

// beginRun records the seed. It removes the last run's tables, so that a run
// that is cut short leaves none to be imported by mistake.
func beginRun(out, seed string) error {
	if err := os.MkdirAll(out, 0o700); err != nil {
		return err
	}
	if err := writeJSON(filepath.Join(out, seedFile), seedRecord{1, seed}); err != nil {
		return err
	}
	for _, name := range classFiles() {
		if err := os.Remove(filepath.Join(out, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%w (is it open in a spreadsheet?)", err)
		}
	}
	// Grades are not for a repository, should the folder be in one.
	return atomicfile.Write(filepath.Join(out, ".gitignore"), []byte("*\n"))
}

func writeJSON[V any](name string, value V) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return atomicfile.Write(name, text.Bytes())
}

// folderNames gives each student a folder that is theirs alone on any system.
func folderNames(submissions []handin.Submission) []string {
	const longest = 100
	var (
		forbidden = regexp.MustCompile(`[\p{C}<>:"/\\|?*]|^[. ]|[. ]$|^$`)
		device    = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`) // of Windows
		names     []string
	)
	taken := map[string]bool{seedFile: true}
	for _, name := range classFiles() {
		taken[name] = true
	}
	for _, s := range submissions {
		base := strings.ToValidUTF8(s.Name[:min(len(s.Name), longest)], "")
		if s.ID != "" {
			base += "_" + s.ID[:min(len(s.ID), longest)]
		}
		base = device.ReplaceAllString(forbidden.ReplaceAllString(base, "_"), "_$0")
		name := base
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", base, n)
		}
		taken[strings.ToLower(name)] = true
		names = append(names, name)
	}
	return names
}

// strangers returns the students of earlier runs into out who are not in this one.
func strangers(out string, rows []row) []string {
	records, _ := fs.Glob(os.DirFS(out), "*/"+recordFile) // the pattern is sound
	present := map[string]bool{}
	for _, r := range rows {
		present[r.folder] = true
	}
	var names []string
	for _, record := range records {
		if name, _, _ := strings.Cut(record, "/"); !present[name] {
			names = append(names, name)
		}
	}
	return names
}
