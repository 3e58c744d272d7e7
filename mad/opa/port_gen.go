// Code generated from spec/ by gen; DO NOT EDIT.

package opa

import "github.com/ibsh/ibsh/mad"

// LinkWidth: Lanes of a link.
type LinkWidth uint16

const (
	LinkWidth1x LinkWidth = 0x1
	LinkWidth2x LinkWidth = 0x2
	LinkWidth3x LinkWidth = 0x4
	LinkWidth4x LinkWidth = 0x8
)

func (v LinkWidth) String() string { return LinkWidthEnum.Text(uint64(v)) }

var LinkWidthEnum = mad.Enum{Name: "LinkWidth", Help: "Lanes of a link", Flags: true, Values: []mad.EnumValue{
	{Value: 0x1, Text: "1x"},
	{Value: 0x2, Text: "2x"},
	{Value: 0x4, Text: "3x"},
	{Value: 0x8, Text: "4x"},
}}

// LinkSpeed: Lane speeds.
type LinkSpeed uint16

const (
	LinkSpeed12G LinkSpeed = 0x1
	LinkSpeed25G LinkSpeed = 0x2
)

func (v LinkSpeed) String() string { return LinkSpeedEnum.Text(uint64(v)) }

var LinkSpeedEnum = mad.Enum{Name: "LinkSpeed", Help: "Lane speeds", Flags: true, Values: []mad.EnumValue{
	{Value: 0x1, Text: "12.5G"},
	{Value: 0x2, Text: "25G"},
}}

// CRCMode: Link-level CRCs.
type CRCMode uint8

const (
	CRCMode14      CRCMode = 0x1
	CRCMode16      CRCMode = 0x2
	CRCMode48      CRCMode = 0x4
	CRCModePerLane CRCMode = 0x8
)

func (v CRCMode) String() string { return CRCModeEnum.Text(uint64(v)) }

var CRCModeEnum = mad.Enum{Name: "CRCMode", Help: "Link-level CRCs", Flags: true, Values: []mad.EnumValue{
	{Value: 0x1, Text: "14-bit"},
	{Value: 0x2, Text: "16-bit"},
	{Value: 0x4, Text: "48-bit"},
	{Value: 0x8, Text: "12-16/lane"},
}}

// PacketFormat: Packet formats, named for the length of their header.
type PacketFormat uint16

const (
	PacketFormat8B  PacketFormat = 0x1
	PacketFormat9B  PacketFormat = 0x2
	PacketFormat10B PacketFormat = 0x4
	PacketFormat16B PacketFormat = 0x8
)

func (v PacketFormat) String() string { return PacketFormatEnum.Text(uint64(v)) }

var PacketFormatEnum = mad.Enum{Name: "PacketFormat", Help: "Packet formats, named for the length of their header", Flags: true, Values: []mad.EnumValue{
	{Value: 0x1, Text: "8B"},
	{Value: 0x2, Text: "9B"},
	{Value: 0x4, Text: "10B"},
	{Value: 0x8, Text: "16B"},
}}

// MTU: Largest payload, in bytes.
type MTU uint8

const (
	MTU256   MTU = 0x1
	MTU512   MTU = 0x2
	MTU1024  MTU = 0x3
	MTU2048  MTU = 0x4
	MTU4096  MTU = 0x5
	MTU8192  MTU = 0x6
	MTU10240 MTU = 0x7
)

func (v MTU) String() string { return MTUEnum.Text(uint64(v)) }

var MTUEnum = mad.Enum{Name: "MTU", Help: "Largest payload, in bytes", Flags: false, Values: []mad.EnumValue{
	{Value: 0x1, Text: "256"},
	{Value: 0x2, Text: "512"},
	{Value: 0x3, Text: "1024"},
	{Value: 0x4, Text: "2048"},
	{Value: 0x5, Text: "4096"},
	{Value: 0x6, Text: "8192"},
	{Value: 0x7, Text: "10240"},
}}

// PortType: What a port is wired to.
type PortType uint8

const (
	PortTypeUnknown          PortType = 0x0
	PortTypeDisconnected     PortType = 0x1
	PortTypeFixed            PortType = 0x2
	PortTypeVariable         PortType = 0x3
	PortTypeStandard         PortType = 0x4
	PortTypeSiliconPhotonics PortType = 0x5
)

func (v PortType) String() string { return PortTypeEnum.Text(uint64(v)) }

var PortTypeEnum = mad.Enum{Name: "PortType", Help: "What a port is wired to", Flags: false, Values: []mad.EnumValue{
	{Value: 0x0, Text: "Unknown"},
	{Value: 0x1, Text: "Disconnected"},
	{Value: 0x2, Text: "Fixed"},
	{Value: 0x3, Text: "Variable"},
	{Value: 0x4, Text: "Standard"},
	{Value: 0x5, Text: "Silicon Photonics"},
}}

// Capability3: More of what a port supports.
type Capability3 uint16

const (
	Capability3VLr                   Capability3 = 0x1
	Capability3VLMarker              Capability3 = 0x2
	Capability3SharedGroupSpace      Capability3 = 0x4
	Capability3SharedSpace           Capability3 = 0x8
	Capability3PassThrough           Capability3 = 0x10
	Capability3AddrRangeConfig       Capability3 = 0x20
	Capability3AsyncSCToVL           Capability3 = 0x40
	Capability3Snoop                 Capability3 = 0x80
	Capability3AutomaticVLScheduling Capability3 = 0x200
	Capability3MaxLID                Capability3 = 0x1000
)

func (v Capability3) String() string { return Capability3Enum.Text(uint64(v)) }

var Capability3Enum = mad.Enum{Name: "Capability3", Help: "More of what a port supports", Flags: true, Values: []mad.EnumValue{
	{Value: 0x1, Text: "VLr"},
	{Value: 0x2, Text: "VLMarker"},
	{Value: 0x4, Text: "SharedGroupSpace"},
	{Value: 0x8, Text: "SharedSpace"},
	{Value: 0x10, Text: "PassThrough"},
	{Value: 0x20, Text: "AddrRangeConfig"},
	{Value: 0x40, Text: "AsyncSCToVL"},
	{Value: 0x80, Text: "Snoop"},
	{Value: 0x200, Text: "AutomaticVLScheduling"},
	{Value: 0x1000, Text: "MaxLID"},
}}

