//go:build linux

package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// From <linux/fuse.h>. The protocol is spoken directly, because go-fuse does
// not pass poll on.
const (
	opLookup, opForget, opGetattr, opOpen, opRead, opWrite = 1, 2, 3, 14, 15, 16
	opStatfs, opRelease, opInit, opOpendir, opReaddir      = 17, 18, 26, 27, 28
	opReleasedir, opInterrupt, opIoctl, opPoll             = 29, 36, 39, 40
	opBatchForget                                          = 42

	initBigWrites, initMaxPages           = 1 << 5, 1 << 22
	openDirectIO, openStream, openNoFlush = 1 << 0, 1 << 4, 1 << 5
	pollScheduleNotify, notifyPoll        = 1, 1

	maxPages     = 256
	maxTransfer  = 1 << 20
	cacheSeconds = 3600
)

// The kernel cuts a read or write into pieces of maxPages pages. A piece this
// large may not be the whole.
const maybeSplit = maxTransfer - 4096

type fuseFS struct {
	fd      int
	layer   *madLayer
	callers *callers
	buf     []byte
	paths   []string // by inode number
	inodes  map[string]uint64
	files   map[*host]map[string]func() string
	handles map[uint64]*handle
	lastFH  uint64
}

type fuseRequest struct {
	op           uint32
	unique, node uint64
	tid          int
	arg          []byte
}

func mountFuse(dir string, layer *madLayer, callers *callers) (*fuseFS, error) {
	fd, err := unix.Open("/dev/fuse", unix.O_RDWR|unix.O_CLOEXEC|unix.O_NONBLOCK, 0)
	if err != nil {
		return nil, fmt.Errorf("/dev/fuse: %w", err)
	}
	fs := &fuseFS{
		fd: fd, layer: layer, callers: callers, buf: make([]byte, maxTransfer+4096),
		paths: []string{"", "/"}, inodes: map[string]uint64{"/": 1},
		files: map[*host]map[string]func() string{}, handles: map[uint64]*handle{},
	}
	for _, h := range layer.hosts {
		fs.files[h] = h.files()
		for p := range fs.files[h] {
			for ; fs.inodes[p] == 0; p = path.Dir(p) {
				fs.inodes[p], fs.paths = uint64(len(fs.paths)), append(fs.paths, p)
			}
		}
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return nil, err
	}
	opts := fmt.Sprintf("fd=%d,rootmode=40000,user_id=0,group_id=0,allow_other", fd)
	return fs, mount("lab", dir, "fuse", unix.MS_NOSUID|unix.MS_NODEV, opts)
}

// pack lays out numbers in the machine's byte order.
func pack(fields ...any) (b []byte) {
	for _, f := range fields {
		switch v := f.(type) {
		case uint16:
			b = hostOrder.AppendUint16(b, v)
		case int: // 32 bits, the commonest size
			b = hostOrder.AppendUint32(b, uint32(v))
		case uint64:
			b = hostOrder.AppendUint64(b, v)
		case []byte:
			b = append(b, v...)
		default:
			panic("pack: bad field")
		}
	}
	return b
}

func (fs *fuseFS) reply(r fuseRequest, errno unix.Errno, data []byte) {
	_, _ = unix.Write(fs.fd, pack(16+len(data), -int(errno), r.unique, data)) // fails if the caller has died
}

func (fs *fuseFS) serveOne() {
	n, _ := unix.Read(fs.fd, fs.buf)
	if n < 40 {
		return
	}
	b := fs.buf[:n]
	r := fuseRequest{hostOrder.Uint32(b[4:]), hostOrder.Uint64(b[8:]), hostOrder.Uint64(b[16:]), int(hostOrder.Uint32(b[32:])), b[40:]}
	switch r.op {
	case opForget, opBatchForget:
	case opInit:
		fs.reply(r, 0, pack(7, 35, 0, initBigWrites|initMaxPages, uint16(64), uint16(48),
			maxTransfer, 1, uint16(maxPages), make([]byte, 34)))
	case opLookup:
		ino := fs.inodes[path.Join(fs.paths[r.node], strings.TrimRight(string(r.arg), "\x00"))]
		if ino == 0 {
			fs.reply(r, unix.ENOENT, nil)
			return
		}
		fs.reply(r, 0, pack(ino, uint64(0), uint64(cacheSeconds), uint64(cacheSeconds), 0, 0, fs.attr(ino)))
	case opGetattr:
		fs.reply(r, 0, pack(uint64(cacheSeconds), 0, 0, fs.attr(r.node)))
	case opStatfs:
		fs.reply(r, 0, pack(make([]byte, 40), 4096, 255, make([]byte, 32)))
	case opOpendir:
		fs.reply(r, 0, make([]byte, 16))
	case opReleasedir:
		fs.reply(r, 0, nil)
	case opReaddir:
		fs.readdir(r)
	case opOpen:
		fs.open(r)
	case opInterrupt:
		fs.interrupt(hostOrder.Uint64(r.arg))
	case opRead, opWrite, opIoctl, opPoll, opRelease:
		fs.serveFile(r, fs.handles[hostOrder.Uint64(r.arg)])
	default:
		fs.reply(r, unix.ENOSYS, nil)
	}
}

func (fs *fuseFS) mode(p string) int {
	if p == umadPath || p == issmPath {
		return unix.S_IFREG | 0o600 // a character device would never reach FUSE
	}
	for _, files := range fs.files {
		if files[p] != nil {
			return unix.S_IFREG | 0o444
		}
	}
	return unix.S_IFDIR | 0o755
}

func (fs *fuseFS) attr(ino uint64) []byte {
	return pack(ino, uint64(4096), make([]byte, 44), fs.mode(fs.paths[ino]), 1, 0, 0, 0, 4096, 0)
}

func (fs *fuseFS) readdir(r fuseRequest) {
	h, _ := fs.callers.identify(r.tid)
	dir, names := fs.paths[r.node], map[string]bool{}
	for p := range fs.files[h] {
		if rest, ok := strings.CutPrefix(p, strings.TrimSuffix(dir, "/")+"/"); ok {
			name, _, _ := strings.Cut(rest, "/")
			names[name] = true
		}
	}
	offset, size := int(hostOrder.Uint64(r.arg[8:])), int(hostOrder.Uint32(r.arg[16:]))
	var out []byte
	for i, name := range slices.Sorted(maps.Keys(names)) {
		if i < offset {
			continue
		}
		p := path.Join(dir, name)
		entry := pack(fs.inodes[p], uint64(i+1), len(name), fs.mode(p)>>12, []byte(name), make([]byte, -len(name)&7))
		if len(out)+len(entry) > size {
			break
		}
		out = append(out, entry...)
	}
	fs.reply(r, 0, out)
}
