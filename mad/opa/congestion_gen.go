// Code generated from spec/ by gen; DO NOT EDIT.

package opa

import "github.com/ibsh/ibsh/mad"

const AttrCongestionInfo = 0x8b

var CongestionInfoLayout = mad.Layout{
	Name: "opa.CongestionInfo", Help: "What a node can do about congestion", Size: 4,
	Class: mad.ClassSMP, ID: AttrCongestionInfo,
	Fields: []mad.Field{
		{Name: "congestion_info", Offset: 0, Width: 16, Kind: mad.KindHex, Label: "CongestionInfo", Help: "Bit 0: it can detect credit starvation"},
		{Name: "control_table_cap", Offset: 16, Width: 8, Kind: mad.KindUint, Label: "ControlTableCap", Help: "Blocks in an HFI's control table"},
		{Name: "log_length", Offset: 24, Width: 8, Kind: mad.KindUint, Label: "CongestionLogLength", Help: "Events that the log holds"},
	},
}

// CongestionInfo: What a node can do about congestion.
type CongestionInfo []byte

func NewCongestionInfo() CongestionInfo { return make(CongestionInfo, 4) }

func (r CongestionInfo) CongestionInfo() uint16     { return uint16(mad.Bits(r, 0, 16)) }
func (r CongestionInfo) SetCongestionInfo(v uint16) { mad.SetBits(r, 0, 16, uint64(v)) }
func (r CongestionInfo) ControlTableCap() uint8     { return uint8(mad.Bits(r, 16, 8)) }
func (r CongestionInfo) SetControlTableCap(v uint8) { mad.SetBits(r, 16, 8, uint64(v)) }
func (r CongestionInfo) LogLength() uint8           { return uint8(mad.Bits(r, 24, 8)) }
func (r CongestionInfo) SetLogLength(v uint8)       { mad.SetBits(r, 24, 8, uint64(v)) }

const AttrSwitchCongestionSetting = 0x8d

var SwitchCongestionSettingLayout = mad.Layout{
	Name: "opa.SwitchCongestionSetting", Help: "When a switch marks packets", Size: 76,
	Class: mad.ClassSMP, ID: AttrSwitchCongestionSetting,
	Fields: []mad.Field{
		{Name: "control_map", Offset: 0, Width: 32, Kind: mad.KindHex, Label: "ControlMap", Help: "Which of the other fields are valid"},
		{Name: "victim_mask", Offset: 32, Width: 256, Kind: mad.KindBytes, Label: "Victim_Mask", Help: "Ports that mark as victims too; the last bit is port 0"},
		{Name: "credit_mask", Offset: 288, Width: 256, Kind: mad.KindBytes, Label: "Credit_Mask", Help: "Ports that detect credit starvation; the last bit is port 0"},
		{Name: "threshold", Offset: 544, Width: 4, Kind: mad.KindUint, Label: "Threshold", Help: "How early to mark; 0 is never"},
		{Name: "packet_size", Offset: 552, Width: 8, Kind: mad.KindUint, Label: "Packet_Size", Help: "Smaller packets are not marked"},
		{Name: "cs_threshold", Offset: 560, Width: 4, Kind: mad.KindUint, Label: "CS_Threshold", Help: "How early to starve credits; 0 is never"},
		{Name: "cs_return_delay", Offset: 576, Width: 16, Kind: mad.KindUint, Label: "CS_ReturnDelay", Help: "Delay in returning credits"},
		{Name: "marking_rate", Offset: 592, Width: 16, Kind: mad.KindUint, Label: "Marking_Rate", Help: "Packets left unmarked between two marks"},
	},
}

// SwitchCongestionSetting: When a switch marks packets.
type SwitchCongestionSetting []byte

func NewSwitchCongestionSetting() SwitchCongestionSetting { return make(SwitchCongestionSetting, 76) }

