package umad

import (
	"cmp"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ibsh/ibsh/mad"
)

// The defaults. VL15 has no flow control and drops what overflows, the SM's packets too,
// so the SMP window is no larger than the vendor's own diagnostic tool's.
const (
	DefaultSMPWindow  = 8
	DefaultPerfWindow = 64
	DefaultSAWindow   = 16
	DefaultTimeout    = 500 * time.Millisecond
	DefaultTries      = 3

	smpsPerNode = 2
	gmpsPerNode = 8
)

// Options configure an Engine. A zero number means the default.
type Options struct {
	Write      bool // without it, only methods that read are sent
	Timeout    time.Duration
	Tries      int // the first one included
	SMPWindow  int
	PerfWindow int // all general services but the SA
	SAWindow   int
	Trace      func(sent bool, p Packet) // called for one packet at a time
}

// Engine runs requests over a transport. Any number of goroutines may call Do.
type Engine struct {
	transport    Transport
	options      Options
	smp, gmp, sa *window
	sent         atomic.Uint64
	reports      chan Packet

	sending sync.Mutex // also orders calls of Trace

	mu      sync.Mutex
	lastTID uint32
	pending map[uint32]chan mad.MAD

	stopped chan struct{} // closed once the transport has failed, for the reason in failure
	failure error
}

// NewEngine starts an engine, which owns the transport from now on.
func NewEngine(transport Transport, options Options) *Engine {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.Tries = cmp.Or(options.Tries, DefaultTries)
	e := &Engine{
		transport: transport,
		options:   options,
		smp:       newWindow(cmp.Or(options.SMPWindow, DefaultSMPWindow), smpsPerNode),
		gmp:       newWindow(cmp.Or(options.PerfWindow, DefaultPerfWindow), gmpsPerNode),
		sa:        newWindow(cmp.Or(options.SAWindow, DefaultSAWindow), 0),
		reports:   make(chan Packet, 1024),
		lastTID:   rand.Uint32(), // so that replies meant for an earlier process match nothing
		pending:   map[uint32]chan mad.MAD{},
		stopped:   make(chan struct{}),
	}
	go e.receive()
	return e
}

// Close fails the requests in flight and closes the transport.
func (e *Engine) Close() error {
	err := e.transport.Close()
	<-e.stopped
	return err
}

// Port returns the local port's present state.
func (e *Engine) Port() (Port, error) { return e.transport.Port() }

// Sent counts the MADs sent so far.
func (e *Engine) Sent() uint64 { return e.sent.Load() }

// Reports starts to accept the SA's Reports, and returns them as they come, already answered.
func (e *Engine) Reports() (<-chan Packet, error) {
	return e.reports, e.transport.Listen(mad.ClassSA, mad.MethodReport)
}

func (e *Engine) window(class mad.Class) *window {
	switch {
	case class.IsSMP():
		return e.smp
	case class == mad.ClassSA:
		return e.sa
	}
	return e.gmp
}

func (e *Engine) send(p Packet) error {
	e.sending.Lock()
	defer e.sending.Unlock()
	if e.options.Trace != nil {
		e.options.Trace(true, p)
	}
	e.sent.Add(1)
	return e.transport.Send(p)
}

// expect hands out a fresh TID and the channel on which its reply will come.
func (e *Engine) expect() (uint32, chan mad.MAD) {
	reply := make(chan mad.MAD, 1)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.lastTID++
	e.pending[e.lastTID] = reply
	return e.lastTID, reply
}

// retire ends the wait for a TID. It returns nil if that has ended already.
func (e *Engine) retire(tid uint32) chan mad.MAD {
	e.mu.Lock()
	defer e.mu.Unlock()
	reply := e.pending[tid]
	delete(e.pending, tid)
	return reply
}

func (e *Engine) receive() {
	defer close(e.stopped)
	for {
		p, err := e.transport.Receive()
		if err != nil {
			e.failure = Errorf(KindDevice, "the local port is gone: %w", err)
			return
		}
		if len(p.MAD) < mad.HeaderSize {
			continue
		}
		if e.options.Trace != nil {
			e.sending.Lock()
			e.options.Trace(false, p)
			e.sending.Unlock()
		}
		if p.MAD.Method() == mad.MethodReport {
			e.acceptReport(p)
		} else if p.MAD.Method().IsResponse() {
			if reply := e.retire(uint32(p.MAD.TID())); reply != nil {
				reply <- p.MAD
			}
		}
	}
}

func (e *Engine) acceptReport(p Packet) {
	if len(e.reports) == cap(e.reports) {
		return // unanswered, so the SA will send it again
	}
	answer := Packet{Address: p.Address, MAD: make(mad.MAD, mad.Size)}
	copy(answer.MAD, p.MAD)
	answer.MAD.SetMethod(mad.MethodReportResp)
	_ = e.send(answer) // likewise
	e.reports <- p
}
