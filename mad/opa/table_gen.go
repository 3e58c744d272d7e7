// Code generated from spec/ by gen; DO NOT EDIT.

package opa

import "github.com/ibsh/ibsh/mad"

const AttrPartitionTable = 0x16

var PartitionTableLayout = mad.Layout{
	Name: "opa.PartitionTable", Help: "One block of a port's partitions", Size: 64,
	Class: mad.ClassSMP, ID: AttrPartitionTable,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "p_keys", Offset: 0, Width: 16, Kind: mad.KindHex, Count: 32, Help: "Partition keys; the top bit marks a full member"},
	},
}

// PartitionTable: One block of a port's partitions.
type PartitionTable []byte

func NewPartitionTable() PartitionTable { return make(PartitionTable, 64) }

func (r PartitionTable) PKeys(i int) uint16       { return uint16(mad.Bits(r, 0+i*16, 16)) }
func (r PartitionTable) SetPKeys(i int, v uint16) { mad.SetBits(r, 0+i*16, 16, uint64(v)) }

const AttrLinearForwardingTable = 0x19

var LinearForwardingTableLayout = mad.Layout{
	Name: "opa.LinearForwardingTable", Help: "One block of a switch's unicast routes", Size: 64,
	Class: mad.ClassSMP, ID: AttrLinearForwardingTable,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "ports", Offset: 0, Width: 8, Kind: mad.KindUint, Count: 64, Help: "The port that each LID leaves by; 255 for none"},
	},
}

// LinearForwardingTable: One block of a switch's unicast routes.
type LinearForwardingTable []byte

func NewLinearForwardingTable() LinearForwardingTable { return make(LinearForwardingTable, 64) }

func (r LinearForwardingTable) Ports(i int) uint8       { return uint8(mad.Bits(r, 0+i*8, 8)) }
func (r LinearForwardingTable) SetPorts(i int, v uint8) { mad.SetBits(r, 0+i*8, 8, uint64(v)) }

const AttrMulticastForwardingTable = 0x1b

var MulticastForwardingTableLayout = mad.Layout{
	Name: "opa.MulticastForwardingTable", Help: "One block of a switch's multicast routes, for 64 of its ports", Size: 64,
	Class: mad.ClassSMP, ID: AttrMulticastForwardingTable,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "port_masks", Offset: 0, Width: 64, Kind: mad.KindHex, Count: 8, Help: "The ports that each MLID leaves by; bit 0 is the lowest port"},
	},
}

// MulticastForwardingTable: One block of a switch's multicast routes, for 64 of its ports.
type MulticastForwardingTable []byte

func NewMulticastForwardingTable() MulticastForwardingTable {
	return make(MulticastForwardingTable, 64)
}

func (r MulticastForwardingTable) PortMasks(i int) uint64 { return uint64(mad.Bits(r, 0+i*64, 64)) }
func (r MulticastForwardingTable) SetPortMasks(i int, v uint64) {
	mad.SetBits(r, 0+i*64, 64, uint64(v))
}

const AttrPortGroupForwardingTable = 0x88

var PortGroupForwardingTableLayout = mad.Layout{
	Name: "opa.PortGroupForwardingTable", Help: "One block of a switch's adaptive routes", Size: 64,
	Class: mad.ClassSMP, ID: AttrPortGroupForwardingTable,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "groups", Offset: 0, Width: 8, Kind: mad.KindUint, Count: 64, Help: "The port group that each LID may leave by; 255 for none"},
	},
}

// PortGroupForwardingTable: One block of a switch's adaptive routes.
type PortGroupForwardingTable []byte

func NewPortGroupForwardingTable() PortGroupForwardingTable {
	return make(PortGroupForwardingTable, 64)
}

func (r PortGroupForwardingTable) Groups(i int) uint8       { return uint8(mad.Bits(r, 0+i*8, 8)) }
func (r PortGroupForwardingTable) SetGroups(i int, v uint8) { mad.SetBits(r, 0+i*8, 8, uint64(v)) }

const AttrPortGroupTable = 0x89

var PortGroupTableLayout = mad.Layout{
	Name: "opa.PortGroupTable", Help: "One block of a switch's port groups, for 64 of its ports", Size: 64,
	Class: mad.ClassSMP, ID: AttrPortGroupTable,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "port_masks", Offset: 0, Width: 64, Kind: mad.KindHex, Count: 8, Help: "The ports of each group; bit 0 is port 1"},
	},
}

// PortGroupTable: One block of a switch's port groups, for 64 of its ports.
type PortGroupTable []byte

func NewPortGroupTable() PortGroupTable { return make(PortGroupTable, 64) }

func (r PortGroupTable) PortMasks(i int) uint64       { return uint64(mad.Bits(r, 0+i*64, 64)) }
func (r PortGroupTable) SetPortMasks(i int, v uint64) { mad.SetBits(r, 0+i*64, 64, uint64(v)) }

const AttrSLToSC = 0x17

