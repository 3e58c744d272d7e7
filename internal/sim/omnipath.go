package sim

import (
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/sim/shape"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

const (
	omniPathOptions = "sm=node00005 standby=node00013"

	faultyOmniPathOptions = `
	stuck=leaf03/48
	width=leaf01/47:3x
	counter=leaf01/2:local_link_integrity_errors:1234
	counter=leaf02/47:rcv_errors:7
	dead=node00008`
)

// omniPath is a two-level fat tree of 48-port switches and single-port HFIs.
func omniPath() *fabric.Fabric {
	const (
		intel                   = 0x001175
		hfiDevice, switchDevice = 0x24f0, 0x2718
	)
	var b shape.Builder
	spines := []*fabric.Node{b.Switch("spine01"), b.Switch("spine02")}
	for i := range 4 {
		leaf := b.Switch(fmt.Sprintf("leaf%02d", i+1))
		for port := 1; port <= 4; port++ {
			shape.Cable(leaf.AddPort(port), b.Host(fmt.Sprintf("node%05d hfi1_0", 4*i+port), 1).Port(1))
		}
		for j, spine := range spines {
			shape.Cable(leaf.AddPort(47+j), spine.AddPort(i+1))
		}
	}
	f := b.Fabric("opa", 48)
	f.OmniPath = true
	for _, n := range f.Nodes {
		if n.VendorID, n.DeviceID = intel, hfiDevice; n.IsSwitch() {
			n.DeviceID, n.EnhancedPort0 = switchDevice, true
		}
	}
	for p := range f.Ports {
		p.Width, p.Speed = fabric.Width4x, fabric.OPA25G
	}
	return f
}

// omniPathPKeys is the table of a management node, in the order that the vendor's SM gives it.
var omniPathPKeys = []uint16{0x8001, mad.LimitedPKey, mad.FullPKey}

// answerOmniPath is the Omni-Path side of answer. Routes, the SM and the faults are InfiniBand's.
func (s *Sim) answerOmniPath(p umad.Packet) mad.MAD {
	if p.MAD.BaseVersion() == mad.VersionIB {
		return s.answerInIBForm(p)
	}
	p.MAD = append(p.MAD, make([]byte, max(mad.MaxSize-len(p.MAD), 0))...)
	var reply mad.MAD
	if smp := opa.DirectedSMP(p.MAD); p.MAD.Class() == mad.ClassDirectedSMP {
		valid := smp.HopCount() <= mad.MaxHops && smp.HopPointer() == 0 && smp.DrDLID() == opa.PermissiveLID
		if valid {
			reply = s.carryDirected(p, smp.Route(), smp.DrSLID(), smp.ReturnPath())
		}
	} else {
		reply = s.answerRouted(p)
	}
	if reply == nil || reply.Class() == mad.ClassSA {
		return reply
	}
	size := len(reply.Data())
	if layout := mad.FindID(opa.Layouts, reply.Class(), reply.AttributeID()); layout != nil {
		size = opa.Size(layout, reply.Modifier())
	}
	return reply[:min(reply.DataOffset()+(size+7)&^7, len(reply))]
}

func (s *Sim) answerRouted(p umad.Packet) mad.MAD {
	at := s.local
	if isLocal := p.LID == opa.PermissiveLID || p.LID == mad.PermissiveLID; !isLocal {
		at = s.arrival(p)
	}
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
		reply = serve(at, p.MAD, s.omniPathPerf)
	default:
		reply = respond(p.MAD, mad.StatusBadAttribute)
	}
	if at != s.local && !s.returns(at) {
		return nil
	}
	return reply
}

// answerInIBForm serves the SA's shared records, and the NodeInfo by which a port is told to be Omni-Path.
func (s *Sim) answerInIBForm(p umad.Packet) mad.MAD {
	m := p.MAD
	layout := mad.FindID(mad.Layouts, m.Class(), m.AttributeID())
	switch {
	case m.Class() == mad.ClassSA && opa.Shares(layout):
		return s.answerIB(p)
	case m.Class() == mad.ClassDirectedSMP && layout == &mad.NodeInfoLayout && m.Method() == mad.MethodGet:
		reply := s.answerIB(p)
		if reply != nil {
			mad.NodeInfo(reply.Data()).SetBaseVersion(mad.VersionOPA)
		}
		return reply
	}
	return respond(m, mad.StatusBadVersion)
}

// translate fills an Omni-Path attribute with the fields of the same name from its InfiniBand counterpart.
func translate(from *mad.Layout, fill func(data []byte), to []byte) {
	source, layout := from.New(), opa.Counterpart(from)
	fill(source.Data)
	for i := range from.Fields {
		if f := layout.Field(from.Fields[i].Name); f != nil {
			f.SetUint(to, from.Fields[i].Uint(source.Data))
		}
	}
}

func (s *Sim) omniPathPerf(q *query) mad.Status {
	switch {
	case q.modifier != opa.One(0):
		return mad.StatusBadField
	case q.id == opa.AttrPortStatus && !q.set:
		return s.portStatus(q)
	case q.id != opa.AttrClearPortStatus || !q.set:
		return mad.StatusBadAttribute
	}
	request := opa.ClearPortStatus(q.given)
	for _, number := range opa.Ports(request.PortMask()) {
		p := q.port(uint32(number))
		if p == nil {
			return mad.StatusBadField
		}
		for i, f := range statusCounters() {
			if request.CounterSelect()<<i>>31 != 0 {
				s.clearCounter(p, f.Name)
			}
		}
	}
	copy(q.data, q.given)
	return 0
}

// statusCounters leaves out the selectors before the counters, and the link quality after them.
func statusCounters() []mad.Field {
	fields := opa.PortStatusLayout.Fields
	return fields[2 : len(fields)-1]
}

func (s *Sim) portStatus(q *query) mad.Status {
	const excellent, poor = 5, 2
	status := opa.PortStatus(q.data)
	status.SetPortSelect(opa.PortStatus(q.given).PortSelect())
	p := q.port(uint32(status.PortSelect()))
	if p == nil {
		return mad.StatusBadField
	}
	for _, f := range statusCounters() {
		f.SetUint(status, min(s.counter(p, f.Name).at(s.now()), f.Max()))
	}
	if isUp(p) && status.LocalLinkIntegrityErrors() > 0 {
		status.SetLinkQuality(poor)
	} else if isUp(p) {
		status.SetLinkQuality(excellent)
	}
	return 0
}
