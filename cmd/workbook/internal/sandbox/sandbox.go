// Package sandbox runs a program that is not trusted, and says how far this
// system lets it be confined. The limits on time, memory and output are those of
// package isolate, and hold at home too.
package sandbox

import (
	"os/exec"
	"strings"
)

// BuildFlag makes go build link a program that needs no system library, since
// in the sandbox it cannot read one.
const BuildFlag = "-tags=netgo,osusergo"

// A Sandbox confines programs as far as this system can.
type Sandbox struct {
	// What a program is kept from. Files are all but its own folder.
	Files, Network, Signals bool

	shim string // the program that confines, if there is one
}

// Command returns the command that runs the program in a folder of its own,
// with an empty environment.
func (s *Sandbox) Command(program, folder string) *exec.Cmd {
	cmd := exec.Command(program)
	if s.shim != "" {
		cmd = exec.Command(s.shim, "confine", program, folder)
	}
	cmd.Dir, cmd.Env = folder, []string{}
	dieWithParent(cmd)
	return cmd
}

// Limiter returns the words to put before a command in order to limit only its
// memory and the size of its files, or none if this system cannot. That is for
// the compiler: one line of Go can ask it for gigabytes.
func (s *Sandbox) Limiter() []string {
	if s.shim == "" {
		return nil
	}
	return []string{s.shim, "limit"}
}

// Statement says what is enforced on student code and what is not, a line each.
func (s *Sandbox) Statement() string {
	enforced := []string{"the source rules", "limits on time, memory and output", "an empty environment"}
	var missing []string
	for _, guard := range []struct {
		holds   bool
		yes, no string
	}{
		{s.Files, "no file outside its own folder (Landlock)", "it can read your files, solutions and keys included"},
		{s.Network, "no network (seccomp)", "it can use the network"},
		{s.Signals, "no signal to another process (Landlock)", "only the source rules keep it from signalling other processes"},
	} {
		if guard.holds {
			enforced = append(enforced, guard.yes)
		} else {
			missing = append(missing, guard.no)
		}
	}
	missing = append(missing, "it shares a process with its checks, and only the source rules keep it from them")
	if s.shim != "" {
		missing = append(missing, "the compiler has limits on time and memory, but runs outside the sandbox")
	} else {
		missing = append(missing, "the compiler has a limit on time, but none on memory")
	}
	text := "Enforced on student code: " + strings.Join(enforced, "; ") + ".\nNot enforced on this system: " + strings.Join(missing, "; ") + "."
	if !s.Files || !s.Network {
		text += "\nTo close the first of these gaps, grade on Linux 5.13 or later with Landlock on, or in a virtual machine that holds nothing else."
	}
	return text
}
