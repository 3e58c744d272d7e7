// Code generated from spec/ by gen; DO NOT EDIT.

package mad

const AttrCongestionInfo = 0x11

var CongestionInfoLayout = Layout{
	Name: "CongestionInfo", Help: "What congestion control a node has", Size: 4,
	Class: ClassCC, ID: AttrCongestionInfo,
	Fields: []Field{
		{Name: "congestion_info", Offset: 0, Width: 16, Kind: KindHex, Help: "Bit 0: the switch can starve a port of credits"},
		{Name: "control_table_cap", Offset: 16, Width: 8, Kind: KindUint, Help: "Blocks of 64 entries in the congestion control table"},
	},
}

// CongestionInfo: What congestion control a node has.
type CongestionInfo []byte

func NewCongestionInfo() CongestionInfo { return make(CongestionInfo, 4) }

func (r CongestionInfo) CongestionInfo() uint16     { return uint16(Bits(r, 0, 16)) }
func (r CongestionInfo) SetCongestionInfo(v uint16) { SetBits(r, 0, 16, uint64(v)) }
func (r CongestionInfo) ControlTableCap() uint8     { return uint8(Bits(r, 16, 8)) }
func (r CongestionInfo) SetControlTableCap(v uint8) { SetBits(r, 16, 8, uint64(v)) }

const AttrCongestionKeyInfo = 0x12

var CongestionKeyInfoLayout = Layout{
	Name: "CongestionKeyInfo", Help: "The key that guards a node's congestion control", Size: 14,
	Class: ClassCC, ID: AttrCongestionKeyInfo,
	Fields: []Field{
		{Name: "cc_key", Offset: 0, Width: 64, Kind: KindSecret, Help: "Congestion control key"},
		{Name: "cc_key_protect_bit", Offset: 64, Width: 1, Kind: KindBool, Help: "A Get needs the key too"},
		{Name: "cc_key_lease_period", Offset: 80, Width: 16, Kind: KindUint, Help: "Seconds that protection lasts after a violation"},
		{Name: "cc_key_violations", Offset: 96, Width: 16, Kind: KindUint, Help: "MADs with a wrong key"},
	},
}

// CongestionKeyInfo: The key that guards a node's congestion control.
type CongestionKeyInfo []byte

func NewCongestionKeyInfo() CongestionKeyInfo { return make(CongestionKeyInfo, 14) }

func (r CongestionKeyInfo) CCKey() uint64         { return uint64(Bits(r, 0, 64)) }
func (r CongestionKeyInfo) SetCCKey(v uint64)     { SetBits(r, 0, 64, uint64(v)) }
func (r CongestionKeyInfo) CCKeyProtectBit() bool { return Bits(r, 64, 1) != 0 }
func (r CongestionKeyInfo) SetCCKeyProtectBit(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 64, 1, bit)
}
func (r CongestionKeyInfo) CCKeyLeasePeriod() uint16     { return uint16(Bits(r, 80, 16)) }
func (r CongestionKeyInfo) SetCCKeyLeasePeriod(v uint16) { SetBits(r, 80, 16, uint64(v)) }
func (r CongestionKeyInfo) CCKeyViolations() uint16      { return uint16(Bits(r, 96, 16)) }
func (r CongestionKeyInfo) SetCCKeyViolations(v uint16)  { SetBits(r, 96, 16, uint64(v)) }

// CongestionLogType: Whose congestion log it is.
type CongestionLogType uint8

const (
	CongestionLogTypeSwitch CongestionLogType = 0x1
	CongestionLogTypeCA     CongestionLogType = 0x2
)

func (v CongestionLogType) String() string { return CongestionLogTypeEnum.Text(uint64(v)) }

var CongestionLogTypeEnum = Enum{Name: "CongestionLogType", Help: "Whose congestion log it is", Flags: false, Values: []EnumValue{
	{Value: 0x1, Text: "Switch"},
	{Value: 0x2, Text: "CA"},
}}

