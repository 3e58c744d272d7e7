// Code generated from spec/ by gen; DO NOT EDIT.

package mad

const AttrSLToVLTableRecord = 0x13

var SLToVLTableRecordLayout = Layout{
	Name: "SLToVLTableRecord", Help: "The SA's copy of an SL-to-VL table", Size: 16,
	Class: ClassSA, ID: AttrSLToVLTableRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "input_port_num", Offset: 16, Width: 8, Kind: KindUint, Mask: 0x2, Help: "Port that packets enter a switch by"},
		{Name: "output_port_num", Offset: 24, Width: 8, Kind: KindUint, Mask: 0x4, Help: "Port that packets leave by"},
		{Name: "vls", Offset: 64, Width: 4, Kind: KindUint, Count: 16, Help: "Virtual lane, by service level; 15 drops the packet"},
	},
}

// SLToVLTableRecord: The SA's copy of an SL-to-VL table.
type SLToVLTableRecord []byte

func NewSLToVLTableRecord() SLToVLTableRecord { return make(SLToVLTableRecord, 16) }

func (r SLToVLTableRecord) SLToVLTable() SLToVLTable { return SLToVLTable(r[8:]) }
func (r SLToVLTableRecord) LID() uint16              { return uint16(Bits(r, 0, 16)) }
func (r SLToVLTableRecord) SetLID(v uint16)          { SetBits(r, 0, 16, uint64(v)) }
func (r SLToVLTableRecord) InputPortNum() uint8      { return uint8(Bits(r, 16, 8)) }
func (r SLToVLTableRecord) SetInputPortNum(v uint8)  { SetBits(r, 16, 8, uint64(v)) }
func (r SLToVLTableRecord) OutputPortNum() uint8     { return uint8(Bits(r, 24, 8)) }
func (r SLToVLTableRecord) SetOutputPortNum(v uint8) { SetBits(r, 24, 8, uint64(v)) }

const AttrSwitchInfoRecord = 0x14

var SwitchInfoRecordLayout = Layout{
	Name: "SwitchInfoRecord", Help: "The SA's copy of a switch's SwitchInfo", Size: 24,
	Class: ClassSA, ID: AttrSwitchInfoRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the switch"},
		{Name: "linear_fdb_cap", Offset: 32, Width: 16, Kind: KindUint, Help: "Entries in the linear forwarding table"},
		{Name: "random_fdb_cap", Offset: 48, Width: 16, Kind: KindUint, Help: "Entries in the random forwarding table"},
		{Name: "multicast_fdb_cap", Offset: 64, Width: 16, Kind: KindUint, Help: "Entries in the multicast forwarding table"},
		{Name: "linear_fdb_top", Offset: 80, Width: 16, Kind: KindUint, Help: "Highest LID that is forwarded"},
		{Name: "default_port", Offset: 96, Width: 8, Kind: KindUint, Help: "Port for LIDs that the random table lacks"},
		{Name: "default_multicast_primary_port", Offset: 104, Width: 8, Kind: KindUint, Help: "Port for MLIDs that the table lacks"},
		{Name: "default_multicast_not_primary_port", Offset: 112, Width: 8, Kind: KindUint, Help: "The same, for packets from the primary port"},
		{Name: "life_time_value", Offset: 120, Width: 5, Kind: KindUint, Help: "Packet lifetime: 4.096 us times 2 to this power"},
		{Name: "port_state_change", Offset: 125, Width: 1, Kind: KindBool, HasNoOp: true, NoOp: 0, Help: "A port changed state since the SM last looked; a Set of 1 clears it"},
		{Name: "optimized_sl_to_vl_mapping", Offset: 126, Width: 2, Kind: KindUint, Help: "One Set can program the SL-to-VL tables of all ports"},
		{Name: "lids_per_port", Offset: 128, Width: 16, Kind: KindUint, Help: "LID ranges a port, with a random table"},
		{Name: "partition_enforcement_cap", Offset: 144, Width: 16, Kind: KindUint, Help: "Entries in an external port's P_Key table"},
		{Name: "inbound_enforcement_cap", Offset: 160, Width: 1, Kind: KindBool, Help: "Can enforce partitions on the way in"},
		{Name: "outbound_enforcement_cap", Offset: 161, Width: 1, Kind: KindBool, Help: "Can enforce partitions on the way out"},
		{Name: "filter_raw_inbound_cap", Offset: 162, Width: 1, Kind: KindBool, Help: "Can filter raw packets on the way in"},
		{Name: "filter_raw_outbound_cap", Offset: 163, Width: 1, Kind: KindBool, Help: "Can filter raw packets on the way out"},
		{Name: "enhanced_port0", Offset: 164, Width: 1, Kind: KindBool, Help: "Port 0 is a full end port"},
		{Name: "multicast_fdb_top", Offset: 176, Width: 16, Kind: KindHex, Help: "Highest MLID that is forwarded"},
	},
}

