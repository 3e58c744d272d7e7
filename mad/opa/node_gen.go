// Code generated from spec/ by gen; DO NOT EDIT.

package opa

import "github.com/ibsh/ibsh/mad"

var DirectedSMPLayout = mad.Layout{
	Name: "opa.DirectedSMP", Help: "The start of a directed-route subnet management packet", Size: 176,
	Fields: []mad.Field{
		{Name: "hop_pointer", Offset: 48, Width: 8, Kind: mad.KindUint, Help: "Current hop"},
		{Name: "hop_count", Offset: 56, Width: 8, Kind: mad.KindUint, Help: "Hops in the route"},
		{Name: "m_key", Offset: 192, Width: 64, Kind: mad.KindSecret, Help: "Management key"},
		{Name: "dr_slid", Offset: 256, Width: 32, Kind: mad.KindLID, Help: "Where the directed part starts"},
		{Name: "dr_dlid", Offset: 288, Width: 32, Kind: mad.KindLID, Help: "Where the packet goes after the directed part"},
		{Name: "initial_path", Offset: 320, Width: 512, Kind: mad.KindBytes, Help: "Port to leave by at each hop, from index 1"},
		{Name: "return_path", Offset: 832, Width: 512, Kind: mad.KindBytes, Help: "Port entered by at each hop"},
	},
}

// DirectedSMP: The start of a directed-route subnet management packet.
type DirectedSMP []byte

func NewDirectedSMP() DirectedSMP { return make(DirectedSMP, 176) }

func (r DirectedSMP) HopPointer() uint8     { return uint8(mad.Bits(r, 48, 8)) }
func (r DirectedSMP) SetHopPointer(v uint8) { mad.SetBits(r, 48, 8, uint64(v)) }
func (r DirectedSMP) HopCount() uint8       { return uint8(mad.Bits(r, 56, 8)) }
func (r DirectedSMP) SetHopCount(v uint8)   { mad.SetBits(r, 56, 8, uint64(v)) }
func (r DirectedSMP) MKey() uint64          { return uint64(mad.Bits(r, 192, 64)) }
func (r DirectedSMP) SetMKey(v uint64)      { mad.SetBits(r, 192, 64, uint64(v)) }
func (r DirectedSMP) DrSLID() uint32        { return uint32(mad.Bits(r, 256, 32)) }
func (r DirectedSMP) SetDrSLID(v uint32)    { mad.SetBits(r, 256, 32, uint64(v)) }
func (r DirectedSMP) DrDLID() uint32        { return uint32(mad.Bits(r, 288, 32)) }
func (r DirectedSMP) SetDrDLID(v uint32)    { mad.SetBits(r, 288, 32, uint64(v)) }
func (r DirectedSMP) InitialPath() []byte   { return r[40:104] }
func (r DirectedSMP) ReturnPath() []byte    { return r[104:168] }

var MemberLayout = mad.Layout{
	Name: "opa.Member", Help: "The head of one attribute within an Aggregate", Size: 8,
	Fields: []mad.Field{
		{Name: "attribute_id", Offset: 0, Width: 16, Kind: mad.KindHex, Help: "Attribute"},
		{Name: "failed", Offset: 16, Width: 1, Kind: mad.KindBool, Help: "The agent refused this member and read no further"},
		{Name: "words", Offset: 25, Width: 7, Kind: mad.KindUint, Help: "Length of the data that follows, in units of 8 bytes"},
		{Name: "modifier", Offset: 32, Width: 32, Kind: mad.KindHex, Help: "Attribute modifier"},
	},
}

// Member: The head of one attribute within an Aggregate.
type Member []byte

func NewMember() Member { return make(Member, 8) }

func (r Member) AttributeID() uint16     { return uint16(mad.Bits(r, 0, 16)) }
func (r Member) SetAttributeID(v uint16) { mad.SetBits(r, 0, 16, uint64(v)) }
func (r Member) Failed() bool            { return mad.Bits(r, 16, 1) != 0 }
func (r Member) SetFailed(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 16, 1, bit)
}
func (r Member) Words() uint8         { return uint8(mad.Bits(r, 25, 7)) }
func (r Member) SetWords(v uint8)     { mad.SetBits(r, 25, 7, uint64(v)) }
func (r Member) Modifier() uint32     { return uint32(mad.Bits(r, 32, 32)) }
func (r Member) SetModifier(v uint32) { mad.SetBits(r, 32, 32, uint64(v)) }

