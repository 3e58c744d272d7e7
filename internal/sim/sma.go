package sim

import (
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// Sizes of the tables, and of their blocks, in entries.
const (
	lftBlock     = 64
	mftBlock     = 32
	mftPorts     = 16 // ports in one position of the multicast table
	multicastCap = 1024
	guidCap      = 8
	pKeyBlock    = 32
	endPortPKeys = 64
	switchPKeys  = 32 // of an external port
	vlWeights    = 8
)

// answerSMP is a node's subnet management agent.
func (s *Sim) answerSMP(at *fabric.Port, m mad.MAD) mad.MAD {
	end := at.EndPort()
	allowed, hideKey := s.checkMKey(end, m)
	if !allowed || m.AttributeID() == mad.AttrSMInfo && !end.IsSM {
		return nil // with no SM on the port, nothing takes SMInfo
	}
	if m.BaseVersion() == mad.VersionOPA {
		return serve(at, m, func(q *query) mad.Status { q.hideKey = hideKey; return s.omniPathSMA(q) })
	}
	reply := serve(at, m, s.sma)
	if hideKey && reply != nil && reply.AttributeID() == mad.AttrPortInfo {
		mad.PortInfo(reply.Data()).SetMKey(0)
	}
	return reply
}

// read returns an attribute of p's node as the SM would have read it.
func (s *Sim) read(p *fabric.Port, id uint16, modifier uint32, data []byte) {
	clear(data)
	s.sma(&query{at: p, class: mad.ClassSMP, id: id, modifier: modifier, data: data})
}

func (s *Sim) sma(q *query) mad.Status {
	switch q.id {
	case mad.AttrPortInfo:
		return s.servePortInfo(q)
	case mad.AttrMellanoxPortInfo:
		return serveMellanoxPortInfo(q)
	case mad.AttrGUIDInfo:
		return s.serveGUIDs(q)
	case mad.AttrPKeyTable:
		return s.servePKeys(q)
	case mad.AttrSLToVLTable:
		return s.serveSLToVL(q)
	case mad.AttrVLArbitrationTable:
		return s.serveVLArbitration(q)
	case mad.AttrLedInfo:
		return s.store(q, q.port(q.modifier), 0)
	case mad.AttrLinearForwardingTable:
		return s.serveLFT(q)
	case mad.AttrPortMirrorRoute, mad.AttrPortMirrorFilter, mad.AttrPortMirrorPorts:
		return s.serveMirror(q)
	case mad.AttrLossyConfig:
		return s.serveLossy(q)
	}
	if q.set {
		return mad.StatusBadAttribute
	}
	return s.serveReadOnly(q)
}

func (s *Sim) serveReadOnly(q *query) mad.Status {
	node := q.at.Node
	switch {
	case q.id == mad.AttrNodeDescription:
		mad.SetText(q.data, node.Description)
	case q.id == mad.AttrNodeInfo:
		nodeInfo(q.at, q.data)
	case q.id == mad.AttrSMInfo:
		s.smInfo(q.at.EndPort(), q.data)
	case q.id == mad.AttrPortInfoExtended:
		return servePortInfoExtended(q)
	case q.id == mad.AttrSwitchInfo && node.IsSwitch():
		s.switchInfo(node, q.data)
	case q.id == mad.AttrMulticastForwardingTable && node.IsSwitch():
		return s.serveMFT(q)
	default:
		return mad.StatusBadAttribute
	}
	return 0
}

func nodeInfo(at *fabric.Port, info mad.NodeInfo) {
	n := at.Node
	info.SetBaseVersion(mad.VersionIB)
	info.SetClassVersion(1)
	info.SetNodeType(n.Type)
	info.SetNumPorts(uint8(n.NumPorts))
	info.SetSystemImageGUID(n.SystemGUID)
	info.SetNodeGUID(n.GUID)
	info.SetPortGUID(at.EndPort().GUID)
	info.SetPartitionCap(endPortPKeys)
	info.SetDeviceID(n.DeviceID)
	info.SetRevision(n.Revision)
	info.SetLocalPortNum(uint8(at.Number))
	info.SetVendorID(n.VendorID)
}

func (s *Sim) switchInfo(sw *fabric.Node, info mad.SwitchInfo) {
	info.SetLinearFDBCap(mad.FirstMulticastLID)
	info.SetMulticastFDBCap(multicastCap)
	info.SetLinearFDBTop(uint16(s.routes.top()))
	info.SetLifeTimeValue(subnetTimeout)
	info.SetPartitionEnforcementCap(switchPKeys)
	info.SetInboundEnforcementCap(true)
	info.SetOutboundEnforcementCap(true)
	info.SetFilterRawInboundCap(true)
	info.SetFilterRawOutboundCap(true)
	info.SetEnhancedPort0(sw.EnhancedPort0)
	info.SetMulticastFDBTop(s.sa.topMLID())
}

func (s *Sim) serveLFT(q *query) mad.Status {
	sw := q.at.Node
	if !sw.IsSwitch() {
		return mad.StatusBadAttribute
	}
	if q.modifier >= mad.FirstMulticastLID/lftBlock {
		return mad.StatusBadField
	}
	for i := range uint32(lftBlock) {
		q.data[i] = s.routes.port(sw, q.modifier*lftBlock+i)
	}
	return s.store(q, sw.Port(0), q.modifier)
}

func (s *Sim) serveMFT(q *query) mad.Status {
	sw, block, position := q.at.Node, int(q.modifier&0x1ff), int(q.modifier>>28)
	if block >= multicastCap/mftBlock || position > sw.NumPorts/mftPorts {
		return mad.StatusBadField
	}
	table := mad.MulticastForwardingTable(q.data)
	for _, g := range s.sa.groups {
		entry := int(g.record.MLID()-mad.FirstMulticastLID) - block*mftBlock
		if entry < 0 || entry >= mftBlock {
			continue
		}
		tree := s.treeOf(g)
		for _, p := range sw.Ports {
			if tree[p] && p.Number/mftPorts == position {
				table.SetPortMasks(entry, table.PortMasks(entry)|1<<(p.Number%mftPorts))
			}
		}
	}
	return 0
}

func (s *Sim) serveGUIDs(q *query) mad.Status {
	if q.modifier != 0 {
		return mad.StatusBadField
	}
	end := q.at.EndPort()
	status := s.store(q, end, 0)
	mad.GUIDInfo(q.data).SetGUIDs(0, end.GUID) // the first cannot be changed
	return status
}

func pKeyBlocks(p *fabric.Port) uint32 {
	if p.IsEndPort() {
		return endPortPKeys / pKeyBlock
	}
	return switchPKeys / pKeyBlock
}

// tablePort is the port whose table a modifier selects; an adapter ignores the number.
func (q *query) tablePort(number uint32) *fabric.Port {
	if !q.at.Node.IsSwitch() {
		return q.at
	}
	return q.port(number)
}

func (s *Sim) servePKeys(q *query) mad.Status {
	p, block := q.tablePort(q.modifier>>16), q.modifier&0xffff
	if p == nil || block >= pKeyBlocks(p) {
		return mad.StatusBadField
	}
	if block == 0 {
		mad.PKeyTable(q.data).SetPKeys(0, mad.FullPKey)
	}
	return s.store(q, p, block)
}

func (s *Sim) serveSLToVL(q *query) mad.Status {
	in, out := q.tablePort(q.modifier>>8&0xff), q.tablePort(q.modifier&0xff)
	if in == nil || out == nil {
		return mad.StatusBadField
	}
	for sl := range 16 {
		mad.SLToVLTable(q.data).SetVLs(sl, uint8(sl%out.VLs))
	}
	return s.store(q, out, uint32(in.Number))
}

// The blocks of a VL arbitration table that hold its first 32 entries.
const (
	lowPriorityBlock  = 1
	highPriorityBlock = 3
)

func (s *Sim) serveVLArbitration(q *query) mad.Status {
	p, block := q.tablePort(q.modifier&0xffff), q.modifier>>16
	if block != lowPriorityBlock && block != highPriorityBlock {
		return mad.StatusBadField
	}
	// OpenSM's default: VL0 has high priority, and the others share the low.
	for vl := range vlWeights {
		entry := mad.VLArbitrationTable(q.data).Entries(vl)
		entry.SetVL(uint8(vl))
		if (vl == 0) == (block == highPriorityBlock) {
			entry.SetWeight(4)
		}
	}
	return s.store(q, p, block)
}