// SwitchInfoRecord: The SA's copy of a switch's SwitchInfo.
type SwitchInfoRecord []byte

func NewSwitchInfoRecord() SwitchInfoRecord { return make(SwitchInfoRecord, 24) }

func (r SwitchInfoRecord) SwitchInfo() SwitchInfo { return SwitchInfo(r[4:]) }
func (r SwitchInfoRecord) LID() uint16            { return uint16(Bits(r, 0, 16)) }
func (r SwitchInfoRecord) SetLID(v uint16)        { SetBits(r, 0, 16, uint64(v)) }

const AttrLFTRecord = 0x15

var LFTRecordLayout = Layout{
	Name: "LFTRecord", Help: "The SA's copy of one block of a switch's unicast routes", Size: 72,
	Class: ClassSA, ID: AttrLFTRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the switch"},
		{Name: "block_num", Offset: 16, Width: 16, Kind: KindUint, Mask: 0x2, Help: "Block of 64 LIDs"},
		{Name: "ports", Offset: 64, Width: 8, Kind: KindUint, Count: 64, Help: "The port that each LID leaves by; 255 for none"},
	},
}

// LFTRecord: The SA's copy of one block of a switch's unicast routes.
type LFTRecord []byte

func NewLFTRecord() LFTRecord { return make(LFTRecord, 72) }

func (r LFTRecord) LinearForwardingTable() LinearForwardingTable { return LinearForwardingTable(r[8:]) }
func (r LFTRecord) LID() uint16                                  { return uint16(Bits(r, 0, 16)) }
func (r LFTRecord) SetLID(v uint16)                              { SetBits(r, 0, 16, uint64(v)) }
func (r LFTRecord) BlockNum() uint16                             { return uint16(Bits(r, 16, 16)) }
func (r LFTRecord) SetBlockNum(v uint16)                         { SetBits(r, 16, 16, uint64(v)) }

const AttrMFTRecord = 0x17

var MFTRecordLayout = Layout{
	Name: "MFTRecord", Help: "The SA's copy of one block of a switch's multicast routes", Size: 72,
	Class: ClassSA, ID: AttrMFTRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the switch"},
		{Name: "position", Offset: 16, Width: 4, Kind: KindUint, Mask: 0x2, Help: "Group of 16 ports"},
		{Name: "block_num", Offset: 23, Width: 9, Kind: KindUint, Mask: 0x8, Help: "Block of 32 MLIDs"},
		{Name: "port_masks", Offset: 64, Width: 16, Kind: KindHex, Count: 32, Help: "The ports that each MLID leaves by; bit 0 is the lowest port"},
	},
}

// MFTRecord: The SA's copy of one block of a switch's multicast routes.
type MFTRecord []byte

func NewMFTRecord() MFTRecord { return make(MFTRecord, 72) }

func (r MFTRecord) MulticastForwardingTable() MulticastForwardingTable {
	return MulticastForwardingTable(r[8:])
}
func (r MFTRecord) LID() uint16          { return uint16(Bits(r, 0, 16)) }
func (r MFTRecord) SetLID(v uint16)      { SetBits(r, 0, 16, uint64(v)) }
func (r MFTRecord) Position() uint8      { return uint8(Bits(r, 16, 4)) }
func (r MFTRecord) SetPosition(v uint8)  { SetBits(r, 16, 4, uint64(v)) }
func (r MFTRecord) BlockNum() uint16     { return uint16(Bits(r, 23, 9)) }
func (r MFTRecord) SetBlockNum(v uint16) { SetBits(r, 23, 9, uint64(v)) }

const AttrSMInfoRecord = 0x18

var SMInfoRecordLayout = Layout{
	Name: "SMInfoRecord", Help: "A subnet manager that the SA knows", Size: 25,
	Class: ClassSA, ID: AttrSMInfoRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the SM's port"},
		{Name: "guid", Offset: 32, Width: 64, Kind: KindGUID, Mask: 0x4, Help: "GUID of the SM's port"},
		{Name: "sm_key", Offset: 96, Width: 64, Kind: KindSecret, Mask: 0x8, Help: "Key that the SMs of a subnet share"},
		{Name: "act_count", Offset: 160, Width: 32, Kind: KindUint, Mask: 0x10, Help: "Goes up while the SM works"},
		{Name: "priority", Offset: 192, Width: 4, Kind: KindUint, Mask: 0x20, Help: "The highest becomes master"},
		{Name: "sm_state", Offset: 196, Width: 4, Kind: KindEnum, Enum: &SMStateEnum, Mask: 0x40, Help: "State"},
	},
}

// SMInfoRecord: A subnet manager that the SA knows.
type SMInfoRecord []byte

