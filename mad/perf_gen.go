// Code generated from spec/ by gen; DO NOT EDIT.

package mad

// PerfCapability: What a performance agent supports, from its ClassPortInfo.
type PerfCapability uint16

const (
	PerfCapabilityAllPortSelect  PerfCapability = 0x100
	PerfCapabilityExtended       PerfCapability = 0x200
	PerfCapabilityExtendedNoIETF PerfCapability = 0x400
	PerfCapabilitySamplesOnly    PerfCapability = 0x800
	PerfCapabilityXmitWait       PerfCapability = 0x1000
	PerfCapabilityRSFECCounters  PerfCapability = 0x4000
	PerfCapabilityQP1Dropped     PerfCapability = 0x8000
)

func (v PerfCapability) String() string { return PerfCapabilityEnum.Text(uint64(v)) }

var PerfCapabilityEnum = Enum{Name: "PerfCapability", Help: "What a performance agent supports, from its ClassPortInfo", Flags: true, Values: []EnumValue{
	{Value: 0x100, Text: "AllPortSelect"},
	{Value: 0x200, Text: "Extended"},
	{Value: 0x400, Text: "ExtendedNoIETF"},
	{Value: 0x800, Text: "SamplesOnly"},
	{Value: 0x1000, Text: "XmitWait"},
	{Value: 0x4000, Text: "RSFECCounters"},
	{Value: 0x8000, Text: "QP1Dropped"},
}}

// PerfCapability2: More of what a performance agent supports.
type PerfCapability2 uint8

const (
	PerfCapability2PMKey          PerfCapability2 = 0x1
	PerfCapability2ExtendedErrors PerfCapability2 = 0x2
)

func (v PerfCapability2) String() string { return PerfCapability2Enum.Text(uint64(v)) }

var PerfCapability2Enum = Enum{Name: "PerfCapability2", Help: "More of what a performance agent supports", Flags: true, Values: []EnumValue{
	{Value: 0x1, Text: "PMKey"},
	{Value: 0x2, Text: "ExtendedErrors"},
}}

var PerfSelectLayout = Layout{
	Name: "PerfSelect", Help: "The port and the counters that a request is about", Size: 4,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
	},
}

// PerfSelect: The port and the counters that a request is about.
type PerfSelect []byte

func NewPerfSelect() PerfSelect { return make(PerfSelect, 4) }

func (r PerfSelect) PortSelect() uint8         { return uint8(Bits(r, 8, 8)) }
func (r PerfSelect) SetPortSelect(v uint8)     { SetBits(r, 8, 8, uint64(v)) }
func (r PerfSelect) CounterSelect() uint16     { return uint16(Bits(r, 16, 16)) }
func (r PerfSelect) SetCounterSelect(v uint16) { SetBits(r, 16, 16, uint64(v)) }

const AttrPortCounters = 0x12

