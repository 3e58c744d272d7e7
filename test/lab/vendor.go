//go:build linux

package main

import (
	"slices"

	"github.com/ibsh/ibsh/mad"
)

// probeAgent is the agent number of probes; no real agent gets it.
const probeAgent = 0xffff

// vendor answers the Mellanox attributes that ibsim lacks: every switch claims to be an InfiniScale IV,
// and stores what it is sent for mirroring. A NodeInfo probe along the request's route
// first tells whether a node can be reached there, and which.
type vendor struct {
	probes        map[uint32]packet // the requests, by their probe's TID
	lastProbe     uint32
	stored        map[vendorKey][]byte
	sets, failSet int
}

type vendorKey struct {
	guid      uint64
	attribute uint16
	modifier  uint32
}

func isEmulated(m mad.MAD) bool {
	if m.Method() != mad.MethodGet && m.Method() != mad.MethodSet {
		return false
	}
	id := m.AttributeID()
	if m.Class().IsSMP() {
		return id == 0xff30 || id == 0xff32 || id == 0xff80
	}
	return m.Class() == mad.ClassMellanox && (id == mad.AttrGeneralInfo || id == mad.AttrClassPortInfo)
}

// probe returns the packet to send in the request's place.
func (v *vendor) probe(request packet) packet {
	v.lastProbe++
	v.probes[v.lastProbe] = request
	m := mad.New(mad.ClassSMP, mad.MethodGet, mad.AttrNodeInfo, 0)
	if request.mad.Class() == mad.ClassDirectedSMP {
		m.SetClass(mad.ClassDirectedSMP)
		mad.DirectedSMP(m).SetRoute(mad.DirectedSMP(request.mad).Route())
	}
	m.SetTID(probeAgent<<32 | uint64(v.lastProbe))
	return packet{lid: request.lid, mad: m}
}

// probed returns the answer to the request that a probe was sent for.
func (v *vendor) probed(probe mad.MAD, lost bool) (reply packet, ok bool) {
	reply, ok = v.probes[uint32(probe.TID())]
	delete(v.probes, uint32(probe.TID()))
	if !ok || lost {
		return reply, false
	}
	reply.mad = v.answer(reply.mad, probe.Data())
	if reply.mad.Class() == mad.ClassDirectedSMP {
		copy(mad.DirectedSMP(reply.mad).ReturnPath(), mad.DirectedSMP(probe).ReturnPath())
	}
	return reply, true
}

func (v *vendor) answer(request mad.MAD, node mad.NodeInfo) mad.MAD {
	isSet := request.Method() == mad.MethodSet
	if node.NodeType() != mad.NodeTypeSwitch || isSet && !request.Class().IsSMP() {
		return answer(request, mad.StatusBadAttribute)
	}
	key := vendorKey{node.NodeGUID(), request.AttributeID(), request.Modifier()}
	if isSet {
		if v.sets++; v.sets == v.failSet {
			return answer(request, mad.StatusBadField)
		}
		v.stored[key] = slices.Clone(request.Data())
	}
	reply := answer(request, 0)
	clear(reply.Data())
	switch key.attribute {
	case mad.AttrClassPortInfo: // vendstat asks for it first
		info := mad.ClassPortInfo(reply.Data())
		info.SetBaseVersion(mad.VersionIB)
		info.SetClassVersion(1)
	case mad.AttrGeneralInfo:
		info := mad.GeneralInfo(reply.Data())
		info.SetDeviceID(0x1b3)
		info.SetFwMajor(7)
		info.SetFwMinor(4)
		info.SetFwExtendedMajor(7)
		info.SetFwExtendedMinor(4)
	default:
		copy(reply.Data(), v.stored[key])
	}
	return reply
}
