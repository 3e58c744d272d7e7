// Code generated from spec/ by gen; DO NOT EDIT.

package mad

// SMState: State of a subnet manager.
type SMState uint8

const (
	SMStateNotActive   SMState = 0x0
	SMStateDiscovering SMState = 0x1
	SMStateStandby     SMState = 0x2
	SMStateMaster      SMState = 0x3
)

func (v SMState) String() string { return SMStateEnum.Text(uint64(v)) }

var SMStateEnum = Enum{Name: "SMState", Help: "State of a subnet manager", Flags: false, Values: []EnumValue{
	{Value: 0x0, Text: "NotActive"},
	{Value: 0x1, Text: "Discovering"},
	{Value: 0x2, Text: "Standby"},
	{Value: 0x3, Text: "Master"},
}}

const AttrSMInfo = 0x20

var SMInfoLayout = Layout{
	Name: "SMInfo", Help: "A subnet manager's identity and state", Size: 21,
	Class: ClassSMP, ID: AttrSMInfo,
	Fields: []Field{
		{Name: "guid", Offset: 0, Width: 64, Kind: KindGUID, Help: "GUID of the SM's port"},
		{Name: "sm_key", Offset: 64, Width: 64, Kind: KindSecret, Help: "Key that the SMs of a subnet share"},
		{Name: "act_count", Offset: 128, Width: 32, Kind: KindUint, Help: "Goes up while the SM works"},
		{Name: "priority", Offset: 160, Width: 4, Kind: KindUint, Help: "The highest becomes master"},
		{Name: "sm_state", Offset: 164, Width: 4, Kind: KindEnum, Enum: &SMStateEnum, Help: "State"},
	},
}

// SMInfo: A subnet manager's identity and state.
type SMInfo []byte

func NewSMInfo() SMInfo { return make(SMInfo, 21) }

func (r SMInfo) GUID() uint64         { return uint64(Bits(r, 0, 64)) }
func (r SMInfo) SetGUID(v uint64)     { SetBits(r, 0, 64, uint64(v)) }
func (r SMInfo) SMKey() uint64        { return uint64(Bits(r, 64, 64)) }
func (r SMInfo) SetSMKey(v uint64)    { SetBits(r, 64, 64, uint64(v)) }
func (r SMInfo) ActCount() uint32     { return uint32(Bits(r, 128, 32)) }
func (r SMInfo) SetActCount(v uint32) { SetBits(r, 128, 32, uint64(v)) }
func (r SMInfo) Priority() uint8      { return uint8(Bits(r, 160, 4)) }
func (r SMInfo) SetPriority(v uint8)  { SetBits(r, 160, 4, uint64(v)) }
func (r SMInfo) SMState() SMState     { return SMState(Bits(r, 164, 4)) }
func (r SMInfo) SetSMState(v SMState) { SetBits(r, 164, 4, uint64(v)) }

const AttrLedInfo = 0x31

var LedInfoLayout = Layout{
	Name: "LedInfo", Help: "A node's locator light", Size: 4,
	Class: ClassSMP, ID: AttrLedInfo,
	Fields: []Field{
		{Name: "led_mask", Offset: 0, Width: 1, Kind: KindBool, Help: "The light is on"},
	},
}

// LedInfo: A node's locator light.
type LedInfo []byte

func NewLedInfo() LedInfo { return make(LedInfo, 4) }

func (r LedInfo) LEDMask() bool { return Bits(r, 0, 1) != 0 }
func (r LedInfo) SetLEDMask(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 0, 1, bit)
}

// FECMode: Forward error correction in use.
type FECMode uint16

const (
	FECModeNone         FECMode = 0x0
	FECModeFireCode     FECMode = 0x1
	FECModeRS           FECMode = 0x2
	FECModeLowLatencyRS FECMode = 0x3
	FECModeRS2          FECMode = 0x4
)

func (v FECMode) String() string { return FECModeEnum.Text(uint64(v)) }

