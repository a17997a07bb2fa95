//go:build unix

package engine

import (
	"os/exec"
	"syscall"
)

// stopWithChildren makes a cancelled go command take its compilers with it.
func stopWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