func NewSMInfoRecord() SMInfoRecord { return make(SMInfoRecord, 25) }

func (r SMInfoRecord) SMInfo() SMInfo  { return SMInfo(r[4:]) }
func (r SMInfoRecord) LID() uint16     { return uint16(Bits(r, 0, 16)) }
func (r SMInfoRecord) SetLID(v uint16) { SetBits(r, 0, 16, uint64(v)) }

const AttrGUIDInfoRecord = 0x30

var GUIDInfoRecordLayout = Layout{
	Name: "GUIDInfoRecord", Help: "The SA's copy of one block of a port's GUIDs", Size: 72,
	Class: ClassSA, ID: AttrGUIDInfoRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the port"},
		{Name: "block_num", Offset: 16, Width: 8, Kind: KindUint, Mask: 0x2, Help: "Block of 8 GUIDs"},
		{Name: "guids", Offset: 64, Width: 64, Kind: KindGUID, Count: 8, Mask: 0xff0, Help: "The port's own GUID, then its aliases; 0 for none"},
	},
}

// GUIDInfoRecord: The SA's copy of one block of a port's GUIDs.
type GUIDInfoRecord []byte

func NewGUIDInfoRecord() GUIDInfoRecord { return make(GUIDInfoRecord, 72) }

func (r GUIDInfoRecord) GUIDInfo() GUIDInfo  { return GUIDInfo(r[8:]) }
func (r GUIDInfoRecord) LID() uint16         { return uint16(Bits(r, 0, 16)) }
func (r GUIDInfoRecord) SetLID(v uint16)     { SetBits(r, 0, 16, uint64(v)) }
func (r GUIDInfoRecord) BlockNum() uint8     { return uint8(Bits(r, 16, 8)) }
func (r GUIDInfoRecord) SetBlockNum(v uint8) { SetBits(r, 16, 8, uint64(v)) }

const AttrServiceRecord = 0x31

var ServiceRecordLayout = Layout{
	Name: "ServiceRecord", Help: "A service that a port has registered", Size: 176,
	Class: ClassSA, ID: AttrServiceRecord,
	Fields: []Field{
		{Name: "service_id", Offset: 0, Width: 64, Kind: KindHex, Mask: 0x1, Help: "Service ID"},
		{Name: "service_gid", Offset: 64, Width: 128, Kind: KindGID, Mask: 0x2, Help: "Port that offers it"},
		{Name: "service_p_key", Offset: 192, Width: 16, Kind: KindHex, Mask: 0x4, Help: "Partition that it is offered in"},
		{Name: "service_lease", Offset: 224, Width: 32, Kind: KindUint, Mask: 0x10, Help: "Seconds left; 0xffffffff for ever"},
		{Name: "service_key", Offset: 256, Width: 128, Kind: KindSecret, Mask: 0x20, Help: "Key that guards the name"},
		{Name: "service_name", Offset: 384, Width: 512, Kind: KindText, Mask: 0x40, Help: "Name"},
		{Name: "service_data8", Offset: 896, Width: 8, Kind: KindHex, Count: 16, Mask: 0x7fff80, Help: "The service's own bytes"},
		{Name: "service_data16", Offset: 1024, Width: 16, Kind: KindHex, Count: 8, Mask: 0x7f800000, Help: "The service's own 16-bit values"},
		{Name: "service_data32", Offset: 1152, Width: 32, Kind: KindHex, Count: 4, Mask: 0x780000000, Help: "The service's own 32-bit values"},
		{Name: "service_data64", Offset: 1280, Width: 64, Kind: KindHex, Count: 2, Mask: 0x1800000000, Help: "The service's own 64-bit values"},
	},
}

// ServiceRecord: A service that a port has registered.
type ServiceRecord []byte

func NewServiceRecord() ServiceRecord { return make(ServiceRecord, 176) }

