//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// processes are the children of process 1, which has to reap orphans too and so cannot use os/exec.
type processes struct {
	mu      sync.Mutex
	running map[int]*process
}

type process struct {
	pid    int
	done   chan struct{}
	status int
}

// start runs a program. One that is given a folder is a daemon, and gets a session of its own.
func (ps *processes) start(argv []string, dir string, in, out, errOut *os.File) (*process, error) {
	path, err := exec.LookPath(argv[0])
	if err != nil {
		return nil, err
	}
	ps.mu.Lock()
	defer ps.mu.Unlock()
	pid, err := syscall.ForkExec(path, argv, &syscall.ProcAttr{
		Dir:   dir,
		Env:   os.Environ(),
		Files: []uintptr{in.Fd(), out.Fd(), errOut.Fd()},
		Sys:   &syscall.SysProcAttr{Setsid: dir != ""},
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if ps.running == nil {
		ps.running = map[int]*process{}
		go ps.reap()
	}
	ps.running[pid] = &process{pid: pid, done: make(chan struct{})}
	return ps.running[pid], nil
}

func (ps *processes) reap() {
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, 0, nil)
		if errors.Is(err, unix.ECHILD) {
			return
		}
		ps.mu.Lock()
		if p := ps.running[pid]; p != nil {
			delete(ps.running, pid)
			p.status = exitStatus(status)
			close(p.done)
		}
		ps.mu.Unlock()
	}
}

func exitStatus(status syscall.WaitStatus) int {
	if status.Signaled() {
		return 128 + int(status.Signal())
	}
	return status.ExitStatus()
}

func notifySignals() <-chan os.Signal {
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, unix.SIGINT, unix.SIGTERM, unix.SIGHUP)
	return signals
}
