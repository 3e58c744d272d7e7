package sim

import (
	"maps"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const (
	saKey         = 1 // OpenSM's default, for the SA and for SMInfo
	subnetTimeout = 18
	restartTime   = 300 * time.Millisecond // for which a new master's SA is silent
)

// subnetManager is the SMs, and what the master found in its last sweep.
type subnetManager struct {
	port    *fabric.Port // the master that configures the subnet and runs the SA; nil for none
	others  map[*fabric.Port]mad.SMState
	readyAt time.Time
	stale   bool // the fabric changed since the last sweep

	copiedLIDs [][2]*fabric.Port // ports that hold the LID of another

	ports  []*fabric.Port // the end ports that it reached
	byGUID map[uint64]*fabric.Port
}

func (s *Sim) startSM() {
	s.sm.others = map[*fabric.Port]mad.SMState{}
	s.routes = &routes{}
	for p := range s.fabric.Ports {
		if p.State == mad.PortStateInit && p.Peer != nil {
			s.cableOf(p).stuck = true
		}
	}
	s.moveSM(s.local)
}

// moveSM starts a master on p, or none if p is nil. What clients had registered is lost.
func (s *Sim) moveSM(p *fabric.Port) {
	if s.sm.port != nil {
		s.sm.port.IsSM = false
	}
	if p != nil {
		p.IsSM = true
		delete(s.sm.others, p)
	}
	if s.faults.sent > 0 {
		s.sm.readyAt = s.now().Add(restartTime)
	}
	if p != nil && s.routes.top() == 0 {
		_ = assignLIDs(s.fabric) // they fitted when the fabric was opened
	}
	s.sm.port, s.sm.ports, s.sm.byGUID, s.sm.stale = p, nil, nil, true
	s.sa = newSAState()
	s.sweep()
}

// failOver hands the subnet to a standby, or else to the last host.
func (s *Sim) failOver() {
	next := s.sm.port
	for p := range s.fabric.Ports {
		if p != s.sm.port && p.IsEndPort() && !p.Node.IsSwitch() && s.across(p) != nil && !s.dead[p.Node] {
			if next = p; s.sm.others[p] == mad.SMStateStandby {
				break
			}
		}
	}
	s.moveSM(next)
}

// stopSM leaves a running subnet as it is. One that has not yet been used was never configured.
func (s *Sim) stopSM() {
	for p := range s.sm.others {
		p.IsSM = false
	}
	clear(s.sm.others)
	s.sweep()
	s.moveSM(nil)
	if s.faults.sent == 0 {
		s.routes, s.sa.groups = &routes{}, nil
		for p := range s.fabric.Ports {
			p.LID, p.LMC, p.SMLID, p.State = 0, 0, 0, min(p.State, mad.PortStateInit)
		}
	}
}

// sweep is the master's reaction to a change: it finds the ports, activates links and routes anew.
func (s *Sim) sweep() {
	if !s.sm.stale || s.sm.port == nil || s.dead[s.sm.port.Node] {
		return
	}
	reached := s.reachable(s.sm.port)
	known := s.sm.byGUID
	s.sm.stale, s.sm.ports, s.sm.byGUID = false, nil, make(map[uint64]*fabric.Port, len(reached))
	for p := range s.fabric.Ports {
		if p.State == mad.PortStateInit && reached[p.EndPort()] && (p.Number == 0 || s.across(p) != nil && !s.cableOf(p).stuck) {
			p.State = mad.PortStateActive
		}
		if p.IsEndPort() && reached[p] && s.sm.byGUID[p.GUID] == nil {
			p.SMLID = s.sm.port.LID
			s.sm.ports, s.sm.byGUID[p.GUID] = append(s.sm.ports, p), p
		}
	}
	s.routes = s.newRoutes()
	maps.DeleteFunc(s.settings, func(key setting, _ []byte) bool {
		return key.class == mad.ClassSMP && key.id == mad.AttrLinearForwardingTable
	})
	s.announce(known)
}

// reachable finds the end ports that directed routes from one of them lead to.
func (s *Sim) reachable(from *fabric.Port) map[*fabric.Port]bool {
	reached := map[*fabric.Port]bool{from: true}
	for queue := []*fabric.Port{from}; len(queue) > 0; queue = queue[1:] {
		exits := queue[:1]
		if node := queue[0].Node; node.IsSwitch() {
			exits = node.Ports
		}
		for _, out := range exits {
			if in := s.across(out); in != nil && !reached[in.EndPort()] {
				reached[in.EndPort()] = true
				queue = append(queue, in.EndPort())
			}
		}
	}
	return reached
}

// portAt returns the port with that LID if the master knows it, or nil.
func (s *Sim) portAt(lid uint16) *fabric.Port {
	if p := s.routes.owner(uint32(lid)); p != nil && s.sm.byGUID[p.GUID] == p {
		return p
	}
	return nil
}

// smInfo describes the SM on a port that has one.
func (s *Sim) smInfo(p *fabric.Port, info mad.SMInfo) {
	info.SetGUID(p.GUID)
	info.SetSMKey(saKey)
	info.SetActCount(uint32(s.now().Sub(s.started)/time.Second) + 1)
	if p == s.sm.port {
		info.SetSMState(mad.SMStateMaster)
		info.SetPriority(14)
	} else {
		info.SetSMState(s.sm.others[p])
		info.SetPriority(1)
	}
}

func gidOf(p *fabric.Port) mad.GID { return mad.NewGID(mad.DefaultPrefix, p.GUID) }
