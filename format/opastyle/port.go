package opastyle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

const portInfo form = `
?guid Subnet:   {gid_prefix:prefix}       GUID: {guid}
!guid Subnet:   {gid_prefix:prefix}
LocalPort:     {local_port_num:%-3d}               PortState:        {port_state:state}{why}
PhysicalState: {phys_state:phys:%-14s}
OfflineDisabledReason: {offline_reason:offline:%-14s}
IsSMConfigurationStarted: {sm_configuration_started:False|True:%-5s}  NeighborNormal: {neighbor_normal:False|True}
?permissive BaseLID:       DontCare          SMLID:            {master_sm_lid:0x%08x}
!permissive BaseLID:       {lid:0x%08x}        SMLID:            {master_sm_lid:0x%08x}
LMC:           {lmc:%-2d}                SMSL:             {master_sm_sl:%-2d}
PortType: {port_type:port:%-22s} LimtRsp/Subnet:   {resp_time_value:time},{subnet_timeout:time}
BundleNextPort:{bundle_next_port:%-3d}               BundleLane:       {bundle_lane:%-3d}
M_KEY:    {m_key:0x%016x}     Lease:   {m_key_lease_period:%5d} s  Protect: {m_key_protect_bits:Read-only|Hide|Secure|????}
LinkWidth      Act: {link_width_active:width:%-8s}     En: {link_width_enabled:width:%-13s} Sup: {link_width_supported:width:%-13s}
` + workingLanes + `  En: {downgrade_enabled:width:%-13s} Sup: {downgrade_supported:width:%-13s}
LinkSpeed      Act: {link_speed_active:speed:%-8s}     En: {link_speed_enabled:speed:%-13s} Sup: {link_speed_supported:speed:%-13s}
PortLinkMode   Act: {link_mode_active:mode:%-8s}     En: {link_mode_enabled:mode:%-13s} Sup: {link_mode_supported:mode:%-13s}
PortLTPCRCMode Act: {crc_mode_active:crc:%-8s}     En: {crc_mode_enabled:crc:%-13s} Sup: {crc_mode_supported:crc:%-13s}
NeighborMode   MgmtAllowed: {mgmt_allowed:No|Yes:%3s}  FWAuthBypass: {neighbor_fw_auth_bypass:Off|On:%3s} NeighborNodeType: {neighbor_node_type:HFI|Switch|Unknown}
NeighborNodeGuid:   {neighbor_node_guid:0x%016x}   NeighborPortNum:   {neighbor_port_num:%-3d}
PortPacketFormats   Sup: {packet_formats_supported:formats}  En: {packet_formats_enabled:formats}
Capability:    {capability_mask:0x%08x}: {capabilities}
Capability3:   {capability_mask3:0x%04x}: {capabilities3}
SM_TrapQP: {sm_trap_qp:%#x}  SA_QP: {sa_qp:%#x}
IPAddr IPV6/IPAddr IPv4:  {ipv6}/{ipv4:ipv4}
VLs Active:    {operational_vls}+1
?vlarb VL: PreemptCap {preempt_cap}   Cap {vl_cap}+1   HighLimit {vl_high_limit:0x%04x}   PreemptLimit {vl_preempting_limit:0x%04x}
!vlarb VL: Cap {vl_cap}+1
?vlarb VLFlowControlDisabledMask: {flow_control_mask:0x%08x}   ArbHighCap: {vl_arbitration_high_cap}  ArbLowCap: {vl_arbitration_low_cap}
!vlarb VLFlowControlDisabledMask: {flow_control_mask:0x%08x}
MulticastMask: {multicast_mask:%#x}    CollectiveMask: {collective_mask:%#x}
P_Key Enforcement: In: {partition_enforcement_inbound:Off|On:%3s} Out: {partition_enforcement_outbound:Off|On:%3s}
P_Keys        P_Key_8B:  {p_key_8b:0x%04x}   P_Key_10B: {p_key_10b:0x%04x}
MulticastPKeyTrapSuppressionEnabled: {multicast_p_key_trap_suppression:%2d}   ClientReregister {client_reregister:%2d}
PortMode ActiveOptimize: {active_optimize:Off|On:%3s} PassThru: {pass_through:Off|On:%3s} VLMarker: {vl_marker:Off|On:%3s} 16BTrapQuery: {trap_query_16b:Off|On:%3s}
FlitCtrlInterleave Distance Max: {distance_supported:%2d}  Enabled: {distance_enabled:%2d}
  MaxNestLevelTxEnabled: {max_nest_level_tx}  MaxNestLevelRxSupported: {max_nest_level_rx}
FlitCtrlPreemption MinInitial: {min_initial:flits} MinTail: {min_tail:flits} LargePktLim: {large_packet_limit:0x%02x}
  SmallPktLimit: {small_packet_limit:0x%02x} MaxSmallPktLimit {max_small_packet_limit:0x%02x} PreemptionLimit: {preemption_limit:0x%02x}
?has_max_lid MaxLID: {max_lid}
PortErrorActions: {error_action:%#x}: {actions}
BufferUnits:VL15Init {vl15_init:0x%04x} VL15CreditRate {vl15_credit_rate:0x%02x} CreditAck {credit_ack:%#x} BufferAlloc {buffer_alloc:%#x}
MTU  Supported: ({mtu_cap:%#x}) {mtu_cap:mtu} bytes
MTU  Active By VL:`