var CongestionLogHeadLayout = Layout{
	Name: "CongestionLogHead", Help: "What both forms of CongestionLog start with", Size: 2,
	Fields: []Field{
		{Name: "log_type", Offset: 0, Width: 8, Kind: KindEnum, Enum: &CongestionLogTypeEnum, Help: "Whose log it is"},
		{Name: "congestion_flags", Offset: 8, Width: 8, Kind: KindHex, Help: "Bit 0: the key's lease timer is running"},
	},
}

// CongestionLogHead: What both forms of CongestionLog start with.
type CongestionLogHead []byte

func NewCongestionLogHead() CongestionLogHead { return make(CongestionLogHead, 2) }

func (r CongestionLogHead) LogType() CongestionLogType     { return CongestionLogType(Bits(r, 0, 8)) }
func (r CongestionLogHead) SetLogType(v CongestionLogType) { SetBits(r, 0, 8, uint64(v)) }
func (r CongestionLogHead) CongestionFlags() uint8         { return uint8(Bits(r, 8, 8)) }
func (r CongestionLogHead) SetCongestionFlags(v uint8)     { SetBits(r, 8, 8, uint64(v)) }

var SwitchCongestionEventLayout = Layout{
	Name: "SwitchCongestionEvent", Help: "A packet that a switch marked as congested", Size: 12,
	Fields: []Field{
		{Name: "slid", Offset: 0, Width: 16, Kind: KindLID, Help: "Source LID"},
		{Name: "dlid", Offset: 16, Width: 16, Kind: KindLID, Help: "Destination LID"},
		{Name: "sl", Offset: 32, Width: 4, Kind: KindUint, Help: "Service level"},
		{Name: "timestamp", Offset: 64, Width: 32, Kind: KindUint, Help: "When, in units of 1.024 us"},
	},
}

// SwitchCongestionEvent: A packet that a switch marked as congested.
type SwitchCongestionEvent []byte

func NewSwitchCongestionEvent() SwitchCongestionEvent { return make(SwitchCongestionEvent, 12) }

func (r SwitchCongestionEvent) SLID() uint16          { return uint16(Bits(r, 0, 16)) }
func (r SwitchCongestionEvent) SetSLID(v uint16)      { SetBits(r, 0, 16, uint64(v)) }
func (r SwitchCongestionEvent) DLID() uint16          { return uint16(Bits(r, 16, 16)) }
func (r SwitchCongestionEvent) SetDLID(v uint16)      { SetBits(r, 16, 16, uint64(v)) }
func (r SwitchCongestionEvent) SL() uint8             { return uint8(Bits(r, 32, 4)) }
func (r SwitchCongestionEvent) SetSL(v uint8)         { SetBits(r, 32, 4, uint64(v)) }
func (r SwitchCongestionEvent) Timestamp() uint32     { return uint32(Bits(r, 64, 32)) }
func (r SwitchCongestionEvent) SetTimestamp(v uint32) { SetBits(r, 64, 32, uint64(v)) }

const AttrSwitchCongestionLog = 0x13

var SwitchCongestionLogLayout = Layout{
	Name: "SwitchCongestionLog", Help: "A switch's latest congestion events", Size: 220,
	Class: ClassCC, ID: AttrSwitchCongestionLog,
	Fields: []Field{
		{Name: "log_type", Offset: 0, Width: 8, Kind: KindEnum, Enum: &CongestionLogTypeEnum, Help: "Whose log it is"},
		{Name: "congestion_flags", Offset: 8, Width: 8, Kind: KindHex, Help: "Bit 0: the key's lease timer is running"},
		{Name: "log_events_counter", Offset: 16, Width: 16, Kind: KindUint, Help: "Events since the log was last read"},
		{Name: "current_timestamp", Offset: 32, Width: 32, Kind: KindUint, Help: "Now, in units of 1.024 us"},
		{Name: "port_map", Offset: 64, Width: 256, Kind: KindBytes, Help: "The ports that marked packets; the last bit is port 0"},
		{Name: "events", Offset: 320, Width: 96, Kind: KindStruct, Layout: &SwitchCongestionEventLayout, Count: 15, Help: "The events"},
	},
}

