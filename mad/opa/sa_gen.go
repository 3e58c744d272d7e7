// Code generated from spec/ by gen; DO NOT EDIT.

package opa

import "github.com/ibsh/ibsh/mad"

const AttrInformInfo = 0x03

var InformInfoLayout = mad.Layout{
	Name: "opa.InformInfo", Help: "A request to start or end a subscription to events", Size: 40,
	Class: mad.ClassSA, ID: AttrInformInfo,
	Fields: []mad.Field{
		{Name: "gid", Offset: 0, Width: 128, Kind: mad.KindGID, Mask: 0x1, Help: "The port to hear about; zero to use the LID range"},
		{Name: "lid_range_begin", Offset: 128, Width: 32, Kind: mad.KindLID, Mask: 0x2, Help: "First LID to hear about; 0xffffffff for all"},
		{Name: "lid_range_end", Offset: 160, Width: 32, Kind: mad.KindLID, Mask: 0x4, Help: "Last LID to hear about"},
		{Name: "is_generic", Offset: 192, Width: 8, Kind: mad.KindUint, Mask: 0x8, Help: "1 for events that the specification defines, 0 for a vendor's"},
		{Name: "subscribe", Offset: 200, Width: 8, Kind: mad.KindUint, Mask: 0x10, Help: "1 to subscribe, 0 to unsubscribe"},
		{Name: "type", Offset: 208, Width: 16, Kind: mad.KindHex, Mask: 0x20, Help: "Type of notice; 0xffff for all"},
		{Name: "trap_number", Offset: 240, Width: 16, Kind: mad.KindUint, Mask: 0x80, Help: "Which event, or the vendor's device ID; 0xffff for all"},
		{Name: "qpn", Offset: 256, Width: 24, Kind: mad.KindHex, Mask: 0x100, Help: "Queue pair that reports go to"},
		{Name: "resp_time_value", Offset: 283, Width: 5, Kind: mad.KindUint, Mask: 0x400, Help: "The subscriber's longest response time: 4.096 us times 2 to this power"},
		{Name: "producer_type", Offset: 296, Width: 24, Kind: mad.KindHex, Mask: 0x1000, Help: "Kind of producer, or the vendor's OUI; 0xffffff for all"},
	},
}

// InformInfo: A request to start or end a subscription to events.
type InformInfo []byte

func NewInformInfo() InformInfo { return make(InformInfo, 40) }

func (r InformInfo) GID() mad.GID              { return mad.GID(r[0:16]) }
func (r InformInfo) SetGID(v mad.GID)          { copy(r[0:16], v[:]) }
func (r InformInfo) LIDRangeBegin() uint32     { return uint32(mad.Bits(r, 128, 32)) }
func (r InformInfo) SetLIDRangeBegin(v uint32) { mad.SetBits(r, 128, 32, uint64(v)) }
func (r InformInfo) LIDRangeEnd() uint32       { return uint32(mad.Bits(r, 160, 32)) }
func (r InformInfo) SetLIDRangeEnd(v uint32)   { mad.SetBits(r, 160, 32, uint64(v)) }
func (r InformInfo) IsGeneric() uint8          { return uint8(mad.Bits(r, 192, 8)) }
func (r InformInfo) SetIsGeneric(v uint8)      { mad.SetBits(r, 192, 8, uint64(v)) }
func (r InformInfo) Subscribe() uint8          { return uint8(mad.Bits(r, 200, 8)) }
func (r InformInfo) SetSubscribe(v uint8)      { mad.SetBits(r, 200, 8, uint64(v)) }
func (r InformInfo) Type() uint16              { return uint16(mad.Bits(r, 208, 16)) }
func (r InformInfo) SetType(v uint16)          { mad.SetBits(r, 208, 16, uint64(v)) }
func (r InformInfo) TrapNumber() uint16        { return uint16(mad.Bits(r, 240, 16)) }
func (r InformInfo) SetTrapNumber(v uint16)    { mad.SetBits(r, 240, 16, uint64(v)) }
func (r InformInfo) QPN() uint32               { return uint32(mad.Bits(r, 256, 24)) }
func (r InformInfo) SetQPN(v uint32)           { mad.SetBits(r, 256, 24, uint64(v)) }
func (r InformInfo) RespTimeValue() uint8      { return uint8(mad.Bits(r, 283, 5)) }
func (r InformInfo) SetRespTimeValue(v uint8)  { mad.SetBits(r, 283, 5, uint64(v)) }
func (r InformInfo) ProducerType() uint32      { return uint32(mad.Bits(r, 296, 24)) }
func (r InformInfo) SetProducerType(v uint32)  { mad.SetBits(r, 296, 24, uint64(v)) }

const AttrNodeRecord = 0x11

var NodeRecordLayout = mad.Layout{
	Name: "opa.NodeRecord", Help: "The SA's record of an end port and its node", Size: 116,
	Class: mad.ClassSA, ID: AttrNodeRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "Base LID of the port"},
		{Name: "base_version", Offset: 64, Width: 8, Kind: mad.KindUint, Mask: 0x4, Label: "BaseVersion", Help: "MAD base version"},
		{Name: "class_version", Offset: 72, Width: 8, Kind: mad.KindUint, Mask: 0x8, Label: "ClassVersion", Help: "Subnet management class version"},
		{Name: "node_type", Offset: 80, Width: 8, Kind: mad.KindEnum, Enum: &mad.NodeTypeEnum, Mask: 0x10, Label: "NodeType", Help: "Kind of node"},
		{Name: "num_ports", Offset: 88, Width: 8, Kind: mad.KindUint, Mask: 0x20, Label: "NumPorts", Help: "Number of physical ports"},
		{Name: "system_image_guid", Offset: 128, Width: 64, Kind: mad.KindGUID, Mask: 0x80, Label: "SystemImageGUID", Help: "Shared by the nodes of one system"},
		{Name: "node_guid", Offset: 192, Width: 64, Kind: mad.KindGUID, Mask: 0x100, Label: "NodeGUID", Help: "Node GUID"},
		{Name: "port_guid", Offset: 256, Width: 64, Kind: mad.KindGUID, Mask: 0x200, Label: "PortGUID", Help: "GUID of the port that answered"},
		{Name: "partition_cap", Offset: 320, Width: 16, Kind: mad.KindUint, Mask: 0x400, Label: "PartitionCap", Help: "Entries in the P_Key table"},
		{Name: "device_id", Offset: 336, Width: 16, Kind: mad.KindHex, Mask: 0x800, Label: "DeviceID", Help: "Vendor's device ID"},
		{Name: "revision", Offset: 352, Width: 32, Kind: mad.KindHex, Mask: 0x1000, Label: "Revision", Help: "Vendor's device revision"},
		{Name: "local_port_num", Offset: 384, Width: 8, Kind: mad.KindUint, Mask: 0x2000, Label: "u1.s.LocalPortNum", Help: "The port that the query came in by"},
		{Name: "vendor_id", Offset: 392, Width: 24, Kind: mad.KindHex, Mask: 0x4000, Label: "u1.s.VendorID", Help: "Vendor's OUI"},
		{Name: "description", Offset: 416, Width: 512, Kind: mad.KindText, Mask: 0x8000, Label: "NodeString", Help: "Node description"},
	},
}

