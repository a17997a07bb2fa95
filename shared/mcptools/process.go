package mcptools

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"time"
)

// patience is how long a server gets to exit by itself at each step of stop.
const patience = 500 * time.Millisecond

// A process is a server's program. It is often only a launcher, such as npx,
// and the server is its child, so it is always ended as a whole tree.
type process struct {
	stdin  *os.File
	stdout *messageReader
	stderr tail
	tree   tree

	exited chan struct{} // closed once the tree is gone
	state  *os.ProcessState
}

func start(server Server) (*process, error) {
	if info, err := os.Stat(server.Dir); server.Dir != "" && (err != nil || !info.IsDir()) {
		return nil, fmt.Errorf("it is to run in %s, which is not a folder", server.Dir)
	}
	// The pipes are ours and not exec's, which closes them when the program
	// exits and could so lose its last answer.
	theirStdin, stdin, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirStdin.Close()
	stdout, theirStdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close())
	}
	defer theirStdout.Close()

	p := &process{stdin: stdin, stdout: newMessageReader(stdout), exited: make(chan struct{})}
	cmd := exec.Command(server.Command, server.Args...)
	cmd.Dir, cmd.Env = server.Dir, environment(os.Environ(), server.Env)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirStdin, theirStdout, &p.stderr
	cmd.WaitDelay = patience / 2 // an orphan may hold stderr open
	if p.tree, err = startTree(cmd); err != nil {
		if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("there is no program %q: install it, or give its full path", server.Command)
		}
		return nil, errors.Join(err, stdin.Close(), stdout.Close())
	}
	go func() {
		_ = cmd.Wait() // state says how it went
		p.tree.kill()
		p.state = cmd.ProcessState
		close(p.exited)
	}()
	return p, nil
}

// stop takes the three steps that the protocol asks for: close the server's
// input, tell it to end, make it end.
func (p *process) stop() {
	_ = p.stdin.Close()
	if !soon(p.exited) {
		p.tree.terminate()
		if !soon(p.exited) {
			p.tree.kill()
		}
	}
	<-p.exited
	_ = p.stdout.Close()
}

// soon reports whether event happens before our patience runs out.
func soon(event <-chan struct{}) bool {
	select {
	case <-event:
		return true
	case <-time.After(patience):
		return false
	}
}

// explain replaces the SDK's error, which for a broken program is often just
// "EOF", with what happened. Over HTTP, p is nil and err stays as it is.
func (p *process) explain(err error) error {
	if p == nil || isRefusal(err) {
		return err
	}
	if soon(p.stdout.ended) && p.stdout.junk != nil {
		err = p.stdout.junk
	} else if soon(p.exited) {
		err = fmt.Errorf("it ended (%v)", p.state)
	}
	return p.withStderr(err)
}

func (p *process) withStderr(err error) error {
	if p == nil {
		return err
	}
	said := p.stderr.String()
	if said == "" {
		return err
	}
	return fmt.Errorf("%w; its stderr says:\n  %s", err, strings.ReplaceAll(said, "\n", "\n  "))
}
