// Code generated from spec/ by gen; DO NOT EDIT.

package mad

// Selector: How the SA compares a requested MTU, rate or lifetime.
type Selector uint8

const (
	SelectorGreater Selector = 0x0
	SelectorLess    Selector = 0x1
	SelectorExactly Selector = 0x2
	SelectorBest    Selector = 0x3
)

func (v Selector) String() string { return SelectorEnum.Text(uint64(v)) }

var SelectorEnum = Enum{Name: "Selector", Help: "How the SA compares a requested MTU, rate or lifetime", Flags: false, Values: []EnumValue{
	{Value: 0x0, Text: "greater"},
	{Value: 0x1, Text: "less"},
	{Value: 0x2, Text: "exactly"},
	{Value: 0x3, Text: "best"},
}}

// Rate: Rate of a path, in Gb/s.
type Rate uint8

const (
	Rate2p5  Rate = 0x2
	Rate10   Rate = 0x3
	Rate30   Rate = 0x4
	Rate5    Rate = 0x5
	Rate20   Rate = 0x6
	Rate40   Rate = 0x7
	Rate60   Rate = 0x8
	Rate80   Rate = 0x9
	Rate120  Rate = 0xa
	Rate14   Rate = 0xb
	Rate56   Rate = 0xc
	Rate112  Rate = 0xd
	Rate168  Rate = 0xe
	Rate25   Rate = 0xf
	Rate100  Rate = 0x10
	Rate200  Rate = 0x11
	Rate300  Rate = 0x12
	Rate28   Rate = 0x13
	Rate50   Rate = 0x14
	Rate400  Rate = 0x15
	Rate600  Rate = 0x16
	Rate800  Rate = 0x17
	Rate1200 Rate = 0x18
)

func (v Rate) String() string { return RateEnum.Text(uint64(v)) }

var RateEnum = Enum{Name: "Rate", Help: "Rate of a path, in Gb/s", Flags: false, Values: []EnumValue{
	{Value: 0x2, Text: "2.5"},
	{Value: 0x3, Text: "10"},
	{Value: 0x4, Text: "30"},
	{Value: 0x5, Text: "5"},
	{Value: 0x6, Text: "20"},
	{Value: 0x7, Text: "40"},
	{Value: 0x8, Text: "60"},
	{Value: 0x9, Text: "80"},
	{Value: 0xa, Text: "120"},
	{Value: 0xb, Text: "14"},
	{Value: 0xc, Text: "56"},
	{Value: 0xd, Text: "112"},
	{Value: 0xe, Text: "168"},
	{Value: 0xf, Text: "25"},
	{Value: 0x10, Text: "100"},
	{Value: 0x11, Text: "200"},
	{Value: 0x12, Text: "300"},
	{Value: 0x13, Text: "28"},
	{Value: 0x14, Text: "50"},
	{Value: 0x15, Text: "400"},
	{Value: 0x16, Text: "600"},
	{Value: 0x17, Text: "800"},
	{Value: 0x18, Text: "1200"},
}}

const AttrNodeRecord = 0x11