var FECModeEnum = Enum{Name: "FECMode", Help: "Forward error correction in use", Flags: false, Values: []EnumValue{
	{Value: 0x0, Text: "None"},
	{Value: 0x1, Text: "FireCode"},
	{Value: 0x2, Text: "RS"},
	{Value: 0x3, Text: "LowLatencyRS"},
	{Value: 0x4, Text: "RS2"},
}}

const AttrPortInfoExtended = 0x33

var PortInfoExtendedLayout = Layout{
	Name: "PortInfoExtended", Help: "A port's forward error correction", Size: 22,
	Class: ClassSMP, ID: AttrPortInfoExtended,
	Modifier: ModifierPort,
	Fields: []Field{
		{Name: "capability_mask", Offset: 0, Width: 32, Kind: KindHex, Help: "Bit 0: the FEC fields are valid"},
		{Name: "fec_mode_active", Offset: 32, Width: 16, Kind: KindEnum, Enum: &FECModeEnum, Help: "Mode in use"},
		{Name: "fdr_fec_mode_supported", Offset: 48, Width: 16, Kind: KindHex, Help: "Modes possible at FDR"},
		{Name: "fdr_fec_mode_enabled", Offset: 64, Width: 16, Kind: KindHex, Help: "Modes allowed at FDR"},
		{Name: "edr_fec_mode_supported", Offset: 80, Width: 16, Kind: KindHex, Help: "Modes possible at EDR"},
		{Name: "edr_fec_mode_enabled", Offset: 96, Width: 16, Kind: KindHex, Help: "Modes allowed at EDR"},
		{Name: "hdr_fec_mode_supported", Offset: 112, Width: 16, Kind: KindHex, Help: "Modes possible at HDR"},
		{Name: "hdr_fec_mode_enabled", Offset: 128, Width: 16, Kind: KindHex, Help: "Modes allowed at HDR"},
		{Name: "ndr_fec_mode_supported", Offset: 144, Width: 16, Kind: KindHex, Help: "Modes possible at NDR"},
		{Name: "ndr_fec_mode_enabled", Offset: 160, Width: 16, Kind: KindHex, Help: "Modes allowed at NDR"},
	},
}

// PortInfoExtended: A port's forward error correction.
type PortInfoExtended []byte

func NewPortInfoExtended() PortInfoExtended { return make(PortInfoExtended, 22) }

func (r PortInfoExtended) CapabilityMask() uint32          { return uint32(Bits(r, 0, 32)) }
func (r PortInfoExtended) SetCapabilityMask(v uint32)      { SetBits(r, 0, 32, uint64(v)) }
func (r PortInfoExtended) FECModeActive() FECMode          { return FECMode(Bits(r, 32, 16)) }
func (r PortInfoExtended) SetFECModeActive(v FECMode)      { SetBits(r, 32, 16, uint64(v)) }
func (r PortInfoExtended) FDRFECModeSupported() uint16     { return uint16(Bits(r, 48, 16)) }
func (r PortInfoExtended) SetFDRFECModeSupported(v uint16) { SetBits(r, 48, 16, uint64(v)) }
func (r PortInfoExtended) FDRFECModeEnabled() uint16       { return uint16(Bits(r, 64, 16)) }
func (r PortInfoExtended) SetFDRFECModeEnabled(v uint16)   { SetBits(r, 64, 16, uint64(v)) }
func (r PortInfoExtended) EDRFECModeSupported() uint16     { return uint16(Bits(r, 80, 16)) }
func (r PortInfoExtended) SetEDRFECModeSupported(v uint16) { SetBits(r, 80, 16, uint64(v)) }
func (r PortInfoExtended) EDRFECModeEnabled() uint16       { return uint16(Bits(r, 96, 16)) }
func (r PortInfoExtended) SetEDRFECModeEnabled(v uint16)   { SetBits(r, 96, 16, uint64(v)) }
func (r PortInfoExtended) HDRFECModeSupported() uint16     { return uint16(Bits(r, 112, 16)) }
func (r PortInfoExtended) SetHDRFECModeSupported(v uint16) { SetBits(r, 112, 16, uint64(v)) }
func (r PortInfoExtended) HDRFECModeEnabled() uint16       { return uint16(Bits(r, 128, 16)) }
func (r PortInfoExtended) SetHDRFECModeEnabled(v uint16)   { SetBits(r, 128, 16, uint64(v)) }
func (r PortInfoExtended) NDRFECModeSupported() uint16     { return uint16(Bits(r, 144, 16)) }
func (r PortInfoExtended) SetNDRFECModeSupported(v uint16) { SetBits(r, 144, 16, uint64(v)) }
func (r PortInfoExtended) NDRFECModeEnabled() uint16       { return uint16(Bits(r, 160, 16)) }
func (r PortInfoExtended) SetNDRFECModeEnabled(v uint16)   { SetBits(r, 160, 16, uint64(v)) }

