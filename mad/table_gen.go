// Code generated from spec/ by gen; DO NOT EDIT.

package mad

const AttrGUIDInfo = 0x14

var GUIDInfoLayout = Layout{
	Name: "GUIDInfo", Help: "One block of a port's GUIDs", Size: 64,
	Class: ClassSMP, ID: AttrGUIDInfo,
	Modifier: ModifierCustom,
	Fields: []Field{
		{Name: "guids", Offset: 0, Width: 64, Kind: KindGUID, Count: 8, Help: "The port's own GUID, then its aliases; 0 for none"},
	},
}

// GUIDInfo: One block of a port's GUIDs.
type GUIDInfo []byte

func NewGUIDInfo() GUIDInfo { return make(GUIDInfo, 64) }

func (r GUIDInfo) GUIDs(i int) uint64       { return uint64(Bits(r, 0+i*64, 64)) }
func (r GUIDInfo) SetGUIDs(i int, v uint64) { SetBits(r, 0+i*64, 64, uint64(v)) }

const AttrPKeyTable = 0x16

var PKeyTableLayout = Layout{
	Name: "PKeyTable", Help: "One block of a port's partitions", Size: 64,
	Class: ClassSMP, ID: AttrPKeyTable,
	Modifier: ModifierCustom,
	Fields: []Field{
		{Name: "p_keys", Offset: 0, Width: 16, Kind: KindHex, Count: 32, Help: "Partition keys; the top bit marks a full member"},
	},
}

// PKeyTable: One block of a port's partitions.
type PKeyTable []byte

func NewPKeyTable() PKeyTable { return make(PKeyTable, 64) }

func (r PKeyTable) PKeys(i int) uint16       { return uint16(Bits(r, 0+i*16, 16)) }
func (r PKeyTable) SetPKeys(i int, v uint16) { SetBits(r, 0+i*16, 16, uint64(v)) }

const AttrSLToVLTable = 0x17

var SLToVLTableLayout = Layout{
	Name: "SLToVLTable", Help: "The virtual lane of each service level, for one way through a node", Size: 8,
	Class: ClassSMP, ID: AttrSLToVLTable,
	Modifier: ModifierCustom,
	Fields: []Field{
		{Name: "vls", Offset: 0, Width: 4, Kind: KindUint, Count: 16, Help: "Virtual lane, by service level; 15 drops the packet"},
	},
}

// SLToVLTable: The virtual lane of each service level, for one way through a node.
type SLToVLTable []byte

func NewSLToVLTable() SLToVLTable { return make(SLToVLTable, 8) }

func (r SLToVLTable) VLs(i int) uint8       { return uint8(Bits(r, 0+i*4, 4)) }
func (r SLToVLTable) SetVLs(i int, v uint8) { SetBits(r, 0+i*4, 4, uint64(v)) }

var VLWeightLayout = Layout{
	Name: "VLWeight", Help: "A virtual lane's turn on a link", Size: 2,
	Fields: []Field{
		{Name: "vl", Offset: 4, Width: 4, Kind: KindUint, Help: "Virtual lane"},
		{Name: "weight", Offset: 8, Width: 8, Kind: KindUint, Help: "Units of 64 bytes that it may send; 0 skips the entry"},
	},
}

// VLWeight: A virtual lane's turn on a link.
type VLWeight []byte

func NewVLWeight() VLWeight { return make(VLWeight, 2) }

func (r VLWeight) VL() uint8         { return uint8(Bits(r, 4, 4)) }
func (r VLWeight) SetVL(v uint8)     { SetBits(r, 4, 4, uint64(v)) }
func (r VLWeight) Weight() uint8     { return uint8(Bits(r, 8, 8)) }
func (r VLWeight) SetWeight(v uint8) { SetBits(r, 8, 8, uint64(v)) }

const AttrVLArbitrationTable = 0x18

var VLArbitrationTableLayout = Layout{
	Name: "VLArbitrationTable", Help: "One block of a port's arbitration table: 1 and 2 are low priority, 3 and 4 high", Size: 64,
	Class: ClassSMP, ID: AttrVLArbitrationTable,
	Modifier: ModifierCustom,
	Fields: []Field{
		{Name: "entries", Offset: 0, Width: 16, Kind: KindStruct, Layout: &VLWeightLayout, Count: 32, Help: "Turns, in order"},
	},
}

// VLArbitrationTable: One block of a port's arbitration table: 1 and 2 are low priority, 3 and 4 high.
type VLArbitrationTable []byte

func NewVLArbitrationTable() VLArbitrationTable { return make(VLArbitrationTable, 64) }

func (r VLArbitrationTable) Entries(i int) VLWeight { return VLWeight(r[0+i*2:][:2]) }

const AttrMulticastForwardingTable = 0x1b

var MulticastForwardingTableLayout = Layout{
	Name: "MulticastForwardingTable", Help: "One block of a switch's multicast routes, for 16 of its ports", Size: 64,
	Class: ClassSMP, ID: AttrMulticastForwardingTable,
	Modifier: ModifierCustom,
	Fields: []Field{
		{Name: "port_masks", Offset: 0, Width: 16, Kind: KindHex, Count: 32, Help: "The ports that each MLID leaves by; bit 0 is the lowest port"},
	},
}

// MulticastForwardingTable: One block of a switch's multicast routes, for 16 of its ports.
type MulticastForwardingTable []byte

func NewMulticastForwardingTable() MulticastForwardingTable {
	return make(MulticastForwardingTable, 64)
}

func (r MulticastForwardingTable) PortMasks(i int) uint16       { return uint16(Bits(r, 0+i*16, 16)) }
func (r MulticastForwardingTable) SetPortMasks(i int, v uint16) { SetBits(r, 0+i*16, 16, uint64(v)) }
