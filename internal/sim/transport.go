package sim

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

var errRemoved = errors.New("the simulated device was removed")

// transport is one user of the local port. Agents answer within Send, and the replies wait in a queue.
type transport struct {
	sim     *Sim
	reports bool // it listens for the SA's Reports; guarded by the Sim's lock

	mu    sync.Mutex
	ready sync.Cond
	queue []umad.Packet
	next  int // the first in queue that has not been received
	err   error
}

// Transport opens the local port. Several may be open at once.
func (s *Sim) Transport() umad.Transport {
	t := &transport{sim: s}
	t.ready.L = &t.mu
	s.mu.Lock()
	defer s.mu.Unlock()
	s.transports = append(s.transports, t)
	if s.faults.removed {
		t.end(errRemoved)
	}
	return t
}

func (t *transport) Port() (umad.Port, error) {
	s := t.sim
	s.mu.Lock()
	defer s.mu.Unlock()
	p, keys := s.local, []uint16{mad.FullPKey}
	if s.fabric.OmniPath {
		keys = omniPathPKeys
	}
	return umad.Port{
		Device: "sim0", Number: p.Number, GID: gidOf(p), LID: p.LID, LMC: p.LMC, SMLID: p.SMLID,
		State: p.State, PKeys: keys, OmniPath: s.fabric.OmniPath, Simulated: true,
	}, t.failure()
}

func (t *transport) Send(p umad.Packet) error {
	if len(p.MAD) < mad.HeaderSize {
		return fmt.Errorf("a MAD of %d bytes is shorter than its header", len(p.MAD))
	}
	// Agents may rely on a whole MAD, as the kernel pads a short one.
	request := make(mad.MAD, max(len(p.MAD), mad.Size))
	copy(request, p.MAD)
	if p.MAD.BaseVersion() == mad.VersionOPA {
		request = request[:len(p.MAD)]
	}
	p.MAD = request

	s := t.sim
	s.mu.Lock()
	defer s.mu.Unlock()
	s.runEvents()
	if err := t.failure(); err != nil {
		return err
	}
	if strays(p, s.local) {
		return fmt.Errorf("a directed route must leave by port %d, the local one", s.local.Number)
	}
	if !request.Method().IsResponse() {
		s.exchange(p, t.deliver)
	}
	return nil
}

// strays reports whether the kernel would refuse a directed route for its first hop.
func strays(p umad.Packet, local *fabric.Port) bool {
	if p.MAD.Class() != mad.ClassDirectedSMP || p.MAD.BaseVersion() != mad.VersionIB || p.LID != mad.PermissiveLID {
		return false
	}
	route := mad.DirectedSMP(p.MAD).Route()
	return !local.Node.IsSwitch() && route.Hops() > 0 && int(route[1]) != local.Number
}

func (t *transport) Receive() (umad.Packet, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for len(t.queue) == 0 && t.err == nil {
		t.ready.Wait()
	}
	if t.err != nil {
		return umad.Packet{}, t.err
	}
	p := t.queue[t.next]
	t.queue[t.next] = umad.Packet{}
	if t.next++; t.next == len(t.queue) {
		t.queue, t.next = t.queue[:0], 0
	}
	return p, nil
}

func (t *transport) Listen(class mad.Class, method mad.Method) error {
	t.sim.mu.Lock()
	defer t.sim.mu.Unlock()
	t.reports = t.reports || class == mad.ClassSA && method == mad.MethodReport
	return t.failure()
}

func (t *transport) Close() error {
	t.end(os.ErrClosed)
	s := t.sim
	s.mu.Lock()
	defer s.mu.Unlock()
	s.transports = slices.DeleteFunc(s.transports, func(open *transport) bool { return open == t })
	return nil
}

func (t *transport) deliver(p umad.Packet) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.err == nil {
		t.queue = append(t.queue, p)
		t.ready.Signal()
	}
}

func (t *transport) end(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.err, t.queue = err, nil
	t.ready.Broadcast()
}

func (t *transport) failure() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.err
}