const AttrNotice = 0x02

var NoticeLayout = Layout{
	Name: "Notice", Help: "An event, as a trap or a report carries it", Size: 80,
	Class: ClassAnyGMP, ID: AttrNotice,
	Fields: []Field{
		{Name: "is_generic", Offset: 0, Width: 1, Kind: KindBool, Help: "The specification defines the event, not a vendor"},
		{Name: "type", Offset: 1, Width: 7, Kind: KindUint, Help: "0 fatal, 1 urgent, 2 security, 3 subnet management, 4 informational"},
		{Name: "producer_type", Offset: 8, Width: 24, Kind: KindUint, Help: "1 CA, 2 switch, 3 router, 4 class manager; or the vendor's OUI"},
		{Name: "trap_number", Offset: 32, Width: 16, Kind: KindUint, Help: "Which event; or the vendor's device ID"},
		{Name: "issuer_lid", Offset: 48, Width: 16, Kind: KindLID, Help: "LID of the port that raised it"},
		{Name: "toggle", Offset: 64, Width: 1, Kind: KindBool, Help: "Flips when a queued notice is cleared"},
		{Name: "count", Offset: 65, Width: 15, Kind: KindUint, Help: "Notices queued"},
		{Name: "data_details", Offset: 80, Width: 432, Kind: KindBytes, Help: "Details, by trap number; traps 64 to 67 have a GID at byte 6"},
		{Name: "issuer_gid", Offset: 512, Width: 128, Kind: KindGID, Help: "GID of the port that raised it"},
	},
}

// Notice: An event, as a trap or a report carries it.
type Notice []byte

func NewNotice() Notice { return make(Notice, 80) }

func (r Notice) IsGeneric() bool { return Bits(r, 0, 1) != 0 }
func (r Notice) SetIsGeneric(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 0, 1, bit)
}
func (r Notice) Type() uint8              { return uint8(Bits(r, 1, 7)) }
func (r Notice) SetType(v uint8)          { SetBits(r, 1, 7, uint64(v)) }
func (r Notice) ProducerType() uint32     { return uint32(Bits(r, 8, 24)) }
func (r Notice) SetProducerType(v uint32) { SetBits(r, 8, 24, uint64(v)) }
func (r Notice) TrapNumber() uint16       { return uint16(Bits(r, 32, 16)) }
func (r Notice) SetTrapNumber(v uint16)   { SetBits(r, 32, 16, uint64(v)) }
func (r Notice) IssuerLID() uint16        { return uint16(Bits(r, 48, 16)) }
func (r Notice) SetIssuerLID(v uint16)    { SetBits(r, 48, 16, uint64(v)) }
func (r Notice) Toggle() bool             { return Bits(r, 64, 1) != 0 }
func (r Notice) SetToggle(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 64, 1, bit)
}
func (r Notice) Count() uint16       { return uint16(Bits(r, 65, 15)) }
func (r Notice) SetCount(v uint16)   { SetBits(r, 65, 15, uint64(v)) }
func (r Notice) DataDetails() []byte { return r[10:64] }
func (r Notice) IssuerGID() GID      { return GID(r[64:80]) }
func (r Notice) SetIssuerGID(v GID)  { copy(r[64:80], v[:]) }

const AttrInformInfo = 0x03

