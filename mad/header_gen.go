// Code generated from spec/ by gen; DO NOT EDIT.

package mad

// Class: Management class.
type Class uint8

const (
	ClassSMP         Class = 0x1
	ClassSA          Class = 0x3
	ClassPerf        Class = 0x4
	ClassMellanoxIS3 Class = 0x9
	ClassMellanox    Class = 0xa
	ClassCC          Class = 0x21
	ClassDirectedSMP Class = 0x81
)

func (v Class) String() string { return ClassEnum.Text(uint64(v)) }

var ClassEnum = Enum{Name: "Class", Help: "Management class", Flags: false, Values: []EnumValue{
	{Value: 0x1, Text: "SMP"},
	{Value: 0x3, Text: "SA"},
	{Value: 0x4, Text: "Perf"},
	{Value: 0x9, Text: "MellanoxIS3"},
	{Value: 0xa, Text: "Mellanox"},
	{Value: 0x21, Text: "CC"},
	{Value: 0x81, Text: "DirectedSMP"},
}}

// Method: What a MAD asks or answers.
type Method uint8

const (
	MethodGet           Method = 0x1
	MethodSet           Method = 0x2
	MethodSend          Method = 0x3
	MethodTrap          Method = 0x5
	MethodReport        Method = 0x6
	MethodTrapRepress   Method = 0x7
	MethodGetTable      Method = 0x12
	MethodGetTraceTable Method = 0x13
	MethodGetMulti      Method = 0x14
	MethodDelete        Method = 0x15
	MethodGetResp       Method = 0x81
	MethodReportResp    Method = 0x86
	MethodGetTableResp  Method = 0x92
	MethodGetMultiResp  Method = 0x94
	MethodDeleteResp    Method = 0x95
)

func (v Method) String() string { return MethodEnum.Text(uint64(v)) }

var MethodEnum = Enum{Name: "Method", Help: "What a MAD asks or answers", Flags: false, Values: []EnumValue{
	{Value: 0x1, Text: "Get"},
	{Value: 0x2, Text: "Set"},
	{Value: 0x3, Text: "Send"},
	{Value: 0x5, Text: "Trap"},
	{Value: 0x6, Text: "Report"},
	{Value: 0x7, Text: "TrapRepress"},
	{Value: 0x12, Text: "GetTable"},
	{Value: 0x13, Text: "GetTraceTable"},
	{Value: 0x14, Text: "GetMulti"},
	{Value: 0x15, Text: "Delete"},
	{Value: 0x81, Text: "GetResp"},
	{Value: 0x86, Text: "ReportResp"},
	{Value: 0x92, Text: "GetTableResp"},
	{Value: 0x94, Text: "GetMultiResp"},
	{Value: 0x95, Text: "DeleteResp"},
}}

var MADLayout = Layout{
	Name: "MAD", Help: "A management datagram, seen through the header that all classes share", Size: 24,
	Fields: []Field{
		{Name: "base_version", Offset: 0, Width: 8, Kind: KindUint, Help: "1 on InfiniBand, 0x80 on Omni-Path"},
		{Name: "class", Offset: 8, Width: 8, Kind: KindEnum, Enum: &ClassEnum, Help: "Management class"},
		{Name: "class_version", Offset: 16, Width: 8, Kind: KindUint, Help: "Version of the class"},
		{Name: "method", Offset: 24, Width: 8, Kind: KindEnum, Enum: &MethodEnum, Help: "Method"},
		{Name: "status_word", Offset: 32, Width: 16, Kind: KindHex, Help: "Status, with a directed route's direction bit"},
		{Name: "class_specific", Offset: 48, Width: 16, Kind: KindHex, Help: "Hop pointer and count in a directed route"},
		{Name: "tid", Offset: 64, Width: 64, Kind: KindHex, Help: "Transaction ID"},
		{Name: "attribute_id", Offset: 128, Width: 16, Kind: KindHex, Help: "Attribute"},
		{Name: "modifier", Offset: 160, Width: 32, Kind: KindHex, Help: "Attribute modifier"},
	},
}

