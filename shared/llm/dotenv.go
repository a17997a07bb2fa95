package llm

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/joho/godotenv"

	"riverview.example/workbook/shared/textfile"
)

const maxDotenvSize = 64 << 10

// A dotenv is the content of a .env file. The zero value is no file.
type dotenv struct {
	path   string
	values map[string]string
}

// readDotenv reads the nearest .env. It parses a line at a time, so that an
// error can give the line's number instead of quoting a key.
func readDotenv() (dotenv, error) {
	file := dotenv{path: nearest(".env"), values: map[string]string{}}
	if file.path == "" {
		return file, nil
	}
	text, err := textfile.Read(file.path, maxDotenvSize)
	if err != nil {
		return file, err
	}
	// Word processors curl quotes, and web pages hide spaces in what is copied.
	plain := strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "\u200b", "", "\ufeff", "")
	for i, line := range strings.Split(plain.Replace(string(text)), "\n") {
		line = strings.TrimPrefix(strings.TrimSpace(line), "$env:")
		values, err := godotenv.Unmarshal(line)
		if _, nameless := values[""]; err != nil || nameless {
			return file, fmt.Errorf("line %d of %s is not NAME=value: mend it, or start it with #", i+1, file.path)
		}
		for name, value := range values {
			name = strings.TrimPrefix(strings.ToUpper(name), "SET ")
			if value = strings.TrimSpace(value); value != "" && value[0] != '#' {
				file.values[name] = value
			}
		}
	}
	return file, nil
}

func (d dotenv) source() Source {
	switch stray := strayDotenv(); {
	case stray != "":
		return Source{"file", cmp.Or(d.path, "none"), stray + " is not read: rename it to .env"}
	case d.path == "":
		return Source{"file", "none", "no .env here or at the module's root"}
	}
	return Source{"file", d.path, "the environment beats it"}
}

// strayDotenv returns the file that Notepad makes when asked to save .env.
func strayDotenv() string { return nearest(".env.txt") }

// nearest looks for a file in the current folder, then at the root of the Go
// module around it. It returns "" if neither has one.
func nearest(name string) string {
	if isFile(name) {
		return name
	}
	dir, err := os.Getwd()
	for err == nil && !isFile(filepath.Join(dir, "go.mod")) {
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
	if path := filepath.Join(dir, name); isFile(path) {
		return path
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
