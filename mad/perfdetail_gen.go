// Code generated from spec/ by gen; DO NOT EDIT.

package mad

const AttrPortSamplesControl = 0x10

var PortSamplesControlLayout = Layout{
	Name: "PortSamplesControl", Help: "What a port can sample, and the sample in progress", Size: 80,
	Class: ClassPerf, ID: AttrPortSamplesControl,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "op_code", Offset: 0, Width: 8, Kind: KindHex, Help: "Opcodes that the opcode counters count"},
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number"},
		{Name: "tick", Offset: 16, Width: 8, Kind: KindUint, Help: "A tick lasts this many link transfer periods, plus one"},
		{Name: "counter_width", Offset: 29, Width: 3, Kind: KindUint, Help: "Sample counters have 16 bits, plus 4 times this"},
		{Name: "counter_mask0", Offset: 34, Width: 3, Kind: KindHex, Help: "What sample counter 0 can count"},
		{Name: "counter_masks1to9", Offset: 37, Width: 27, Kind: KindHex, Help: "The same for counters 1 to 9"},
		{Name: "counter_masks10to14", Offset: 65, Width: 15, Kind: KindHex, Help: "The same for counters 10 to 14"},
		{Name: "sample_mechanisms", Offset: 80, Width: 8, Kind: KindUint, Help: "Independent samplers, less one"},
		{Name: "sample_status", Offset: 94, Width: 2, Kind: KindUint, Help: "0 done, 1 about to start, 2 running"},
		{Name: "option_mask", Offset: 96, Width: 64, Kind: KindHex, Help: "Optional counters that the port has"},
		{Name: "vendor_mask", Offset: 160, Width: 64, Kind: KindHex, Help: "Vendor's counters that the port has"},
		{Name: "sample_start", Offset: 224, Width: 32, Kind: KindUint, Help: "Ticks until the sample starts"},
		{Name: "sample_interval", Offset: 256, Width: 32, Kind: KindUint, Help: "Ticks that the sample lasts"},
		{Name: "tag", Offset: 288, Width: 16, Kind: KindHex, Help: "Marks the sample as its requester's"},
		{Name: "counter_selects", Offset: 304, Width: 16, Kind: KindHex, Count: 15, Help: "What each sample counter counts"},
		{Name: "samples_only_option_mask", Offset: 576, Width: 64, Kind: KindHex, Help: "Optional counters that only samples have"},
	},
}

// PortSamplesControl: What a port can sample, and the sample in progress.
type PortSamplesControl []byte

func NewPortSamplesControl() PortSamplesControl { return make(PortSamplesControl, 80) }

func (r PortSamplesControl) OpCode() uint8                     { return uint8(Bits(r, 0, 8)) }
func (r PortSamplesControl) SetOpCode(v uint8)                 { SetBits(r, 0, 8, uint64(v)) }
func (r PortSamplesControl) PortSelect() uint8                 { return uint8(Bits(r, 8, 8)) }
func (r PortSamplesControl) SetPortSelect(v uint8)             { SetBits(r, 8, 8, uint64(v)) }
func (r PortSamplesControl) Tick() uint8                       { return uint8(Bits(r, 16, 8)) }
func (r PortSamplesControl) SetTick(v uint8)                   { SetBits(r, 16, 8, uint64(v)) }
func (r PortSamplesControl) CounterWidth() uint8               { return uint8(Bits(r, 29, 3)) }
func (r PortSamplesControl) SetCounterWidth(v uint8)           { SetBits(r, 29, 3, uint64(v)) }
func (r PortSamplesControl) CounterMask0() uint8               { return uint8(Bits(r, 34, 3)) }
func (r PortSamplesControl) SetCounterMask0(v uint8)           { SetBits(r, 34, 3, uint64(v)) }
func (r PortSamplesControl) CounterMasks1to9() uint32          { return uint32(Bits(r, 37, 27)) }
func (r PortSamplesControl) SetCounterMasks1to9(v uint32)      { SetBits(r, 37, 27, uint64(v)) }
func (r PortSamplesControl) CounterMasks10to14() uint16        { return uint16(Bits(r, 65, 15)) }
func (r PortSamplesControl) SetCounterMasks10to14(v uint16)    { SetBits(r, 65, 15, uint64(v)) }
func (r PortSamplesControl) SampleMechanisms() uint8           { return uint8(Bits(r, 80, 8)) }
func (r PortSamplesControl) SetSampleMechanisms(v uint8)       { SetBits(r, 80, 8, uint64(v)) }
func (r PortSamplesControl) SampleStatus() uint8               { return uint8(Bits(r, 94, 2)) }
func (r PortSamplesControl) SetSampleStatus(v uint8)           { SetBits(r, 94, 2, uint64(v)) }
func (r PortSamplesControl) OptionMask() uint64                { return uint64(Bits(r, 96, 64)) }
func (r PortSamplesControl) SetOptionMask(v uint64)            { SetBits(r, 96, 64, uint64(v)) }
func (r PortSamplesControl) VendorMask() uint64                { return uint64(Bits(r, 160, 64)) }
func (r PortSamplesControl) SetVendorMask(v uint64)            { SetBits(r, 160, 64, uint64(v)) }
func (r PortSamplesControl) SampleStart() uint32               { return uint32(Bits(r, 224, 32)) }
func (r PortSamplesControl) SetSampleStart(v uint32)           { SetBits(r, 224, 32, uint64(v)) }
func (r PortSamplesControl) SampleInterval() uint32            { return uint32(Bits(r, 256, 32)) }
func (r PortSamplesControl) SetSampleInterval(v uint32)        { SetBits(r, 256, 32, uint64(v)) }
func (r PortSamplesControl) Tag() uint16                       { return uint16(Bits(r, 288, 16)) }
func (r PortSamplesControl) SetTag(v uint16)                   { SetBits(r, 288, 16, uint64(v)) }
func (r PortSamplesControl) CounterSelects(i int) uint16       { return uint16(Bits(r, 304+i*16, 16)) }
func (r PortSamplesControl) SetCounterSelects(i int, v uint16) { SetBits(r, 304+i*16, 16, uint64(v)) }
func (r PortSamplesControl) SamplesOnlyOptionMask() uint64     { return uint64(Bits(r, 576, 64)) }
func (r PortSamplesControl) SetSamplesOnlyOptionMask(v uint64) { SetBits(r, 576, 64, uint64(v)) }

