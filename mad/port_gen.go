// Code generated from spec/ by gen; DO NOT EDIT.

package mad

// PortState: Logical state of a port.
type PortState uint8

const (
	PortStateNoChange PortState = 0x0
	PortStateDown     PortState = 0x1
	PortStateInit     PortState = 0x2
	PortStateArmed    PortState = 0x3
	PortStateActive   PortState = 0x4
)

func (v PortState) String() string { return PortStateEnum.Text(uint64(v)) }

var PortStateEnum = Enum{Name: "PortState", Help: "Logical state of a port", Flags: false, Values: []EnumValue{
	{Value: 0x0, Text: "NoChange"},
	{Value: 0x1, Text: "Down"},
	{Value: 0x2, Text: "Init"},
	{Value: 0x3, Text: "Armed"},
	{Value: 0x4, Text: "Active"},
}}

// PhysState: Physical state of a port.
type PhysState uint8

const (
	PhysStateNoChange          PhysState = 0x0
	PhysStateSleep             PhysState = 0x1
	PhysStatePolling           PhysState = 0x2
	PhysStateDisabled          PhysState = 0x3
	PhysStateTraining          PhysState = 0x4
	PhysStateLinkUp            PhysState = 0x5
	PhysStateLinkErrorRecovery PhysState = 0x6
	PhysStatePhyTest           PhysState = 0x7
	PhysStateOffline           PhysState = 0x9
	PhysStateTest              PhysState = 0xb
)

func (v PhysState) String() string { return PhysStateEnum.Text(uint64(v)) }

var PhysStateEnum = Enum{Name: "PhysState", Help: "Physical state of a port", Flags: false, Values: []EnumValue{
	{Value: 0x0, Text: "NoChange"},
	{Value: 0x1, Text: "Sleep"},
	{Value: 0x2, Text: "Polling"},
	{Value: 0x3, Text: "Disabled"},
	{Value: 0x4, Text: "PortConfigurationTraining"},
	{Value: 0x5, Text: "LinkUp"},
	{Value: 0x6, Text: "LinkErrorRecovery"},
	{Value: 0x7, Text: "PhyTest"},
	{Value: 0x9, Text: "Offline"},
	{Value: 0xb, Text: "Test"},
}}

// LinkWidth: Lanes of a link.
type LinkWidth uint8

const (
	LinkWidth1x  LinkWidth = 0x1
	LinkWidth2x  LinkWidth = 0x10
	LinkWidth4x  LinkWidth = 0x2
	LinkWidth8x  LinkWidth = 0x4
	LinkWidth12x LinkWidth = 0x8
)

func (v LinkWidth) String() string { return LinkWidthEnum.Text(uint64(v)) }

var LinkWidthEnum = Enum{Name: "LinkWidth", Help: "Lanes of a link", Flags: true, Values: []EnumValue{
	{Value: 0x1, Text: "1x"},
	{Value: 0x10, Text: "2x"},
	{Value: 0x2, Text: "4x"},
	{Value: 0x4, Text: "8x"},
	{Value: 0x8, Text: "12x"},
}}

// LinkSpeed: Lane speeds up to QDR.
type LinkSpeed uint8

const (
	LinkSpeedSDR LinkSpeed = 0x1
	LinkSpeedDDR LinkSpeed = 0x2
	LinkSpeedQDR LinkSpeed = 0x4
)

func (v LinkSpeed) String() string { return LinkSpeedEnum.Text(uint64(v)) }

var LinkSpeedEnum = Enum{Name: "LinkSpeed", Help: "Lane speeds up to QDR", Flags: true, Values: []EnumValue{
	{Value: 0x1, Text: "SDR"},
	{Value: 0x2, Text: "DDR"},
	{Value: 0x4, Text: "QDR"},
}}

// LinkSpeedExt: Lane speeds from FDR to NDR.
type LinkSpeedExt uint8

const (
	LinkSpeedExtFDR LinkSpeedExt = 0x1
	LinkSpeedExtEDR LinkSpeedExt = 0x2
	LinkSpeedExtHDR LinkSpeedExt = 0x4
	LinkSpeedExtNDR LinkSpeedExt = 0x8
)

func (v LinkSpeedExt) String() string { return LinkSpeedExtEnum.Text(uint64(v)) }

var LinkSpeedExtEnum = Enum{Name: "LinkSpeedExt", Help: "Lane speeds from FDR to NDR", Flags: true, Values: []EnumValue{
	{Value: 0x1, Text: "FDR"},
	{Value: 0x2, Text: "EDR"},
	{Value: 0x4, Text: "HDR"},
	{Value: 0x8, Text: "NDR"},
}}

