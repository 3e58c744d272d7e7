// Code generated from spec/ by gen; DO NOT EDIT.

package opa

import "github.com/ibsh/ibsh/mad"

const AttrPortStatus = 0x40

var PortStatusLayout = mad.Layout{
	Name: "opa.PortStatus", Help: "A port's counters", Size: 216,
	Class: mad.ClassPerf, ID: AttrPortStatus,
	Modifier: mad.ModifierSelect,
	Fields: []mad.Field{
		{Name: "port_select", Offset: 0, Width: 8, Kind: mad.KindUint, Help: "Port number"},
		{Name: "vl_select", Offset: 32, Width: 32, Kind: mad.KindHex, Help: "The virtual lanes to report too"},
		{Name: "xmit_data", Offset: 64, Width: 64, Kind: mad.KindUint, Help: "Data sent, in flits of 8 bytes"},
		{Name: "rcv_data", Offset: 128, Width: 64, Kind: mad.KindUint, Help: "Data received, in flits of 8 bytes"},
		{Name: "xmit_pkts", Offset: 192, Width: 64, Kind: mad.KindUint, Help: "Packets sent"},
		{Name: "rcv_pkts", Offset: 256, Width: 64, Kind: mad.KindUint, Help: "Packets received"},
		{Name: "multicast_xmit_pkts", Offset: 320, Width: 64, Kind: mad.KindUint, Help: "Multicast packets sent"},
		{Name: "multicast_rcv_pkts", Offset: 384, Width: 64, Kind: mad.KindUint, Help: "Multicast packets received"},
		{Name: "xmit_wait", Offset: 448, Width: 64, Kind: mad.KindUint, Help: "Flit times spent with data to send and no credit"},
		{Name: "congestion_discards", Offset: 512, Width: 64, Kind: mad.KindUint, Help: "Packets that a switch dropped for congestion"},
		{Name: "rcv_fecn", Offset: 576, Width: 64, Kind: mad.KindUint, Help: "Packets received with a forward congestion mark"},
		{Name: "rcv_becn", Offset: 640, Width: 64, Kind: mad.KindUint, Help: "Packets received with a backward congestion mark"},
		{Name: "xmit_time_cong", Offset: 704, Width: 64, Kind: mad.KindUint, Help: "Flit times spent congested"},
		{Name: "xmit_wasted_bw", Offset: 768, Width: 64, Kind: mad.KindUint, Help: "Flit times lost while a packet was being sent"},
		{Name: "xmit_wait_data", Offset: 832, Width: 64, Kind: mad.KindUint, Help: "Flit times spent waiting for a packet's own data"},
		{Name: "rcv_bubble", Offset: 896, Width: 64, Kind: mad.KindUint, Help: "Idle flits received within packets"},
		{Name: "mark_fecn", Offset: 960, Width: 64, Kind: mad.KindUint, Help: "Packets that this port marked"},
		{Name: "rcv_constraint_errors", Offset: 1024, Width: 64, Kind: mad.KindUint, Help: "Packets refused because of partition or source checks"},
		{Name: "rcv_switch_relay_errors", Offset: 1088, Width: 64, Kind: mad.KindUint, Help: "Packets that the switch could not forward"},
		{Name: "xmit_discards", Offset: 1152, Width: 64, Kind: mad.KindUint, Help: "Packets dropped because the port was down or congested"},
		{Name: "xmit_constraint_errors", Offset: 1216, Width: 64, Kind: mad.KindUint, Help: "Packets not sent because of partition checks"},
		{Name: "rcv_remote_physical_errors", Offset: 1280, Width: 64, Kind: mad.KindUint, Help: "Packets that an earlier hop marked as bad"},
		{Name: "local_link_integrity_errors", Offset: 1344, Width: 64, Kind: mad.KindUint, Help: "Errors that the link mended by sending again"},
		{Name: "rcv_errors", Offset: 1408, Width: 64, Kind: mad.KindUint, Help: "Packets received with an error"},
		{Name: "excessive_buffer_overrun_errors", Offset: 1472, Width: 64, Kind: mad.KindUint, Help: "Overruns of the receive buffer"},
		{Name: "fm_config_errors", Offset: 1536, Width: 64, Kind: mad.KindUint, Help: "Signs that the two ends are configured differently"},
		{Name: "link_error_recovery", Offset: 1600, Width: 32, Kind: mad.KindUint, Help: "Times that the link retrained and stayed up"},
		{Name: "link_downed", Offset: 1632, Width: 32, Kind: mad.KindUint, Help: "Times that the link went down"},
		{Name: "uncorrectable_errors", Offset: 1664, Width: 8, Kind: mad.KindUint, Help: "Internal errors that could not be corrected"},
		{Name: "link_quality", Offset: 1677, Width: 3, Kind: mad.KindUint, Help: "From 1, bad, to 5, excellent; 0 while the link is down"},
	},
}

