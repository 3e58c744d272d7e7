package sim

import (
	"math/bits"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const (
	maxTableBytes = 128 << 20 // the SA refuses a larger table with NO_RESOURCES

	rmppData        = 1
	rmppFirst       = 2
	rmppLast        = 4
	rmppSegmentData = mad.Size - mad.SADataOffset
	saHeaderPayload = 20 // bytes of the SA header that count as payload in each segment
)

// saState is what clients have registered with the SA.
type saState struct {
	services      []*service
	groups        []*group // by MLID
	subscriptions []mad.InformInfoRecord
	madeMGIDs     uint32
	reports       uint64 // sent so far
	muted         bool   // a fault: it sends no Reports
}

// saAttribute is what the SA can do with one kind of record. Its functions put their records in the query.
type saAttribute struct {
	layout           *mad.Layout
	list, set, unset func(*Sim, *saQuery) mad.Status
}

var saAttributes = []saAttribute{
	{layout: &mad.ClassPortInfoLayout, list: (*Sim).saClassPortInfo},
	{layout: &mad.NodeRecordLayout, list: (*Sim).listNodes},
	{layout: &mad.PortInfoRecordLayout, list: (*Sim).listPorts},
	{layout: &mad.LinkRecordLayout, list: (*Sim).listLinks},
	{layout: &mad.PathRecordLayout, list: (*Sim).listPaths},
	{layout: &mad.MultiPathRecordLayout},
	{layout: &mad.SwitchInfoRecordLayout, list: (*Sim).listSwitches},
	{layout: &mad.LFTRecordLayout, list: (*Sim).listLFTs},
	{layout: &mad.MFTRecordLayout, list: (*Sim).listMFTs},
	{layout: &mad.SMInfoRecordLayout, list: (*Sim).listSMs},
	{layout: &mad.GUIDInfoRecordLayout, list: (*Sim).listGUIDs},
	{layout: &mad.PKeyTableRecordLayout, list: (*Sim).listPKeys},
	{layout: &mad.SLToVLTableRecordLayout, list: (*Sim).listSLToVL},
	{layout: &mad.VLArbitrationTableRecordLayout, list: (*Sim).listVLArbitration},
	{&mad.ServiceRecordLayout, (*Sim).listServices, (*Sim).register, (*Sim).unregister},
	{&mad.MCMemberRecordLayout, (*Sim).listMembers, (*Sim).join, (*Sim).leave},
	{layout: &mad.InformInfoLayout, set: (*Sim).subscribe},
	{layout: &mad.InformInfoRecordLayout, list: (*Sim).listSubscriptions},
}

// answerSA is the SA, with any faults that it was given.
func (s *Sim) answerSA(at *fabric.Port, request mad.MAD) mad.MAD {
	if at.EndPort() != s.sm.port || s.now().Before(s.sm.readyAt) {
		return nil
	}
	answer := s.soundSA
	for _, fault := range s.faults.sa {
		inner := answer
		answer = func(m mad.MAD) mad.MAD { return fault.answer(s, m, inner) }
	}
	return answer(request)
}

// soundSA follows OpenSM, which is silent on a wrong key and on an attribute or method that it does not know.
func (s *Sim) soundSA(request mad.MAD) mad.MAD {
	key := mad.SAHeader(request).SMKey()
	attributes := saAttributes
	if request.BaseVersion() == mad.VersionOPA {
		attributes = omniPathSAAttributes
	}
	i := slices.IndexFunc(attributes, func(a saAttribute) bool { return a.layout.ID == request.AttributeID() })
	if i < 0 || key != 0 && key != saKey {
		return nil
	}
	attribute := attributes[i]
	var handle func(*Sim, *saQuery) mad.Status
	switch request.Method() {
	case mad.MethodGet, mad.MethodGetTable:
		handle = attribute.list
	case mad.MethodSet:
		handle = attribute.set
	case mad.MethodDelete:
		handle = attribute.unset
	case mad.MethodGetMulti:
		if attribute.layout == &mad.MultiPathRecordLayout {
			handle = (*Sim).listMultiPaths
		}
	default:
		return nil
	}
	q := newSAQuery(attribute.layout, request)
	switch {
	case request.ClassVersion() != request.WantedClassVersion():
		return q.refusal(mad.StatusBadVersion)
	case handle == nil:
		return q.refusal(mad.StatusBadAttribute)
	}
	return q.finish(handle(s, q))
}

func (s *Sim) saClassPortInfo(q *saQuery) mad.Status {
	// Notices, UD multicast, multipath, and matching capability masks as subsets.
	const mask = 1<<1 | 1<<9 | 1<<10 | 1<<13
	// The top MLID, full PortInfoRecords, extended speeds, matching the second mask, send-only full members, 2x and HDR.
	const mask2 = 1<<3 | 1<<6 | 1<<7 | 1<<10 | 1<<12 | 1<<13 | 1<<15
	info := classPortInfo(mad.ClassSA, mad.NewClassPortInfo())
	info.SetCapabilityMask(mask)
	info.SetCapabilityMask2(mask2)
	q.add(info)
	return 0
}

func classPortInfo(class mad.Class, info mad.ClassPortInfo) mad.ClassPortInfo {
	info.SetBaseVersion(mad.VersionIB)
	info.SetClassVersion(class.Version())
	info.SetRespTimeValue(16)
	return info
}

// saQuery is one request to the SA, and the reply that is growing for it.
type saQuery struct {
	request mad.MAD
	layout  *mad.Layout // of the records in the reply
	given   []byte      // the request's record
	mask    uint64      // the components that are still to be matched
	trusted bool

	wanted []mad.Field // the fields in mask; nil until the first record
	reply  mad.MAD
	count  int
}

func newSAQuery(layout *mad.Layout, request mad.MAD) *saQuery {
	header := mad.SAHeader(request)
	return &saQuery{
		request: request, layout: layout, given: slices.Clone(request.Data()[:layout.Size]),
		mask: header.ComponentMask(), trusted: header.SMKey() != 0,
		reply: append(make(mad.MAD, 0, mad.Size), request[:mad.SADataOffset]...),
	}
}

// has reports whether the request gives all these fields.
func (q *saQuery) has(names ...string) bool {
	for _, name := range names {
		if mask := q.layout.Field(name).Mask; q.mask&mask != mask {
			return false
		}
	}
	return true
}

// take reports whether the request gives a field, and leaves matching it to the caller.
func (q *saQuery) take(name string) bool {
	given := q.has(name)
	q.mask &^= q.layout.Field(name).Mask
	return given
}

// matches compares a record with the request in each component of the mask.
func (q *saQuery) matches(record []byte) bool {
	if q.wanted == nil {
		q.wanted = components(q.layout, q.mask)
	}
	for i := range q.wanted {
		if !q.wanted[i].Equal(record, q.given) {
			return false
		}
	}
	return true
}

// components lists the fields in a mask. The elements of an array may each have a bit.
func components(layout *mad.Layout, mask uint64) []mad.Field {
	fields := []mad.Field{}
	for i := range layout.Fields {
		switch f := &layout.Fields[i]; {
		case f.Mask&mask == 0:
		case f.Count > 1 && bits.OnesCount64(f.Mask) == f.Count:
			for n := range f.Count {
				if mask>>(bits.TrailingZeros64(f.Mask)+n)&1 != 0 {
					fields = append(fields, f.Element(n))
				}
			}
		default:
			fields = append(fields, *f)
		}
	}
	return fields
}

// offer adds a record to the reply if it matches.
func (q *saQuery) offer(record []byte) {
	if q.matches(record) {
		q.add(record)
	}
}

// add copies a record to the reply; an untrusted requester gets it without keys.
func (q *saQuery) add(record []byte) {
	if q.full() {
		return
	}
	start := len(q.reply)
	q.reply = append(q.reply, record[:q.layout.Size]...)
	q.reply = append(q.reply, make([]byte, q.stride()-q.layout.Size)...)
	q.count++
	for i := range q.layout.Fields {
		if f := &q.layout.Fields[i]; f.Kind == mad.KindSecret && !q.trusted {
			clear(f.Bytes(q.reply[start:]))
		}
	}
}

func (q *saQuery) stride() int { return (q.layout.Size + 7) &^ 7 }

func (q *saQuery) isTable() bool {
	return q.request.Method() == mad.MethodGetTable || q.request.Method() == mad.MethodGetMulti
}

// full reports whether the outcome is settled, so that listing may stop.
func (q *saQuery) full() bool { return len(q.reply) > maxTableBytes || q.count > 1 && !q.isTable() }

// expect refuses at once a listing that would go through too many records, and otherwise makes room for it.
func (q *saQuery) expect(records int) bool {
	size := records * q.stride()
	if !q.isTable() {
		return true
	}
	if size <= maxTableBytes && q.mask == 0 {
		q.reply = slices.Grow(q.reply, size)
	}
	return size <= maxTableBytes
}

// finish returns the reply as the kernel hands it over: a table as one message with the first segment's header.
func (q *saQuery) finish(status mad.Status) mad.MAD {
	switch {
	case status != 0:
		return q.refusal(status)
	case len(q.reply) > maxTableBytes:
		return q.refusal(mad.StatusSANoResources)
	case !q.isTable() && q.count == 0:
		return q.refusal(mad.StatusSANoRecords)
	case !q.isTable() && q.count > 1:
		return q.refusal(mad.StatusSATooManyRecords)
	}
	header := clearSAHeader(q.reply)
	q.reply.SetAttributeID(q.layout.ID)
	if q.count > 0 {
		header.SetAttributeOffset(uint16(q.stride() / 8))
	}
	if !q.isTable() {
		return respond(q.reply[:max(len(q.reply), mad.Size)], 0)
	}
	size := len(q.reply) - mad.SADataOffset
	segments := max((size+rmppSegmentData-1)/rmppSegmentData, 1)
	header.SetRMPPVersion(1)
	header.SetRMPPType(rmppData)
	header.SetRMPPFlags(mad.RMPPActive | rmppFirst)
	if segments == 1 {
		header.SetRMPPFlags(mad.RMPPActive | rmppFirst | rmppLast)
	}
	header.SetSegmentNumber(1)
	header.SetPayloadLength(uint32(size + segments*saHeaderPayload))
	return respond(q.reply, 0)
}

// refusal echoes the request with a status.
func (q *saQuery) refusal(status mad.Status) mad.MAD {
	reply := slices.Clone(q.request[:mad.Size])
	clearSAHeader(reply)
	if reply.AttributeID() == mad.AttrMultiPathRecord {
		reply.SetAttributeID(mad.AttrPathRecord)
	}
	return respond(reply, status)
}

// clearSAHeader leaves only the component mask: a reply never carries the key.
func clearSAHeader(m mad.MAD) mad.SAHeader {
	header := mad.SAHeader(m)
	mask := header.ComponentMask()
	clear(m[mad.HeaderSize:mad.SADataOffset])
	header.SetComponentMask(mask)
	return header
}
