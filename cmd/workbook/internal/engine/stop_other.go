//go:build !unix

package engine

import "os/exec"

// stopWithChildren does nothing here: a compiler that outlives a cancelled go
// command ends when its one package is done.
func stopWithChildren(*exec.Cmd) {}
