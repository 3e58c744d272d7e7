package sim

import (
	"encoding/binary"
	"maps"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const (
	linkLocalScope = 2
	fullStates     = mad.JoinStateFullMember | mad.JoinStateSendOnlyFullMember

	// Signatures, in bytes 2 and 3 of an MGID.
	signatureIPv4 = 0x401b
	signatureIPv6 = 0x601b
	signatureSA   = 0xa01b
)

// group is a multicast group.
type group struct {
	record    mad.MCMemberRecord // with no member in it
	members   map[uint64]member  // by port GUID
	permanent bool
	tree      map[*fabric.Port]bool // the switch ports that its packets leave by; nil when out of date
}

type member struct {
	state mad.JoinState
	proxy bool
}

func isMulticast(gid mad.GID) bool { return gid[0] == 0xff }

func signature(mgid mad.GID) uint16 { return binary.BigEndian.Uint16(mgid[2:]) }

// broadcastMGID is IPoIB's broadcast group in the default partition.
func broadcastMGID() mad.GID { return mad.NewGID(0xff12_401b_ffff_0000, 0xffff_ffff) }

// newSAState has the broadcast group with OpenSM's default settings.
func newSAState() saState {
	record := mad.NewMCMemberRecord()
	record.SetMGID(broadcastMGID())
	record.SetMLID(mad.FirstMulticastLID)
	record.SetQKey(0x0b1b)
	record.SetPKey(mad.FullPKey)
	record.SetScope(linkLocalScope)
	setQuality(record, quality{mad.MTU2048, mad.Rate10, subnetTimeout})
	return saState{groups: []*group{{record: record, members: map[uint64]member{}, permanent: true}}}
}

// joinIPoIB puts every host but the local one in the broadcast group, as their drivers would.
func (s *Sim) joinIPoIB(arrived *fabric.Port) {
	if g := s.sa.group(broadcastMGID()); arrived != s.local && arrived.Node.IsHCA() && g.suits(arrived) {
		g.members[arrived.GUID] = member{state: mad.JoinStateFullMember}
	}
}

func (sa *saState) group(mgid mad.GID) *group {
	if i := slices.IndexFunc(sa.groups, func(g *group) bool { return g.record.MGID() == mgid }); i >= 0 {
		return sa.groups[i]
	}
	return nil
}

// topMLID is the highest in use, or 0 for none.
func (sa *saState) topMLID() uint16 {
	if len(sa.groups) == 0 {
		return 0
	}
	return sa.groups[len(sa.groups)-1].record.MLID()
}

func (g *group) quality() quality {
	return quality{g.record.MTU(), g.record.Rate(), g.record.PacketLife()}
}

func (g *group) suits(p *fabric.Port) bool {
	return encodeMTU(p.MTU) >= g.record.MTU() && gbpsOf(p) >= rateGbps()[g.record.Rate()]
}

func (g *group) hasFullMember() bool {
	for _, m := range g.members {
		if m.state&fullStates != 0 {
			return true
		}
	}
	return false
}

// recordOf is the group as one port belongs to it.
func (g *group) recordOf(guid uint64) mad.MCMemberRecord {
	record := slices.Clone(g.record)
	record.SetPortGID(mad.NewGID(mad.DefaultPrefix, guid))
	record.SetJoinState(g.members[guid].state)
	record.SetProxyJoin(g.members[guid].proxy)
	return record
}

// agrees reports whether the settings in a request are the group's.
func (g *group) agrees(q *saQuery) bool {
	for _, name := range []string{"q_key", "tclass", "sl", "flow_label", "hop_limit"} {
		if q.has(name) && !q.layout.Field(name).Equal(g.record, q.given) {
			return false
		}
	}
	return true
}

// listMembers shows a trusted requester every member, and others each group once, without a member.
func (s *Sim) listMembers(q *saQuery) mad.Status {
	limits, valid := q.takeLimits()
	if !valid {
		return mad.StatusSAInvalid
	}
	given := mad.MCMemberRecord(q.given)
	for _, g := range s.sa.groups {
		if !limits.allow(g.quality()) || q.has("mgid") && given.MGID() != g.record.MGID() {
			continue
		}
		guid := given.PortGID().GUID()
		switch _, isMember := g.members[guid]; {
		case q.has("port_gid") && !isMember:
		case q.has("port_gid") && q.trusted:
			q.offer(g.recordOf(guid))
		case q.has("port_gid"):
			if q.matches(g.recordOf(guid)) {
				q.add(g.record)
			}
		case q.trusted:
			for _, guid := range slices.Sorted(maps.Keys(g.members)) {
				q.offer(g.recordOf(guid))
			}
		default:
			q.offer(g.record)
		}
	}
	return 0
}

// membership checks what joining and leaving have in common, and returns the port concerned.
func (s *Sim) membership(q *saQuery) (*fabric.Port, limits, mad.Status) {
	given := mad.MCMemberRecord(q.given)
	limits, valid := q.takeLimits()
	p := s.portOf(given.PortGID())
	switch {
	case !q.has("mgid", "port_gid", "join_state"):
		return nil, limits, mad.StatusSAInsufficient
	case valid && given.PortGID().Prefix() != mad.DefaultPrefix:
		return nil, limits, mad.StatusSABadGID
	case !valid || p == nil || given.JoinState() == 0:
		return nil, limits, mad.StatusSAInvalid
	}
	// What a port joined itself, only it may change.
	if g := s.sa.group(given.MGID()); g != nil && p != s.local {
		if m, isMember := g.members[p.GUID]; isMember && !m.proxy {
			return nil, limits, mad.StatusSAInvalid
		}
	}
	return p, limits, 0
}

func (s *Sim) join(q *saQuery) mad.Status {
	p, limits, status := s.membership(q)
	if status != 0 {
		return status
	}
	given := mad.MCMemberRecord(q.given)
	if q.has("p_key") && !inPartition(given.PKey()) {
		return mad.StatusSAInvalid
	}
	g := s.sa.group(given.MGID())
	if g == nil {
		if g, status = s.createGroup(q, p, limits); status != 0 {
			return status
		}
	} else if !g.agrees(q) || !limits.allow(g.quality()) || !g.suits(p) {
		return mad.StatusSAInvalid
	}
	first := given.JoinState()&fullStates != 0 && !g.hasFullMember()
	g.members[p.GUID], g.tree = member{g.members[p.GUID].state | given.JoinState(), p != s.local}, nil
	if first {
		s.report(trapGroupCreated, g.record.MGID())
	}
	reply := g.recordOf(p.GUID)
	reply.SetProxyJoin(given.ProxyJoin())
	q.add(reply)
	return 0
}

func (s *Sim) createGroup(q *saQuery, p *fabric.Port, limits limits) (*group, mad.Status) {
	record := mad.MCMemberRecord(slices.Clone(q.given))
	if record.JoinState()&fullStates == 0 {
		return nil, mad.StatusSAInvalid
	}
	if !q.has("q_key", "p_key", "sl", "flow_label", "tclass") {
		return nil, mad.StatusSAInsufficient
	}
	offered, fits := limits.fit(qualityOf(p))
	if !fits || !record.MGID().IsZero() && !s.mayCreate(q) {
		return nil, mad.StatusSAInvalid
	}
	// Groups are in the order of their MLIDs, so the first gap is where they part from their indexes.
	free := 0
	for free < len(s.sa.groups) && int(s.sa.groups[free].record.MLID()) == mad.FirstMulticastLID+free {
		free++
	}
	if free == multicastCap {
		return nil, mad.StatusSANoResources
	}
	if record.MGID().IsZero() {
		scope := uint64(linkLocalScope)
		if q.has("scope") {
			scope = uint64(record.Scope())
		}
		s.sa.madeMGIDs++
		record.SetMGID(mad.NewGID((0xff10|scope)<<48|signatureSA<<32|mad.DefaultPrefix>>32, uint64(s.sa.madeMGIDs)<<16))
	}
	record.SetMLID(uint16(mad.FirstMulticastLID + free))
	record.SetPortGID(mad.GID{})
	record.SetJoinState(0)
	record.SetProxyJoin(false)
	setQuality(record, offered)
	g := &group{record: record, members: map[uint64]member{}}
	s.sa.groups = slices.Insert(s.sa.groups, free, g)
	return g, 0
}

// mayCreate checks an MGID that the requester chose.
func (s *Sim) mayCreate(q *saQuery) bool {
	const reservedFlags = 0xe0
	mgid := mad.MCMemberRecord(q.given).MGID()
	switch scope := mgid[1] & 0xf; {
	case !isMulticast(mgid):
		return false
	case signature(mgid) == signatureIPv4 || signature(mgid) == signatureIPv6:
		broadcast := broadcastMGID()
		broadcast[1] = broadcast[1]&0xf0 | scope
		copy(broadcast[4:6], mgid[4:6]) // the P_Key
		g := s.sa.group(broadcast)
		return mgid == broadcast || g != nil && g.agrees(q)
	default:
		return mgid[1]&reservedFlags == 0 && (signature(mgid) != signatureSA || scope != linkLocalScope)
	}
}

func (s *Sim) leave(q *saQuery) mad.Status {
	p, _, status := s.membership(q)
	if status != 0 {
		return status
	}
	given := mad.MCMemberRecord(q.given)
	g := s.sa.group(given.MGID())
	if g == nil || given.JoinState()&^g.members[p.GUID].state != 0 {
		return mad.StatusSAInvalid
	}
	s.removeStates(g, p.GUID, given.JoinState())
	given.SetScope(g.record.Scope())
	given.SetJoinState(g.members[p.GUID].state)
	setQuality(given, quality{given.MTU(), given.Rate(), given.PacketLife()})
	q.add(given)
	return 0
}

// removeStates ends a port's membership in part or whole. A group ends with its last full member.
func (s *Sim) removeStates(g *group, guid uint64, states mad.JoinState) {
	m := g.members[guid]
	wasFull := m.state&fullStates != 0
	if m.state &^= states; m.state == 0 {
		delete(g.members, guid)
	} else {
		g.members[guid] = m
	}
	g.tree = nil
	if wasFull && !g.hasFullMember() {
		clear(g.members)
		s.sa.groups = slices.DeleteFunc(s.sa.groups, func(other *group) bool { return other == g && !g.permanent })
		s.report(trapGroupDeleted, g.record.MGID())
	}
}

// listGroupPath answers a PathRecord query for a multicast GID.
func (s *Sim) listGroupPath(q *saQuery) mad.Status {
	path := mad.PathRecord(slices.Clone(q.given))
	g := s.sa.group(path.DGID())
	if g == nil || q.has("sgid") && g.members[path.SGID().GUID()].state == 0 {
		return 0
	}
	if p := s.portAt(path.SLID()); q.has("slid") && (p == nil || g.members[p.GUID].state == 0) {
		return 0
	}
	limits, _ := q.takeLimits()
	path.SetDLID(g.record.MLID())
	path.SetPKey(g.record.PKey())
	path.SetSL(g.record.SL())
	path.SetTclass(g.record.Tclass())
	path.SetFlowLabel(g.record.FlowLabel())
	path.SetHopLimit(g.record.HopLimit())
	setQuality(path, g.quality())
	if limits.allow(g.quality()) {
		q.offer(path)
	}
	return 0
}

// treeOf joins a group's members by the spanning tree in which each switch hangs from its first way up.
// Any route in that tree climbs and then descends, so it adds no credit loop to the unicast routes.
func (s *Sim) treeOf(g *group) map[*fabric.Port]bool {
	if g.tree != nil {
		return g.tree
	}
	g.tree = map[*fabric.Port]bool{}
	if len(g.members) < 2 {
		return g.tree
	}
	below := map[*fabric.Port]int{} // members behind each uplink
	for guid, m := range g.members {
		p := s.sm.byGUID[guid]
		if !p.Node.IsSwitch() {
			p = p.Peer
		}
		g.tree[p] = m.state&(mad.JoinStateFullMember|mad.JoinStateNonMember) != 0 // the others only send
		for up := s.routes.firstUplink(p.Node); up != nil; up = s.routes.firstUplink(up.Peer.Node) {
			below[up]++
		}
	}
	for up, members := range below {
		if members < len(g.members) {
			g.tree[up], g.tree[up.Peer] = true, true
		}
	}
	return g.tree
}
