package engine

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/shared/terminal"
)

// setAside takes faulty files out of the build, and gives each one's outcome to
// the exercises that need it.
func (g *grading) setAside(faults map[string]check.Outcome) {
	names := slices.Sorted(maps.Keys(faults))
	charged := map[string]bool{}
	for _, e := range g.pending() {
		needed := g.sources.needed(e.File())
		for _, name := range slices.Insert(slices.Clone(names), 0, e.File()) { // its own fault first
			outcome, faulty := faults[name]
			_, used := needed[name]
			// A helper that cheats at start-up does so for the whole lesson.
			cheats := outcome.Status == check.Rejected && g.sources[name].eager && !g.isExercise(name) && path.Dir(name) == path.Dir(e.File())
			if !faulty || !used && !cheats {
				continue
			}
			if name != e.File() {
				outcome.Why += "\n" + path.Base(e.File()) + " cannot be graded without " + path.Base(name) + "."
			}
			if !used {
				outcome.Why = faults[name].Why + "\nThat file runs before every exercise of this lesson."
			}
			g.settle(e, check.Verdict{outcome})
			charged[name] = true
			break
		}
	}
	for _, name := range names {
		if !charged[name] {
			first, _, _ := strings.Cut(faults[name].Why, "\n")
			g.notes = append(g.notes, terminal.Safe(fmt.Sprintf("%s was left out: %s", path.Base(name), first)))
		}
		delete(g.sources, name)
	}
}

// blameBuild finds who is to blame for a failed build.
func (g *grading) blameBuild(ctx context.Context, failure check.Outcome, pending []grader.Exercise) error {
	diagnostics := readDiagnostics(failure.Why)
	if faults := g.filesAtFault(diagnostics); len(faults) > 0 {
		g.setAside(faults)
		return nil
	}
	// No file is named. Make sure that the workbook itself builds.
	if control, err := g.build(ctx, nil, pending); err != nil {
		return err
	} else if control != nil {
		return fmt.Errorf("the workbook does not build even with untouched exercises; undo any change outside the exercises folders:\n%s", strings.TrimSpace(control.Why))
	}
	if g.blameSignatures(diagnostics, pending) {
		return nil
	}
	return g.blameAlone(g.sources.names(), failure, func(files sources) (bool, error) {
		failure, err := g.build(ctx, files, pending)
		return failure != nil, err
	})
}

// blameSignatures settles the exercises whose function does not fit its checks.
func (g *grading) blameSignatures(diagnostics []diagnostic, pending []grader.Exercise) (found bool) {
	for i, e := range pending {
		if slices.ContainsFunc(diagnostics, func(d diagnostic) bool { return d.files[0] == bindingFile(e.Lesson) && d.line == firstBinding+i }) {
			why := fmt.Sprintf("%s must declare this function, with these very types:\n%s", e.File(), signature(g.pristine[e.File()], e.Function))
			g.settle(e, check.Verdict{{Status: check.CompileError, Why: why}})
			found = true
		}
	}
	return found
}

func signature(stub []byte, function string) string {
	_, rest, _ := strings.Cut(string(stub), "\nfunc "+function)
	rest, _, _ = strings.Cut(rest, " {\n")
	return "func " + function + rest
}

// blameStartUp finds who is to blame for a program that died or hung before its
// checks began: some init function or package-level variable.
func (g *grading) blameStartUp(ctx context.Context, failure check.Outcome, e grader.Exercise) error {
	pending := g.pending()
	suspects := slices.DeleteFunc(g.sources.names(), func(name string) bool { return !g.sources[name].eager })
	if len(suspects) == 0 {
		return fmt.Errorf("the checks did not start on this machine: %s\n%s", failure.Why, failure.Printed)
	}
	if failure.Status == check.Todo {
		failure.Status = check.Crash
	}
	failure.Why += "\nThis happened at start-up, in an init function or a package-level variable."
	return g.blameAlone(suspects, failure, func(files sources) (bool, error) {
		if failure, err := g.build(ctx, files, pending); failure != nil || err != nil {
			return false, err
		}
		verdict, err := g.run(ctx, e)
		return err == nil && !started(verdict), err
	})
}

// blameAlone sets aside the first suspect that fails with no other files than
// those it needs. A file is tried before its users. If none fails, the machine
// may have faltered, so they all get one more round before they are all blamed.
func (g *grading) blameAlone(suspects []string, failure check.Outcome, fails func(sources) (bool, error)) error {
	slices.SortStableFunc(suspects, func(a, b string) int { return cmp.Compare(len(g.sources.needed(a)), len(g.sources.needed(b))) })
	faults := map[string]check.Outcome{}
	for _, name := range suspects {
		failed, err := fails(g.sources.needed(name))
		if err != nil {
			return err
		}
		if failed {
			g.setAside(map[string]check.Outcome{name: failure})
			return nil
		}
		faults[name] = failure
	}
	if g.retried {
		g.setAside(faults)
	}
	g.retried = true
	return nil
}