// MAD: A management datagram, seen through the header that all classes share.
type MAD []byte

func (r MAD) BaseVersion() uint8        { return uint8(Bits(r, 0, 8)) }
func (r MAD) SetBaseVersion(v uint8)    { SetBits(r, 0, 8, uint64(v)) }
func (r MAD) Class() Class              { return Class(Bits(r, 8, 8)) }
func (r MAD) SetClass(v Class)          { SetBits(r, 8, 8, uint64(v)) }
func (r MAD) ClassVersion() uint8       { return uint8(Bits(r, 16, 8)) }
func (r MAD) SetClassVersion(v uint8)   { SetBits(r, 16, 8, uint64(v)) }
func (r MAD) Method() Method            { return Method(Bits(r, 24, 8)) }
func (r MAD) SetMethod(v Method)        { SetBits(r, 24, 8, uint64(v)) }
func (r MAD) StatusWord() uint16        { return uint16(Bits(r, 32, 16)) }
func (r MAD) SetStatusWord(v uint16)    { SetBits(r, 32, 16, uint64(v)) }
func (r MAD) ClassSpecific() uint16     { return uint16(Bits(r, 48, 16)) }
func (r MAD) SetClassSpecific(v uint16) { SetBits(r, 48, 16, uint64(v)) }
func (r MAD) TID() uint64               { return uint64(Bits(r, 64, 64)) }
func (r MAD) SetTID(v uint64)           { SetBits(r, 64, 64, uint64(v)) }
func (r MAD) AttributeID() uint16       { return uint16(Bits(r, 128, 16)) }
func (r MAD) SetAttributeID(v uint16)   { SetBits(r, 128, 16, uint64(v)) }
func (r MAD) Modifier() uint32          { return uint32(Bits(r, 160, 32)) }
func (r MAD) SetModifier(v uint32)      { SetBits(r, 160, 32, uint64(v)) }

var SMPLayout = Layout{
	Name: "SMP", Help: "The start of a subnet management packet", Size: 32,
	Fields: []Field{
		{Name: "base_version", Offset: 0, Width: 8, Kind: KindUint, Help: "1 on InfiniBand, 0x80 on Omni-Path"},
		{Name: "class", Offset: 8, Width: 8, Kind: KindEnum, Enum: &ClassEnum, Help: "Management class"},
		{Name: "class_version", Offset: 16, Width: 8, Kind: KindUint, Help: "Version of the class"},
		{Name: "method", Offset: 24, Width: 8, Kind: KindEnum, Enum: &MethodEnum, Help: "Method"},
		{Name: "status_word", Offset: 32, Width: 16, Kind: KindHex, Help: "Status, with a directed route's direction bit"},
		{Name: "class_specific", Offset: 48, Width: 16, Kind: KindHex, Help: "Hop pointer and count in a directed route"},
		{Name: "tid", Offset: 64, Width: 64, Kind: KindHex, Help: "Transaction ID"},
		{Name: "attribute_id", Offset: 128, Width: 16, Kind: KindHex, Help: "Attribute"},
		{Name: "modifier", Offset: 160, Width: 32, Kind: KindHex, Help: "Attribute modifier"},
		{Name: "m_key", Offset: 192, Width: 64, Kind: KindSecret, Help: "Management key"},
	},
}

// SMP: The start of a subnet management packet.
type SMP []byte

func NewSMP() SMP { return make(SMP, 32) }

func (r SMP) MAD() MAD         { return MAD(r[0:]) }
func (r SMP) MKey() uint64     { return uint64(Bits(r, 192, 64)) }
func (r SMP) SetMKey(v uint64) { SetBits(r, 192, 64, uint64(v)) }