const AttrNodeDescription = 0x10

var NodeDescriptionLayout = mad.Layout{
	Name: "opa.NodeDescription", Help: "A node's name, as its owner set it", Size: 64,
	Class: mad.ClassSMP, ID: AttrNodeDescription,
	Fields: []mad.Field{
		{Name: "description", Offset: 0, Width: 512, Kind: mad.KindText, Label: "NodeString", Help: "Node description"},
	},
}

// NodeDescription: A node's name, as its owner set it.
type NodeDescription []byte

func NewNodeDescription() NodeDescription { return make(NodeDescription, 64) }

func (r NodeDescription) Description() string     { return mad.Text(r[0:64]) }
func (r NodeDescription) SetDescription(v string) { mad.SetText(r[0:64], v) }

const AttrNodeInfo = 0x11

var NodeInfoLayout = mad.Layout{
	Name: "opa.NodeInfo", Help: "A node's identity", Size: 44,
	Class: mad.ClassSMP, ID: AttrNodeInfo,
	Fields: []mad.Field{
		{Name: "base_version", Offset: 0, Width: 8, Kind: mad.KindUint, Label: "BaseVersion", Help: "MAD base version"},
		{Name: "class_version", Offset: 8, Width: 8, Kind: mad.KindUint, Label: "ClassVersion", Help: "Subnet management class version"},
		{Name: "node_type", Offset: 16, Width: 8, Kind: mad.KindEnum, Enum: &mad.NodeTypeEnum, Label: "NodeType", Help: "Kind of node"},
		{Name: "num_ports", Offset: 24, Width: 8, Kind: mad.KindUint, Label: "NumPorts", Help: "Number of physical ports"},
		{Name: "system_image_guid", Offset: 64, Width: 64, Kind: mad.KindGUID, Label: "SystemImageGUID", Help: "Shared by the nodes of one system"},
		{Name: "node_guid", Offset: 128, Width: 64, Kind: mad.KindGUID, Label: "NodeGUID", Help: "Node GUID"},
		{Name: "port_guid", Offset: 192, Width: 64, Kind: mad.KindGUID, Label: "PortGUID", Help: "GUID of the port that answered"},
		{Name: "partition_cap", Offset: 256, Width: 16, Kind: mad.KindUint, Label: "PartitionCap", Help: "Entries in the P_Key table"},
		{Name: "device_id", Offset: 272, Width: 16, Kind: mad.KindHex, Label: "DeviceID", Help: "Vendor's device ID"},
		{Name: "revision", Offset: 288, Width: 32, Kind: mad.KindHex, Label: "Revision", Help: "Vendor's device revision"},
		{Name: "local_port_num", Offset: 320, Width: 8, Kind: mad.KindUint, Label: "u1.s.LocalPortNum", Help: "The port that the query came in by"},
		{Name: "vendor_id", Offset: 328, Width: 24, Kind: mad.KindHex, Label: "u1.s.VendorID", Help: "Vendor's OUI"},
	},
}

// NodeInfo: A node's identity.
type NodeInfo []byte

func NewNodeInfo() NodeInfo { return make(NodeInfo, 44) }

