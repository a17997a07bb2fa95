package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

func (g *grading) program() string { return filepath.Join(g.folder, "checks.exe") } // Windows needs the suffix

// build makes the program that checks the exercises, from the given files and
// the handout. If the compiler refuses, the outcome holds all that it said.
func (g *grading) build(ctx context.Context, files sources, exercises []grader.Exercise) (*check.Outcome, error) {
	overlay, err := g.writeOverlay(files, exercises)
	if err != nil {
		return nil, err
	}
	limited := ctx
	if g.BuildTime > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, g.BuildTime)
		defer cancel()
	}
	args := slices.Concat(g.BuildUnder,
		[]string{"go", "build", "-overlay", overlay, "-o", g.program(), "-buildvcs=false", "-ldflags=-s -w"},
		[]string{"-gcflags=./lessons/.../exercises=-l -dwarf=false"}, // quicker to compile, and quick enough to run
		g.BuildFlags, []string{"./" + path.Dir(mainFile)})
	cmd := exec.CommandContext(limited, args[0], args[1:]...)
	cmd.Dir, cmd.WaitDelay = g.Workbook.Root, time.Second
	cmd.Env = slices.Concat(cmd.Environ(), []string{
		"GOWORK=off",
		"GOTMPDIR=" + g.folder,          // a go command that is stopped leaves its scratch files behind
		"GOGC=400", "GOMEMLIMIT=512MiB", // the tools spend much of their time collecting garbage
	}, g.BuildEnv)
	stopWithChildren(cmd)
	output, err := cmd.CombinedOutput()
	_, refused := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err == nil:
		return nil, nil
	case limited.Err() != nil:
		return &check.Outcome{Status: check.Timeout, Why: fmt.Sprintf("Compiling took more than %v.", g.BuildTime)}, nil
	case refused && regexp.MustCompile(`(?m)^goroutine \d+ |signal: killed$|file too large$`).Match(output):
		headline, _, _ := strings.Cut(string(output), "\n\n")
		return &check.Outcome{Status: check.CompileError, Why: "The compiler gave up, most likely out of memory. Is there a huge array or type?\n" + headline}, nil
	case refused:
		return &check.Outcome{Status: check.CompileError, Why: string(output)}, nil
	}
	return nil, fmt.Errorf("grading needs the go command on the PATH: %w", err)
}

// writeOverlay tells the go command what to see in the folders of exercises:
// the files, the handout where there is no such file, and nothing else.
func (g *grading) writeOverlay(files sources, exercises []grader.Exercise) (string, error) {
	contents := grader.Files{mainFile: mainSource(lessonsOf(exercises))}
	replace := map[string]string{}
	for _, lesson := range lessonsOf(exercises) {
		folder := grader.Folder(lesson)
		onDisk, err := os.ReadDir(g.Workbook.Path(folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
		for _, entry := range onDisk {
			if !entry.IsDir() {
				replace[path.Join(folder, entry.Name())] = ""
			}
		}
		for name, text := range g.pristine {
			if path.Dir(name) == folder {
				contents[name] = text
			}
		}
		for name, file := range files {
			if path.Dir(name) == folder {
				contents[name] = file.text
			}
		}
		contents[bindingFile(lesson)] = bindingSource(lesson, exercises)
	}
	for name, text := range contents {
		replace[name] = filepath.Join(g.folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(replace[name]), 0o700); err != nil {
			return "", err
		}
		if err := os.WriteFile(replace[name], text, 0o600); err != nil {
			return "", err
		}
	}
	text, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(g.folder, "overlay.json")
	return overlay, os.WriteFile(overlay, text, 0o600)
}

func lessonsOf(exercises []grader.Exercise) []string {
	var lessons []string
	for _, e := range exercises {
		lessons = append(lessons, e.Lesson)
	}
	slices.Sort(lessons)
	return slices.Compact(lessons)
}