var DirectedSMPLayout = Layout{
	Name: "DirectedSMP", Help: "A directed-route subnet management packet", Size: 256,
	Fields: []Field{
		{Name: "hop_pointer", Offset: 48, Width: 8, Kind: KindUint, Help: "Current hop"},
		{Name: "hop_count", Offset: 56, Width: 8, Kind: KindUint, Help: "Hops in the route"},
		{Name: "m_key", Offset: 192, Width: 64, Kind: KindSecret, Help: "Management key"},
		{Name: "dr_slid", Offset: 256, Width: 16, Kind: KindLID, Help: "Where the directed part starts"},
		{Name: "dr_dlid", Offset: 272, Width: 16, Kind: KindLID, Help: "Where the packet goes after the directed part"},
		{Name: "data", Offset: 512, Width: 512, Kind: KindBytes, Help: "The attribute"},
		{Name: "initial_path", Offset: 1024, Width: 512, Kind: KindBytes, Help: "Port to leave by at each hop, from index 1"},
		{Name: "return_path", Offset: 1536, Width: 512, Kind: KindBytes, Help: "Port entered by at each hop"},
	},
}

// DirectedSMP: A directed-route subnet management packet.
type DirectedSMP []byte

func NewDirectedSMP() DirectedSMP { return make(DirectedSMP, 256) }

func (r DirectedSMP) HopPointer() uint8     { return uint8(Bits(r, 48, 8)) }
func (r DirectedSMP) SetHopPointer(v uint8) { SetBits(r, 48, 8, uint64(v)) }
func (r DirectedSMP) HopCount() uint8       { return uint8(Bits(r, 56, 8)) }
func (r DirectedSMP) SetHopCount(v uint8)   { SetBits(r, 56, 8, uint64(v)) }
func (r DirectedSMP) MKey() uint64          { return uint64(Bits(r, 192, 64)) }
func (r DirectedSMP) SetMKey(v uint64)      { SetBits(r, 192, 64, uint64(v)) }
func (r DirectedSMP) DrSLID() uint16        { return uint16(Bits(r, 256, 16)) }
func (r DirectedSMP) SetDrSLID(v uint16)    { SetBits(r, 256, 16, uint64(v)) }
func (r DirectedSMP) DrDLID() uint16        { return uint16(Bits(r, 272, 16)) }
func (r DirectedSMP) SetDrDLID(v uint16)    { SetBits(r, 272, 16, uint64(v)) }
func (r DirectedSMP) Data() []byte          { return r[64:128] }
func (r DirectedSMP) InitialPath() []byte   { return r[128:192] }
func (r DirectedSMP) ReturnPath() []byte    { return r[192:256] }

var SAHeaderLayout = Layout{
	Name: "SAHeader", Help: "The start of a subnet administration MAD", Size: 56,
	Fields: []Field{
		{Name: "base_version", Offset: 0, Width: 8, Kind: KindUint, Help: "1 on InfiniBand, 0x80 on Omni-Path"},
		{Name: "class", Offset: 8, Width: 8, Kind: KindEnum, Enum: &ClassEnum, Help: "Management class"},
		{Name: "class_version", Offset: 16, Width: 8, Kind: KindUint, Help: "Version of the class"},
		{Name: "method", Offset: 24, Width: 8, Kind: KindEnum, Enum: &MethodEnum, Help: "Method"},
		{Name: "status_word", Offset: 32, Width: 16, Kind: KindHex, Help: "Status, with a directed route's direction bit"},
		{Name: "class_specific", Offset: 48, Width: 16, Kind: KindHex, Help: "Hop pointer and count in a directed route"},
		{Name: "tid", Offset: 64, Width: 64, Kind: KindHex, Help: "Transaction ID"},
		{Name: "attribute_id", Offset: 128, Width: 16, Kind: KindHex, Help: "Attribute"},
		{Name: "modifier", Offset: 160, Width: 32, Kind: KindHex, Help: "Attribute modifier"},
		{Name: "rmpp_version", Offset: 192, Width: 8, Kind: KindUint, Help: "1 when RMPP is in use"},
		{Name: "rmpp_type", Offset: 200, Width: 8, Kind: KindUint, Help: "1 for data"},
		{Name: "rmpp_resp_time", Offset: 208, Width: 5, Kind: KindUint, Help: "Response time"},
		{Name: "rmpp_flags", Offset: 213, Width: 3, Kind: KindHex, Help: "Active 1, first 2, last 4"},
		{Name: "rmpp_status", Offset: 216, Width: 8, Kind: KindUint, Help: "RMPP status"},
		{Name: "segment_number", Offset: 224, Width: 32, Kind: KindUint, Help: "Segment"},
		{Name: "payload_length", Offset: 256, Width: 32, Kind: KindUint, Help: "Data bytes, plus 20 for each segment"},
		{Name: "sm_key", Offset: 288, Width: 64, Kind: KindSecret, Help: "Key of a trusted requester"},
		{Name: "attribute_offset", Offset: 352, Width: 16, Kind: KindUint, Help: "Distance between records, in units of 8 bytes"},
		{Name: "component_mask", Offset: 384, Width: 64, Kind: KindHex, Help: "The fields that the request sets"},
	},
}