func (r NodeInfo) BaseVersion() uint8          { return uint8(mad.Bits(r, 0, 8)) }
func (r NodeInfo) SetBaseVersion(v uint8)      { mad.SetBits(r, 0, 8, uint64(v)) }
func (r NodeInfo) ClassVersion() uint8         { return uint8(mad.Bits(r, 8, 8)) }
func (r NodeInfo) SetClassVersion(v uint8)     { mad.SetBits(r, 8, 8, uint64(v)) }
func (r NodeInfo) NodeType() mad.NodeType      { return mad.NodeType(mad.Bits(r, 16, 8)) }
func (r NodeInfo) SetNodeType(v mad.NodeType)  { mad.SetBits(r, 16, 8, uint64(v)) }
func (r NodeInfo) NumPorts() uint8             { return uint8(mad.Bits(r, 24, 8)) }
func (r NodeInfo) SetNumPorts(v uint8)         { mad.SetBits(r, 24, 8, uint64(v)) }
func (r NodeInfo) SystemImageGUID() uint64     { return uint64(mad.Bits(r, 64, 64)) }
func (r NodeInfo) SetSystemImageGUID(v uint64) { mad.SetBits(r, 64, 64, uint64(v)) }
func (r NodeInfo) NodeGUID() uint64            { return uint64(mad.Bits(r, 128, 64)) }
func (r NodeInfo) SetNodeGUID(v uint64)        { mad.SetBits(r, 128, 64, uint64(v)) }
func (r NodeInfo) PortGUID() uint64            { return uint64(mad.Bits(r, 192, 64)) }
func (r NodeInfo) SetPortGUID(v uint64)        { mad.SetBits(r, 192, 64, uint64(v)) }
func (r NodeInfo) PartitionCap() uint16        { return uint16(mad.Bits(r, 256, 16)) }
func (r NodeInfo) SetPartitionCap(v uint16)    { mad.SetBits(r, 256, 16, uint64(v)) }
func (r NodeInfo) DeviceID() uint16            { return uint16(mad.Bits(r, 272, 16)) }
func (r NodeInfo) SetDeviceID(v uint16)        { mad.SetBits(r, 272, 16, uint64(v)) }
func (r NodeInfo) Revision() uint32            { return uint32(mad.Bits(r, 288, 32)) }
func (r NodeInfo) SetRevision(v uint32)        { mad.SetBits(r, 288, 32, uint64(v)) }
func (r NodeInfo) LocalPortNum() uint8         { return uint8(mad.Bits(r, 320, 8)) }
func (r NodeInfo) SetLocalPortNum(v uint8)     { mad.SetBits(r, 320, 8, uint64(v)) }
func (r NodeInfo) VendorID() uint32            { return uint32(mad.Bits(r, 328, 24)) }
func (r NodeInfo) SetVendorID(v uint32)        { mad.SetBits(r, 328, 24, uint64(v)) }

const AttrSwitchInfo = 0x12