const AttrPortSamplesResult = 0x11

var PortSamplesResultLayout = Layout{
	Name: "PortSamplesResult", Help: "The result of a node's last sample", Size: 64,
	Class: ClassPerf, ID: AttrPortSamplesResult,
	Fields: []Field{
		{Name: "tag", Offset: 0, Width: 16, Kind: KindHex, Help: "The tag that the sample was started with"},
		{Name: "sample_status", Offset: 30, Width: 2, Kind: KindUint, Help: "0 done, 1 about to start, 2 running"},
		{Name: "counters", Offset: 32, Width: 32, Kind: KindUint, Count: 15, Help: "The sample counters"},
	},
}

// PortSamplesResult: The result of a node's last sample.
type PortSamplesResult []byte

func NewPortSamplesResult() PortSamplesResult { return make(PortSamplesResult, 64) }

func (r PortSamplesResult) Tag() uint16                 { return uint16(Bits(r, 0, 16)) }
func (r PortSamplesResult) SetTag(v uint16)             { SetBits(r, 0, 16, uint64(v)) }
func (r PortSamplesResult) SampleStatus() uint8         { return uint8(Bits(r, 30, 2)) }
func (r PortSamplesResult) SetSampleStatus(v uint8)     { SetBits(r, 30, 2, uint64(v)) }
func (r PortSamplesResult) Counters(i int) uint32       { return uint32(Bits(r, 32+i*32, 32)) }
func (r PortSamplesResult) SetCounters(i int, v uint32) { SetBits(r, 32+i*32, 32, uint64(v)) }

const AttrPortRcvErrorDetails = 0x15

var PortRcvErrorDetailsLayout = Layout{
	Name: "PortRcvErrorDetails", Help: "Why a port refused packets", Size: 16,
	Class: ClassPerf, ID: AttrPortRcvErrorDetails,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "local_physical_errors", Offset: 32, Width: 16, Kind: KindUint, Help: "Packets damaged on this link"},
		{Name: "malformed_packet_errors", Offset: 48, Width: 16, Kind: KindUint, Help: "Packets with a bad version, length or VL"},
		{Name: "buffer_overrun_errors", Offset: 64, Width: 16, Kind: KindUint, Help: "Packets that found no room"},
		{Name: "dlid_mapping_errors", Offset: 80, Width: 16, Kind: KindUint, Help: "Packets to a LID with no route"},
		{Name: "vl_mapping_errors", Offset: 96, Width: 16, Kind: KindUint, Help: "Packets whose SL maps to no usable VL"},
		{Name: "looping_errors", Offset: 112, Width: 16, Kind: KindUint, Help: "Packets routed back out of the port that they came in by"},
	},
}

// PortRcvErrorDetails: Why a port refused packets.
type PortRcvErrorDetails []byte