// LinkSpeedExt2: Lane speeds from XDR.
type LinkSpeedExt2 uint8

const (
	LinkSpeedExt2XDR LinkSpeedExt2 = 0x1
)

func (v LinkSpeedExt2) String() string { return LinkSpeedExt2Enum.Text(uint64(v)) }

var LinkSpeedExt2Enum = Enum{Name: "LinkSpeedExt2", Help: "Lane speeds from XDR", Flags: true, Values: []EnumValue{
	{Value: 0x1, Text: "XDR"},
}}

// MTU: Largest payload, in bytes.
type MTU uint8

const (
	MTU256  MTU = 0x1
	MTU512  MTU = 0x2
	MTU1024 MTU = 0x3
	MTU2048 MTU = 0x4
	MTU4096 MTU = 0x5
)

func (v MTU) String() string { return MTUEnum.Text(uint64(v)) }

var MTUEnum = Enum{Name: "MTU", Help: "Largest payload, in bytes", Flags: false, Values: []EnumValue{
	{Value: 0x1, Text: "256"},
	{Value: 0x2, Text: "512"},
	{Value: 0x3, Text: "1024"},
	{Value: 0x4, Text: "2048"},
	{Value: 0x5, Text: "4096"},
}}

// VLs: Data virtual lanes.
type VLs uint8

const (
	VLsNoChange VLs = 0x0
	VLs1        VLs = 0x1
	VLs2        VLs = 0x2
	VLs4        VLs = 0x3
	VLs8        VLs = 0x4
	VLs15       VLs = 0x5
)

func (v VLs) String() string { return VLsEnum.Text(uint64(v)) }

var VLsEnum = Enum{Name: "VLs", Help: "Data virtual lanes", Flags: false, Values: []EnumValue{
	{Value: 0x0, Text: "NoChange"},
	{Value: 0x1, Text: "VL0"},
	{Value: 0x2, Text: "VL0-1"},
	{Value: 0x3, Text: "VL0-3"},
	{Value: 0x4, Text: "VL0-7"},
	{Value: 0x5, Text: "VL0-14"},
}}

// Capability: What a port supports.
type Capability uint32

const (
	CapabilityIsSM                         Capability = 0x2
	CapabilityNotice                       Capability = 0x4
	CapabilityTrap                         Capability = 0x8
	CapabilityOptionalIPD                  Capability = 0x10
	CapabilityAutomaticMigration           Capability = 0x20
	CapabilitySLMapping                    Capability = 0x40
	CapabilityMKeyNVRAM                    Capability = 0x80
	CapabilityPKeyNVRAM                    Capability = 0x100
	CapabilityLEDInfo                      Capability = 0x200
	CapabilitySMDisabled                   Capability = 0x400
	CapabilitySystemImageGUID              Capability = 0x800
	CapabilityPKeySwitchExternalPortTrap   Capability = 0x1000
	CapabilityCableInfo                    Capability = 0x2000
	CapabilityExtendedSpeeds               Capability = 0x4000
	CapabilityMask2                        Capability = 0x8000
	CapabilityCommunicationManagement      Capability = 0x10000
	CapabilitySNMPTunneling                Capability = 0x20000
	CapabilityReinit                       Capability = 0x40000
	CapabilityDeviceManagement             Capability = 0x80000
	CapabilityVendorClass                  Capability = 0x100000
	CapabilityDRNotice                     Capability = 0x200000
	CapabilityCapabilityMaskNotice         Capability = 0x400000
	CapabilityBootManagement               Capability = 0x800000
	CapabilityLinkRoundTripLatency         Capability = 0x1000000
	CapabilityClientReregistration         Capability = 0x2000000
	CapabilityOtherLocalChangesNotice      Capability = 0x4000000
	CapabilityLinkSpeedWidthPairsTable     Capability = 0x8000000
	CapabilityVendorSpecificMADsTable      Capability = 0x10000000
	CapabilityMulticastPKeyTrapSuppression Capability = 0x20000000
	CapabilityMulticastFDBTop              Capability = 0x40000000
	CapabilityHierarchyInfo                Capability = 0x80000000
)

func (v Capability) String() string { return CapabilityEnum.Text(uint64(v)) }

