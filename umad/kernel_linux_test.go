package umad

import (
	"encoding/binary"
	"encoding/hex"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/mad"
)

var omniPathPort = Port{Device: "hfi1_0", Number: 1, LID: 7, GID: mad.NewGID(mad.DefaultPrefix, 1),
	PKeys: []uint16{0x8001, 0x7fff, 0xffff}, OmniPath: true}

func packetTo(lid uint32, class mad.Class) Packet {
	p := Packet{Address: Address{LID: lid}, MAD: mad.New(class, mad.MethodGet, 1, 0)}
	if !class.IsSMP() {
		p.QP = 1
	}
	return p
}

func TestPKeyIndex(t *testing.T) {
	withKey := func(key uint16) Packet {
		p := packetTo(9, mad.ClassPerf)
		p.PKey = key
		return p
	}
	oneHop := packetTo(mad.PermissiveLID, mad.ClassDirectedSMP)
	mad.DirectedSMP(oneHop.MAD).SetRoute(mad.LocalRoute.Via(1))
	infiniBand, limited, compute := Port{PKeys: []uint16{0x8001, 0x7fff, 0xffff}}, Port{PKeys: []uint16{0x8001, 0x7fff}}, omniPathPort
	compute.PKeys = limited.PKeys
	for name, c := range map[string]struct {
		port   Port
		packet Packet
		slot   int
		err    string
	}{
		"an SMP":                   {port: infiniBand, packet: oneHop},
		"a full member":            {port: infiniBand, packet: withKey(0), slot: 2},
		"a limited member":         {port: limited, packet: withKey(0), slot: 1},
		"no management key":        {port: Port{PKeys: []uint16{0x8001}}, packet: withKey(0)},
		"a redirect's key":         {port: infiniBand, packet: withKey(0x7fff), slot: 1},
		"a foreign key":            {port: infiniBand, packet: withKey(0x8002), err: "P_Key 0x8002"},
		"Omni-Path SMP":            {port: omniPathPort, packet: oneHop, slot: 2},
		"compute node, own LID":    {port: compute, packet: packetTo(7, mad.ClassSMP), slot: 1},
		"compute node, no hops":    {port: compute, packet: packetTo(mad.PermissiveLID, mad.ClassDirectedSMP), slot: 1},
		"compute node, the SA":     {port: compute, packet: packetTo(1, mad.ClassSA), slot: 1},
		"compute node, remote SMP": {port: compute, packet: oneHop, err: "management node"},
	} {
		slot, err := c.port.PKeyIndex(c.packet)
		assert.Equal(t, c.slot, slot, name)
		if c.err == "" {
			assert.NoError(t, err, name)
		} else {
			assert.ErrorContains(t, err, c.err, name)
		}
	}
}

func TestExtendedLIDTravelsInAGRH(t *testing.T) {
	p := packetTo(0x12345, mad.ClassPerf)
	p.MAD.SetBaseVersion(mad.VersionOPA)
	p.MAD, p.SL, p.Timeout = p.MAD[:43], 5, 1500*time.Microsecond
	message, err := encodeMessage(nil, &omniPathPort, p)
	require.NoError(t, err)
	assert.Len(t, message, headerSize+48)
	assert.Equal(t, "00000001"+"80010000"+"2345"+"05"+"00"+"01000100"+"fe8000000000000000066a0000012345",
		hex.EncodeToString(message[20:52]))
	assert.Equal(t, Address{LID: 0x12345, QP: 1, SL: 5, PKey: 0xffff}, decodeMessage(message, &omniPathPort).Address)

	_, err = encodeMessage(nil, &Port{}, p)
	assert.ErrorContains(t, err, "16 bits")
}

func TestOpenSaysWhatToDo(t *testing.T) {
	for errno, want := range map[unix.Errno]string{unix.EACCES: "run as root", unix.EPERM: "network namespace"} {
		assert.ErrorContains(t, explainOpen(&os.PathError{Op: "open", Path: "umad0", Err: errno}), want)
	}
	_, err := openDevice(filepath.Join(t.TempDir(), "umad0"))
	assert.ErrorContains(t, err, "in a container, pass the device in; to work without a fabric, pass --sim")
}

// echoPort hands back what it is sent, from its own LID.
type echoPort struct {
	Transport
	lid   uint32
	queue chan Packet
}

func (e echoPort) Port() (Port, error) { return Port{LID: e.lid, Number: 1}, nil }
func (e echoPort) Close() error        { close(e.queue); return nil }

func (e echoPort) Send(p Packet) error {
	p.LID = e.lid
	e.queue <- p
	return nil
}