// SAHeader: The start of a subnet administration MAD.
type SAHeader []byte

func NewSAHeader() SAHeader { return make(SAHeader, 56) }

func (r SAHeader) MAD() MAD                    { return MAD(r[0:]) }
func (r SAHeader) RMPPVersion() uint8          { return uint8(Bits(r, 192, 8)) }
func (r SAHeader) SetRMPPVersion(v uint8)      { SetBits(r, 192, 8, uint64(v)) }
func (r SAHeader) RMPPType() uint8             { return uint8(Bits(r, 200, 8)) }
func (r SAHeader) SetRMPPType(v uint8)         { SetBits(r, 200, 8, uint64(v)) }
func (r SAHeader) RMPPRespTime() uint8         { return uint8(Bits(r, 208, 5)) }
func (r SAHeader) SetRMPPRespTime(v uint8)     { SetBits(r, 208, 5, uint64(v)) }
func (r SAHeader) RMPPFlags() uint8            { return uint8(Bits(r, 213, 3)) }
func (r SAHeader) SetRMPPFlags(v uint8)        { SetBits(r, 213, 3, uint64(v)) }
func (r SAHeader) RMPPStatus() uint8           { return uint8(Bits(r, 216, 8)) }
func (r SAHeader) SetRMPPStatus(v uint8)       { SetBits(r, 216, 8, uint64(v)) }
func (r SAHeader) SegmentNumber() uint32       { return uint32(Bits(r, 224, 32)) }
func (r SAHeader) SetSegmentNumber(v uint32)   { SetBits(r, 224, 32, uint64(v)) }
func (r SAHeader) PayloadLength() uint32       { return uint32(Bits(r, 256, 32)) }
func (r SAHeader) SetPayloadLength(v uint32)   { SetBits(r, 256, 32, uint64(v)) }
func (r SAHeader) SMKey() uint64               { return uint64(Bits(r, 288, 64)) }
func (r SAHeader) SetSMKey(v uint64)           { SetBits(r, 288, 64, uint64(v)) }
func (r SAHeader) AttributeOffset() uint16     { return uint16(Bits(r, 352, 16)) }
func (r SAHeader) SetAttributeOffset(v uint16) { SetBits(r, 352, 16, uint64(v)) }
func (r SAHeader) ComponentMask() uint64       { return uint64(Bits(r, 384, 64)) }
func (r SAHeader) SetComponentMask(v uint64)   { SetBits(r, 384, 64, uint64(v)) }

const AttrClassPortInfo = 0x01

