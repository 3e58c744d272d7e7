package sim

import (
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

const (
	omniPathKeys    = 32
	groupFDBCap     = 8192
	controlBlocks   = 2
	managementVL    = 15
	congestionTicks = 1024 * time.Nanosecond
)

// omniPathSMA is an Omni-Path node's subnet management agent. Apart from PortInfo and LedInfo, its attributes cannot be set.
func (s *Sim) omniPathSMA(q *query) mad.Status {
	layout := mad.FindID(opa.Layouts, mad.ClassSMP, q.id)
	switch {
	case q.set && layout == &opa.PortInfoLayout:
		if status := s.setOmniPathPort(q); status != 0 {
			return status
		}
	case q.set && layout == &opa.LedInfoLayout:
		return s.store(q, q.tablePort(q.modifier&0xff), 0)
	case q.set:
		return mad.StatusBadAttribute
	case q.id == opa.AttrAggregate:
		return s.aggregate(q)
	case layout == nil || !hasAttribute(q.at.Node, layout):
		return mad.StatusBadAttribute
	case layout == &opa.CableInfoLayout:
		return serveCable(q)
	}
	reply, err := opa.Decode(layout, q.modifier, q.data)
	if err != nil || opa.Capacity(layout) > 1 && q.modifier < opa.One(0) {
		return mad.StatusBadField
	}
	for i := range reply.Count {
		record := reply.Layout.New()
		if !s.fillOmniPath(q, record, reply.Selector, reply.First+i) {
			return mad.StatusBadField
		}
		reply.Put(i, record.Data)
	}
	return 0
}

func hasAttribute(n *fabric.Node, layout *mad.Layout) bool {
	switch layout {
	case &opa.SwitchInfoLayout, &opa.SCToSCLayout, &opa.LinearForwardingTableLayout, &opa.MulticastForwardingTableLayout,
		&opa.PortGroupTableLayout, &opa.PortGroupForwardingTableLayout,
		&opa.SwitchCongestionSettingLayout, &opa.SwitchPortCongestionSettingLayout, &opa.SwitchCongestionLogLayout:
		return n.IsSwitch()
	case &opa.HFICongestionSettingLayout, &opa.HFICongestionLogLayout, &opa.HFICongestionControlTableLayout:
		return !n.IsSwitch()
	}
	return true
}

// aggregate stops at the first member that fails, and marks it.
func (s *Sim) aggregate(q *query) mad.Status {
	copy(q.data, q.given)
	rest := q.data
	for range q.modifier {
		member, after, ok := opa.CutMember(rest)
		if !ok || member.AttributeID() == opa.AttrAggregate {
			return mad.StatusBadField
		}
		clear(member.Data())
		if s.omniPathSMA(&query{at: q.at, class: q.class, id: member.AttributeID(), modifier: member.Modifier(), data: member.Data(), hideKey: q.hideKey}) != 0 {
			member.SetFailed(true)
			break
		}
		rest = after
	}
	return 0
}

// fillOmniPath fills in one port or block, and reports whether the node has it.
func (s *Sim) fillOmniPath(q *query, r mad.Record, selector, index int) bool {
	node := q.at.Node
	switch r.Layout {
	case &opa.NodeDescriptionLayout:
		mad.SetText(r.Data, node.Description)
	case &opa.NodeInfoLayout:
		omniPathNodeInfo(q.at, r.Data)
	case &opa.SwitchInfoLayout:
		s.omniPathSwitchInfo(node, r.Data)
	case &opa.SMInfoLayout:
		s.omniPathSMInfo(q.at.EndPort(), r.Data)
	case &opa.SLToSCLayout, &opa.SCToSLLayout:
		fillChannels(r.Data, q.at.VLs)
	case &opa.SCToSCLayout:
		fillChannels(r.Data, len(r.Data))
		return selector > 0 && index > 0 && max(selector, index) <= node.NumPorts
	case &opa.PartitionTableLayout:
		for i, key := range omniPathPKeys {
			opa.PartitionTable(r.Data).SetPKeys(i, key)
		}
		return index == 0 && q.tablePort(uint32(selector)) != nil
	case &opa.LinearForwardingTableLayout, &opa.PortGroupForwardingTableLayout, &opa.MulticastForwardingTableLayout, &opa.PortGroupTableLayout:
		return s.fillForwarding(node, r, selector, index)
	case &opa.CongestionInfoLayout, &opa.SwitchCongestionSettingLayout, &opa.HFICongestionSettingLayout,
		&opa.SwitchCongestionLogLayout, &opa.HFICongestionLogLayout, &opa.HFICongestionControlTableLayout:
		return s.fillCongestion(q.at, r, index)
	default:
		p := q.tablePort(uint32(index))
		return p != nil && s.fillOfPort(q, p, r, selector)
	}
	return true
}

func omniPathNodeInfo(at *fabric.Port, info opa.NodeInfo) {
	translate(&mad.NodeInfoLayout, func(data []byte) { nodeInfo(at, data) }, info)
	info.SetBaseVersion(mad.VersionOPA)
	info.SetClassVersion(mad.VersionOPA)
	info.SetPartitionCap(omniPathKeys)
}

func (s *Sim) omniPathSwitchInfo(sw *fabric.Node, info opa.SwitchInfo) {
	const linear = 1
	translate(&mad.SwitchInfoLayout, func(data []byte) { s.switchInfo(sw, data) }, info)
	info.SetMulticastFDBTop(info.MulticastFDBTop() - mad.FirstMulticastLID + opa.FirstMulticastLID)
	info.SetRoutingModeSupported(linear)
	info.SetRoutingModeEnabled(linear)
	info.SetAdaptiveRoutingCap(true)
	info.SetPortGroupFDBCap(groupFDBCap)
	info.SetPortGroupCap(255)
	info.SetPortGroupTop(1)
}

func (s *Sim) omniPathSMInfo(p *fabric.Port, info opa.SMInfo) {
	translate(&mad.SMInfoLayout, func(data []byte) { s.smInfo(p, data) }, info)
	info.SetInitialPriority(info.Priority())
	info.SetElapsedTime(uint32((s.now().Sub(s.started) + uptime).Seconds()))
}

// fillChannels maps the first few to themselves, and the rest to the management lane, which drops data.
func fillChannels(table []byte, used int) {
	for i := range table {
		if table[i] = managementVL; i < used {
			table[i] = byte(i)
		}
	}
}

// fillForwarding gives each switch one port group: its cables to other switches.
func (s *Sim) fillForwarding(sw *fabric.Node, r mad.Record, position, block int) bool {
	const masksPerBlock = 8
	toSwitch := func(p *fabric.Port) bool { return p != nil && p.Peer != nil && p.Peer.Node.IsSwitch() }
	add := func(entry, bit int) {
		if bit/opa.MaskPorts == position {
			opa.AddPort(r.Data[entry*8:][:8], bit%opa.MaskPorts)
		}
	}
	switch r.Layout {
	case &opa.LinearForwardingTableLayout:
		for i := range r.Data {
			r.Data[i] = s.forward(sw, uint32(block*lftBlock+i))
		}
		return block < mad.FirstMulticastLID/lftBlock
	case &opa.PortGroupForwardingTableLayout:
		for i := range r.Data {
			if !toSwitch(sw.Port(int(s.forward(sw, uint32(block*lftBlock+i))))) || countHosts(sw) == 0 {
				r.Data[i] = opa.NoRoute
			}
		}
		return block < groupFDBCap/lftBlock
	case &opa.PortGroupTableLayout:
		for _, p := range sw.Ports {
			if block == 0 && toSwitch(p) {
				add(0, p.Number-1)
			}
		}
		return position <= (sw.NumPorts-1)/opa.MaskPorts
	}
	for _, g := range s.sa.groups {
		if entry := int(g.record.MLID()-mad.FirstMulticastLID) - block*masksPerBlock; entry >= 0 && entry < masksPerBlock {
			for p := range s.treeOf(g) {
				if p.Node == sw {
					add(entry, p.Number)
				}
			}
		}
	}
	return block < multicastCap/masksPerBlock && position <= sw.NumPorts/opa.MaskPorts
}

func (s *Sim) fillCongestion(at *fabric.Port, r mad.Record, block int) bool {
	now := uint32((s.now().Sub(s.started) + uptime) / congestionTicks)
	switch r.Layout {
	case &opa.CongestionInfoLayout:
		opa.CongestionInfo(r.Data).SetLogLength(96)
		if !at.Node.IsSwitch() {
			opa.CongestionInfo(r.Data).SetControlTableCap(controlBlocks)
		}
	case &opa.SwitchCongestionSettingLayout:
		opa.SwitchCongestionSetting(r.Data).SetControlMap(0x14)
		opa.SwitchCongestionSetting(r.Data).SetThreshold(8)
	case &opa.HFICongestionSettingLayout:
		setting := opa.HFICongestionSetting(r.Data)
		setting.SetControlMap(1)
		setting.SetPortControl(1)
		setting.Entries(0).SetCCTIIncrease(5)
		setting.Entries(0).SetCCTITimer(10)
	case &opa.HFICongestionControlTableLayout:
		table := opa.HFICongestionControlTable(r.Data)
		table.SetCCTILimit(controlBlocks*64 - 1)
		for i := range 64 {
			table.Entries(i).SetMultiplier(uint16((block*64 + i) * 100))
		}
		return block < controlBlocks
	case &opa.SwitchCongestionLogLayout:
		opa.SwitchCongestionLog(r.Data).SetLogType(1)
		opa.SwitchCongestionLog(r.Data).SetCurrentTimestamp(now)
	default:
		// Each HFI starts with one event, which the first reading takes away.
		log, wasRead := opa.HFICongestionLog(r.Data), setting{port: at, class: mad.ClassSMP, id: opa.AttrHFICongestionLog}
		log.SetLogType(2)
		log.SetCurrentTimestamp(now)
		if s.settings[wasRead] == nil {
			s.settings[wasRead] = []byte{}
			log.SetThresholdEventCounter(1)
			log.SetThresholdCongestionEventMap(1)
			log.Events(0).SetLocalQP(2)
			log.Events(0).SetRemoteQP(3)
			log.Events(0).SetRemoteLID(at.SMLID)
			log.Events(0).SetTimestamp(uint32(uptime / congestionTicks))
		}
	}
	return true
}
