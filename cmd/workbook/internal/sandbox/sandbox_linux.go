package sandbox

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// New builds the shim of the workbook at root into folder, and asks it what this
// kernel can enforce. The shim is a program of its own because it starts for
// every exercise, and a small program starts sooner.
func New(ctx context.Context, root, folder string) (*Sandbox, error) {
	shim := filepath.Join(folder, "shim")
	build := exec.CommandContext(ctx, "go", "build", "-o", shim, "-buildvcs=false", "-ldflags=-s -w", "./cmd/workbook/internal/sandbox/shim")
	build.Dir = root
	build.Env = append(build.Environ(), "CGO_ENABLED=0", "GOWORK=off")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the sandbox: %w\n%s", err, output)
	}
	output, err := exec.CommandContext(ctx, shim).Output()
	if err != nil {
		return nil, fmt.Errorf("trying the sandbox: %w", err)
	}
	can := func(word string) bool { return slices.Contains(strings.Fields(string(output)), word) }
	return &Sandbox{Files: can("files"), Network: can("network"), Signals: can("signals"), shim: shim}, nil
}

// dieWithParent keeps an endless loop from outliving a grader that is killed. The
// process group keeps a Ctrl-C at the grader from counting as the program's crash.
func dieWithParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
}