// NodeRecord: The SA's record of an end port and its node.
type NodeRecord []byte

func NewNodeRecord() NodeRecord { return make(NodeRecord, 116) }

func (r NodeRecord) NodeInfo() NodeInfo               { return NodeInfo(r[8:]) }
func (r NodeRecord) NodeDescription() NodeDescription { return NodeDescription(r[52:]) }
func (r NodeRecord) LID() uint32                      { return uint32(mad.Bits(r, 0, 32)) }
func (r NodeRecord) SetLID(v uint32)                  { mad.SetBits(r, 0, 32, uint64(v)) }

var LinkDownLayout = mad.Layout{
	Name: "opa.LinkDown", Help: "One time that a link went down", Size: 16,
	Fields: []mad.Field{
		{Name: "neighbor_link_down_reason", Offset: 48, Width: 8, Kind: mad.KindEnum, Enum: &DownReasonEnum, Help: "Why, as the far end saw it"},
		{Name: "link_down_reason", Offset: 56, Width: 8, Kind: mad.KindEnum, Enum: &DownReasonEnum, Help: "Why, as this end saw it"},
		{Name: "time", Offset: 64, Width: 64, Kind: mad.KindUint, Help: "When, in seconds since 1970; 0 in an unused entry"},
	},
}

// LinkDown: One time that a link went down.
type LinkDown []byte

func NewLinkDown() LinkDown { return make(LinkDown, 16) }

func (r LinkDown) NeighborLinkDownReason() DownReason     { return DownReason(mad.Bits(r, 48, 8)) }
func (r LinkDown) SetNeighborLinkDownReason(v DownReason) { mad.SetBits(r, 48, 8, uint64(v)) }
func (r LinkDown) LinkDownReason() DownReason             { return DownReason(mad.Bits(r, 56, 8)) }
func (r LinkDown) SetLinkDownReason(v DownReason)         { mad.SetBits(r, 56, 8, uint64(v)) }
func (r LinkDown) Time() uint64                           { return uint64(mad.Bits(r, 64, 64)) }
func (r LinkDown) SetTime(v uint64)                       { mad.SetBits(r, 64, 64, uint64(v)) }

const AttrPortInfoRecord = 0x12