var SLToSCLayout = mad.Layout{
	Name: "opa.SLToSC", Help: "The service channel of each service level", Size: 32,
	Class: mad.ClassSMP, ID: AttrSLToSC,
	Fields: []mad.Field{
		{Name: "scs", Offset: 0, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Service channel, by service level"},
	},
}

// SLToSC: The service channel of each service level.
type SLToSC []byte

func NewSLToSC() SLToSC { return make(SLToSC, 32) }

func (r SLToSC) SCs(i int) uint8       { return uint8(mad.Bits(r, 3+i*8, 5)) }
func (r SLToSC) SetSCs(i int, v uint8) { mad.SetBits(r, 3+i*8, 5, uint64(v)) }

const AttrSCToSL = 0x82

var SCToSLLayout = mad.Layout{
	Name: "opa.SCToSL", Help: "The service level of each service channel", Size: 32,
	Class: mad.ClassSMP, ID: AttrSCToSL,
	Fields: []mad.Field{
		{Name: "sls", Offset: 0, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Service level, by service channel"},
	},
}

// SCToSL: The service level of each service channel.
type SCToSL []byte

func NewSCToSL() SCToSL { return make(SCToSL, 32) }

func (r SCToSL) SLs(i int) uint8       { return uint8(mad.Bits(r, 3+i*8, 5)) }
func (r SCToSL) SetSLs(i int, v uint8) { mad.SetBits(r, 3+i*8, 5, uint64(v)) }

const AttrSCToSC = 0x81

var SCToSCLayout = mad.Layout{
	Name: "opa.SCToSC", Help: "How service channels change on one way through a switch", Size: 32,
	Class: mad.ClassSMP, ID: AttrSCToSC,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "scs", Offset: 0, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Outgoing service channel, by incoming one"},
	},
}

// SCToSC: How service channels change on one way through a switch.
type SCToSC []byte

func NewSCToSC() SCToSC { return make(SCToSC, 32) }

func (r SCToSC) SCs(i int) uint8       { return uint8(mad.Bits(r, 3+i*8, 5)) }
func (r SCToSC) SetSCs(i int, v uint8) { mad.SetBits(r, 3+i*8, 5, uint64(v)) }

const AttrSCToVLr = 0x83

var SCToVLrLayout = mad.Layout{
	Name: "opa.SCToVLr", Help: "The virtual lanes that a port receives on", Size: 32,
	Class: mad.ClassSMP, ID: AttrSCToVLr,
	Modifier: mad.ModifierPort,
	Fields: []mad.Field{
		{Name: "vls", Offset: 0, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Virtual lane, by service channel"},
	},
}

// SCToVLr: The virtual lanes that a port receives on.
type SCToVLr []byte

func NewSCToVLr() SCToVLr { return make(SCToVLr, 32) }

func (r SCToVLr) VLs(i int) uint8       { return uint8(mad.Bits(r, 3+i*8, 5)) }
func (r SCToVLr) SetVLs(i int, v uint8) { mad.SetBits(r, 3+i*8, 5, uint64(v)) }

const AttrSCToVLt = 0x84

var SCToVLtLayout = mad.Layout{
	Name: "opa.SCToVLt", Help: "The virtual lanes that a port sends on", Size: 32,
	Class: mad.ClassSMP, ID: AttrSCToVLt,
	Modifier: mad.ModifierPort,
	Fields: []mad.Field{
		{Name: "vls", Offset: 0, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Virtual lane, by service channel"},
	},
}

// SCToVLt: The virtual lanes that a port sends on.
type SCToVLt []byte

func NewSCToVLt() SCToVLt { return make(SCToVLt, 32) }

func (r SCToVLt) VLs(i int) uint8       { return uint8(mad.Bits(r, 3+i*8, 5)) }
func (r SCToVLt) SetVLs(i int, v uint8) { mad.SetBits(r, 3+i*8, 5, uint64(v)) }

const AttrSCToVLnt = 0x85

var SCToVLntLayout = mad.Layout{
	Name: "opa.SCToVLnt", Help: "The virtual lanes that a port's neighbor sends on", Size: 32,
	Class: mad.ClassSMP, ID: AttrSCToVLnt,
	Modifier: mad.ModifierPort,
	Fields: []mad.Field{
		{Name: "vls", Offset: 0, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Virtual lane, by service channel"},
	},
}

// SCToVLnt: The virtual lanes that a port's neighbor sends on.
type SCToVLnt []byte

func NewSCToVLnt() SCToVLnt { return make(SCToVLnt, 32) }

func (r SCToVLnt) VLs(i int) uint8       { return uint8(mad.Bits(r, 3+i*8, 5)) }
func (r SCToVLnt) SetVLs(i int, v uint8) { mad.SetBits(r, 3+i*8, 5, uint64(v)) }

var VLWeightLayout = mad.Layout{
	Name: "opa.VLWeight", Help: "A virtual lane's turn on a link", Size: 2,
	Fields: []mad.Field{
		{Name: "vl", Offset: 3, Width: 5, Kind: mad.KindUint, Label: "s.VL", Help: "Virtual lane"},
		{Name: "weight", Offset: 8, Width: 8, Kind: mad.KindUint, Label: "Weight", Help: "Units of 64 bytes that it may send; 0 skips the entry"},
	},
}

// VLWeight: A virtual lane's turn on a link.
type VLWeight []byte

func NewVLWeight() VLWeight { return make(VLWeight, 2) }

func (r VLWeight) VL() uint8         { return uint8(mad.Bits(r, 3, 5)) }
func (r VLWeight) SetVL(v uint8)     { mad.SetBits(r, 3, 5, uint64(v)) }
func (r VLWeight) Weight() uint8     { return uint8(mad.Bits(r, 8, 8)) }
func (r VLWeight) SetWeight(v uint8) { mad.SetBits(r, 8, 8, uint64(v)) }

const AttrVLArbitration = 0x18

var VLArbitrationLayout = mad.Layout{
	Name: "opa.VLArbitration", Help: "A port's low-priority, high-priority or preempting arbitration table", Size: 256,
	Class: mad.ClassSMP, ID: AttrVLArbitration,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "entries", Offset: 0, Width: 16, Kind: mad.KindStruct, Layout: &VLWeightLayout, Count: 128, Label: "Elements", Help: "Turns, in order"},
	},
}

// VLArbitration: A port's low-priority, high-priority or preempting arbitration table.
type VLArbitration []byte

func NewVLArbitration() VLArbitration { return make(VLArbitration, 256) }

func (r VLArbitration) Entries(i int) VLWeight { return VLWeight(r[0+i*2:][:2]) }

const AttrPreemptionMatrix = 0x18

var PreemptionMatrixLayout = mad.Layout{
	Name: "opa.PreemptionMatrix", Help: "The last section of VLArbitration", Size: 256,
	Class: mad.ClassSMP, ID: AttrPreemptionMatrix,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "preempts", Offset: 0, Width: 32, Kind: mad.KindHex, Count: 32, Label: "Matrix", Help: "The virtual lanes that each one may preempt"},
	},
}