func NewPortRcvErrorDetails() PortRcvErrorDetails { return make(PortRcvErrorDetails, 16) }

func (r PortRcvErrorDetails) PerfSelect() PerfSelect            { return PerfSelect(r[0:]) }
func (r PortRcvErrorDetails) LocalPhysicalErrors() uint16       { return uint16(Bits(r, 32, 16)) }
func (r PortRcvErrorDetails) SetLocalPhysicalErrors(v uint16)   { SetBits(r, 32, 16, uint64(v)) }
func (r PortRcvErrorDetails) MalformedPacketErrors() uint16     { return uint16(Bits(r, 48, 16)) }
func (r PortRcvErrorDetails) SetMalformedPacketErrors(v uint16) { SetBits(r, 48, 16, uint64(v)) }
func (r PortRcvErrorDetails) BufferOverrunErrors() uint16       { return uint16(Bits(r, 64, 16)) }
func (r PortRcvErrorDetails) SetBufferOverrunErrors(v uint16)   { SetBits(r, 64, 16, uint64(v)) }
func (r PortRcvErrorDetails) DLIDMappingErrors() uint16         { return uint16(Bits(r, 80, 16)) }
func (r PortRcvErrorDetails) SetDLIDMappingErrors(v uint16)     { SetBits(r, 80, 16, uint64(v)) }
func (r PortRcvErrorDetails) VLMappingErrors() uint16           { return uint16(Bits(r, 96, 16)) }
func (r PortRcvErrorDetails) SetVLMappingErrors(v uint16)       { SetBits(r, 96, 16, uint64(v)) }
func (r PortRcvErrorDetails) LoopingErrors() uint16             { return uint16(Bits(r, 112, 16)) }
func (r PortRcvErrorDetails) SetLoopingErrors(v uint16)         { SetBits(r, 112, 16, uint64(v)) }

const AttrPortXmitDiscardDetails = 0x16

var PortXmitDiscardDetailsLayout = Layout{
	Name: "PortXmitDiscardDetails", Help: "Why a port dropped packets that it was to send", Size: 12,
	Class: ClassPerf, ID: AttrPortXmitDiscardDetails,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "inactive_discards", Offset: 32, Width: 16, Kind: KindUint, Help: "The port was not active"},
		{Name: "neighbor_mtu_discards", Offset: 48, Width: 16, Kind: KindUint, Help: "The packet was larger than the link's MTU"},
		{Name: "sw_lifetime_limit_discards", Offset: 64, Width: 16, Kind: KindUint, Help: "The packet was too long in the switch"},
		{Name: "sw_hoq_lifetime_limit_discards", Offset: 80, Width: 16, Kind: KindUint, Help: "The packet was too long at the head of its queue"},
	},
}

// PortXmitDiscardDetails: Why a port dropped packets that it was to send.
type PortXmitDiscardDetails []byte

func NewPortXmitDiscardDetails() PortXmitDiscardDetails { return make(PortXmitDiscardDetails, 12) }

func (r PortXmitDiscardDetails) PerfSelect() PerfSelect              { return PerfSelect(r[0:]) }
func (r PortXmitDiscardDetails) InactiveDiscards() uint16            { return uint16(Bits(r, 32, 16)) }
func (r PortXmitDiscardDetails) SetInactiveDiscards(v uint16)        { SetBits(r, 32, 16, uint64(v)) }
func (r PortXmitDiscardDetails) NeighborMTUDiscards() uint16         { return uint16(Bits(r, 48, 16)) }
func (r PortXmitDiscardDetails) SetNeighborMTUDiscards(v uint16)     { SetBits(r, 48, 16, uint64(v)) }
func (r PortXmitDiscardDetails) SwLifetimeLimitDiscards() uint16     { return uint16(Bits(r, 64, 16)) }
func (r PortXmitDiscardDetails) SetSwLifetimeLimitDiscards(v uint16) { SetBits(r, 64, 16, uint64(v)) }
func (r PortXmitDiscardDetails) SwHoqLifetimeLimitDiscards() uint16  { return uint16(Bits(r, 80, 16)) }
func (r PortXmitDiscardDetails) SetSwHoqLifetimeLimitDiscards(v uint16) {
	SetBits(r, 80, 16, uint64(v))
}

const AttrPortOpRcvCounters = 0x17

var PortOpRcvCountersLayout = Layout{
	Name: "PortOpRcvCounters", Help: "Traffic received with the opcodes that PortSamplesControl selects", Size: 12,
	Class: ClassPerf, ID: AttrPortOpRcvCounters,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "op_rcv_pkts", Offset: 32, Width: 32, Kind: KindUint, Help: "Packets"},
		{Name: "op_rcv_data", Offset: 64, Width: 32, Kind: KindUint, Help: "Data, in units of 4 bytes"},
	},
}