var PortInfoRecordLayout = mad.Layout{
	Name: "opa.PortInfoRecord", Help: "The SA's copy of a port's PortInfo", Size: 378,
	Class: mad.ClassSA, ID: AttrPortInfoRecord,
	Fields: []mad.Field{
		{Name: "endport_lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "port_num", Offset: 32, Width: 8, Kind: mad.KindUint, Mask: 0x2, Help: "Port number"},
		{Name: "lid", Offset: 64, Width: 32, Kind: mad.KindLID, Label: "LID", Help: "Base LID"},
		{Name: "flow_control_mask", Offset: 96, Width: 32, Kind: mad.KindHex, Label: "FlowControlMask", Help: "VLs without flow control"},
		{Name: "preempt_cap", Offset: 128, Width: 8, Kind: mad.KindUint, Label: "VL.PreemptCap", Help: "Entries in the preemption table"},
		{Name: "vl_cap", Offset: 139, Width: 5, Kind: mad.KindUint, Label: "VL.s2.Cap", Help: "Number of data virtual lanes possible"},
		{Name: "vl_high_limit", Offset: 144, Width: 16, Kind: mad.KindUint, Label: "VL.HighLimit", Help: "High-priority limit"},
		{Name: "vl_preempting_limit", Offset: 160, Width: 16, Kind: mad.KindUint, Label: "VL.PreemptingLimit", Help: "Limit of the preempting table"},
		{Name: "vl_arbitration_high_cap", Offset: 176, Width: 8, Kind: mad.KindUint, Label: "VL.ArbitrationHighCap", Help: "Entries in the high-priority arbitration table"},
		{Name: "vl_arbitration_low_cap", Offset: 184, Width: 8, Kind: mad.KindUint, Label: "VL.ArbitrationLowCap", Help: "Entries in the low-priority arbitration table"},
		{Name: "led_enabled", Offset: 201, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.LEDEnabled", Help: "The locator light is on"},
		{Name: "sm_configuration_started", Offset: 202, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.IsSMConfigurationStarted", Help: "An SM has begun to configure the port"},
		{Name: "neighbor_normal", Offset: 203, Width: 1, Kind: mad.KindBool, Label: "PortStates.s.NeighborNormal", Help: "The far end is Armed or Active"},
		{Name: "offline_reason", Offset: 204, Width: 4, Kind: mad.KindEnum, Enum: &OfflineReasonEnum, Label: "PortStates.s.OfflineDisabledReason", Help: "Why the port is offline or disabled"},
		{Name: "phys_state", Offset: 216, Width: 4, Kind: mad.KindEnum, Enum: &mad.PhysStateEnum, HasNoOp: true, NoOp: 0, Label: "PortStates.s.PortPhysicalState", Help: "Physical state"},
		{Name: "port_state", Offset: 220, Width: 4, Kind: mad.KindEnum, Enum: &mad.PortStateEnum, HasNoOp: true, NoOp: 0, Label: "PortStates.s.PortState", Help: "Logical state"},
		{Name: "port_type", Offset: 228, Width: 4, Kind: mad.KindEnum, Enum: &PortTypeEnum, Label: "PortPhysConfig.s.PortType", Help: "What the port is wired to"},
		{Name: "collective_mask", Offset: 234, Width: 3, Kind: mad.KindUint, Label: "MultiCollectMask.CollectiveMask", Help: "Leading ones that mark a collective LID"},
		{Name: "multicast_mask", Offset: 237, Width: 3, Kind: mad.KindUint, Label: "MultiCollectMask.MulticastMask", Help: "Leading ones that mark a multicast LID"},
		{Name: "m_key_protect_bits", Offset: 240, Width: 2, Kind: mad.KindUint, Label: "s1.M_KeyProtectBits", Help: "M_Key protection level"},
		{Name: "lmc", Offset: 244, Width: 4, Kind: mad.KindUint, Label: "s1.LMC", Help: "The port has 2 to this power LIDs"},
		{Name: "master_sm_sl", Offset: 251, Width: 5, Kind: mad.KindUint, Label: "s2.MasterSMSL", Help: "Service level towards the master SM"},
		{Name: "link_init_reason", Offset: 256, Width: 4, Kind: mad.KindEnum, Enum: &InitReasonEnum, Label: "LinkInitReason", Help: "Why the port stays in Init"},
		{Name: "partition_enforcement_inbound", Offset: 260, Width: 1, Kind: mad.KindBool, Label: "s3.PartitionEnforcementInbound", Help: "Partitions are enforced on the way in"},
		{Name: "partition_enforcement_outbound", Offset: 261, Width: 1, Kind: mad.KindBool, Label: "s3.PartitionEnforcementOutbound", Help: "Partitions are enforced on the way out"},
		{Name: "operational_vls", Offset: 267, Width: 5, Kind: mad.KindUint, HasNoOp: true, NoOp: 0, Label: "s4.OperationalVL", Help: "Number of data virtual lanes in use"},
		{Name: "p_key_8b", Offset: 272, Width: 16, Kind: mad.KindHex, Label: "P_Keys.P_Key_8B", Help: "The P_Key that 8B packets imply"},
		{Name: "p_key_10b", Offset: 288, Width: 16, Kind: mad.KindHex, Label: "P_Keys.P_Key_10B", Help: "The upper bits of the P_Key of 10B packets"},
		{Name: "m_key_violations", Offset: 304, Width: 16, Kind: mad.KindUint, Label: "Violations.M_Key", Help: "SMPs with a wrong M_Key"},
		{Name: "p_key_violations", Offset: 320, Width: 16, Kind: mad.KindUint, Label: "Violations.P_Key", Help: "Packets with a wrong P_Key"},
		{Name: "q_key_violations", Offset: 336, Width: 16, Kind: mad.KindUint, Label: "Violations.Q_Key", Help: "Packets with a wrong Q_Key"},
		{Name: "sm_trap_qp", Offset: 360, Width: 24, Kind: mad.KindHex, Label: "SM_TrapQP.QueuePair", Help: "Queue pair that traps go to"},
		{Name: "sa_qp", Offset: 392, Width: 24, Kind: mad.KindHex, Label: "SA_QP.QueuePair", Help: "Queue pair of the SA"},
		{Name: "neighbor_port_num", Offset: 416, Width: 8, Kind: mad.KindUint, Label: "NeighborPortNum", Help: "Port at the far end"},
		{Name: "link_down_reason", Offset: 424, Width: 8, Kind: mad.KindEnum, Enum: &DownReasonEnum, Label: "LinkDownReason", Help: "Why the link last went down, as this end saw it"},
		{Name: "neighbor_link_down_reason", Offset: 432, Width: 8, Kind: mad.KindEnum, Enum: &DownReasonEnum, Label: "NeighborLinkDownReason", Help: "The same, as the far end saw it"},
		{Name: "client_reregister", Offset: 440, Width: 1, Kind: mad.KindBool, HasNoOp: true, NoOp: 0, Label: "Subnet.ClientReregister", Help: "In a Set, asks clients to register with the SA again"},
		{Name: "multicast_p_key_trap_suppression", Offset: 441, Width: 2, Kind: mad.KindUint, Label: "Subnet.MulticastPKeyTrapSuppressionEnabled", Help: "No traps for multicast P_Key violations"},
		{Name: "subnet_timeout", Offset: 443, Width: 5, Kind: mad.KindUint, Label: "Subnet.Timeout", Help: "Longest transit time: 4.096 us times 2 to this power"},
		{Name: "link_speed_supported", Offset: 448, Width: 16, Kind: mad.KindFlags, Enum: &LinkSpeedEnum, Label: "LinkSpeed.Supported", Help: "Speeds possible"},
		{Name: "link_speed_enabled", Offset: 464, Width: 16, Kind: mad.KindFlags, Enum: &LinkSpeedEnum, HasNoOp: true, NoOp: 0, Label: "LinkSpeed.Enabled", Help: "Speeds allowed"},
		{Name: "link_speed_active", Offset: 480, Width: 16, Kind: mad.KindFlags, Enum: &LinkSpeedEnum, Label: "LinkSpeed.Active", Help: "Speed in use"},
		{Name: "link_width_supported", Offset: 496, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidth.Supported", Help: "Widths possible"},
		{Name: "link_width_enabled", Offset: 512, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, HasNoOp: true, NoOp: 0, Label: "LinkWidth.Enabled", Help: "Widths allowed"},
		{Name: "link_width_active", Offset: 528, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidth.Active", Help: "Width that the link trained to"},
		{Name: "downgrade_supported", Offset: 544, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngrade.Supported", Help: "Widths that a running link can fall back to"},
		{Name: "downgrade_enabled", Offset: 560, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngrade.Enabled", Help: "Widths that a running link may fall back to"},
		{Name: "tx_width_active", Offset: 576, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngrade.TxActive", Help: "Lanes that send now"},
		{Name: "rx_width_active", Offset: 592, Width: 16, Kind: mad.KindFlags, Enum: &LinkWidthEnum, Label: "LinkWidthDowngrade.RxActive", Help: "Lanes that receive now"},
		{Name: "link_mode_supported", Offset: 609, Width: 5, Kind: mad.KindHex, Label: "PortLinkMode.s.Supported", Help: "Link protocols possible; 4 is Omni-Path"},
		{Name: "link_mode_enabled", Offset: 614, Width: 5, Kind: mad.KindHex, Label: "PortLinkMode.s.Enabled", Help: "Link protocols allowed"},
		{Name: "link_mode_active", Offset: 619, Width: 5, Kind: mad.KindHex, Label: "PortLinkMode.s.Active", Help: "Link protocol in use"},
		{Name: "crc_mode_supported", Offset: 628, Width: 4, Kind: mad.KindFlags, Enum: &CRCModeEnum, Label: "PortLTPCRCMode.s.Supported", Help: "Link CRCs possible"},
		{Name: "crc_mode_enabled", Offset: 632, Width: 4, Kind: mad.KindFlags, Enum: &CRCModeEnum, HasNoOp: true, NoOp: 0, Label: "PortLTPCRCMode.s.Enabled", Help: "Link CRCs allowed"},
		{Name: "crc_mode_active", Offset: 636, Width: 4, Kind: mad.KindFlags, Enum: &CRCModeEnum, Label: "PortLTPCRCMode.s.Active", Help: "Link CRC in use"},
		{Name: "active_optimize", Offset: 649, Width: 1, Kind: mad.KindBool, Label: "PortMode.s.IsActiveOptimizeEnabled", Help: "The port goes from Armed to Active by itself"},
		{Name: "pass_through", Offset: 650, Width: 1, Kind: mad.KindBool, Label: "PortMode.s.IsPassThroughEnabled", Help: "Pass-through is on"},
		{Name: "vl_marker", Offset: 651, Width: 1, Kind: mad.KindBool, Label: "PortMode.s.IsVLMarkerEnabled", Help: "VL markers are on"},
		{Name: "trap_query_16b", Offset: 654, Width: 1, Kind: mad.KindBool, Label: "PortMode.s.Is16BTrapQueryEnabled", Help: "Traps and queries use 16B packets"},
		{Name: "packet_formats_supported", Offset: 656, Width: 16, Kind: mad.KindFlags, Enum: &PacketFormatEnum, Label: "PortPacketFormats.Supported", Help: "Packet formats possible"},
		{Name: "packet_formats_enabled", Offset: 672, Width: 16, Kind: mad.KindFlags, Enum: &PacketFormatEnum, Label: "PortPacketFormats.Enabled", Help: "Packet formats allowed"},
		{Name: "distance_supported", Offset: 690, Width: 2, Kind: mad.KindUint, Label: "FlitControl.Interleave.s.DistanceSupported", Help: "Flit distance mode possible"},
		{Name: "distance_enabled", Offset: 692, Width: 2, Kind: mad.KindUint, Label: "FlitControl.Interleave.s.DistanceEnabled", Help: "Flit distance mode in use"},
		{Name: "max_nest_level_tx", Offset: 694, Width: 5, Kind: mad.KindUint, Label: "FlitControl.Interleave.s.MaxNestLevelTxEnabled", Help: "Nested preemptions allowed in sending"},
		{Name: "max_nest_level_rx", Offset: 699, Width: 5, Kind: mad.KindUint, Label: "FlitControl.Interleave.s.MaxNestLevelRxSupported", Help: "Nested preemptions possible in receiving"},
		{Name: "min_initial", Offset: 704, Width: 16, Kind: mad.KindUint, Label: "FlitControl.Preemption.MinInitial", Help: "Flits at a packet's start that cannot be preempted"},
		{Name: "min_tail", Offset: 720, Width: 16, Kind: mad.KindUint, Label: "FlitControl.Preemption.MinTail", Help: "Flits at a packet's end that cannot be preempted"},
		{Name: "large_packet_limit", Offset: 736, Width: 8, Kind: mad.KindUint, Label: "FlitControl.Preemption.LargePktLimit", Help: "Size from which a packet can be preempted"},
		{Name: "small_packet_limit", Offset: 744, Width: 8, Kind: mad.KindUint, Label: "FlitControl.Preemption.SmallPktLimit", Help: "Size up to which a packet can preempt"},
		{Name: "max_small_packet_limit", Offset: 752, Width: 8, Kind: mad.KindUint, Label: "FlitControl.Preemption.MaxSmallPktLimit", Help: "Highest small_packet_limit possible"},
		{Name: "preemption_limit", Offset: 760, Width: 8, Kind: mad.KindUint, Label: "FlitControl.Preemption.PreemptionLimit", Help: "How long a packet may stay preempted; 255 for ever"},
		{Name: "max_lid", Offset: 768, Width: 32, Kind: mad.KindLID, Label: "MaxLID", Help: "Highest unicast LID, if capability_mask3 has MaxLID"},
		{Name: "error_action", Offset: 800, Width: 32, Kind: mad.KindHex, Label: "PortErrorAction.AsReg32", Help: "The errors that bounce the link"},
		{Name: "pass_through_port", Offset: 832, Width: 8, Kind: mad.KindUint, Label: "PassThroughControl.EgressPort", Help: "Port that pass-through packets leave by"},
		{Name: "pass_through_dr", Offset: 847, Width: 1, Kind: mad.KindBool, Label: "PassThroughControl.DRControl", Help: "Directed-route SMPs pass through too"},
		{Name: "m_key_lease_period", Offset: 848, Width: 16, Kind: mad.KindUint, Label: "M_KeyLeasePeriod", Help: "Seconds that protection lasts after a violation"},
		{Name: "vl15_init", Offset: 873, Width: 12, Kind: mad.KindUint, Label: "BufferUnits.s.VL15Init", Help: "Initial buffer of VL15, in allocation units"},
		{Name: "vl15_credit_rate", Offset: 885, Width: 5, Kind: mad.KindUint, Label: "BufferUnits.s.VL15CreditRate", Help: "Rate at which VL15's credits are returned"},
		{Name: "credit_ack", Offset: 890, Width: 3, Kind: mad.KindUint, Label: "BufferUnits.s.CreditAck", Help: "Unit in which credits are acknowledged"},
		{Name: "buffer_alloc", Offset: 893, Width: 3, Kind: mad.KindUint, Label: "BufferUnits.s.BufferAlloc", Help: "Allocation unit: 8 bytes times 2 to this power"},
		{Name: "bundle_next_port", Offset: 912, Width: 8, Kind: mad.KindUint, Label: "BundleNextPort", Help: "Next port in the same cable"},
		{Name: "bundle_lane", Offset: 920, Width: 8, Kind: mad.KindUint, Label: "BundleLane", Help: "The port's first lane in the cable"},
		{Name: "master_sm_lid", Offset: 928, Width: 32, Kind: mad.KindLID, Label: "MasterSMLID", Help: "LID of the master SM"},
		{Name: "m_key", Offset: 960, Width: 64, Kind: mad.KindSecret, Label: "M_Key", Help: "Management key"},
		{Name: "gid_prefix", Offset: 1024, Width: 64, Kind: mad.KindGUID, Label: "SubnetPrefix", Help: "Subnet prefix"},
		{Name: "neighbor_mtus", Offset: 1088, Width: 4, Kind: mad.KindEnum, Enum: &MTUEnum, Count: 32, Help: "MTU in use, by virtual lane"},
		{Name: "xmit_queues", Offset: 1216, Width: 8, Kind: mad.KindStruct, Layout: &XmitQueueLayout, Count: 32, Help: "Limits of the send queue, by virtual lane"},
		{Name: "ipv6", Offset: 1472, Width: 128, Kind: mad.KindGID, Label: "IPAddrIPV6.addr", Help: "IPv6 address for management"},
		{Name: "ipv4", Offset: 1600, Width: 32, Kind: mad.KindHex, Label: "IPAddrIPV4.addr", Help: "IPv4 address for management"},
		{Name: "neighbor_node_guid", Offset: 1728, Width: 64, Kind: mad.KindGUID, Label: "NeighborNodeGUID", Help: "Node at the far end"},
		{Name: "capability_mask", Offset: 1792, Width: 32, Kind: mad.KindFlags, Enum: &mad.CapabilityEnum, Label: "CapabilityMask.AsReg32", Help: "What the port supports; on a switch, valid on port 0 only"},
		{Name: "capability_mask3", Offset: 1840, Width: 16, Kind: mad.KindFlags, Enum: &Capability3Enum, Label: "CapabilityMask3.AsReg16", Help: "More of what the port supports"},
		{Name: "overall_buffer_space", Offset: 1888, Width: 16, Kind: mad.KindUint, Label: "OverallBufferSpace", Help: "Receive buffer, in allocation units"},
		{Name: "replay_buffer_depth_high", Offset: 1904, Width: 8, Kind: mad.KindUint, Help: "Upper byte of replay_buffer_depth"},
		{Name: "replay_wire_depth_high", Offset: 1912, Width: 8, Kind: mad.KindUint, Help: "Upper byte of replay_wire_depth"},
		{Name: "diag_code", Offset: 1920, Width: 16, Kind: mad.KindHex, Label: "DiagCode.AsReg16", Help: "Diagnostic code; 0 is healthy"},
		{Name: "replay_buffer_depth", Offset: 1936, Width: 8, Kind: mad.KindUint, Help: "Transfer packets that the replay buffer holds: lower byte"},
		{Name: "replay_wire_depth", Offset: 1944, Width: 8, Kind: mad.KindUint, Help: "Transfer packets that the cable holds: lower byte"},
		{Name: "mgmt_allowed", Offset: 1956, Width: 1, Kind: mad.KindBool, Label: "PortNeighborMode.MgmtAllowed", Help: "The far end lets this node manage the fabric"},
		{Name: "neighbor_fw_auth_bypass", Offset: 1957, Width: 1, Kind: mad.KindBool, Label: "PortNeighborMode.NeighborFWAuthenBypass", Help: "The far end's firmware was not authenticated"},
		{Name: "neighbor_node_type", Offset: 1958, Width: 2, Kind: mad.KindUint, Label: "PortNeighborMode.NeighborNodeType (0=FI,1=SW,>1=Unknown)", Help: "0 for an HFI at the far end, 1 for a switch"},
		{Name: "mtu_cap", Offset: 1964, Width: 4, Kind: mad.KindEnum, Enum: &MTUEnum, Label: "MTU.Cap", Help: "Largest MTU possible"},
		{Name: "resp_time_value", Offset: 1971, Width: 5, Kind: mad.KindUint, Label: "Resp.TimeValue", Help: "Longest response time: 4.096 us times 2 to this power"},
		{Name: "local_port_num", Offset: 1976, Width: 8, Kind: mad.KindUint, Label: "LocalPortNum", Help: "The port that the query came in by"},
		{Name: "link_downs", Offset: 2000, Width: 128, Kind: mad.KindStruct, Layout: &LinkDownLayout, Count: 8, Help: "The last times that the link went down"},
	},
}

// PortInfoRecord: The SA's copy of a port's PortInfo.
type PortInfoRecord []byte

func NewPortInfoRecord() PortInfoRecord { return make(PortInfoRecord, 378) }

func (r PortInfoRecord) PortInfo() PortInfo       { return PortInfo(r[8:]) }
func (r PortInfoRecord) EndportLID() uint32       { return uint32(mad.Bits(r, 0, 32)) }
func (r PortInfoRecord) SetEndportLID(v uint32)   { mad.SetBits(r, 0, 32, uint64(v)) }
func (r PortInfoRecord) PortNum() uint8           { return uint8(mad.Bits(r, 32, 8)) }
func (r PortInfoRecord) SetPortNum(v uint8)       { mad.SetBits(r, 32, 8, uint64(v)) }
func (r PortInfoRecord) LinkDowns(i int) LinkDown { return LinkDown(r[250+i*16:][:16]) }

const AttrSCToSCRecord = 0x13

var SCToSCRecordLayout = mad.Layout{
	Name: "opa.SCToSCRecord", Help: "The SA's copy of an SC-to-SC table", Size: 40,
	Class: mad.ClassSA, ID: AttrSCToSCRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the switch"},
		{Name: "input_port_num", Offset: 32, Width: 8, Kind: mad.KindUint, Mask: 0x2, Help: "Port that packets enter by"},
		{Name: "output_port_num", Offset: 40, Width: 8, Kind: mad.KindUint, Mask: 0x4, Help: "Port that they leave by"},
		{Name: "secondary", Offset: 48, Width: 1, Kind: mad.KindBool, Help: "It is of the switch's second set"},
		{Name: "scs", Offset: 64, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Outgoing service channel, by incoming one"},
	},
}

// SCToSCRecord: The SA's copy of an SC-to-SC table.
type SCToSCRecord []byte

func NewSCToSCRecord() SCToSCRecord { return make(SCToSCRecord, 40) }

func (r SCToSCRecord) SCToSC() SCToSC           { return SCToSC(r[8:]) }
func (r SCToSCRecord) LID() uint32              { return uint32(mad.Bits(r, 0, 32)) }
func (r SCToSCRecord) SetLID(v uint32)          { mad.SetBits(r, 0, 32, uint64(v)) }
func (r SCToSCRecord) InputPortNum() uint8      { return uint8(mad.Bits(r, 32, 8)) }
func (r SCToSCRecord) SetInputPortNum(v uint8)  { mad.SetBits(r, 32, 8, uint64(v)) }
func (r SCToSCRecord) OutputPortNum() uint8     { return uint8(mad.Bits(r, 40, 8)) }
func (r SCToSCRecord) SetOutputPortNum(v uint8) { mad.SetBits(r, 40, 8, uint64(v)) }
func (r SCToSCRecord) Secondary() bool          { return mad.Bits(r, 48, 1) != 0 }
func (r SCToSCRecord) SetSecondary(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 48, 1, bit)
}

const AttrSwitchInfoRecord = 0x14

var SwitchInfoRecordLayout = mad.Layout{
	Name: "opa.SwitchInfoRecord", Help: "The SA's copy of a switch's SwitchInfo", Size: 92,
	Class: mad.ClassSA, ID: AttrSwitchInfoRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the switch"},
		{Name: "linear_fdb_cap", Offset: 64, Width: 32, Kind: mad.KindUint, Mask: 0x4, Label: "LinearFDBCap", Help: "Entries in the linear forwarding table"},
		{Name: "port_group_fdb_cap", Offset: 96, Width: 32, Kind: mad.KindUint, Label: "PortGroupFDBCap", Help: "Entries in the port group forwarding table"},
		{Name: "multicast_fdb_cap", Offset: 128, Width: 32, Kind: mad.KindUint, Mask: 0x10, Label: "MulticastFDBCap", Help: "Entries in the multicast forwarding table"},
		{Name: "linear_fdb_top", Offset: 160, Width: 32, Kind: mad.KindUint, Mask: 0x20, Label: "LinearFDBTop", Help: "Highest LID that is forwarded"},
		{Name: "multicast_fdb_top", Offset: 192, Width: 32, Kind: mad.KindHex, Mask: 0x80, Label: "MulticastFDBTop", Help: "Highest MLID that is forwarded"},
		{Name: "collective_cap", Offset: 224, Width: 32, Kind: mad.KindUint, Mask: 0x100, Help: "Entries in the collective table"},
		{Name: "collective_top", Offset: 256, Width: 32, Kind: mad.KindUint, Mask: 0x200, Help: "Highest collective LID that is forwarded"},
		{Name: "ipv6", Offset: 320, Width: 128, Kind: mad.KindGID, Mask: 0x800, Label: "IPAddrIPV6", Help: "IPv6 address for management"},
		{Name: "ipv4", Offset: 448, Width: 32, Kind: mad.KindHex, Mask: 0x1000, Label: "IPAddrIPV4", Help: "IPv4 address for management"},
		{Name: "life_time_value", Offset: 600, Width: 5, Kind: mad.KindUint, Mask: 0x40000, Label: "u1.s.LifeTimeValue", Help: "Packet lifetime: 4.096 us times 2 to this power"},
		{Name: "port_state_change", Offset: 605, Width: 1, Kind: mad.KindBool, Mask: 0x20000, Label: "u1.s.PortStateChange", Help: "A port changed state since the SM last looked"},
		{Name: "partition_enforcement_cap", Offset: 624, Width: 16, Kind: mad.KindUint, Mask: 0x80000, Label: "PartitionEnforcementCap", Help: "Entries in an external port's P_Key table"},
		{Name: "port_group_cap", Offset: 640, Width: 8, Kind: mad.KindUint, Mask: 0x100000, Label: "PortGroupCap", Help: "Entries in the port group table"},
		{Name: "port_group_top", Offset: 648, Width: 8, Kind: mad.KindUint, Mask: 0x200000, Label: "PortGroupTop", Help: "Port groups in use"},
		{Name: "routing_mode_supported", Offset: 656, Width: 8, Kind: mad.KindHex, Mask: 0x400000, Label: "RoutingMode.Supported", Help: "Routing possible; bit 0 is linear"},
		{Name: "routing_mode_enabled", Offset: 664, Width: 8, Kind: mad.KindHex, Mask: 0x800000, Label: "RoutingMode.Enabled", Help: "Routing in use; bit 0 is linear"},
		{Name: "enhanced_port0", Offset: 676, Width: 1, Kind: mad.KindBool, Mask: 0x10000000, Label: "u2.s.EnhancedPort0", Help: "Port 0 is a full end port"},
		{Name: "collective_mask", Offset: 682, Width: 3, Kind: mad.KindUint, Mask: 0x80000000, Label: "MultiCollectMask.CollectiveMask", Help: "Leading ones that mark a collective LID"},
		{Name: "multicast_mask", Offset: 685, Width: 3, Kind: mad.KindUint, Mask: 0x100000000, Label: "MultiCollectMask.MulticastMask", Help: "Leading ones that mark a multicast LID"},
		{Name: "ar_enable", Offset: 688, Width: 1, Kind: mad.KindBool, Mask: 0x800000000, Label: "AdaptiveRouting.s.Enable", Help: "Adaptive routing is on"},
		{Name: "ar_pause", Offset: 689, Width: 1, Kind: mad.KindBool, Mask: 0x400000000, Label: "AdaptiveRouting.s.Pause", Help: "Adaptive routing is paused"},
		{Name: "ar_algorithm", Offset: 690, Width: 3, Kind: mad.KindUint, Mask: 0x1000000000, Label: "AdaptiveRouting.s.Algorithm", Help: "How adaptive routing picks a port"},
		{Name: "ar_frequency", Offset: 693, Width: 3, Kind: mad.KindUint, Mask: 0x2000000000, Label: "AdaptiveRouting.s.Frequency", Help: "How often adaptive routing looks"},
		{Name: "ar_lost_routes_only", Offset: 696, Width: 1, Kind: mad.KindBool, Mask: 0x200000000, Label: "AdaptiveRouting.s.LostRoutesOnly", Help: "Adapt to lost links only"},
		{Name: "ar_threshold", Offset: 697, Width: 3, Kind: mad.KindUint, Mask: 0x4000000000, Label: "AdaptiveRouting.s.Threshold", Help: "Congestion at which routes adapt"},
		{Name: "extended_sc_to_sc_cap", Offset: 716, Width: 1, Kind: mad.KindBool, Label: "CapabilityMask.s.IsExtendedSCSCSupported", Help: "Has a second set of SC-to-SC tables"},
		{Name: "addr_range_config_cap", Offset: 717, Width: 1, Kind: mad.KindBool, Label: "CapabilityMask.s.IsAddrRangeConfigSupported", Help: "The LID ranges can be configured"},
		{Name: "adaptive_routing_cap", Offset: 719, Width: 1, Kind: mad.KindBool, Label: "CapabilityMask.s.IsAdaptiveRoutingSupported", Help: "Can route adaptively"},
	},
}

// SwitchInfoRecord: The SA's copy of a switch's SwitchInfo.
type SwitchInfoRecord []byte

func NewSwitchInfoRecord() SwitchInfoRecord { return make(SwitchInfoRecord, 92) }

func (r SwitchInfoRecord) SwitchInfo() SwitchInfo { return SwitchInfo(r[8:]) }
func (r SwitchInfoRecord) LID() uint32            { return uint32(mad.Bits(r, 0, 32)) }
func (r SwitchInfoRecord) SetLID(v uint32)        { mad.SetBits(r, 0, 32, uint64(v)) }

const AttrLFTRecord = 0x15

var LFTRecordLayout = mad.Layout{
	Name: "opa.LFTRecord", Help: "The SA's copy of one block of a switch's unicast routes", Size: 72,
	Class: mad.ClassSA, ID: AttrLFTRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the switch"},
		{Name: "block_num", Offset: 46, Width: 18, Kind: mad.KindUint, Mask: 0x4, Help: "Block of 64 LIDs"},
		{Name: "ports", Offset: 64, Width: 8, Kind: mad.KindUint, Count: 64, Help: "The port that each LID leaves by; 255 for none"},
	},
}

// LFTRecord: The SA's copy of one block of a switch's unicast routes.
type LFTRecord []byte

func NewLFTRecord() LFTRecord { return make(LFTRecord, 72) }

func (r LFTRecord) LinearForwardingTable() LinearForwardingTable { return LinearForwardingTable(r[8:]) }
func (r LFTRecord) LID() uint32                                  { return uint32(mad.Bits(r, 0, 32)) }
func (r LFTRecord) SetLID(v uint32)                              { mad.SetBits(r, 0, 32, uint64(v)) }
func (r LFTRecord) BlockNum() uint32                             { return uint32(mad.Bits(r, 46, 18)) }
func (r LFTRecord) SetBlockNum(v uint32)                         { mad.SetBits(r, 46, 18, uint64(v)) }

const AttrSMInfoRecord = 0x18

var SMInfoRecordLayout = mad.Layout{
	Name: "opa.SMInfoRecord", Help: "A subnet manager that the SA knows", Size: 34,
	Class: mad.ClassSA, ID: AttrSMInfoRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the SM's port"},
		{Name: "guid", Offset: 64, Width: 64, Kind: mad.KindGUID, Mask: 0x4, Label: "PortGUID", Help: "GUID of the SM's port"},
		{Name: "sm_key", Offset: 128, Width: 64, Kind: mad.KindSecret, Mask: 0x8, Label: "SM_Key", Help: "Key that the SMs of a subnet share"},
		{Name: "act_count", Offset: 192, Width: 32, Kind: mad.KindUint, Mask: 0x10, Label: "ActCount", Help: "Goes up while the SM works"},
		{Name: "elapsed_time", Offset: 224, Width: 32, Kind: mad.KindUint, Mask: 0x20, Label: "ElapsedTime", Help: "Seconds since it became master"},
		{Name: "priority", Offset: 256, Width: 4, Kind: mad.KindUint, Mask: 0x40, Label: "u.s.Priority", Help: "The highest becomes master"},
		{Name: "elevated_priority", Offset: 260, Width: 4, Kind: mad.KindUint, Mask: 0x80, Label: "u.s.ElevatedPriority", Help: "Its priority once it is master"},
		{Name: "initial_priority", Offset: 264, Width: 4, Kind: mad.KindUint, Mask: 0x100, Label: "u.s.InitialPriority", Help: "Its priority at the start"},
		{Name: "sm_state", Offset: 268, Width: 4, Kind: mad.KindEnum, Enum: &mad.SMStateEnum, Mask: 0x200, Label: "u.s.SMStateCurrent", Help: "State"},
	},
}

// SMInfoRecord: A subnet manager that the SA knows.
type SMInfoRecord []byte

func NewSMInfoRecord() SMInfoRecord { return make(SMInfoRecord, 34) }

func (r SMInfoRecord) SMInfo() SMInfo  { return SMInfo(r[8:]) }
func (r SMInfoRecord) LID() uint32     { return uint32(mad.Bits(r, 0, 32)) }
func (r SMInfoRecord) SetLID(v uint32) { mad.SetBits(r, 0, 32, uint64(v)) }

const AttrLinkRecord = 0x20

var LinkRecordLayout = mad.Layout{
	Name: "opa.LinkRecord", Help: "One direction of a cable", Size: 12,
	Class: mad.ClassSA, ID: AttrLinkRecord,
	Fields: []mad.Field{
		{Name: "from_lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID at the near end"},
		{Name: "from_port", Offset: 32, Width: 8, Kind: mad.KindUint, Mask: 0x2, Help: "Port at the near end"},
		{Name: "to_port", Offset: 40, Width: 8, Kind: mad.KindUint, Mask: 0x4, Help: "Port at the far end"},
		{Name: "to_lid", Offset: 64, Width: 32, Kind: mad.KindLID, Mask: 0x10, Help: "LID at the far end"},
	},
}

// LinkRecord: One direction of a cable.
type LinkRecord []byte

func NewLinkRecord() LinkRecord { return make(LinkRecord, 12) }

func (r LinkRecord) FromLID() uint32     { return uint32(mad.Bits(r, 0, 32)) }
func (r LinkRecord) SetFromLID(v uint32) { mad.SetBits(r, 0, 32, uint64(v)) }
func (r LinkRecord) FromPort() uint8     { return uint8(mad.Bits(r, 32, 8)) }
func (r LinkRecord) SetFromPort(v uint8) { mad.SetBits(r, 32, 8, uint64(v)) }
func (r LinkRecord) ToPort() uint8       { return uint8(mad.Bits(r, 40, 8)) }
func (r LinkRecord) SetToPort(v uint8)   { mad.SetBits(r, 40, 8, uint64(v)) }
func (r LinkRecord) ToLID() uint32       { return uint32(mad.Bits(r, 64, 32)) }
func (r LinkRecord) SetToLID(v uint32)   { mad.SetBits(r, 64, 32, uint64(v)) }

const AttrPKeyTableRecord = 0x33

var PKeyTableRecordLayout = mad.Layout{
	Name: "opa.PKeyTableRecord", Help: "The SA's copy of one block of a port's partitions", Size: 72,
	Class: mad.ClassSA, ID: AttrPKeyTableRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "block_num", Offset: 32, Width: 16, Kind: mad.KindUint, Mask: 0x2, Help: "Block of 32 keys"},
		{Name: "port_num", Offset: 48, Width: 8, Kind: mad.KindUint, Mask: 0x4, Help: "Port number"},
		{Name: "p_keys", Offset: 64, Width: 16, Kind: mad.KindHex, Count: 32, Help: "Partition keys; the top bit marks a full member"},
	},
}

// PKeyTableRecord: The SA's copy of one block of a port's partitions.
type PKeyTableRecord []byte

func NewPKeyTableRecord() PKeyTableRecord { return make(PKeyTableRecord, 72) }

func (r PKeyTableRecord) PartitionTable() PartitionTable { return PartitionTable(r[8:]) }
func (r PKeyTableRecord) LID() uint32                    { return uint32(mad.Bits(r, 0, 32)) }
func (r PKeyTableRecord) SetLID(v uint32)                { mad.SetBits(r, 0, 32, uint64(v)) }
func (r PKeyTableRecord) BlockNum() uint16               { return uint16(mad.Bits(r, 32, 16)) }
func (r PKeyTableRecord) SetBlockNum(v uint16)           { mad.SetBits(r, 32, 16, uint64(v)) }
func (r PKeyTableRecord) PortNum() uint8                 { return uint8(mad.Bits(r, 48, 8)) }
func (r PKeyTableRecord) SetPortNum(v uint8)             { mad.SetBits(r, 48, 8, uint64(v)) }

const AttrSLToSCRecord = 0x80

var SLToSCRecordLayout = mad.Layout{
	Name: "opa.SLToSCRecord", Help: "The SA's copy of an SL-to-SC table", Size: 40,
	Class: mad.ClassSA, ID: AttrSLToSCRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the port"},
		{Name: "scs", Offset: 64, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Service channel, by service level"},
	},
}

// SLToSCRecord: The SA's copy of an SL-to-SC table.
type SLToSCRecord []byte

func NewSLToSCRecord() SLToSCRecord { return make(SLToSCRecord, 40) }

func (r SLToSCRecord) SLToSC() SLToSC  { return SLToSC(r[8:]) }
func (r SLToSCRecord) LID() uint32     { return uint32(mad.Bits(r, 0, 32)) }
func (r SLToSCRecord) SetLID(v uint32) { mad.SetBits(r, 0, 32, uint64(v)) }

const AttrSCToSLRecord = 0x81

var SCToSLRecordLayout = mad.Layout{
	Name: "opa.SCToSLRecord", Help: "The SA's copy of an SC-to-SL table", Size: 40,
	Class: mad.ClassSA, ID: AttrSCToSLRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the port"},
		{Name: "sls", Offset: 64, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Service level, by service channel"},
	},
}

// SCToSLRecord: The SA's copy of an SC-to-SL table.
type SCToSLRecord []byte

func NewSCToSLRecord() SCToSLRecord { return make(SCToSLRecord, 40) }

func (r SCToSLRecord) SCToSL() SCToSL  { return SCToSL(r[8:]) }
func (r SCToSLRecord) LID() uint32     { return uint32(mad.Bits(r, 0, 32)) }
func (r SCToSLRecord) SetLID(v uint32) { mad.SetBits(r, 0, 32, uint64(v)) }

const AttrSCToVLntRecord = 0x82

var SCToVLntRecordLayout = mad.Layout{
	Name: "opa.SCToVLntRecord", Help: "The SA's copy of an SC-to-VLnt table", Size: 40,
	Class: mad.ClassSA, ID: AttrSCToVLntRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "port_num", Offset: 32, Width: 8, Kind: mad.KindUint, Mask: 0x2, Help: "Port number"},
		{Name: "vls", Offset: 64, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Virtual lane, by service channel"},
	},
}

// SCToVLntRecord: The SA's copy of an SC-to-VLnt table.
type SCToVLntRecord []byte

func NewSCToVLntRecord() SCToVLntRecord { return make(SCToVLntRecord, 40) }

func (r SCToVLntRecord) SCToVLnt() SCToVLnt { return SCToVLnt(r[8:]) }
func (r SCToVLntRecord) LID() uint32        { return uint32(mad.Bits(r, 0, 32)) }
func (r SCToVLntRecord) SetLID(v uint32)    { mad.SetBits(r, 0, 32, uint64(v)) }
func (r SCToVLntRecord) PortNum() uint8     { return uint8(mad.Bits(r, 32, 8)) }
func (r SCToVLntRecord) SetPortNum(v uint8) { mad.SetBits(r, 32, 8, uint64(v)) }

const AttrSCToVLtRecord = 0x83

var SCToVLtRecordLayout = mad.Layout{
	Name: "opa.SCToVLtRecord", Help: "The SA's copy of an SC-to-VLt table", Size: 40,
	Class: mad.ClassSA, ID: AttrSCToVLtRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "port_num", Offset: 32, Width: 8, Kind: mad.KindUint, Mask: 0x2, Help: "Port number"},
		{Name: "vls", Offset: 64, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Virtual lane, by service channel"},
	},
}