func (r SwitchCongestionSetting) ControlMap() uint32        { return uint32(mad.Bits(r, 0, 32)) }
func (r SwitchCongestionSetting) SetControlMap(v uint32)    { mad.SetBits(r, 0, 32, uint64(v)) }
func (r SwitchCongestionSetting) VictimMask() []byte        { return r[4:36] }
func (r SwitchCongestionSetting) CreditMask() []byte        { return r[36:68] }
func (r SwitchCongestionSetting) Threshold() uint8          { return uint8(mad.Bits(r, 544, 4)) }
func (r SwitchCongestionSetting) SetThreshold(v uint8)      { mad.SetBits(r, 544, 4, uint64(v)) }
func (r SwitchCongestionSetting) PacketSize() uint8         { return uint8(mad.Bits(r, 552, 8)) }
func (r SwitchCongestionSetting) SetPacketSize(v uint8)     { mad.SetBits(r, 552, 8, uint64(v)) }
func (r SwitchCongestionSetting) CsThreshold() uint8        { return uint8(mad.Bits(r, 560, 4)) }
func (r SwitchCongestionSetting) SetCsThreshold(v uint8)    { mad.SetBits(r, 560, 4, uint64(v)) }
func (r SwitchCongestionSetting) CsReturnDelay() uint16     { return uint16(mad.Bits(r, 576, 16)) }
func (r SwitchCongestionSetting) SetCsReturnDelay(v uint16) { mad.SetBits(r, 576, 16, uint64(v)) }
func (r SwitchCongestionSetting) MarkingRate() uint16       { return uint16(mad.Bits(r, 592, 16)) }
func (r SwitchCongestionSetting) SetMarkingRate(v uint16)   { mad.SetBits(r, 592, 16, uint64(v)) }

const AttrSwitchPortCongestionSetting = 0x8e

var SwitchPortCongestionSettingLayout = mad.Layout{
	Name: "opa.SwitchPortCongestionSetting", Help: "When one port of a switch marks packets", Size: 4,
	Class: mad.ClassSMP, ID: AttrSwitchPortCongestionSetting,
	Modifier: mad.ModifierPort,
	Fields: []mad.Field{
		{Name: "valid", Offset: 0, Width: 1, Kind: mad.KindBool, Label: "Valid", Help: "The other fields are set"},
		{Name: "control_type", Offset: 1, Width: 1, Kind: mad.KindUint, Label: "Control_Type", Help: "0 for congestion control, 1 for credit starvation"},
		{Name: "threshold", Offset: 4, Width: 4, Kind: mad.KindUint, Label: "Threshold", Help: "How early to mark; 0 is never"},
		{Name: "packet_size", Offset: 8, Width: 8, Kind: mad.KindUint, Label: "Packet_Size", Help: "Smaller packets are not marked"},
		{Name: "cong_parm", Offset: 16, Width: 16, Kind: mad.KindUint, Label: "Marking_Rate", Help: "Packets left unmarked between two marks"},
	},
}

// SwitchPortCongestionSetting: When one port of a switch marks packets.
type SwitchPortCongestionSetting []byte

func NewSwitchPortCongestionSetting() SwitchPortCongestionSetting {
	return make(SwitchPortCongestionSetting, 4)
}

func (r SwitchPortCongestionSetting) Valid() bool { return mad.Bits(r, 0, 1) != 0 }
func (r SwitchPortCongestionSetting) SetValid(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	mad.SetBits(r, 0, 1, bit)
}
func (r SwitchPortCongestionSetting) ControlType() uint8     { return uint8(mad.Bits(r, 1, 1)) }
func (r SwitchPortCongestionSetting) SetControlType(v uint8) { mad.SetBits(r, 1, 1, uint64(v)) }
func (r SwitchPortCongestionSetting) Threshold() uint8       { return uint8(mad.Bits(r, 4, 4)) }
func (r SwitchPortCongestionSetting) SetThreshold(v uint8)   { mad.SetBits(r, 4, 4, uint64(v)) }
func (r SwitchPortCongestionSetting) PacketSize() uint8      { return uint8(mad.Bits(r, 8, 8)) }
func (r SwitchPortCongestionSetting) SetPacketSize(v uint8)  { mad.SetBits(r, 8, 8, uint64(v)) }
func (r SwitchPortCongestionSetting) CongParm() uint16       { return uint16(mad.Bits(r, 16, 16)) }
func (r SwitchPortCongestionSetting) SetCongParm(v uint16)   { mad.SetBits(r, 16, 16, uint64(v)) }

