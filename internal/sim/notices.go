package sim

import (
	"bytes"
	"maps"
	"math"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

const (
	trapPortArrived  = 64
	trapPortLeft     = 65
	trapGroupCreated = 66
	trapGroupDeleted = 67

	firstSecurityTrap = 256
	lastSecurityTrap  = 259

	typeSubnetManagement = 3
	producerClassManager = 4
	noticeGIDOffset      = 6 // in the details of traps 64 to 67
	anyProducer          = 0xffffff
	maxSubscriptions     = 1 << 12
)

func (s *Sim) listSubscriptions(q *saQuery) mad.Status {
	for _, record := range s.sa.subscriptions {
		record = slices.Clone(record)
		if !q.trusted {
			record.InformInfo().SetQPN(0)
		}
		q.offer(record)
	}
	return 0
}

// subscribe starts or ends a subscription. Ending one takes the same fields, with the QP that its Reports go to.
func (s *Sim) subscribe(q *saQuery) mad.Status {
	given := mad.InformInfo(q.given)
	trap, gid := given.TrapNumber(), given.GID()
	if given.Subscribe() > 1 || !q.trusted && given.IsGeneric() != 0 && firstSecurityTrap <= trap && trap <= lastSecurityTrap {
		return mad.StatusSAInvalid
	}
	record := mad.NewInformInfoRecord()
	record.SetSubscriberGID(gidOf(s.local))
	copy(record.InformInfo(), given)
	record.InformInfo().SetSubscribe(1)
	if given.Subscribe() == 1 {
		record.InformInfo().SetQPN(1)
	}
	i := slices.IndexFunc(s.sa.subscriptions, func(other mad.InformInfoRecord) bool { return bytes.Equal(other, record) })
	switch {
	case given.Subscribe() == 0 && i < 0:
		return mad.StatusSAInvalid
	case given.Subscribe() == 0:
		s.sa.subscriptions = slices.Delete(s.sa.subscriptions, i, i+1)
	case !gid.IsZero() && s.portOf(gid) == nil,
		gid.IsZero() && given.LIDRangeBegin() != mad.PermissiveLID && uint32(given.LIDRangeBegin()) > s.routes.top():
		return mad.StatusSAInvalid
	case len(s.sa.subscriptions) == maxSubscriptions:
		return mad.StatusSANoResources
	case i < 0:
		s.sa.subscriptions = append(s.sa.subscriptions, record)
	}
	q.add(given)
	return 0
}

func wants(info mad.InformInfo, notice mad.Notice) bool {
	lid, first := notice.IssuerLID(), info.LIDRangeBegin()
	fromIssuer := first == mad.PermissiveLID || first <= lid && lid <= max(first, info.LIDRangeEnd())
	if !info.GID().IsZero() {
		fromIssuer = info.GID() == notice.IssuerGID()
	}
	return fromIssuer && info.IsGeneric() != 0 &&
		(info.Type() == math.MaxUint16 || info.Type() == uint16(notice.Type())) &&
		(info.TrapNumber() == math.MaxUint16 || info.TrapNumber() == notice.TrapNumber()) &&
		(info.ProducerType() == anyProducer || info.ProducerType() == notice.ProducerType())
}

// report sends one Report, without retries, for each subscription to a trap about a port or a group.
func (s *Sim) report(trap uint16, about mad.GID) {
	for _, subscription := range s.sa.subscriptions {
		m := mad.New(mad.ClassSA, mad.MethodReport, mad.AttrNotice, 0)
		s.sa.reports++
		m.SetTID(s.sa.reports)
		notice := mad.Notice(m.Data())
		notice.SetIsGeneric(true)
		notice.SetType(typeSubnetManagement)
		notice.SetProducerType(producerClassManager)
		notice.SetTrapNumber(trap)
		notice.SetIssuerLID(uint16(s.sm.port.LID))
		notice.SetIssuerGID(gidOf(s.sm.port))
		copy(notice.DataDetails()[noticeGIDOffset:], about[:])
		if !wants(subscription.InformInfo(), notice) || s.sa.muted {
			continue
		}
		for _, t := range s.transports {
			if t.reports {
				t.deliver(umad.Packet{Address: umad.Address{LID: s.sm.port.LID, QP: 1}, MAD: slices.Clone(m)})
			}
		}
	}
}

// announce tells the SA and its subscribers which ports a sweep lost and found.
func (s *Sim) announce(known map[uint64]*fabric.Port) {
	for _, guid := range slices.Sorted(maps.Keys(known)) {
		if s.sm.byGUID[guid] == nil {
			for _, g := range slices.Clone(s.sa.groups) {
				s.removeStates(g, guid, math.MaxUint8)
			}
			s.report(trapPortLeft, mad.NewGID(mad.DefaultPrefix, guid))
		}
	}
	for _, p := range s.sm.ports {
		if known[p.GUID] == nil {
			s.joinIPoIB(p)
			s.report(trapPortArrived, gidOf(p))
		}
	}
	for _, g := range s.sa.groups {
		g.tree = nil
	}
}