// SCToVLtRecord: The SA's copy of an SC-to-VLt table.
type SCToVLtRecord []byte

func NewSCToVLtRecord() SCToVLtRecord { return make(SCToVLtRecord, 40) }

func (r SCToVLtRecord) SCToVLt() SCToVLt   { return SCToVLt(r[8:]) }
func (r SCToVLtRecord) LID() uint32        { return uint32(mad.Bits(r, 0, 32)) }
func (r SCToVLtRecord) SetLID(v uint32)    { mad.SetBits(r, 0, 32, uint64(v)) }
func (r SCToVLtRecord) PortNum() uint8     { return uint8(mad.Bits(r, 32, 8)) }
func (r SCToVLtRecord) SetPortNum(v uint8) { mad.SetBits(r, 32, 8, uint64(v)) }

const AttrSCToVLrRecord = 0x84

var SCToVLrRecordLayout = mad.Layout{
	Name: "opa.SCToVLrRecord", Help: "The SA's copy of an SC-to-VLr table", Size: 40,
	Class: mad.ClassSA, ID: AttrSCToVLrRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "port_num", Offset: 32, Width: 8, Kind: mad.KindUint, Mask: 0x2, Help: "Port number"},
		{Name: "vls", Offset: 64, Width: 8, Kind: mad.KindUint, Count: 32, Pad: 3, Help: "Virtual lane, by service channel"},
	},
}

