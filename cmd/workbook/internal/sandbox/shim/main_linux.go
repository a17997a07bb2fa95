// Shim gives up its rights and then becomes another program:
//
//	shim confine PROGRAM FOLDER   it can read itself, use the folder, and no more
//	shim limit COMMAND...         it has limits on memory and on the size of a file
//
// Without arguments, shim prints a word for each thing that this kernel lets it
// restrict.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"github.com/landlock-lsm/go-landlock/landlock"
	"golang.org/x/sys/unix"
)

const (
	maxFileSize    = 32 << 20
	maxBuiltSize   = 128 << 20
	maxBuildMemory = 1 << 30
)

// The socket filter, and the signal to die with the parent, belong to the first
// thread. So that thread must be the one to start the program.
func init() { runtime.LockOSThread() }

func main() {
	var err error
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "confine":
		err = confine(args[1], args[2])
	case len(args) > 1 && args[0] == "limit":
		err = limit(args[1:])
	default:
		probe()
		return
	}
	fmt.Fprintln(os.Stderr, "the sandbox failed:", err)
	os.Exit(1)
}

// confine returns only if it fails. It leaves memory to package isolate, which
// can tell the student what happened.
func confine(program, folder string) error {
	if err := forbidSockets(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	if err := errors.Join(
		lower(unix.RLIMIT_CORE, 0),
		lower(unix.RLIMIT_FSIZE, maxFileSize),
		landlock.V10.BestEffort().Restrict(landlock.ROFiles(program), landlock.RWDirs(folder)),
	); err != nil {
		return err
	}
	return unix.Exec(program, []string{program}, os.Environ())
}

// limit returns only if it fails.
func limit(command []string) error {
	program, err := exec.LookPath(command[0])
	if err := errors.Join(err, lower(unix.RLIMIT_CORE, 0), lower(unix.RLIMIT_FSIZE, maxBuiltSize), lower(unix.RLIMIT_DATA, maxBuildMemory)); err != nil {
		return err
	}
	return unix.Exec(program, command, os.Environ())
}

func lower(resource int, most uint64) error {
	var now unix.Rlimit
	if err := unix.Getrlimit(resource, &now); err != nil {
		return err
	}
	return unix.Setrlimit(resource, &unix.Rlimit{Cur: min(now.Cur, most), Max: min(now.Max, most)})
}

func probe() {
	for word, config := range map[string]landlock.Config{"files": landlock.V1, "signals": landlock.V6} {
		if _, _, err := config.NewRulesetFD(); err == nil {
			fmt.Println(word)
		}
	}
	if forbidSockets() == nil {
		fmt.Println("network")
	}
}