var ClassPortInfoLayout = Layout{
	Name: "ClassPortInfo", Help: "What a general service supports, and where it redirects", Size: 72,
	Class: ClassAnyGMP, ID: AttrClassPortInfo,
	Fields: []Field{
		{Name: "base_version", Offset: 0, Width: 8, Kind: KindUint, Help: "MAD base version"},
		{Name: "class_version", Offset: 8, Width: 8, Kind: KindUint, Help: "Class version"},
		{Name: "capability_mask", Offset: 16, Width: 16, Kind: KindHex, Help: "Capabilities, by class"},
		{Name: "capability_mask2", Offset: 32, Width: 27, Kind: KindHex, Help: "More capabilities, by class"},
		{Name: "resp_time_value", Offset: 59, Width: 5, Kind: KindUint, Help: "Longest response time: 4.096 us times 2 to this power"},
		{Name: "redirect_gid", Offset: 64, Width: 128, Kind: KindGID, Help: "GID to use instead"},
		{Name: "redirect_tc", Offset: 192, Width: 8, Kind: KindUint, Help: "Traffic class to use instead"},
		{Name: "redirect_sl", Offset: 200, Width: 4, Kind: KindUint, Help: "Service level to use instead"},
		{Name: "redirect_fl", Offset: 204, Width: 20, Kind: KindHex, Help: "Flow label to use instead"},
		{Name: "redirect_lid", Offset: 224, Width: 16, Kind: KindLID, Help: "LID to use instead"},
		{Name: "redirect_p_key", Offset: 240, Width: 16, Kind: KindHex, Help: "P_Key to use instead"},
		{Name: "redirect_qp", Offset: 264, Width: 24, Kind: KindHex, Help: "Queue pair to use instead"},
		{Name: "redirect_q_key", Offset: 288, Width: 32, Kind: KindHex, Help: "Q_Key to use instead"},
		{Name: "trap_gid", Offset: 320, Width: 128, Kind: KindGID, Help: "Where traps go"},
		{Name: "trap_tc", Offset: 448, Width: 8, Kind: KindUint, Help: "Traffic class of traps"},
		{Name: "trap_sl", Offset: 456, Width: 4, Kind: KindUint, Help: "Service level of traps"},
		{Name: "trap_fl", Offset: 460, Width: 20, Kind: KindHex, Help: "Flow label of traps"},
		{Name: "trap_lid", Offset: 480, Width: 16, Kind: KindLID, Help: "LID that traps go to"},
		{Name: "trap_p_key", Offset: 496, Width: 16, Kind: KindHex, Help: "P_Key of traps"},
		{Name: "trap_hl", Offset: 512, Width: 8, Kind: KindUint, Help: "Hop limit of traps"},
		{Name: "trap_qp", Offset: 520, Width: 24, Kind: KindHex, Help: "Queue pair that traps go to"},
		{Name: "trap_q_key", Offset: 544, Width: 32, Kind: KindHex, Help: "Q_Key of traps"},
	},
}

// ClassPortInfo: What a general service supports, and where it redirects.
type ClassPortInfo []byte

func NewClassPortInfo() ClassPortInfo { return make(ClassPortInfo, 72) }