const portInfoEnd form = `
ReplayDepth Buffer {buffer_depth}; Wire {wire_depth}
DiagCode: {diag_code:0x%04x}    LedEnabled: {led_enabled:Off|On:%-3s}
LinkDownReason: {link_down_reason:down}    NeighborLinkDownReason: {neighbor_link_down_reason:down}
OverallBufferSpace: {overall_buffer_space:0x%04x}
Violations    M_Key: {m_key_violations:%-5d}     P_Key: {p_key_violations:%-5d}    Q_Key: {q_key_violations:%-5d}`

const workingLanes form = `LinkWidthDnGrd ActTx: {tx_width_active:width:%-2.2s} Rx: {rx_width_active:width:%-2.2s}`

const portInfoDotted form = `
lid flow_control_mask
?vlarb preempt_cap
vl_cap
?vlarb vl_high_limit..vl_arbitration_low_cap
PortStates.AsReg32@port_state sm_configuration_started..port_state led_enabled
PortPhysConfig.AsReg8@port_type port_type bundle_next_port bundle_lane collective_mask..master_sm_sl
partition_enforcement_inbound..neighbor_link_down_reason link_init_reason client_reregister..rx_width_active
PortLinkMode.AsReg16@link_mode_active link_mode_supported..link_mode_active
PortLTPCRCMode.AsReg16@crc_mode_active crc_mode_supported..crc_mode_active
PortMode.AsReg16@vl_marker active_optimize..packet_formats_enabled
FlitControl.Interleave.AsReg16@distance_enabled distance_supported..max_nest_level_rx
FlitControl.Preemption.MinInitial = {min_initial:flits}
FlitControl.Preemption.MinTail = {min_tail:flits}
large_packet_limit..preemption_limit
?has_max_lid max_lid`

const portInfoDottedBuffers form = `
pass_through_port..m_key_lease_period BufferUnits.AsReg32@vl15_init vl15_init..buffer_alloc master_sm_lid m_key
SubnetPrefix = {gid_prefix:%#x}`

const portInfoDottedNeighbor form = `
ipv6
IPAddrIPV4.addr = {ipv4:ipv4}
NeighborNodeGUID = {neighbor_node_guid:%#x}`

