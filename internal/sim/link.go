package sim

import (
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// cable is what is wrong with a link; both ends share one.
type cable struct {
	cut        bool
	stuck      bool // the SM never gets it beyond Init
	lostWidths fabric.Width
	lostSpeeds fabric.Speed
}

func (s *Sim) cableOf(p *fabric.Port) *cable {
	if s.cables[p] == nil {
		s.cables[p] = &cable{}
		s.cables[p.Peer] = s.cables[p]
	}
	return s.cables[p]
}

func isUp(p *fabric.Port) bool { return p.PhysState == mad.PhysStateLinkUp }

// across returns the port at which a packet sent from p arrives, or nil. p may be nil.
func (s *Sim) across(p *fabric.Port) *fabric.Port {
	if p == nil || p.Peer == nil || !isUp(p) || s.dead[p.Peer.Node] {
		return nil
	}
	return p.Peer
}

func takeDown(p *fabric.Port) {
	p.State = mad.PortStateDown
	if p.PhysState != mad.PhysStateDisabled {
		p.PhysState = mad.PhysStatePolling
	}
}

// retrain takes a link down, and up to Init again at the best rate that both ends allow, if any.
func (s *Sim) retrain(p *fabric.Port) {
	s.sm.stale = true
	if p.Peer == nil {
		takeDown(p)
		return
	}
	ends, c := []*fabric.Port{p, p.Peer}, s.cableOf(p)
	width := (p.WidthsEnabled & p.Peer.WidthsEnabled &^ c.lostWidths).Best()
	speed := (p.SpeedsEnabled & p.Peer.SpeedsEnabled &^ c.lostSpeeds).Best()
	trains := !c.cut && width != 0 && speed != 0 &&
		p.PhysState != mad.PhysStateDisabled && p.Peer.PhysState != mad.PhysStateDisabled
	for _, end := range ends {
		if end.State != mad.PortStateDown && s.faults.sent > 0 {
			s.countLinkDown(end)
		}
		takeDown(end)
		if trains {
			end.State, end.PhysState, end.Width, end.Speed = mad.PortStateInit, mad.PhysStateLinkUp, width, speed
		}
		s.updateTraffic(end)
	}
}

// followRoute carries a directed-route SMP from an end port. It returns the port by which
// each node is entered, starting with from, or nil if the SMP is lost.
func (s *Sim) followRoute(from *fabric.Port, route mad.Route) []*fabric.Port {
	entered := append(make([]*fabric.Port, 0, len(route)), from)
	for hop := 1; hop < len(route); hop++ {
		at := entered[hop-1]
		out := at.Node.Port(int(route[hop]))
		// An adapter sends through its own port only, and never forwards.
		if !at.Node.IsSwitch() && (hop > 1 || at != s.local || out != at) {
			return nil
		}
		next := s.across(out)
		if next == nil {
			return nil
		}
		entered = append(entered, next)
	}
	return entered
}

// followLID carries a packet from an end port as the forwarding tables direct, and returns
// the port by which it enters its destination, or nil. It shows visit, if not nil, each port that it leaves by.
func (s *Sim) followLID(from *fabric.Port, lid uint32, visit func(*fabric.Port)) *fabric.Port {
	at := from
	for hop := 0; at != nil && hop <= maxDistance+2; hop++ {
		if owns(at.EndPort(), lid) {
			return at
		}
		out := at
		if at.Node.IsSwitch() {
			out = at.Node.Port(int(s.forward(at.Node, lid)))
		} else if hop > 0 {
			return nil
		}
		if at = s.across(out); at != nil && visit != nil {
			visit(out)
		}
	}
	return nil
}

// A trip is a LID-routed packet's start and destination.
type trip struct {
	from *fabric.Port
	lid  uint32
}

// travel is followLID with a memory, since a sweep asks each switch many times.
func (s *Sim) travel(t trip) *fabric.Port {
	end, known := s.trips[t]
	if !known {
		end = s.followLID(t.from, t.lid, nil)
		s.trips[t] = end
	}
	return end
}

// forward is one entry of a switch's linear forwarding table.
func (s *Sim) forward(sw *fabric.Node, lid uint32) uint8 {
	if len(s.settings) > 0 {
		if block := s.settings[setting{sw.Port(0), mad.ClassSMP, mad.AttrLinearForwardingTable, lid / lftBlock}]; block != nil {
			return block[lid%lftBlock]
		}
	}
	return s.routes.port(sw, lid)
}