func (r ServiceRecord) ServiceID() uint64                { return uint64(Bits(r, 0, 64)) }
func (r ServiceRecord) SetServiceID(v uint64)            { SetBits(r, 0, 64, uint64(v)) }
func (r ServiceRecord) ServiceGID() GID                  { return GID(r[8:24]) }
func (r ServiceRecord) SetServiceGID(v GID)              { copy(r[8:24], v[:]) }
func (r ServiceRecord) ServicePKey() uint16              { return uint16(Bits(r, 192, 16)) }
func (r ServiceRecord) SetServicePKey(v uint16)          { SetBits(r, 192, 16, uint64(v)) }
func (r ServiceRecord) ServiceLease() uint32             { return uint32(Bits(r, 224, 32)) }
func (r ServiceRecord) SetServiceLease(v uint32)         { SetBits(r, 224, 32, uint64(v)) }
func (r ServiceRecord) ServiceKey() []byte               { return r[32:48] }
func (r ServiceRecord) ServiceName() string              { return Text(r[48:112]) }
func (r ServiceRecord) SetServiceName(v string)          { SetText(r[48:112], v) }
func (r ServiceRecord) ServiceData8(i int) uint8         { return uint8(Bits(r, 896+i*8, 8)) }
func (r ServiceRecord) SetServiceData8(i int, v uint8)   { SetBits(r, 896+i*8, 8, uint64(v)) }
func (r ServiceRecord) ServiceData16(i int) uint16       { return uint16(Bits(r, 1024+i*16, 16)) }
func (r ServiceRecord) SetServiceData16(i int, v uint16) { SetBits(r, 1024+i*16, 16, uint64(v)) }
func (r ServiceRecord) ServiceData32(i int) uint32       { return uint32(Bits(r, 1152+i*32, 32)) }
func (r ServiceRecord) SetServiceData32(i int, v uint32) { SetBits(r, 1152+i*32, 32, uint64(v)) }
func (r ServiceRecord) ServiceData64(i int) uint64       { return uint64(Bits(r, 1280+i*64, 64)) }
func (r ServiceRecord) SetServiceData64(i int, v uint64) { SetBits(r, 1280+i*64, 64, uint64(v)) }

const AttrPKeyTableRecord = 0x33

var PKeyTableRecordLayout = Layout{
	Name: "PKeyTableRecord", Help: "The SA's copy of one block of a port's partitions", Size: 72,
	Class: ClassSA, ID: AttrPKeyTableRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "block_num", Offset: 16, Width: 16, Kind: KindUint, Mask: 0x2, Help: "Block of 32 keys; OpenSM answers with its bytes swapped, 256 for 1"},
		{Name: "port_num", Offset: 32, Width: 8, Kind: KindUint, Mask: 0x4, Help: "Port number"},
		{Name: "p_keys", Offset: 64, Width: 16, Kind: KindHex, Count: 32, Help: "Partition keys; the top bit marks a full member"},
	},
}

// PKeyTableRecord: The SA's copy of one block of a port's partitions.
type PKeyTableRecord []byte

func NewPKeyTableRecord() PKeyTableRecord { return make(PKeyTableRecord, 72) }

func (r PKeyTableRecord) PKeyTable() PKeyTable { return PKeyTable(r[8:]) }
func (r PKeyTableRecord) LID() uint16          { return uint16(Bits(r, 0, 16)) }
func (r PKeyTableRecord) SetLID(v uint16)      { SetBits(r, 0, 16, uint64(v)) }
func (r PKeyTableRecord) BlockNum() uint16     { return uint16(Bits(r, 16, 16)) }
func (r PKeyTableRecord) SetBlockNum(v uint16) { SetBits(r, 16, 16, uint64(v)) }
func (r PKeyTableRecord) PortNum() uint8       { return uint8(Bits(r, 32, 8)) }
func (r PKeyTableRecord) SetPortNum(v uint8)   { SetBits(r, 32, 8, uint64(v)) }

const AttrVLArbitrationTableRecord = 0x36

var VLArbitrationTableRecordLayout = Layout{
	Name: "VLArbitrationTableRecord", Help: "The SA's copy of one block of a port's arbitration table", Size: 72,
	Class: ClassSA, ID: AttrVLArbitrationTableRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "output_port_num", Offset: 16, Width: 8, Kind: KindUint, Mask: 0x2, Help: "Port number"},
		{Name: "block_num", Offset: 24, Width: 8, Kind: KindUint, Mask: 0x4, Help: "1 and 2 are low priority, 3 and 4 high"},
		{Name: "entries", Offset: 64, Width: 16, Kind: KindStruct, Layout: &VLWeightLayout, Count: 32, Help: "Turns, in order"},
	},
}

// VLArbitrationTableRecord: The SA's copy of one block of a port's arbitration table.
type VLArbitrationTableRecord []byte

func NewVLArbitrationTableRecord() VLArbitrationTableRecord {
	return make(VLArbitrationTableRecord, 72)
}

func (r VLArbitrationTableRecord) VLArbitrationTable() VLArbitrationTable {
	return VLArbitrationTable(r[8:])
}
func (r VLArbitrationTableRecord) LID() uint16              { return uint16(Bits(r, 0, 16)) }
func (r VLArbitrationTableRecord) SetLID(v uint16)          { SetBits(r, 0, 16, uint64(v)) }
func (r VLArbitrationTableRecord) OutputPortNum() uint8     { return uint8(Bits(r, 16, 8)) }
func (r VLArbitrationTableRecord) SetOutputPortNum(v uint8) { SetBits(r, 16, 8, uint64(v)) }
func (r VLArbitrationTableRecord) BlockNum() uint8          { return uint8(Bits(r, 24, 8)) }
func (r VLArbitrationTableRecord) SetBlockNum(v uint8)      { SetBits(r, 24, 8, uint64(v)) }