var PortCountersLayout = Layout{
	Name: "PortCounters", Help: "A port's error and traffic counters, which stick at their maximum", Size: 44,
	Class: ClassPerf, ID: AttrPortCounters,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "symbol_errors", Offset: 32, Width: 16, Kind: KindUint, Label: "SymbolErrorCounter", Help: "Minor errors on the lanes"},
		{Name: "link_error_recovery", Offset: 48, Width: 8, Kind: KindUint, Label: "LinkErrorRecoveryCounter", Help: "Times that the link retrained and stayed up"},
		{Name: "link_downed", Offset: 56, Width: 8, Kind: KindUint, Label: "LinkDownedCounter", Help: "Times that the link went down"},
		{Name: "rcv_errors", Offset: 64, Width: 16, Kind: KindUint, Label: "PortRcvErrors", Help: "Packets received with an error"},
		{Name: "rcv_remote_physical_errors", Offset: 80, Width: 16, Kind: KindUint, Label: "PortRcvRemotePhysicalErrors", Help: "Packets that an earlier hop marked as bad"},
		{Name: "rcv_switch_relay_errors", Offset: 96, Width: 16, Kind: KindUint, Label: "PortRcvSwitchRelayErrors", Help: "Packets that the switch could not forward"},
		{Name: "xmit_discards", Offset: 112, Width: 16, Kind: KindUint, Label: "PortXmitDiscards", Help: "Packets dropped because the port was down or congested"},
		{Name: "xmit_constraint_errors", Offset: 128, Width: 8, Kind: KindUint, Label: "PortXmitConstraintErrors", Help: "Packets not sent because of partition or raw filters"},
		{Name: "rcv_constraint_errors", Offset: 136, Width: 8, Kind: KindUint, Label: "PortRcvConstraintErrors", Help: "Packets refused because of partition or raw filters"},
		{Name: "counter_select2", Offset: 144, Width: 8, Kind: KindHex, Help: "In a Set, more counters to clear"},
		{Name: "local_link_integrity_errors", Offset: 152, Width: 4, Kind: KindUint, Help: "Times that physical errors passed their threshold"},
		{Name: "excessive_buffer_overrun_errors", Offset: 156, Width: 4, Kind: KindUint, Help: "Times that overruns passed their threshold"},
		{Name: "qp1_dropped", Offset: 160, Width: 16, Kind: KindUint, Help: "General management packets dropped for lack of room"},
		{Name: "vl15_dropped", Offset: 176, Width: 16, Kind: KindUint, Help: "Subnet management packets dropped for lack of room"},
		{Name: "xmit_data", Offset: 192, Width: 32, Kind: KindUint, Label: "PortXmitData", Help: "Data sent, in units of 4 bytes"},
		{Name: "rcv_data", Offset: 224, Width: 32, Kind: KindUint, Label: "PortRcvData", Help: "Data received, in units of 4 bytes"},
		{Name: "xmit_pkts", Offset: 256, Width: 32, Kind: KindUint, Label: "PortXmitPkts", Help: "Packets sent"},
		{Name: "rcv_pkts", Offset: 288, Width: 32, Kind: KindUint, Label: "PortRcvPkts", Help: "Packets received"},
		{Name: "xmit_wait", Offset: 320, Width: 32, Kind: KindUint, Label: "PortXmitWait", Help: "Ticks spent with data to send and no credit"},
	},
}

// PortCounters: A port's error and traffic counters, which stick at their maximum.
type PortCounters []byte

func NewPortCounters() PortCounters { return make(PortCounters, 44) }

