//go:build unix

package mcptools

import (
	"os/exec"
	"syscall"
)

// A tree is a program and all that it starts: here, a process group.
type tree struct{ group int }

func startTree(cmd *exec.Cmd) (tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return tree{}, err
	}
	return tree{cmd.Process.Pid}, nil
}

// A signal fails only when nobody is left to get it.
func (t tree) terminate() { _ = syscall.Kill(-t.group, syscall.SIGTERM) }
func (t tree) kill()      { _ = syscall.Kill(-t.group, syscall.SIGKILL) }