var CapabilityEnum = Enum{Name: "Capability", Help: "What a port supports", Flags: true, Values: []EnumValue{
	{Value: 0x2, Text: "IsSM"},
	{Value: 0x4, Text: "Notice"},
	{Value: 0x8, Text: "Trap"},
	{Value: 0x10, Text: "OptionalIPD"},
	{Value: 0x20, Text: "AutomaticMigration"},
	{Value: 0x40, Text: "SLMapping"},
	{Value: 0x80, Text: "MKeyNVRAM"},
	{Value: 0x100, Text: "PKeyNVRAM"},
	{Value: 0x200, Text: "LEDInfo"},
	{Value: 0x400, Text: "SMDisabled"},
	{Value: 0x800, Text: "SystemImageGUID"},
	{Value: 0x1000, Text: "PKeySwitchExternalPortTrap"},
	{Value: 0x2000, Text: "CableInfo"},
	{Value: 0x4000, Text: "ExtendedSpeeds"},
	{Value: 0x8000, Text: "CapabilityMask2"},
	{Value: 0x10000, Text: "CommunicationManagement"},
	{Value: 0x20000, Text: "SNMPTunneling"},
	{Value: 0x40000, Text: "Reinit"},
	{Value: 0x80000, Text: "DeviceManagement"},
	{Value: 0x100000, Text: "VendorClass"},
	{Value: 0x200000, Text: "DRNotice"},
	{Value: 0x400000, Text: "CapabilityMaskNotice"},
	{Value: 0x800000, Text: "BootManagement"},
	{Value: 0x1000000, Text: "LinkRoundTripLatency"},
	{Value: 0x2000000, Text: "ClientReregistration"},
	{Value: 0x4000000, Text: "OtherLocalChangesNotice"},
	{Value: 0x8000000, Text: "LinkSpeedWidthPairsTable"},
	{Value: 0x10000000, Text: "VendorSpecificMADsTable"},
	{Value: 0x20000000, Text: "MulticastPKeyTrapSuppression"},
	{Value: 0x40000000, Text: "MulticastFDBTop"},
	{Value: 0x80000000, Text: "HierarchyInfo"},
}}

// Capability2: More of what a port supports.
type Capability2 uint16

const (
	Capability2SetNodeDescription   Capability2 = 0x1
	Capability2PortInfoExtended     Capability2 = 0x2
	Capability2Virtualization       Capability2 = 0x4
	Capability2SwitchPortStateTable Capability2 = 0x8
	Capability2Width2x              Capability2 = 0x10
	Capability2HDR                  Capability2 = 0x20
	Capability2NDR                  Capability2 = 0x400
	Capability2ExtendedSpeeds2      Capability2 = 0x800
	Capability2XDR                  Capability2 = 0x1000
)

func (v Capability2) String() string { return Capability2Enum.Text(uint64(v)) }

var Capability2Enum = Enum{Name: "Capability2", Help: "More of what a port supports", Flags: true, Values: []EnumValue{
	{Value: 0x1, Text: "SetNodeDescription"},
	{Value: 0x2, Text: "PortInfoExtended"},
	{Value: 0x4, Text: "Virtualization"},
	{Value: 0x8, Text: "SwitchPortStateTable"},
	{Value: 0x10, Text: "Width2x"},
	{Value: 0x20, Text: "HDR"},
	{Value: 0x400, Text: "NDR"},
	{Value: 0x800, Text: "ExtendedSpeeds2"},
	{Value: 0x1000, Text: "XDR"},
}}

const AttrPortInfo = 0x15

