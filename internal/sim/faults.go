package sim

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

const (
	reorderTime = 2 * time.Millisecond // the longest that a reordered reply is held back
	redirectQP  = 0x48
)

// faults is what goes wrong between the local port and the agents.
type faults struct {
	random *rand.Rand

	// Probabilities, for each request.
	drop, reorder, duplicate, busy, redirect, truncate, garble float64

	delay                        time.Duration
	failSets, dropSets, loseSets spans
	removed                      bool
	sa                           []*saFault

	events     []event // still to come, earliest first
	sent, sets int
}

// event is an option that takes effect once so many MADs have been sent.
type event struct {
	after int
	apply func()
}

// spans is a set of numbers.
type spans []struct{ first, last int }

func (set spans) has(n int) bool {
	for _, span := range set {
		if span.first <= n && n <= span.last {
			return true
		}
	}
	return false
}

// saFault is a way in which the SA misbehaves, chosen by the option safault=NAME.
type saFault struct {
	name, help string
	// answer replaces the SA. It may change the request, which it owns, before it calls the sound
	// SA with it, and the reply or s.sa afterwards. A nil reply, from either, is silence.
	answer func(s *Sim, request mad.MAD, sound func(mad.MAD) mad.MAD) mad.MAD
}

func (f *faults) happens(probability float64) bool {
	return probability > 0 && f.random.Float64() < probability
}

// runEvents applies the options whose time has come.
func (s *Sim) runEvents() {
	for f := &s.faults; len(f.events) > 0 && f.events[0].after <= f.sent; f.events = f.events[1:] {
		f.events[0].apply()
		clear(s.trips)
	}
	s.sweep()
}

// exchange takes one request through the faults to its agent, and its reply back.
func (s *Sim) exchange(p umad.Packet, deliver func(umad.Packet)) {
	f := &s.faults
	f.sent++
	set := 0
	if p.MAD.Method() == mad.MethodSet {
		f.sets++
		set = f.sets
		clear(s.trips) // the reply travels after the change
		defer clear(s.trips)
	}
	// Half of what is lost never arrives; the other half takes effect.
	lost := f.happens(f.drop)
	if lost && f.happens(0.5) || f.dropSets.has(set) {
		return
	}
	var reply mad.MAD
	switch class := p.MAD.Class(); {
	case f.failSets.has(set):
		reply = s.refuse(p, mad.StatusBadField)
	case f.happens(f.busy):
		reply = s.refuse(p, mad.StatusBusy)
	case class == mad.ClassPerf && !s.fabric.OmniPath && p.QP != redirectQP && f.happens(f.redirect):
		reply = redirect(s.refuse(p, mad.StatusRedirect), p.LID)
	default:
		reply = s.answer(p)
	}
	if reply != nil && !lost && !f.loseSets.has(set) {
		f.deliver(umad.Packet{Address: p.Address, MAD: reply}, deliver)
	}
}

// refuse answers with a status and leaves the request undone. It asks a harmless
// question in its place, so that only an agent that can be reached refuses.
func (s *Sim) refuse(p umad.Packet, status mad.Status) mad.MAD {
	probe := p
	probe.MAD = slices.Clone(p.MAD)
	probe.MAD.SetMethod(mad.MethodGet)
	if p.MAD.Class() == mad.ClassSA {
		probe.MAD.SetAttributeID(mad.AttrClassPortInfo)
	}
	if s.answer(probe) == nil {
		return nil
	}
	return respond(p.MAD, status)
}

func redirect(reply mad.MAD, lid uint32) mad.MAD {
	if reply == nil {
		return nil
	}
	clear(reply.Data())
	info := mad.ClassPortInfo(reply.Data())
	info.SetBaseVersion(reply.BaseVersion())
	info.SetClassVersion(reply.ClassVersion())
	info.SetRedirectLID(uint16(lid))
	info.SetRedirectPKey(mad.FullPKey)
	info.SetRedirectQP(redirectQP)
	info.SetRedirectQKey(mad.GMPQKey)
	return reply
}

func (f *faults) deliver(p umad.Packet, deliver func(umad.Packet)) {
	if f.happens(f.garble) {
		f.spoil(p.MAD)
	}
	if f.happens(f.truncate) {
		p.MAD = f.cut(p.MAD)
	}
	replies := []umad.Packet{p}
	if f.happens(f.duplicate) {
		replies = append(replies, umad.Packet{Address: p.Address, MAD: slices.Clone(p.MAD)})
	}
	for _, reply := range replies {
		delay := f.delay
		if f.happens(f.reorder) {
			delay += 1 + time.Duration(f.random.Int64N(int64(reorderTime)))
		}
		if delay == 0 {
			deliver(reply)
		} else {
			time.AfterFunc(delay, func() { deliver(reply) })
		}
	}
}

// spoil damages a header field that the receiver can check against its request.
// Damage to the data would be caught by the link's CRC, which is a drop.
func (f *faults) spoil(reply mad.MAD) {
	switch f.random.IntN(4) {
	case 0:
		reply.SetTID(reply.TID() ^ 1<<31)
	case 1:
		reply.SetAttributeID(reply.AttributeID() ^ 0x4000)
	case 2:
		reply.SetClass(reply.Class() ^ 0x40)
	default:
		reply.SetMethod(reply.Method() ^ 0x40)
	}
}

// cut shortens a reply, but never to something that is valid: a table that ends between records would pass as whole.
func (f *faults) cut(reply mad.MAD) mad.MAD {
	if reply.Class() == mad.ClassSA && len(reply) > mad.Size && f.happens(0.5) {
		mad.SAHeader(reply).SetRMPPFlags(0) // as a transport without RMPP leaves it
		return reply[:mad.Size]
	}
	// Every attribute is longer than a byte, and a table's header is all that an empty one has.
	size := mad.HeaderSize + f.random.IntN(max(reply.DataOffset()-mad.HeaderSize, 1))
	if f.happens(0.5) {
		size = reply.DataOffset() + 1
	}
	return reply[:min(size, len(reply))]
}
