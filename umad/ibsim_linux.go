package umad

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/internal/ibsim"
	"github.com/ibsh/ibsh/mad"
)

// ibsimPort is a port of a running stock ibsim.
type ibsimPort struct {
	client *ibsim.Client
	node   mad.NodeInfo

	// Go's poller also watches for room to write, and would wake each time ibsim takes
	// a request. So it is given an epoll descriptor that reports only arrivals.
	arrivals *os.File
	wait     syscall.RawConn

	received []ibsim.Packet
	next     int

	closeOnce sync.Once
}

// OpenIBSim attaches to a running ibsim. As under ibsim-run, an empty socket name
// means $IBSIM_SOCKNAME or "sim", and $SIM_HOST names the node to attach to.
func OpenIBSim(socket string) (Transport, error) {
	socket = cmp.Or(socket, os.Getenv("IBSIM_SOCKNAME"), "sim")
	client, err := ibsim.Dial(socket, os.Getenv("SIM_HOST"))
	if errors.Is(err, ibsim.ErrNotRunning) {
		return nil, fmt.Errorf("%w on socket %q; start one with \"ibsim -s TOPOLOGY\", or use the built-in fabric with --sim", err, socket)
	} else if err != nil {
		return nil, fmt.Errorf("ibsim socket %q: %w", socket, err)
	}
	p := &ibsimPort{client: client}
	if p.node, err = client.NodeInfo(); err == nil {
		err = p.watchArrivals()
	}
	if err != nil {
		p.Close()
		return nil, fmt.Errorf("ibsim socket %q: %w", socket, err)
	}
	return p, nil
}

func (p *ibsimPort) watchArrivals() error {
	fd, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return err
	}
	err = errors.Join(
		unix.SetNonblock(fd, true),
		unix.EpollCtl(fd, unix.EPOLL_CTL_ADD, p.client.FD(), &unix.EpollEvent{Events: unix.EPOLLIN}))
	p.arrivals = os.NewFile(uintptr(fd), "ibsim")
	if err != nil {
		return err
	}
	p.wait, err = p.arrivals.SyscallConn()
	return err
}

func (p *ibsimPort) Port() (Port, error) {
	info, err := p.client.PortInfo()
	if err != nil {
		return Port{}, err
	}
	keys, err := p.client.PKeys()
	return Port{
		Device:    "ibsim0",
		Number:    int(p.node.LocalPortNum()),
		GID:       mad.NewGID(cmp.Or(info.GIDPrefix(), mad.DefaultPrefix), p.node.PortGUID()),
		LID:       uint32(info.LID()),
		LMC:       info.LMC(),
		SMLID:     uint32(info.MasterSMLID()),
		SMSL:      info.MasterSMSL(),
		State:     info.PortState(),
		PKeys:     keys,
		Simulated: true,
	}, err
}

func (p *ibsimPort) Send(packet Packet) error {
	if packet.LID > mad.PermissiveLID {
		return fmt.Errorf("LID %d does not fit InfiniBand's 16 bits", packet.LID)
	}
	return p.client.Send(ibsim.Packet{LID: uint16(packet.LID), QP: packet.QP, MAD: packet.MAD})
}

func (p *ibsimPort) Receive() (Packet, error) {
	for {
		for p.next < len(p.received) {
			in := p.received[p.next]
			p.next++
			if !in.Lost { // a real fabric says nothing of a loss either
				return Packet{Address: Address{LID: uint32(in.LID), QP: in.QP}, MAD: in.MAD}, nil
			}
		}
		var gone error
		p.next, p.received = 0, p.received[:0]
		closed := p.wait.Read(func(uintptr) bool {
			p.received, gone = p.client.Receive(p.received)
			return gone != nil || len(p.received) > 0
		})
		if err := cmp.Or(closed, gone); err != nil {
			return Packet{}, err
		}
	}
}

func (p *ibsimPort) Listen(mad.Class, mad.Method) error {
	return fmt.Errorf("ibsim delivers requests only to an SM: %w", errors.ErrUnsupported)
}

func (p *ibsimPort) Close() (err error) {
	p.closeOnce.Do(func() {
		p.arrivals.Close() // returns once Receive has let go of the client
		err = p.client.Close()
	})
	return err
}
