package umad

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/mad"
)

// portMaxAge spares a burst of callers from each reading sysfs again.
const portMaxAge = 100 * time.Millisecond

// kernelPort is one local port behind the kernel's ib_umad driver.
type kernelPort struct {
	root     fs.FS
	device   *device
	out      []byte
	needsGRH bool

	mu       sync.Mutex
	port     Port
	readAt   time.Time
	allPKeys bool // a key beyond the start of the table has been needed
}

// OpenKernel opens a local port. An empty adapter name and a port of zero leave the choice open.
func OpenKernel(device string, port int) (Transport, error) {
	root := os.DirFS("/")
	c, err := choosePort(root, device, port)
	if err != nil {
		return nil, err
	}
	gmp, err := openKernelPort(root, c.gmp)
	if err != nil {
		return nil, err
	}
	if c.smp == c.gmp {
		return gmp, nil
	}
	smp, err := openKernelPort(root, c.smp)
	if err != nil {
		gmp.Close()
		return nil, err
	}
	return newPair(smp, gmp, c.smp.Port), nil
}

func openKernelPort(root fs.FS, local *LocalPort) (*kernelPort, error) {
	device, err := openDevice(local.Path)
	if err != nil {
		return nil, err
	}
	k := &kernelPort{root: root, device: device, port: local.Port}
	d := portDir(root, local.Device, local.Number)
	if k.port.readPKeys(d, false); d.err != nil {
		k.Close()
		return nil, d.err
	}
	k.port.OmniPath = k.detectOmniPath()
	k.readAt = time.Now()
	return k, nil
}

// detectOmniPath asks the port for its base version, since sysfs calls Omni-Path "InfiniBand".
// The question carries no M_Key, which a protected port reports as a violation, so it is spared
// those that cannot be Omni-Path: Mellanox's, and any without the limited management key.
func (k *kernelPort) detectOmniPath() bool {
	const mellanox = 0x15b3 // its PCI vendor ID
	adapter := sysfsDir{root: k.root, path: path.Join(adaptersDir, k.port.Device)}
	if !slices.Contains(k.port.PKeys, mad.LimitedPKey) || adapter.number("device/vendor") == mellanox {
		return false
	}
	const wait = time.Second
	probe := mad.New(mad.ClassDirectedSMP, mad.MethodGet, mad.AttrNodeInfo, 0)
	probe.SetTID(math.MaxUint32)
	mad.DirectedSMP(probe).SetRoute(mad.LocalRoute)
	to := Address{LID: mad.PermissiveLID, PKey: mad.LimitedPKey}
	defer func() { _ = k.device.file.SetReadDeadline(time.Time{}) }()
	if k.device.file.SetReadDeadline(time.Now().Add(wait)) == nil && k.Send(Packet{to, probe, wait}) == nil {
		reply, err := k.Receive()
		if err == nil && reply.MAD.Status() == 0 && len(reply.MAD) > probe.DataOffset() {
			return reply.MAD[probe.DataOffset()] == mad.VersionOPA
		}
	}
	return strings.HasPrefix(k.port.Device, "hfi1")
}

func (k *kernelPort) Port() (Port, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if time.Since(k.readAt) > portMaxAge {
		port, d := k.port, portDir(k.root, k.port.Device, k.port.Number)
		port.readAddresses(d)
		if port.readPKeys(d, k.allPKeys); d.err != nil {
			return Port{}, fmt.Errorf("%s is gone: %w", port.Name(), d.err)
		}
		k.port, k.readAt = port, time.Now()
	}
	return k.port, nil
}

// lastPort returns the port as it was last read.
func (k *kernelPort) lastPort() Port {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.port
}

// portWithAllPKeys is lastPort with the whole P_Key table, from now on.
func (k *kernelPort) portWithAllPKeys() Port {
	k.mu.Lock()
	defer k.mu.Unlock()
	if !k.allPKeys {
		port, d := k.port, portDir(k.root, k.port.Device, k.port.Number)
		if port.readPKeys(d, true); d.err == nil {
			k.port, k.allPKeys = port, true
		}
	}
	return k.port
}

func (k *kernelPort) Send(p Packet) error {
	port := k.lastPort()
	if p.PKey != 0 && !slices.Contains(port.PKeys, p.PKey) {
		port = k.portWithAllPKeys()
	}
	err := k.write(&port, p)
	if !errors.Is(err, unix.EINVAL) {
		return err
	}
	// The driver gives EINVAL for everything, so the cause has to be inferred.
	switch class := p.MAD.Class(); {
	case class == mad.ClassDirectedSMP && !port.isLocal(p):
		return fmt.Errorf("%w; a directed route from %s must start with 0,%d", err, port.Name(), port.Number)
	case class == mad.ClassDirectedSMP:
		return fmt.Errorf("%w; %s refused the SMP; if the fabric uses M_Keys, pass its key with --mkey-file", err, port.Name())
	case class.IsSMP() || !p.GID.IsZero():
	case class == mad.ClassSA && !k.needsGRH:
		k.needsGRH = true
		err = k.write(&port, p)
		k.needsGRH = err == nil
	default:
		return fmt.Errorf("%w; if %s is a virtual function, it reaches other ports only by GID", err, port.Name())
	}
	return err
}