// JoinState: How a port belongs to a multicast group.
type JoinState uint8

const (
	JoinStateFullMember         JoinState = 0x1
	JoinStateNonMember          JoinState = 0x2
	JoinStateSendOnlyNonMember  JoinState = 0x4
	JoinStateSendOnlyFullMember JoinState = 0x8
)

func (v JoinState) String() string { return JoinStateEnum.Text(uint64(v)) }

var JoinStateEnum = Enum{Name: "JoinState", Help: "How a port belongs to a multicast group", Flags: true, Values: []EnumValue{
	{Value: 0x1, Text: "FullMember"},
	{Value: 0x2, Text: "NonMember"},
	{Value: 0x4, Text: "SendOnlyNonMember"},
	{Value: 0x8, Text: "SendOnlyFullMember"},
}}

const AttrMCMemberRecord = 0x38

var MCMemberRecordLayout = Layout{
	Name: "MCMemberRecord", Help: "A multicast group, or a port's membership of it", Size: 52,
	Class: ClassSA, ID: AttrMCMemberRecord,
	Fields: []Field{
		{Name: "mgid", Offset: 0, Width: 128, Kind: KindGID, Mask: 0x1, Help: "The group"},
		{Name: "port_gid", Offset: 128, Width: 128, Kind: KindGID, Mask: 0x2, Help: "The member; zero to an untrusted requester"},
		{Name: "q_key", Offset: 256, Width: 32, Kind: KindHex, Mask: 0x4, Help: "Q_Key"},
		{Name: "mlid", Offset: 288, Width: 16, Kind: KindHex, Mask: 0x8, Help: "Multicast LID"},
		{Name: "mtu_selector", Offset: 304, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x10, Help: "How mtu is compared"},
		{Name: "mtu", Offset: 306, Width: 6, Kind: KindEnum, Enum: &MTUEnum, Mask: 0x20, Help: "MTU"},
		{Name: "tclass", Offset: 312, Width: 8, Kind: KindUint, Mask: 0x40, Help: "Traffic class"},
		{Name: "p_key", Offset: 320, Width: 16, Kind: KindHex, Mask: 0x80, Help: "Partition"},
		{Name: "rate_selector", Offset: 336, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x100, Help: "How rate is compared"},
		{Name: "rate", Offset: 338, Width: 6, Kind: KindEnum, Enum: &RateEnum, Mask: 0x200, Help: "Rate"},
		{Name: "packet_life_selector", Offset: 344, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x400, Help: "How packet_life is compared"},
		{Name: "packet_life", Offset: 346, Width: 6, Kind: KindUint, Mask: 0x800, Help: "Packet lifetime: 4.096 us times 2 to this power"},
		{Name: "sl", Offset: 352, Width: 4, Kind: KindUint, Mask: 0x1000, Help: "Service level"},
		{Name: "flow_label", Offset: 356, Width: 20, Kind: KindHex, Mask: 0x2000, Help: "Flow label"},
		{Name: "hop_limit", Offset: 376, Width: 8, Kind: KindUint, Mask: 0x4000, Help: "Routers that a packet may cross"},
		{Name: "scope", Offset: 384, Width: 4, Kind: KindUint, Mask: 0x8000, Help: "Scope of the MGID; 2 is the subnet"},
		{Name: "join_state", Offset: 388, Width: 4, Kind: KindFlags, Enum: &JoinStateEnum, Mask: 0x10000, Help: "Kind of membership"},
		{Name: "proxy_join", Offset: 392, Width: 1, Kind: KindBool, Mask: 0x20000, Help: "Another port joined for the member"},
	},
}

// MCMemberRecord: A multicast group, or a port's membership of it.
type MCMemberRecord []byte

func NewMCMemberRecord() MCMemberRecord { return make(MCMemberRecord, 52) }