var HFICongestionEntryLayout = mad.Layout{
	Name: "opa.HFICongestionEntry", Help: "How one service level backs off", Size: 6,
	Fields: []mad.Field{
		{Name: "ccti_increase", Offset: 0, Width: 8, Kind: mad.KindUint, Label: "CCTI_Increase", Help: "Steps up the control table for each notification"},
		{Name: "ccti_timer", Offset: 16, Width: 16, Kind: mad.KindUint, Label: "CCTI_Timer", Help: "Time between steps down, in units of 1.024 us"},
		{Name: "trigger_threshold", Offset: 32, Width: 8, Kind: mad.KindUint, Label: "TriggerThreshold", Help: "Index at which an event is logged"},
		{Name: "ccti_min", Offset: 40, Width: 8, Kind: mad.KindUint, Label: "CCTI_Min", Help: "Lowest index"},
	},
}

// HFICongestionEntry: How one service level backs off.
type HFICongestionEntry []byte

func NewHFICongestionEntry() HFICongestionEntry { return make(HFICongestionEntry, 6) }

func (r HFICongestionEntry) CCTIIncrease() uint8         { return uint8(mad.Bits(r, 0, 8)) }
func (r HFICongestionEntry) SetCCTIIncrease(v uint8)     { mad.SetBits(r, 0, 8, uint64(v)) }
func (r HFICongestionEntry) CCTITimer() uint16           { return uint16(mad.Bits(r, 16, 16)) }
func (r HFICongestionEntry) SetCCTITimer(v uint16)       { mad.SetBits(r, 16, 16, uint64(v)) }
func (r HFICongestionEntry) TriggerThreshold() uint8     { return uint8(mad.Bits(r, 32, 8)) }
func (r HFICongestionEntry) SetTriggerThreshold(v uint8) { mad.SetBits(r, 32, 8, uint64(v)) }
func (r HFICongestionEntry) CCTIMin() uint8              { return uint8(mad.Bits(r, 40, 8)) }
func (r HFICongestionEntry) SetCCTIMin(v uint8)          { mad.SetBits(r, 40, 8, uint64(v)) }

const AttrHFICongestionSetting = 0x90

var HFICongestionSettingLayout = mad.Layout{
	Name: "opa.HFICongestionSetting", Help: "How an HFI backs off", Size: 198,
	Class: mad.ClassSMP, ID: AttrHFICongestionSetting,
	Fields: []mad.Field{
		{Name: "control_map", Offset: 0, Width: 32, Kind: mad.KindHex, Label: "Control_Map", Help: "The service levels whose entries are valid"},
		{Name: "port_control", Offset: 32, Width: 16, Kind: mad.KindHex, Label: "Port_Control", Help: "Bit 0: by service level rather than by queue pair"},
		{Name: "entries", Offset: 48, Width: 48, Kind: mad.KindStruct, Layout: &HFICongestionEntryLayout, Count: 32, Label: "HFICongestionEntryList", Help: "Settings, by service level"},
	},
}

// HFICongestionSetting: How an HFI backs off.
type HFICongestionSetting []byte

func NewHFICongestionSetting() HFICongestionSetting { return make(HFICongestionSetting, 198) }

func (r HFICongestionSetting) ControlMap() uint32      { return uint32(mad.Bits(r, 0, 32)) }
func (r HFICongestionSetting) SetControlMap(v uint32)  { mad.SetBits(r, 0, 32, uint64(v)) }
func (r HFICongestionSetting) PortControl() uint16     { return uint16(mad.Bits(r, 32, 16)) }
func (r HFICongestionSetting) SetPortControl(v uint16) { mad.SetBits(r, 32, 16, uint64(v)) }
func (r HFICongestionSetting) Entries(i int) HFICongestionEntry {
	return HFICongestionEntry(r[6+i*6:][:6])
}

var InjectionDelayLayout = mad.Layout{
	Name: "opa.InjectionDelay", Help: "One step of an HFI's back-off", Size: 2,
	Fields: []mad.Field{
		{Name: "shift", Offset: 0, Width: 2, Kind: mad.KindUint, Label: "s.CCT_Shift", Help: "Bits that the packet time is shifted right by"},
		{Name: "multiplier", Offset: 2, Width: 14, Kind: mad.KindUint, Label: "s.CCT_Multiplier", Help: "What it is then multiplied by"},
	},
}

// InjectionDelay: One step of an HFI's back-off.
type InjectionDelay []byte

func NewInjectionDelay() InjectionDelay { return make(InjectionDelay, 2) }