var PortInfoLayout = Layout{
	Name: "PortInfo", Help: "A port's address, state and link settings", Size: 64,
	Class: ClassSMP, ID: AttrPortInfo,
	Modifier: ModifierPort,
	Fields: []Field{
		{Name: "m_key", Offset: 0, Width: 64, Kind: KindSecret, Help: "Management key"},
		{Name: "gid_prefix", Offset: 64, Width: 64, Kind: KindGUID, Help: "Subnet prefix"},
		{Name: "lid", Offset: 128, Width: 16, Kind: KindLID, Help: "Base LID"},
		{Name: "master_sm_lid", Offset: 144, Width: 16, Kind: KindLID, Help: "LID of the master SM"},
		{Name: "capability_mask", Offset: 160, Width: 32, Kind: KindFlags, Enum: &CapabilityEnum, Help: "What the port supports; on a switch, valid on port 0 only"},
		{Name: "diag_code", Offset: 192, Width: 16, Kind: KindHex, Help: "Diagnostic code; 0 is healthy"},
		{Name: "m_key_lease_period", Offset: 208, Width: 16, Kind: KindUint, Help: "Seconds that protection lasts after a violation"},
		{Name: "local_port_num", Offset: 224, Width: 8, Kind: KindUint, Help: "The port that the query came in by"},
		{Name: "link_width_enabled", Offset: 232, Width: 8, Kind: KindFlags, Enum: &LinkWidthEnum, HasNoOp: true, NoOp: 0, Help: "Widths allowed"},
		{Name: "link_width_supported", Offset: 240, Width: 8, Kind: KindFlags, Enum: &LinkWidthEnum, Help: "Widths possible"},
		{Name: "link_width_active", Offset: 248, Width: 8, Kind: KindFlags, Enum: &LinkWidthEnum, Help: "Width in use"},
		{Name: "link_speed_supported", Offset: 256, Width: 4, Kind: KindFlags, Enum: &LinkSpeedEnum, Help: "Speeds possible"},
		{Name: "port_state", Offset: 260, Width: 4, Kind: KindEnum, Enum: &PortStateEnum, HasNoOp: true, NoOp: 0, Help: "Logical state"},
		{Name: "phys_state", Offset: 264, Width: 4, Kind: KindEnum, Enum: &PhysStateEnum, HasNoOp: true, NoOp: 0, Help: "Physical state"},
		{Name: "link_down_default_state", Offset: 268, Width: 4, Kind: KindEnum, Enum: &PhysStateEnum, HasNoOp: true, NoOp: 0, Help: "Physical state after the link goes down"},
		{Name: "m_key_protect_bits", Offset: 272, Width: 2, Kind: KindUint, Help: "M_Key protection level"},
		{Name: "lmc", Offset: 277, Width: 3, Kind: KindUint, Help: "The port has 2 to this power LIDs"},
		{Name: "link_speed_active", Offset: 280, Width: 4, Kind: KindFlags, Enum: &LinkSpeedEnum, Help: "Speed in use, unless an extended one is"},
		{Name: "link_speed_enabled", Offset: 284, Width: 4, Kind: KindFlags, Enum: &LinkSpeedEnum, HasNoOp: true, NoOp: 0, Help: "Speeds allowed"},
		{Name: "neighbor_mtu", Offset: 288, Width: 4, Kind: KindEnum, Enum: &MTUEnum, Help: "MTU in use"},
		{Name: "master_sm_sl", Offset: 292, Width: 4, Kind: KindUint, Help: "Service level towards the master SM"},
		{Name: "vl_cap", Offset: 296, Width: 4, Kind: KindEnum, Enum: &VLsEnum, Help: "Virtual lanes possible"},
		{Name: "init_type", Offset: 300, Width: 4, Kind: KindHex, Help: "Initialization that the port asks for"},
		{Name: "vl_high_limit", Offset: 304, Width: 8, Kind: KindUint, Help: "High-priority limit, in units of 4 KB"},
		{Name: "vl_arbitration_high_cap", Offset: 312, Width: 8, Kind: KindUint, Help: "Entries in the high-priority arbitration table"},
		{Name: "vl_arbitration_low_cap", Offset: 320, Width: 8, Kind: KindUint, Help: "Entries in the low-priority arbitration table"},
		{Name: "init_type_reply", Offset: 328, Width: 4, Kind: KindHex, Help: "Initialization that the SM did"},
		{Name: "mtu_cap", Offset: 332, Width: 4, Kind: KindEnum, Enum: &MTUEnum, Help: "Largest MTU possible"},
		{Name: "vl_stall_count", Offset: 336, Width: 3, Kind: KindUint, Help: "Drops in a row before a VL counts as stalled"},
		{Name: "hoq_life", Offset: 339, Width: 5, Kind: KindUint, Help: "Head-of-queue lifetime: 4.096 us times 2 to this power"},
		{Name: "operational_vls", Offset: 344, Width: 4, Kind: KindEnum, Enum: &VLsEnum, HasNoOp: true, NoOp: 0, Help: "Virtual lanes in use"},
		{Name: "partition_enforcement_inbound", Offset: 348, Width: 1, Kind: KindBool, Help: "Partitions are enforced on the way in"},
		{Name: "partition_enforcement_outbound", Offset: 349, Width: 1, Kind: KindBool, Help: "Partitions are enforced on the way out"},
		{Name: "filter_raw_inbound", Offset: 350, Width: 1, Kind: KindBool, Help: "Raw packets are dropped on the way in"},
		{Name: "filter_raw_outbound", Offset: 351, Width: 1, Kind: KindBool, Help: "Raw packets are dropped on the way out"},
		{Name: "m_key_violations", Offset: 352, Width: 16, Kind: KindUint, Help: "SMPs with a wrong M_Key"},
		{Name: "p_key_violations", Offset: 368, Width: 16, Kind: KindUint, Help: "Packets with a wrong P_Key"},
		{Name: "q_key_violations", Offset: 384, Width: 16, Kind: KindUint, Help: "Packets with a wrong Q_Key"},
		{Name: "guid_cap", Offset: 400, Width: 8, Kind: KindUint, Help: "Entries in the GUID table"},
		{Name: "client_reregister", Offset: 408, Width: 1, Kind: KindBool, HasNoOp: true, NoOp: 0, Help: "In a Set, asks clients to register with the SA again"},
		{Name: "multicast_p_key_trap_suppression", Offset: 409, Width: 2, Kind: KindUint, Help: "No traps for multicast P_Key violations"},
		{Name: "subnet_timeout", Offset: 411, Width: 5, Kind: KindUint, Help: "Longest transit time: 4.096 us times 2 to this power"},
		{Name: "resp_time_value", Offset: 419, Width: 5, Kind: KindUint, Help: "Longest response time: 4.096 us times 2 to this power"},
		{Name: "local_phy_errors", Offset: 424, Width: 4, Kind: KindUint, Help: "Threshold for local physical errors"},
		{Name: "overrun_errors", Offset: 428, Width: 4, Kind: KindUint, Help: "Threshold for buffer overruns"},
		{Name: "max_credit_hint", Offset: 432, Width: 16, Kind: KindUint, Help: "Most credits that a VL may need"},
		{Name: "link_speed_ext_active2", Offset: 449, Width: 2, Kind: KindFlags, Enum: &LinkSpeedExt2Enum, Help: "Speed in use, from XDR"},
		{Name: "link_speed_ext_supported2", Offset: 451, Width: 2, Kind: KindFlags, Enum: &LinkSpeedExt2Enum, Help: "Speeds possible, from XDR"},
		{Name: "link_speed_ext_enabled2", Offset: 453, Width: 3, Kind: KindFlags, Enum: &LinkSpeedExt2Enum, HasNoOp: true, NoOp: 0, Help: "Speeds allowed, from XDR"},
		{Name: "link_round_trip_latency", Offset: 456, Width: 24, Kind: KindUint, Help: "Round trip of the link, in units of 4 ns"},
		{Name: "capability_mask2", Offset: 480, Width: 16, Kind: KindFlags, Enum: &Capability2Enum, Help: "More of what the port supports"},
		{Name: "link_speed_ext_active", Offset: 496, Width: 4, Kind: KindFlags, Enum: &LinkSpeedExtEnum, Help: "Extended speed in use"},
		{Name: "link_speed_ext_supported", Offset: 500, Width: 4, Kind: KindFlags, Enum: &LinkSpeedExtEnum, Help: "Extended speeds possible"},
		{Name: "link_speed_ext_enabled", Offset: 507, Width: 5, Kind: KindFlags, Enum: &LinkSpeedExtEnum, HasNoOp: true, NoOp: 0, Help: "Extended speeds allowed; 30 turns them off"},
	},
}

