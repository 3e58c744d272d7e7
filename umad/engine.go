package umad

import (
	"cmp"
	"math"
	"math/rand/v2"
	"runtime"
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
	pending map[uint32]*waiter
	idle    []*waiter

	stopped chan struct{} // closed once the transport has failed, for the reason in failure
	failure error
}

// NewEngine starts an engine, which owns the transport from now on.
func NewEngine(transport Transport, options Options) *Engine {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.Tries = cmp.Or(options.Tries, DefaultTries)
	saWindow := cmp.Or(options.SAWindow, DefaultSAWindow)
	e := &Engine{
		transport: transport,
		options:   options,
		smp:       newWindow(cmp.Or(options.SMPWindow, DefaultSMPWindow), smpsPerNode),
		gmp:       newWindow(cmp.Or(options.PerfWindow, DefaultPerfWindow), gmpsPerNode),
		sa:        newWindow(saWindow, saWindow),
		reports:   make(chan Packet, 1024),
		lastTID:   rand.Uint32(), // so that replies meant for an earlier process match nothing
		pending:   map[uint32]*waiter{},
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

// A waiter is what one try waits on. They are reused, to spare each MAD a new channel and timer.
type waiter struct {
	tid   uint32
	reply chan mad.MAD
	timer *time.Timer
}

// expect hands out a waiter with a fresh TID.
func (e *Engine) expect() (w *waiter) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if last := len(e.idle) - 1; last >= 0 {
		w, e.idle = e.idle[last], e.idle[:last]
	} else {
		w = &waiter{reply: make(chan mad.MAD, 1), timer: time.NewTimer(math.MaxInt64)}
	}
	e.lastTID++
	w.tid, e.pending[e.lastTID] = e.lastTID, w
	return w
}

// deliver hands a reply to its waiter, if there still is one.
func (e *Engine) deliver(reply mad.MAD) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if w := e.pending[uint32(reply.TID())]; w != nil {
		delete(e.pending, w.tid)
		w.reply <- reply
	}
}

// retire ends a wait.
func (e *Engine) retire(w *waiter) {
	w.timer.Stop()
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.pending, w.tid)
	if len(w.reply) > 0 { // it came just too late, and must not answer the waiter's next request
		<-w.reply
	}
	e.idle = append(e.idle, w)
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
			e.deliver(p.MAD)
			runtime.Gosched() // its waiter refills the window sooner on this thread than on one that must be woken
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
