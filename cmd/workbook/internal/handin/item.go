package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// An item is a file or a folder, on disk or in a zip. Nothing is ever unpacked
// to disk, and no link is ever followed.
type item struct {
	name string
	mode fs.FileMode
	size uint64                        // for a zip's entry, what the zip claims
	open func() (io.ReadCloser, error) // a file's content
	list func() ([]item, error)        // a folder's items, by name

	// refusal is why the zip that holds this item cannot be trusted.
	refusal error
}

func (it item) isZip() bool {
	return it.mode.IsRegular() && strings.EqualFold(filepath.Ext(it.name), ".zip")
}

// isClutter reports whether a system or a tool made the item, not a student.
func (it item) isClutter() bool {
	return strings.HasPrefix(it.name, ".") || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(it.name))
}

// read returns at most limit bytes from the start of a file.
func (it item) read(limit int64) ([]byte, error) {
	file, err := it.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

func onDisk(path string, info fs.FileInfo) item {
	return item{
		name: strings.ToValidUTF8(info.Name(), "?"), mode: info.Mode(), size: uint64(info.Size()),
		open: func() (io.ReadCloser, error) { return os.Open(path) },
		list: func() ([]item, error) {
			entries, err := os.ReadDir(path)
			var items []item
			for _, entry := range entries {
				info, err := entry.Info()
				if err != nil {
					return nil, err
				}
				items = append(items, onDisk(filepath.Join(path, entry.Name()), info))
			}
			return items, err
		},
	}
}

// unzip reads a zip into memory, and returns its index.
func (it item) unzip() (*zip.Reader, error) {
	if it.size > maxZip {
		return nil, refusef("%s is larger than the limit of %d MB", it.name, maxZip>>20)
	}
	data, err := it.read(maxZip)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read (%w)", it.name, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("%s is not a zip, or was cut short", it.name)
	}
	return archive, nil
}

// A zipEntry is a file of a zip, with the part of its path that is left to walk.
type zipEntry struct {
	*zip.File
	rest string
}

// inZip returns the items at the top of a zip. An entry that is unsafe marks the
// item at the top of its path, so in a whole class's zip it costs one student.
func inZip(archive *zip.Reader) ([]item, error) {
	var entries []zipEntry
	refusals := map[string]error{}
	absolute := regexp.MustCompile(`^(/|[A-Za-z]:/|\.\.(/|$))`)
	for _, file := range archive.File {
		// Older versions of PowerShell write backslashes.
		name := strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "?")
		parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
		if len(parts) == 0 {
			continue
		}
		escapes := refusef("the path %.200q leads out of the zip", name)
		switch {
		case absolute.MatchString(name) || parts[0] == "..":
			return nil, escapes
		case slices.Contains(parts, ".."):
			refusals[parts[0]], parts = escapes, []string{parts[0], ""}
		case file.Mode()&fs.ModeSymlink != 0:
			refusals[parts[0]] = refusef("%.200q is a link", name)
		case strings.HasSuffix(name, "/") || file.Mode().IsDir():
			parts = append(parts, "")
		}
		entries = append(entries, zipEntry{file, strings.Join(parts, "/")})
	}
	items := itemsOf(entries)
	for i := range items {
		items[i].refusal = refusals[items[i].name]
	}
	return items, nil
}

func itemsOf(entries []zipEntry) []item {
	var items []item
	folders := map[string][]zipEntry{}
	for _, entry := range entries {
		if name, rest, isFolder := strings.Cut(entry.rest, "/"); isFolder {
			folders[name] = append(folders[name], zipEntry{entry.File, rest})
		} else if name != "" {
			items = append(items, item{name: name, size: entry.UncompressedSize64, open: entry.open})
		}
	}
	for name := range folders {
		items = append(items, item{name: name, mode: fs.ModeDir, list: func() ([]item, error) { return itemsOf(folders[name]), nil }})
	}
	slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(a.name, b.name) })
	return items
}

func (e zipEntry) open() (io.ReadCloser, error) {
	const encrypted = 1
	if e.Flags&encrypted != 0 {
		return nil, errors.New("the zip has a password")
	}
	return e.Open()
}
