//go:build !linux

package sandbox

import (
	"context"
	"os/exec"
)

// New returns a sandbox that only empties the environment, and says so.
func New(_ context.Context, _, _ string) (*Sandbox, error) { return new(Sandbox), nil }

func dieWithParent(*exec.Cmd) {}
