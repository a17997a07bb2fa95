// Package isolate runs the checks of one exercise in a child process, so that
// an endless loop, a stack overflow, a memory hog or a flood of output costs
// that exercise alone. The child reports in a file of its own: nothing that
// student code prints can be taken for a verdict.
package isolate

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"riverview.example/workbook/grader/check"
)

// The limits on one exercise. A right solution uses a small part of each.
const (
	taskTime    = 3 * time.Second
	startUpTime = 10 * time.Second
	totalTime   = 60 * time.Second
	maxHeap     = 256 << 20
	maxResident = 400 << 20
	maxStack    = 32 << 20
	maxOutput   = 16 << 20
	maxReport   = 16 << 20
)

// A Job is one exercise to check.
type Job struct {
	ID, Seed string
	// Command returns the command of a program that calls [Serve]. The folder
	// is new and is all that the program needs to write to. Run adds to the
	// command's Env, so a nil Env is an empty environment.
	Command func(folder string) *exec.Cmd
}

// Run checks the exercise and returns its verdict. If the program died before
// its checks began, the verdict is one outcome that names no check. An error
// is a fault of the machine or a cancelled context, never of the student.
func Run(ctx context.Context, job Job) (check.Verdict, error) {
	folder, err := os.MkdirTemp("", "workbook-run-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	report := filepath.Join(folder, "report")
	if err := os.WriteFile(report, nil, 0o600); err != nil {
		return nil, err
	}
	cmd := job.Command(folder)
	cmd.Env = append(cmd.Env, exerciseVariable+"="+job.ID, reportVariable+"="+report, check.SeedVariable+"="+job.Seed,
		"TMPDIR="+folder, "TMP="+folder, "GOTRACEBACK=single")
	out := new(output)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = out, out, time.Second
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("starting the checks of %s: %w", job.ID, err)
	}
	stopped := wait(ctx, cmd, out)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	printed, end := out.ending(job.ID)
	if stopped != nil {
		end = *stopped
	} else if end.Status == "" {
		end = exited(cmd.ProcessState)
	}
	end.Printed = printed
	return readReport(report, out.kept, end, cmd.ProcessState.ExitCode() == finished)
}

// wait returns when the child has ended, with the reason if it had to be killed.
func wait(ctx context.Context, cmd *exec.Cmd, out *output) *check.Outcome {
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = cmd.Wait() // the report and the exit status say more
	}()
	const tick = 20 * time.Millisecond
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for waited := time.Duration(0); ; waited += tick {
		select {
		case <-done:
			return nil
		case <-ticker.C:
		}
		reason := overLimit(cmd.Process.Pid, out, waited)
		if reason != nil || ctx.Err() != nil {
			_ = cmd.Process.Kill() // fails only if it has just ended
			<-done
			return reason
		}
	}
}

func overLimit(pid int, out *output, waited time.Duration) *check.Outcome {
	switch {
	case out.total.Load() > maxOutput:
		return &check.Outcome{Status: check.Crash, Why: fmt.Sprintf("Your code printed more than %d MB. Does a loop print without end?", maxOutput>>20)}
	case resident(pid) > maxResident:
		return &check.Outcome{Status: check.Crash, Why: tooMuchMemory()}
	case waited > startUpTime && !out.begun.Load():
		return &check.Outcome{Status: check.Timeout, Why: fmt.Sprintf("The checks had not begun after %v. Does an init function or a package-level variable loop or wait?", startUpTime)}
	case waited > totalTime:
		return &check.Outcome{Status: check.Timeout, Why: fmt.Sprintf("The checks took more than %v together. Does your code sleep?", totalTime)}
	}
	return nil
}

// resident returns the bytes of memory that a process holds on Linux, and 0 on
// other systems, where only the child's own guard watches memory.
func resident(pid int) int {
	statm, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/statm")
	fields := strings.Fields(string(statm))
	if len(fields) < 2 {
		return 0
	}
	pages, _ := strconv.Atoi(fields[1])
	return pages * os.Getpagesize()
}

func exited(state *os.ProcessState) check.Outcome {
	if !state.Exited() {
		return check.Outcome{Status: check.Crash, Why: "The system stopped your code (" + state.String() + "). Did it run out of memory?"}
	}
	return check.Outcome{Status: check.Rejected, Why: "Your code ended the process (" + state.String() + "). Return from the function instead."}
}
