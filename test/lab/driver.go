//go:build linux

package main

import (
	"encoding/binary"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/mad"
)

var bigEndian, hostOrder = binary.BigEndian, binary.NativeEndian

// From <rdma/ib_user_mad.h>, and on purpose not shared with the code under test.
const (
	ioctlRegister   = 0xc01c1b01
	ioctlUnregister = 0x40041b02
	ioctlEnablePKey = 0x00001b03
	ioctlRegister2  = 0xc0281b04

	// Offsets in struct ib_user_mad_hdr.
	headerID, headerStatus, headerTimeout, headerRetries, headerLength = 0, 4, 8, 12, 16
	headerQPN, headerLID, headerSL, headerPKey                         = 20, 28, 30, 56

	oldHeaderSize, newHeaderSize = 56, 64
	maxAgents                    = 32
)

// umadFile is one open of /dev/infiniband/umad0.
type umadFile struct {
	layer      *madLayer
	host       *host
	isCommand  bool
	headerSize int
	used       bool // an agent was registered, so headerSize is fixed
	agents     [maxAgents]*agent
	queue      [][]byte // header and MAD
	wake       func()   // called when queue has grown
}

type agent struct {
	file    *umadFile
	id      uint32
	number  uint32 // the upper half of its TIDs
	qp      uint32
	class   mad.Class
	version byte
	rmpp    byte
	oui     uint32
	methods [2]uint64
	pending map[requestKey]*request
}

func (a *agent) wants(m mad.MAD) bool {
	if m.Class().HasOUI() && a.oui != oui(m) {
		return false
	}
	return a.class == m.Class() && a.version == m.ClassVersion() &&
		a.methods[m.Method()/64]>>(m.Method()%64)&1 != 0
}

// ioctl works on arg in place.
func (u *umadFile) ioctl(cmd uint32, arg []byte) unix.Errno {
	switch cmd {
	case ioctlEnablePKey:
		if u.used {
			return unix.EINVAL
		}
		u.headerSize = newHeaderSize
		return 0
	case ioctlRegister:
		return u.register(arg, &agent{
			methods: [2]uint64{hostOrder.Uint64(arg[4:]), hostOrder.Uint64(arg[12:])},
			qp:      uint32(arg[20]), class: mad.Class(arg[21]), version: arg[22],
			oui: bigEndian.Uint32(arg[22:]) & 0xffffff, rmpp: arg[26],
		})
	case ioctlRegister2:
		if hostOrder.Uint32(arg[12:]) != 0 {
			hostOrder.PutUint32(arg[12:], 0) // the flags supported: not USER_RMPP
			return unix.EINVAL
		}
		first := !u.used
		errno := u.register(arg, &agent{
			qp: hostOrder.Uint32(arg[4:]), class: mad.Class(arg[8]), version: arg[9],
			methods: [2]uint64{hostOrder.Uint64(arg[16:]), hostOrder.Uint64(arg[24:])},
			oui:     hostOrder.Uint32(arg[32:]), rmpp: arg[36],
		})
		if errno == 0 && first {
			u.headerSize = newHeaderSize
		}
		return errno
	case ioctlUnregister:
		id := hostOrder.Uint32(arg)
		if id >= maxAgents || u.agents[id] == nil {
			return unix.EINVAL
		}
		u.layer.removeAgent(u.agents[id])
		u.agents[id] = nil
		return 0
	}
	return unix.ENOTTY
}

func (u *umadFile) register(arg []byte, a *agent) unix.Errno {
	if a.qp > 1 || a.rmpp > 1 || a.oui > 0xffffff {
		return unix.EINVAL
	}
	if a.class == 0 {
		a.methods = [2]uint64{}
	} else if a.class.IsSMP() != (a.qp == 0) ||
		a.rmpp != 0 && !isRMPPClass(a.class) ||
		a.class.HasOUI() && a.oui == 0 {
		return unix.EINVAL
	}
	for _, b := range u.layer.agents {
		same := b.file.host == u.host && b.class == a.class && b.version == a.version &&
			(!a.class.HasOUI() || b.oui == a.oui)
		if same && a.methods[0]&b.methods[0]|a.methods[1]&b.methods[1] != 0 {
			return unix.EINVAL // method in use
		}
	}
	id := slices.Index(u.agents[:], nil)
	if id < 0 {
		return unix.ENOMEM
	}
	a.file, a.id = u, uint32(id)
	u.agents[id], u.used = a, true
	u.layer.addAgent(a)
	hostOrder.PutUint32(arg, a.id)
	return 0
}

