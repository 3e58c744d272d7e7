//go:build linux

package main

import (
	"container/heap"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// serve is the one thread that owns the MAD layer and the file system.
// It sleeps in ppoll, since Go's own timers round short waits up to 1 ms.
func serve(layer *madLayer, fs *fuseFS) {
	runtime.LockOSThread()
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, 1, 0, 0, 0) // only precision depends on it
	fds := []unix.PollFd{{Fd: int32(fs.fd), Events: unix.POLLIN}}
	for _, h := range layer.hosts {
		fds = append(fds, unix.PollFd{Fd: int32(h.wire.FD()), Events: unix.POLLIN})
	}
	for {
		layer.timers.run()
		wait := layer.timers.next()
		for _, h := range layer.hosts {
			if len(h.inbox) > 0 {
				wait = new(unix.Timespec)
			}
		}
		if _, err := unix.Ppoll(fds, wait, nil); err != nil {
			continue // a signal
		}
		for i, h := range layer.hosts {
			if fds[1+i].Revents != 0 {
				h.fillInbox()
			}
			arrived := h.inbox
			h.inbox = nil
			for _, p := range arrived {
				layer.fromWire(h, p)
			}
		}
		if fds[0].Revents != 0 {
			fs.serveOne()
		}
	}
}

type timer struct {
	when  time.Time
	fire  func()
	index int // in the heap; -1 once fired or cancelled
}

// timers is a heap, the earliest first.
type timers []*timer

func (t timers) Len() int           { return len(t) }
func (t timers) Less(i, j int) bool { return t[i].when.Before(t[j].when) }
func (t timers) Swap(i, j int) {
	t[i], t[j] = t[j], t[i]
	t[i].index, t[j].index = i, j
}
func (t *timers) Push(x any) { *t = append(*t, x.(*timer)) }
func (t *timers) Pop() any {
	x := (*t)[len(*t)-1]
	*t, x.index = (*t)[:len(*t)-1], -1
	return x
}

func (t *timers) after(d time.Duration, fire func()) *timer {
	x := &timer{time.Now().Add(d), fire, len(*t)}
	heap.Push(t, x)
	return x
}

func (t *timers) cancel(x *timer) {
	if x.index >= 0 {
		heap.Remove(t, x.index)
	}
}

func (t *timers) run() {
	for len(*t) > 0 && time.Until((*t)[0].when) <= 0 {
		heap.Pop(t).(*timer).fire()
	}
}

// next returns the time until the first timer, or nil if there is none.
func (t timers) next() *unix.Timespec {
	if len(t) == 0 {
		return nil
	}
	ts := unix.NsecToTimespec(int64(max(0, time.Until(t[0].when))))
	return &ts
}