// PortStatus: A port's counters.
type PortStatus []byte

func NewPortStatus() PortStatus { return make(PortStatus, 216) }

func (r PortStatus) PortSelect() uint8                        { return uint8(mad.Bits(r, 0, 8)) }
func (r PortStatus) SetPortSelect(v uint8)                    { mad.SetBits(r, 0, 8, uint64(v)) }
func (r PortStatus) VLSelect() uint32                         { return uint32(mad.Bits(r, 32, 32)) }
func (r PortStatus) SetVLSelect(v uint32)                     { mad.SetBits(r, 32, 32, uint64(v)) }
func (r PortStatus) XmitData() uint64                         { return uint64(mad.Bits(r, 64, 64)) }
func (r PortStatus) SetXmitData(v uint64)                     { mad.SetBits(r, 64, 64, uint64(v)) }
func (r PortStatus) RcvData() uint64                          { return uint64(mad.Bits(r, 128, 64)) }
func (r PortStatus) SetRcvData(v uint64)                      { mad.SetBits(r, 128, 64, uint64(v)) }
func (r PortStatus) XmitPkts() uint64                         { return uint64(mad.Bits(r, 192, 64)) }
func (r PortStatus) SetXmitPkts(v uint64)                     { mad.SetBits(r, 192, 64, uint64(v)) }
func (r PortStatus) RcvPkts() uint64                          { return uint64(mad.Bits(r, 256, 64)) }
func (r PortStatus) SetRcvPkts(v uint64)                      { mad.SetBits(r, 256, 64, uint64(v)) }
func (r PortStatus) MulticastXmitPkts() uint64                { return uint64(mad.Bits(r, 320, 64)) }
func (r PortStatus) SetMulticastXmitPkts(v uint64)            { mad.SetBits(r, 320, 64, uint64(v)) }
func (r PortStatus) MulticastRcvPkts() uint64                 { return uint64(mad.Bits(r, 384, 64)) }
func (r PortStatus) SetMulticastRcvPkts(v uint64)             { mad.SetBits(r, 384, 64, uint64(v)) }
func (r PortStatus) XmitWait() uint64                         { return uint64(mad.Bits(r, 448, 64)) }
func (r PortStatus) SetXmitWait(v uint64)                     { mad.SetBits(r, 448, 64, uint64(v)) }
func (r PortStatus) CongestionDiscards() uint64               { return uint64(mad.Bits(r, 512, 64)) }
func (r PortStatus) SetCongestionDiscards(v uint64)           { mad.SetBits(r, 512, 64, uint64(v)) }
func (r PortStatus) RcvFECN() uint64                          { return uint64(mad.Bits(r, 576, 64)) }
func (r PortStatus) SetRcvFECN(v uint64)                      { mad.SetBits(r, 576, 64, uint64(v)) }
func (r PortStatus) RcvBECN() uint64                          { return uint64(mad.Bits(r, 640, 64)) }
func (r PortStatus) SetRcvBECN(v uint64)                      { mad.SetBits(r, 640, 64, uint64(v)) }
func (r PortStatus) XmitTimeCong() uint64                     { return uint64(mad.Bits(r, 704, 64)) }
func (r PortStatus) SetXmitTimeCong(v uint64)                 { mad.SetBits(r, 704, 64, uint64(v)) }
func (r PortStatus) XmitWastedBw() uint64                     { return uint64(mad.Bits(r, 768, 64)) }
func (r PortStatus) SetXmitWastedBw(v uint64)                 { mad.SetBits(r, 768, 64, uint64(v)) }
func (r PortStatus) XmitWaitData() uint64                     { return uint64(mad.Bits(r, 832, 64)) }
func (r PortStatus) SetXmitWaitData(v uint64)                 { mad.SetBits(r, 832, 64, uint64(v)) }
func (r PortStatus) RcvBubble() uint64                        { return uint64(mad.Bits(r, 896, 64)) }
func (r PortStatus) SetRcvBubble(v uint64)                    { mad.SetBits(r, 896, 64, uint64(v)) }
func (r PortStatus) MarkFECN() uint64                         { return uint64(mad.Bits(r, 960, 64)) }
func (r PortStatus) SetMarkFECN(v uint64)                     { mad.SetBits(r, 960, 64, uint64(v)) }
func (r PortStatus) RcvConstraintErrors() uint64              { return uint64(mad.Bits(r, 1024, 64)) }
func (r PortStatus) SetRcvConstraintErrors(v uint64)          { mad.SetBits(r, 1024, 64, uint64(v)) }
func (r PortStatus) RcvSwitchRelayErrors() uint64             { return uint64(mad.Bits(r, 1088, 64)) }
func (r PortStatus) SetRcvSwitchRelayErrors(v uint64)         { mad.SetBits(r, 1088, 64, uint64(v)) }
func (r PortStatus) XmitDiscards() uint64                     { return uint64(mad.Bits(r, 1152, 64)) }
func (r PortStatus) SetXmitDiscards(v uint64)                 { mad.SetBits(r, 1152, 64, uint64(v)) }
func (r PortStatus) XmitConstraintErrors() uint64             { return uint64(mad.Bits(r, 1216, 64)) }
func (r PortStatus) SetXmitConstraintErrors(v uint64)         { mad.SetBits(r, 1216, 64, uint64(v)) }
func (r PortStatus) RcvRemotePhysicalErrors() uint64          { return uint64(mad.Bits(r, 1280, 64)) }
func (r PortStatus) SetRcvRemotePhysicalErrors(v uint64)      { mad.SetBits(r, 1280, 64, uint64(v)) }
func (r PortStatus) LocalLinkIntegrityErrors() uint64         { return uint64(mad.Bits(r, 1344, 64)) }
func (r PortStatus) SetLocalLinkIntegrityErrors(v uint64)     { mad.SetBits(r, 1344, 64, uint64(v)) }
func (r PortStatus) RcvErrors() uint64                        { return uint64(mad.Bits(r, 1408, 64)) }
func (r PortStatus) SetRcvErrors(v uint64)                    { mad.SetBits(r, 1408, 64, uint64(v)) }
func (r PortStatus) ExcessiveBufferOverrunErrors() uint64     { return uint64(mad.Bits(r, 1472, 64)) }
func (r PortStatus) SetExcessiveBufferOverrunErrors(v uint64) { mad.SetBits(r, 1472, 64, uint64(v)) }
func (r PortStatus) FmConfigErrors() uint64                   { return uint64(mad.Bits(r, 1536, 64)) }
func (r PortStatus) SetFmConfigErrors(v uint64)               { mad.SetBits(r, 1536, 64, uint64(v)) }
func (r PortStatus) LinkErrorRecovery() uint32                { return uint32(mad.Bits(r, 1600, 32)) }
func (r PortStatus) SetLinkErrorRecovery(v uint32)            { mad.SetBits(r, 1600, 32, uint64(v)) }
func (r PortStatus) LinkDowned() uint32                       { return uint32(mad.Bits(r, 1632, 32)) }
func (r PortStatus) SetLinkDowned(v uint32)                   { mad.SetBits(r, 1632, 32, uint64(v)) }
func (r PortStatus) UncorrectableErrors() uint8               { return uint8(mad.Bits(r, 1664, 8)) }
func (r PortStatus) SetUncorrectableErrors(v uint8)           { mad.SetBits(r, 1664, 8, uint64(v)) }
func (r PortStatus) LinkQuality() uint8                       { return uint8(mad.Bits(r, 1677, 3)) }
func (r PortStatus) SetLinkQuality(v uint8)                   { mad.SetBits(r, 1677, 3, uint64(v)) }

const AttrClearPortStatus = 0x41

var ClearPortStatusLayout = mad.Layout{
	Name: "opa.ClearPortStatus", Help: "A request to clear counters", Size: 36,
	Class: mad.ClassPerf, ID: AttrClearPortStatus,
	Modifier: mad.ModifierCustom,
	Fields: []mad.Field{
		{Name: "port_mask", Offset: 0, Width: 256, Kind: mad.KindBytes, Help: "The ports; the last bit is port 0"},
		{Name: "counter_select", Offset: 256, Width: 32, Kind: mad.KindHex, Help: "The counters; the first bit is xmit_data, and the rest follow in the order of PortStatus"},
	},
}

// ClearPortStatus: A request to clear counters.
type ClearPortStatus []byte

func NewClearPortStatus() ClearPortStatus { return make(ClearPortStatus, 36) }

func (r ClearPortStatus) PortMask() []byte          { return r[0:32] }
func (r ClearPortStatus) CounterSelect() uint32     { return uint32(mad.Bits(r, 256, 32)) }
func (r ClearPortStatus) SetCounterSelect(v uint32) { mad.SetBits(r, 256, 32, uint64(v)) }