// PortOpRcvCounters: Traffic received with the opcodes that PortSamplesControl selects.
type PortOpRcvCounters []byte

func NewPortOpRcvCounters() PortOpRcvCounters { return make(PortOpRcvCounters, 12) }

func (r PortOpRcvCounters) PerfSelect() PerfSelect { return PerfSelect(r[0:]) }
func (r PortOpRcvCounters) OpRcvPkts() uint32      { return uint32(Bits(r, 32, 32)) }
func (r PortOpRcvCounters) SetOpRcvPkts(v uint32)  { SetBits(r, 32, 32, uint64(v)) }
func (r PortOpRcvCounters) OpRcvData() uint32      { return uint32(Bits(r, 64, 32)) }
func (r PortOpRcvCounters) SetOpRcvData(v uint32)  { SetBits(r, 64, 32, uint64(v)) }

const AttrPortFlowCtlCounters = 0x18

var PortFlowCtlCountersLayout = Layout{
	Name: "PortFlowCtlCounters", Help: "A port's flow control packets", Size: 12,
	Class: ClassPerf, ID: AttrPortFlowCtlCounters,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "xmit_flow_pkts", Offset: 32, Width: 32, Kind: KindUint, Help: "Sent"},
		{Name: "rcv_flow_pkts", Offset: 64, Width: 32, Kind: KindUint, Help: "Received"},
	},
}

// PortFlowCtlCounters: A port's flow control packets.
type PortFlowCtlCounters []byte

func NewPortFlowCtlCounters() PortFlowCtlCounters { return make(PortFlowCtlCounters, 12) }

func (r PortFlowCtlCounters) PerfSelect() PerfSelect   { return PerfSelect(r[0:]) }
func (r PortFlowCtlCounters) XmitFlowPkts() uint32     { return uint32(Bits(r, 32, 32)) }
func (r PortFlowCtlCounters) SetXmitFlowPkts(v uint32) { SetBits(r, 32, 32, uint64(v)) }
func (r PortFlowCtlCounters) RcvFlowPkts() uint32      { return uint32(Bits(r, 64, 32)) }
func (r PortFlowCtlCounters) SetRcvFlowPkts(v uint32)  { SetBits(r, 64, 32, uint64(v)) }

const AttrPortVLOpPackets = 0x19

var PortVLOpPacketsLayout = Layout{
	Name: "PortVLOpPackets", Help: "Packets received with the selected opcodes", Size: 36,
	Class: ClassPerf, ID: AttrPortVLOpPackets,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "op_packets", Offset: 32, Width: 16, Kind: KindUint, Count: 16, Help: "Packets, by virtual lane"},
	},
}

// PortVLOpPackets: Packets received with the selected opcodes.
type PortVLOpPackets []byte

func NewPortVLOpPackets() PortVLOpPackets { return make(PortVLOpPackets, 36) }

func (r PortVLOpPackets) PerfSelect() PerfSelect       { return PerfSelect(r[0:]) }
func (r PortVLOpPackets) OpPackets(i int) uint16       { return uint16(Bits(r, 32+i*16, 16)) }
func (r PortVLOpPackets) SetOpPackets(i int, v uint16) { SetBits(r, 32+i*16, 16, uint64(v)) }

const AttrPortVLOpData = 0x1a

var PortVLOpDataLayout = Layout{
	Name: "PortVLOpData", Help: "Data received with the selected opcodes", Size: 68,
	Class: ClassPerf, ID: AttrPortVLOpData,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "op_data", Offset: 32, Width: 32, Kind: KindUint, Count: 16, Help: "Units of 4 bytes, by virtual lane"},
	},
}

// PortVLOpData: Data received with the selected opcodes.
type PortVLOpData []byte

func NewPortVLOpData() PortVLOpData { return make(PortVLOpData, 68) }

func (r PortVLOpData) PerfSelect() PerfSelect    { return PerfSelect(r[0:]) }
func (r PortVLOpData) OpData(i int) uint32       { return uint32(Bits(r, 32+i*32, 32)) }
func (r PortVLOpData) SetOpData(i int, v uint32) { SetBits(r, 32+i*32, 32, uint64(v)) }

const AttrPortVLXmitFlowCtlUpdateErrors = 0x1b