// PreemptionMatrix: The last section of VLArbitration.
type PreemptionMatrix []byte

func NewPreemptionMatrix() PreemptionMatrix { return make(PreemptionMatrix, 256) }

func (r PreemptionMatrix) Preempts(i int) uint32       { return uint32(mad.Bits(r, 0+i*32, 32)) }
func (r PreemptionMatrix) SetPreempts(i int, v uint32) { mad.SetBits(r, 0+i*32, 32, uint64(v)) }

var BufferLimitsLayout = mad.Layout{
	Name: "opa.BufferLimits", Help: "One virtual lane's share of the far end's buffer", Size: 4,
	Fields: []mad.Field{
		{Name: "dedicated", Offset: 0, Width: 16, Kind: mad.KindUint, Label: "TxDedicatedLimit", Help: "Allocation units that are its own"},
		{Name: "shared", Offset: 16, Width: 16, Kind: mad.KindUint, Label: "TxSharedLimit", Help: "Shared allocation units that it may use"},
	},
}

// BufferLimits: One virtual lane's share of the far end's buffer.
type BufferLimits []byte

func NewBufferLimits() BufferLimits { return make(BufferLimits, 4) }

func (r BufferLimits) Dedicated() uint16     { return uint16(mad.Bits(r, 0, 16)) }
func (r BufferLimits) SetDedicated(v uint16) { mad.SetBits(r, 0, 16, uint64(v)) }
func (r BufferLimits) Shared() uint16        { return uint16(mad.Bits(r, 16, 16)) }
func (r BufferLimits) SetShared(v uint16)    { mad.SetBits(r, 16, 16, uint64(v)) }

const AttrBufferControlTable = 0x8a

var BufferControlTableLayout = mad.Layout{
	Name: "opa.BufferControlTable", Help: "How a port divides the far end's buffer", Size: 132,
	Class: mad.ClassSMP, ID: AttrBufferControlTable,
	Modifier: mad.ModifierPort,
	Fields: []mad.Field{
		{Name: "shared_limit", Offset: 16, Width: 16, Kind: mad.KindUint, Label: "TxOverallSharedLimit", Help: "Allocation units that all lanes share"},
		{Name: "vls", Offset: 32, Width: 32, Kind: mad.KindStruct, Layout: &BufferLimitsLayout, Count: 32, Label: "VL", Help: "Limits, by virtual lane"},
	},
}

// BufferControlTable: How a port divides the far end's buffer.
type BufferControlTable []byte

func NewBufferControlTable() BufferControlTable { return make(BufferControlTable, 132) }

func (r BufferControlTable) SharedLimit() uint16     { return uint16(mad.Bits(r, 16, 16)) }
func (r BufferControlTable) SetSharedLimit(v uint16) { mad.SetBits(r, 16, 16, uint64(v)) }
func (r BufferControlTable) VLs(i int) BufferLimits  { return BufferLimits(r[4+i*4:][:4]) }
