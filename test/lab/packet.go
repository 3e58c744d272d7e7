//go:build linux

package main

import (
	"slices"

	"github.com/ibsh/ibsh/mad"
)

const (
	rmppHeaderEnd       = 36
	rmppFirst, rmppLast = 2, 4
)

// packet is a MAD, or a whole RMPP message, and the far end's address.
type packet struct {
	lid      uint16
	qp       uint32
	sl       uint8
	pkeySlot uint16
	mad      mad.MAD
}

// agentNumber is the upper half of a TID, which the kernel uses to find a reply's agent.
func agentNumber(m mad.MAD) uint32 { return uint32(m.TID() >> 32) }

func setAgentNumber(m mad.MAD, n uint32) { m.SetTID(uint64(n)<<32 | m.TID()&(1<<32-1)) }

func isRMPPClass(c mad.Class) bool { return c == mad.ClassSA || c.HasOUI() }

func isRMPP(m mad.MAD) bool {
	return isRMPPClass(m.Class()) && mad.SAHeader(m).RMPPFlags()&mad.RMPPActive != 0
}

func oui(m mad.MAD) uint32 { return uint32(mad.Bits(m, 37*8, 24)) }

// maxSize is the most that one packet holds.
func maxSize(m mad.MAD) int {
	if m.BaseVersion() == mad.VersionOPA {
		return mad.MaxSize
	}
	return mad.Size
}

// onePacket copies as much of m as one packet carries. On InfiniBand it is always full.
func onePacket(m mad.MAD) mad.MAD {
	size := mad.Size
	if m.BaseVersion() == mad.VersionOPA {
		size = min(len(m), mad.MaxSize)
	}
	return slices.Concat(m[:min(len(m), size)], make(mad.MAD, max(0, size-len(m))))
}

// answer returns a response that repeats the request.
func answer(request mad.MAD, status mad.Status) mad.MAD {
	m := onePacket(request)
	m.SetMethod(mad.MethodGetResp)
	if m.Class() == mad.ClassDirectedSMP {
		status |= mad.DirectionBit
	}
	m.SetStatusWord(uint16(status))
	return m
}

// stampRMPP writes the RMPP header of the first segment, which is the one that a reassembled message carries.
func stampRMPP(m mad.MAD) {
	data, perSegment := len(m.Data()), maxSize(m)-m.DataOffset()
	segments := max(1, (data+perSegment-1)/perSegment)
	flags := uint8(mad.RMPPActive | rmppFirst)
	if segments == 1 {
		flags |= rmppLast
	}
	clear(m[mad.HeaderSize:rmppHeaderEnd])
	header := mad.SAHeader(m)
	header.SetRMPPVersion(1)
	header.SetRMPPType(1)
	header.SetRMPPFlags(flags)
	header.SetSegmentNumber(1)
	header.SetPayloadLength(uint32(data + segments*(m.DataOffset()-rmppHeaderEnd)))
}