var PortVLXmitFlowCtlUpdateErrorsLayout = Layout{
	Name: "PortVLXmitFlowCtlUpdateErrors", Help: "Flow control updates that did not come in time", Size: 8,
	Class: ClassPerf, ID: AttrPortVLXmitFlowCtlUpdateErrors,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "update_errors", Offset: 32, Width: 2, Kind: KindUint, Count: 16, Help: "Errors, by virtual lane"},
	},
}

// PortVLXmitFlowCtlUpdateErrors: Flow control updates that did not come in time.
type PortVLXmitFlowCtlUpdateErrors []byte

func NewPortVLXmitFlowCtlUpdateErrors() PortVLXmitFlowCtlUpdateErrors {
	return make(PortVLXmitFlowCtlUpdateErrors, 8)
}

func (r PortVLXmitFlowCtlUpdateErrors) PerfSelect() PerfSelect   { return PerfSelect(r[0:]) }
func (r PortVLXmitFlowCtlUpdateErrors) UpdateErrors(i int) uint8 { return uint8(Bits(r, 32+i*2, 2)) }
func (r PortVLXmitFlowCtlUpdateErrors) SetUpdateErrors(i int, v uint8) {
	SetBits(r, 32+i*2, 2, uint64(v))
}

const AttrPortVLXmitWaitCounters = 0x1c

var PortVLXmitWaitCountersLayout = Layout{
	Name: "PortVLXmitWaitCounters", Help: "Time that a port had data to send and no credit", Size: 36,
	Class: ClassPerf, ID: AttrPortVLXmitWaitCounters,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "xmit_wait", Offset: 32, Width: 16, Kind: KindUint, Count: 16, Help: "Ticks, by virtual lane"},
	},
}

// PortVLXmitWaitCounters: Time that a port had data to send and no credit.
type PortVLXmitWaitCounters []byte

func NewPortVLXmitWaitCounters() PortVLXmitWaitCounters { return make(PortVLXmitWaitCounters, 36) }

func (r PortVLXmitWaitCounters) PerfSelect() PerfSelect      { return PerfSelect(r[0:]) }
func (r PortVLXmitWaitCounters) XmitWait(i int) uint16       { return uint16(Bits(r, 32+i*16, 16)) }
func (r PortVLXmitWaitCounters) SetXmitWait(i int, v uint16) { SetBits(r, 32+i*16, 16, uint64(v)) }

var ExtendedSpeedsHeadLayout = Layout{
	Name: "ExtendedSpeedsHead", Help: "What both forms of PortExtendedSpeedsCounters start with", Size: 20,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number"},
		{Name: "counter_select", Offset: 64, Width: 64, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "sync_header_errors", Offset: 128, Width: 16, Kind: KindUint, Help: "Blocks with a bad sync header"},
		{Name: "unknown_blocks", Offset: 144, Width: 16, Kind: KindUint, Help: "Blocks of an unknown type"},
	},
}

// ExtendedSpeedsHead: What both forms of PortExtendedSpeedsCounters start with.
type ExtendedSpeedsHead []byte

func NewExtendedSpeedsHead() ExtendedSpeedsHead { return make(ExtendedSpeedsHead, 20) }

func (r ExtendedSpeedsHead) PortSelect() uint8            { return uint8(Bits(r, 8, 8)) }
func (r ExtendedSpeedsHead) SetPortSelect(v uint8)        { SetBits(r, 8, 8, uint64(v)) }
func (r ExtendedSpeedsHead) CounterSelect() uint64        { return uint64(Bits(r, 64, 64)) }
func (r ExtendedSpeedsHead) SetCounterSelect(v uint64)    { SetBits(r, 64, 64, uint64(v)) }
func (r ExtendedSpeedsHead) SyncHeaderErrors() uint16     { return uint16(Bits(r, 128, 16)) }
func (r ExtendedSpeedsHead) SetSyncHeaderErrors(v uint16) { SetBits(r, 128, 16, uint64(v)) }
func (r ExtendedSpeedsHead) UnknownBlocks() uint16        { return uint16(Bits(r, 144, 16)) }
func (r ExtendedSpeedsHead) SetUnknownBlocks(v uint16)    { SetBits(r, 144, 16, uint64(v)) }

const AttrPortExtendedSpeedsCounters = 0x1f