// PortInfo: A port's address, state and link settings.
type PortInfo []byte

func NewPortInfo() PortInfo { return make(PortInfo, 64) }

func (r PortInfo) MKey() uint64                        { return uint64(Bits(r, 0, 64)) }
func (r PortInfo) SetMKey(v uint64)                    { SetBits(r, 0, 64, uint64(v)) }
func (r PortInfo) GIDPrefix() uint64                   { return uint64(Bits(r, 64, 64)) }
func (r PortInfo) SetGIDPrefix(v uint64)               { SetBits(r, 64, 64, uint64(v)) }
func (r PortInfo) LID() uint16                         { return uint16(Bits(r, 128, 16)) }
func (r PortInfo) SetLID(v uint16)                     { SetBits(r, 128, 16, uint64(v)) }
func (r PortInfo) MasterSMLID() uint16                 { return uint16(Bits(r, 144, 16)) }
func (r PortInfo) SetMasterSMLID(v uint16)             { SetBits(r, 144, 16, uint64(v)) }
func (r PortInfo) CapabilityMask() Capability          { return Capability(Bits(r, 160, 32)) }
func (r PortInfo) SetCapabilityMask(v Capability)      { SetBits(r, 160, 32, uint64(v)) }
func (r PortInfo) DiagCode() uint16                    { return uint16(Bits(r, 192, 16)) }
func (r PortInfo) SetDiagCode(v uint16)                { SetBits(r, 192, 16, uint64(v)) }
func (r PortInfo) MKeyLeasePeriod() uint16             { return uint16(Bits(r, 208, 16)) }
func (r PortInfo) SetMKeyLeasePeriod(v uint16)         { SetBits(r, 208, 16, uint64(v)) }
func (r PortInfo) LocalPortNum() uint8                 { return uint8(Bits(r, 224, 8)) }
func (r PortInfo) SetLocalPortNum(v uint8)             { SetBits(r, 224, 8, uint64(v)) }
func (r PortInfo) LinkWidthEnabled() LinkWidth         { return LinkWidth(Bits(r, 232, 8)) }
func (r PortInfo) SetLinkWidthEnabled(v LinkWidth)     { SetBits(r, 232, 8, uint64(v)) }
func (r PortInfo) LinkWidthSupported() LinkWidth       { return LinkWidth(Bits(r, 240, 8)) }
func (r PortInfo) SetLinkWidthSupported(v LinkWidth)   { SetBits(r, 240, 8, uint64(v)) }
func (r PortInfo) LinkWidthActive() LinkWidth          { return LinkWidth(Bits(r, 248, 8)) }
func (r PortInfo) SetLinkWidthActive(v LinkWidth)      { SetBits(r, 248, 8, uint64(v)) }
func (r PortInfo) LinkSpeedSupported() LinkSpeed       { return LinkSpeed(Bits(r, 256, 4)) }
func (r PortInfo) SetLinkSpeedSupported(v LinkSpeed)   { SetBits(r, 256, 4, uint64(v)) }
func (r PortInfo) PortState() PortState                { return PortState(Bits(r, 260, 4)) }
func (r PortInfo) SetPortState(v PortState)            { SetBits(r, 260, 4, uint64(v)) }
func (r PortInfo) PhysState() PhysState                { return PhysState(Bits(r, 264, 4)) }
func (r PortInfo) SetPhysState(v PhysState)            { SetBits(r, 264, 4, uint64(v)) }
func (r PortInfo) LinkDownDefaultState() PhysState     { return PhysState(Bits(r, 268, 4)) }
func (r PortInfo) SetLinkDownDefaultState(v PhysState) { SetBits(r, 268, 4, uint64(v)) }
func (r PortInfo) MKeyProtectBits() uint8              { return uint8(Bits(r, 272, 2)) }
func (r PortInfo) SetMKeyProtectBits(v uint8)          { SetBits(r, 272, 2, uint64(v)) }
func (r PortInfo) LMC() uint8                          { return uint8(Bits(r, 277, 3)) }
func (r PortInfo) SetLMC(v uint8)                      { SetBits(r, 277, 3, uint64(v)) }
func (r PortInfo) LinkSpeedActive() LinkSpeed          { return LinkSpeed(Bits(r, 280, 4)) }
func (r PortInfo) SetLinkSpeedActive(v LinkSpeed)      { SetBits(r, 280, 4, uint64(v)) }
func (r PortInfo) LinkSpeedEnabled() LinkSpeed         { return LinkSpeed(Bits(r, 284, 4)) }
func (r PortInfo) SetLinkSpeedEnabled(v LinkSpeed)     { SetBits(r, 284, 4, uint64(v)) }
func (r PortInfo) NeighborMTU() MTU                    { return MTU(Bits(r, 288, 4)) }
func (r PortInfo) SetNeighborMTU(v MTU)                { SetBits(r, 288, 4, uint64(v)) }
func (r PortInfo) MasterSMSL() uint8                   { return uint8(Bits(r, 292, 4)) }
func (r PortInfo) SetMasterSMSL(v uint8)               { SetBits(r, 292, 4, uint64(v)) }
func (r PortInfo) VLCap() VLs                          { return VLs(Bits(r, 296, 4)) }
func (r PortInfo) SetVLCap(v VLs)                      { SetBits(r, 296, 4, uint64(v)) }
func (r PortInfo) InitType() uint8                     { return uint8(Bits(r, 300, 4)) }
func (r PortInfo) SetInitType(v uint8)                 { SetBits(r, 300, 4, uint64(v)) }
func (r PortInfo) VLHighLimit() uint8                  { return uint8(Bits(r, 304, 8)) }
func (r PortInfo) SetVLHighLimit(v uint8)              { SetBits(r, 304, 8, uint64(v)) }
func (r PortInfo) VLArbitrationHighCap() uint8         { return uint8(Bits(r, 312, 8)) }
func (r PortInfo) SetVLArbitrationHighCap(v uint8)     { SetBits(r, 312, 8, uint64(v)) }
func (r PortInfo) VLArbitrationLowCap() uint8          { return uint8(Bits(r, 320, 8)) }
func (r PortInfo) SetVLArbitrationLowCap(v uint8)      { SetBits(r, 320, 8, uint64(v)) }
func (r PortInfo) InitTypeReply() uint8                { return uint8(Bits(r, 328, 4)) }
func (r PortInfo) SetInitTypeReply(v uint8)            { SetBits(r, 328, 4, uint64(v)) }
func (r PortInfo) MTUCap() MTU                         { return MTU(Bits(r, 332, 4)) }
func (r PortInfo) SetMTUCap(v MTU)                     { SetBits(r, 332, 4, uint64(v)) }
func (r PortInfo) VLStallCount() uint8                 { return uint8(Bits(r, 336, 3)) }
func (r PortInfo) SetVLStallCount(v uint8)             { SetBits(r, 336, 3, uint64(v)) }
func (r PortInfo) HoqLife() uint8                      { return uint8(Bits(r, 339, 5)) }
func (r PortInfo) SetHoqLife(v uint8)                  { SetBits(r, 339, 5, uint64(v)) }
func (r PortInfo) OperationalVLs() VLs                 { return VLs(Bits(r, 344, 4)) }
func (r PortInfo) SetOperationalVLs(v VLs)             { SetBits(r, 344, 4, uint64(v)) }
func (r PortInfo) PartitionEnforcementInbound() bool   { return Bits(r, 348, 1) != 0 }
func (r PortInfo) SetPartitionEnforcementInbound(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 348, 1, bit)
}
func (r PortInfo) PartitionEnforcementOutbound() bool { return Bits(r, 349, 1) != 0 }
func (r PortInfo) SetPartitionEnforcementOutbound(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 349, 1, bit)
}
func (r PortInfo) FilterRawInbound() bool { return Bits(r, 350, 1) != 0 }
func (r PortInfo) SetFilterRawInbound(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 350, 1, bit)
}
func (r PortInfo) FilterRawOutbound() bool { return Bits(r, 351, 1) != 0 }
func (r PortInfo) SetFilterRawOutbound(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 351, 1, bit)
}
func (r PortInfo) MKeyViolations() uint16     { return uint16(Bits(r, 352, 16)) }
func (r PortInfo) SetMKeyViolations(v uint16) { SetBits(r, 352, 16, uint64(v)) }
func (r PortInfo) PKeyViolations() uint16     { return uint16(Bits(r, 368, 16)) }
func (r PortInfo) SetPKeyViolations(v uint16) { SetBits(r, 368, 16, uint64(v)) }
func (r PortInfo) QKeyViolations() uint16     { return uint16(Bits(r, 384, 16)) }
func (r PortInfo) SetQKeyViolations(v uint16) { SetBits(r, 384, 16, uint64(v)) }
func (r PortInfo) GUIDCap() uint8             { return uint8(Bits(r, 400, 8)) }
func (r PortInfo) SetGUIDCap(v uint8)         { SetBits(r, 400, 8, uint64(v)) }
func (r PortInfo) ClientReregister() bool     { return Bits(r, 408, 1) != 0 }
func (r PortInfo) SetClientReregister(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 408, 1, bit)
}
func (r PortInfo) MulticastPKeyTrapSuppression() uint8       { return uint8(Bits(r, 409, 2)) }
func (r PortInfo) SetMulticastPKeyTrapSuppression(v uint8)   { SetBits(r, 409, 2, uint64(v)) }
func (r PortInfo) SubnetTimeout() uint8                      { return uint8(Bits(r, 411, 5)) }
func (r PortInfo) SetSubnetTimeout(v uint8)                  { SetBits(r, 411, 5, uint64(v)) }
func (r PortInfo) RespTimeValue() uint8                      { return uint8(Bits(r, 419, 5)) }
func (r PortInfo) SetRespTimeValue(v uint8)                  { SetBits(r, 419, 5, uint64(v)) }
func (r PortInfo) LocalPhyErrors() uint8                     { return uint8(Bits(r, 424, 4)) }
func (r PortInfo) SetLocalPhyErrors(v uint8)                 { SetBits(r, 424, 4, uint64(v)) }
func (r PortInfo) OverrunErrors() uint8                      { return uint8(Bits(r, 428, 4)) }
func (r PortInfo) SetOverrunErrors(v uint8)                  { SetBits(r, 428, 4, uint64(v)) }
func (r PortInfo) MaxCreditHint() uint16                     { return uint16(Bits(r, 432, 16)) }
func (r PortInfo) SetMaxCreditHint(v uint16)                 { SetBits(r, 432, 16, uint64(v)) }
func (r PortInfo) LinkSpeedExtActive2() LinkSpeedExt2        { return LinkSpeedExt2(Bits(r, 449, 2)) }
func (r PortInfo) SetLinkSpeedExtActive2(v LinkSpeedExt2)    { SetBits(r, 449, 2, uint64(v)) }
func (r PortInfo) LinkSpeedExtSupported2() LinkSpeedExt2     { return LinkSpeedExt2(Bits(r, 451, 2)) }
func (r PortInfo) SetLinkSpeedExtSupported2(v LinkSpeedExt2) { SetBits(r, 451, 2, uint64(v)) }
func (r PortInfo) LinkSpeedExtEnabled2() LinkSpeedExt2       { return LinkSpeedExt2(Bits(r, 453, 3)) }
func (r PortInfo) SetLinkSpeedExtEnabled2(v LinkSpeedExt2)   { SetBits(r, 453, 3, uint64(v)) }
func (r PortInfo) LinkRoundTripLatency() uint32              { return uint32(Bits(r, 456, 24)) }
func (r PortInfo) SetLinkRoundTripLatency(v uint32)          { SetBits(r, 456, 24, uint64(v)) }
func (r PortInfo) CapabilityMask2() Capability2              { return Capability2(Bits(r, 480, 16)) }
func (r PortInfo) SetCapabilityMask2(v Capability2)          { SetBits(r, 480, 16, uint64(v)) }
func (r PortInfo) LinkSpeedExtActive() LinkSpeedExt          { return LinkSpeedExt(Bits(r, 496, 4)) }
func (r PortInfo) SetLinkSpeedExtActive(v LinkSpeedExt)      { SetBits(r, 496, 4, uint64(v)) }
func (r PortInfo) LinkSpeedExtSupported() LinkSpeedExt       { return LinkSpeedExt(Bits(r, 500, 4)) }
func (r PortInfo) SetLinkSpeedExtSupported(v LinkSpeedExt)   { SetBits(r, 500, 4, uint64(v)) }
func (r PortInfo) LinkSpeedExtEnabled() LinkSpeedExt         { return LinkSpeedExt(Bits(r, 507, 5)) }
func (r PortInfo) SetLinkSpeedExtEnabled(v LinkSpeedExt)     { SetBits(r, 507, 5, uint64(v)) }