func (r ClassPortInfo) BaseVersion() uint8          { return uint8(Bits(r, 0, 8)) }
func (r ClassPortInfo) SetBaseVersion(v uint8)      { SetBits(r, 0, 8, uint64(v)) }
func (r ClassPortInfo) ClassVersion() uint8         { return uint8(Bits(r, 8, 8)) }
func (r ClassPortInfo) SetClassVersion(v uint8)     { SetBits(r, 8, 8, uint64(v)) }
func (r ClassPortInfo) CapabilityMask() uint16      { return uint16(Bits(r, 16, 16)) }
func (r ClassPortInfo) SetCapabilityMask(v uint16)  { SetBits(r, 16, 16, uint64(v)) }
func (r ClassPortInfo) CapabilityMask2() uint32     { return uint32(Bits(r, 32, 27)) }
func (r ClassPortInfo) SetCapabilityMask2(v uint32) { SetBits(r, 32, 27, uint64(v)) }
func (r ClassPortInfo) RespTimeValue() uint8        { return uint8(Bits(r, 59, 5)) }
func (r ClassPortInfo) SetRespTimeValue(v uint8)    { SetBits(r, 59, 5, uint64(v)) }
func (r ClassPortInfo) RedirectGID() GID            { return GID(r[8:24]) }
func (r ClassPortInfo) SetRedirectGID(v GID)        { copy(r[8:24], v[:]) }
func (r ClassPortInfo) RedirectTc() uint8           { return uint8(Bits(r, 192, 8)) }
func (r ClassPortInfo) SetRedirectTc(v uint8)       { SetBits(r, 192, 8, uint64(v)) }
func (r ClassPortInfo) RedirectSL() uint8           { return uint8(Bits(r, 200, 4)) }
func (r ClassPortInfo) SetRedirectSL(v uint8)       { SetBits(r, 200, 4, uint64(v)) }
func (r ClassPortInfo) RedirectFl() uint32          { return uint32(Bits(r, 204, 20)) }
func (r ClassPortInfo) SetRedirectFl(v uint32)      { SetBits(r, 204, 20, uint64(v)) }
func (r ClassPortInfo) RedirectLID() uint16         { return uint16(Bits(r, 224, 16)) }
func (r ClassPortInfo) SetRedirectLID(v uint16)     { SetBits(r, 224, 16, uint64(v)) }
func (r ClassPortInfo) RedirectPKey() uint16        { return uint16(Bits(r, 240, 16)) }
func (r ClassPortInfo) SetRedirectPKey(v uint16)    { SetBits(r, 240, 16, uint64(v)) }
func (r ClassPortInfo) RedirectQP() uint32          { return uint32(Bits(r, 264, 24)) }
func (r ClassPortInfo) SetRedirectQP(v uint32)      { SetBits(r, 264, 24, uint64(v)) }
func (r ClassPortInfo) RedirectQKey() uint32        { return uint32(Bits(r, 288, 32)) }
func (r ClassPortInfo) SetRedirectQKey(v uint32)    { SetBits(r, 288, 32, uint64(v)) }
func (r ClassPortInfo) TrapGID() GID                { return GID(r[40:56]) }
func (r ClassPortInfo) SetTrapGID(v GID)            { copy(r[40:56], v[:]) }
func (r ClassPortInfo) TrapTc() uint8               { return uint8(Bits(r, 448, 8)) }
func (r ClassPortInfo) SetTrapTc(v uint8)           { SetBits(r, 448, 8, uint64(v)) }
func (r ClassPortInfo) TrapSL() uint8               { return uint8(Bits(r, 456, 4)) }
func (r ClassPortInfo) SetTrapSL(v uint8)           { SetBits(r, 456, 4, uint64(v)) }
func (r ClassPortInfo) TrapFl() uint32              { return uint32(Bits(r, 460, 20)) }
func (r ClassPortInfo) SetTrapFl(v uint32)          { SetBits(r, 460, 20, uint64(v)) }
func (r ClassPortInfo) TrapLID() uint16             { return uint16(Bits(r, 480, 16)) }
func (r ClassPortInfo) SetTrapLID(v uint16)         { SetBits(r, 480, 16, uint64(v)) }
func (r ClassPortInfo) TrapPKey() uint16            { return uint16(Bits(r, 496, 16)) }
func (r ClassPortInfo) SetTrapPKey(v uint16)        { SetBits(r, 496, 16, uint64(v)) }
func (r ClassPortInfo) TrapHl() uint8               { return uint8(Bits(r, 512, 8)) }
func (r ClassPortInfo) SetTrapHl(v uint8)           { SetBits(r, 512, 8, uint64(v)) }
func (r ClassPortInfo) TrapQP() uint32              { return uint32(Bits(r, 520, 24)) }
func (r ClassPortInfo) SetTrapQP(v uint32)          { SetBits(r, 520, 24, uint64(v)) }
func (r ClassPortInfo) TrapQKey() uint32            { return uint32(Bits(r, 544, 32)) }
func (r ClassPortInfo) SetTrapQKey(v uint32)        { SetBits(r, 544, 32, uint64(v)) }