func (r MCMemberRecord) MGID() GID                        { return GID(r[0:16]) }
func (r MCMemberRecord) SetMGID(v GID)                    { copy(r[0:16], v[:]) }
func (r MCMemberRecord) PortGID() GID                     { return GID(r[16:32]) }
func (r MCMemberRecord) SetPortGID(v GID)                 { copy(r[16:32], v[:]) }
func (r MCMemberRecord) QKey() uint32                     { return uint32(Bits(r, 256, 32)) }
func (r MCMemberRecord) SetQKey(v uint32)                 { SetBits(r, 256, 32, uint64(v)) }
func (r MCMemberRecord) MLID() uint16                     { return uint16(Bits(r, 288, 16)) }
func (r MCMemberRecord) SetMLID(v uint16)                 { SetBits(r, 288, 16, uint64(v)) }
func (r MCMemberRecord) MTUSelector() Selector            { return Selector(Bits(r, 304, 2)) }
func (r MCMemberRecord) SetMTUSelector(v Selector)        { SetBits(r, 304, 2, uint64(v)) }
func (r MCMemberRecord) MTU() MTU                         { return MTU(Bits(r, 306, 6)) }
func (r MCMemberRecord) SetMTU(v MTU)                     { SetBits(r, 306, 6, uint64(v)) }
func (r MCMemberRecord) Tclass() uint8                    { return uint8(Bits(r, 312, 8)) }
func (r MCMemberRecord) SetTclass(v uint8)                { SetBits(r, 312, 8, uint64(v)) }
func (r MCMemberRecord) PKey() uint16                     { return uint16(Bits(r, 320, 16)) }
func (r MCMemberRecord) SetPKey(v uint16)                 { SetBits(r, 320, 16, uint64(v)) }
func (r MCMemberRecord) RateSelector() Selector           { return Selector(Bits(r, 336, 2)) }
func (r MCMemberRecord) SetRateSelector(v Selector)       { SetBits(r, 336, 2, uint64(v)) }
func (r MCMemberRecord) Rate() Rate                       { return Rate(Bits(r, 338, 6)) }
func (r MCMemberRecord) SetRate(v Rate)                   { SetBits(r, 338, 6, uint64(v)) }
func (r MCMemberRecord) PacketLifeSelector() Selector     { return Selector(Bits(r, 344, 2)) }
func (r MCMemberRecord) SetPacketLifeSelector(v Selector) { SetBits(r, 344, 2, uint64(v)) }
func (r MCMemberRecord) PacketLife() uint8                { return uint8(Bits(r, 346, 6)) }
func (r MCMemberRecord) SetPacketLife(v uint8)            { SetBits(r, 346, 6, uint64(v)) }
func (r MCMemberRecord) SL() uint8                        { return uint8(Bits(r, 352, 4)) }
func (r MCMemberRecord) SetSL(v uint8)                    { SetBits(r, 352, 4, uint64(v)) }
func (r MCMemberRecord) FlowLabel() uint32                { return uint32(Bits(r, 356, 20)) }
func (r MCMemberRecord) SetFlowLabel(v uint32)            { SetBits(r, 356, 20, uint64(v)) }
func (r MCMemberRecord) HopLimit() uint8                  { return uint8(Bits(r, 376, 8)) }
func (r MCMemberRecord) SetHopLimit(v uint8)              { SetBits(r, 376, 8, uint64(v)) }
func (r MCMemberRecord) Scope() uint8                     { return uint8(Bits(r, 384, 4)) }
func (r MCMemberRecord) SetScope(v uint8)                 { SetBits(r, 384, 4, uint64(v)) }
func (r MCMemberRecord) JoinState() JoinState             { return JoinState(Bits(r, 388, 4)) }
func (r MCMemberRecord) SetJoinState(v JoinState)         { SetBits(r, 388, 4, uint64(v)) }
func (r MCMemberRecord) ProxyJoin() bool                  { return Bits(r, 392, 1) != 0 }
func (r MCMemberRecord) SetProxyJoin(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 392, 1, bit)
}

const AttrMultiPathRecord = 0x3a

