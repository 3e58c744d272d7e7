//go:build linux

package main

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ibsh/ibsh/internal/ibsim"
	"github.com/ibsh/ibsh/mad"
)

// madLayer does the work of the kernel's MAD layer, and of the cables between the lab's hosts.
type madLayer struct {
	*options
	hosts     []*host
	agents    map[uint32]*agent // by number
	lastAgent uint32
	timers    timers
	random    *rand.Rand
	vendor    vendor
	log       *requestLog
}

// request is a sent MAD that waits for its response.
type request struct {
	packet
	agent     *agent
	header    []byte // as written, to hand back on a timeout
	timeout   time.Duration
	retries   uint32
	timer     *timer
	loseReply bool
}

type requestKey struct {
	tid   uint64
	class mad.Class
}

func keyOf(m mad.MAD) requestKey { return requestKey{m.TID(), m.Class()} }

func newMADLayer(o *options, hosts []*host, log *requestLog) *madLayer {
	return &madLayer{
		options: o, hosts: hosts, log: log,
		agents: map[uint32]*agent{},
		random: rand.New(rand.NewPCG(o.seed, 0)),
		vendor: vendor{failSet: o.failSet, probes: map[uint32]packet{}, stored: map[vendorKey][]byte{}},
	}
}

// addAgent numbers an agent. ibsim overwrites the top 16 bits of a TID, so the number has to fit the next 16.
func (l *madLayer) addAgent(a *agent) {
	for a.number == 0 || l.agents[a.number] != nil {
		l.lastAgent = l.lastAgent%(probeAgent-1) + 1
		a.number = l.lastAgent
	}
	a.pending = map[requestKey]*request{}
	l.agents[a.number] = a
}

func (l *madLayer) removeAgent(a *agent) {
	for _, r := range a.pending {
		l.finish(r)
	}
	delete(l.agents, a.number)
}

func (l *madLayer) send(r *request) {
	if r.mad.Method().IsResponse() {
		r.timeout = 0
	}
	if r.timeout > 0 {
		r.agent.pending[keyOf(r.mad)] = r
		l.log.count(r, +1)
	}
	l.attempt(r)
}

func (l *madLayer) attempt(r *request) {
	l.log.write(r, r.timer != nil)
	if r.timeout > 0 {
		r.timer = l.timers.after(r.timeout, func() { l.expire(r) })
	}
	r.loseReply = false
	if r.agent.file.isCommand && l.random.Float64() < l.drop {
		// Half the losses happen on the way back, after the request took effect.
		if r.loseReply = r.timeout > 0 && l.random.IntN(2) == 0; !r.loseReply {
			return
		}
	}
	l.transmit(r.agent.file.host, r.packet)
}

func (l *madLayer) expire(r *request) {
	if r.retries > 0 {
		r.retries--
		l.attempt(r)
		return
	}
	l.finish(r)
	r.agent.file.timedOut(r)
}

func (l *madLayer) finish(r *request) {
	l.timers.cancel(r.timer)
	delete(r.agent.pending, keyOf(r.mad))
	l.log.count(r, -1)
}

func (l *madLayer) transmit(from *host, p packet) {
	switch {
	case p.mad.Class().IsSMP() != (p.qp == 0):
		// Lost: that QP does not serve the class.
	case l.builtIn:
		from.send(p)
	case p.mad.Class() == mad.ClassSA:
		l.transmitWhole(from, p)
	case isEmulated(p.mad):
		from.send(l.vendor.probe(p))
	default:
		from.send(p)
	}
}

// transmitWhole takes a message of any size from one host to another, past ibsim.
// Only the two end ports are looked at, not the route between them.
func (l *madLayer) transmitWhole(from *host, p packet) {
	const maxAge = 20 * time.Millisecond
	for _, to := range l.hosts {
		source, destination := from.port(maxAge), to.port(maxAge)
		connected := from == to || source.PortState() == mad.PortStateActive && destination.PortState() == mad.PortStateActive
		if connected && p.lid-destination.LID() < 1<<destination.LMC() {
			p.lid, p.qp, p.mad = source.LID(), 1, slices.Clone(p.mad)
			l.arrive(to, p)
			return
		}
	}
}

func (l *madLayer) fromWire(h *host, in ibsim.Packet) {
	p := packet{lid: in.LID, qp: in.QP, mad: in.MAD}
	if in.Lost || p.mad.Method().IsResponse() {
		setAgentNumber(p.mad, agentNumber(p.mad)&0xffff) // without ibsim's client number
	}
	if agentNumber(p.mad) == probeAgent {
		if reply, ok := l.vendor.probed(p.mad, in.Lost); ok {
			l.arrive(h, reply)
		}
	} else if !in.Lost { // a real fabric says nothing of a loss: the timeout runs
		l.arrive(h, p)
	}
}

// arrive takes a packet off the wire at a host.
func (l *madLayer) arrive(h *host, p packet) {
	if !p.mad.Method().IsResponse() {
		l.arriveRequest(h, p)
		return
	}
	a, key := l.agents[agentNumber(p.mad)], keyOf(p.mad)
	if a == nil || a.file.host != h || a.pending[key] == nil || a.pending[key].loseReply {
		return
	}
	r := a.pending[key]
	deliver := func() {
		if a.pending[key] == r {
			l.finish(r)
			a.file.receive(a, p)
		}
	}
	if a.file.isCommand && l.latency > 0 {
		l.timers.after(l.latency, deliver)
	} else {
		deliver()
	}
}

func (l *madLayer) arriveRequest(h *host, p packet) {
	for _, a := range l.agents {
		if a.file.host == h && a.wants(p.mad) {
			a.file.receive(a, p)
			return
		}
	}
	if method := p.mad.Method(); method == mad.MethodGet || method == mad.MethodSet {
		p.mad = answer(p.mad, mad.StatusBadAttribute)
		l.transmit(h, p)
	}
}
