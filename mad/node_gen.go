// Code generated from spec/ by gen; DO NOT EDIT.

package mad

// NodeType: Kind of node.
type NodeType uint8

const (
	NodeTypeCA     NodeType = 0x1
	NodeTypeSwitch NodeType = 0x2
	NodeTypeRouter NodeType = 0x3
)

func (v NodeType) String() string { return NodeTypeEnum.Text(uint64(v)) }

var NodeTypeEnum = Enum{Name: "NodeType", Help: "Kind of node", Flags: false, Values: []EnumValue{
	{Value: 0x1, Text: "CA"},
	{Value: 0x2, Text: "Switch"},
	{Value: 0x3, Text: "Router"},
}}

const AttrNodeDescription = 0x10

var NodeDescriptionLayout = Layout{
	Name: "NodeDescription", Help: "A node's name, as its owner set it", Size: 64,
	Class: ClassSMP, ID: AttrNodeDescription,
	Fields: []Field{
		{Name: "description", Offset: 0, Width: 512, Kind: KindText, Help: "Node description"},
	},
}

// NodeDescription: A node's name, as its owner set it.
type NodeDescription []byte

func NewNodeDescription() NodeDescription { return make(NodeDescription, 64) }

func (r NodeDescription) Description() string     { return Text(r[0:64]) }
func (r NodeDescription) SetDescription(v string) { SetText(r[0:64], v) }

const AttrNodeInfo = 0x11

var NodeInfoLayout = Layout{
	Name: "NodeInfo", Help: "A node's identity", Size: 40,
	Class: ClassSMP, ID: AttrNodeInfo,
	Fields: []Field{
		{Name: "base_version", Offset: 0, Width: 8, Kind: KindUint, Help: "MAD base version"},
		{Name: "class_version", Offset: 8, Width: 8, Kind: KindUint, Help: "Subnet management class version"},
		{Name: "node_type", Offset: 16, Width: 8, Kind: KindEnum, Enum: &NodeTypeEnum, Help: "Kind of node"},
		{Name: "num_ports", Offset: 24, Width: 8, Kind: KindUint, Help: "Number of physical ports"},
		{Name: "system_image_guid", Offset: 32, Width: 64, Kind: KindGUID, Help: "Shared by the nodes of one system"},
		{Name: "node_guid", Offset: 96, Width: 64, Kind: KindGUID, Help: "Node GUID"},
		{Name: "port_guid", Offset: 160, Width: 64, Kind: KindGUID, Help: "GUID of the port that answered"},
		{Name: "partition_cap", Offset: 224, Width: 16, Kind: KindUint, Help: "Entries in the P_Key table"},
		{Name: "device_id", Offset: 240, Width: 16, Kind: KindHex, Help: "Vendor's device ID"},
		{Name: "revision", Offset: 256, Width: 32, Kind: KindHex, Help: "Vendor's device revision"},
		{Name: "local_port_num", Offset: 288, Width: 8, Kind: KindUint, Help: "The port that the query came in by"},
		{Name: "vendor_id", Offset: 296, Width: 24, Kind: KindHex, Help: "Vendor's OUI"},
	},
}

// NodeInfo: A node's identity.
type NodeInfo []byte

func NewNodeInfo() NodeInfo { return make(NodeInfo, 40) }

func (r NodeInfo) BaseVersion() uint8          { return uint8(Bits(r, 0, 8)) }
func (r NodeInfo) SetBaseVersion(v uint8)      { SetBits(r, 0, 8, uint64(v)) }
func (r NodeInfo) ClassVersion() uint8         { return uint8(Bits(r, 8, 8)) }
func (r NodeInfo) SetClassVersion(v uint8)     { SetBits(r, 8, 8, uint64(v)) }
func (r NodeInfo) NodeType() NodeType          { return NodeType(Bits(r, 16, 8)) }
func (r NodeInfo) SetNodeType(v NodeType)      { SetBits(r, 16, 8, uint64(v)) }
func (r NodeInfo) NumPorts() uint8             { return uint8(Bits(r, 24, 8)) }
func (r NodeInfo) SetNumPorts(v uint8)         { SetBits(r, 24, 8, uint64(v)) }
func (r NodeInfo) SystemImageGUID() uint64     { return uint64(Bits(r, 32, 64)) }
func (r NodeInfo) SetSystemImageGUID(v uint64) { SetBits(r, 32, 64, uint64(v)) }
func (r NodeInfo) NodeGUID() uint64            { return uint64(Bits(r, 96, 64)) }
func (r NodeInfo) SetNodeGUID(v uint64)        { SetBits(r, 96, 64, uint64(v)) }
func (r NodeInfo) PortGUID() uint64            { return uint64(Bits(r, 160, 64)) }
func (r NodeInfo) SetPortGUID(v uint64)        { SetBits(r, 160, 64, uint64(v)) }
func (r NodeInfo) PartitionCap() uint16        { return uint16(Bits(r, 224, 16)) }
func (r NodeInfo) SetPartitionCap(v uint16)    { SetBits(r, 224, 16, uint64(v)) }
func (r NodeInfo) DeviceID() uint16            { return uint16(Bits(r, 240, 16)) }
func (r NodeInfo) SetDeviceID(v uint16)        { SetBits(r, 240, 16, uint64(v)) }
func (r NodeInfo) Revision() uint32            { return uint32(Bits(r, 256, 32)) }
func (r NodeInfo) SetRevision(v uint32)        { SetBits(r, 256, 32, uint64(v)) }
func (r NodeInfo) LocalPortNum() uint8         { return uint8(Bits(r, 288, 8)) }
func (r NodeInfo) SetLocalPortNum(v uint8)     { SetBits(r, 288, 8, uint64(v)) }
func (r NodeInfo) VendorID() uint32            { return uint32(Bits(r, 296, 24)) }
func (r NodeInfo) SetVendorID(v uint32)        { SetBits(r, 296, 24, uint64(v)) }