func (r InjectionDelay) Shift() uint8           { return uint8(mad.Bits(r, 0, 2)) }
func (r InjectionDelay) SetShift(v uint8)       { mad.SetBits(r, 0, 2, uint64(v)) }
func (r InjectionDelay) Multiplier() uint16     { return uint16(mad.Bits(r, 2, 14)) }
func (r InjectionDelay) SetMultiplier(v uint16) { mad.SetBits(r, 2, 14, uint64(v)) }

const AttrHFICongestionControlTable = 0x91

var HFICongestionControlTableLayout = mad.Layout{
	Name: "opa.HFICongestionControlTable", Help: "One block of an HFI's back-off steps", Size: 130,
	Class: mad.ClassSMP, ID: AttrHFICongestionControlTable,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "ccti_limit", Offset: 0, Width: 16, Kind: mad.KindUint, Label: "CCTI_Limit", Help: "Highest valid index"},
		{Name: "entries", Offset: 16, Width: 16, Kind: mad.KindStruct, Layout: &InjectionDelayLayout, Count: 64, Help: "Steps, by index"},
	},
}

// HFICongestionControlTable: One block of an HFI's back-off steps.
type HFICongestionControlTable []byte

func NewHFICongestionControlTable() HFICongestionControlTable {
	return make(HFICongestionControlTable, 130)
}

func (r HFICongestionControlTable) CCTILimit() uint16     { return uint16(mad.Bits(r, 0, 16)) }
func (r HFICongestionControlTable) SetCCTILimit(v uint16) { mad.SetBits(r, 0, 16, uint64(v)) }
func (r HFICongestionControlTable) Entries(i int) InjectionDelay {
	return InjectionDelay(r[2+i*2:][:2])
}

var SwitchCongestionEventLayout = mad.Layout{
	Name: "opa.SwitchCongestionEvent", Help: "A packet that a switch marked", Size: 16,
	Fields: []mad.Field{
		{Name: "slid", Offset: 0, Width: 32, Kind: mad.KindLID, Label: "SLID", Help: "Source"},
		{Name: "dlid", Offset: 32, Width: 32, Kind: mad.KindLID, Label: "DLID", Help: "Destination"},
		{Name: "sc", Offset: 64, Width: 5, Kind: mad.KindUint, Label: "SC", Help: "Service channel"},
		{Name: "timestamp", Offset: 96, Width: 32, Kind: mad.KindUint, Label: "TimeStamp", Help: "When, in units of 1.024 us"},
	},
}

// SwitchCongestionEvent: A packet that a switch marked.
type SwitchCongestionEvent []byte

func NewSwitchCongestionEvent() SwitchCongestionEvent { return make(SwitchCongestionEvent, 16) }

func (r SwitchCongestionEvent) SLID() uint32          { return uint32(mad.Bits(r, 0, 32)) }
func (r SwitchCongestionEvent) SetSLID(v uint32)      { mad.SetBits(r, 0, 32, uint64(v)) }
func (r SwitchCongestionEvent) DLID() uint32          { return uint32(mad.Bits(r, 32, 32)) }
func (r SwitchCongestionEvent) SetDLID(v uint32)      { mad.SetBits(r, 32, 32, uint64(v)) }
func (r SwitchCongestionEvent) SC() uint8             { return uint8(mad.Bits(r, 64, 5)) }
func (r SwitchCongestionEvent) SetSC(v uint8)         { mad.SetBits(r, 64, 5, uint64(v)) }
func (r SwitchCongestionEvent) Timestamp() uint32     { return uint32(mad.Bits(r, 96, 32)) }
func (r SwitchCongestionEvent) SetTimestamp(v uint32) { mad.SetBits(r, 96, 32, uint64(v)) }

const AttrSwitchCongestionLog = 0x8c