func (r PortCounters) PerfSelect() PerfSelect                  { return PerfSelect(r[0:]) }
func (r PortCounters) SymbolErrors() uint16                    { return uint16(Bits(r, 32, 16)) }
func (r PortCounters) SetSymbolErrors(v uint16)                { SetBits(r, 32, 16, uint64(v)) }
func (r PortCounters) LinkErrorRecovery() uint8                { return uint8(Bits(r, 48, 8)) }
func (r PortCounters) SetLinkErrorRecovery(v uint8)            { SetBits(r, 48, 8, uint64(v)) }
func (r PortCounters) LinkDowned() uint8                       { return uint8(Bits(r, 56, 8)) }
func (r PortCounters) SetLinkDowned(v uint8)                   { SetBits(r, 56, 8, uint64(v)) }
func (r PortCounters) RcvErrors() uint16                       { return uint16(Bits(r, 64, 16)) }
func (r PortCounters) SetRcvErrors(v uint16)                   { SetBits(r, 64, 16, uint64(v)) }
func (r PortCounters) RcvRemotePhysicalErrors() uint16         { return uint16(Bits(r, 80, 16)) }
func (r PortCounters) SetRcvRemotePhysicalErrors(v uint16)     { SetBits(r, 80, 16, uint64(v)) }
func (r PortCounters) RcvSwitchRelayErrors() uint16            { return uint16(Bits(r, 96, 16)) }
func (r PortCounters) SetRcvSwitchRelayErrors(v uint16)        { SetBits(r, 96, 16, uint64(v)) }
func (r PortCounters) XmitDiscards() uint16                    { return uint16(Bits(r, 112, 16)) }
func (r PortCounters) SetXmitDiscards(v uint16)                { SetBits(r, 112, 16, uint64(v)) }
func (r PortCounters) XmitConstraintErrors() uint8             { return uint8(Bits(r, 128, 8)) }
func (r PortCounters) SetXmitConstraintErrors(v uint8)         { SetBits(r, 128, 8, uint64(v)) }
func (r PortCounters) RcvConstraintErrors() uint8              { return uint8(Bits(r, 136, 8)) }
func (r PortCounters) SetRcvConstraintErrors(v uint8)          { SetBits(r, 136, 8, uint64(v)) }
func (r PortCounters) CounterSelect2() uint8                   { return uint8(Bits(r, 144, 8)) }
func (r PortCounters) SetCounterSelect2(v uint8)               { SetBits(r, 144, 8, uint64(v)) }
func (r PortCounters) LocalLinkIntegrityErrors() uint8         { return uint8(Bits(r, 152, 4)) }
func (r PortCounters) SetLocalLinkIntegrityErrors(v uint8)     { SetBits(r, 152, 4, uint64(v)) }
func (r PortCounters) ExcessiveBufferOverrunErrors() uint8     { return uint8(Bits(r, 156, 4)) }
func (r PortCounters) SetExcessiveBufferOverrunErrors(v uint8) { SetBits(r, 156, 4, uint64(v)) }
func (r PortCounters) QP1Dropped() uint16                      { return uint16(Bits(r, 160, 16)) }
func (r PortCounters) SetQP1Dropped(v uint16)                  { SetBits(r, 160, 16, uint64(v)) }
func (r PortCounters) VL15Dropped() uint16                     { return uint16(Bits(r, 176, 16)) }
func (r PortCounters) SetVL15Dropped(v uint16)                 { SetBits(r, 176, 16, uint64(v)) }
func (r PortCounters) XmitData() uint32                        { return uint32(Bits(r, 192, 32)) }
func (r PortCounters) SetXmitData(v uint32)                    { SetBits(r, 192, 32, uint64(v)) }
func (r PortCounters) RcvData() uint32                         { return uint32(Bits(r, 224, 32)) }
func (r PortCounters) SetRcvData(v uint32)                     { SetBits(r, 224, 32, uint64(v)) }
func (r PortCounters) XmitPkts() uint32                        { return uint32(Bits(r, 256, 32)) }
func (r PortCounters) SetXmitPkts(v uint32)                    { SetBits(r, 256, 32, uint64(v)) }
func (r PortCounters) RcvPkts() uint32                         { return uint32(Bits(r, 288, 32)) }
func (r PortCounters) SetRcvPkts(v uint32)                     { SetBits(r, 288, 32, uint64(v)) }
func (r PortCounters) XmitWait() uint32                        { return uint32(Bits(r, 320, 32)) }
func (r PortCounters) SetXmitWait(v uint32)                    { SetBits(r, 320, 32, uint64(v)) }

const AttrPortCountersExtended = 0x1d

