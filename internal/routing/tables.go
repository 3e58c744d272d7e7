// Package routing analyses forwarding tables: where routes go, how evenly they spread, and whether they can deadlock.
//
// A route is a source port and a destination LID. Switches forward by destination alone, so the routes to one LID form a
// tree, and every analysis is one pass over the switches for each LID rather than a walk of each pair of ports.
package routing

import (
	"github.com/ibsh/ibsh/internal/fabric"
)

// Limits of the address space.
const (
	MaxUnicastLID = 0xbfff
	NoRoute       = 0xff // the LFT entry of a LID that the switch discards
	DropVL        = 15   // data that is mapped to the management lane is discarded
)

// Tables is a fabric and what is known of its routing. The maps are keyed by the switch's node GUID.
type Tables struct {
	Fabric *fabric.Fabric
	LFTs   map[uint64]LFT
	MFTs   map[uint64]MFT // nil if they were not read
	VLMaps map[uint64]*VLMaps

	PathSLs  *PathSLs         // nil if unknown: all routes are then taken to share one VL
	GroupSLs map[uint16]uint8 // by MLID; a group that is absent is taken to use SL 0
	LMC      uint8            // that of the hosts, for a topology that does not tell

	// Live tables come from the same fabric as the topology, so where the two disagree the routing is at fault.
	// Between files, a disagreement means that one is cut or from another time.
	Live   bool
	Unread []string // what could not be read, and why
}

// KeyVLMapsByNode moves the tables that a file gave under a switch's port GUID, as opensm-sl2vl.dump does, to its node GUID.
func (t *Tables) KeyVLMapsByNode() {
	for _, sw := range Switches(t.Fabric) {
		if zero := sw.Port(0); zero != nil && t.VLMaps[sw.GUID] == nil && t.VLMaps[zero.GUID] != nil {
			t.VLMaps[sw.GUID] = t.VLMaps[zero.GUID]
			delete(t.VLMaps, zero.GUID)
		}
	}
}

// LFT is a switch's output port for each unicast LID.
type LFT []byte

// Port returns the output port for lid, or NoRoute.
func (t LFT) Port(lid int) int {
	if lid >= len(t) {
		return NoRoute
	}
	return int(t[lid])
}

// Extend returns the table with room for n LIDs; the new ones have no route.
func (t LFT) Extend(n int) LFT { return extend(t, n, NoRoute) }

// MFT is a switch's output ports for each multicast LID that it forwards.
type MFT map[uint16][]uint8

// VLMap is one SL-to-VL table as on the wire: a nibble for each SL, SL 0 first.
type VLMap [8]byte

// VL returns the lane that sl travels on.
func (m VLMap) VL(sl uint8) uint8 { return m[sl/2] >> (4 - sl%2*4) & 0xf }

// VLMaps is a switch's SL-to-VL table for each pair of input and output ports.
type VLMaps struct{ byOut [][]knownVLMap }

type knownVLMap struct {
	table VLMap
	known bool
}

// Set enters the table for packets that come in at one port and leave by another.
func (m *VLMaps) Set(in, out int, table VLMap) {
	m.byOut = extend(m.byOut, out+1, nil)
	m.byOut[out] = extend(m.byOut[out], in+1, knownVLMap{})
	m.byOut[out][in] = knownVLMap{table, true}
}

// Get returns the table for a pair of ports. A nil VLMaps has none.
func (m *VLMaps) Get(in, out int) (VLMap, bool) {
	if m == nil || out >= len(m.byOut) || in >= len(m.byOut[out]) {
		return VLMap{}, false
	}
	entry := m.byOut[out][in]
	return entry.table, entry.known
}

// Way is a pair of a switch's ports.
type Way struct{ In, Out int }

// All yields each table, by output and then input port, for use with range.
func (m *VLMaps) All(yield func(Way, VLMap) bool) {
	for out, entries := range m.byOut {
		for in, entry := range entries {
			if entry.known && !yield(Way{in, out}, entry.table) {
				return
			}
		}
	}
}

// extend pads s with fill until it has at least n elements.
func extend[T any](s []T, n int, fill T) []T {
	for len(s) < n {
		s = append(s, fill)
	}
	return s
}
