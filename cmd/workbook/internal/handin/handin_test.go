package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader"
)

const (
	folder = "lessons/02-loop/exercises/"
	route  = folder + "route.go"
	stub   = "package exercises // stub"
	mine   = "package exercises // mine"
	older  = "package exercises // older"
)

type files = map[string]string

func zipped(entries files, raw ...zip.FileHeader) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(entries[name]))
	}
	for _, header := range raw {
		_, _ = archive.CreateRaw(&header)
	}
	archive.Close()
	return data.String()
}

func written(t testing.TB, tree files) string {
	dir := t.TempDir()
	for name, text := range tree {
		require.NoError(t, os.MkdirAll(filepath.Join(dir, path.Dir(name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	return dir
}

func take(s Submission) (files, []string, error) {
	w := &grader.Workbook{Exercises: []grader.Exercise{{ID: "route", Lesson: "02-loop"}, {ID: "score", Lesson: "05-eval"}}}
	work, err := s.Work(w, grader.Files{route: []byte(stub), folder + "doc.go": []byte(stub)})
	taken := files{}
	for name, text := range work.Files {
		taken[name] = string(text)
	}
	return taken, work.Notes, err
}

func takeFrom(t testing.TB, tree files) (files, []string, error) {
	s, err := Single(written(t, tree))
	require.NoError(t, err)
	return take(s)
}

// roll describes each submission at a path in a line.
func roll(t *testing.T, path string, options Options) (lines []string) {
	class, err := Open(path, options)
	require.NoError(t, err)
	defer class.Close()
	for _, s := range class.Submissions {
		taken, _, _ := take(s)
		lines = append(lines, fmt.Sprintf("%s|%s|%s|%v|%s", s.Platform, s.Name, s.ID, s.Late, strings.TrimPrefix(taken[route], "package exercises // ")))
	}
	return lines
}

func TestEveryShapeOfAClass(t *testing.T) {
	work := zipped(files{route: mine})
	for name, c := range map[string]struct {
		tree files
		want []string
	}{
		"folders and zips": {
			files{"a/" + route: mine, "B.ZIP": work, "c.tar.gz": "", ".DS_Store": "", "__MACOSX/._a": ""},
			[]string{"|a||false|mine", "|B||false|mine", "|c||false|"}},
		"Canvas": {
			files{"a_11_500_submission-1.zip": work, "a_LATE_12_99_route.go": older, "a_LATE_12_100_route-1.go": mine,
				"b_c_13_text.html": "", "LATE_anon_x7Kp2_7_2026_10_work.zip": work},
			[]string{"Canvas|a|11|false|mine", "Canvas|a|12|true|mine", "Canvas|anon_x7Kp2||true|mine", "Canvas|b_c|13|false|"}},
		"Moodle": {
			files{"Á A_1_assignsubmission_file/w.zip": work, "Á A_1_assignsubmission_onlinetext/onlinetext.html": "",
				"B B_2_assignsubmission_file_/route.go": mine, "C C_3_assignsubmission_file_route.go": mine},
			[]string{"Moodle|B B|2|false|mine", "Moodle|C C|3|false|mine", "Moodle|Á A|1|false|mine"}},
	} {
		t.Run(name, func(t *testing.T) {
			wrapped := files{}
			for name, text := range c.tree {
				wrapped["class/"+name] = text
			}
			zips := written(t, files{"flat.zip": zipped(c.tree), "wrapped.zip": zipped(wrapped)})
			for _, path := range []string{written(t, c.tree), filepath.Join(zips, "flat.zip"), filepath.Join(zips, "wrapped.zip")} {
				assert.Equal(t, c.want, roll(t, path, Options{}), path)
			}
		})
	}
}

func TestWhatElseAPathMayBe(t *testing.T) {
	work := zipped(files{route: mine})
	assert.Equal(t, []string{"Canvas|a|1|false|mine"}, roll(t, written(t, files{"submissions.zip": zipped(files{"a_1_2_w.zip": work})}), Options{}))
	alone := written(t, files{"a.zip": work})
	assert.Equal(t, []string{"|a||false|mine"}, roll(t, alone, Options{}), "a class of one")
	assert.Equal(t, []string{"|a||false|mine"}, roll(t, filepath.Join(alone, "a.zip"), Options{}), "one submission")
	assert.Len(t, roll(t, written(t, files{"hw_1_2_a.zip": work, "hw_1_2_b.zip": work}), Options{Plain: true}), 2)

	bad := written(t, files{"cut.zip": work[:50], "escapes.zip": zipped(files{"../a.zip": work}), "empty/.keep": ""})
	for name, want := range map[string]string{"cut.zip": "fetch it again", "escapes.zip": "leads out", "empty": "no submission", "missing": "cannot read"} {
		_, err := Open(filepath.Join(bad, name), Options{})
		assert.ErrorContains(t, err, want)
	}
}

func TestAnUnsafePathInADownloadCostsOneStudent(t *testing.T) {
	dir := written(t, files{"all.zip": zipped(files{"a/route.go": mine, "b/route.go": mine, "b/../a/route.go": older})})
	assert.Equal(t, []string{"|a||false|mine", "|b||false|"}, roll(t, filepath.Join(dir, "all.zip"), Options{}))
}

func TestOnlyExerciseFilesAreTakenHoweverTheyArePacked(t *testing.T) {
	want := files{route: mine, folder + "help.go": mine}
	for name, tree := range map[string]files{
		"as submit packs it": want,
		"a parent folder":    {"hw/" + route: mine, "hw/" + folder + "help.go": mine, "__MACOSX/hw/" + folder + "._route.go": "\x00"},
		"loose":              {"Route (1).GO.txt": mine, "help.go": mine, "main.go": "package main", "doc-1.go": stub},
		"backslashes":        {"w.zip": zipped(files{`.\lessons\02-loop\exercises\route.go`: mine, `lessons\02-loop\exercises\help.go`: mine})},
		"a zip in a zip":     {"w.zip": zipped(files{"w.zip": zipped(want)})},
		"beside the handout": {"handout/" + route: stub, "my/own/copy/route.go": mine, "my/own/copy/help.go": mine},
		"the whole repository": {
			route: mine, folder + "help.go": mine, folder + "doc.go": older, folder + "route (1).go": older, folder + "route_test.go": older,
			folder + "route_solution.go": older, ".git/route.go": older, "grader/02-loop/route.go": "package checks", "go.mod": "", "shared/a/a.go": older},
	} {
		for _, packed := range []files{tree, {"packed.zip": zipped(tree)}} {
			got, notes, err := takeFrom(t, packed)
			require.NoError(t, err, name)
			assert.Equal(t, want, got, name)
			assert.Empty(t, notes, name)
		}
	}
}

func TestANamesakeIsNotTakenForAnExercise(t *testing.T) {
	want := files{route: stub, "lessons/05-eval/exercises/score.go": mine, "lessons/05-eval/exercises/route.go": mine}
	tree := maps.Clone(want)
	tree["lessons/02-loop/route.go"] = "package main"
	got, notes, err := takeFrom(t, tree)
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.Empty(t, notes)
}

func TestOdditiesAreNoted(t *testing.T) {
	got, notes, err := takeFrom(t, files{route: mine, "submission.zip": zipped(files{route: older}), "other.zip": "PK"})
	require.NoError(t, err)
	assert.Equal(t, files{route: mine}, got)
	assert.Equal(t, []string{"other.zip is not a zip, or was cut short", route + " was graded, not submission.zip/" + route}, notes)

	got, notes, err = takeFrom(t, files{"w.zip": zipped(files{"route.go": mine, "a\x00b.go": mine})})
	require.NoError(t, err)
	assert.Len(t, got, 1)
	assert.Contains(t, notes[0], "plainer name")
}

func TestEachReasonForNoWork(t *testing.T) {
	good, link := files{route: mine}, zip.FileHeader{Name: "link"}
	link.SetMode(fs.ModeSymlink | 0o777)
	many, helpers := files{}, maps.Clone(good)
	for i := range maxItems + 1 {
		many[fmt.Sprint(i)] = ""
	}
	for i := range maxTaken {
		helpers[fmt.Sprint(folder, i, ".go")] = mine
	}
	nested := zipped(good)
	for range maxNesting {
		nested = zipped(files{"w.zip": nested})
	}
	for want, archive := range map[string]string{
		`refused: the path "../x" leads out`:      zipped(good, zip.FileHeader{Name: `..\x`}),
		`refused: the path "a/../../x" leads out`: zipped(good, zip.FileHeader{Name: "a/../../x"}),
		`refused: the path "/x" leads out`:        zipped(good, zip.FileHeader{Name: "/x"}),
		`refused: the path "C:/x" leads out`:      zipped(good, zip.FileHeader{Name: `C:\x`}),
		`refused: "link" is a link`:               zipped(good, link),
		"refused: it unpacks to more":             zipped(good, zip.FileHeader{Name: "big", UncompressedSize64: 1 << 40}),
		"refused: it has more than the limit":     zipped(many),
		"refused: it has zips in zips":            nested,
		"refused: its folders are more than":      zipped(files{strings.Repeat("a/", 1000) + "route.go": mine}),
		"refused: its exercises are over":         zipped(helpers),
		"the zip has a password":                  zipped(nil, zip.FileHeader{Name: route, Flags: 1}),
		"checksum error":                          zipped(nil, zip.FileHeader{Name: route, CRC32: 1}),
		"was cut short":                           zipped(good)[:60],
		"the submission is empty":                 zipped(nil),
		"only the likes of essay.pdf":             zipped(files{"essay.pdf": ""}),
	} {
		got, _, err := takeFrom(t, files{"w.zip": archive})
		assert.ErrorContains(t, err, want)
		assert.Empty(t, got)
	}
}

func TestALinkOnDiskIsNotFollowed(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink(filepath.Join(written(t, files{"decoy.go": mine}), "decoy.go"), filepath.Join(dir, "route.go")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	s, err := Single(dir)
	require.NoError(t, err)
	_, _, err = take(s)
	assert.ErrorContains(t, err, "links are not followed")
}

func FuzzWork(f *testing.F) {
	f.Add("hw/"+folder+"help.go", []byte(mine))
	f.Add("a_1_2_w.zip", []byte(zipped(files{route: mine})))
	f.Fuzz(func(t *testing.T, name string, text []byte) {
		data := zipped(files{"hw/" + route: mine, name[:min(len(name), 1000)]: string(text)})
		archive, _ := zip.NewReader(strings.NewReader(data), int64(len(data)))
		if archive == nil {
			return
		}
		items, _ := inZip(archive)
		for _, s := range group(items, false) {
			taken, _, _ := take(s)
			for name := range taken {
				assert.Equal(t, folder, path.Dir(name)+"/")
			}
		}
	})
}
