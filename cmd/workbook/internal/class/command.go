package class

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/cmd/workbook/internal/course"
	"riverview.example/workbook/cmd/workbook/internal/handin"
	"riverview.example/workbook/cmd/workbook/internal/release"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
)

type options struct {
	path, out, seed, lessons, assignment string
	jobs                                 int
	plain                                bool
	stdout, stderr                       io.Writer
}

// Command returns the grade command.
func Command() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "grade PATH --out DIR",
		Short: "Grade a class, and write the gradebook files and the feedback",
		Long: "Grade a class. PATH is a folder with a folder or a zip for each student, or a download from Canvas or Moodle.\n" +
			"Run it again with the same DIR to go on after an interruption, or to regrade what has changed.",
		Example: "  go tool workbook grade ../submissions.zip --out ../grades",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			o.path, o.stdout, o.stderr = args[0], cmd.OutOrStdout(), cmd.ErrOrStderr()
			err := o.grade(cmd.Context())
			if err != nil && cmd.Context().Err() != nil {
				return errors.New("interrupted: run the same command again to go on")
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&o.out, "out", "", "write the results into this `folder`")
	flags.StringVar(&o.seed, "seed", "", "draw the tasks from this `text` (default: the seed recorded in DIR, or a new secret one)")
	flags.StringVar(&o.lessons, "lessons", "", "count only these `lessons`, such as 01-03 (default: all)")
	flags.StringVar(&o.assignment, "assignment", "ReAct Workbook", "the `name` of the assignment in Canvas")
	flags.IntVar(&o.jobs, "jobs", runtime.GOMAXPROCS(0), "grade this many students at once")
	flags.BoolVar(&o.plain, "plain", false, "take each folder or zip for one student, even if its name looks like Canvas's or Moodle's")
	cobra.CheckErr(cmd.MarkFlagRequired("out"))
	return cmd
}

func (o options) grade(ctx context.Context) error {
	if o.jobs < 1 || o.out == "" {
		return exit.Usagef("--jobs must be 1 or more, and --out must name a folder")
	}
	w, err := course.Open(".")
	if err != nil {
		return exit.Usage(err)
	}
	lessons, err := Lessons(w, o.lessons)
	if err != nil {
		return exit.Usage(err)
	}
	recorded, err := recordedSeed(o.out)
	if err != nil {
		return exit.Usage(err)
	}
	class, err := handin.Open(o.path, handin.Options{Plain: o.plain, Skip: o.isOut})
	if err != nil {
		return exit.Usage(err)
	}
	defer class.Close()
	say(o.stderr, "Found %s. Preparing a pristine workbook; the first time takes a minute.\n", found(class.Submissions))

	r, err := o.prepare(ctx, w, lessons, chooseSeed(o.seed, recorded))
	if err != nil {
		return err
	}
	if recorded != "" && r.seed != recorded {
		say(o.stderr, "The seed was %q until now, so everyone is graded again.\n", recorded)
	}
	if err := beginRun(o.out, r.seed); err != nil {
		return exit.Usage(err)
	}
	say(o.stderr, "%s\n", r.Sandbox.Statement())
	step, stop := progress(o.stderr, len(class.Submissions))
	rows, err := r.gradeAll(ctx, class.Submissions, o.jobs, step)
	stop()
	if err != nil {
		return err
	}
	return o.report(r, rows)
}

// isOut reports whether a name in PATH is the output folder.
func (o options) isOut(name string) bool {
	out, _ := os.Stat(o.out)
	entry, _ := os.Stat(filepath.Join(o.path, name))
	return os.SameFile(out, entry)
}

// Lessons returns the lessons that a --lessons flag names, if anything in them counts.
func Lessons(w *grader.Workbook, choice string) ([]string, error) {
	lessons, err := release.ChooseLessons(release.AllLessons(w), choice, nil)
	if err != nil {
		return nil, err
	}
	for _, lesson := range lessons {
		if exercises, _ := w.Select(lesson); len(course.Counted(exercises)) > 0 {
			return lessons, nil
		}
	}
	return nil, fmt.Errorf("no exercise of %s is worth any points: see %s", strings.Join(lessons, ", "), course.File)
}

func (o options) prepare(ctx context.Context, w *grader.Workbook, lessons []string, seed string) (*run, error) {
	files, err := release.Pristine(w, lessons)
	if err != nil {
		return nil, err
	}
	root, err := pristineCopy(files, filepath.Join(o.out, ".cache"))
	if err != nil {
		return nil, err
	}
	g, err := NewGrader(ctx, root)
	if err != nil {
		return nil, err
	}
	solutions, _ := w.Solutions() // a student's copy has none
	return &run{Grader: g, workbook: digest(files), seed: seed, out: o.out}, g.Warm(ctx, solutions, seed)
}

func found(submissions []handin.Submission) string {
	text := students(len(submissions))
	for _, platform := range []handin.Platform{handin.Canvas, handin.Moodle} {
		n := 0
		for _, s := range submissions {
			if s.Platform == platform {
				n++
			}
		}
		if n == len(submissions) {
			text += fmt.Sprintf(" from %s", platform)
		} else if n > 0 {
			text += fmt.Sprintf(", %d of them from %s", n, platform)
		}
	}
	return text
}

// report writes the class's files, and says what is in them.
func (o options) report(r *run, rows []row) error {
	files := map[string][]byte{
		gradesFile:  gradesTable(r.Exercises, rows),
		canvasFile:  canvasTable(o.assignment, r.Exercises, rows),
		moodleFile:  moodleTable(rows),
		summaryFile: summary(r.Exercises, rows, r.Sandbox.Statement()),
	}
	var written []string
	for _, name := range classFiles() {
		if files[name] == nil {
			continue
		}
		if err := atomicfile.Write(filepath.Join(o.out, name), files[name]); err != nil {
			return err
		}
		written = append(written, name)
	}
	kept, faults := 0, 0
	for _, student := range rows {
		if student.kept {
			kept++
		} else if student.fault != nil {
			faults++
		}
	}
	if kept > 0 {
		say(o.stdout, "Kept the grades of %s from an earlier run, since nothing had changed.\n", students(kept))
	}
	say(o.stdout, "%s\n%s%s\nIn %s: %s, and a folder for each student.\n",
		overview(r.Exercises, rows), mostFailed(rows, 5), needALook(rows, 10), terminal.Safe(o.out), strings.Join(written, ", "))
	if others := strangers(o.out, rows); len(others) > 0 {
		say(o.stdout, "It also has folders from an earlier run, for %s not in %s and so not in the tables, such as %s.\n",
			students(len(others)), terminal.Safe(o.path), oneLine(others[0]))
	}
	if faults > 0 {
		return fmt.Errorf("%s could not be graded, and got no score: mend the cause, which is in their %s, and run this again", students(faults), feedbackFile)
	}
	return nil
}
