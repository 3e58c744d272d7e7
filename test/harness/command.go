//go:build linux

package harness

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/test/lab/traffic"
)

// commandLimit ends a command that hangs.
const commandLimit = 10 * time.Minute

// Result is what a command did.
type Result struct {
	Stdout, Stderr string
	Status         int // -1 if a signal ended it
	Took           time.Duration
	Requests       []traffic.Request // all that reached the lab's device meanwhile
}

// Process is a running command.
type Process struct {
	*os.Process
	done   chan struct{}
	result Result
	err    error
}

// Wait returns the result. An exit status is no error.
func (p *Process) Wait() (Result, error) {
	<-p.done
	return p.result, p.err
}

// Run runs a command to its end.
func (l *Lab) Run(argv ...string) (Result, error) {
	p, err := l.Start(argv...)
	if err != nil {
		return Result{}, err
	}
	return p.Wait()
}

// Start starts a command in the lab.
func (l *Lab) Start(argv ...string) (*Process, error) {
	if l.Backend == StockIBSim {
		argv = slices.Concat([]string{"ibsim-run"}, argv)
	}
	ctx, cancel := context.WithTimeout(context.Background(), commandLimit)
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir, cmd.Env = l.Dir, append(os.Environ(), l.env...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, 10*time.Second
	logged, _ := os.Stat(l.Path(requestLog)) // nil in a lab with no device

	start, err := l.startInside(cmd)
	if err != nil {
		cancel()
		return nil, err
	}
	p := &Process{Process: cmd.Process, done: make(chan struct{})}
	go func() { // at once: the lab cannot end while one of its processes is unreaped
		defer close(p.done)
		defer cancel()
		_ = cmd.Wait() // the status tells
		took := time.Since(start)
		p.result = Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode(), Took: took}
		if ctx.Err() != nil {
			p.err = fmt.Errorf("%v did not end in %v", argv, commandLimit)
		} else if logged != nil {
			p.result.Requests, p.err = l.requestsFrom(logged.Size())
		}
	}()
	return p, nil
}

// startInside forks from a thread that has joined the lab's namespaces, and that ends with its goroutine.
func (l *Lab) startInside(cmd *exec.Cmd) (start time.Time, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread()
		if l.process != nil {
			err = join(l.process.Process.Pid)
		}
		if start = time.Now(); err == nil {
			err = cmd.Start()
		}
	}()
	<-done
	return start, err
}

func join(pid int) error {
	fd, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	return errors.Join(unix.Unshare(unix.CLONE_FS), unix.Setns(fd, unix.CLONE_NEWNS|unix.CLONE_NEWPID))
}

const requestLog = "requests.jsonl"

func (l *Lab) requestsFrom(offset int64) ([]traffic.Request, error) {
	log, err := os.Open(l.Path(requestLog))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	if _, err := log.Seek(offset, io.SeekStart); err != nil {
		return nil, err
	}
	return traffic.Read(log)
}