var errorActions = []flag{
	{31, "EBO", "ExcessiveBufferOverrun"},
	{23, "CE-EML", "FmConfigErrorExceedMulticastLimit"},
	{22, "CE-BCF", "FmConfigErrorBadControlFlit"},
	{21, "CE-BP", "FmConfigErrorBadPreempt"},
	{20, "CE-UVLM", "FmConfigErrorUnsupportedVLMarker"},
	{19, "CE-BCA", "FmConfigErrorBadCrdtAck"},
	{18, "CE-BCD", "FmConfigErrorBadCtrlDist"},
	{17, "CE-BTD", "FmConfigErrorBadTailDist"},
	{16, "CE-BHD", "FmConfigErrorBadHeadDist"},
	{13, "R-BVLM", "RcvErrorBadVLMarker"},
	{12, "R-PV15", "RcvErrorPreemptVL15"},
	{11, "R-PE", "RcvErrorPreemptError"},
	{9, "R-BMT", "RcvErrorBadMidTail"},
	{8, "", "RcvErrorReserved"},
	{7, "R-BSC", "RcvErrorBadSC"},
	{6, "R-BL2", "RcvErrorBadL2"},
	{5, "R-BDLID", "RcvErrorBadDLID"},
	{4, "R-BSLID", "RcvErrorBadSLID"},
	{3, "R-LTS", "RcvErrorPktLenTooShort"},
	{2, "R-LTL", "RcvErrorPktLenTooLong"},
	{1, "R-BPL", "RcvErrorBadPktLen"},
}

var capabilities = []flag{
	{22, "CN ", "IsCapabilityMaskNoticeSupported"},
	{20, "VDR ", "IsVendorClassSupported"},
	{19, "DM ", "IsDeviceManagementSupported"},
	{16, "CM ", "IsConnectionManagementSupported"},
	{5, "APM ", "IsAutomaticMigrationSupported"},
	{1, "SM ", "IsSM"},
}

var capabilities3 = []flag{
	{12, "ML ", "IsMAXLIDSupported"},
	{7, "SN ", "IsSnoopSupported"},
	{6, "aSC2VL ", "IsAsyncSC2VLSupported"},
	{5, "ARC ", "IsAddrRangeConfigSupported"},
	{4, "PT ", "IsPassThroughSupported"},
	{3, "SS ", "IsSharedSpaceSupported"},
	{2, "SG ", "IsSharedGroupSpaceSupported"},
	{1, "VLM ", "IsVLMarkerSupported"},
	{0, "VLr", "IsVLrSupported"},
}

func (p *printer) portInfos(r *opa.Reading) {
	for port, record := range r.Records() {
		p.linef("Port %d Info", cmp.Or(r.HFIPort, port))
		p.indented(3, func() { p.portInfo(record.Data, 0) })
	}
}

func (p *printer) portInfo(info opa.PortInfo, guid uint64) {
	mask3 := info.CapabilityMask3()
	s := of(mad.Record{Layout: &opa.PortInfoLayout, Data: info}).
		with("vlarb", when(mask3.VLScheduling() == opa.VLSchedulingTables), "has_max_lid", when(mask3&opa.Capability3MaxLID != 0))
	buffer := uint64(info.ReplayBufferDepthHigh())<<8 | uint64(info.ReplayBufferDepth())
	wire := uint64(info.ReplayWireDepthHigh())<<8 | uint64(info.ReplayWireDepth())
	if p.Dots {
		p.dottedPortInfo(s, buffer, wire)
		return
	}
	scheduling := words("VLARB ||Auto |", uint64(mask3.VLScheduling()))
	p.readable(s.with(
		"guid", list(guid, "", fmt.Sprintf("0x%016x", guid)),
		"why", whyNotUp(info),
		"permissive", when(info.LID() == opa.PermissiveLID),
		"capabilities", list(uint64(info.CapabilityMask()), "-", flagText(capabilities, uint64(info.CapabilityMask()))),
		"capabilities3", list(uint64(mask3), "-", flagText(capabilities3[:1], uint64(mask3))+scheduling+flagText(capabilities3[1:], uint64(mask3))),
		"actions", flagText(errorActions, uint64(info.ErrorAction())),
	), portInfo)
	p.virtualLanes(s)
	p.readable(s.with("buffer_depth", fmt.Sprintf("0x%02x", buffer), "wire_depth", fmt.Sprintf("0x%02x", wire)), portInfoEnd)
}

