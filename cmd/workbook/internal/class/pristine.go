package class

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/grader"
)

// digest names a set of files by their content.
func digest(files grader.Files) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%q %d %s", name, len(files[name]), files[name])
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}

// pristineCopy puts the files in the user's cache, and returns their folder. Go
// caches what it compiles by path, so the same files get the same path each time.
func pristineCopy(files grader.Files, fallback string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = fallback
	}
	copies := filepath.Join(cache, "react-workbook")
	root := filepath.Join(copies, digest(files))
	for name, text := range files {
		file := filepath.Join(root, filepath.FromSlash(name))
		if there, err := os.ReadFile(file); err == nil && bytes.Equal(there, text) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return "", err
		}
		if err := atomicfile.Write(file, text); err != nil {
			return "", err
		}
	}
	err = os.Chtimes(root, time.Now(), time.Now())
	removeUnused(copies)
	return root, err
}

// removeUnused keeps copies for as long as Go keeps what it compiled from them.
func removeUnused(copies string) {
	const keep = 5 * 24 * time.Hour
	entries, _ := os.ReadDir(copies)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keep {
			_ = os.RemoveAll(filepath.Join(copies, entry.Name())) // the next run tries again
		}
	}
}
