package umad

import (
	"errors"
	"os"
	"sync"

	"github.com/ibsh/ibsh/mad"
)

// pair is a multi-plane port, whose SMPs and GMPs go through different devices.
type pair struct {
	smp, gmp Transport
	plane    Port // the SMP device's port, where directed routes start

	arrivals  chan arrival
	closed    chan struct{}
	closeOnce sync.Once
}

type arrival struct {
	packet Packet
	err    error
}

func newPair(smp, gmp Transport, plane Port) *pair {
	p := &pair{smp: smp, gmp: gmp, plane: plane, arrivals: make(chan arrival), closed: make(chan struct{})}
	go p.forward(smp)
	go p.forward(gmp)
	return p
}

func (p *pair) forward(from Transport) {
	for {
		packet, err := from.Receive()
		select {
		case p.arrivals <- arrival{packet, err}:
		case <-p.closed:
			return
		}
	}
}

func (p *pair) half(class mad.Class) Transport {
	if class.IsSMP() {
		return p.smp
	}
	return p.gmp
}

func (p *pair) Port() (Port, error) {
	port, err := p.gmp.Port()
	port.Device, port.Number = p.plane.Device, p.plane.Number // as -C and -P would choose this pair
	return port, err
}

func (p *pair) Send(packet Packet) error { return p.half(packet.MAD.Class()).Send(packet) }

func (p *pair) Receive() (Packet, error) {
	select {
	case a := <-p.arrivals:
		return a.packet, a.err
	case <-p.closed:
		return Packet{}, os.ErrClosed
	}
}

func (p *pair) Listen(class mad.Class, method mad.Method) error {
	return p.half(class).Listen(class, method)
}

func (p *pair) Close() error {
	p.closeOnce.Do(func() { close(p.closed) })
	return errors.Join(p.smp.Close(), p.gmp.Close())
}