func (p *printer) virtualLanes(s scope) {
	var mtus []string
	var stalls, lives []uint64
	for vl, mtu := range s.numbers("neighbor_mtus") {
		queue := opa.PortInfo(s.Data).XmitQueues(vl)
		mtus = append(mtus, fmt.Sprintf("%02d:%5s", vl, words("mtu", mtu)))
		stalls, lives = append(stalls, uint64(queue.VLStallCount())), append(lives, uint64(queue.HoqLife()))
	}
	for row := range slices.Chunk(mtus, 8) {
		p.line(joined(" %s", row)[1:])
	}
	p.line("StallCnt/VL: " + joined("%2x", stalls))
	for vl := 0; vl < len(lives); vl += 8 {
		p.linef("HOQLife VL[%02d,%02d]:%s", vl, vl+7, joined(" 0x%02x", lives[vl:vl+8]))
	}
}

func (p *printer) dottedPortInfo(s scope, bufferDepth, wireDepth uint64) {
	p.dotted(s, portInfoDotted)
	p.dotFlags(s, "error_action", errorActions)
	p.dotted(s, portInfoDottedBuffers)
	for i, pair := range s.Layout.Field("neighbor_mtus").Bytes(s.Data) {
		label := fmt.Sprintf("MTUActive[%02d].STL_VL_TO_MTU.", i)
		p.dotHex(label+"AsReg8", uint64(pair))
		p.dotHex(label+"s.VL0_to_MTU", uint64(pair>>4))
		p.dotHex(label+"s.VL1_to_MTU", uint64(pair&0xf))
	}
	s.elements("xmit_queues", func(vl int, queue scope) {
		queue.prefix = fmt.Sprintf("XmitQ[%02d].", vl)
		p.dotted(queue, everything)
	})
	p.dotted(s, portInfoDottedNeighbor)
	p.dotFlags(s, "capability_mask", capabilities)
	p.dotFlags(s, "capability_mask3", capabilities3)
	mask3, diag := opa.PortInfo(s.Data).CapabilityMask3(), s.number("diag_code")
	p.dot("CapabilityMask3.s.VLSchedulingConfig", list(uint64(mask3), "", words("VLArb||Automatic|", uint64(mask3.VLScheduling()))))
	p.dotted(s, "overall_buffer_space diag_code")
	p.dotHex("DiagCode.s.UniversalDiagCode", diag>>12)
	p.dotHex("DiagCode.s.VendorDiagCode", diag>>1&0x7ff)
	p.dotHex("DiagCode.s.Chain", diag&1)
	p.dotHex("ReplayDepth.BufferDepth", bufferDepth)
	p.dotHex("ReplayDepth.WireDepth", wireDepth)
	p.dotted(s, "mgmt_allowed..local_port_num")
}

// whyNotUp is the remark after the state of a port that is in Init or Down.
func whyNotUp(info opa.PortInfo) string {
	switch state := info.PortStates().PortState(); {
	case state == mad.PortStateInit && info.LinkInitReason() != 0:
		return " (" + words("init", uint64(info.LinkInitReason())) + ")"
	case state == mad.PortStateDown:
		return whyDown(info)
	}
	return ""
}

func whyDown(info opa.PortInfo) string {
	reason := uint64(cmp.Or(info.LinkDownReason(), info.NeighborLinkDownReason()))
	return list(reason, "", " ("+words("down", reason)+")")
}

const portState form = `
Port {port}: PortState: {port_state:state:%-6s}  PhysState: {phys_state:phys:%-8s}
          OfflineDisabledReason: {offline_reason:offline:%-14s}  LedEnabled: {led_enabled:Off|On:%-3s}
          IsSMConfigurationStarted {sm_configuration_started:False|True:%-5s}   NeighborNormal: {neighbor_normal:False|True:%-5s}
          ` + workingLanes

func (p *printer) portStates(r *opa.Reading) {
	for port, record := range r.Records() {
		number := strconv.Itoa(cmp.Or(r.HFIPort, port))
		p.fill(scope{record, texts{"port": number}, "Port[" + number + "]."}, portState, "PortStates.AsReg32@port_state "+everything)
	}
}