// SwitchCongestionLog: A switch's latest congestion events.
type SwitchCongestionLog []byte

func NewSwitchCongestionLog() SwitchCongestionLog { return make(SwitchCongestionLog, 220) }

func (r SwitchCongestionLog) CongestionLogHead() CongestionLogHead { return CongestionLogHead(r[0:]) }
func (r SwitchCongestionLog) LogEventsCounter() uint16             { return uint16(Bits(r, 16, 16)) }
func (r SwitchCongestionLog) SetLogEventsCounter(v uint16)         { SetBits(r, 16, 16, uint64(v)) }
func (r SwitchCongestionLog) CurrentTimestamp() uint32             { return uint32(Bits(r, 32, 32)) }
func (r SwitchCongestionLog) SetCurrentTimestamp(v uint32)         { SetBits(r, 32, 32, uint64(v)) }
func (r SwitchCongestionLog) PortMap() []byte                      { return r[8:40] }
func (r SwitchCongestionLog) Events(i int) SwitchCongestionEvent {
	return SwitchCongestionEvent(r[40+i*12:][:12])
}

var CACongestionEventLayout = Layout{
	Name: "CACongestionEvent", Help: "A flow that an adapter slowed past its threshold", Size: 16,
	Fields: []Field{
		{Name: "local_qp", Offset: 0, Width: 24, Kind: KindHex, Help: "Local queue pair"},
		{Name: "sl", Offset: 24, Width: 4, Kind: KindUint, Help: "Service level"},
		{Name: "service_type", Offset: 28, Width: 4, Kind: KindUint, Help: "Transport service"},
		{Name: "remote_qp", Offset: 32, Width: 24, Kind: KindHex, Help: "Remote queue pair"},
		{Name: "local_lid", Offset: 64, Width: 16, Kind: KindLID, Help: "Local LID"},
		{Name: "remote_lid", Offset: 80, Width: 16, Kind: KindLID, Help: "Remote LID"},
		{Name: "timestamp", Offset: 96, Width: 32, Kind: KindUint, Help: "When, in units of 1.024 us"},
	},
}

// CACongestionEvent: A flow that an adapter slowed past its threshold.
type CACongestionEvent []byte

func NewCACongestionEvent() CACongestionEvent { return make(CACongestionEvent, 16) }

func (r CACongestionEvent) LocalQP() uint32        { return uint32(Bits(r, 0, 24)) }
func (r CACongestionEvent) SetLocalQP(v uint32)    { SetBits(r, 0, 24, uint64(v)) }
func (r CACongestionEvent) SL() uint8              { return uint8(Bits(r, 24, 4)) }
func (r CACongestionEvent) SetSL(v uint8)          { SetBits(r, 24, 4, uint64(v)) }
func (r CACongestionEvent) ServiceType() uint8     { return uint8(Bits(r, 28, 4)) }
func (r CACongestionEvent) SetServiceType(v uint8) { SetBits(r, 28, 4, uint64(v)) }
func (r CACongestionEvent) RemoteQP() uint32       { return uint32(Bits(r, 32, 24)) }
func (r CACongestionEvent) SetRemoteQP(v uint32)   { SetBits(r, 32, 24, uint64(v)) }
func (r CACongestionEvent) LocalLID() uint16       { return uint16(Bits(r, 64, 16)) }
func (r CACongestionEvent) SetLocalLID(v uint16)   { SetBits(r, 64, 16, uint64(v)) }
func (r CACongestionEvent) RemoteLID() uint16      { return uint16(Bits(r, 80, 16)) }
func (r CACongestionEvent) SetRemoteLID(v uint16)  { SetBits(r, 80, 16, uint64(v)) }
func (r CACongestionEvent) Timestamp() uint32      { return uint32(Bits(r, 96, 32)) }
func (r CACongestionEvent) SetTimestamp(v uint32)  { SetBits(r, 96, 32, uint64(v)) }