func (e echoPort) Receive() (Packet, error) {
	if p, ok := <-e.queue; ok {
		return p, nil
	}
	return Packet{}, os.ErrClosed
}

func TestPairKeepsSMPsAndGMPsApart(t *testing.T) {
	p := newPair(echoPort{lid: 1, queue: make(chan Packet)}, echoPort{lid: 2, queue: make(chan Packet)}, Port{Device: "smi0", Number: 3})
	for class, lid := range map[mad.Class]uint32{mad.ClassSMP: 1, mad.ClassDirectedSMP: 1, mad.ClassSA: 2, mad.ClassPerf: 2} {
		require.NoError(t, p.Send(packetTo(9, class)))
		got, err := p.Receive()
		require.NoError(t, err)
		assert.Equal(t, lid, got.LID, class)
	}
	port, _ := p.Port()
	assert.Equal(t, Port{Device: "smi0", LID: 2, Number: 3}, port)
	require.NoError(t, p.Close())
	_, err := p.Receive()
	assert.ErrorIs(t, err, os.ErrClosed)
}

// socketPort is a kernel port on a made-up sysfs, whose device is a socket that the test holds the other end of.
func socketPort(t *testing.T, files map[string]string) (*kernelPort, *os.File) {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_NONBLOCK, 0)
	require.NoError(t, err)
	driver := os.NewFile(uintptr(fds[1]), "driver")
	k := &kernelPort{
		root:   madeUpSysfs(at("a", 1, files)),
		port:   Port{Device: "a", Number: 1},
		device: &device{file: os.NewFile(uintptr(fds[0]), "umad0"), agents: map[agentKey]uint32{{class: mad.ClassPerf, version: 1}: 0}},
	}
	t.Cleanup(func() { k.Close(); driver.Close() })
	return k, driver
}

func TestPKeyTableIsReadWholeOnlyWhenNeeded(t *testing.T) {
	table := map[string]string{"pkeys/1": "0x0000", "pkeys/2": "0x0000", "pkeys/3": "0x8005"}
	sender, driver := socketPort(t, table)
	port, err := sender.Port()
	require.NoError(t, err)
	assert.Equal(t, []uint16{0xffff, 0}, port.PKeys)

	p := packetTo(9, mad.ClassPerf)
	p.PKey = 0x8005
	require.NoError(t, sender.Send(p))
	message := make([]byte, headerSize+mad.Size)
	_, err = driver.Read(message)
	require.NoError(t, err)
	assert.Equal(t, 3, pkeySlot(message))

	receiver, driver := socketPort(t, table)
	_, err = driver.Write(message)
	require.NoError(t, err)
	got, err := receiver.Receive()
	require.NoError(t, err)
	assert.Equal(t, p, got)
}

func TestAMellanoxPortIsNotAskedWhetherItIsOmniPath(t *testing.T) {
	for vendor, asked := range map[string]bool{"0x15b3": false, "0x8086": true} {
		k, driver := socketPort(t, map[string]string{"../../device/vendor": vendor})
		k.port.PKeys = []uint16{mad.LimitedPKey}
		k.device.agents[agentKey{class: mad.ClassDirectedSMP, version: 1}] = 1
		answer := make([]byte, headerSize+mad.Size)
		answer[headerSize+64] = mad.VersionOPA
		_, err := driver.Write(answer)
		require.NoError(t, err)
		assert.Equal(t, asked, k.detectOmniPath(), vendor)
	}
}

func FuzzDecodeMessage(f *testing.F) {
	seed, _ := encodeMessage(nil, &omniPathPort, packetTo(0x12345, mad.ClassPerf))
	f.Add(seed)
	f.Fuzz(func(t *testing.T, message []byte) {
		if len(message) >= headerSize+mad.HeaderSize { // device.read passes on no less
			assert.Len(t, decodeMessage(message, &omniPathPort).MAD, len(message)-headerSize)
		}
	})
}

// queuedTable is a umad device that holds one message of this size.
type queuedTable int

func (size queuedTable) Read(into []byte) (int, error) {
	binary.NativeEndian.PutUint32(into[headerLength:], uint32(size))
	if len(into) < int(size) {
		return 0, unix.ENOSPC
	}
	return int(size), nil
}

func TestTableSizeIsLimited(t *testing.T) {
	scratch := make([]byte, headerSize+mad.MaxSize)
	message, err := readMessage(queuedTable(1<<20), scratch)
	require.NoError(t, err)
	assert.Len(t, message, 1<<20)
	_, err = readMessage(queuedTable(maxTableSize+1), scratch)
	assert.ErrorContains(t, err, "larger than the limit of 1024 MiB")
}
