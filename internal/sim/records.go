package sim

import (
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// endPorts returns the end ports that a query is about: the one that has the LID in the named field, or all.
func (s *Sim) endPorts(q *saQuery, lidField string) []*fabric.Port {
	if !q.take(lidField) {
		return s.sm.ports
	}
	return only(s.portAt(uint16(q.layout.Field(lidField).Uint(q.given))))
}

func only(p *fabric.Port) []*fabric.Port {
	if p == nil {
		return nil
	}
	return []*fabric.Port{p}
}

// portsOf lists the ports that share an end port's LID.
func portsOf(end *fabric.Port) []*fabric.Port {
	if end.Node.IsSwitch() {
		return end.Node.Ports
	}
	return end.Node.Ports[end.Number:][:1]
}

func (s *Sim) switches(q *saQuery) (switches []*fabric.Port) {
	for _, p := range s.endPorts(q, "lid") {
		if p.Node.IsSwitch() {
			switches = append(switches, p)
		}
	}
	return switches
}

func (s *Sim) listNodes(q *saQuery) mad.Status {
	ports, given := s.endPorts(q, "lid"), mad.NodeRecord(q.given).NodeInfo()
	if len(ports) > 1 && q.has("port_guid") {
		ports = only(s.sm.byGUID[given.PortGUID()])
	}
	byNodeGUID := q.has("node_guid")
	q.expect(len(ports))
	record := mad.NewNodeRecord()
	for _, p := range ports {
		if byNodeGUID && p.Node.GUID != given.NodeGUID() {
			continue
		}
		record.SetLID(uint16(p.LID))
		nodeInfo(p, record.NodeInfo())
		mad.SetText(record.NodeDescription(), p.Node.Description)
		q.offer(record)
	}
	return 0
}

func (s *Sim) listPorts(q *saQuery) mad.Status {
	given, record := mad.PortInfoRecord(q.given), mad.NewPortInfoRecord()
	if q.take("options") {
		record.SetOptions(given.Options())
	}
	// With the modifier's top bit, a port matches if it has at least the capabilities given.
	var needed mad.Capability
	var needed2 mad.Capability2
	subset := q.request.Modifier()>>31 != 0
	if subset && q.take("capability_mask") {
		needed = given.PortInfo().CapabilityMask()
	}
	if subset && q.take("capability_mask2") {
		needed2 = given.PortInfo().CapabilityMask2()
	}
	byNumber, ends := q.has("port_num"), s.endPorts(q, "endport_lid")
	if needed == 0 && needed2 == 0 {
		q.expect(countPorts(ends))
	}
	for _, end := range ends {
		for _, p := range portsOf(end) {
			if byNumber && p.Number != int(given.PortNum()) || needed != 0 && p != end {
				continue
			}
			info := record.PortInfo()
			clear(info)
			s.portInfo(p, end, info)
			record.SetEndportLID(uint16(end.LID))
			record.SetPortNum(uint8(p.Number))
			if info.CapabilityMask()&needed == needed && info.CapabilityMask2()&needed2 == needed2 {
				q.offer(record)
			}
		}
	}
	return 0
}

func countPorts(ends []*fabric.Port) (count int) {
	for _, end := range ends {
		count += len(portsOf(end))
	}
	return count
}

func (s *Sim) listLinks(q *saQuery) mad.Status {
	record := mad.NewLinkRecord()
	offer := func(from *fabric.Port) {
		record.SetFromLID(uint16(from.EndPort().LID))
		record.SetFromPort(uint8(from.Number))
		record.SetToPort(uint8(from.Peer.Number))
		record.SetToLID(uint16(from.Peer.EndPort().LID))
		q.offer(record)
	}
	// Start from the end that is given; the other's LID then has to match as a base LID.
	given, backwards, start := mad.LinkRecord(q.given), !q.has("from_lid") && q.has("to_lid"), "from_lid"
	if backwards {
		start = "to_lid"
	} else if to := s.portAt(given.ToLID()); to != nil {
		given.SetToLID(uint16(to.LID))
	}
	for _, end := range s.endPorts(q, start) {
		for _, p := range portsOf(end) {
			switch peer := s.across(p); {
			case peer == nil || s.sm.byGUID[peer.EndPort().GUID] != peer.EndPort():
			case backwards:
				offer(peer)
			default:
				offer(p)
			}
		}
	}
	return 0
}

func (s *Sim) listSwitches(q *saQuery) mad.Status {
	record := mad.NewSwitchInfoRecord()
	for _, p := range s.switches(q) {
		record.SetLID(uint16(p.LID))
		s.switchInfo(p.Node, record.SwitchInfo())
		q.offer(record)
	}
	return 0
}

// span returns the values of a field from 0 up to count that the query can match.
func (q *saQuery) span(name string, count int) (first, end int) {
	if !q.has(name) {
		return 0, count
	}
	n := int(q.layout.Field(name).Uint(q.given))
	return min(n, count), min(n+1, count)
}

func (s *Sim) listLFTs(q *saQuery) mad.Status {
	switches, record := s.switches(q), mad.NewLFTRecord()
	first, end := q.span("block_num", int(s.routes.top())/lftBlock+1)
	if !q.expect(len(switches) * (end - first)) {
		return mad.StatusSANoResources
	}
	for _, p := range switches {
		for block := first; block < end && !q.full(); block++ {
			record.SetLID(uint16(p.LID))
			record.SetBlockNum(uint16(block))
			s.read(p, mad.AttrLinearForwardingTable, uint32(block), record.LinearForwardingTable())
			q.offer(record)
		}
	}
	return 0
}

func (s *Sim) listMFTs(q *saQuery) mad.Status {
	record := mad.NewMFTRecord()
	for _, p := range s.switches(q) {
		for block := range int(s.sa.topMLID()-mad.FirstMulticastLID)/mftBlock + 1 {
			for position := range p.Node.NumPorts/mftPorts + 1 {
				record.SetLID(uint16(p.LID))
				record.SetBlockNum(uint16(block))
				record.SetPosition(uint8(position))
				s.read(p, mad.AttrMulticastForwardingTable, uint32(position<<28|block), record.MulticastForwardingTable())
				q.offer(record)
			}
		}
	}
	return 0
}

func (s *Sim) listSMs(q *saQuery) mad.Status {
	record := mad.NewSMInfoRecord()
	for _, p := range s.endPorts(q, "lid") {
		if p.IsSM {
			record.SetLID(uint16(p.LID))
			s.smInfo(p, record.SMInfo())
			q.offer(record)
		}
	}
	return 0
}

func (s *Sim) listGUIDs(q *saQuery) mad.Status {
	record := mad.NewGUIDInfoRecord()
	for _, p := range s.endPorts(q, "lid") {
		record.SetLID(uint16(p.LID))
		s.read(p, mad.AttrGUIDInfo, 0, record.GUIDInfo())
		q.offer(record)
	}
	return 0
}

func (s *Sim) listPKeys(q *saQuery) mad.Status {
	if !q.trusted {
		return mad.StatusSAInvalid
	}
	record := mad.NewPKeyTableRecord()
	for _, end := range s.tableOwners(q, "port_num") {
		for _, p := range portsOf(end) {
			for block := range pKeyBlocks(p) {
				record.SetLID(uint16(end.LID))
				record.SetPortNum(uint8(p.Number))
				record.SetBlockNum(uint16(block))
				s.read(end, mad.AttrPKeyTable, uint32(p.Number)<<16|block, record.PKeyTable())
				q.offer(record)
			}
		}
	}
	return 0
}

// tableOwners is endPorts for tables that a switch has for each port. An adapter's LID names its port, so the port numbers are ignored.
func (s *Sim) tableOwners(q *saQuery, portFields ...string) []*fabric.Port {
	ends := s.endPorts(q, "lid")
	if len(ends) == 1 && !ends[0].Node.IsSwitch() {
		for _, name := range portFields {
			q.take(name)
		}
	}
	return ends
}

func (s *Sim) listSLToVL(q *saQuery) mad.Status {
	ends, record := s.tableOwners(q, "input_port_num", "output_port_num"), mad.NewSLToVLTableRecord()
	// An adapter has one table, which counts as that from port 0 to port 0.
	inputs := func(end *fabric.Port) (int, int) { return q.span("input_port_num", len(portsOf(end))) }
	count := 0
	for _, end := range ends {
		first, last := inputs(end)
		count += (last - first) * len(portsOf(end))
	}
	if !q.expect(count) {
		return mad.StatusSANoResources
	}
	for _, end := range ends {
		first, last := inputs(end)
		for _, out := range portsOf(end) {
			for in := first; in < last && !q.full(); in++ {
				record.SetLID(uint16(end.LID))
				record.SetInputPortNum(uint8(in))
				record.SetOutputPortNum(uint8(out.Number - end.Number))
				s.read(end, mad.AttrSLToVLTable, uint32(in<<8|out.Number), record.SLToVLTable())
				q.offer(record)
			}
		}
	}
	return 0
}

// listVLArbitration gives all four blocks of each port, as OpenSM does; those that a port lacks are zeros.
func (s *Sim) listVLArbitration(q *saQuery) mad.Status {
	record := mad.NewVLArbitrationTableRecord()
	for _, end := range s.tableOwners(q, "output_port_num") {
		for _, p := range portsOf(end) {
			for block := 1; block <= 4; block++ {
				record.SetLID(uint16(end.LID))
				record.SetOutputPortNum(uint8(p.Number))
				record.SetBlockNum(uint8(block))
				s.read(end, mad.AttrVLArbitrationTable, uint32(block<<16|p.Number), record.VLArbitrationTable())
				q.offer(record)
			}
		}
	}
	return 0
}
