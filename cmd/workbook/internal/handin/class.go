// Package handin reads what a class handed in: a folder of folders or zips, or a
// download from Canvas or Moodle. It finds each student's exercise files however
// they were packed, and trusts nothing else about them.
package handin

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Platform is where a submission was downloaded from.
type Platform string

// The platforms. Any other submission has none.
const (
	Canvas Platform = "Canvas"
	Moodle Platform = "Moodle"
)

// A Submission is all that one student handed in.
type Submission struct {
	Name     string // as its platform or its folder spells it, so not to be trusted
	Platform Platform
	ID       string // the platform's number for the student
	Late     bool

	items []item
}

// A Class is the submissions at one path. Close it when they have been read.
type Class struct {
	Submissions []Submission // by name
	zip         io.Closer
}

// Close lets go of the zip that the class came in, if it did.
func (c *Class) Close() error {
	if c.zip == nil {
		return nil
	}
	return c.zip.Close()
}

// Options adjust [Open].
type Options struct {
	// Plain takes each folder or zip for one student, whatever its name.
	Plain bool
	// Skip tells the names at the top that are not students.
	Skip func(name string) bool
}

// Open lists the submissions in a folder or a zip. It reads none of them.
func Open(path string, options Options) (*Class, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
	}
	class, whole := new(Class), onDisk(path, info)
	items, err := class.list(path, whole)
	if err != nil {
		class.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	items = slices.DeleteFunc(items, func(it item) bool { return it.isClutter() || options.Skip != nil && options.Skip(it.name) })
	// A class may be wrapped: in the folder that was zipped, or as a download
	// that was put in a folder.
	for len(items) == 1 && items[0].refusal == nil && !isOneStudents(items) && !isFromPlatform(items[0]) {
		inner := inside(items[0])
		zippedFolder := class.zip != nil && len(inner) > 1 && !isOneStudents(inner)
		if !zippedFolder && !slices.ContainsFunc(inner, isFromPlatform) {
			break
		}
		items = inner
	}
	if isOneStudents(items) {
		class.Submissions = []Submission{{Name: stem(whole), items: []item{whole}}}
	} else {
		class.Submissions = group(items, options.Plain)
	}
	if len(class.Submissions) == 0 {
		class.Close()
		return nil, fmt.Errorf("%s holds no submission: want a folder or a zip for each student", path)
	}
	return class, nil
}

// Single returns the submission that fills a folder.
func Single(folder string) (Submission, error) {
	info, err := os.Stat(folder)
	if err != nil {
		return Submission{}, err
	}
	items, err := onDisk(folder, info).list()
	return Submission{Name: info.Name(), items: items}, err
}

func (c *Class) list(path string, whole item) ([]item, error) {
	if whole.mode.IsDir() {
		return whole.list()
	}
	archive, err := zip.OpenReader(path) // a whole class may not fit in memory
	if errors.Is(err, zip.ErrFormat) {
		return nil, errors.New("this is neither a folder nor a whole zip: if it is a download, fetch it again")
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	c.zip = archive
	return inZip(&archive.Reader)
}

// inside returns what a folder or a zip holds. If that fails it returns nothing,
// and the item is then taken for a submission, which gets the reason.
func inside(it item) []item {
	var items []item
	if it.mode.IsDir() {
		items, _ = it.list()
	} else if it.isZip() {
		if archive, err := it.unzip(); err == nil {
			items, _ = inZip(archive)
		}
	}
	return slices.DeleteFunc(items, item.isClutter)
}

// isOneStudents reports whether the items are a workbook or loose Go files.
func isOneStudents(items []item) bool {
	isLoose := func(it item) bool { return strings.HasSuffix(it.name, ".go") }
	isPacked := func(it item) bool { return it.mode.IsDir() || it.isZip() }
	return !slices.ContainsFunc(items, isFromPlatform) &&
		(slices.ContainsFunc(items, func(it item) bool { return it.name == "lessons" }) ||
			slices.ContainsFunc(items, isLoose) && !slices.ContainsFunc(items, isPacked))
}

func group(items []item, plain bool) []Submission {
	type key struct {
		platform Platform
		name, id string
	}
	var (
		all     []Submission
		places  = map[key]int{}
		uploads = make([]upload, len(items))
	)
	for i, it := range items {
		if uploads[i] = readName(it); plain || uploads[i].Platform == "" {
			uploads[i] = upload{Submission: Submission{Name: stem(it)}, item: it}
		}
	}
	slices.SortStableFunc(uploads, func(a, b upload) int { return cmp.Compare(b.number, a.number) }) // the newest first
	for _, u := range uploads {
		at, known := places[key{u.Platform, u.Name, u.ID}]
		if !known || u.Platform == "" {
			at, all = len(all), append(all, u.Submission)
			places[key{u.Platform, u.Name, u.ID}] = at
		}
		all[at].Late = all[at].Late || u.Late
		all[at].items = append(all[at].items, u.item)
	}
	slices.SortStableFunc(all, func(a, b Submission) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.ID, b.ID))
	})
	return all
}

func stem(it item) string {
	if it.mode.IsDir() {
		return it.name
	}
	return regexp.MustCompile(`(\.tar)?\.\w+$`).ReplaceAllString(it.name, "")
}