var PortExtendedSpeedsCountersLayout = Layout{
	Name: "PortExtendedSpeedsCounters", Help: "Lane errors at FDR and above, without Reed-Solomon FEC", Size: 140,
	Class: ClassPerf, ID: AttrPortExtendedSpeedsCounters,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number"},
		{Name: "counter_select", Offset: 64, Width: 64, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "sync_header_errors", Offset: 128, Width: 16, Kind: KindUint, Help: "Blocks with a bad sync header"},
		{Name: "unknown_blocks", Offset: 144, Width: 16, Kind: KindUint, Help: "Blocks of an unknown type"},
		{Name: "error_detections", Offset: 160, Width: 16, Kind: KindUint, Count: 12, Help: "Errors found, by lane"},
		{Name: "fec_correctable_blocks", Offset: 352, Width: 32, Kind: KindUint, Count: 12, Help: "Blocks that FEC mended, by lane"},
		{Name: "fec_uncorrectable_blocks", Offset: 736, Width: 32, Kind: KindUint, Count: 12, Help: "Blocks that FEC could not mend, by lane"},
	},
}

// PortExtendedSpeedsCounters: Lane errors at FDR and above, without Reed-Solomon FEC.
type PortExtendedSpeedsCounters []byte

func NewPortExtendedSpeedsCounters() PortExtendedSpeedsCounters {
	return make(PortExtendedSpeedsCounters, 140)
}

func (r PortExtendedSpeedsCounters) ExtendedSpeedsHead() ExtendedSpeedsHead {
	return ExtendedSpeedsHead(r[0:])
}
func (r PortExtendedSpeedsCounters) ErrorDetections(i int) uint16 {
	return uint16(Bits(r, 160+i*16, 16))
}
func (r PortExtendedSpeedsCounters) SetErrorDetections(i int, v uint16) {
	SetBits(r, 160+i*16, 16, uint64(v))
}
func (r PortExtendedSpeedsCounters) FECCorrectableBlocks(i int) uint32 {
	return uint32(Bits(r, 352+i*32, 32))
}
func (r PortExtendedSpeedsCounters) SetFECCorrectableBlocks(i int, v uint32) {
	SetBits(r, 352+i*32, 32, uint64(v))
}
func (r PortExtendedSpeedsCounters) FECUncorrectableBlocks(i int) uint32 {
	return uint32(Bits(r, 736+i*32, 32))
}
func (r PortExtendedSpeedsCounters) SetFECUncorrectableBlocks(i int, v uint32) {
	SetBits(r, 736+i*32, 32, uint64(v))
}

const AttrPortExtendedSpeedsCountersRSFEC = 0x1f

var PortExtendedSpeedsCountersRSFECLayout = Layout{
	Name: "PortExtendedSpeedsCountersRSFEC", Help: "Lane errors at FDR and above, with Reed-Solomon FEC", Size: 152,
	Class: ClassPerf, ID: AttrPortExtendedSpeedsCountersRSFEC,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number"},
		{Name: "counter_select", Offset: 64, Width: 64, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "sync_header_errors", Offset: 128, Width: 16, Kind: KindUint, Help: "Blocks with a bad sync header"},
		{Name: "unknown_blocks", Offset: 144, Width: 16, Kind: KindUint, Help: "Blocks of an unknown type"},
		{Name: "fec_correctable_symbols", Offset: 352, Width: 32, Kind: KindUint, Count: 12, Help: "Symbols that FEC mended, by lane"},
		{Name: "port_fec_correctable_blocks", Offset: 1120, Width: 32, Kind: KindUint, Help: "Blocks that FEC mended"},
		{Name: "port_fec_uncorrectable_blocks", Offset: 1152, Width: 32, Kind: KindUint, Help: "Blocks that FEC could not mend"},
		{Name: "port_fec_corrected_symbols", Offset: 1184, Width: 32, Kind: KindUint, Help: "Symbols that FEC mended"},
	},
}

// PortExtendedSpeedsCountersRSFEC: Lane errors at FDR and above, with Reed-Solomon FEC.
type PortExtendedSpeedsCountersRSFEC []byte

func NewPortExtendedSpeedsCountersRSFEC() PortExtendedSpeedsCountersRSFEC {
	return make(PortExtendedSpeedsCountersRSFEC, 152)
}

func (r PortExtendedSpeedsCountersRSFEC) ExtendedSpeedsHead() ExtendedSpeedsHead {
	return ExtendedSpeedsHead(r[0:])
}
func (r PortExtendedSpeedsCountersRSFEC) FECCorrectableSymbols(i int) uint32 {
	return uint32(Bits(r, 352+i*32, 32))
}
func (r PortExtendedSpeedsCountersRSFEC) SetFECCorrectableSymbols(i int, v uint32) {
	SetBits(r, 352+i*32, 32, uint64(v))
}
func (r PortExtendedSpeedsCountersRSFEC) PortFECCorrectableBlocks() uint32 {
	return uint32(Bits(r, 1120, 32))
}
func (r PortExtendedSpeedsCountersRSFEC) SetPortFECCorrectableBlocks(v uint32) {
	SetBits(r, 1120, 32, uint64(v))
}
func (r PortExtendedSpeedsCountersRSFEC) PortFECUncorrectableBlocks() uint32 {
	return uint32(Bits(r, 1152, 32))
}
func (r PortExtendedSpeedsCountersRSFEC) SetPortFECUncorrectableBlocks(v uint32) {
	SetBits(r, 1152, 32, uint64(v))
}
func (r PortExtendedSpeedsCountersRSFEC) PortFECCorrectedSymbols() uint32 {
	return uint32(Bits(r, 1184, 32))
}
func (r PortExtendedSpeedsCountersRSFEC) SetPortFECCorrectedSymbols(v uint32) {
	SetBits(r, 1184, 32, uint64(v))
}