var NodeRecordLayout = Layout{
	Name: "NodeRecord", Help: "The SA's record of an end port and its node", Size: 108,
	Class: ClassSA, ID: AttrNodeRecord,
	Fields: []Field{
		{Name: "lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "Base LID of the port"},
		{Name: "base_version", Offset: 32, Width: 8, Kind: KindUint, Mask: 0x4, Help: "MAD base version"},
		{Name: "class_version", Offset: 40, Width: 8, Kind: KindUint, Mask: 0x8, Help: "Subnet management class version"},
		{Name: "node_type", Offset: 48, Width: 8, Kind: KindEnum, Enum: &NodeTypeEnum, Mask: 0x10, Help: "Kind of node"},
		{Name: "num_ports", Offset: 56, Width: 8, Kind: KindUint, Mask: 0x20, Help: "Number of physical ports"},
		{Name: "system_image_guid", Offset: 64, Width: 64, Kind: KindGUID, Mask: 0x40, Help: "Shared by the nodes of one system"},
		{Name: "node_guid", Offset: 128, Width: 64, Kind: KindGUID, Mask: 0x80, Help: "Node GUID"},
		{Name: "port_guid", Offset: 192, Width: 64, Kind: KindGUID, Mask: 0x100, Help: "GUID of the port that answered"},
		{Name: "partition_cap", Offset: 256, Width: 16, Kind: KindUint, Mask: 0x200, Help: "Entries in the P_Key table"},
		{Name: "device_id", Offset: 272, Width: 16, Kind: KindHex, Mask: 0x400, Help: "Vendor's device ID"},
		{Name: "revision", Offset: 288, Width: 32, Kind: KindHex, Mask: 0x800, Help: "Vendor's device revision"},
		{Name: "local_port_num", Offset: 320, Width: 8, Kind: KindUint, Mask: 0x1000, Help: "The port that the query came in by"},
		{Name: "vendor_id", Offset: 328, Width: 24, Kind: KindHex, Mask: 0x2000, Help: "Vendor's OUI"},
		{Name: "description", Offset: 352, Width: 512, Kind: KindText, Mask: 0x4000, Help: "Node description"},
	},
}

// NodeRecord: The SA's record of an end port and its node.
type NodeRecord []byte

func NewNodeRecord() NodeRecord { return make(NodeRecord, 108) }

func (r NodeRecord) NodeInfo() NodeInfo               { return NodeInfo(r[4:]) }
func (r NodeRecord) NodeDescription() NodeDescription { return NodeDescription(r[44:]) }
func (r NodeRecord) LID() uint16                      { return uint16(Bits(r, 0, 16)) }
func (r NodeRecord) SetLID(v uint16)                  { SetBits(r, 0, 16, uint64(v)) }

const AttrPortInfoRecord = 0x12

var PortInfoRecordLayout = Layout{
	Name: "PortInfoRecord", Help: "The SA's copy of a port's PortInfo", Size: 68,
	Class: ClassSA, ID: AttrPortInfoRecord,
	Fields: []Field{
		{Name: "endport_lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "port_num", Offset: 16, Width: 8, Kind: KindUint, Mask: 0x2, Help: "Port number"},
		{Name: "options", Offset: 24, Width: 8, Kind: KindHex, Mask: 0x4, Help: "0x80: the requester understands extended speeds"},
		{Name: "m_key", Offset: 32, Width: 64, Kind: KindSecret, Mask: 0x8, Help: "Management key"},
		{Name: "gid_prefix", Offset: 96, Width: 64, Kind: KindGUID, Mask: 0x10, Help: "Subnet prefix"},
		{Name: "lid", Offset: 160, Width: 16, Kind: KindLID, Mask: 0x20, Help: "Base LID"},
		{Name: "master_sm_lid", Offset: 176, Width: 16, Kind: KindLID, Mask: 0x40, Help: "LID of the master SM"},
		{Name: "capability_mask", Offset: 192, Width: 32, Kind: KindFlags, Enum: &CapabilityEnum, Mask: 0x80, Help: "What the port supports; on a switch, valid on port 0 only"},
		{Name: "diag_code", Offset: 224, Width: 16, Kind: KindHex, Mask: 0x100, Help: "Diagnostic code; 0 is healthy"},
		{Name: "m_key_lease_period", Offset: 240, Width: 16, Kind: KindUint, Mask: 0x200, Help: "Seconds that protection lasts after a violation"},
		{Name: "local_port_num", Offset: 256, Width: 8, Kind: KindUint, Mask: 0x400, Help: "The port that the query came in by"},
		{Name: "link_width_enabled", Offset: 264, Width: 8, Kind: KindFlags, Enum: &LinkWidthEnum, Mask: 0x800, HasNoOp: true, NoOp: 0, Help: "Widths allowed"},
		{Name: "link_width_supported", Offset: 272, Width: 8, Kind: KindFlags, Enum: &LinkWidthEnum, Mask: 0x1000, Help: "Widths possible"},
		{Name: "link_width_active", Offset: 280, Width: 8, Kind: KindFlags, Enum: &LinkWidthEnum, Mask: 0x2000, Help: "Width in use"},
		{Name: "link_speed_supported", Offset: 288, Width: 4, Kind: KindFlags, Enum: &LinkSpeedEnum, Mask: 0x4000, Help: "Speeds possible"},
		{Name: "port_state", Offset: 292, Width: 4, Kind: KindEnum, Enum: &PortStateEnum, Mask: 0x8000, HasNoOp: true, NoOp: 0, Help: "Logical state"},
		{Name: "phys_state", Offset: 296, Width: 4, Kind: KindEnum, Enum: &PhysStateEnum, Mask: 0x10000, HasNoOp: true, NoOp: 0, Help: "Physical state"},
		{Name: "link_down_default_state", Offset: 300, Width: 4, Kind: KindEnum, Enum: &PhysStateEnum, Mask: 0x20000, HasNoOp: true, NoOp: 0, Help: "Physical state after the link goes down"},
		{Name: "m_key_protect_bits", Offset: 304, Width: 2, Kind: KindUint, Mask: 0x40000, Help: "M_Key protection level"},
		{Name: "lmc", Offset: 309, Width: 3, Kind: KindUint, Mask: 0x100000, Help: "The port has 2 to this power LIDs"},
		{Name: "link_speed_active", Offset: 312, Width: 4, Kind: KindFlags, Enum: &LinkSpeedEnum, Mask: 0x200000, Help: "Speed in use, unless an extended one is"},
		{Name: "link_speed_enabled", Offset: 316, Width: 4, Kind: KindFlags, Enum: &LinkSpeedEnum, Mask: 0x400000, HasNoOp: true, NoOp: 0, Help: "Speeds allowed"},
		{Name: "neighbor_mtu", Offset: 320, Width: 4, Kind: KindEnum, Enum: &MTUEnum, Mask: 0x800000, Help: "MTU in use"},
		{Name: "master_sm_sl", Offset: 324, Width: 4, Kind: KindUint, Mask: 0x1000000, Help: "Service level towards the master SM"},
		{Name: "vl_cap", Offset: 328, Width: 4, Kind: KindEnum, Enum: &VLsEnum, Mask: 0x2000000, Help: "Virtual lanes possible"},
		{Name: "init_type", Offset: 332, Width: 4, Kind: KindHex, Mask: 0x4000000, Help: "Initialization that the port asks for"},
		{Name: "vl_high_limit", Offset: 336, Width: 8, Kind: KindUint, Mask: 0x8000000, Help: "High-priority limit, in units of 4 KB"},
		{Name: "vl_arbitration_high_cap", Offset: 344, Width: 8, Kind: KindUint, Mask: 0x10000000, Help: "Entries in the high-priority arbitration table"},
		{Name: "vl_arbitration_low_cap", Offset: 352, Width: 8, Kind: KindUint, Mask: 0x20000000, Help: "Entries in the low-priority arbitration table"},
		{Name: "init_type_reply", Offset: 360, Width: 4, Kind: KindHex, Mask: 0x40000000, Help: "Initialization that the SM did"},
		{Name: "mtu_cap", Offset: 364, Width: 4, Kind: KindEnum, Enum: &MTUEnum, Mask: 0x80000000, Help: "Largest MTU possible"},
		{Name: "vl_stall_count", Offset: 368, Width: 3, Kind: KindUint, Mask: 0x100000000, Help: "Drops in a row before a VL counts as stalled"},
		{Name: "hoq_life", Offset: 371, Width: 5, Kind: KindUint, Mask: 0x200000000, Help: "Head-of-queue lifetime: 4.096 us times 2 to this power"},
		{Name: "operational_vls", Offset: 376, Width: 4, Kind: KindEnum, Enum: &VLsEnum, Mask: 0x400000000, HasNoOp: true, NoOp: 0, Help: "Virtual lanes in use"},
		{Name: "partition_enforcement_inbound", Offset: 380, Width: 1, Kind: KindBool, Mask: 0x800000000, Help: "Partitions are enforced on the way in"},
		{Name: "partition_enforcement_outbound", Offset: 381, Width: 1, Kind: KindBool, Mask: 0x1000000000, Help: "Partitions are enforced on the way out"},
		{Name: "filter_raw_inbound", Offset: 382, Width: 1, Kind: KindBool, Mask: 0x2000000000, Help: "Raw packets are dropped on the way in"},
		{Name: "filter_raw_outbound", Offset: 383, Width: 1, Kind: KindBool, Mask: 0x4000000000, Help: "Raw packets are dropped on the way out"},
		{Name: "m_key_violations", Offset: 384, Width: 16, Kind: KindUint, Mask: 0x8000000000, Help: "SMPs with a wrong M_Key"},
		{Name: "p_key_violations", Offset: 400, Width: 16, Kind: KindUint, Mask: 0x10000000000, Help: "Packets with a wrong P_Key"},
		{Name: "q_key_violations", Offset: 416, Width: 16, Kind: KindUint, Mask: 0x20000000000, Help: "Packets with a wrong Q_Key"},
		{Name: "guid_cap", Offset: 432, Width: 8, Kind: KindUint, Mask: 0x40000000000, Help: "Entries in the GUID table"},
		{Name: "client_reregister", Offset: 440, Width: 1, Kind: KindBool, Mask: 0x80000000000, HasNoOp: true, NoOp: 0, Help: "In a Set, asks clients to register with the SA again"},
		{Name: "multicast_p_key_trap_suppression", Offset: 441, Width: 2, Kind: KindUint, Mask: 0x100000000000, Help: "No traps for multicast P_Key violations"},
		{Name: "subnet_timeout", Offset: 443, Width: 5, Kind: KindUint, Mask: 0x200000000000, Help: "Longest transit time: 4.096 us times 2 to this power"},
		{Name: "resp_time_value", Offset: 451, Width: 5, Kind: KindUint, Mask: 0x800000000000, Help: "Longest response time: 4.096 us times 2 to this power"},
		{Name: "local_phy_errors", Offset: 456, Width: 4, Kind: KindUint, Mask: 0x1000000000000, Help: "Threshold for local physical errors"},
		{Name: "overrun_errors", Offset: 460, Width: 4, Kind: KindUint, Mask: 0x2000000000000, Help: "Threshold for buffer overruns"},
		{Name: "max_credit_hint", Offset: 464, Width: 16, Kind: KindUint, Mask: 0x4000000000000, Help: "Most credits that a VL may need"},
		{Name: "link_speed_ext_active2", Offset: 481, Width: 2, Kind: KindFlags, Enum: &LinkSpeedExt2Enum, Help: "Speed in use, from XDR"},
		{Name: "link_speed_ext_supported2", Offset: 483, Width: 2, Kind: KindFlags, Enum: &LinkSpeedExt2Enum, Help: "Speeds possible, from XDR"},
		{Name: "link_speed_ext_enabled2", Offset: 485, Width: 3, Kind: KindFlags, Enum: &LinkSpeedExt2Enum, HasNoOp: true, NoOp: 0, Help: "Speeds allowed, from XDR"},
		{Name: "link_round_trip_latency", Offset: 488, Width: 24, Kind: KindUint, Mask: 0x10000000000000, Help: "Round trip of the link, in units of 4 ns"},
		{Name: "capability_mask2", Offset: 512, Width: 16, Kind: KindFlags, Enum: &Capability2Enum, Mask: 0x20000000000000, Help: "More of what the port supports"},
		{Name: "link_speed_ext_active", Offset: 528, Width: 4, Kind: KindFlags, Enum: &LinkSpeedExtEnum, Mask: 0x40000000000000, Help: "Extended speed in use"},
		{Name: "link_speed_ext_supported", Offset: 532, Width: 4, Kind: KindFlags, Enum: &LinkSpeedExtEnum, Mask: 0x80000000000000, Help: "Extended speeds possible"},
		{Name: "link_speed_ext_enabled", Offset: 539, Width: 5, Kind: KindFlags, Enum: &LinkSpeedExtEnum, Mask: 0x200000000000000, HasNoOp: true, NoOp: 0, Help: "Extended speeds allowed; 30 turns them off"},
	},
}

// PortInfoRecord: The SA's copy of a port's PortInfo.
type PortInfoRecord []byte

func NewPortInfoRecord() PortInfoRecord { return make(PortInfoRecord, 68) }

func (r PortInfoRecord) PortInfo() PortInfo     { return PortInfo(r[4:]) }
func (r PortInfoRecord) EndportLID() uint16     { return uint16(Bits(r, 0, 16)) }
func (r PortInfoRecord) SetEndportLID(v uint16) { SetBits(r, 0, 16, uint64(v)) }
func (r PortInfoRecord) PortNum() uint8         { return uint8(Bits(r, 16, 8)) }
func (r PortInfoRecord) SetPortNum(v uint8)     { SetBits(r, 16, 8, uint64(v)) }
func (r PortInfoRecord) Options() uint8         { return uint8(Bits(r, 24, 8)) }
func (r PortInfoRecord) SetOptions(v uint8)     { SetBits(r, 24, 8, uint64(v)) }

const AttrLinkRecord = 0x20

var LinkRecordLayout = Layout{
	Name: "LinkRecord", Help: "One direction of a cable", Size: 8,
	Class: ClassSA, ID: AttrLinkRecord,
	Fields: []Field{
		{Name: "from_lid", Offset: 0, Width: 16, Kind: KindLID, Mask: 0x1, Help: "LID at the near end"},
		{Name: "from_port", Offset: 16, Width: 8, Kind: KindUint, Mask: 0x2, Help: "Port at the near end"},
		{Name: "to_port", Offset: 24, Width: 8, Kind: KindUint, Mask: 0x4, Help: "Port at the far end"},
		{Name: "to_lid", Offset: 32, Width: 16, Kind: KindLID, Mask: 0x8, Help: "LID at the far end"},
	},
}

// LinkRecord: One direction of a cable.
type LinkRecord []byte

func NewLinkRecord() LinkRecord { return make(LinkRecord, 8) }

func (r LinkRecord) FromLID() uint16     { return uint16(Bits(r, 0, 16)) }
func (r LinkRecord) SetFromLID(v uint16) { SetBits(r, 0, 16, uint64(v)) }
func (r LinkRecord) FromPort() uint8     { return uint8(Bits(r, 16, 8)) }
func (r LinkRecord) SetFromPort(v uint8) { SetBits(r, 16, 8, uint64(v)) }
func (r LinkRecord) ToPort() uint8       { return uint8(Bits(r, 24, 8)) }
func (r LinkRecord) SetToPort(v uint8)   { SetBits(r, 24, 8, uint64(v)) }
func (r LinkRecord) ToLID() uint16       { return uint16(Bits(r, 32, 16)) }
func (r LinkRecord) SetToLID(v uint16)   { SetBits(r, 32, 16, uint64(v)) }

const AttrPathRecord = 0x35

var PathRecordLayout = Layout{
	Name: "PathRecord", Help: "How one port reaches another", Size: 64,
	Class: ClassSA, ID: AttrPathRecord,
	Fields: []Field{
		{Name: "service_id", Offset: 0, Width: 64, Kind: KindHex, Mask: 0x3, Help: "Service that the path is for"},
		{Name: "dgid", Offset: 64, Width: 128, Kind: KindGID, Mask: 0x4, Help: "Destination GID"},
		{Name: "sgid", Offset: 192, Width: 128, Kind: KindGID, Mask: 0x8, Help: "Source GID"},
		{Name: "dlid", Offset: 320, Width: 16, Kind: KindLID, Mask: 0x10, Help: "Destination LID"},
		{Name: "slid", Offset: 336, Width: 16, Kind: KindLID, Mask: 0x20, Help: "Source LID"},
		{Name: "raw_traffic", Offset: 352, Width: 1, Kind: KindBool, Mask: 0x40, Help: "The path is for raw packets"},
		{Name: "flow_label", Offset: 356, Width: 20, Kind: KindHex, Mask: 0x100, Help: "Flow label"},
		{Name: "hop_limit", Offset: 376, Width: 8, Kind: KindUint, Mask: 0x200, Help: "Routers that a packet may cross"},
		{Name: "tclass", Offset: 384, Width: 8, Kind: KindUint, Mask: 0x400, Help: "Traffic class"},
		{Name: "reversible", Offset: 392, Width: 1, Kind: KindBool, Mask: 0x800, Help: "The path works in both directions"},
		{Name: "numb_path", Offset: 393, Width: 7, Kind: KindUint, Mask: 0x1000, Help: "In a query, the most paths wanted for each pair"},
		{Name: "p_key", Offset: 400, Width: 16, Kind: KindHex, Mask: 0x2000, Help: "Partition"},
		{Name: "qos_class", Offset: 416, Width: 12, Kind: KindUint, Mask: 0x4000, Help: "QoS class"},
		{Name: "sl", Offset: 428, Width: 4, Kind: KindUint, Mask: 0x8000, Help: "Service level"},
		{Name: "mtu_selector", Offset: 432, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x10000, Help: "How mtu is compared"},
		{Name: "mtu", Offset: 434, Width: 6, Kind: KindEnum, Enum: &MTUEnum, Mask: 0x20000, Help: "MTU"},
		{Name: "rate_selector", Offset: 440, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x40000, Help: "How rate is compared"},
		{Name: "rate", Offset: 442, Width: 6, Kind: KindEnum, Enum: &RateEnum, Mask: 0x80000, Help: "Rate"},
		{Name: "packet_life_selector", Offset: 448, Width: 2, Kind: KindEnum, Enum: &SelectorEnum, Mask: 0x100000, Help: "How packet_life is compared"},
		{Name: "packet_life", Offset: 450, Width: 6, Kind: KindUint, Mask: 0x200000, Help: "Packet lifetime: 4.096 us times 2 to this power"},
		{Name: "preference", Offset: 456, Width: 8, Kind: KindUint, Mask: 0x400000, Help: "Lower is better"},
	},
}

// PathRecord: How one port reaches another.
type PathRecord []byte

func NewPathRecord() PathRecord { return make(PathRecord, 64) }

func (r PathRecord) ServiceID() uint64     { return uint64(Bits(r, 0, 64)) }
func (r PathRecord) SetServiceID(v uint64) { SetBits(r, 0, 64, uint64(v)) }
func (r PathRecord) DGID() GID             { return GID(r[8:24]) }
func (r PathRecord) SetDGID(v GID)         { copy(r[8:24], v[:]) }
func (r PathRecord) SGID() GID             { return GID(r[24:40]) }
func (r PathRecord) SetSGID(v GID)         { copy(r[24:40], v[:]) }
func (r PathRecord) DLID() uint16          { return uint16(Bits(r, 320, 16)) }
func (r PathRecord) SetDLID(v uint16)      { SetBits(r, 320, 16, uint64(v)) }
func (r PathRecord) SLID() uint16          { return uint16(Bits(r, 336, 16)) }
func (r PathRecord) SetSLID(v uint16)      { SetBits(r, 336, 16, uint64(v)) }
func (r PathRecord) RawTraffic() bool      { return Bits(r, 352, 1) != 0 }
func (r PathRecord) SetRawTraffic(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 352, 1, bit)
}
func (r PathRecord) FlowLabel() uint32     { return uint32(Bits(r, 356, 20)) }
func (r PathRecord) SetFlowLabel(v uint32) { SetBits(r, 356, 20, uint64(v)) }
func (r PathRecord) HopLimit() uint8       { return uint8(Bits(r, 376, 8)) }
func (r PathRecord) SetHopLimit(v uint8)   { SetBits(r, 376, 8, uint64(v)) }
func (r PathRecord) Tclass() uint8         { return uint8(Bits(r, 384, 8)) }
func (r PathRecord) SetTclass(v uint8)     { SetBits(r, 384, 8, uint64(v)) }
func (r PathRecord) Reversible() bool      { return Bits(r, 392, 1) != 0 }
func (r PathRecord) SetReversible(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 392, 1, bit)
}
func (r PathRecord) NumbPath() uint8                  { return uint8(Bits(r, 393, 7)) }
func (r PathRecord) SetNumbPath(v uint8)              { SetBits(r, 393, 7, uint64(v)) }
func (r PathRecord) PKey() uint16                     { return uint16(Bits(r, 400, 16)) }
func (r PathRecord) SetPKey(v uint16)                 { SetBits(r, 400, 16, uint64(v)) }
func (r PathRecord) QosClass() uint16                 { return uint16(Bits(r, 416, 12)) }
func (r PathRecord) SetQosClass(v uint16)             { SetBits(r, 416, 12, uint64(v)) }
func (r PathRecord) SL() uint8                        { return uint8(Bits(r, 428, 4)) }
func (r PathRecord) SetSL(v uint8)                    { SetBits(r, 428, 4, uint64(v)) }
func (r PathRecord) MTUSelector() Selector            { return Selector(Bits(r, 432, 2)) }
func (r PathRecord) SetMTUSelector(v Selector)        { SetBits(r, 432, 2, uint64(v)) }
func (r PathRecord) MTU() MTU                         { return MTU(Bits(r, 434, 6)) }
func (r PathRecord) SetMTU(v MTU)                     { SetBits(r, 434, 6, uint64(v)) }
func (r PathRecord) RateSelector() Selector           { return Selector(Bits(r, 440, 2)) }
func (r PathRecord) SetRateSelector(v Selector)       { SetBits(r, 440, 2, uint64(v)) }
func (r PathRecord) Rate() Rate                       { return Rate(Bits(r, 442, 6)) }
func (r PathRecord) SetRate(v Rate)                   { SetBits(r, 442, 6, uint64(v)) }
func (r PathRecord) PacketLifeSelector() Selector     { return Selector(Bits(r, 448, 2)) }
func (r PathRecord) SetPacketLifeSelector(v Selector) { SetBits(r, 448, 2, uint64(v)) }
func (r PathRecord) PacketLife() uint8                { return uint8(Bits(r, 450, 6)) }
func (r PathRecord) SetPacketLife(v uint8)            { SetBits(r, 450, 6, uint64(v)) }
func (r PathRecord) Preference() uint8                { return uint8(Bits(r, 456, 8)) }
func (r PathRecord) SetPreference(v uint8)            { SetBits(r, 456, 8, uint64(v)) }
