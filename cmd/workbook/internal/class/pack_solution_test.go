//go:build solution

package class

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

// handIn packs the work, and files it as Canvas, Moodle or an instructor would.
func (s *student) handIn(class string, pack func(*student) grader.Files) {
	if pack == nil {
		sound := []func(*student) grader.Files{
			(*student).submitted, (*student).loose, (*student).fromAMac, (*student).fromWindows, (*student).repository,
			(*student).zippedTwice, (*student).submitted,
		}
		pack = sound[s.number%len(sound)]
	}
	name, id := fmt.Sprintf("=s%03d", s.number), 1000+s.number // each looks like a formula
	s.folder = fmt.Sprintf("%s_%d", name, id)
	prefix := s.folder + "_77_"
	switch s.number % 4 {
	case 1:
		prefix = s.folder + "_assignsubmission_file/"
	case 2:
		prefix = fmt.Sprintf("%s_LATE_%d_78_", name, id)
	case 3:
		s.folder, prefix = name, name+"/"
	}
	uploads := fstest.MapFS{}
	for name, data := range pack(s) {
		uploads[prefix+name] = &fstest.MapFile{Data: data}
	}
	require.NoError(s.t, os.CopyFS(class, uploads))
}

func (s *student) zip(files grader.Files, raw ...zip.FileHeader) grader.Files {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(name)
		require.NoError(s.t, err)
		_, err = entry.Write(files[name])
		require.NoError(s.t, err)
	}
	for _, header := range raw {
		_, err := archive.CreateRaw(&header)
		require.NoError(s.t, err)
	}
	require.NoError(s.t, archive.Close())
	return grader.Files{"submission.zip": data.Bytes()}
}

func (s *student) submitted() grader.Files   { return s.zip(s.files) }
func (s *student) zippedTwice() grader.Files { return s.zip(s.submitted()) }

func (s *student) loose() grader.Files {
	files := grader.Files{}
	for _, e := range s.exercises {
		files[e.ID+"-1.go"] = s.files[e.File()]
	}
	return files
}

func (s *student) fromAMac() grader.Files {
	files := grader.Files{}
	for name, text := range s.files {
		files["my work/"+name], files[path.Join("__MACOSX/my work", path.Dir(name), "._"+path.Base(name))] = text, []byte{0, 5, 22, 7}
	}
	return s.zip(files)
}

func (s *student) fromWindows() grader.Files {
	files := grader.Files{}
	for name, text := range s.files {
		files[strings.ReplaceAll(name, "/", `\`)] = append([]byte("\uFEFF"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)
	}
	return s.zip(files)
}

func (s *student) repository() grader.Files {
	files := maps.Clone(s.pristine)
	files[".git/HEAD"], files["go.mod"] = []byte("ref: refs/heads/main"), []byte("module mine")
	for _, e := range s.exercises {
		files[path.Join("grader", e.Lesson, e.ID+".go")] = []byte("package checks")
	}
	maps.Copy(files, s.files)
	return s.zip(files)
}

// nothing makes every exercise get the status and no points.
func (s *student) nothing(status check.Status, reason string, files grader.Files) grader.Files {
	for id := range s.want {
		s.want[id] = grade{Status: status}
	}
	s.note = reason
	return files
}

func (s *student) cutShort() grader.Files {
	whole := s.submitted()["submission.zip"]
	return s.nothing(check.Rejected, "cut short", grader.Files{"submission.zip": whole[:len(whole)-30]})
}

func (s *student) escaping() grader.Files {
	return s.nothing(check.Rejected, "leads out", s.zip(s.files, zip.FileHeader{Name: "../../grades.csv"}))
}

func (s *student) linked() grader.Files {
	link := zip.FileHeader{Name: "lessons/05-eval/exercises/help.go"}
	link.SetMode(fs.ModeSymlink | 0o777)
	return s.nothing(check.Rejected, "is a link", s.zip(s.files, link))
}

func (s *student) bomb() grader.Files {
	return s.nothing(check.Rejected, "unpacks to more", s.zip(s.files, zip.FileHeader{Name: "zeros", UncompressedSize64: 1 << 40}))
}

func (s *student) essay() grader.Files {
	return s.nothing(check.Todo, "essay.pdf", grader.Files{"essay.pdf": fmt.Append(nil, s.number)})
}

func (s *student) empty() grader.Files {
	return s.nothing(check.Todo, "is empty", s.zip(nil, zip.FileHeader{Name: fmt.Sprint(s.number, "/")}))
}
