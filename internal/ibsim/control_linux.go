package ibsim

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/mad"
)

// A control message is four host-order words (magic, client, operation, length), then its data.
const (
	controlMagic  = 0xdeadbeef
	controlHeader = 16
	controlSize   = controlHeader + 64
	controlWait   = 20 * time.Second // ibsim answers nothing while it reads a large topology

	opRefused    = 0
	opConnect    = 1
	opDisconnect = 2
	opNodeInfo   = 7
	opPortInfo   = 8
	opSetIsSM    = 9
	opPKeys      = 10
)

// ErrNotRunning reports that nothing listens under the socket name.
var ErrNotRunning = errors.New("no ibsim is listening")

var errRefused = errors.New("refused by ibsim")

// Client is one attachment to a simulated node.
type Client struct {
	Node string // as the topology file names it

	// WhileWaiting, if set, runs now and then while a control reply is awaited.
	// ibsim serves nothing while it cannot deliver a packet, so a caller
	// with only one thread has to keep receiving.
	WhileWaiting func()

	id        uint32
	controlMu sync.Mutex
	control   int

	sendMu  sync.Mutex
	data    int
	backlog [][frameSize]byte

	batch batch
}

// Dial attaches to the first port of a node; an empty name means the topology's first node.
func Dial(socket, node string) (*Client, error) {
	c := &Client{control: -1, data: -1}
	if err := c.attach(socket, node); err != nil {
		c.closeSockets()
		return nil, err
	}
	return c, nil
}

func (c *Client) attach(socket, node string) (err error) {
	// ibsim's own clients use their process ID, which is not unique across PID namespaces.
	key := 1 + rand.Uint32N(math.MaxInt32)
	if c.control, err = bind(address(socket, "ctl", key)); err != nil {
		return err
	}
	if c.data, err = bind(address(socket, "in", key)); err != nil {
		return err
	}
	if unix.Connect(c.control, address(socket, "ctl")) != nil {
		return ErrNotRunning
	}
	const nameOffset, nameSize = 12, 32
	info := make([]byte, nameOffset+nameSize)
	binary.NativeEndian.PutUint32(info, key)
	if len(node) >= nameSize {
		return fmt.Errorf("node name %q: ibsim takes at most %d bytes", node, nameSize-1)
	}
	copy(info[nameOffset:], node)
	if info, err = c.call(opConnect, info); errors.Is(err, errRefused) {
		return fmt.Errorf("%w: it has no node %q, or has ten clients already", err, node)
	} else if err != nil {
		return err
	}
	c.id, c.Node = binary.NativeEndian.Uint32(info), mad.Text(info[nameOffset:][:nameSize])
	return unix.Connect(c.data, address(socket, "out", c.id))
}

// address names an abstract socket. ibsim counts the final NUL as part of the name.
func address(socket string, suffix ...any) *unix.SockaddrUnix {
	return &unix.SockaddrUnix{Name: "@" + socket + ":" + fmt.Sprint(suffix...) + "\x00"}
}

func bind(local *unix.SockaddrUnix) (int, error) {
	fd, err := unix.Socket(unix.AF_UNIX, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK, 0)
	if err != nil {
		return -1, err
	}
	return fd, unix.Bind(fd, local)
}

func (c *Client) call(op uint32, arg []byte) ([]byte, error) {
	c.controlMu.Lock()
	defer c.controlMu.Unlock()
	message := make([]byte, controlSize)
	for i, word := range []uint32{controlMagic, c.id, op, uint32(len(arg))} {
		binary.NativeEndian.PutUint32(message[4*i:], word)
	}
	copy(message[controlHeader:], arg)
	if _, err := unix.Write(c.control, message); err != nil {
		return nil, fmt.Errorf("ibsim is gone: %w", err)
	}
	wait := controlWait
	if op == opDisconnect {
		wait = time.Second // a stalled ibsim must not hold up Ctrl-C
	}
	for start := time.Now(); time.Since(start) < wait; {
		_, _ = unix.Poll([]unix.PollFd{{Fd: int32(c.control), Events: unix.POLLIN}}, 5) // the read tells
		if n, _ := unix.Read(c.control, message); n == controlSize {
			if binary.NativeEndian.Uint32(message[8:]) == opRefused {
				return nil, errRefused
			}
			return message[controlHeader:], nil
		}
		if c.WhileWaiting != nil {
			c.WhileWaiting()
		}
	}
	return nil, fmt.Errorf("no answer from ibsim in %v", wait)
}

// NodeInfo describes the attached node, with the GUID and number of the attached port.
func (c *Client) NodeInfo() (mad.NodeInfo, error) {
	port, err := c.PortInfo()
	if err != nil {
		return nil, err
	}
	data, err := c.call(opNodeInfo, nil)
	if err != nil {
		return nil, err
	}
	node := mad.NodeInfo(data)
	node.SetLocalPortNum(port.LocalPortNum())
	if node.NodeType() == mad.NodeTypeSwitch {
		node.SetLocalPortNum(0)
	}
	node.SetPortGUID(node.NodeGUID() + uint64(node.LocalPortNum())) // ibsim's default
	return node, nil
}

// PortInfo returns the attached port's present state.
func (c *Client) PortInfo() (mad.PortInfo, error) { return c.call(opPortInfo, nil) }

// PKeys returns the first block of the attached port's P_Key table.
func (c *Client) PKeys() ([]uint16, error) {
	data, err := c.call(opPKeys, nil)
	if err != nil {
		return nil, err
	}
	keys := make([]uint16, len(data)/2)
	_, err = binary.Decode(data, binary.BigEndian, keys)
	return keys, err
}

// SetIsSM says whether this client is the port's SM, which gets its traps and other requests.
func (c *Client) SetIsSM(on bool) error {
	var flag uint32
	if on {
		flag = 1
	}
	_, err := c.call(opSetIsSM, binary.NativeEndian.AppendUint32(nil, flag))
	return err
}

// Close gives back the client's slot, of which ibsim has ten. No Receive may be running.
func (c *Client) Close() error {
	c.WhileWaiting = func() { _, _ = c.Receive(nil) }
	_, err := c.call(opDisconnect, nil)
	c.closeSockets()
	return err
}

func (c *Client) closeSockets() {
	c.controlMu.Lock()
	defer c.controlMu.Unlock()
	c.sendMu.Lock()
	defer c.sendMu.Unlock()
	unix.Close(c.control)
	unix.Close(c.data)
	c.control, c.data = -1, -1
}
