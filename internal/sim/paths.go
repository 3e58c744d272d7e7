package sim

import (
	"math"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// pathSearch makes the PathRecords of one query.
type pathSearch struct {
	sim    *Sim
	query  *saQuery
	limits limits
	record mad.PathRecord // holds the fields that all its paths share
	most   int            // paths for one pair of ports

	last     bottleneck // the record has the quality for this one, which most paths share
	lastFits bool
}

type bottleneck struct {
	mtu  int
	gbps float64
	life uint8
}

// pathEnd is a port and those of its LIDs that a query allows.
type pathEnd struct {
	port         *fabric.Port
	first, count uint32
}

func allLIDs(p *fabric.Port) pathEnd { return pathEnd{p, p.LID, 1 << p.LMC} }

// newPathSearch takes the fields that path and multipath queries share. Any SL, and
// any P_Key of the one partition, is granted as asked.
func (s *Sim) newPathSearch(q *saQuery) (*pathSearch, mad.Status) {
	limits, valid := q.takeLimits()
	if !valid {
		return nil, mad.StatusSAInvalid
	}
	search := &pathSearch{sim: s, query: q, limits: limits, record: mad.NewPathRecord(), most: math.MaxInt}
	search.record.SetReversible(true)
	search.record.SetPKey(mad.FullPKey)
	for _, name := range []string{"p_key", "sl", "tclass", "flow_label", "hop_limit"} {
		if q.take(name) {
			mad.PathRecordLayout.Field(name).SetUint(search.record, q.layout.Field(name).Uint(q.given))
		}
	}
	if q.take("numb_path") && q.isTable() {
		search.most = int(q.layout.Field("numb_path").Uint(q.given))
	}
	if !inPartition(search.record.PKey()) {
		search.most = 0
	}
	q.take("reversible") // all are, which suits either wish
	return search, 0
}

func inPartition(pKey uint16) bool { return pKey&mad.LimitedPKey == mad.LimitedPKey }

func (s *Sim) listPaths(q *saQuery) mad.Status {
	given := mad.PathRecord(q.given)
	if q.has("dgid") && isMulticast(given.DGID()) {
		return s.listGroupPath(q)
	}
	if mask := q.layout.Field("service_id").Mask; q.mask&mask != 0 && q.mask&mask != mask {
		return mad.StatusSAInsufficient
	}
	search, status := s.newPathSearch(q)
	if status != 0 {
		return status
	}
	if q.take("service_id") {
		search.record.SetServiceID(given.ServiceID())
	}
	sources, sourceOK := s.pathEnds(q.take("sgid"), given.SGID(), q.take("slid"), given.SLID())
	targets, targetOK := s.pathEnds(q.take("dgid"), given.DGID(), q.take("dlid"), given.DLID())
	if !sourceOK || !targetOK {
		return mad.StatusSAInvalid
	}
	if !q.isTable() {
		search.most = min(search.most, 1)
	}
	pairs := len(sources) * len(targets)
	if pairs*q.stride() > maxTableBytes || !q.expect(min(countLIDs(sources)*countLIDs(targets), pairs*min(search.most, math.MaxUint16))) {
		return mad.StatusSANoResources
	}
	for _, to := range targets {
		for _, from := range sources {
			if search.between(from, to, search.most); q.count > 0 && !q.isTable() {
				return 0 // a Get takes the first path, however many there are
			}
		}
	}
	return 0
}

func countLIDs(ends []pathEnd) (count int) {
	for _, end := range ends {
		count += int(end.count)
	}
	return count
}

// pathEnds lists the ports that a GID and a LID allow. It fails if they name different ones.
func (s *Sim) pathEnds(hasGID bool, gid mad.GID, hasLID bool, lid uint16) (ends []pathEnd, ok bool) {
	byGID, byLID := s.portOf(gid), s.portAt(lid)
	switch {
	case hasGID && byGID == nil, hasLID && byLID == nil:
		return nil, true
	case hasLID:
		return []pathEnd{{byLID, uint32(lid), 1}}, !hasGID || byGID == byLID
	case hasGID:
		return []pathEnd{allLIDs(byGID)}, true
	}
	for _, p := range s.sm.ports {
		ends = append(ends, allLIDs(p))
	}
	return ends, true
}

// portOf returns the port with that GID if the master knows it, or nil.
func (s *Sim) portOf(gid mad.GID) *fabric.Port {
	if gid.Prefix() != mad.DefaultPrefix {
		return nil
	}
	return s.sm.byGUID[gid.GUID()]
}

// between adds at most so many paths between two ports. Those that share no LID come first.
func (search *pathSearch) between(from, to pathEnd, most int) {
	const sharedLID = 2 // the preference of the others
	q := search.query
	start := q.count
	for i := uint32(0); i < min(from.count, to.count) && q.count-start < most; i++ {
		search.offer(from, to, i, i, 0)
	}
	for i := uint32(0); i < from.count*to.count && q.count-start < most; i++ {
		if source, target := i/to.count, i%to.count; source != target {
			search.offer(from, to, source, target, sharedLID)
		}
	}
}

func (search *pathSearch) offer(from, to pathEnd, sourceOffset, targetOffset uint32, preference uint8) {
	b, active := bottleneck{min(from.port.MTU, to.port.MTU), min(gbpsOf(from.port), gbpsOf(to.port)), 0}, true
	arrival := search.sim.followLID(from.port, to.first+targetOffset, func(out *fabric.Port) {
		b = bottleneck{min(b.mtu, out.MTU, out.Peer.MTU), min(b.gbps, gbpsOf(out)), subnetTimeout}
		active = active && out.State == mad.PortStateActive
	})
	if arrival == nil || arrival.EndPort() != to.port || !active {
		return
	}
	r := search.record
	if b != search.last {
		offered, fits := search.limits.fit(quality{encodeMTU(b.mtu), rateUpTo(b.gbps), b.life})
		search.last, search.lastFits = b, fits
		setQuality(r, offered)
	}
	if search.lastFits {
		r.SetSGID(gidOf(from.port))
		r.SetDGID(gidOf(to.port))
		r.SetSLID(uint16(from.first + sourceOffset))
		r.SetDLID(uint16(to.first + targetOffset))
		r.SetPreference(preference)
		search.query.offer(r)
	}
}

// listMultiPaths answers a GetMulti with PathRecords. Its numb_path counts for all pairs together.
func (s *Sim) listMultiPaths(q *saQuery) mad.Status {
	given := mad.MultiPathRecord(q.given)
	if !q.has("sgid_count", "dgid_count") {
		return mad.StatusSAInsufficient
	}
	search, status := s.newPathSearch(q)
	if status != 0 {
		return status
	}
	sources, targets := int(given.SGIDCount()), int(given.DGIDCount())
	if sources == 0 || targets == 0 || sources+targets > q.layout.Field("gids").Count {
		return mad.StatusSAInvalid
	}
	ends := make([]pathEnd, sources+targets)
	for i := range ends {
		p := s.portOf(given.GIDs(i))
		if p == nil {
			return mad.StatusSABadGID
		}
		ends[i] = allLIDs(p)
	}
	q.layout, q.mask = &mad.PathRecordLayout, 0
	if sources == 2 && targets == 2 && search.most == 2 { // a path and its alternate, with no end in common
		search.between(ends[0], ends[2], 1)
		search.between(ends[1], ends[3], 1)
		return 0
	}
	for _, from := range ends[:sources] {
		for _, to := range ends[sources:] {
			search.between(from, to, search.most-q.count)
		}
	}
	return 0
}
