package sim

import (
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// query is a Get or a Set as a node's agent sees it.
type query struct {
	at       *fabric.Port // the port that it came in by
	class    mad.Class
	id       uint16
	modifier uint32
	set      bool
	given    []byte // the request's attribute
	data     []byte // the reply's, at first zeros
	hideKey  bool   // on Omni-Path, where an attribute may hold several
}

// port returns the port that a modifier or a selector names, or nil. On an adapter, 0 is the one asked.
func (q *query) port(number uint32) *fabric.Port {
	if number == 0 && !q.at.Node.IsSwitch() {
		return q.at
	}
	return q.at.Node.Port(int(number))
}

// setting names an attribute, or one block of it, that has been written.
type setting struct {
	port  *fabric.Port
	class mad.Class
	id    uint16
	index uint32
}

// store serves an attribute that only holds what was last written. The caller has put its initial value in q.data.
func (s *Sim) store(q *query, port *fabric.Port, index uint32) mad.Status {
	if port == nil {
		return mad.StatusBadField
	}
	key := setting{port, q.class, q.id, index}
	if q.set {
		s.settings[key] = slices.Clone(q.given)
	}
	copy(q.data, s.settings[key])
	return 0
}

// respond turns a request into its reply, leaving the data as it is.
func respond(m mad.MAD, status mad.Status) mad.MAD {
	if m.Class() == mad.ClassDirectedSMP {
		status |= mad.DirectionBit
	}
	m.SetMethod(m.Method().Response())
	m.SetStatusWord(uint16(status))
	return m
}

// answerIB is the InfiniBand side of answer.
func (s *Sim) answerIB(p umad.Packet) mad.MAD {
	if p.MAD.Class() == mad.ClassDirectedSMP {
		return s.answerDirected(p)
	}
	at := s.arrival(p)
	if at == nil {
		return nil
	}
	var reply mad.MAD
	switch p.MAD.Class() {
	case mad.ClassSMP:
		reply = s.answerSMP(at, p.MAD)
	case mad.ClassSA:
		reply = s.answerSA(at, p.MAD)
	case mad.ClassPerf:
		reply = serve(at, p.MAD, s.perf)
	case mad.ClassCC:
		reply = serve(at, p.MAD, s.congestion)
	case mad.ClassMellanox:
		reply = serve(at, p.MAD, s.vendor)
	default:
		reply = serve(at, p.MAD, func(*query) mad.Status { return mad.StatusBadAttribute })
	}
	if !s.returns(at) {
		return nil
	}
	return reply
}

// arrival returns the port at which a LID-routed packet enters its destination, or nil.
func (s *Sim) arrival(p umad.Packet) *fabric.Port {
	lid := p.LID
	if owner := s.sm.byGUID[p.GID.GUID()]; lid == 0 && owner != nil {
		lid = owner.LID
	}
	at := s.travel(trip{s.local, lid})
	if at == nil || s.dead[at.Node] {
		return nil
	}
	// Only SMPs cross a link that is not yet active.
	if !p.MAD.Class().IsSMP() && (s.local.State != mad.PortStateActive || at.State != mad.PortStateActive) {
		return nil
	}
	return at
}

// returns reports whether a LID-routed reply from at's node finds its way back.
func (s *Sim) returns(at *fabric.Port) bool {
	s.sweep()
	return s.travel(trip{at.EndPort(), s.local.LID}) != nil
}

func (s *Sim) answerDirected(p umad.Packet) mad.MAD {
	smp := mad.DirectedSMP(p.MAD)
	if smp.HopCount() > mad.MaxHops || smp.HopPointer() != 0 || smp.DrDLID() != mad.PermissiveLID {
		return nil
	}
	return s.carryDirected(p, smp.Route(), uint32(smp.DrSLID()), smp.ReturnPath())
}

// carryDirected takes an SMP along its route and the reply back, filling in the return path.
func (s *Sim) carryDirected(p umad.Packet, route mad.Route, source uint32, returnPath []byte) mad.MAD {
	start := s.local
	if p.LID != mad.PermissiveLID {
		start = s.arrival(p)
	}
	if start == nil {
		return nil
	}
	entered := s.followRoute(start, route)
	if entered == nil || s.dead[start.Node] {
		return nil
	}
	reply := s.answerSMP(entered[len(entered)-1], p.MAD)
	s.sweep()
	for hop, in := range entered[1:] {
		if !isUp(in) {
			return nil // the Set took down its own way back
		}
		returnPath[hop+1] = uint8(in.Number)
	}
	if start != s.local && (!owns(s.local, source) || !s.returns(start)) {
		return nil
	}
	return reply
}

// serve has an agent answer a Get or a Set, in place.
func serve(at *fabric.Port, m mad.MAD, agent func(*query) mad.Status) mad.MAD {
	method, class := m.Method(), m.Class()
	switch {
	case method != mad.MethodGet && method != mad.MethodSet:
		return nil
	case m.ClassVersion() != m.WantedClassVersion():
		return respond(m, mad.StatusBadVersion)
	case class == mad.ClassDirectedSMP:
		class = mad.ClassSMP
	}
	q := query{at, class, m.AttributeID(), m.Modifier(), method == mad.MethodSet, slices.Clone(m.Data()), m.Data(), false}
	clear(q.data)
	status := agent(&q)
	if status != 0 {
		copy(q.data, q.given)
	}
	return respond(m, status)
}
