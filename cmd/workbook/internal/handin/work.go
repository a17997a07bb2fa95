package handin

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/textfile"
)

// ErrNoWork is the error for a submission that is sound, but holds no exercise.
var ErrNoWork = errors.New("no exercise file")

// Work is what there is to grade in a submission.
type Work struct {
	Files grader.Files // where they belong in the workbook
	Notes []string     // what was odd about it
}

// Work takes the exercises of w and their helper files, and nothing else.
// Pristine is w's handout. An error is the reason why nothing can be graded.
func (s Submission) Work(w *grader.Workbook, pristine grader.Files) (Work, error) {
	t := &taking{Work: Work{Files: grader.Files{}}, workbook: w, pristine: pristine}
	err := t.visit(s.items, "", 0, 0)
	if err == nil {
		err = t.takeAll()
	}
	if _, refused := errors.AsType[refusal](err); refused {
		return Work{}, fmt.Errorf("refused: %w", err)
	}
	t.problems = t.problems[:min(len(t.problems), 5)]
	if len(t.Files) > 0 {
		t.Notes = append(t.problems, t.Notes...)
		return t.Work, nil
	}
	if len(t.problems) > 0 {
		return Work{}, errors.New(strings.Join(t.problems, "; "))
	}
	for _, file := range t.files[:min(len(t.files), 3)] {
		t.others = append(t.others, file.name)
	}
	if len(t.others) == 0 {
		return Work{}, fmt.Errorf("%w: the submission is empty", ErrNoWork)
	}
	return Work{}, fmt.Errorf("%w, only the likes of %s: hand in the zip that go tool workbook submit writes", ErrNoWork, strings.Join(t.others, ", "))
}

type taking struct {
	walk
	Work
	workbook    *grader.Workbook
	pristine    grader.Files
	count, size int // of the files read
}

// A candidate is a file that may be the student's answer to an exercise.
type candidate struct {
	goFile
	text []byte
	rank []int // the lowest wins
}

func (t *taking) takeAll() error {
	named := map[string][]goFile{}
	for _, file := range t.files {
		if e, is := t.exerciseOf(file); is {
			named[e.ID] = append(named[e.ID], file)
		}
	}
	type source struct{ folder, lesson string }
	seen := map[source]bool{}
	for _, e := range t.workbook.Exercises {
		best, err := t.choose(e, named[e.ID])
		if err != nil {
			return err
		} else if best == nil {
			continue
		}
		t.Files[e.File()] = best.text
		if from := (source{best.folder, e.Lesson}); !seen[from] {
			seen[from] = true
			if err := t.takeHelpers(best.folder, e.Lesson); err != nil {
				return err
			}
		}
	}
	return nil
}

// exerciseOf returns the exercise that a file is named for. Among the exercises
// of another lesson, a file of that name is a helper.
func (t *taking) exerciseOf(file goFile) (grader.Exercise, bool) {
	e, err := t.workbook.Exercise(asTyped(file.name))
	elsewhere := func(lesson string) bool { return lesson != e.Lesson && isExercises(file.folder, lesson) }
	return e, err == nil && !slices.ContainsFunc(t.workbook.Lessons(), elsewhere)
}

// choose prefers a file that was worked on, then one in its proper place, then
// the least deeply packed, then the newest upload.
func (t *taking) choose(e grader.Exercise, files []goFile) (*candidate, error) {
	var all []candidate
	for _, file := range files {
		text, err := t.read(file)
		if err != nil {
			return nil, err
		}
		proper := isExercises(file.folder, e.Lesson) && file.name == e.ID+".go"
		// In a whole workbook, the checks or a lesson's cells have the same file name.
		namesake := !proper && packageOf(text) != "exercises" && (len(files) > 1 || packageOf(text) == "checks")
		if text == nil || namesake {
			continue
		}
		untouched := grader.SameCode(text, t.pristine[e.File()])
		// A spare copy beside the real file does not stand in for it at home.
		spare := !proper && slices.ContainsFunc(files, func(f goFile) bool {
			return f.folder == file.folder && f.name == e.ID+".go" && isExercises(f.folder, e.Lesson)
		})
		if !spare {
			all = append(all, candidate{file, text, []int{one(untouched), one(!proper), strings.Count(file.path(), "/")}})
		}
	}
	if len(all) == 0 {
		return nil, nil
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return slices.Compare(a.rank, b.rank) })
	if at := slices.IndexFunc(all, func(c candidate) bool { return c.rank[0] == 0 && !grader.SameCode(c.text, all[0].text) }); at > 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("%s was graded, not %s", all[0].path(), all[at].path()))
	}
	return &all[0], nil
}

// takeHelpers takes the other Go files from a folder that an exercise came from.
func (t *taking) takeHelpers(folder, lesson string) error {
	portable := regexp.MustCompile(`^[^\x00-\x1f<>:"|?*\\]{1,60}\.go$`)
	given := map[string]bool{}
	for name := range t.pristine {
		_, err := t.workbook.Exercise(name)
		given[path.Base(name)] = err != nil // not a stub
	}
	for _, file := range t.files {
		name := path.Join(grader.Folder(lesson), file.name)
		if file.folder != folder || t.Files[name] != nil {
			continue
		}
		if _, is := t.exerciseOf(file); is || given[asTyped(file.name)] {
			continue
		}
		text, err := t.read(file)
		switch {
		case err != nil:
			return err
		case text == nil || !isExercises(folder, lesson) && packageOf(text) != "exercises":
		case !portable.MatchString(file.name):
			t.problems = append(t.problems, fmt.Sprintf("%.80q was left out: give it a plainer name that ends in .go", file.name))
		default:
			t.Files[name] = text
		}
	}
	return nil
}

// read returns a file's text, or nil after noting why it cannot. A file that is
// too large is cut one byte past the limit, for the source rules to reject.
func (t *taking) read(file goFile) ([]byte, error) {
	text, err := file.read(grader.MaxFileSize + 1)
	t.count, t.size = t.count+1, t.size+len(text)
	if t.count > maxTaken || t.size > maxTakenSum {
		return nil, refusef("its exercises are over the limit of %d files or %d MB", maxTaken, maxTakenSum>>20)
	}
	if err != nil {
		t.problems = append(t.problems, fmt.Sprintf("%s cannot be read (%v)", file.path(), err))
		return nil, nil
	}
	return text, nil
}

func isExercises(folder, lesson string) bool {
	return strings.HasSuffix("/"+strings.ToLower(folder), "/"+lesson+"/exercises")
}

func packageOf(text []byte) string {
	file, _ := parser.ParseFile(token.NewFileSet(), "", textfile.Clean(text), parser.PackageClauseOnly)
	return file.Name.Name
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