const AttrCACongestionLog = 0x13

var CACongestionLogLayout = Layout{
	Name: "CACongestionLog", Help: "An adapter's latest congestion events", Size: 220,
	Class: ClassCC, ID: AttrCACongestionLog,
	Fields: []Field{
		{Name: "log_type", Offset: 0, Width: 8, Kind: KindEnum, Enum: &CongestionLogTypeEnum, Help: "Whose log it is"},
		{Name: "congestion_flags", Offset: 8, Width: 8, Kind: KindHex, Help: "Bit 0: the key's lease timer is running"},
		{Name: "threshold_event_counter", Offset: 16, Width: 16, Kind: KindUint, Help: "Events since the log was last read"},
		{Name: "threshold_congestion_event_map", Offset: 32, Width: 16, Kind: KindHex, Help: "The service levels that had events"},
		{Name: "current_timestamp", Offset: 64, Width: 32, Kind: KindUint, Help: "Now, in units of 1.024 us"},
		{Name: "events", Offset: 96, Width: 128, Kind: KindStruct, Layout: &CACongestionEventLayout, Count: 13, Help: "The events"},
	},
}

// CACongestionLog: An adapter's latest congestion events.
type CACongestionLog []byte

func NewCACongestionLog() CACongestionLog { return make(CACongestionLog, 220) }

func (r CACongestionLog) CongestionLogHead() CongestionLogHead    { return CongestionLogHead(r[0:]) }
func (r CACongestionLog) ThresholdEventCounter() uint16           { return uint16(Bits(r, 16, 16)) }
func (r CACongestionLog) SetThresholdEventCounter(v uint16)       { SetBits(r, 16, 16, uint64(v)) }
func (r CACongestionLog) ThresholdCongestionEventMap() uint16     { return uint16(Bits(r, 32, 16)) }
func (r CACongestionLog) SetThresholdCongestionEventMap(v uint16) { SetBits(r, 32, 16, uint64(v)) }
func (r CACongestionLog) CurrentTimestamp() uint32                { return uint32(Bits(r, 64, 32)) }
func (r CACongestionLog) SetCurrentTimestamp(v uint32)            { SetBits(r, 64, 32, uint64(v)) }
func (r CACongestionLog) Events(i int) CACongestionEvent          { return CACongestionEvent(r[12+i*16:][:16]) }

const AttrSwitchCongestionSetting = 0x14

var SwitchCongestionSettingLayout = Layout{
	Name: "SwitchCongestionSetting", Help: "When a switch marks packets as congested", Size: 76,
	Class: ClassCC, ID: AttrSwitchCongestionSetting,
	Fields: []Field{
		{Name: "control_map", Offset: 0, Width: 32, Kind: KindHex, Help: "The fields that are valid"},
		{Name: "victim_mask", Offset: 32, Width: 256, Kind: KindBytes, Help: "Ports that mark even when congestion comes from further on; the last bit is port 0"},
		{Name: "credit_mask", Offset: 288, Width: 256, Kind: KindBytes, Help: "Ports that may be starved of credits"},
		{Name: "threshold", Offset: 544, Width: 4, Kind: KindUint, Help: "0 never marks, 15 marks soonest"},
		{Name: "packet_size", Offset: 552, Width: 8, Kind: KindUint, Help: "Smaller packets are not marked, in units of 64 bytes"},
		{Name: "cs_threshold", Offset: 560, Width: 4, Kind: KindUint, Help: "0 never starves, 15 starves soonest"},
		{Name: "cs_return_delay", Offset: 576, Width: 16, Kind: KindHex, Help: "Delay in returning credits, as shift and multiplier"},
		{Name: "marking_rate", Offset: 592, Width: 16, Kind: KindUint, Help: "Packets between two marks"},
	},
}

