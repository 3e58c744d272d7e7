package opa

import (
	"fmt"

	"github.com/ibsh/ibsh/mad"
)

// A modifier's top byte counts the ports or blocks that one MAD carries; its low bits number the first.
const (
	countShift = 24
	maxCount   = 255
)

// The sections of VLArbitration.
const (
	SectionLow = iota
	SectionHigh
	SectionPreempt
	SectionMatrix
)

// MaskPorts is the number of ports in one position of a multicast or port group table.
const MaskPorts = 64

// Bits of a Set's modifier that stand for every port.
const (
	AllPorts   = 1 << 8
	AllEgress  = 1 << 16 // of SCToSC
	AllIngress = 1 << 17
)

// One is the modifier that asks for a single port or block.
func One(index int) uint32 { return 1<<countShift | uint32(index) }

// A shape says how the ports or blocks of an attribute are numbered and laid out.
type shape struct {
	indexBits     int // of the port or block; zero if the attribute comes singly
	selectorShift int // where the modifier picks one table of several
	selectorBits  int
	head          int // bytes that come once, before the blocks
	stride        int
}

func shapeOf(layout *mad.Layout) shape {
	s := shape{indexBits: 8, stride: padded(layout.Size)}
	switch layout {
	case &PartitionTableLayout: // selects a port
		s.indexBits, s.selectorShift, s.selectorBits = 11, 16, 8
	case &VLArbitrationLayout, &PreemptionMatrixLayout: // a section
		s.selectorShift, s.selectorBits = 16, 8
	case &SCToSCLayout: // an ingress port
		s.selectorShift, s.selectorBits = 8, 8
	case &MulticastForwardingTableLayout: // a position
		s.indexBits, s.selectorShift, s.selectorBits = 20, 22, 2
	case &PortGroupTableLayout:
		s.indexBits, s.selectorShift, s.selectorBits = 5, 22, 2
	case &LinearForwardingTableLayout, &PortGroupForwardingTableLayout:
		s.indexBits = 18
	case &SwitchPortCongestionSettingLayout:
		s.stride = layout.Size
	case &HFICongestionControlTableLayout:
		s.head, s.stride = 2, layout.Size-2
	default:
		if layout.Modifier != mad.ModifierPort {
			s.indexBits = 0
		}
	}
	return s
}

// Range is consecutive ports or blocks of an attribute.
type Range struct {
	Layout       *mad.Layout
	Selector     int // the port, section, ingress port or position, where the attribute has one
	First, Count int
}

// Capacity is the number of ports or blocks that the attribute's modifier can address.
func Capacity(layout *mad.Layout) int { return 1 << shapeOf(layout).indexBits }

// Modifiers splits the range into the fewest requests whose data fits in room bytes.
func (r Range) Modifiers(room int) ([]uint32, error) {
	s := shapeOf(r.Layout)
	switch {
	case r.First < 0 || r.Count < 0 || r.First+r.Count > Capacity(r.Layout):
		return nil, fmt.Errorf("%s is numbered from 0 to %d", r.Layout.Name, Capacity(r.Layout)-1)
	case r.Selector < 0 || r.Selector >= 1<<s.selectorBits:
		return nil, fmt.Errorf("%s has no table %d", r.Layout.Name, r.Selector)
	case s.indexBits == 0:
		return []uint32{0}, nil
	}
	var modifiers []uint32
	most := min((room-s.head)/s.stride, maxCount)
	for done := 0; done < r.Count; done += most {
		modifiers = append(modifiers, uint32(min(most, r.Count-done)<<countShift|r.Selector<<s.selectorShift|(r.First+done)))
	}
	return modifiers, nil
}

// Reply is the ports or blocks that one MAD carries.
type Reply struct {
	Range
	Modifier uint32
	Data     []byte
}

// Size is the number of data bytes that go with a modifier.
func Size(layout *mad.Layout, modifier uint32) int {
	return layout.Size + (RangeOf(layout, modifier).Count-1)*shapeOf(layout).stride
}

// RangeOf returns the ports or blocks that a modifier names.
func RangeOf(layout *mad.Layout, modifier uint32) Range {
	s := shapeOf(layout)
	r := Range{layout, int(modifier >> s.selectorShift & (1<<s.selectorBits - 1)), int(modifier & (1<<s.indexBits - 1)), 1}
	if s.indexBits > 0 {
		r.Count = max(int(modifier>>countShift), 1)
	}
	if layout == &VLArbitrationLayout && r.Selector >= SectionMatrix {
		r.Layout = &PreemptionMatrixLayout
	}
	return r
}

// Decode checks that data holds all that the modifier names. Padding after it is ignored.
func Decode(layout *mad.Layout, modifier uint32, data []byte) (Reply, error) {
	size := Size(layout, modifier)
	if len(data) < size {
		return Reply{}, fmt.Errorf("%s needs %d bytes, got %d", layout.Name, size, len(data))
	}
	return Reply{RangeOf(layout, modifier), modifier, data[:size:size]}, nil
}

// All yields each port or block with its number, for use with range.
func (r Reply) All(yield func(int, mad.Record) bool) {
	s := shapeOf(r.Layout)
	for i := range r.Count {
		data := r.Data[i*s.stride:][:r.Layout.Size:r.Layout.Size]
		if s.head > 0 && i > 0 {
			data = append(r.Data[:s.head:s.head], data[s.head:]...)
		}
		if !yield(r.First+i, mad.Record{Layout: r.Layout, Data: data}) {
			return
		}
	}
}

// Only returns a reply that holds just one of this one's ports or blocks.
func (r Reply) Only(number int, record mad.Record) Reply {
	r.First, r.Count, r.Data = number, 1, record.Data
	return r
}

// Put stores the i-th port or block of the reply.
func (r Reply) Put(i int, data []byte) {
	s := shapeOf(r.Layout)
	copy(r.Data, data[:s.head])
	copy(r.Data[s.head+i*s.stride:], data[s.head:])
}
