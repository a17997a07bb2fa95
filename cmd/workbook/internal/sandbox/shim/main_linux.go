// Shim gives up its rights and then becomes another program:
//
//	shim PROGRAM FOLDER
//
// The program can read itself, use the folder, and no more. Without arguments,
// shim prints a word for each thing that this kernel lets it restrict.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/landlock-lsm/go-landlock/landlock"
	"golang.org/x/sys/unix"
)

const maxFileSize = 32 << 20

// The socket filter, and the signal to die with the parent, belong to the first
// thread. So that thread must be the one to start the program.
func init() { runtime.LockOSThread() }

func main() {
	if len(os.Args) != 3 {
		probe()
		return
	}
	program, folder := os.Args[1], os.Args[2]
	err := restrict(program, folder)
	if err == nil {
		err = unix.Exec(program, []string{program}, os.Environ())
	}
	fmt.Fprintln(os.Stderr, "the sandbox failed:", err)
	os.Exit(1)
}

func restrict(program, folder string) error {
	if err := forbidSockets(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return errors.Join(
		unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}),
		unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: maxFileSize, Max: maxFileSize}),
		landlock.V10.BestEffort().Restrict(landlock.ROFiles(program), landlock.RWDirs(folder)),
	)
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