var SwitchInfoLayout = mad.Layout{
	Name: "opa.SwitchInfo", Help: "A switch's table sizes and settings", Size: 84,
	Class: mad.ClassSMP, ID: AttrSwitchInfo,
	Fields: []mad.Field{
		{Name: "linear_fdb_cap", Offset: 0, Width: 32, Kind: mad.KindUint, Label: "LinearFDBCap", Help: "Entries in the linear forwarding table"},
		{Name: "port_group_fdb_cap", Offset: 32, Width: 32, Kind: mad.KindUint, Label: "PortGroupFDBCap", Help: "Entries in the port group forwarding table"},
		{Name: "multicast_fdb_cap", Offset: 64, Width: 32, Kind: mad.KindUint, Label: "MulticastFDBCap", Help: "Entries in the multicast forwarding table"},
		{Name: "linear_fdb_top", Offset: 96, Width: 32, Kind: mad.KindUint, Label: "LinearFDBTop", Help: "Highest LID that is forwarded"},
		{Name: "multicast_fdb_top", Offset: 128, Width: 32, Kind: mad.KindHex, Label: "MulticastFDBTop", Help: "Highest MLID that is forwarded"},
		{Name: "collective_cap", Offset: 160, Width: 32, Kind: mad.KindUint, Help: "Entries in the collective table"},
		{Name: "collective_top", Offset: 192, Width: 32, Kind: mad.KindUint, Help: "Highest collective LID that is forwarded"},
		{Name: "ipv6", Offset: 256, Width: 128, Kind: mad.KindGID, Label: "IPAddrIPV6", Help: "IPv6 address for management"},
		{Name: "ipv4", Offset: 384, Width: 32, Kind: mad.KindHex, Label: "IPAddrIPV4", Help: "IPv4 address for management"},
		{Name: "life_time_value", Offset: 536, Width: 5, Kind: mad.KindUint, Label: "u1.s.LifeTimeValue", Help: "Packet lifetime: 4.096 us times 2 to this power"},
		{Name: "port_state_change", Offset: 541, Width: 1, Kind: mad.KindBool, Label: "u1.s.PortStateChange", Help: "A port changed state since the SM last looked"},
		{Name: "partition_enforcement_cap", Offset: 560, Width: 16, Kind: mad.KindUint, Label: "PartitionEnforcementCap", Help: "Entries in an external port's P_Key table"},
		{Name: "port_group_cap", Offset: 576, Width: 8, Kind: mad.KindUint, Label: "PortGroupCap", Help: "Entries in the port group table"},
		{Name: "port_group_top", Offset: 584, Width: 8, Kind: mad.KindUint, Label: "PortGroupTop", Help: "Port groups in use"},
		{Name: "routing_mode_supported", Offset: 592, Width: 8, Kind: mad.KindHex, Label: "RoutingMode.Supported", Help: "Routing possible; bit 0 is linear"},
		{Name: "routing_mode_enabled", Offset: 600, Width: 8, Kind: mad.KindHex, Label: "RoutingMode.Enabled", Help: "Routing in use; bit 0 is linear"},
		{Name: "enhanced_port0", Offset: 612, Width: 1, Kind: mad.KindBool, Label: "u2.s.EnhancedPort0", Help: "Port 0 is a full end port"},
		{Name: "collective_mask", Offset: 618, Width: 3, Kind: mad.KindUint, Label: "MultiCollectMask.CollectiveMask", Help: "Leading ones that mark a collective LID"},
		{Name: "multicast_mask", Offset: 621, Width: 3, Kind: mad.KindUint, Label: "MultiCollectMask.MulticastMask", Help: "Leading ones that mark a multicast LID"},
		{Name: "ar_enable", Offset: 624, Width: 1, Kind: mad.KindBool, Label: "AdaptiveRouting.s.Enable", Help: "Adaptive routing is on"},
		{Name: "ar_pause", Offset: 625, Width: 1, Kind: mad.KindBool, Label: "AdaptiveRouting.s.Pause", Help: "Adaptive routing is paused"},
		{Name: "ar_algorithm", Offset: 626, Width: 3, Kind: mad.KindUint, Label: "AdaptiveRouting.s.Algorithm", Help: "How adaptive routing picks a port"},
		{Name: "ar_frequency", Offset: 629, Width: 3, Kind: mad.KindUint, Label: "AdaptiveRouting.s.Frequency", Help: "How often adaptive routing looks"},
		{Name: "ar_lost_routes_only", Offset: 632, Width: 1, Kind: mad.KindBool, Label: "AdaptiveRouting.s.LostRoutesOnly", Help: "Adapt to lost links only"},
		{Name: "ar_threshold", Offset: 633, Width: 3, Kind: mad.KindUint, Label: "AdaptiveRouting.s.Threshold", Help: "Congestion at which routes adapt"},
		{Name: "extended_sc_to_sc_cap", Offset: 652, Width: 1, Kind: mad.KindBool, Label: "CapabilityMask.s.IsExtendedSCSCSupported", Help: "Has a second set of SC-to-SC tables"},
		{Name: "addr_range_config_cap", Offset: 653, Width: 1, Kind: mad.KindBool, Label: "CapabilityMask.s.IsAddrRangeConfigSupported", Help: "The LID ranges can be configured"},
		{Name: "adaptive_routing_cap", Offset: 655, Width: 1, Kind: mad.KindBool, Label: "CapabilityMask.s.IsAdaptiveRoutingSupported", Help: "Can route adaptively"},
	},
}

// SwitchInfo: A switch's table sizes and settings.
type SwitchInfo []byte

func NewSwitchInfo() SwitchInfo { return make(SwitchInfo, 84) }