// SwitchCongestionSetting: When a switch marks packets as congested.
type SwitchCongestionSetting []byte

func NewSwitchCongestionSetting() SwitchCongestionSetting { return make(SwitchCongestionSetting, 76) }

func (r SwitchCongestionSetting) ControlMap() uint32        { return uint32(Bits(r, 0, 32)) }
func (r SwitchCongestionSetting) SetControlMap(v uint32)    { SetBits(r, 0, 32, uint64(v)) }
func (r SwitchCongestionSetting) VictimMask() []byte        { return r[4:36] }
func (r SwitchCongestionSetting) CreditMask() []byte        { return r[36:68] }
func (r SwitchCongestionSetting) Threshold() uint8          { return uint8(Bits(r, 544, 4)) }
func (r SwitchCongestionSetting) SetThreshold(v uint8)      { SetBits(r, 544, 4, uint64(v)) }
func (r SwitchCongestionSetting) PacketSize() uint8         { return uint8(Bits(r, 552, 8)) }
func (r SwitchCongestionSetting) SetPacketSize(v uint8)     { SetBits(r, 552, 8, uint64(v)) }
func (r SwitchCongestionSetting) CsThreshold() uint8        { return uint8(Bits(r, 560, 4)) }
func (r SwitchCongestionSetting) SetCsThreshold(v uint8)    { SetBits(r, 560, 4, uint64(v)) }
func (r SwitchCongestionSetting) CsReturnDelay() uint16     { return uint16(Bits(r, 576, 16)) }
func (r SwitchCongestionSetting) SetCsReturnDelay(v uint16) { SetBits(r, 576, 16, uint64(v)) }
func (r SwitchCongestionSetting) MarkingRate() uint16       { return uint16(Bits(r, 592, 16)) }
func (r SwitchCongestionSetting) SetMarkingRate(v uint16)   { SetBits(r, 592, 16, uint64(v)) }

var PortCongestionSettingLayout = Layout{
	Name: "PortCongestionSetting", Help: "When one switch port marks packets or withholds credits", Size: 4,
	Fields: []Field{
		{Name: "valid", Offset: 0, Width: 1, Kind: KindBool, Help: "The entry is in use"},
		{Name: "control_type", Offset: 1, Width: 1, Kind: KindUint, Help: "0 marking, 1 credit starvation"},
		{Name: "threshold", Offset: 4, Width: 4, Kind: KindUint, Help: "0 never acts, 15 acts soonest"},
		{Name: "packet_size", Offset: 8, Width: 8, Kind: KindUint, Help: "Smaller packets are not marked, in units of 64 bytes"},
		{Name: "cong_parm", Offset: 16, Width: 16, Kind: KindUint, Help: "Marking rate, or delay in returning credits"},
	},
}

// PortCongestionSetting: When one switch port marks packets or withholds credits.
type PortCongestionSetting []byte

func NewPortCongestionSetting() PortCongestionSetting { return make(PortCongestionSetting, 4) }

func (r PortCongestionSetting) Valid() bool { return Bits(r, 0, 1) != 0 }
func (r PortCongestionSetting) SetValid(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 0, 1, bit)
}
func (r PortCongestionSetting) ControlType() uint8     { return uint8(Bits(r, 1, 1)) }
func (r PortCongestionSetting) SetControlType(v uint8) { SetBits(r, 1, 1, uint64(v)) }
func (r PortCongestionSetting) Threshold() uint8       { return uint8(Bits(r, 4, 4)) }
func (r PortCongestionSetting) SetThreshold(v uint8)   { SetBits(r, 4, 4, uint64(v)) }
func (r PortCongestionSetting) PacketSize() uint8      { return uint8(Bits(r, 8, 8)) }
func (r PortCongestionSetting) SetPacketSize(v uint8)  { SetBits(r, 8, 8, uint64(v)) }
func (r PortCongestionSetting) CongParm() uint16       { return uint16(Bits(r, 16, 16)) }
func (r PortCongestionSetting) SetCongParm(v uint16)   { SetBits(r, 16, 16, uint64(v)) }

