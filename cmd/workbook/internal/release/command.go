package release

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/course"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/exit"
)

// Command returns the release command.
func Command() *cobra.Command {
	var choice string
	cmd := &cobra.Command{
		Use:   "release DIR",
		Short: "Write the students' copy, without solutions",
		Long: "Write the students' copy into DIR, after checking that it builds, runs and holds no solution.\n" +
			"If DIR is an earlier release, its lessons stay and the new ones are added.",
		Example: "  go tool workbook release ../handout --lessons 01-03",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			w, err := course.Open(".")
			if err != nil {
				return exit.Usage(err)
			}
			return run(cmd, w, args[0], choice)
		},
	}
	cmd.Flags().StringVar(&choice, "lessons", "", "release only these `lessons`, such as 01-03 or 1,2,5 (default: all)")
	return cmd
}

func run(cmd *cobra.Command, w *grader.Workbook, folder, choice string) error {
	if absolute, err := filepath.Abs(folder); err == nil {
		if inside, err := filepath.Rel(w.Root, absolute); err == nil && filepath.IsLocal(inside) {
			return exit.Usagef("%s is inside the workbook, whose git history holds the solutions: name a folder beside it, such as ../handout", folder)
		}
	}
	earlier, err := readManifest(folder)
	if err != nil {
		return exit.Usage(err)
	}
	lessons, err := ChooseLessons(AllLessons(w), choice, earlier.Lessons)
	if err != nil {
		return exit.Usage(err)
	}
	files, err := Files(w, lessons)
	if err == nil {
		err = verify(cmd.Context(), files, lessons, cmd.ErrOrStderr())
	}
	if err != nil {
		return fmt.Errorf("nothing was released: %w", err)
	}

	var stubs []string
	for _, e := range w.Exercises {
		if files[e.File()] != nil {
			stubs = append(stubs, e.File())
		}
	}
	kept, err := earlier.update(folder, files, stubs, lessons)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "Released %s into %s, with %d exercises and no solution.\n", strings.Join(lessons, ", "), folder, len(stubs))
	if len(kept) > 0 {
		fmt.Fprintf(out, "These were edited there, or are stubs that students already have, so they stay as they were:\n  %s\n"+
			"To get the workbook's version of one, delete it and release again.\n", strings.Join(kept, "\n  "))
	}
	return nil
}

// AllLessons returns the folder of each lesson, with exercises or without.
func AllLessons(w *grader.Workbook) (lessons []string) {
	mains, _ := fs.Glob(os.DirFS(w.Root), "lessons/[0-9][0-9]-*/main.go") // the pattern is sound
	for _, name := range mains {
		lessons = append(lessons, path.Base(path.Dir(name)))
	}
	return lessons
}

var lessonRange = regexp.MustCompile(`^(\d\d?)(?: *- *(\d\d?)|-[a-z]+)?$`)

// ChooseLessons returns the lessons that choice names, with those already released.
func ChooseLessons(all []string, choice string, released []string) ([]string, error) {
	if choice == "" {
		return all, nil
	}
	chosen := slices.Clone(released)
	for part := range strings.SplitSeq(strings.ToLower(choice), ",") {
		match := lessonRange.FindStringSubmatch(strings.TrimSpace(part))
		if match == nil {
			return nil, fmt.Errorf("cannot read --lessons %s: write it like 01-03 or 1,2,5", choice)
		}
		first, _ := strconv.Atoi(match[1])
		last, err := strconv.Atoi(match[2])
		if err != nil {
			last = first
		}
		for number := min(first, last); number <= max(first, last); number++ {
			at := slices.IndexFunc(all, func(lesson string) bool { return strings.HasPrefix(lesson, fmt.Sprintf("%02d-", number)) })
			if at < 0 {
				return nil, fmt.Errorf("there is no lesson %02d; the lessons are %s", number, strings.Join(all, ", "))
			}
			chosen = append(chosen, all[at])
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(lesson string) bool { return !slices.Contains(chosen, lesson) }), nil
}