const AttrSwPortVLCongestion = 0x30

var SwPortVLCongestionLayout = Layout{
	Name: "SwPortVLCongestion", Help: "Packets that a switch port dropped because of congestion", Size: 36,
	Class: ClassPerf, ID: AttrSwPortVLCongestion,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "congestion", Offset: 32, Width: 16, Kind: KindUint, Count: 16, Help: "Packets, by virtual lane"},
	},
}

// SwPortVLCongestion: Packets that a switch port dropped because of congestion.
type SwPortVLCongestion []byte

func NewSwPortVLCongestion() SwPortVLCongestion { return make(SwPortVLCongestion, 36) }

func (r SwPortVLCongestion) PerfSelect() PerfSelect        { return PerfSelect(r[0:]) }
func (r SwPortVLCongestion) Congestion(i int) uint16       { return uint16(Bits(r, 32+i*16, 16)) }
func (r SwPortVLCongestion) SetCongestion(i int, v uint16) { SetBits(r, 32+i*16, 16, uint64(v)) }

const AttrPortRcvConCtrl = 0x31

var PortRcvConCtrlLayout = Layout{
	Name: "PortRcvConCtrl", Help: "Congestion notifications that a port received", Size: 12,
	Class: ClassPerf, ID: AttrPortRcvConCtrl,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "rcv_fecn", Offset: 32, Width: 32, Kind: KindUint, Help: "Packets marked on their way here"},
		{Name: "rcv_becn", Offset: 64, Width: 32, Kind: KindUint, Help: "Packets that ask this port to slow down"},
	},
}

// PortRcvConCtrl: Congestion notifications that a port received.
type PortRcvConCtrl []byte

func NewPortRcvConCtrl() PortRcvConCtrl { return make(PortRcvConCtrl, 12) }

func (r PortRcvConCtrl) PerfSelect() PerfSelect { return PerfSelect(r[0:]) }
func (r PortRcvConCtrl) RcvFECN() uint32        { return uint32(Bits(r, 32, 32)) }
func (r PortRcvConCtrl) SetRcvFECN(v uint32)    { SetBits(r, 32, 32, uint64(v)) }
func (r PortRcvConCtrl) RcvBECN() uint32        { return uint32(Bits(r, 64, 32)) }
func (r PortRcvConCtrl) SetRcvBECN(v uint32)    { SetBits(r, 64, 32, uint64(v)) }

const AttrPortSLRcvFECN = 0x32

var PortSLRcvFECNLayout = Layout{
	Name: "PortSLRcvFECN", Help: "Packets received with a forward congestion mark", Size: 68,
	Class: ClassPerf, ID: AttrPortSLRcvFECN,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "rcv_fecn", Offset: 32, Width: 32, Kind: KindUint, Count: 16, Help: "Packets, by service level"},
	},
}

// PortSLRcvFECN: Packets received with a forward congestion mark.
type PortSLRcvFECN []byte

func NewPortSLRcvFECN() PortSLRcvFECN { return make(PortSLRcvFECN, 68) }

func (r PortSLRcvFECN) PerfSelect() PerfSelect     { return PerfSelect(r[0:]) }
func (r PortSLRcvFECN) RcvFECN(i int) uint32       { return uint32(Bits(r, 32+i*32, 32)) }
func (r PortSLRcvFECN) SetRcvFECN(i int, v uint32) { SetBits(r, 32+i*32, 32, uint64(v)) }

const AttrPortSLRcvBECN = 0x33

var PortSLRcvBECNLayout = Layout{
	Name: "PortSLRcvBECN", Help: "Packets received with a backward congestion mark", Size: 68,
	Class: ClassPerf, ID: AttrPortSLRcvBECN,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "rcv_becn", Offset: 32, Width: 32, Kind: KindUint, Count: 16, Help: "Packets, by service level"},
	},
}