// MellanoxSpeed: Mellanox's own lane speeds.
type MellanoxSpeed uint8

const (
	MellanoxSpeedFDR10 MellanoxSpeed = 0x1
)

func (v MellanoxSpeed) String() string { return MellanoxSpeedEnum.Text(uint64(v)) }

var MellanoxSpeedEnum = Enum{Name: "MellanoxSpeed", Help: "Mellanox's own lane speeds", Flags: true, Values: []EnumValue{
	{Value: 0x1, Text: "FDR10"},
}}

const AttrMellanoxPortInfo = 0xff90

var MellanoxPortInfoLayout = Layout{
	Name: "MellanoxPortInfo", Help: "Mellanox's extension of PortInfo, which tells FDR10 from QDR", Size: 16,
	Class: ClassSMP, ID: AttrMellanoxPortInfo,
	Modifier: ModifierPort,
	Fields: []Field{
		{Name: "state_change_enable", Offset: 24, Width: 8, Kind: KindHex, Help: "State changes that are reported"},
		{Name: "link_speed_supported", Offset: 56, Width: 8, Kind: KindFlags, Enum: &MellanoxSpeedEnum, Help: "Speeds possible"},
		{Name: "link_speed_enabled", Offset: 88, Width: 8, Kind: KindFlags, Enum: &MellanoxSpeedEnum, Help: "Speeds allowed"},
		{Name: "link_speed_active", Offset: 120, Width: 8, Kind: KindFlags, Enum: &MellanoxSpeedEnum, Help: "Speed in use"},
	},
}