var SwitchCongestionLogLayout = mad.Layout{
	Name: "opa.SwitchCongestionLog", Help: "The packets that a switch marked last", Size: 1576,
	Class: mad.ClassSMP, ID: AttrSwitchCongestionLog,
	Fields: []mad.Field{
		{Name: "log_type", Offset: 0, Width: 8, Kind: mad.KindUint, Label: "LogType", Help: "1 for a switch"},
		{Name: "congestion_flags", Offset: 8, Width: 8, Kind: mad.KindHex, Label: "CongestionFlags", Help: "Flags"},
		{Name: "log_events_counter", Offset: 16, Width: 16, Kind: mad.KindUint, Label: "LogEventsCounter", Help: "Events since the last reading"},
		{Name: "current_timestamp", Offset: 32, Width: 32, Kind: mad.KindUint, Label: "CurrentTimeStamp", Help: "Now, in units of 1.024 us"},
		{Name: "port_map", Offset: 64, Width: 256, Kind: mad.KindBytes, Label: "PortMap", Help: "Ports that marked packets; the last bit is port 0"},
		{Name: "events", Offset: 320, Width: 128, Kind: mad.KindStruct, Layout: &SwitchCongestionEventLayout, Count: 96, Label: "CongestionEntryList", Help: "The first log_events_counter of these are valid"},
	},
}

// SwitchCongestionLog: The packets that a switch marked last.
type SwitchCongestionLog []byte

func NewSwitchCongestionLog() SwitchCongestionLog { return make(SwitchCongestionLog, 1576) }

func (r SwitchCongestionLog) LogType() uint8               { return uint8(mad.Bits(r, 0, 8)) }
func (r SwitchCongestionLog) SetLogType(v uint8)           { mad.SetBits(r, 0, 8, uint64(v)) }
func (r SwitchCongestionLog) CongestionFlags() uint8       { return uint8(mad.Bits(r, 8, 8)) }
func (r SwitchCongestionLog) SetCongestionFlags(v uint8)   { mad.SetBits(r, 8, 8, uint64(v)) }
func (r SwitchCongestionLog) LogEventsCounter() uint16     { return uint16(mad.Bits(r, 16, 16)) }
func (r SwitchCongestionLog) SetLogEventsCounter(v uint16) { mad.SetBits(r, 16, 16, uint64(v)) }
func (r SwitchCongestionLog) CurrentTimestamp() uint32     { return uint32(mad.Bits(r, 32, 32)) }
func (r SwitchCongestionLog) SetCurrentTimestamp(v uint32) { mad.SetBits(r, 32, 32, uint64(v)) }
func (r SwitchCongestionLog) PortMap() []byte              { return r[8:40] }
func (r SwitchCongestionLog) Events(i int) SwitchCongestionEvent {
	return SwitchCongestionEvent(r[40+i*16:][:16])
}

var HFICongestionEventLayout = mad.Layout{
	Name: "opa.HFICongestionEvent", Help: "A flow that reached its trigger threshold", Size: 16,
	Fields: []mad.Field{
		{Name: "local_qp", Offset: 0, Width: 24, Kind: mad.KindHex, Swapped: true, Label: "Local_QP_CN_Entry", Help: "Local queue pair"},
		{Name: "remote_qp", Offset: 24, Width: 24, Kind: mad.KindHex, Swapped: true, Label: "Remote_QP_Number_CN_Entry", Help: "Remote queue pair"},
		{Name: "sl", Offset: 48, Width: 5, Kind: mad.KindUint, Label: "SL_CN_Entry", Help: "Service level"},
		{Name: "service_type", Offset: 53, Width: 3, Kind: mad.KindUint, Label: "Service_Type_CN_Entry", Help: "0 RC, 1 UC, 2 RD, 3 UD"},
		{Name: "remote_lid", Offset: 64, Width: 32, Kind: mad.KindLID, Label: "Remote_LID_CN_Entry", Help: "Remote LID"},
		{Name: "timestamp", Offset: 96, Width: 32, Kind: mad.KindUint, Label: "TimeStamp_CN_Entry", Help: "When, in units of 1.024 us"},
	},
}

// HFICongestionEvent: A flow that reached its trigger threshold.
type HFICongestionEvent []byte

func NewHFICongestionEvent() HFICongestionEvent { return make(HFICongestionEvent, 16) }

