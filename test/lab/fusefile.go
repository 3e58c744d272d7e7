//go:build linux

package main

import (
	"slices"

	"golang.org/x/sys/unix"
)

// handle is an open file: umad0, issm0, or an attribute.
type handle struct {
	umad *umadFile
	issm *host
	text string

	pollKey uint64
	readers []fuseRequest     // blocked in read
	partial map[int]*transfer // by thread
}

// transfer is a message on its way through FUSE in pieces.
type transfer struct {
	data []byte
	size int
}

func (fs *fuseFS) open(r fuseRequest) {
	host, isCommand := fs.callers.identify(r.tid)
	h, flags := new(handle), openDirectIO|openNoFlush
	switch p := fs.paths[r.node]; {
	case r.tid == 0: // not of the lab's PID namespace
		fs.reply(r, unix.EACCES, nil)
		return
	case p == umadPath:
		h.umad = &umadFile{layer: fs.layer, host: host, isCommand: isCommand, headerSize: oldHeaderSize}
		h.umad.wake = func() { fs.wake(h) }
		h.partial = map[int]*transfer{}
		flags |= openStream // no position lock, so a blocked read does not hold up writes
	case p == issmPath && host.issmTaken:
		fs.reply(r, unix.EAGAIN, nil)
		return
	case p == issmPath:
		h.issm = host
		host.setIsSM(true)
	case fs.files[host][p] != nil:
		h.text = fs.files[host][p]()
	default:
		fs.reply(r, unix.ENOENT, nil)
		return
	}
	fs.lastFH++
	fs.handles[fs.lastFH] = h
	fs.reply(r, 0, pack(fs.lastFH, flags, 0))
}

func (fs *fuseFS) serveFile(r fuseRequest, h *handle) {
	switch {
	case r.op == opRelease:
		if h.umad != nil {
			h.umad.close()
		} else if h.issm != nil {
			h.issm.setIsSM(false)
		}
		delete(fs.handles, hostOrder.Uint64(r.arg))
		fs.reply(r, 0, nil)
	case r.op == opPoll:
		if hostOrder.Uint32(r.arg[16:])&pollScheduleNotify != 0 {
			h.pollKey = hostOrder.Uint64(r.arg[8:])
		}
		events := unix.POLLOUT | unix.EPOLLWRNORM
		if h.umad == nil || len(h.umad.queue) > 0 {
			events |= unix.POLLIN | unix.EPOLLRDNORM
		}
		fs.reply(r, 0, pack(events, 0))
	case h.umad == nil && r.op == opRead:
		rest := h.text[min(hostOrder.Uint64(r.arg[8:]), uint64(len(h.text))):]
		fs.reply(r, 0, []byte(rest[:min(len(rest), int(hostOrder.Uint32(r.arg[16:])))]))
	case h.umad == nil && r.op == opIoctl:
		fs.reply(r, unix.ENOTTY, nil)
	case h.umad == nil:
		fs.reply(r, unix.EINVAL, nil)
	case r.op == opIoctl:
		arg, outSize := r.arg[32:], int(hostOrder.Uint32(r.arg[28:]))
		errno := h.umad.ioctl(hostOrder.Uint32(r.arg[12:]), arg)
		fs.reply(r, 0, pack(-int(errno), 0, 0, 0, arg[:min(outSize, len(arg))]))
	case r.op == opRead:
		fs.read(r, h)
	case r.op == opWrite:
		fs.write(r, h)
	}
}

func (fs *fuseFS) read(r fuseRequest, h *handle) {
	offset, piece := int(hostOrder.Uint64(r.arg[8:])), int(hostOrder.Uint32(r.arg[16:]))
	if offset > 0 { // the same read, continued
		var data []byte
		if t := h.partial[r.tid]; t != nil {
			if data = t.data[offset:min(offset+piece, t.size)]; offset+piece >= t.size {
				delete(h.partial, r.tid)
			}
		}
		fs.reply(r, 0, data)
		return
	}
	size := piece
	if q := h.umad.queue; piece >= maybeSplit && len(q) > 0 && len(q[0]) > piece {
		if b, err := callerBuffer(r.tid, unix.SYS_READ); err == nil {
			size = b.size
		}
	}
	data, errno := h.umad.read(size)
	switch {
	case errno == unix.EAGAIN && hostOrder.Uint32(r.arg[32:])&unix.O_NONBLOCK == 0:
		r.arg = slices.Clone(r.arg)
		h.readers = append(h.readers, r)
		return
	case errno == unix.ENOSPC: // FUSE cannot return both data and an error
		b, err := callerBuffer(r.tid, unix.SYS_READ)
		if err == nil {
			err = b.fill(data)
		}
		if err != nil {
			errno = unix.EFAULT
		}
		data = nil
	case len(data) > piece:
		h.partial[r.tid] = &transfer{data, len(data)}
		data = data[:piece]
	}
	fs.reply(r, errno, data)
}

func (fs *fuseFS) write(r fuseRequest, h *handle) {
	piece := r.arg[40:]
	t := h.partial[r.tid]
	if t == nil || hostOrder.Uint64(r.arg[8:]) == 0 {
		t = &transfer{size: len(piece)}
		if len(piece) >= maybeSplit {
			b, err := callerBuffer(r.tid, unix.SYS_WRITE)
			if err != nil {
				fs.reply(r, unix.EFAULT, nil)
				return
			}
			t.size = b.size
		}
	}
	if t.data = append(t.data, piece...); len(t.data) < t.size {
		h.partial[r.tid] = t
	} else {
		delete(h.partial, r.tid)
		if errno := h.umad.write(t.data); errno != 0 {
			fs.reply(r, errno, nil)
			return
		}
	}
	fs.reply(r, 0, pack(len(piece), 0))
}

// wake serves blocked reads, then tells poll. It does so for every message,
// since edge-triggered epoll does not ask to be told again.
func (fs *fuseFS) wake(h *handle) {
	for len(h.readers) > 0 && len(h.umad.queue) > 0 {
		r := h.readers[0]
		h.readers = h.readers[1:]
		fs.read(r, h)
	}
	if h.pollKey != 0 && len(h.umad.queue) > 0 {
		_, _ = unix.Write(fs.fd, pack(24, notifyPoll, uint64(0), h.pollKey))
	}
}

// interrupt ends a blocked read. Without it, the reader could not be killed.
func (fs *fuseFS) interrupt(unique uint64) {
	for _, h := range fs.handles {
		for i, r := range h.readers {
			if r.unique == unique {
				h.readers = slices.Delete(h.readers, i, i+1)
				fs.reply(r, unix.EINTR, nil)
				return
			}
		}
	}
}