var PortStatesLayout = mad.Layout{
	Name: "opa.PortStates", Help: "The states of a port", Size: 4,
	Fields: []mad.Field{
		{Name: "led_enabled", Offset: 9, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.LEDEnabled", Help: "The locator light is on"},
		{Name: "sm_configuration_started", Offset: 10, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.IsSMConfigurationStarted", Help: "An SM has begun to configure the port"},
		{Name: "neighbor_normal", Offset: 11, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.NeighborNormal", Help: "The far end is Armed or Active"},
		{Name: "offline_reason", Offset: 12, Width: 4, Kind: mad.KindEnum, Enum: &OfflineReasonEnum, Label: "PortStates.s.OfflineDisabledReason", Help: "Why the port is offline or disabled"},
		{Name: "phys_state", Offset: 24, Width: 4, Kind: mad.KindEnum, Enum: &mad.PhysStateEnum, HasNoOp: true, NoOp: 0, Label: "PortStates.s.PortPhysicalState", Help: "Physical state"},
		{Name: "port_state", Offset: 28, Width: 4, Kind: mad.KindEnum, Enum: &mad.PortStateEnum, HasNoOp: true, NoOp: 0, Label: "PortStates.s.PortState", Help: "Logical state"},
	},
}

// PortStates: The states of a port.
type PortStates []byte

func NewPortStates() PortStates { return make(PortStates, 4) }

func (r PortStates) LEDEnabled() bool { return mad.Bits(r, 9, 1) != 0 }
func (r PortStates) SetLEDEnabled(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 9, 1, bit)
}
func (r PortStates) SMConfigurationStarted() bool { return mad.Bits(r, 10, 1) != 0 }
func (r PortStates) SetSMConfigurationStarted(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 10, 1, bit)
}
func (r PortStates) NeighborNormal() bool { return mad.Bits(r, 11, 1) != 0 }
func (r PortStates) SetNeighborNormal(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 11, 1, bit)
}
func (r PortStates) OfflineReason() OfflineReason     { return OfflineReason(mad.Bits(r, 12, 4)) }
func (r PortStates) SetOfflineReason(v OfflineReason) { mad.SetBits(r, 12, 4, uint64(v)) }
func (r PortStates) PhysState() mad.PhysState         { return mad.PhysState(mad.Bits(r, 24, 4)) }
func (r PortStates) SetPhysState(v mad.PhysState)     { mad.SetBits(r, 24, 4, uint64(v)) }
func (r PortStates) PortState() mad.PortState         { return mad.PortState(mad.Bits(r, 28, 4)) }
func (r PortStates) SetPortState(v mad.PortState)     { mad.SetBits(r, 28, 4, uint64(v)) }

var XmitQueueLayout = mad.Layout{
	Name: "opa.XmitQueue", Help: "The limits of one virtual lane's send queue", Size: 1,
	Fields: []mad.Field{
		{Name: "vl_stall_count", Offset: 0, Width: 3, Kind: mad.KindUint, Label: "VLStallCount", Help: "Drops in a row before the VL counts as stalled"},
		{Name: "hoq_life", Offset: 3, Width: 5, Kind: mad.KindUint, Label: "HOQLife", Help: "Head-of-queue lifetime: 4.096 us times 2 to this power"},
	},
}

// XmitQueue: The limits of one virtual lane's send queue.
type XmitQueue []byte

func NewXmitQueue() XmitQueue { return make(XmitQueue, 1) }

func (r XmitQueue) VLStallCount() uint8     { return uint8(mad.Bits(r, 0, 3)) }
func (r XmitQueue) SetVLStallCount(v uint8) { mad.SetBits(r, 0, 3, uint64(v)) }
func (r XmitQueue) HoqLife() uint8          { return uint8(mad.Bits(r, 3, 5)) }
func (r XmitQueue) SetHoqLife(v uint8)      { mad.SetBits(r, 3, 5, uint64(v)) }

const AttrPortInfo = 0x15

