//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// userBuffer is the buffer of a read or write that a thread is making on
// the umad file. FUSE passes on neither its address nor, if it is large, its
// size. Only the lab's own threads can be named here: /proc is that of the
// lab's PID namespace.
type userBuffer struct {
	tid  int
	addr int64
	size int
}

// callerBuffer looks at the system call, which must be number nr, in which
// tid waits for the lab's answer.
func callerBuffer(tid, nr int) (userBuffer, error) {
	b := userBuffer{tid: tid}
	for end := time.Now().Add(2 * time.Second); time.Now().Before(end); {
		text, err := os.ReadFile(fmt.Sprintf("/proc/%d/syscall", tid))
		if err != nil {
			return b, err
		}
		if string(text) == "running\n" { // not yet asleep
			_ = unix.Nanosleep(&unix.Timespec{Nsec: 10_000}, nil)
			continue
		}
		var got, fd int
		if _, err := fmt.Sscan(string(text), &got, &fd, &b.addr, &b.size); err != nil || got != nr {
			return b, errors.New("caller is not in a plain read or write")
		}
		return b, nil
	}
	return b, errors.New("caller never slept")
}

// fill copies data to the start of the buffer.
func (b userBuffer) fill(data []byte) error {
	fd, err := unix.Open(fmt.Sprintf("/proc/%d/mem", b.tid), unix.O_WRONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	_, err = unix.Pwrite(fd, data[:min(len(data), b.size)], b.addr)
	return err
}