const AttrSwitchInfo = 0x12

var SwitchInfoLayout = Layout{
	Name: "SwitchInfo", Help: "A switch's table sizes and settings", Size: 20,
	Class: ClassSMP, ID: AttrSwitchInfo,
	Fields: []Field{
		{Name: "linear_fdb_cap", Offset: 0, Width: 16, Kind: KindUint, Help: "Entries in the linear forwarding table"},
		{Name: "random_fdb_cap", Offset: 16, Width: 16, Kind: KindUint, Help: "Entries in the random forwarding table"},
		{Name: "multicast_fdb_cap", Offset: 32, Width: 16, Kind: KindUint, Help: "Entries in the multicast forwarding table"},
		{Name: "linear_fdb_top", Offset: 48, Width: 16, Kind: KindUint, Help: "Highest LID that is forwarded"},
		{Name: "default_port", Offset: 64, Width: 8, Kind: KindUint, Help: "Port for LIDs that the random table lacks"},
		{Name: "default_multicast_primary_port", Offset: 72, Width: 8, Kind: KindUint, Help: "Port for MLIDs that the table lacks"},
		{Name: "default_multicast_not_primary_port", Offset: 80, Width: 8, Kind: KindUint, Help: "The same, for packets from the primary port"},
		{Name: "life_time_value", Offset: 88, Width: 5, Kind: KindUint, Help: "Packet lifetime: 4.096 us times 2 to this power"},
		{Name: "port_state_change", Offset: 93, Width: 1, Kind: KindBool, HasNoOp: true, NoOp: 0, Help: "A port changed state since the SM last looked; a Set of 1 clears it"},
		{Name: "optimized_sl_to_vl_mapping", Offset: 94, Width: 2, Kind: KindUint, Help: "One Set can program the SL-to-VL tables of all ports"},
		{Name: "lids_per_port", Offset: 96, Width: 16, Kind: KindUint, Help: "LID ranges a port, with a random table"},
		{Name: "partition_enforcement_cap", Offset: 112, Width: 16, Kind: KindUint, Help: "Entries in an external port's P_Key table"},
		{Name: "inbound_enforcement_cap", Offset: 128, Width: 1, Kind: KindBool, Help: "Can enforce partitions on the way in"},
		{Name: "outbound_enforcement_cap", Offset: 129, Width: 1, Kind: KindBool, Help: "Can enforce partitions on the way out"},
		{Name: "filter_raw_inbound_cap", Offset: 130, Width: 1, Kind: KindBool, Help: "Can filter raw packets on the way in"},
		{Name: "filter_raw_outbound_cap", Offset: 131, Width: 1, Kind: KindBool, Help: "Can filter raw packets on the way out"},
		{Name: "enhanced_port0", Offset: 132, Width: 1, Kind: KindBool, Help: "Port 0 is a full end port"},
		{Name: "multicast_fdb_top", Offset: 144, Width: 16, Kind: KindHex, Help: "Highest MLID that is forwarded"},
	},
}

// SwitchInfo: A switch's table sizes and settings.
type SwitchInfo []byte

func NewSwitchInfo() SwitchInfo { return make(SwitchInfo, 20) }