// write sends one message. It keeps b.
func (u *umadFile) write(b []byte) unix.Errno {
	if len(b) < u.headerSize+rmppHeaderEnd || hostOrder.Uint32(b[headerID:]) >= maxAgents {
		return unix.EINVAL
	}
	h, m := b[:u.headerSize], mad.MAD(b[u.headerSize:])
	a := u.agents[hostOrder.Uint32(h[headerID:])]
	switch {
	case a == nil || isRMPPClass(m.Class()) && len(m) < m.DataOffset():
		return unix.EINVAL
	case a.rmpp != 0 && isRMPP(m):
		stampRMPP(m)
	case len(m) > maxSize(m):
		return unix.EINVAL
	default:
		if m = onePacket(m); a.rmpp != 0 && isRMPPClass(m.Class()) {
			clear(m[mad.HeaderSize:rmppHeaderEnd])
		}
	}
	if !m.Method().IsResponse() {
		setAgentNumber(m, a.number)
		if a.pending[keyOf(m)] != nil {
			return unix.EINVAL // that TID is in flight
		}
	}
	if m.Class().IsSMP() != (a.qp == 0) {
		return unix.EINVAL
	}
	p := packet{lid: bigEndian.Uint16(h[headerLID:]), qp: bigEndian.Uint32(h[headerQPN:]), sl: h[headerSL], mad: m}
	if u.headerSize == newHeaderSize {
		p.pkeySlot = hostOrder.Uint16(h[headerPKey:])
	}
	u.layer.send(&request{
		agent: a, packet: p, header: h,
		timeout: time.Duration(hostOrder.Uint32(h[headerTimeout:])) * time.Millisecond,
		retries: hostOrder.Uint32(h[headerRetries:]),
	})
	return 0
}

// read returns the next message if it fits in size bytes. With ENOSPC the
// message stays queued, and data is the part the caller is still to be given.
func (u *umadFile) read(size int) (data []byte, errno unix.Errno) {
	if size < u.headerSize {
		return nil, unix.EINVAL
	}
	if len(u.queue) == 0 {
		return nil, unix.EAGAIN
	}
	b := u.queue[0]
	first := b[:min(len(b), u.headerSize+maxSize(b[u.headerSize:]))]
	switch {
	case size < len(first):
		return nil, unix.EINVAL
	case size < len(b):
		return first, unix.ENOSPC
	}
	u.queue[0], u.queue = nil, u.queue[1:]
	return b, 0
}

func (u *umadFile) receive(a *agent, p packet) {
	m := p.mad
	if a.rmpp == 0 {
		m = onePacket(m) // no reassembly: the first segment only
	}
	h := make([]byte, newHeaderSize)
	hostOrder.PutUint32(h[headerID:], a.id)
	hostOrder.PutUint32(h[headerLength:], uint32(u.headerSize+len(m)))
	bigEndian.PutUint32(h[headerQPN:], p.qp)
	bigEndian.PutUint16(h[headerLID:], p.lid)
	h[headerSL] = p.sl
	hostOrder.PutUint16(h[headerPKey:], p.pkeySlot)
	u.enqueue(h[:u.headerSize], m)
}

// timedOut hands back the request's header and the first 24 bytes of its MAD.
func (u *umadFile) timedOut(r *request) {
	hostOrder.PutUint32(r.header[headerStatus:], uint32(unix.ETIMEDOUT))
	u.enqueue(r.header, r.mad[:mad.HeaderSize])
}

func (u *umadFile) enqueue(header []byte, m mad.MAD) {
	u.queue = append(u.queue, slices.Concat(header, []byte(m)))
	u.wake()
}

func (u *umadFile) close() {
	for _, a := range u.agents {
		if a != nil {
			u.layer.removeAgent(a)
		}
	}
}