func (r HFICongestionEvent) LocalQP() uint32        { return uint32(mad.Swap(mad.Bits(r, 0, 24), 24)) }
func (r HFICongestionEvent) SetLocalQP(v uint32)    { mad.SetBits(r, 0, 24, mad.Swap(uint64(v), 24)) }
func (r HFICongestionEvent) RemoteQP() uint32       { return uint32(mad.Swap(mad.Bits(r, 24, 24), 24)) }
func (r HFICongestionEvent) SetRemoteQP(v uint32)   { mad.SetBits(r, 24, 24, mad.Swap(uint64(v), 24)) }
func (r HFICongestionEvent) SL() uint8              { return uint8(mad.Bits(r, 48, 5)) }
func (r HFICongestionEvent) SetSL(v uint8)          { mad.SetBits(r, 48, 5, uint64(v)) }
func (r HFICongestionEvent) ServiceType() uint8     { return uint8(mad.Bits(r, 53, 3)) }
func (r HFICongestionEvent) SetServiceType(v uint8) { mad.SetBits(r, 53, 3, uint64(v)) }
func (r HFICongestionEvent) RemoteLID() uint32      { return uint32(mad.Bits(r, 64, 32)) }
func (r HFICongestionEvent) SetRemoteLID(v uint32)  { mad.SetBits(r, 64, 32, uint64(v)) }
func (r HFICongestionEvent) Timestamp() uint32      { return uint32(mad.Bits(r, 96, 32)) }
func (r HFICongestionEvent) SetTimestamp(v uint32)  { mad.SetBits(r, 96, 32, uint64(v)) }

const AttrHFICongestionLog = 0x8f

var HFICongestionLogLayout = mad.Layout{
	Name: "opa.HFICongestionLog", Help: "The flows that an HFI slowed down last; reading it clears it", Size: 1548,
	Class: mad.ClassSMP, ID: AttrHFICongestionLog,
	Fields: []mad.Field{
		{Name: "log_type", Offset: 0, Width: 8, Kind: mad.KindUint, Label: "LogType", Help: "2 for an HFI"},
		{Name: "congestion_flags", Offset: 8, Width: 8, Kind: mad.KindHex, Label: "CongestionFlags", Help: "Flags"},
		{Name: "threshold_event_counter", Offset: 16, Width: 16, Kind: mad.KindUint, Label: "ThresholdEventCounter", Help: "Events since the last reading"},
		{Name: "current_timestamp", Offset: 32, Width: 32, Kind: mad.KindUint, Label: "CurrentTimeStamp", Help: "Now, in units of 1.024 us"},
		{Name: "threshold_congestion_event_map", Offset: 64, Width: 32, Kind: mad.KindHex, Swapped: true, Label: "ThresholdCongestionEventMap", Help: "Service levels with events"},
		{Name: "events", Offset: 96, Width: 128, Kind: mad.KindStruct, Layout: &HFICongestionEventLayout, Count: 96, Label: "CongestionEntryList", Help: "The first threshold_event_counter of these are valid"},
	},
}

// HFICongestionLog: The flows that an HFI slowed down last; reading it clears it.
type HFICongestionLog []byte

func NewHFICongestionLog() HFICongestionLog { return make(HFICongestionLog, 1548) }

func (r HFICongestionLog) LogType() uint8                    { return uint8(mad.Bits(r, 0, 8)) }
func (r HFICongestionLog) SetLogType(v uint8)                { mad.SetBits(r, 0, 8, uint64(v)) }
func (r HFICongestionLog) CongestionFlags() uint8            { return uint8(mad.Bits(r, 8, 8)) }
func (r HFICongestionLog) SetCongestionFlags(v uint8)        { mad.SetBits(r, 8, 8, uint64(v)) }
func (r HFICongestionLog) ThresholdEventCounter() uint16     { return uint16(mad.Bits(r, 16, 16)) }
func (r HFICongestionLog) SetThresholdEventCounter(v uint16) { mad.SetBits(r, 16, 16, uint64(v)) }
func (r HFICongestionLog) CurrentTimestamp() uint32          { return uint32(mad.Bits(r, 32, 32)) }
func (r HFICongestionLog) SetCurrentTimestamp(v uint32)      { mad.SetBits(r, 32, 32, uint64(v)) }
func (r HFICongestionLog) ThresholdCongestionEventMap() uint32 {
	return uint32(mad.Swap(mad.Bits(r, 64, 32), 32))
}
func (r HFICongestionLog) SetThresholdCongestionEventMap(v uint32) {
	mad.SetBits(r, 64, 32, mad.Swap(uint64(v), 32))
}
func (r HFICongestionLog) Events(i int) HFICongestionEvent {
	return HFICongestionEvent(r[12+i*16:][:16])
}