// SCToVLrRecord: The SA's copy of an SC-to-VLr table.
type SCToVLrRecord []byte

func NewSCToVLrRecord() SCToVLrRecord { return make(SCToVLrRecord, 40) }

func (r SCToVLrRecord) SCToVLr() SCToVLr   { return SCToVLr(r[8:]) }
func (r SCToVLrRecord) LID() uint32        { return uint32(mad.Bits(r, 0, 32)) }
func (r SCToVLrRecord) SetLID(v uint32)    { mad.SetBits(r, 0, 32, uint64(v)) }
func (r SCToVLrRecord) PortNum() uint8     { return uint8(mad.Bits(r, 32, 8)) }
func (r SCToVLrRecord) SetPortNum(v uint8) { mad.SetBits(r, 32, 8, uint64(v)) }

const AttrCableInfoRecord = 0x88

var CableInfoRecordLayout = mad.Layout{
	Name: "opa.CableInfoRecord", Help: "The SA's copy of part of a cable's memory", Size: 72,
	Class: mad.ClassSA, ID: AttrCableInfoRecord,
	Fields: []mad.Field{
		{Name: "lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "LID of the port, or of its switch"},
		{Name: "port_num", Offset: 32, Width: 8, Kind: mad.KindUint, Mask: 0x2, Help: "Port number"},
		{Name: "length", Offset: 40, Width: 7, Kind: mad.KindUint, Mask: 0x4, Help: "Bytes, less one"},
		{Name: "address", Offset: 48, Width: 12, Kind: mad.KindUint, Mask: 0x10, Help: "Address of the first byte"},
		{Name: "port_type", Offset: 60, Width: 4, Kind: mad.KindEnum, Enum: &PortTypeEnum, Help: "What the port is wired to"},
		{Name: "data", Offset: 64, Width: 512, Kind: mad.KindBytes, Help: "The bytes from the address in the modifier"},
	},
}

// CableInfoRecord: The SA's copy of part of a cable's memory.
type CableInfoRecord []byte

func NewCableInfoRecord() CableInfoRecord { return make(CableInfoRecord, 72) }

func (r CableInfoRecord) CableInfo() CableInfo   { return CableInfo(r[8:]) }
func (r CableInfoRecord) LID() uint32            { return uint32(mad.Bits(r, 0, 32)) }
func (r CableInfoRecord) SetLID(v uint32)        { mad.SetBits(r, 0, 32, uint64(v)) }
func (r CableInfoRecord) PortNum() uint8         { return uint8(mad.Bits(r, 32, 8)) }
func (r CableInfoRecord) SetPortNum(v uint8)     { mad.SetBits(r, 32, 8, uint64(v)) }
func (r CableInfoRecord) Length() uint8          { return uint8(mad.Bits(r, 40, 7)) }
func (r CableInfoRecord) SetLength(v uint8)      { mad.SetBits(r, 40, 7, uint64(v)) }
func (r CableInfoRecord) Address() uint16        { return uint16(mad.Bits(r, 48, 12)) }
func (r CableInfoRecord) SetAddress(v uint16)    { mad.SetBits(r, 48, 12, uint64(v)) }
func (r CableInfoRecord) PortType() PortType     { return PortType(mad.Bits(r, 60, 4)) }
func (r CableInfoRecord) SetPortType(v PortType) { mad.SetBits(r, 60, 4, uint64(v)) }

const AttrInformInfoRecord = 0xf3

var InformInfoRecordLayout = mad.Layout{
	Name: "opa.InformInfoRecord", Help: "A subscription to events", Size: 48,
	Class: mad.ClassSA, ID: AttrInformInfoRecord,
	Fields: []mad.Field{
		{Name: "subscriber_lid", Offset: 0, Width: 32, Kind: mad.KindLID, Mask: 0x1, Help: "The subscriber"},
		{Name: "enum", Offset: 32, Width: 16, Kind: mad.KindUint, Mask: 0x2, Help: "Tells one subscriber's subscriptions apart"},
		{Name: "gid", Offset: 64, Width: 128, Kind: mad.KindGID, Mask: 0x8, Help: "The port to hear about; zero to use the LID range"},
		{Name: "lid_range_begin", Offset: 192, Width: 32, Kind: mad.KindLID, Mask: 0x10, Help: "First LID to hear about; 0xffffffff for all"},
		{Name: "lid_range_end", Offset: 224, Width: 32, Kind: mad.KindLID, Mask: 0x20, Help: "Last LID to hear about"},
		{Name: "is_generic", Offset: 256, Width: 8, Kind: mad.KindUint, Mask: 0x40, Help: "1 for events that the specification defines, 0 for a vendor's"},
		{Name: "subscribe", Offset: 264, Width: 8, Kind: mad.KindUint, Mask: 0x80, Help: "1 to subscribe, 0 to unsubscribe"},
		{Name: "type", Offset: 272, Width: 16, Kind: mad.KindHex, Mask: 0x100, Help: "Type of notice; 0xffff for all"},
		{Name: "trap_number", Offset: 304, Width: 16, Kind: mad.KindUint, Mask: 0x400, Help: "Which event, or the vendor's device ID; 0xffff for all"},
		{Name: "qpn", Offset: 320, Width: 24, Kind: mad.KindHex, Mask: 0x800, Help: "Queue pair that reports go to"},
		{Name: "resp_time_value", Offset: 347, Width: 5, Kind: mad.KindUint, Mask: 0x2000, Help: "The subscriber's longest response time: 4.096 us times 2 to this power"},
		{Name: "producer_type", Offset: 360, Width: 24, Kind: mad.KindHex, Mask: 0x8000, Help: "Kind of producer, or the vendor's OUI; 0xffffff for all"},
	},
}

// InformInfoRecord: A subscription to events.
type InformInfoRecord []byte

func NewInformInfoRecord() InformInfoRecord { return make(InformInfoRecord, 48) }

func (r InformInfoRecord) InformInfo() InformInfo    { return InformInfo(r[8:]) }
func (r InformInfoRecord) SubscriberLID() uint32     { return uint32(mad.Bits(r, 0, 32)) }
func (r InformInfoRecord) SetSubscriberLID(v uint32) { mad.SetBits(r, 0, 32, uint64(v)) }
func (r InformInfoRecord) Enum() uint16              { return uint16(mad.Bits(r, 32, 16)) }
func (r InformInfoRecord) SetEnum(v uint16)          { mad.SetBits(r, 32, 16, uint64(v)) }