const AttrSwitchPortCongestionSetting = 0x15

var SwitchPortCongestionSettingLayout = Layout{
	Name: "SwitchPortCongestionSetting", Help: "One block of a switch's congestion settings by port", Size: 192,
	Class: ClassCC, ID: AttrSwitchPortCongestionSetting,
	Modifier: ModifierCustom,
	Fields: []Field{
		{Name: "ports", Offset: 0, Width: 32, Kind: KindStruct, Layout: &PortCongestionSettingLayout, Count: 48, Help: "The settings, by port"},
	},
}

// SwitchPortCongestionSetting: One block of a switch's congestion settings by port.
type SwitchPortCongestionSetting []byte

func NewSwitchPortCongestionSetting() SwitchPortCongestionSetting {
	return make(SwitchPortCongestionSetting, 192)
}

func (r SwitchPortCongestionSetting) Ports(i int) PortCongestionSetting {
	return PortCongestionSetting(r[0+i*4:][:4])
}

var CACongestionEntryLayout = Layout{
	Name: "CACongestionEntry", Help: "How an adapter slows down one service level", Size: 8,
	Fields: []Field{
		{Name: "ccti_timer", Offset: 0, Width: 16, Kind: KindUint, Help: "Time between two steps back up, in units of 1.024 us"},
		{Name: "ccti_increase", Offset: 16, Width: 8, Kind: KindUint, Help: "Steps down the table for each notification"},
		{Name: "trigger_threshold", Offset: 24, Width: 8, Kind: KindUint, Help: "Table index at which an event is logged"},
		{Name: "ccti_min", Offset: 32, Width: 8, Kind: KindUint, Help: "Lowest table index"},
	},
}

// CACongestionEntry: How an adapter slows down one service level.
type CACongestionEntry []byte

func NewCACongestionEntry() CACongestionEntry { return make(CACongestionEntry, 8) }

func (r CACongestionEntry) CCTITimer() uint16           { return uint16(Bits(r, 0, 16)) }
func (r CACongestionEntry) SetCCTITimer(v uint16)       { SetBits(r, 0, 16, uint64(v)) }
func (r CACongestionEntry) CCTIIncrease() uint8         { return uint8(Bits(r, 16, 8)) }
func (r CACongestionEntry) SetCCTIIncrease(v uint8)     { SetBits(r, 16, 8, uint64(v)) }
func (r CACongestionEntry) TriggerThreshold() uint8     { return uint8(Bits(r, 24, 8)) }
func (r CACongestionEntry) SetTriggerThreshold(v uint8) { SetBits(r, 24, 8, uint64(v)) }
func (r CACongestionEntry) CCTIMin() uint8              { return uint8(Bits(r, 32, 8)) }
func (r CACongestionEntry) SetCCTIMin(v uint8)          { SetBits(r, 32, 8, uint64(v)) }

const AttrCACongestionSetting = 0x16

var CACongestionSettingLayout = Layout{
	Name: "CACongestionSetting", Help: "How an adapter answers congestion notifications", Size: 132,
	Class: ClassCC, ID: AttrCACongestionSetting,
	Fields: []Field{
		{Name: "port_control", Offset: 0, Width: 16, Kind: KindHex, Help: "Bit 0: control is by service level, not by queue pair"},
		{Name: "control_map", Offset: 16, Width: 16, Kind: KindHex, Help: "The entries that are valid"},
		{Name: "entries", Offset: 32, Width: 64, Kind: KindStruct, Layout: &CACongestionEntryLayout, Count: 16, Help: "The settings, by service level"},
	},
}

