package umad

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/mad"
)

// Offsets in struct ib_user_mad_hdr, which precedes each message. It mixes byte orders.
const (
	headerAgent      = 0  // host order
	headerStatus     = 4  // host order
	headerTimeout    = 8  // host order
	headerLength     = 16 // host order
	headerQP         = 20
	headerQKey       = 24
	headerLID        = 28
	headerSL         = 30
	headerGRHPresent = 32
	headerHopLimit   = 34
	headerGID        = 36
	headerPKeyIndex  = 56 // host order
	headerSize       = 64
)

// ioctlRegisterAgent2 has one number on every architecture, and selects the 64-byte header.
const ioctlRegisterAgent2 = 0xc0281b04

// registration is struct ib_user_mad_reg_req2.
type registration struct {
	id, qp      uint32
	class       mad.Class
	version     uint8
	_           uint16
	flags       uint32
	methods     [2]uint64
	oui         uint32
	rmppVersion uint8
	_           [3]uint8
}

// agentKey names an agent. An agent that uses RMPP cannot send other classes, so each class has its own.
type agentKey struct {
	class   mad.Class
	version uint8
	oui     uint32
	listens mad.Method // zero in an agent that only sends requests
}

// device is an open /dev/infiniband/umadN.
type device struct {
	file *os.File
	in   [headerSize + mad.MaxSize]byte // with less room, a long MAD gives EINVAL and blocks the queue

	mu     sync.Mutex
	agents map[agentKey]uint32
}

func openDevice(path string) (*device, error) {
	file, err := os.OpenFile(path, os.O_RDWR|unix.O_NONBLOCK, 0)
	if err != nil {
		return nil, fmt.Errorf("%w%s", explainOpen(err), orSimulate)
	}
	return &device{file: file, agents: map[agentKey]uint32{}}, nil
}

func explainOpen(err error) error {
	switch {
	case errors.Is(err, unix.EPERM):
		return fmt.Errorf("%w; the adapter belongs to another network namespace, or a security policy forbids it", err)
	case errors.Is(err, unix.EACCES):
		return fmt.Errorf("%w; run as root, or have a udev rule give your group the device", err)
	case errors.Is(err, unix.ENOENT):
		return fmt.Errorf("%w, though the kernel lists the port; in a container, pass the device in", err)
	}
	return err
}

// agentFor returns the agent to send m with.
func (d *device) agentFor(m mad.MAD) (uint32, error) {
	key := agentKey{class: m.Class(), version: m.ClassVersion()}
	if key.class.HasOUI() {
		key.oui = uint32(mad.Bits(m, 37*8, 24))
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if m.Method().IsResponse() {
		// The acknowledgements of an RMPP response go to the agent that heard the request.
		for listener, id := range d.agents {
			if listener.class == key.class && listener.listens != 0 && listener.listens.Response() == m.Method() {
				return id, nil
			}
		}
	}
	return d.agent(key)
}

func (d *device) listen(key agentKey) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, err := d.agent(key)
	if errors.Is(err, unix.EINVAL) {
		return fmt.Errorf("%w; another program on this port may be receiving %v MADs already", err, key.listens)
	}
	return err
}

// agent registers an agent on first use. Closing the device unregisters them all.
func (d *device) agent(key agentKey) (uint32, error) {
	if id, ok := d.agents[key]; ok {
		return id, nil
	}
	r := registration{class: key.class, version: key.version, oui: key.oui}
	if !key.class.IsSMP() {
		r.qp = 1
	}
	if usesRMPP(key.class) {
		r.rmppVersion = 1
	}
	if method := key.listens; method != 0 {
		r.methods[method/64%2] = 1 << (method % 64)
	}
	err := d.register(&r)
	if errors.Is(err, unix.EPROTONOSUPPORT) && r.qp == 0 {
		return 0, fmt.Errorf("%s cannot send SMPs: it is a virtual function, a RoCE port, or a multi-plane port "+
			"without its SMI device (\"rdma dev add NAME type SMI parent ADAPTER\" makes one)", d.file.Name())
	} else if err != nil {
		return 0, fmt.Errorf("%s: registering for class 0x%02x: %w", d.file.Name(), uint8(key.class), err)
	}
	d.agents[key] = r.id
	return r.id, nil
}

func usesRMPP(class mad.Class) bool {
	const deviceManagement, deviceAdministration, bootInformation = 0x06, 0x10, 0x12
	return class == mad.ClassSA || class.HasOUI() ||
		class == deviceManagement || class == deviceAdministration || class == bootInformation
}

func (d *device) register(r *registration) error {
	conn, err := d.file.SyscallConn() // File.Fd could make the descriptor blocking
	if err != nil {
		return err
	}
	var errno unix.Errno
	err = conn.Control(func(fd uintptr) {
		_, _, errno = unix.Syscall(unix.SYS_IOCTL, fd, ioctlRegisterAgent2, uintptr(unsafe.Pointer(r)))
	})
	if errno != 0 {
		return errno
	}
	return err
}

// read returns the next message, header and all, in a buffer of its own.
func (d *device) read() ([]byte, error) {
	return readMessage(d.file, d.in[:])
}

// maxTableSize is 16 million PathRecords. All the PortInfoRecords of a full subnet take some 20 MB.
const maxTableSize = 1 << 30

func readMessage(queue io.Reader, scratch []byte) ([]byte, error) {
	for {
		buffer := scratch
		n, err := queue.Read(buffer)
		// A table that does not fit stays queued, and the header tells its size.
		for errors.Is(err, unix.ENOSPC) {
			size := int(binary.NativeEndian.Uint32(buffer[headerLength:]))
			if size <= len(buffer) {
				break
			}
			if size > maxTableSize { // final, because only reading a message takes it off the queue
				return nil, fmt.Errorf("a table of %d bytes is larger than the limit of %d MiB; ask for less at a time", size, maxTableSize>>20)
			}
			buffer = make([]byte, size)
			n, err = queue.Read(buffer)
		}
		switch {
		case err != nil:
			return nil, err
		case n < headerSize+mad.HeaderSize || binary.NativeEndian.Uint32(buffer[headerStatus:]) != 0:
			continue // the kernel's notice of a timeout; the engine keeps its own deadlines
		case len(buffer) == len(scratch):
			return slices.Clone(buffer[:n]), nil
		}
		return buffer[:n], nil
	}
}