func (r SwitchInfo) LinearFDBCap() uint32        { return uint32(mad.Bits(r, 0, 32)) }
func (r SwitchInfo) SetLinearFDBCap(v uint32)    { mad.SetBits(r, 0, 32, uint64(v)) }
func (r SwitchInfo) PortGroupFDBCap() uint32     { return uint32(mad.Bits(r, 32, 32)) }
func (r SwitchInfo) SetPortGroupFDBCap(v uint32) { mad.SetBits(r, 32, 32, uint64(v)) }
func (r SwitchInfo) MulticastFDBCap() uint32     { return uint32(mad.Bits(r, 64, 32)) }
func (r SwitchInfo) SetMulticastFDBCap(v uint32) { mad.SetBits(r, 64, 32, uint64(v)) }
func (r SwitchInfo) LinearFDBTop() uint32        { return uint32(mad.Bits(r, 96, 32)) }
func (r SwitchInfo) SetLinearFDBTop(v uint32)    { mad.SetBits(r, 96, 32, uint64(v)) }
func (r SwitchInfo) MulticastFDBTop() uint32     { return uint32(mad.Bits(r, 128, 32)) }
func (r SwitchInfo) SetMulticastFDBTop(v uint32) { mad.SetBits(r, 128, 32, uint64(v)) }
func (r SwitchInfo) CollectiveCap() uint32       { return uint32(mad.Bits(r, 160, 32)) }
func (r SwitchInfo) SetCollectiveCap(v uint32)   { mad.SetBits(r, 160, 32, uint64(v)) }
func (r SwitchInfo) CollectiveTop() uint32       { return uint32(mad.Bits(r, 192, 32)) }
func (r SwitchInfo) SetCollectiveTop(v uint32)   { mad.SetBits(r, 192, 32, uint64(v)) }
func (r SwitchInfo) Ipv6() mad.GID               { return mad.GID(r[32:48]) }
func (r SwitchInfo) SetIpv6(v mad.GID)           { copy(r[32:48], v[:]) }
func (r SwitchInfo) Ipv4() uint32                { return uint32(mad.Bits(r, 384, 32)) }
func (r SwitchInfo) SetIpv4(v uint32)            { mad.SetBits(r, 384, 32, uint64(v)) }
func (r SwitchInfo) LifeTimeValue() uint8        { return uint8(mad.Bits(r, 536, 5)) }
func (r SwitchInfo) SetLifeTimeValue(v uint8)    { mad.SetBits(r, 536, 5, uint64(v)) }
func (r SwitchInfo) PortStateChange() bool       { return mad.Bits(r, 541, 1) != 0 }
func (r SwitchInfo) SetPortStateChange(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 541, 1, bit)
}
func (r SwitchInfo) PartitionEnforcementCap() uint16     { return uint16(mad.Bits(r, 560, 16)) }
func (r SwitchInfo) SetPartitionEnforcementCap(v uint16) { mad.SetBits(r, 560, 16, uint64(v)) }
func (r SwitchInfo) PortGroupCap() uint8                 { return uint8(mad.Bits(r, 576, 8)) }
func (r SwitchInfo) SetPortGroupCap(v uint8)             { mad.SetBits(r, 576, 8, uint64(v)) }
func (r SwitchInfo) PortGroupTop() uint8                 { return uint8(mad.Bits(r, 584, 8)) }
func (r SwitchInfo) SetPortGroupTop(v uint8)             { mad.SetBits(r, 584, 8, uint64(v)) }
func (r SwitchInfo) RoutingModeSupported() uint8         { return uint8(mad.Bits(r, 592, 8)) }
func (r SwitchInfo) SetRoutingModeSupported(v uint8)     { mad.SetBits(r, 592, 8, uint64(v)) }
func (r SwitchInfo) RoutingModeEnabled() uint8           { return uint8(mad.Bits(r, 600, 8)) }
func (r SwitchInfo) SetRoutingModeEnabled(v uint8)       { mad.SetBits(r, 600, 8, uint64(v)) }
func (r SwitchInfo) EnhancedPort0() bool                 { return mad.Bits(r, 612, 1) != 0 }
func (r SwitchInfo) SetEnhancedPort0(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 612, 1, bit)
}
func (r SwitchInfo) CollectiveMask() uint8     { return uint8(mad.Bits(r, 618, 3)) }
func (r SwitchInfo) SetCollectiveMask(v uint8) { mad.SetBits(r, 618, 3, uint64(v)) }
func (r SwitchInfo) MulticastMask() uint8      { return uint8(mad.Bits(r, 621, 3)) }
func (r SwitchInfo) SetMulticastMask(v uint8)  { mad.SetBits(r, 621, 3, uint64(v)) }
func (r SwitchInfo) ArEnable() bool            { return mad.Bits(r, 624, 1) != 0 }
func (r SwitchInfo) SetArEnable(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 624, 1, bit)
}
func (r SwitchInfo) ArPause() bool { return mad.Bits(r, 625, 1) != 0 }
func (r SwitchInfo) SetArPause(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 625, 1, bit)
}
func (r SwitchInfo) ArAlgorithm() uint8     { return uint8(mad.Bits(r, 626, 3)) }
func (r SwitchInfo) SetArAlgorithm(v uint8) { mad.SetBits(r, 626, 3, uint64(v)) }
func (r SwitchInfo) ArFrequency() uint8     { return uint8(mad.Bits(r, 629, 3)) }
func (r SwitchInfo) SetArFrequency(v uint8) { mad.SetBits(r, 629, 3, uint64(v)) }
func (r SwitchInfo) ArLostRoutesOnly() bool { return mad.Bits(r, 632, 1) != 0 }
func (r SwitchInfo) SetArLostRoutesOnly(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 632, 1, bit)
}
func (r SwitchInfo) ArThreshold() uint8      { return uint8(mad.Bits(r, 633, 3)) }
func (r SwitchInfo) SetArThreshold(v uint8)  { mad.SetBits(r, 633, 3, uint64(v)) }
func (r SwitchInfo) ExtendedSCToSCCap() bool { return mad.Bits(r, 652, 1) != 0 }
func (r SwitchInfo) SetExtendedSCToSCCap(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 652, 1, bit)
}
func (r SwitchInfo) AddrRangeConfigCap() bool { return mad.Bits(r, 653, 1) != 0 }
func (r SwitchInfo) SetAddrRangeConfigCap(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 653, 1, bit)
}
func (r SwitchInfo) AdaptiveRoutingCap() bool { return mad.Bits(r, 655, 1) != 0 }
func (r SwitchInfo) SetAdaptiveRoutingCap(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 655, 1, bit)
}