// CACongestionSetting: How an adapter answers congestion notifications.
type CACongestionSetting []byte

func NewCACongestionSetting() CACongestionSetting { return make(CACongestionSetting, 132) }

func (r CACongestionSetting) PortControl() uint16     { return uint16(Bits(r, 0, 16)) }
func (r CACongestionSetting) SetPortControl(v uint16) { SetBits(r, 0, 16, uint64(v)) }
func (r CACongestionSetting) ControlMap() uint16      { return uint16(Bits(r, 16, 16)) }
func (r CACongestionSetting) SetControlMap(v uint16)  { SetBits(r, 16, 16, uint64(v)) }
func (r CACongestionSetting) Entries(i int) CACongestionEntry {
	return CACongestionEntry(r[4+i*8:][:8])
}

var CongestionDelayLayout = Layout{
	Name: "CongestionDelay", Help: "A delay between packets", Size: 2,
	Fields: []Field{
		{Name: "shift", Offset: 0, Width: 2, Kind: KindUint, Help: "Shift of the delay"},
		{Name: "multiplier", Offset: 2, Width: 14, Kind: KindUint, Help: "Multiplier of the delay"},
	},
}

// CongestionDelay: A delay between packets.
type CongestionDelay []byte

func NewCongestionDelay() CongestionDelay { return make(CongestionDelay, 2) }

func (r CongestionDelay) Shift() uint8           { return uint8(Bits(r, 0, 2)) }
func (r CongestionDelay) SetShift(v uint8)       { SetBits(r, 0, 2, uint64(v)) }
func (r CongestionDelay) Multiplier() uint16     { return uint16(Bits(r, 2, 14)) }
func (r CongestionDelay) SetMultiplier(v uint16) { SetBits(r, 2, 14, uint64(v)) }

const AttrCongestionControlTable = 0x17

var CongestionControlTableLayout = Layout{
	Name: "CongestionControlTable", Help: "One block of the delays by which an adapter slows down", Size: 132,
	Class: ClassCC, ID: AttrCongestionControlTable,
	Modifier: ModifierCustom,
	Fields: []Field{
		{Name: "ccti_limit", Offset: 0, Width: 16, Kind: KindUint, Help: "Highest valid index"},
		{Name: "entries", Offset: 32, Width: 16, Kind: KindStruct, Layout: &CongestionDelayLayout, Count: 64, Help: "The delays, by index"},
	},
}

// CongestionControlTable: One block of the delays by which an adapter slows down.
type CongestionControlTable []byte

func NewCongestionControlTable() CongestionControlTable { return make(CongestionControlTable, 132) }

func (r CongestionControlTable) CCTILimit() uint16             { return uint16(Bits(r, 0, 16)) }
func (r CongestionControlTable) SetCCTILimit(v uint16)         { SetBits(r, 0, 16, uint64(v)) }
func (r CongestionControlTable) Entries(i int) CongestionDelay { return CongestionDelay(r[4+i*2:][:2]) }

const AttrCongestionTimestamp = 0x18

var CongestionTimestampLayout = Layout{
	Name: "CongestionTimestamp", Help: "The clock of a node's congestion log", Size: 4,
	Class: ClassCC, ID: AttrCongestionTimestamp,
	Fields: []Field{
		{Name: "timestamp", Offset: 0, Width: 32, Kind: KindUint, Help: "Now, in units of 1.024 us"},
	},
}

// CongestionTimestamp: The clock of a node's congestion log.
type CongestionTimestamp []byte

func NewCongestionTimestamp() CongestionTimestamp { return make(CongestionTimestamp, 4) }

func (r CongestionTimestamp) Timestamp() uint32     { return uint32(Bits(r, 0, 32)) }
func (r CongestionTimestamp) SetTimestamp(v uint32) { SetBits(r, 0, 32, uint64(v)) }