func (k *kernelPort) write(port *Port, p Packet) error {
	if k.needsGRH && p.GID.IsZero() && p.MAD.Class() == mad.ClassSA {
		p.GID = mad.NewGID(port.GID.Prefix(), saGUID)
	}
	message, err := encodeMessage(k.out[:0], port, p)
	if err != nil {
		return err
	}
	k.out = message
	agent, err := k.device.agentFor(message[headerSize:])
	if err != nil {
		return err
	}
	binary.NativeEndian.PutUint32(message[headerAgent:], agent)
	_, err = k.device.file.Write(message)
	return err
}

// encodeMessage appends the driver's header, but for its agent, and the MAD.
// It asks for no retries: the engine makes its own, each with a fresh TID.
func encodeMessage(message []byte, port *Port, p Packet) ([]byte, error) {
	gid, err := port.DestinationGID(p.Address)
	if err != nil {
		return nil, err
	}
	slot, err := port.PKeyIndex(p)
	if err != nil {
		return nil, err
	}
	var header [headerSize]byte
	// Rounded up, because the kernel drops the reply to a request with a timeout of 0.
	milliseconds := (p.Timeout + time.Millisecond - 1).Milliseconds()
	binary.NativeEndian.PutUint32(header[headerTimeout:], uint32(min(milliseconds, math.MaxInt32)))
	binary.NativeEndian.PutUint16(header[headerPKeyIndex:], uint16(slot))
	binary.BigEndian.PutUint16(header[headerLID:], uint16(p.LID))
	if p.QP != 0 {
		binary.BigEndian.PutUint32(header[headerQP:], p.QP)
		binary.BigEndian.PutUint32(header[headerQKey:], mad.GMPQKey)
		header[headerSL] = p.SL
	}
	if !gid.IsZero() {
		header[headerGRHPresent], header[headerHopLimit] = 1, 1
		if gid.Prefix() != port.GID.Prefix() {
			header[headerHopLimit] = math.MaxUint8 // beyond a router
		}
		copy(header[headerGID:], gid[:])
	}
	message = append(append(message, header[:]...), p.MAD...)
	return append(message, make([]byte, wireLength(p.MAD)-len(p.MAD))...), nil
}

// wireLength is the size that a MAD is padded to.
func wireLength(m mad.MAD) int {
	const shortest = 40 // the driver wants room for an RMPP header
	switch {
	case len(m) >= shortest && usesRMPP(m.Class()) && mad.SAHeader(m).RMPPFlags()&mad.RMPPActive != 0:
		return len(m)
	case m.BaseVersion() == mad.VersionOPA:
		return max(shortest, (len(m)+7)&^7)
	}
	return max(mad.Size, len(m))
}

func (k *kernelPort) Receive() (Packet, error) {
	message, err := k.device.read()
	port := k.lastPort()
	if errors.Is(err, os.ErrClosed) {
		return Packet{}, err
	} else if err != nil {
		return Packet{}, fmt.Errorf("%s is gone: %w", port.Name(), err)
	}
	if pkeySlot(message) >= len(port.PKeys) {
		port = k.portWithAllPKeys()
	}
	return decodeMessage(message, &port), nil
}

func pkeySlot(message []byte) int { return int(binary.NativeEndian.Uint16(message[headerPKeyIndex:])) }

func decodeMessage(message []byte, port *Port) Packet {
	from := Address{
		LID: uint32(binary.BigEndian.Uint16(message[headerLID:])),
		QP:  binary.BigEndian.Uint32(message[headerQP:]),
		SL:  message[headerSL],
	}
	if slot := pkeySlot(message); slot < len(port.PKeys) {
		from.PKey = port.PKeys[slot]
	}
	if message[headerGRHPresent] != 0 {
		from.GID = mad.GID(message[headerGID:])
	}
	return Packet{Address: port.source(from), MAD: message[headerSize:]}
}

func (k *kernelPort) Listen(class mad.Class, method mad.Method) error {
	key := agentKey{class: class, version: class.Version(), listens: method}
	if k.lastPort().OmniPath {
		key.version = mad.VersionOPA
	}
	return k.device.listen(key)
}

func (k *kernelPort) Close() error { return k.device.file.Close() }