var MultiPathRecordLayout = Layout{
	Name: "MultiPathRecord", Help: "A request for the paths between two sets of ports; PathRecords come back", Size: 200,
	Class: ClassSA, ID: AttrMultiPathRecord,
	Fields: []Field{
		{Name: "raw_traffic", Offset: 0, Width: 1, Kind: KindBool, Mask: 0x1, Help: "The paths are for raw packets"},
		{Name: "flow_label", Offset: 4, Width: 20, Kind: KindHex, Mask: 0x4, Help: "Flow label"},
		{Name: "hop_limit", Offset: 24, Width: 8, Kind: KindUint, Mask: 0x8, Help: "Routers that a packet may cross"},
		{Name: "tclass", Offset: 32, Width: 8, Kind: KindUint, Mask: 0x10, Help: "Traffic class"},
		{Name: "reversible", Offset: 40, Width: 1, Kind: KindBool, Mask: 0x20, Help: "The paths must work in both directions"},
		{Name: "numb_path", Offset: 41, Width: 7, Kind: KindUint, Mask: 0x40, Help: "The most paths wanted"},
		{Name: "p_key", Offset: 48, Width: 16, Kind: KindHex, Mask: 0x80, Help: "Partition"},
		{Name: "qos_class", Offset: 64, Width: 12, Kind: KindUint, Mask: 0x100, Help: "QoS class"},
		{Name: "sl", Offset: 76, Width: 4, Kind: KindUint, Mask: 0x200, Help: "Service level"},
		{Name: "mtu_selector", Offset: 80, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x400, Help: "How mtu is compared"},
		{Name: "mtu", Offset: 82, Width: 6, Kind: KindEnum, Enum: &MTUEnum, Mask: 0x800, Help: "MTU"},
		{Name: "rate_selector", Offset: 88, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x1000, Help: "How rate is compared"},
		{Name: "rate", Offset: 90, Width: 6, Kind: KindEnum, Enum: &RateEnum, Mask: 0x2000, Help: "Rate"},
		{Name: "packet_life_selector", Offset: 96, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x4000, Help: "How packet_life is compared"},
		{Name: "packet_life", Offset: 98, Width: 6, Kind: KindUint, Mask: 0x8000, Help: "Packet lifetime: 4.096 us times 2 to this power"},
		{Name: "service_id_high", Offset: 104, Width: 8, Kind: KindHex, Mask: 0x10000, Help: "Top 8 bits of the service ID"},
		{Name: "independence", Offset: 112, Width: 2, Kind: KindUint, Mask: 0x20000, Help: "1 asks for paths that share as little as possible"},
		{Name: "sgid_count", Offset: 120, Width: 8, Kind: KindUint, Mask: 0x80000, Help: "Sources in gids"},
		{Name: "dgid_count", Offset: 128, Width: 8, Kind: KindUint, Mask: 0x100000, Help: "Destinations in gids"},
		{Name: "service_id_low", Offset: 136, Width: 56, Kind: KindHex, Mask: 0x200000, Help: "Low 56 bits of the service ID"},
		{Name: "gids", Offset: 192, Width: 128, Kind: KindGID, Count: 11, Help: "The sources, then the destinations"},
	},
}

// MultiPathRecord: A request for the paths between two sets of ports; PathRecords come back.
type MultiPathRecord []byte

func NewMultiPathRecord() MultiPathRecord { return make(MultiPathRecord, 200) }

func (r MultiPathRecord) RawTraffic() bool { return Bits(r, 0, 1) != 0 }
func (r MultiPathRecord) SetRawTraffic(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 0, 1, bit)
}
func (r MultiPathRecord) FlowLabel() uint32     { return uint32(Bits(r, 4, 20)) }
func (r MultiPathRecord) SetFlowLabel(v uint32) { SetBits(r, 4, 20, uint64(v)) }
func (r MultiPathRecord) HopLimit() uint8       { return uint8(Bits(r, 24, 8)) }
func (r MultiPathRecord) SetHopLimit(v uint8)   { SetBits(r, 24, 8, uint64(v)) }
func (r MultiPathRecord) Tclass() uint8         { return uint8(Bits(r, 32, 8)) }
func (r MultiPathRecord) SetTclass(v uint8)     { SetBits(r, 32, 8, uint64(v)) }
func (r MultiPathRecord) Reversible() bool      { return Bits(r, 40, 1) != 0 }
func (r MultiPathRecord) SetReversible(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 40, 1, bit)
}
func (r MultiPathRecord) NumbPath() uint8                  { return uint8(Bits(r, 41, 7)) }
func (r MultiPathRecord) SetNumbPath(v uint8)              { SetBits(r, 41, 7, uint64(v)) }
func (r MultiPathRecord) PKey() uint16                     { return uint16(Bits(r, 48, 16)) }
func (r MultiPathRecord) SetPKey(v uint16)                 { SetBits(r, 48, 16, uint64(v)) }
func (r MultiPathRecord) QosClass() uint16                 { return uint16(Bits(r, 64, 12)) }
func (r MultiPathRecord) SetQosClass(v uint16)             { SetBits(r, 64, 12, uint64(v)) }
func (r MultiPathRecord) SL() uint8                        { return uint8(Bits(r, 76, 4)) }
func (r MultiPathRecord) SetSL(v uint8)                    { SetBits(r, 76, 4, uint64(v)) }
func (r MultiPathRecord) MTUSelector() Selector            { return Selector(Bits(r, 80, 2)) }
func (r MultiPathRecord) SetMTUSelector(v Selector)        { SetBits(r, 80, 2, uint64(v)) }
func (r MultiPathRecord) MTU() MTU                         { return MTU(Bits(r, 82, 6)) }
func (r MultiPathRecord) SetMTU(v MTU)                     { SetBits(r, 82, 6, uint64(v)) }
func (r MultiPathRecord) RateSelector() Selector           { return Selector(Bits(r, 88, 2)) }
func (r MultiPathRecord) SetRateSelector(v Selector)       { SetBits(r, 88, 2, uint64(v)) }
func (r MultiPathRecord) Rate() Rate                       { return Rate(Bits(r, 90, 6)) }
func (r MultiPathRecord) SetRate(v Rate)                   { SetBits(r, 90, 6, uint64(v)) }
func (r MultiPathRecord) PacketLifeSelector() Selector     { return Selector(Bits(r, 96, 2)) }
func (r MultiPathRecord) SetPacketLifeSelector(v Selector) { SetBits(r, 96, 2, uint64(v)) }
func (r MultiPathRecord) PacketLife() uint8                { return uint8(Bits(r, 98, 6)) }
func (r MultiPathRecord) SetPacketLife(v uint8)            { SetBits(r, 98, 6, uint64(v)) }
func (r MultiPathRecord) ServiceIDHigh() uint8             { return uint8(Bits(r, 104, 8)) }
func (r MultiPathRecord) SetServiceIDHigh(v uint8)         { SetBits(r, 104, 8, uint64(v)) }
func (r MultiPathRecord) Independence() uint8              { return uint8(Bits(r, 112, 2)) }
func (r MultiPathRecord) SetIndependence(v uint8)          { SetBits(r, 112, 2, uint64(v)) }
func (r MultiPathRecord) SGIDCount() uint8                 { return uint8(Bits(r, 120, 8)) }
func (r MultiPathRecord) SetSGIDCount(v uint8)             { SetBits(r, 120, 8, uint64(v)) }
func (r MultiPathRecord) DGIDCount() uint8                 { return uint8(Bits(r, 128, 8)) }
func (r MultiPathRecord) SetDGIDCount(v uint8)             { SetBits(r, 128, 8, uint64(v)) }
func (r MultiPathRecord) ServiceIDLow() uint64             { return uint64(Bits(r, 136, 56)) }
func (r MultiPathRecord) SetServiceIDLow(v uint64)         { SetBits(r, 136, 56, uint64(v)) }
func (r MultiPathRecord) GIDs(i int) GID                   { return GID(r[24+i*16:][:16]) }
func (r MultiPathRecord) SetGIDs(i int, v GID)             { copy(r[24+i*16:][:16], v[:]) }