const AttrSMInfo = 0x20

var SMInfoLayout = mad.Layout{
	Name: "opa.SMInfo", Help: "A subnet manager's identity and state", Size: 26,
	Class: mad.ClassSMP, ID: AttrSMInfo,
	Fields: []mad.Field{
		{Name: "guid", Offset: 0, Width: 64, Kind: mad.KindGUID, Label: "PortGUID", Help: "GUID of the SM's port"},
		{Name: "sm_key", Offset: 64, Width: 64, Kind: mad.KindSecret, Label: "SM_Key", Help: "Key that the SMs of a subnet share"},
		{Name: "act_count", Offset: 128, Width: 32, Kind: mad.KindUint, Label: "ActCount", Help: "Goes up while the SM works"},
		{Name: "elapsed_time", Offset: 160, Width: 32, Kind: mad.KindUint, Label: "ElapsedTime", Help: "Seconds since it became master"},
		{Name: "priority", Offset: 192, Width: 4, Kind: mad.KindUint, Label: "u.s.Priority", Help: "The highest becomes master"},
		{Name: "elevated_priority", Offset: 196, Width: 4, Kind: mad.KindUint, Label: "u.s.ElevatedPriority", Help: "Its priority once it is master"},
		{Name: "initial_priority", Offset: 200, Width: 4, Kind: mad.KindUint, Label: "u.s.InitialPriority", Help: "Its priority at the start"},
		{Name: "sm_state", Offset: 204, Width: 4, Kind: mad.KindEnum, Enum: &mad.SMStateEnum, Label: "u.s.SMStateCurrent", Help: "State"},
	},
}

// SMInfo: A subnet manager's identity and state.
type SMInfo []byte

func NewSMInfo() SMInfo { return make(SMInfo, 26) }

func (r SMInfo) GUID() uint64                { return uint64(mad.Bits(r, 0, 64)) }
func (r SMInfo) SetGUID(v uint64)            { mad.SetBits(r, 0, 64, uint64(v)) }
func (r SMInfo) SMKey() uint64               { return uint64(mad.Bits(r, 64, 64)) }
func (r SMInfo) SetSMKey(v uint64)           { mad.SetBits(r, 64, 64, uint64(v)) }
func (r SMInfo) ActCount() uint32            { return uint32(mad.Bits(r, 128, 32)) }
func (r SMInfo) SetActCount(v uint32)        { mad.SetBits(r, 128, 32, uint64(v)) }
func (r SMInfo) ElapsedTime() uint32         { return uint32(mad.Bits(r, 160, 32)) }
func (r SMInfo) SetElapsedTime(v uint32)     { mad.SetBits(r, 160, 32, uint64(v)) }
func (r SMInfo) Priority() uint8             { return uint8(mad.Bits(r, 192, 4)) }
func (r SMInfo) SetPriority(v uint8)         { mad.SetBits(r, 192, 4, uint64(v)) }
func (r SMInfo) ElevatedPriority() uint8     { return uint8(mad.Bits(r, 196, 4)) }
func (r SMInfo) SetElevatedPriority(v uint8) { mad.SetBits(r, 196, 4, uint64(v)) }
func (r SMInfo) InitialPriority() uint8      { return uint8(mad.Bits(r, 200, 4)) }
func (r SMInfo) SetInitialPriority(v uint8)  { mad.SetBits(r, 200, 4, uint64(v)) }
func (r SMInfo) SMState() mad.SMState        { return mad.SMState(mad.Bits(r, 204, 4)) }
func (r SMInfo) SetSMState(v mad.SMState)    { mad.SetBits(r, 204, 4, uint64(v)) }