var InformInfoLayout = Layout{
	Name: "InformInfo", Help: "A request to start or end a subscription to events", Size: 36,
	Class: ClassSA, ID: AttrInformInfo,
	Fields: []Field{
		{Name: "gid", Offset: 0, Width: 128, Kind: KindGID, Mask: 0x1, Help: "The port to hear about; zero to use the LID range"},
		{Name: "lid_range_begin", Offset: 128, Width: 16, Kind: KindLID, Mask: 0x2, Help: "First LID to hear about; 0xffff for all"},
		{Name: "lid_range_end", Offset: 144, Width: 16, Kind: KindLID, Mask: 0x4, Help: "Last LID to hear about"},
		{Name: "is_generic", Offset: 176, Width: 8, Kind: KindUint, Mask: 0x10, Help: "1 for events that the specification defines, 0 for a vendor's"},
		{Name: "subscribe", Offset: 184, Width: 8, Kind: KindUint, Mask: 0x20, Help: "1 to subscribe, 0 to unsubscribe"},
		{Name: "type", Offset: 192, Width: 16, Kind: KindHex, Mask: 0x40, Help: "Type of notice; 0xffff for all"},
		{Name: "trap_number", Offset: 208, Width: 16, Kind: KindUint, Mask: 0x80, Help: "Which event, or the vendor's device ID; 0xffff for all"},
		{Name: "qpn", Offset: 224, Width: 24, Kind: KindHex, Mask: 0x100, Help: "Queue pair that reports go to"},
		{Name: "resp_time_value", Offset: 251, Width: 5, Kind: KindUint, Mask: 0x400, Help: "The subscriber's longest response time: 4.096 us times 2 to this power"},
		{Name: "producer_type", Offset: 264, Width: 24, Kind: KindHex, Mask: 0x1000, Help: "Kind of producer, or the vendor's OUI; 0xffffff for all"},
	},
}

// InformInfo: A request to start or end a subscription to events.
type InformInfo []byte

func NewInformInfo() InformInfo { return make(InformInfo, 36) }

func (r InformInfo) GID() GID                  { return GID(r[0:16]) }
func (r InformInfo) SetGID(v GID)              { copy(r[0:16], v[:]) }
func (r InformInfo) LIDRangeBegin() uint16     { return uint16(Bits(r, 128, 16)) }
func (r InformInfo) SetLIDRangeBegin(v uint16) { SetBits(r, 128, 16, uint64(v)) }
func (r InformInfo) LIDRangeEnd() uint16       { return uint16(Bits(r, 144, 16)) }
func (r InformInfo) SetLIDRangeEnd(v uint16)   { SetBits(r, 144, 16, uint64(v)) }
func (r InformInfo) IsGeneric() uint8          { return uint8(Bits(r, 176, 8)) }
func (r InformInfo) SetIsGeneric(v uint8)      { SetBits(r, 176, 8, uint64(v)) }
func (r InformInfo) Subscribe() uint8          { return uint8(Bits(r, 184, 8)) }
func (r InformInfo) SetSubscribe(v uint8)      { SetBits(r, 184, 8, uint64(v)) }
func (r InformInfo) Type() uint16              { return uint16(Bits(r, 192, 16)) }
func (r InformInfo) SetType(v uint16)          { SetBits(r, 192, 16, uint64(v)) }
func (r InformInfo) TrapNumber() uint16        { return uint16(Bits(r, 208, 16)) }
func (r InformInfo) SetTrapNumber(v uint16)    { SetBits(r, 208, 16, uint64(v)) }
func (r InformInfo) QPN() uint32               { return uint32(Bits(r, 224, 24)) }
func (r InformInfo) SetQPN(v uint32)           { SetBits(r, 224, 24, uint64(v)) }
func (r InformInfo) RespTimeValue() uint8      { return uint8(Bits(r, 251, 5)) }
func (r InformInfo) SetRespTimeValue(v uint8)  { SetBits(r, 251, 5, uint64(v)) }
func (r InformInfo) ProducerType() uint32      { return uint32(Bits(r, 264, 24)) }
func (r InformInfo) SetProducerType(v uint32)  { SetBits(r, 264, 24, uint64(v)) }