var PortCountersExtendedLayout = Layout{
	Name: "PortCountersExtended", Help: "A port's 64-bit counters; ClassPortInfo tells which are valid", Size: 184,
	Class: ClassPerf, ID: AttrPortCountersExtended,
	Modifier: ModifierSelect,
	Fields: []Field{
		{Name: "port_select", Offset: 8, Width: 8, Kind: KindUint, Help: "Port number; 255 for the sum of all"},
		{Name: "counter_select", Offset: 16, Width: 16, Kind: KindHex, Help: "In a Set, the counters to clear"},
		{Name: "counter_select2", Offset: 32, Width: 32, Kind: KindHex, Help: "In a Set, more counters to clear"},
		{Name: "xmit_data", Offset: 64, Width: 64, Kind: KindUint, Label: "PortXmitData", Help: "Data sent, in units of 4 bytes"},
		{Name: "rcv_data", Offset: 128, Width: 64, Kind: KindUint, Label: "PortRcvData", Help: "Data received, in units of 4 bytes"},
		{Name: "xmit_pkts", Offset: 192, Width: 64, Kind: KindUint, Label: "PortXmitPkts", Help: "Packets sent"},
		{Name: "rcv_pkts", Offset: 256, Width: 64, Kind: KindUint, Label: "PortRcvPkts", Help: "Packets received"},
		{Name: "unicast_xmit_pkts", Offset: 320, Width: 64, Kind: KindUint, Label: "PortUnicastXmitPkts", Help: "Unicast packets sent"},
		{Name: "unicast_rcv_pkts", Offset: 384, Width: 64, Kind: KindUint, Label: "PortUnicastRcvPkts", Help: "Unicast packets received"},
		{Name: "multicast_xmit_pkts", Offset: 448, Width: 64, Kind: KindUint, Label: "PortMulticastXmitPkts", Help: "Multicast packets sent"},
		{Name: "multicast_rcv_pkts", Offset: 512, Width: 64, Kind: KindUint, Label: "PortMulticastRcvPkts", Help: "Multicast packets received"},
		{Name: "symbol_errors", Offset: 576, Width: 64, Kind: KindUint, Label: "SymbolErrorCounter", Help: "Minor errors on the lanes"},
		{Name: "link_error_recovery", Offset: 640, Width: 64, Kind: KindUint, Label: "LinkErrorRecoveryCounter", Help: "Times that the link retrained and stayed up"},
		{Name: "link_downed", Offset: 704, Width: 64, Kind: KindUint, Label: "LinkDownedCounter", Help: "Times that the link went down"},
		{Name: "rcv_errors", Offset: 768, Width: 64, Kind: KindUint, Label: "PortRcvErrors", Help: "Packets received with an error"},
		{Name: "rcv_remote_physical_errors", Offset: 832, Width: 64, Kind: KindUint, Label: "PortRcvRemotePhysicalErrors", Help: "Packets that an earlier hop marked as bad"},
		{Name: "rcv_switch_relay_errors", Offset: 896, Width: 64, Kind: KindUint, Label: "PortRcvSwitchRelayErrors", Help: "Packets that the switch could not forward"},
		{Name: "xmit_discards", Offset: 960, Width: 64, Kind: KindUint, Label: "PortXmitDiscards", Help: "Packets dropped because the port was down or congested"},
		{Name: "xmit_constraint_errors", Offset: 1024, Width: 64, Kind: KindUint, Label: "PortXmitConstraintErrors", Help: "Packets not sent because of partition or raw filters"},
		{Name: "rcv_constraint_errors", Offset: 1088, Width: 64, Kind: KindUint, Label: "PortRcvConstraintErrors", Help: "Packets refused because of partition or raw filters"},
		{Name: "local_link_integrity_errors", Offset: 1152, Width: 64, Kind: KindUint, Help: "Times that physical errors passed their threshold"},
		{Name: "excessive_buffer_overrun_errors", Offset: 1216, Width: 64, Kind: KindUint, Help: "Times that overruns passed their threshold"},
		{Name: "vl15_dropped", Offset: 1280, Width: 64, Kind: KindUint, Help: "Subnet management packets dropped for lack of room"},
		{Name: "xmit_wait", Offset: 1344, Width: 64, Kind: KindUint, Label: "PortXmitWait", Help: "Ticks spent with data to send and no credit"},
		{Name: "qp1_dropped", Offset: 1408, Width: 64, Kind: KindUint, Help: "General management packets dropped for lack of room"},
	},
}

// PortCountersExtended: A port's 64-bit counters; ClassPortInfo tells which are valid.
type PortCountersExtended []byte

func NewPortCountersExtended() PortCountersExtended { return make(PortCountersExtended, 184) }

