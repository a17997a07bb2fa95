package release

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/textfile"
)

const (
	manifestName    = ".release.json"
	manifestVersion = 1
)

// A manifest is what earlier releases wrote into a folder.
type manifest struct {
	Version int               `json:"version"`
	Lessons []string          `json:"lessons"`
	Files   map[string]string `json:"files"` // the digest of each, by name
}

// readManifest accepts an earlier release, or a folder with nothing in it but
// a git repository.
func readManifest(folder string) (manifest, error) {
	var m manifest
	text, err := textfile.Read(filepath.Join(folder, manifestName), maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		entries, _ := os.ReadDir(folder)
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() != ".git" }) {
			return m, fmt.Errorf("%s is neither empty nor an earlier release: name a new folder", folder)
		}
		return m, nil
	} else if err != nil {
		return m, fmt.Errorf("cannot release into %s: %w", folder, err)
	}
	if err := json.Unmarshal(text, &m); err != nil || m.Version != manifestVersion {
		return m, fmt.Errorf("%s in %s is damaged, or from a newer workbook: restore it from git, or name a new folder", manifestName, folder)
	}
	return m, nil
}

// update brings the folder up to date, and returns the files that it left as
// they were. Those are the ones that somebody has edited there, and the stubs
// once released: students work in those, so a change would not merge.
func (m manifest) update(folder string, files grader.Files, stubs, lessons []string) (kept []string, err error) {
	next := manifest{manifestVersion, lessons, map[string]string{}}
	names := slices.Concat(slices.Collect(maps.Keys(files)), slices.Collect(maps.Keys(m.Files)))
	slices.Sort(names)
	var changes []string
	for _, name := range slices.Compact(names) {
		if !filepath.IsLocal(name) {
			continue
		}
		text, wanted := files[name]
		if wanted {
			next.Files[name] = digest(text)
		}
		switch there, err := os.ReadFile(filepath.Join(folder, name)); {
		case err != nil:
			changes = append(changes, name)
		case digest(there) == next.Files[name]:
		case digest(there) == m.Files[name] && !slices.Contains(stubs, name):
			changes = append(changes, name)
		default:
			kept = append(kept, name)
		}
	}
	// A first release is marked at once, so that one cut short can be run again.
	if m.Version == 0 {
		err = next.write(folder)
	}
	for _, name := range changes {
		if text, wanted := files[name]; wanted {
			err = errors.Join(err, writeFile(folder, name, text))
		} else if failure := os.Remove(filepath.Join(folder, name)); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
		if err != nil {
			return nil, err
		}
	}
	return kept, next.write(folder)
}

func (m manifest) write(folder string) error {
	text, err := json.MarshalIndent(m, "", " ")
	return errors.Join(err, writeFile(folder, manifestName, append(text, '\n')))
}

// digest ignores line ends, which git on Windows may have changed.
func digest(text []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(textfile.Clean(text))) }

func writeFile(folder, name string, text []byte) error {
	file := filepath.Join(folder, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, text, 0o644)
}