// MellanoxPortInfo: Mellanox's extension of PortInfo, which tells FDR10 from QDR.
type MellanoxPortInfo []byte

func NewMellanoxPortInfo() MellanoxPortInfo { return make(MellanoxPortInfo, 16) }

func (r MellanoxPortInfo) StateChangeEnable() uint8              { return uint8(Bits(r, 24, 8)) }
func (r MellanoxPortInfo) SetStateChangeEnable(v uint8)          { SetBits(r, 24, 8, uint64(v)) }
func (r MellanoxPortInfo) LinkSpeedSupported() MellanoxSpeed     { return MellanoxSpeed(Bits(r, 56, 8)) }
func (r MellanoxPortInfo) SetLinkSpeedSupported(v MellanoxSpeed) { SetBits(r, 56, 8, uint64(v)) }
func (r MellanoxPortInfo) LinkSpeedEnabled() MellanoxSpeed       { return MellanoxSpeed(Bits(r, 88, 8)) }
func (r MellanoxPortInfo) SetLinkSpeedEnabled(v MellanoxSpeed)   { SetBits(r, 88, 8, uint64(v)) }
func (r MellanoxPortInfo) LinkSpeedActive() MellanoxSpeed        { return MellanoxSpeed(Bits(r, 120, 8)) }
func (r MellanoxPortInfo) SetLinkSpeedActive(v MellanoxSpeed)    { SetBits(r, 120, 8, uint64(v)) }