// PortSLRcvBECN: Packets received with a backward congestion mark.
type PortSLRcvBECN []byte

func NewPortSLRcvBECN() PortSLRcvBECN { return make(PortSLRcvBECN, 68) }

func (r PortSLRcvBECN) PerfSelect() PerfSelect     { return PerfSelect(r[0:]) }
func (r PortSLRcvBECN) RcvBECN(i int) uint32       { return uint32(Bits(r, 32+i*32, 32)) }
func (r PortSLRcvBECN) SetRcvBECN(i int, v uint32) { SetBits(r, 32+i*32, 32, uint64(v)) }

const AttrPortXmitConCtrl = 0x34

var PortXmitConCtrlLayout = Layout{
	Name: "PortXmitConCtrl", Help: "Time that a port was congested", Size: 8,
	Class: ClassPerf, ID: AttrPortXmitConCtrl,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "xmit_time_cong", Offset: 32, Width: 32, Kind: KindUint, Help: "Ticks"},
	},
}

// PortXmitConCtrl: Time that a port was congested.
type PortXmitConCtrl []byte

func NewPortXmitConCtrl() PortXmitConCtrl { return make(PortXmitConCtrl, 8) }

func (r PortXmitConCtrl) PerfSelect() PerfSelect   { return PerfSelect(r[0:]) }
func (r PortXmitConCtrl) XmitTimeCong() uint32     { return uint32(Bits(r, 32, 32)) }
func (r PortXmitConCtrl) SetXmitTimeCong(v uint32) { SetBits(r, 32, 32, uint64(v)) }

const AttrPortVLXmitTimeCong = 0x35

var PortVLXmitTimeCongLayout = Layout{
	Name: "PortVLXmitTimeCong", Help: "Time that each of a port's data lanes was congested", Size: 64,
	Class: ClassPerf, ID: AttrPortVLXmitTimeCong,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "xmit_time_cong", Offset: 32, Width: 32, Kind: KindUint, Count: 15, Help: "Ticks, by virtual lane"},
	},
}

// PortVLXmitTimeCong: Time that each of a port's data lanes was congested.
type PortVLXmitTimeCong []byte

func NewPortVLXmitTimeCong() PortVLXmitTimeCong { return make(PortVLXmitTimeCong, 64) }

func (r PortVLXmitTimeCong) PerfSelect() PerfSelect          { return PerfSelect(r[0:]) }
func (r PortVLXmitTimeCong) XmitTimeCong(i int) uint32       { return uint32(Bits(r, 32+i*32, 32)) }
func (r PortVLXmitTimeCong) SetXmitTimeCong(i int, v uint32) { SetBits(r, 32+i*32, 32, uint64(v)) }

const AttrPortXmitDataSL = 0x36

var PortXmitDataSLLayout = Layout{
	Name: "PortXmitDataSL", Help: "Data sent at each service level", Size: 68,
	Class: ClassPerf, ID: AttrPortXmitDataSL,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "xmit_data", Offset: 32, Width: 32, Kind: KindUint, Count: 16, Help: "Units of 4 bytes, by service level"},
	},
}

// PortXmitDataSL: Data sent at each service level.
type PortXmitDataSL []byte

func NewPortXmitDataSL() PortXmitDataSL { return make(PortXmitDataSL, 68) }

func (r PortXmitDataSL) PerfSelect() PerfSelect      { return PerfSelect(r[0:]) }
func (r PortXmitDataSL) XmitData(i int) uint32       { return uint32(Bits(r, 32+i*32, 32)) }
func (r PortXmitDataSL) SetXmitData(i int, v uint32) { SetBits(r, 32+i*32, 32, uint64(v)) }

const AttrPortRcvDataSL = 0x37

var PortRcvDataSLLayout = Layout{
	Name: "PortRcvDataSL", Help: "Data received at each service level", Size: 68,
	Class: ClassPerf, ID: AttrPortRcvDataSL,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "rcv_data", Offset: 32, Width: 32, Kind: KindUint, Count: 16, Help: "Units of 4 bytes, by service level"},
	},
}

// PortRcvDataSL: Data received at each service level.
type PortRcvDataSL []byte

func NewPortRcvDataSL() PortRcvDataSL { return make(PortRcvDataSL, 68) }

func (r PortRcvDataSL) PerfSelect() PerfSelect     { return PerfSelect(r[0:]) }
func (r PortRcvDataSL) RcvData(i int) uint32       { return uint32(Bits(r, 32+i*32, 32)) }
func (r PortRcvDataSL) SetRcvData(i int, v uint32) { SetBits(r, 32+i*32, 32, uint64(v)) }