var PortInfoLayout = mad.Layout{
	Name: "opa.PortInfo", Help: "A port's address, state and link settings", Size: 242,
	Class: mad.ClassSMP, ID: AttrPortInfo,
	Modifier: mad.ModifierPort,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Label: "LID", Help: "Base LID"},
		{Name: "flow_control_mask", Offset: 32, Width: 32, Kind: mad.KindHex, Label: "FlowControlMask", Help: "VLs without flow control"},
		{Name: "preempt_cap", Offset: 64, Width: 8, Kind: mad.KindUint, Label: "VL.PreemptCap", Help: "Entries in the preemption table"},
		{Name: "vl_cap", Offset: 75, Width: 5, Kind: mad.KindUint, Label: "VL.s2.Cap", Help: "Number of data virtual lanes possible"},
		{Name: "vl_high_limit", Offset: 80, Width: 16, Kind: mad.KindUint, Label: "VL.HighLimit", Help: "High-priority limit"},
		{Name: "vl_preempting_limit", Offset: 96, Width: 16, Kind: mad.KindUint, Label: "VL.PreemptingLimit", Help: "Limit of the preempting table"},
		{Name: "vl_arbitration_high_cap", Offset: 112, Width: 8, Kind: mad.KindUint, Label: "VL.ArbitrationHighCap", Help: "Entries in the high-priority arbitration table"},
		{Name: "vl_arbitration_low_cap", Offset: 120, Width: 8, Kind: mad.KindUint, Label: "VL.ArbitrationLowCap", Help: "Entries in the low-priority arbitration table"},
		{Name: "led_enabled", Offset: 137, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.LEDEnabled", Help: "The locator light is on"},
		{Name: "sm_configuration_started", Offset: 138, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.IsSMConfigurationStarted", Help: "An SM has begun to configure the port"},
		{Name: "neighbor_normal", Offset: 139, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.NeighborNormal", Help: "The far end is Armed or Active"},
		{Name: "offline_reason", Offset: 140, Width: 4, Kind: mad.KindEnum, Enum: &OfflineReasonEnum, Label: "PortStates.s.OfflineDisabledReason", Help: "Why the port is offline or disabled"},
		{Name: "phys_state", Offset: 152, Width: 4, Kind: mad.KindEnum, Enum: &mad.PhysStateEnum, HasNoOp: true, NoOp: 0, Label: "PortStates.s.PortPhysicalState", Help: "Physical state"},
		{Name: "port_state", Offset: 156, Width: 4, Kind: mad.KindEnum, Enum: &mad.PortStateEnum, HasNoOp: true, NoOp: 0, Label: "PortStates.s.PortState", Help: "Logical state"},
		{Name: "port_type", Offset: 164, Width: 4, Kind: mad.KindEnum, Enum: &PortTypeEnum, Label: "PortPhysConfig.s.PortType", Help: "What the port is wired to"},
		{Name: "collective_mask", Offset: 170, Width: 3, Kind: mad.KindUint, Label: "MultiCollectMask.CollectiveMask", Help: "Leading ones that mark a collective LID"},
		{Name: "multicast_mask", Offset: 173, Width: 3, Kind: mad.KindUint, Label: "MultiCollectMask.MulticastMask", Help: "Leading ones that mark a multicast LID"},
		{Name: "m_key_protect_bits", Offset: 176, Width: 2, Kind: mad.KindUint, Label: "s1.M_KeyProtectBits", Help: "M_Key protection level"},
		{Name: "lmc", Offset: 180, Width: 4, Kind: mad.KindUint, Label: "s1.LMC", Help: "The port has 2 to this power LIDs"},
		{Name: "master_sm_sl", Offset: 187, Width: 5, Kind: mad.KindUint, Label: "s2.MasterSMSL", Help: "Service level towards the master SM"},
		{Name: "link_init_reason", Offset: 192, Width: 4, Kind: mad.KindEnum, Enum: &InitReasonEnum, Label: "LinkInitReason", Help: "Why the port stays in Init"},
		{Name: "partition_enforcement_inbound", Offset: 196, Width: 1, Kind: mad.KindBool, Label: "s3.PartitionEnforcementInbound", Help: "Partitions are enforced on the way in"},
		{Name: "partition_enforcement_outbound", Offset: 197, Width: 1, Kind: mad.KindBool, Label: "s3.PartitionEnforcementOutbound", Help: "Partitions are enforced on the way out"},
		{Name: "operational_vls", Offset: 203, Width: 5, Kind: mad.KindUint, HasNoOp: true, NoOp: 0, Label: "s4.OperationalVL", Help: "Number of data virtual lanes in use"},
		{Name: "p_key_8b", Offset: 208, Width: 16, Kind: mad.KindHex, Label: "P_Keys.P_Key_8B", Help: "The P_Key that 8B packets imply"},
		{Name: "p_key_10b", Offset: 224, Width: 16, Kind: mad.KindHex, Label: "P_Keys.P_Key_10B", Help: "The upper bits of the P_Key of 10B packets"},
		{Name: "m_key_violations", Offset: 240, Width: 16, Kind: mad.KindUint, Label: "Violations.M_Key", Help: "SMPs with a wrong M_Key"},
		{Name: "p_key_violations", Offset: 256, Width: 16, Kind: mad.KindUint, Label: "Violations.P_Key", Help: "Packets with a wrong P_Key"},
		{Name: "q_key_violations", Offset: 272, Width: 16, Kind: mad.KindUint, Label: "Violations.Q_Key", Help: "Packets with a wrong Q_Key"},
		{Name: "sm_trap_qp", Offset: 296, Width: 24, Kind: mad.KindHex, Label: "SM_TrapQP.QueuePair", Help: "Queue pair that traps go to"},
		{Name: "sa_qp", Offset: 328, Width: 24, Kind: mad.KindHex, Label: "SA_QP.QueuePair", Help: "Queue pair of the SA"},
		{Name: "neighbor_port_num", Offset: 352, Width: 8, Kind: mad.KindUint, Label: "NeighborPortNum", Help: "Port at the far end"},
		{Name: "link_down_reason", Offset: 360, Width: 8, Kind: mad.KindEnum, Enum: &DownReasonEnum, Label: "LinkDownReason", Help: "Why the link last went down, as this end saw it"},
		{Name: "neighbor_link_down_reason", Offset: 368, Width: 8, Kind: mad.KindEnum, Enum: &DownReasonEnum, Label: "NeighborLinkDownReason", Help: "The same, as the far end saw it"},
		{Name: "client_reregister", Offset: 376, Width: 1, Kind: mad.KindBool, HasNoOp: true, NoOp: 0, Label: "Subnet.ClientReregister", Help: "In a Set, asks clients to register with the SA again"},
		{Name: "multicast_p_key_trap_suppression", Offset: 377, Width: 2, Kind: mad.KindUint, Label: "Subnet.MulticastPKeyTrapSuppressionEnabled", Help: "No traps for multicast P_Key violations"},
		{Name: "subnet_timeout", Offset: 379, Width: 5, Kind: mad.KindUint, Label: "Subnet.Timeout", Help: "Longest transit time: 4.096 us times 2 to this power"},
		{Name: "link_speed_supported", Offset: 384, Width: 16, Kind: mad.KindFlags, Enum: &LinkSpeedEnum, Label: "LinkSpeed.Supported", Help: "Speeds possible"},
		{Name: "link_speed_enabled", Offset: 400, Width: 16, Kind: mad.KindFlags, Enum: &LinkSpeedEnum, HasNoOp: true, NoOp: 0, Label: "LinkSpeed.Enabled", Help: "Speeds allowed"},
		{Name: "link_speed_active", Offset: 416, Width: 16, Kind: mad.KindFlags, Enum: &LinkSpeedEnum, Label: "LinkSpeed.Active", Help: "Speed in use"},
		{Name: "link_width_supported", Offset: 432, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidth.Supported", Help: "Widths possible"},
		{Name: "link_width_enabled", Offset: 448, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, HasNoOp: true, NoOp: 0, Label: "LinkWidth.Enabled", Help: "Widths allowed"},
		{Name: "link_width_active", Offset: 464, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidth.Active", Help: "Width that the link trained to"},
		{Name: "downgrade_supported", Offset: 480, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngrade.Supported", Help: "Widths that a running link can fall back to"},
		{Name: "downgrade_enabled", Offset: 496, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngrade.Enabled", Help: "Widths that a running link may fall back to"},
		{Name: "tx_width_active", Offset: 512, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngrade.TxActive", Help: "Lanes that send now"},
		{Name: "rx_width_active", Offset: 528, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngrade.RxActive", Help: "Lanes that receive now"},
		{Name: "link_mode_supported", Offset: 545, Width: 5, Kind: mad.KindHex, Label: "PortLinkMode.s.Supported", Help: "Link protocols possible; 4 is Omni-Path"},
		{Name: "link_mode_enabled", Offset: 550, Width: 5, Kind: mad.KindHex, Label: "PortLinkMode.s.Enabled", Help: "Link protocols allowed"},
		{Name: "link_mode_active", Offset: 555, Width: 5, Kind: mad.KindHex, Label: "PortLinkMode.s.Active", Help: "Link protocol in use"},
		{Name: "crc_mode_supported", Offset: 564, Width: 4, Kind: mad.KindFlags, Enum: &CRCModeEnum, Label: "PortLTPCRCMode.s.Supported", Help: "Link CRCs possible"},
		{Name: "crc_mode_enabled", Offset: 568, Width: 4, Kind: mad.KindFlags, Enum: &CRCModeEnum, HasNoOp: true, NoOp: 0, Label: "PortLTPCRCMode.s.Enabled", Help: "Link CRCs allowed"},
		{Name: "crc_mode_active", Offset: 572, Width: 4, Kind: mad.KindFlags, Enum: &CRCModeEnum, Label: "PortLTPCRCMode.s.Active", Help: "Link CRC in use"},
		{Name: "active_optimize", Offset: 585, Width: 1, Kind: mad.KindBool, Label: "PortMode.s.IsActiveOptimizeEnabled", Help: "The port goes from Armed to Active by itself"},
		{Name: "pass_through", Offset: 586, Width: 1, Kind: mad.KindBool, Label: "PortMode.s.IsPassThroughEnabled", Help: "Pass-through is on"},
		{Name: "vl_marker", Offset: 587, Width: 1, Kind: mad.KindBool, Label: "PortMode.s.IsVLMarkerEnabled", Help: "VL markers are on"},
		{Name: "trap_query_16b", Offset: 590, Width: 1, Kind: mad.KindBool, Label: "PortMode.s.Is16BTrapQueryEnabled", Help: "Traps and queries use 16B packets"},
		{Name: "packet_formats_supported", Offset: 592, Width: 16, Kind: mad.KindFlags, Enum: &PacketFormatEnum, Label: "PortPacketFormats.Supported", Help: "Packet formats possible"},
		{Name: "packet_formats_enabled", Offset: 608, Width: 16, Kind: mad.KindFlags, Enum: &PacketFormatEnum, Label: "PortPacketFormats.Enabled", Help: "Packet formats allowed"},
		{Name: "distance_supported", Offset: 626, Width: 2, Kind: mad.KindUint, Label: "FlitControl.Interleave.s.DistanceSupported", Help: "Flit distance mode possible"},
		{Name: "distance_enabled", Offset: 628, Width: 2, Kind: mad.KindUint, Label: "FlitControl.Interleave.s.DistanceEnabled", Help: "Flit distance mode in use"},
		{Name: "max_nest_level_tx", Offset: 630, Width: 5, Kind: mad.KindUint, Label: "FlitControl.Interleave.s.MaxNestLevelTxEnabled", Help: "Nested preemptions allowed in sending"},
		{Name: "max_nest_level_rx", Offset: 635, Width: 5, Kind: mad.KindUint, Label: "FlitControl.Interleave.s.MaxNestLevelRxSupported", Help: "Nested preemptions possible in receiving"},
		{Name: "min_initial", Offset: 640, Width: 16, Kind: mad.KindUint, Label: "FlitControl.Preemption.MinInitial", Help: "Flits at a packet's start that cannot be preempted"},
		{Name: "min_tail", Offset: 656, Width: 16, Kind: mad.KindUint, Label: "FlitControl.Preemption.MinTail", Help: "Flits at a packet's end that cannot be preempted"},
		{Name: "large_packet_limit", Offset: 672, Width: 8, Kind: mad.KindUint, Label: "FlitControl.Preemption.LargePktLimit", Help: "Size from which a packet can be preempted"},
		{Name: "small_packet_limit", Offset: 680, Width: 8, Kind: mad.KindUint, Label: "FlitControl.Preemption.SmallPktLimit", Help: "Size up to which a packet can preempt"},
		{Name: "max_small_packet_limit", Offset: 688, Width: 8, Kind: mad.KindUint, Label: "FlitControl.Preemption.MaxSmallPktLimit", Help: "Highest small_packet_limit possible"},
		{Name: "preemption_limit", Offset: 696, Width: 8, Kind: mad.KindUint, Label: "FlitControl.Preemption.PreemptionLimit", Help: "How long a packet may stay preempted; 255 for ever"},
		{Name: "max_lid", Offset: 704, Width: 32, Kind: mad.KindLID, Label: "MaxLID", Help: "Highest unicast LID, if capability_mask3 has MaxLID"},
		{Name: "error_action", Offset: 736, Width: 32, Kind: mad.KindHex, Label: "PortErrorAction.AsReg32", Help: "The errors that bounce the link"},
		{Name: "pass_through_port", Offset: 768, Width: 8, Kind: mad.KindUint, Label: "PassThroughControl.EgressPort", Help: "Port that pass-through packets leave by"},
		{Name: "pass_through_dr", Offset: 783, Width: 1, Kind: mad.KindBool, Label: "PassThroughControl.DRControl", Help: "Directed-route SMPs pass through too"},
		{Name: "m_key_lease_period", Offset: 784, Width: 16, Kind: mad.KindUint, Label: "M_KeyLeasePeriod", Help: "Seconds that protection lasts after a violation"},
		{Name: "vl15_init", Offset: 809, Width: 12, Kind: mad.KindUint, Label: "BufferUnits.s.VL15Init", Help: "Initial buffer of VL15, in allocation units"},
		{Name: "vl15_credit_rate", Offset: 821, Width: 5, Kind: mad.KindUint, Label: "BufferUnits.s.VL15CreditRate", Help: "Rate at which VL15's credits are returned"},
		{Name: "credit_ack", Offset: 826, Width: 3, Kind: mad.KindUint, Label: "BufferUnits.s.CreditAck", Help: "Unit in which credits are acknowledged"},
		{Name: "buffer_alloc", Offset: 829, Width: 3, Kind: mad.KindUint, Label: "BufferUnits.s.BufferAlloc", Help: "Allocation unit: 8 bytes times 2 to this power"},
		{Name: "bundle_next_port", Offset: 848, Width: 8, Kind: mad.KindUint, Label: "BundleNextPort", Help: "Next port in the same cable"},
		{Name: "bundle_lane", Offset: 856, Width: 8, Kind: mad.KindUint, Label: "BundleLane", Help: "The port's first lane in the cable"},
		{Name: "master_sm_lid", Offset: 864, Width: 32, Kind: mad.KindLID, Label: "MasterSMLID", Help: "LID of the master SM"},
		{Name: "m_key", Offset: 896, Width: 64, Kind: mad.KindSecret, Label: "M_Key", Help: "Management key"},
		{Name: "gid_prefix", Offset: 960, Width: 64, Kind: mad.KindGUID, Label: "SubnetPrefix", Help: "Subnet prefix"},
		{Name: "neighbor_mtus", Offset: 1024, Width: 4, Kind: mad.KindEnum, Enum: &MTUEnum, Count: 32, Help: "MTU in use, by virtual lane"},
		{Name: "xmit_queues", Offset: 1152, Width: 8, Kind: mad.KindStruct, Layout: &XmitQueueLayout, Count: 32, Help: "Limits of the send queue, by virtual lane"},
		{Name: "ipv6", Offset: 1408, Width: 128, Kind: mad.KindGID, Label: "IPAddrIPV6.addr", Help: "IPv6 address for management"},
		{Name: "ipv4", Offset: 1536, Width: 32, Kind: mad.KindHex, Label: "IPAddrIPV4.addr", Help: "IPv4 address for management"},
		{Name: "neighbor_node_guid", Offset: 1664, Width: 64, Kind: mad.KindGUID, Label: "NeighborNodeGUID", Help: "Node at the far end"},
		{Name: "capability_mask", Offset: 1728, Width: 32, Kind: mad.KindFlags, Enum: &mad.CapabilityEnum, Label: "CapabilityMask.AsReg32", Help: "What the port supports; on a switch, valid on port 0 only"},
		{Name: "capability_mask3", Offset: 1776, Width: 16, Kind: mad.KindFlags, Enum: &Capability3Enum, Label: "CapabilityMask3.AsReg16", Help: "More of what the port supports"},
		{Name: "overall_buffer_space", Offset: 1824, Width: 16, Kind: mad.KindUint, Label: "OverallBufferSpace", Help: "Receive buffer, in allocation units"},
		{Name: "replay_buffer_depth_high", Offset: 1840, Width: 8, Kind: mad.KindUint, Help: "Upper byte of replay_buffer_depth"},
		{Name: "replay_wire_depth_high", Offset: 1848, Width: 8, Kind: mad.KindUint, Help: "Upper byte of replay_wire_depth"},
		{Name: "diag_code", Offset: 1856, Width: 16, Kind: mad.KindHex, Label: "DiagCode.AsReg16", Help: "Diagnostic code; 0 is healthy"},
		{Name: "replay_buffer_depth", Offset: 1872, Width: 8, Kind: mad.KindUint, Help: "Transfer packets that the replay buffer holds: lower byte"},
		{Name: "replay_wire_depth", Offset: 1880, Width: 8, Kind: mad.KindUint, Help: "Transfer packets that the cable holds: lower byte"},
		{Name: "mgmt_allowed", Offset: 1892, Width: 1, Kind: mad.KindBool, Label: "PortNeighborMode.MgmtAllowed", Help: "The far end lets this node manage the fabric"},
		{Name: "neighbor_fw_auth_bypass", Offset: 1893, Width: 1, Kind: mad.KindBool, Label: "PortNeighborMode.NeighborFWAuthenBypass", Help: "The far end's firmware was not authenticated"},
		{Name: "neighbor_node_type", Offset: 1894, Width: 2, Kind: mad.KindUint, Label: "PortNeighborMode.NeighborNodeType (0=FI,1=SW,>1=Unknown)", Help: "0 for an HFI at the far end, 1 for a switch"},
		{Name: "mtu_cap", Offset: 1900, Width: 4, Kind: mad.KindEnum, Enum: &MTUEnum, Label: "MTU.Cap", Help: "Largest MTU possible"},
		{Name: "resp_time_value", Offset: 1907, Width: 5, Kind: mad.KindUint, Label: "Resp.TimeValue", Help: "Longest response time: 4.096 us times 2 to this power"},
		{Name: "local_port_num", Offset: 1912, Width: 8, Kind: mad.KindUint, Label: "LocalPortNum", Help: "The port that the query came in by"},
	},
}

// PortInfo: A port's address, state and link settings.
type PortInfo []byte

func NewPortInfo() PortInfo { return make(PortInfo, 242) }

func (r PortInfo) PortStates() PortStates            { return PortStates(r[16:]) }
func (r PortInfo) LID() uint32                       { return uint32(mad.Bits(r, 0, 32)) }
func (r PortInfo) SetLID(v uint32)                   { mad.SetBits(r, 0, 32, uint64(v)) }
func (r PortInfo) FlowControlMask() uint32           { return uint32(mad.Bits(r, 32, 32)) }
func (r PortInfo) SetFlowControlMask(v uint32)       { mad.SetBits(r, 32, 32, uint64(v)) }
func (r PortInfo) PreemptCap() uint8                 { return uint8(mad.Bits(r, 64, 8)) }
func (r PortInfo) SetPreemptCap(v uint8)             { mad.SetBits(r, 64, 8, uint64(v)) }
func (r PortInfo) VLCap() uint8                      { return uint8(mad.Bits(r, 75, 5)) }
func (r PortInfo) SetVLCap(v uint8)                  { mad.SetBits(r, 75, 5, uint64(v)) }
func (r PortInfo) VLHighLimit() uint16               { return uint16(mad.Bits(r, 80, 16)) }
func (r PortInfo) SetVLHighLimit(v uint16)           { mad.SetBits(r, 80, 16, uint64(v)) }
func (r PortInfo) VLPreemptingLimit() uint16         { return uint16(mad.Bits(r, 96, 16)) }
func (r PortInfo) SetVLPreemptingLimit(v uint16)     { mad.SetBits(r, 96, 16, uint64(v)) }
func (r PortInfo) VLArbitrationHighCap() uint8       { return uint8(mad.Bits(r, 112, 8)) }
func (r PortInfo) SetVLArbitrationHighCap(v uint8)   { mad.SetBits(r, 112, 8, uint64(v)) }
func (r PortInfo) VLArbitrationLowCap() uint8        { return uint8(mad.Bits(r, 120, 8)) }
func (r PortInfo) SetVLArbitrationLowCap(v uint8)    { mad.SetBits(r, 120, 8, uint64(v)) }
func (r PortInfo) PortType() PortType                { return PortType(mad.Bits(r, 164, 4)) }
func (r PortInfo) SetPortType(v PortType)            { mad.SetBits(r, 164, 4, uint64(v)) }
func (r PortInfo) CollectiveMask() uint8             { return uint8(mad.Bits(r, 170, 3)) }
func (r PortInfo) SetCollectiveMask(v uint8)         { mad.SetBits(r, 170, 3, uint64(v)) }
func (r PortInfo) MulticastMask() uint8              { return uint8(mad.Bits(r, 173, 3)) }
func (r PortInfo) SetMulticastMask(v uint8)          { mad.SetBits(r, 173, 3, uint64(v)) }
func (r PortInfo) MKeyProtectBits() uint8            { return uint8(mad.Bits(r, 176, 2)) }
func (r PortInfo) SetMKeyProtectBits(v uint8)        { mad.SetBits(r, 176, 2, uint64(v)) }
func (r PortInfo) LMC() uint8                        { return uint8(mad.Bits(r, 180, 4)) }
func (r PortInfo) SetLMC(v uint8)                    { mad.SetBits(r, 180, 4, uint64(v)) }
func (r PortInfo) MasterSMSL() uint8                 { return uint8(mad.Bits(r, 187, 5)) }
func (r PortInfo) SetMasterSMSL(v uint8)             { mad.SetBits(r, 187, 5, uint64(v)) }
func (r PortInfo) LinkInitReason() InitReason        { return InitReason(mad.Bits(r, 192, 4)) }
func (r PortInfo) SetLinkInitReason(v InitReason)    { mad.SetBits(r, 192, 4, uint64(v)) }
func (r PortInfo) PartitionEnforcementInbound() bool { return mad.Bits(r, 196, 1) != 0 }
func (r PortInfo) SetPartitionEnforcementInbound(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 196, 1, bit)
}
func (r PortInfo) PartitionEnforcementOutbound() bool { return mad.Bits(r, 197, 1) != 0 }
func (r PortInfo) SetPartitionEnforcementOutbound(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 197, 1, bit)
}
func (r PortInfo) OperationalVLs() uint8                  { return uint8(mad.Bits(r, 203, 5)) }
func (r PortInfo) SetOperationalVLs(v uint8)              { mad.SetBits(r, 203, 5, uint64(v)) }
func (r PortInfo) PKey8b() uint16                         { return uint16(mad.Bits(r, 208, 16)) }
func (r PortInfo) SetPKey8b(v uint16)                     { mad.SetBits(r, 208, 16, uint64(v)) }
func (r PortInfo) PKey10b() uint16                        { return uint16(mad.Bits(r, 224, 16)) }
func (r PortInfo) SetPKey10b(v uint16)                    { mad.SetBits(r, 224, 16, uint64(v)) }
func (r PortInfo) MKeyViolations() uint16                 { return uint16(mad.Bits(r, 240, 16)) }
func (r PortInfo) SetMKeyViolations(v uint16)             { mad.SetBits(r, 240, 16, uint64(v)) }
func (r PortInfo) PKeyViolations() uint16                 { return uint16(mad.Bits(r, 256, 16)) }
func (r PortInfo) SetPKeyViolations(v uint16)             { mad.SetBits(r, 256, 16, uint64(v)) }
func (r PortInfo) QKeyViolations() uint16                 { return uint16(mad.Bits(r, 272, 16)) }
func (r PortInfo) SetQKeyViolations(v uint16)             { mad.SetBits(r, 272, 16, uint64(v)) }
func (r PortInfo) SMTrapQP() uint32                       { return uint32(mad.Bits(r, 296, 24)) }
func (r PortInfo) SetSMTrapQP(v uint32)                   { mad.SetBits(r, 296, 24, uint64(v)) }
func (r PortInfo) SAQP() uint32                           { return uint32(mad.Bits(r, 328, 24)) }
func (r PortInfo) SetSAQP(v uint32)                       { mad.SetBits(r, 328, 24, uint64(v)) }
func (r PortInfo) NeighborPortNum() uint8                 { return uint8(mad.Bits(r, 352, 8)) }
func (r PortInfo) SetNeighborPortNum(v uint8)             { mad.SetBits(r, 352, 8, uint64(v)) }
func (r PortInfo) LinkDownReason() DownReason             { return DownReason(mad.Bits(r, 360, 8)) }
func (r PortInfo) SetLinkDownReason(v DownReason)         { mad.SetBits(r, 360, 8, uint64(v)) }
func (r PortInfo) NeighborLinkDownReason() DownReason     { return DownReason(mad.Bits(r, 368, 8)) }
func (r PortInfo) SetNeighborLinkDownReason(v DownReason) { mad.SetBits(r, 368, 8, uint64(v)) }
func (r PortInfo) ClientReregister() bool                 { return mad.Bits(r, 376, 1) != 0 }
func (r PortInfo) SetClientReregister(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 376, 1, bit)
}
func (r PortInfo) MulticastPKeyTrapSuppression() uint8     { return uint8(mad.Bits(r, 377, 2)) }
func (r PortInfo) SetMulticastPKeyTrapSuppression(v uint8) { mad.SetBits(r, 377, 2, uint64(v)) }
func (r PortInfo) SubnetTimeout() uint8                    { return uint8(mad.Bits(r, 379, 5)) }
func (r PortInfo) SetSubnetTimeout(v uint8)                { mad.SetBits(r, 379, 5, uint64(v)) }
func (r PortInfo) LinkSpeedSupported() LinkSpeed           { return LinkSpeed(mad.Bits(r, 384, 16)) }
func (r PortInfo) SetLinkSpeedSupported(v LinkSpeed)       { mad.SetBits(r, 384, 16, uint64(v)) }
func (r PortInfo) LinkSpeedEnabled() LinkSpeed             { return LinkSpeed(mad.Bits(r, 400, 16)) }
func (r PortInfo) SetLinkSpeedEnabled(v LinkSpeed)         { mad.SetBits(r, 400, 16, uint64(v)) }
func (r PortInfo) LinkSpeedActive() LinkSpeed              { return LinkSpeed(mad.Bits(r, 416, 16)) }
func (r PortInfo) SetLinkSpeedActive(v LinkSpeed)          { mad.SetBits(r, 416, 16, uint64(v)) }
func (r PortInfo) LinkWidthSupported() LinkWidth           { return LinkWidth(mad.Bits(r, 432, 16)) }
func (r PortInfo) SetLinkWidthSupported(v LinkWidth)       { mad.SetBits(r, 432, 16, uint64(v)) }
func (r PortInfo) LinkWidthEnabled() LinkWidth             { return LinkWidth(mad.Bits(r, 448, 16)) }
func (r PortInfo) SetLinkWidthEnabled(v LinkWidth)         { mad.SetBits(r, 448, 16, uint64(v)) }
func (r PortInfo) LinkWidthActive() LinkWidth              { return LinkWidth(mad.Bits(r, 464, 16)) }
func (r PortInfo) SetLinkWidthActive(v LinkWidth)          { mad.SetBits(r, 464, 16, uint64(v)) }
func (r PortInfo) DowngradeSupported() LinkWidth           { return LinkWidth(mad.Bits(r, 480, 16)) }
func (r PortInfo) SetDowngradeSupported(v LinkWidth)       { mad.SetBits(r, 480, 16, uint64(v)) }
func (r PortInfo) DowngradeEnabled() LinkWidth             { return LinkWidth(mad.Bits(r, 496, 16)) }
func (r PortInfo) SetDowngradeEnabled(v LinkWidth)         { mad.SetBits(r, 496, 16, uint64(v)) }
func (r PortInfo) TxWidthActive() LinkWidth                { return LinkWidth(mad.Bits(r, 512, 16)) }
func (r PortInfo) SetTxWidthActive(v LinkWidth)            { mad.SetBits(r, 512, 16, uint64(v)) }
func (r PortInfo) RxWidthActive() LinkWidth                { return LinkWidth(mad.Bits(r, 528, 16)) }
func (r PortInfo) SetRxWidthActive(v LinkWidth)            { mad.SetBits(r, 528, 16, uint64(v)) }
func (r PortInfo) LinkModeSupported() uint8                { return uint8(mad.Bits(r, 545, 5)) }
func (r PortInfo) SetLinkModeSupported(v uint8)            { mad.SetBits(r, 545, 5, uint64(v)) }
func (r PortInfo) LinkModeEnabled() uint8                  { return uint8(mad.Bits(r, 550, 5)) }
func (r PortInfo) SetLinkModeEnabled(v uint8)              { mad.SetBits(r, 550, 5, uint64(v)) }
func (r PortInfo) LinkModeActive() uint8                   { return uint8(mad.Bits(r, 555, 5)) }
func (r PortInfo) SetLinkModeActive(v uint8)               { mad.SetBits(r, 555, 5, uint64(v)) }
func (r PortInfo) CRCModeSupported() CRCMode               { return CRCMode(mad.Bits(r, 564, 4)) }
func (r PortInfo) SetCRCModeSupported(v CRCMode)           { mad.SetBits(r, 564, 4, uint64(v)) }
func (r PortInfo) CRCModeEnabled() CRCMode                 { return CRCMode(mad.Bits(r, 568, 4)) }
func (r PortInfo) SetCRCModeEnabled(v CRCMode)             { mad.SetBits(r, 568, 4, uint64(v)) }
func (r PortInfo) CRCModeActive() CRCMode                  { return CRCMode(mad.Bits(r, 572, 4)) }
func (r PortInfo) SetCRCModeActive(v CRCMode)              { mad.SetBits(r, 572, 4, uint64(v)) }
func (r PortInfo) ActiveOptimize() bool                    { return mad.Bits(r, 585, 1) != 0 }
func (r PortInfo) SetActiveOptimize(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 585, 1, bit)
}
func (r PortInfo) PassThrough() bool { return mad.Bits(r, 586, 1) != 0 }
func (r PortInfo) SetPassThrough(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 586, 1, bit)
}
func (r PortInfo) VLMarker() bool { return mad.Bits(r, 587, 1) != 0 }
func (r PortInfo) SetVLMarker(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 587, 1, bit)
}
func (r PortInfo) TrapQuery16b() bool { return mad.Bits(r, 590, 1) != 0 }
func (r PortInfo) SetTrapQuery16b(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 590, 1, bit)
}
func (r PortInfo) PacketFormatsSupported() PacketFormat     { return PacketFormat(mad.Bits(r, 592, 16)) }
func (r PortInfo) SetPacketFormatsSupported(v PacketFormat) { mad.SetBits(r, 592, 16, uint64(v)) }
func (r PortInfo) PacketFormatsEnabled() PacketFormat       { return PacketFormat(mad.Bits(r, 608, 16)) }
func (r PortInfo) SetPacketFormatsEnabled(v PacketFormat)   { mad.SetBits(r, 608, 16, uint64(v)) }
func (r PortInfo) DistanceSupported() uint8                 { return uint8(mad.Bits(r, 626, 2)) }
func (r PortInfo) SetDistanceSupported(v uint8)             { mad.SetBits(r, 626, 2, uint64(v)) }
func (r PortInfo) DistanceEnabled() uint8                   { return uint8(mad.Bits(r, 628, 2)) }
func (r PortInfo) SetDistanceEnabled(v uint8)               { mad.SetBits(r, 628, 2, uint64(v)) }
func (r PortInfo) MaxNestLevelTx() uint8                    { return uint8(mad.Bits(r, 630, 5)) }
func (r PortInfo) SetMaxNestLevelTx(v uint8)                { mad.SetBits(r, 630, 5, uint64(v)) }
func (r PortInfo) MaxNestLevelRx() uint8                    { return uint8(mad.Bits(r, 635, 5)) }
func (r PortInfo) SetMaxNestLevelRx(v uint8)                { mad.SetBits(r, 635, 5, uint64(v)) }
func (r PortInfo) MinInitial() uint16                       { return uint16(mad.Bits(r, 640, 16)) }
func (r PortInfo) SetMinInitial(v uint16)                   { mad.SetBits(r, 640, 16, uint64(v)) }
func (r PortInfo) MinTail() uint16                          { return uint16(mad.Bits(r, 656, 16)) }
func (r PortInfo) SetMinTail(v uint16)                      { mad.SetBits(r, 656, 16, uint64(v)) }
func (r PortInfo) LargePacketLimit() uint8                  { return uint8(mad.Bits(r, 672, 8)) }
func (r PortInfo) SetLargePacketLimit(v uint8)              { mad.SetBits(r, 672, 8, uint64(v)) }
func (r PortInfo) SmallPacketLimit() uint8                  { return uint8(mad.Bits(r, 680, 8)) }
func (r PortInfo) SetSmallPacketLimit(v uint8)              { mad.SetBits(r, 680, 8, uint64(v)) }
func (r PortInfo) MaxSmallPacketLimit() uint8               { return uint8(mad.Bits(r, 688, 8)) }
func (r PortInfo) SetMaxSmallPacketLimit(v uint8)           { mad.SetBits(r, 688, 8, uint64(v)) }
func (r PortInfo) PreemptionLimit() uint8                   { return uint8(mad.Bits(r, 696, 8)) }
func (r PortInfo) SetPreemptionLimit(v uint8)               { mad.SetBits(r, 696, 8, uint64(v)) }
func (r PortInfo) MaxLID() uint32                           { return uint32(mad.Bits(r, 704, 32)) }
func (r PortInfo) SetMaxLID(v uint32)                       { mad.SetBits(r, 704, 32, uint64(v)) }
func (r PortInfo) ErrorAction() uint32                      { return uint32(mad.Bits(r, 736, 32)) }
func (r PortInfo) SetErrorAction(v uint32)                  { mad.SetBits(r, 736, 32, uint64(v)) }
func (r PortInfo) PassThroughPort() uint8                   { return uint8(mad.Bits(r, 768, 8)) }
func (r PortInfo) SetPassThroughPort(v uint8)               { mad.SetBits(r, 768, 8, uint64(v)) }
func (r PortInfo) PassThroughDr() bool                      { return mad.Bits(r, 783, 1) != 0 }
func (r PortInfo) SetPassThroughDr(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 783, 1, bit)
}
func (r PortInfo) MKeyLeasePeriod() uint16            { return uint16(mad.Bits(r, 784, 16)) }
func (r PortInfo) SetMKeyLeasePeriod(v uint16)        { mad.SetBits(r, 784, 16, uint64(v)) }
func (r PortInfo) VL15Init() uint16                   { return uint16(mad.Bits(r, 809, 12)) }
func (r PortInfo) SetVL15Init(v uint16)               { mad.SetBits(r, 809, 12, uint64(v)) }
func (r PortInfo) VL15CreditRate() uint8              { return uint8(mad.Bits(r, 821, 5)) }
func (r PortInfo) SetVL15CreditRate(v uint8)          { mad.SetBits(r, 821, 5, uint64(v)) }
func (r PortInfo) CreditAck() uint8                   { return uint8(mad.Bits(r, 826, 3)) }
func (r PortInfo) SetCreditAck(v uint8)               { mad.SetBits(r, 826, 3, uint64(v)) }
func (r PortInfo) BufferAlloc() uint8                 { return uint8(mad.Bits(r, 829, 3)) }
func (r PortInfo) SetBufferAlloc(v uint8)             { mad.SetBits(r, 829, 3, uint64(v)) }
func (r PortInfo) BundleNextPort() uint8              { return uint8(mad.Bits(r, 848, 8)) }
func (r PortInfo) SetBundleNextPort(v uint8)          { mad.SetBits(r, 848, 8, uint64(v)) }
func (r PortInfo) BundleLane() uint8                  { return uint8(mad.Bits(r, 856, 8)) }
func (r PortInfo) SetBundleLane(v uint8)              { mad.SetBits(r, 856, 8, uint64(v)) }
func (r PortInfo) MasterSMLID() uint32                { return uint32(mad.Bits(r, 864, 32)) }
func (r PortInfo) SetMasterSMLID(v uint32)            { mad.SetBits(r, 864, 32, uint64(v)) }
func (r PortInfo) MKey() uint64                       { return uint64(mad.Bits(r, 896, 64)) }
func (r PortInfo) SetMKey(v uint64)                   { mad.SetBits(r, 896, 64, uint64(v)) }
func (r PortInfo) GIDPrefix() uint64                  { return uint64(mad.Bits(r, 960, 64)) }
func (r PortInfo) SetGIDPrefix(v uint64)              { mad.SetBits(r, 960, 64, uint64(v)) }
func (r PortInfo) NeighborMTUs(i int) MTU             { return MTU(mad.Bits(r, 1024+i*4, 4)) }
func (r PortInfo) SetNeighborMTUs(i int, v MTU)       { mad.SetBits(r, 1024+i*4, 4, uint64(v)) }
func (r PortInfo) XmitQueues(i int) XmitQueue         { return XmitQueue(r[144+i*1:][:1]) }
func (r PortInfo) Ipv6() mad.GID                      { return mad.GID(r[176:192]) }
func (r PortInfo) SetIpv6(v mad.GID)                  { copy(r[176:192], v[:]) }
func (r PortInfo) Ipv4() uint32                       { return uint32(mad.Bits(r, 1536, 32)) }
func (r PortInfo) SetIpv4(v uint32)                   { mad.SetBits(r, 1536, 32, uint64(v)) }
func (r PortInfo) NeighborNodeGUID() uint64           { return uint64(mad.Bits(r, 1664, 64)) }
func (r PortInfo) SetNeighborNodeGUID(v uint64)       { mad.SetBits(r, 1664, 64, uint64(v)) }
func (r PortInfo) CapabilityMask() mad.Capability     { return mad.Capability(mad.Bits(r, 1728, 32)) }
func (r PortInfo) SetCapabilityMask(v mad.Capability) { mad.SetBits(r, 1728, 32, uint64(v)) }
func (r PortInfo) CapabilityMask3() Capability3       { return Capability3(mad.Bits(r, 1776, 16)) }
func (r PortInfo) SetCapabilityMask3(v Capability3)   { mad.SetBits(r, 1776, 16, uint64(v)) }
func (r PortInfo) OverallBufferSpace() uint16         { return uint16(mad.Bits(r, 1824, 16)) }
func (r PortInfo) SetOverallBufferSpace(v uint16)     { mad.SetBits(r, 1824, 16, uint64(v)) }
func (r PortInfo) ReplayBufferDepthHigh() uint8       { return uint8(mad.Bits(r, 1840, 8)) }
func (r PortInfo) SetReplayBufferDepthHigh(v uint8)   { mad.SetBits(r, 1840, 8, uint64(v)) }
func (r PortInfo) ReplayWireDepthHigh() uint8         { return uint8(mad.Bits(r, 1848, 8)) }
func (r PortInfo) SetReplayWireDepthHigh(v uint8)     { mad.SetBits(r, 1848, 8, uint64(v)) }
func (r PortInfo) DiagCode() uint16                   { return uint16(mad.Bits(r, 1856, 16)) }
func (r PortInfo) SetDiagCode(v uint16)               { mad.SetBits(r, 1856, 16, uint64(v)) }
func (r PortInfo) ReplayBufferDepth() uint8           { return uint8(mad.Bits(r, 1872, 8)) }
func (r PortInfo) SetReplayBufferDepth(v uint8)       { mad.SetBits(r, 1872, 8, uint64(v)) }
func (r PortInfo) ReplayWireDepth() uint8             { return uint8(mad.Bits(r, 1880, 8)) }
func (r PortInfo) SetReplayWireDepth(v uint8)         { mad.SetBits(r, 1880, 8, uint64(v)) }
func (r PortInfo) MgmtAllowed() bool                  { return mad.Bits(r, 1892, 1) != 0 }
func (r PortInfo) SetMgmtAllowed(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 1892, 1, bit)
}
func (r PortInfo) NeighborFwAuthBypass() bool { return mad.Bits(r, 1893, 1) != 0 }
func (r PortInfo) SetNeighborFwAuthBypass(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 1893, 1, bit)
}
func (r PortInfo) NeighborNodeType() uint8     { return uint8(mad.Bits(r, 1894, 2)) }
func (r PortInfo) SetNeighborNodeType(v uint8) { mad.SetBits(r, 1894, 2, uint64(v)) }
func (r PortInfo) MTUCap() MTU                 { return MTU(mad.Bits(r, 1900, 4)) }
func (r PortInfo) SetMTUCap(v MTU)             { mad.SetBits(r, 1900, 4, uint64(v)) }
func (r PortInfo) RespTimeValue() uint8        { return uint8(mad.Bits(r, 1907, 5)) }
func (r PortInfo) SetRespTimeValue(v uint8)    { mad.SetBits(r, 1907, 5, uint64(v)) }
func (r PortInfo) LocalPortNum() uint8         { return uint8(mad.Bits(r, 1912, 8)) }
func (r PortInfo) SetLocalPortNum(v uint8)     { mad.SetBits(r, 1912, 8, uint64(v)) }

