package sim

import (
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const allPorts = 255 // as a port selector

// perfCapabilities differ between nodes, as they do between generations of hardware.
func (s *Sim) perfCapabilities(n *fabric.Node) (mad.PerfCapability, mad.PerfCapability2) {
	const common = mad.PerfCapabilityExtended | mad.PerfCapabilityXmitWait
	switch {
	case s.basicPMAs[n]:
		return 0, 0
	case !n.IsSwitch():
		return common, 0
	case n.DeviceID == deviceOldIS4:
		return mad.PerfCapabilityExtendedNoIETF, 0
	case n.DeviceID == deviceIS4:
		return common | mad.PerfCapabilityAllPortSelect, 0
	}
	return common | mad.PerfCapabilityAllPortSelect | mad.PerfCapabilityQP1Dropped | mad.PerfCapabilityRSFECCounters,
		mad.PerfCapability2ExtendedErrors
}

// perf is a node's performance management agent.
func (s *Sim) perf(q *query) mad.Status {
	node := q.at.Node
	mask, mask2 := s.perfCapabilities(node)
	layout := mad.FindID(mad.Layouts, mad.ClassPerf, q.id)
	switch {
	case q.id == mad.AttrClassPortInfo && !q.set:
		info := classPortInfo(mad.ClassPerf, q.data)
		info.SetCapabilityMask(uint16(mask))
		info.SetCapabilityMask2(uint32(mask2))
		return 0
	case layout == nil || layout.Class != mad.ClassPerf || mask == 0 && q.id != mad.AttrPortCounters:
		return mad.StatusBadAttribute
	case layout.Modifier != mad.ModifierSelect:
		return 0
	}
	number := mad.PerfSelect(q.given).PortSelect()
	ports := only(q.port(uint32(number)))
	if number == allPorts && mask&mad.PerfCapabilityAllPortSelect != 0 {
		ports = node.Ports[1:]
	} else if ports == nil || node.IsSwitch() && number == 0 && !node.EnhancedPort0 {
		return mad.StatusBadField
	}
	mad.PerfSelect(q.data).SetPortSelect(number)
	if q.id != mad.AttrPortCounters && q.id != mad.AttrPortCountersExtended {
		return 0 // the detailed counters stay at zero
	}
	if q.set {
		for _, name := range selectedCounters(q) {
			for _, p := range ports {
				s.clearCounter(p, name)
			}
		}
	}
	now := s.now()
	for i := range layout.Fields {
		f := &layout.Fields[i]
		if f.Kind != mad.KindUint || f.Name == "port_select" || !counts(f.Name, q.id, mask, mask2) {
			continue
		}
		var sum uint64
		for _, p := range ports {
			sum = addCounts(sum, s.counter(p, f.Name).at(now))
		}
		if sum != 0 {
			f.SetUint(q.data, min(sum, f.Max()))
		}
	}
	return 0
}

// counts reports whether an agent with these capabilities fills in a field of an attribute.
func counts(name string, id uint16, mask mad.PerfCapability, mask2 mad.PerfCapability2) bool {
	inAttribute := id == mad.AttrPortCounters || mask2&mad.PerfCapability2ExtendedErrors != 0
	switch name {
	case "xmit_data", "rcv_data", "xmit_pkts", "rcv_pkts":
		return true
	case "unicast_xmit_pkts", "unicast_rcv_pkts", "multicast_xmit_pkts", "multicast_rcv_pkts":
		return mask&mad.PerfCapabilityExtended != 0
	case "xmit_wait":
		return inAttribute && mask&mad.PerfCapabilityXmitWait != 0
	case "qp1_dropped":
		return inAttribute && mask&mad.PerfCapabilityQP1Dropped != 0
	}
	return inAttribute
}

// selectedCounters lists the counters that a Set clears. The second selector continues the first.
func selectedCounters(q *query) (selected []string) {
	all := counterNames()
	traffic, casts, errs, rest := all[:4], all[4:8], all[8:20], all[20:]
	first := uint64(mad.PerfSelect(q.given).CounterSelect())
	names, bits := slices.Concat(errs, traffic, rest), first|uint64(mad.PortCounters(q.given).CounterSelect2())<<16
	if q.id == mad.AttrPortCountersExtended {
		names, bits = slices.Concat(traffic, casts, errs, rest), first&0xff|uint64(mad.PortCountersExtended(q.given).CounterSelect2())<<8
	}
	for bit, name := range names {
		if bits>>bit&1 != 0 {
			selected = append(selected, name)
		}
	}
	return selected
}
