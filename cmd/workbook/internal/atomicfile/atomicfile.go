// Package atomicfile writes a file so that it is never seen half written, even
// if the program is killed.
package atomicfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Write replaces the named file, whose folder must exist.
func Write(name string, data []byte) error {
	draft := filepath.Join(filepath.Dir(name), fmt.Sprintf(".%s.%d", filepath.Base(name), os.Getpid()))
	defer os.Remove(draft)
	err := os.WriteFile(draft, data, 0o644)
	if err == nil {
		err = os.Rename(draft, name)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	return nil
}