const AttrPortStateInfo = 0x87

var PortStateInfoLayout = mad.Layout{
	Name: "opa.PortStateInfo", Help: "A port's states and its working lanes", Size: 8,
	Class: mad.ClassSMP, ID: AttrPortStateInfo,
	Modifier: mad.ModifierPort,
	Fields: []mad.Field{
		{Name: "led_enabled", Offset: 9, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.LEDEnabled", Help: "The locator light is on"},
		{Name: "sm_configuration_started", Offset: 10, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.IsSMConfigurationStarted", Help: "An SM has begun to configure the port"},
		{Name: "neighbor_normal", Offset: 11, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.NeighborNormal", Help: "The far end is Armed or Active"},
		{Name: "offline_reason", Offset: 12, Width: 4, Kind: mad.KindEnum, Enum: &OfflineReasonEnum, Label: "PortStates.s.OfflineDisabledReason", Help: "Why the port is offline or disabled"},
		{Name: "phys_state", Offset: 24, Width: 4, Kind: mad.KindEnum, Enum: &mad.PhysStateEnum, HasNoOp: true, NoOp: 0, Label: "PortStates.s.PortPhysicalState", Help: "Physical state"},
		{Name: "port_state", Offset: 28, Width: 4, Kind: mad.KindEnum, Enum: &mad.PortStateEnum, HasNoOp: true, NoOp: 0, Label: "PortStates.s.PortState", Help: "Logical state"},
		{Name: "tx_width_active", Offset: 32, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngradeTxActive", Help: "Lanes that send now"},
		{Name: "rx_width_active", Offset: 48, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngradeRxActive", Help: "Lanes that receive now"},
	},
}

// PortStateInfo: A port's states and its working lanes.
type PortStateInfo []byte

func NewPortStateInfo() PortStateInfo { return make(PortStateInfo, 8) }

func (r PortStateInfo) PortStates() PortStates       { return PortStates(r[0:]) }
func (r PortStateInfo) TxWidthActive() LinkWidth     { return LinkWidth(mad.Bits(r, 32, 16)) }
func (r PortStateInfo) SetTxWidthActive(v LinkWidth) { mad.SetBits(r, 32, 16, uint64(v)) }
func (r PortStateInfo) RxWidthActive() LinkWidth     { return LinkWidth(mad.Bits(r, 48, 16)) }
func (r PortStateInfo) SetRxWidthActive(v LinkWidth) { mad.SetBits(r, 48, 16, uint64(v)) }

const AttrLedInfo = 0x31

var LedInfoLayout = mad.Layout{
	Name: "opa.LedInfo", Help: "A port's locator light", Size: 8,
	Class: mad.ClassSMP, ID: AttrLedInfo,
	Modifier: mad.ModifierPort,
	Fields: []mad.Field{
		{Name: "led_mask", Offset: 0, Width: 1, Kind: mad.KindBool, Help: "The light is on"},
	},
}

// LedInfo: A port's locator light.
type LedInfo []byte

func NewLedInfo() LedInfo { return make(LedInfo, 8) }

func (r LedInfo) LEDMask() bool { return mad.Bits(r, 0, 1) != 0 }
func (r LedInfo) SetLEDMask(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 0, 1, bit)
}

const AttrCableInfo = 0x32

var CableInfoLayout = mad.Layout{
	Name: "opa.CableInfo", Help: "Up to 64 bytes of a cable's memory", Size: 64,
	Class: mad.ClassSMP, ID: AttrCableInfo,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "data", Offset: 0, Width: 512, Kind: mad.KindBytes, Help: "The bytes from the address in the modifier"},
	},
}

// CableInfo: Up to 64 bytes of a cable's memory.
type CableInfo []byte

func NewCableInfo() CableInfo { return make(CableInfo, 64) }

func (r CableInfo) Data() []byte { return r[0:64] }
