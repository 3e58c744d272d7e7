package sim

import (
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

var omniPathSAAttributes = []saAttribute{
	{layout: &opa.NodeRecordLayout, list: (*Sim).listOmniPathNodes},
	{layout: &opa.PortInfoRecordLayout, list: (*Sim).listOmniPathPorts},
	{layout: &opa.LinkRecordLayout, list: (*Sim).listOmniPathLinks},
	{layout: &opa.SwitchInfoRecordLayout, list: (*Sim).listOmniPathSwitches},
	{layout: &opa.SMInfoRecordLayout, list: (*Sim).listOmniPathSMs},
	{layout: &opa.InformInfoRecordLayout, list: (*Sim).listOmniPathSubscriptions},
	{layout: &opa.LFTRecordLayout, list: (*Sim).listOmniPathLFTs},
	{layout: &opa.CableInfoRecordLayout, list: (*Sim).listCables},
	{layout: &opa.SCToSCRecordLayout, list: (*Sim).listCrossings},
	copied(&opa.PKeyTableRecordLayout, &opa.PartitionTableLayout),
	copied(&opa.SLToSCRecordLayout, &opa.SLToSCLayout),
	copied(&opa.SCToSLRecordLayout, &opa.SCToSLLayout),
	copied(&opa.SCToVLrRecordLayout, &opa.SCToVLrLayout),
	copied(&opa.SCToVLtRecordLayout, &opa.SCToVLtLayout),
	copied(&opa.SCToVLntRecordLayout, &opa.SCToVLntLayout),
}

// copied lists an attribute of each end port or, if the record has a port number, of each port.
func copied(layout, attribute *mad.Layout) saAttribute {
	return saAttribute{layout: layout, list: func(s *Sim, q *saQuery) mad.Status {
		number := layout.Field("port_num")
		for _, end := range s.sm.ports {
			for _, p := range portsOf(end) {
				record := layout.New()
				layout.Field("lid").SetUint(record.Data, uint64(end.LID))
				index := 0
				if number != nil {
					number.SetUint(record.Data, uint64(p.Number))
				} else if p != end {
					continue
				}
				if attribute.Modifier == mad.ModifierPort {
					index = p.Number
				}
				if s.fillOmniPath(&query{at: end}, mad.Record{Layout: attribute, Data: record.Data[layout.Size-attribute.Size:]}, 0, index) {
					q.offer(record.Data)
				}
			}
		}
		return 0
	}}
}

func (s *Sim) listOmniPathNodes(q *saQuery) mad.Status {
	record := opa.NewNodeRecord()
	for _, p := range s.sm.ports {
		record.SetLID(p.LID)
		omniPathNodeInfo(p, record.NodeInfo())
		mad.SetText(record.NodeDescription(), p.Node.Description)
		q.offer(record)
	}
	return 0
}

func (s *Sim) listOmniPathPorts(q *saQuery) mad.Status {
	for _, end := range s.sm.ports {
		for _, p := range portsOf(end) {
			record := opa.NewPortInfoRecord()
			record.SetEndportLID(end.LID)
			record.SetPortNum(uint8(p.Number))
			s.omniPathPortInfo(p, end, record.PortInfo())
			q.offer(record)
		}
	}
	return 0
}

func (s *Sim) listOmniPathLinks(q *saQuery) mad.Status {
	record := opa.NewLinkRecord()
	for _, end := range s.sm.ports {
		for _, p := range portsOf(end) {
			if peer := s.across(p); peer != nil && s.sm.byGUID[peer.EndPort().GUID] == peer.EndPort() {
				record.SetFromLID(end.LID)
				record.SetFromPort(uint8(p.Number))
				record.SetToLID(peer.EndPort().LID)
				record.SetToPort(uint8(peer.Number))
				q.offer(record)
			}
		}
	}
	return 0
}

func (s *Sim) listOmniPathSwitches(q *saQuery) mad.Status {
	record := opa.NewSwitchInfoRecord()
	for _, p := range s.sm.ports {
		if p.Node.IsSwitch() {
			record.SetLID(p.LID)
			s.omniPathSwitchInfo(p.Node, record.SwitchInfo())
			q.offer(record)
		}
	}
	return 0
}

func (s *Sim) listOmniPathSMs(q *saQuery) mad.Status {
	record := opa.NewSMInfoRecord()
	for _, p := range s.sm.ports {
		if p.IsSM {
			record.SetLID(p.LID)
			s.omniPathSMInfo(p, record.SMInfo())
			q.offer(record)
		}
	}
	return 0
}

// listOmniPathSubscriptions has each SM's host listen for ports that come into service.
func (s *Sim) listOmniPathSubscriptions(q *saQuery) mad.Status {
	const inService = 64
	record := opa.NewInformInfoRecord()
	info := record.InformInfo()
	info.SetLIDRangeBegin(opa.PermissiveLID)
	info.SetIsGeneric(1)
	info.SetSubscribe(1)
	info.SetType(0xffff)
	info.SetTrapNumber(inService)
	info.SetQPN(1)
	for _, p := range s.sm.ports {
		if record.SetSubscriberLID(p.LID); p.IsSM {
			q.offer(record)
		}
	}
	return 0
}

func (s *Sim) listOmniPathLFTs(q *saQuery) mad.Status {
	record := opa.NewLFTRecord()
	for _, p := range s.sm.ports {
		for block := 0; p.Node.IsSwitch() && block <= int(s.routes.top())/lftBlock && !q.full(); block++ {
			record.SetLID(p.LID)
			record.SetBlockNum(uint32(block))
			s.fillForwarding(p.Node, mad.Record{Layout: &opa.LinearForwardingTableLayout, Data: record.LinearForwardingTable()}, 0, block)
			q.offer(record)
		}
	}
	return 0
}

// listCables gives the upper page of each cable, in two halves.
func (s *Sim) listCables(q *saQuery) mad.Status {
	q.take("address")
	q.take("length")
	record, size := opa.NewCableInfoRecord(), opa.CableInfoLayout.Size
	record.SetLength(uint8(size - 1))
	record.SetPortType(opa.PortTypeStandard)
	for _, end := range s.sm.ports {
		for _, p := range portsOf(end) {
			for address := opa.PageSize; p.Peer != nil && address < 2*opa.PageSize; address += size {
				record.SetLID(end.LID)
				record.SetPortNum(uint8(p.Number))
				record.SetAddress(uint16(address))
				copy(record.CableInfo(), cableMemory(p)[address:])
				q.offer(record)
			}
		}
	}
	return 0
}

// listCrossings gives the tables between the cabled ports of each switch.
func (s *Sim) listCrossings(q *saQuery) mad.Status {
	record := opa.NewSCToSCRecord()
	fillChannels(record.SCToSC(), opa.SCToSCLayout.Size)
	for _, end := range s.sm.ports {
		for _, in := range portsOf(end) {
			for _, out := range portsOf(end) {
				if in != out && in.Peer != nil && out.Peer != nil {
					record.SetLID(end.LID)
					record.SetInputPortNum(uint8(in.Number))
					record.SetOutputPortNum(uint8(out.Number))
					q.offer(record)
				}
			}
		}
	}
	return 0
}