const AttrInformInfoRecord = 0xf3

var InformInfoRecordLayout = Layout{
	Name: "InformInfoRecord", Help: "A subscription to events", Size: 60,
	Class: ClassSA, ID: AttrInformInfoRecord,
	Fields: []Field{
		{Name: "subscriber_gid", Offset: 0, Width: 128, Kind: KindGID, Mask: 0x1, Help: "The subscriber"},
		{Name: "enum", Offset: 128, Width: 16, Kind: KindUint, Mask: 0x2, Help: "Tells one subscriber's subscriptions apart"},
		{Name: "gid", Offset: 192, Width: 128, Kind: KindGID, Mask: 0x8, Help: "The port to hear about; zero to use the LID range"},
		{Name: "lid_range_begin", Offset: 320, Width: 16, Kind: KindLID, Mask: 0x10, Help: "First LID to hear about; 0xffff for all"},
		{Name: "lid_range_end", Offset: 336, Width: 16, Kind: KindLID, Mask: 0x20, Help: "Last LID to hear about"},
		{Name: "is_generic", Offset: 368, Width: 8, Kind: KindUint, Mask: 0x80, Help: "1 for events that the specification defines, 0 for a vendor's"},
		{Name: "subscribe", Offset: 376, Width: 8, Kind: KindUint, Mask: 0x100, Help: "1 to subscribe, 0 to unsubscribe"},
		{Name: "type", Offset: 384, Width: 16, Kind: KindHex, Mask: 0x200, Help: "Type of notice; 0xffff for all"},
		{Name: "trap_number", Offset: 400, Width: 16, Kind: KindUint, Mask: 0x400, Help: "Which event, or the vendor's device ID; 0xffff for all"},
		{Name: "qpn", Offset: 416, Width: 24, Kind: KindHex, Mask: 0x800, Help: "Queue pair that reports go to"},
		{Name: "resp_time_value", Offset: 443, Width: 5, Kind: KindUint, Mask: 0x2000, Help: "The subscriber's longest response time: 4.096 us times 2 to this power"},
		{Name: "producer_type", Offset: 456, Width: 24, Kind: KindHex, Mask: 0x8000, Help: "Kind of producer, or the vendor's OUI; 0xffffff for all"},
	},
}

// InformInfoRecord: A subscription to events.
type InformInfoRecord []byte

func NewInformInfoRecord() InformInfoRecord { return make(InformInfoRecord, 60) }

func (r InformInfoRecord) InformInfo() InformInfo { return InformInfo(r[24:]) }
func (r InformInfoRecord) SubscriberGID() GID     { return GID(r[0:16]) }
func (r InformInfoRecord) SetSubscriberGID(v GID) { copy(r[0:16], v[:]) }
func (r InformInfoRecord) Enum() uint16           { return uint16(Bits(r, 128, 16)) }
func (r InformInfoRecord) SetEnum(v uint16)       { SetBits(r, 128, 16, uint64(v)) }