func (r SwitchInfo) LinearFDBCap() uint16                      { return uint16(Bits(r, 0, 16)) }
func (r SwitchInfo) SetLinearFDBCap(v uint16)                  { SetBits(r, 0, 16, uint64(v)) }
func (r SwitchInfo) RandomFDBCap() uint16                      { return uint16(Bits(r, 16, 16)) }
func (r SwitchInfo) SetRandomFDBCap(v uint16)                  { SetBits(r, 16, 16, uint64(v)) }
func (r SwitchInfo) MulticastFDBCap() uint16                   { return uint16(Bits(r, 32, 16)) }
func (r SwitchInfo) SetMulticastFDBCap(v uint16)               { SetBits(r, 32, 16, uint64(v)) }
func (r SwitchInfo) LinearFDBTop() uint16                      { return uint16(Bits(r, 48, 16)) }
func (r SwitchInfo) SetLinearFDBTop(v uint16)                  { SetBits(r, 48, 16, uint64(v)) }
func (r SwitchInfo) DefaultPort() uint8                        { return uint8(Bits(r, 64, 8)) }
func (r SwitchInfo) SetDefaultPort(v uint8)                    { SetBits(r, 64, 8, uint64(v)) }
func (r SwitchInfo) DefaultMulticastPrimaryPort() uint8        { return uint8(Bits(r, 72, 8)) }
func (r SwitchInfo) SetDefaultMulticastPrimaryPort(v uint8)    { SetBits(r, 72, 8, uint64(v)) }
func (r SwitchInfo) DefaultMulticastNotPrimaryPort() uint8     { return uint8(Bits(r, 80, 8)) }
func (r SwitchInfo) SetDefaultMulticastNotPrimaryPort(v uint8) { SetBits(r, 80, 8, uint64(v)) }
func (r SwitchInfo) LifeTimeValue() uint8                      { return uint8(Bits(r, 88, 5)) }
func (r SwitchInfo) SetLifeTimeValue(v uint8)                  { SetBits(r, 88, 5, uint64(v)) }
func (r SwitchInfo) PortStateChange() bool                     { return Bits(r, 93, 1) != 0 }
func (r SwitchInfo) SetPortStateChange(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 93, 1, bit)
}
func (r SwitchInfo) OptimizedSLToVLMapping() uint8       { return uint8(Bits(r, 94, 2)) }
func (r SwitchInfo) SetOptimizedSLToVLMapping(v uint8)   { SetBits(r, 94, 2, uint64(v)) }
func (r SwitchInfo) LIDsPerPort() uint16                 { return uint16(Bits(r, 96, 16)) }
func (r SwitchInfo) SetLIDsPerPort(v uint16)             { SetBits(r, 96, 16, uint64(v)) }
func (r SwitchInfo) PartitionEnforcementCap() uint16     { return uint16(Bits(r, 112, 16)) }
func (r SwitchInfo) SetPartitionEnforcementCap(v uint16) { SetBits(r, 112, 16, uint64(v)) }
func (r SwitchInfo) InboundEnforcementCap() bool         { return Bits(r, 128, 1) != 0 }
func (r SwitchInfo) SetInboundEnforcementCap(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 128, 1, bit)
}
func (r SwitchInfo) OutboundEnforcementCap() bool { return Bits(r, 129, 1) != 0 }
func (r SwitchInfo) SetOutboundEnforcementCap(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 129, 1, bit)
}
func (r SwitchInfo) FilterRawInboundCap() bool { return Bits(r, 130, 1) != 0 }
func (r SwitchInfo) SetFilterRawInboundCap(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 130, 1, bit)
}
func (r SwitchInfo) FilterRawOutboundCap() bool { return Bits(r, 131, 1) != 0 }
func (r SwitchInfo) SetFilterRawOutboundCap(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 131, 1, bit)
}
func (r SwitchInfo) EnhancedPort0() bool { return Bits(r, 132, 1) != 0 }
func (r SwitchInfo) SetEnhancedPort0(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 132, 1, bit)
}
func (r SwitchInfo) MulticastFDBTop() uint16     { return uint16(Bits(r, 144, 16)) }
func (r SwitchInfo) SetMulticastFDBTop(v uint16) { SetBits(r, 144, 16, uint64(v)) }

const AttrLinearForwardingTable = 0x19

var LinearForwardingTableLayout = Layout{
	Name: "LinearForwardingTable", Help: "One block of a switch's unicast routes", Size: 64,
	Class: ClassSMP, ID: AttrLinearForwardingTable,
	Modifier: ModifierCustom,
	Fields: []Field{
		{Name: "ports", Offset: 0, Width: 8, Kind: KindUint, Count: 64, Help: "The port that each LID leaves by; 255 for none"},
	},
}

// LinearForwardingTable: One block of a switch's unicast routes.
type LinearForwardingTable []byte

func NewLinearForwardingTable() LinearForwardingTable { return make(LinearForwardingTable, 64) }

func (r LinearForwardingTable) Ports(i int) uint8       { return uint8(Bits(r, 0+i*8, 8)) }
func (r LinearForwardingTable) SetPorts(i int, v uint8) { SetBits(r, 0+i*8, 8, uint64(v)) }