func (r PortCountersExtended) PerfSelect() PerfSelect               { return PerfSelect(r[0:]) }
func (r PortCountersExtended) CounterSelect2() uint32               { return uint32(Bits(r, 32, 32)) }
func (r PortCountersExtended) SetCounterSelect2(v uint32)           { SetBits(r, 32, 32, uint64(v)) }
func (r PortCountersExtended) XmitData() uint64                     { return uint64(Bits(r, 64, 64)) }
func (r PortCountersExtended) SetXmitData(v uint64)                 { SetBits(r, 64, 64, uint64(v)) }
func (r PortCountersExtended) RcvData() uint64                      { return uint64(Bits(r, 128, 64)) }
func (r PortCountersExtended) SetRcvData(v uint64)                  { SetBits(r, 128, 64, uint64(v)) }
func (r PortCountersExtended) XmitPkts() uint64                     { return uint64(Bits(r, 192, 64)) }
func (r PortCountersExtended) SetXmitPkts(v uint64)                 { SetBits(r, 192, 64, uint64(v)) }
func (r PortCountersExtended) RcvPkts() uint64                      { return uint64(Bits(r, 256, 64)) }
func (r PortCountersExtended) SetRcvPkts(v uint64)                  { SetBits(r, 256, 64, uint64(v)) }
func (r PortCountersExtended) UnicastXmitPkts() uint64              { return uint64(Bits(r, 320, 64)) }
func (r PortCountersExtended) SetUnicastXmitPkts(v uint64)          { SetBits(r, 320, 64, uint64(v)) }
func (r PortCountersExtended) UnicastRcvPkts() uint64               { return uint64(Bits(r, 384, 64)) }
func (r PortCountersExtended) SetUnicastRcvPkts(v uint64)           { SetBits(r, 384, 64, uint64(v)) }
func (r PortCountersExtended) MulticastXmitPkts() uint64            { return uint64(Bits(r, 448, 64)) }
func (r PortCountersExtended) SetMulticastXmitPkts(v uint64)        { SetBits(r, 448, 64, uint64(v)) }
func (r PortCountersExtended) MulticastRcvPkts() uint64             { return uint64(Bits(r, 512, 64)) }
func (r PortCountersExtended) SetMulticastRcvPkts(v uint64)         { SetBits(r, 512, 64, uint64(v)) }
func (r PortCountersExtended) SymbolErrors() uint64                 { return uint64(Bits(r, 576, 64)) }
func (r PortCountersExtended) SetSymbolErrors(v uint64)             { SetBits(r, 576, 64, uint64(v)) }
func (r PortCountersExtended) LinkErrorRecovery() uint64            { return uint64(Bits(r, 640, 64)) }
func (r PortCountersExtended) SetLinkErrorRecovery(v uint64)        { SetBits(r, 640, 64, uint64(v)) }
func (r PortCountersExtended) LinkDowned() uint64                   { return uint64(Bits(r, 704, 64)) }
func (r PortCountersExtended) SetLinkDowned(v uint64)               { SetBits(r, 704, 64, uint64(v)) }
func (r PortCountersExtended) RcvErrors() uint64                    { return uint64(Bits(r, 768, 64)) }
func (r PortCountersExtended) SetRcvErrors(v uint64)                { SetBits(r, 768, 64, uint64(v)) }
func (r PortCountersExtended) RcvRemotePhysicalErrors() uint64      { return uint64(Bits(r, 832, 64)) }
func (r PortCountersExtended) SetRcvRemotePhysicalErrors(v uint64)  { SetBits(r, 832, 64, uint64(v)) }
func (r PortCountersExtended) RcvSwitchRelayErrors() uint64         { return uint64(Bits(r, 896, 64)) }
func (r PortCountersExtended) SetRcvSwitchRelayErrors(v uint64)     { SetBits(r, 896, 64, uint64(v)) }
func (r PortCountersExtended) XmitDiscards() uint64                 { return uint64(Bits(r, 960, 64)) }
func (r PortCountersExtended) SetXmitDiscards(v uint64)             { SetBits(r, 960, 64, uint64(v)) }
func (r PortCountersExtended) XmitConstraintErrors() uint64         { return uint64(Bits(r, 1024, 64)) }
func (r PortCountersExtended) SetXmitConstraintErrors(v uint64)     { SetBits(r, 1024, 64, uint64(v)) }
func (r PortCountersExtended) RcvConstraintErrors() uint64          { return uint64(Bits(r, 1088, 64)) }
func (r PortCountersExtended) SetRcvConstraintErrors(v uint64)      { SetBits(r, 1088, 64, uint64(v)) }
func (r PortCountersExtended) LocalLinkIntegrityErrors() uint64     { return uint64(Bits(r, 1152, 64)) }
func (r PortCountersExtended) SetLocalLinkIntegrityErrors(v uint64) { SetBits(r, 1152, 64, uint64(v)) }
func (r PortCountersExtended) ExcessiveBufferOverrunErrors() uint64 { return uint64(Bits(r, 1216, 64)) }
func (r PortCountersExtended) SetExcessiveBufferOverrunErrors(v uint64) {
	SetBits(r, 1216, 64, uint64(v))
}
func (r PortCountersExtended) VL15Dropped() uint64     { return uint64(Bits(r, 1280, 64)) }
func (r PortCountersExtended) SetVL15Dropped(v uint64) { SetBits(r, 1280, 64, uint64(v)) }
func (r PortCountersExtended) XmitWait() uint64        { return uint64(Bits(r, 1344, 64)) }
func (r PortCountersExtended) SetXmitWait(v uint64)    { SetBits(r, 1344, 64, uint64(v)) }
func (r PortCountersExtended) QP1Dropped() uint64      { return uint64(Bits(r, 1408, 64)) }
func (r PortCountersExtended) SetQP1Dropped(v uint64)  { SetBits(r, 1408, 64, uint64(v)) }
