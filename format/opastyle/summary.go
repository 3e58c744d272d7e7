package opastyle

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

const summaryHead form = `
?guid ?addressed {name:%-34s} PortGID:{gid_prefix:0x%016x}:{guid}
?guid !addressed {name:%-34s} PortGUID:0x{guid}
!guid {name:%-34s}`

const summary form = `
!up !off PhysicalState: {phys_state:phys:%-14s}{down_reason}
!up ?off ?down_reason PhysicalState: {phys_state:phys:%-14s}{down_reason} OfflineDisabledReason: {offline_reason:offline:%-14s}
!up ?off !down_reason PhysicalState: {phys_state:phys:%-14s}   OfflineDisabledReason: {offline_reason:offline:%-14s}
!up LinkSpeed      En: {link_speed_enabled:speed:%-12s} Sup: {link_speed_supported:speed:%-12s}
!up LinkWidth      En: {link_width_enabled:width:%-12s} Sup: {link_width_supported:width:%-12s}
!up LCRC           En: {crc_mode_enabled:crc:%-8s}     Sup: {crc_mode_supported:crc:%-8s}
?up !armed PortState:     {port_state:state}{why}
?armed PortState:     {port_state:state} NeighborNormal: {neighbor_normal:False|True}
?up LinkSpeed      Act: {link_speed_active:speed:%-12s} En: {link_speed_enabled:speed:%-12s}
?up LinkWidth      Act: {link_width_active:width:%-12s} En: {link_width_enabled:width:%-12s}
?up ` + workingLanes + `  En: {downgrade_enabled:width:%-12s}
?up !mgmt LCRC           Act: {crc_mode_active:crc:%-8s}     En: {crc_mode_enabled:crc:%-8s}
?mgmt LCRC           Act: {crc_mode_active:crc:%-8s}     En: {crc_mode_enabled:crc:%-8s}       Mgmt: {mgmt:%-5s}
?addressed LID: {lid:0x%08x}-{last_lid}       SM LID: {master_sm_lid:0x%08x} SL: {master_sm_sl:%-2d}`

const summaryHeadDotted form = `
PortName = {name}
?guid PortGUID = 0x{guid}`

const summaryDotted form = `
?addressed SubnetPrefix = {gid_prefix:%#x}
?down phys_state
?down ?down_reason link_down_reason neighbor_link_down_reason
?down ?off offline_reason
!down port_state
?init link_init_reason
?armed neighbor_normal
!up link_speed_enabled link_speed_supported link_width_enabled link_width_supported
!up downgrade_enabled downgrade_supported crc_mode_enabled crc_mode_supported
?up link_speed_active link_speed_enabled link_width_active link_width_enabled
?up downgrade_enabled..rx_width_active crc_mode_enabled crc_mode_active
?mgmt Mgmt = {mgmt}
?addressed lid
?addressed LMC = {lmc:%#x}
?addressed master_sm_lid
?addressed MasterSMSL = {master_sm_sl:%#x}`

const traffic form = `
Xmit Data: {xmit_mb:%18s} MB Pkts: {xmit_pkts:%20d}
Recv Data: {rcv_mb:%18s} MB Pkts: {rcv_pkts:%20d}
Link Quality: {link_quality} ({link_quality:Down|Bad|Poor|Good|VeryGood|Excellent|???})`

const trafficDotted form = `
XmitDataMB = {xmit_mb}
XmitPkts = {xmit_pkts}
RcvDataMB = {rcv_mb}
RcvPkts = {rcv_pkts}
LinkQualityIndicator = {link_quality}`

// Summary prints a port as opainfo does, with its cable at that level of detail.
func Summary(port *opa.Summary, detail int, o Options) string {
	p, info, states := &printer{Options: o}, port.Info, port.Info.PortStates()
	state := states.PortState()
	addressed := state == mad.PortStateArmed || state == mad.PortStateActive
	// In Init, only a switch at the far end has said whether this node may manage.
	var management string
	if addressed || state == mad.PortStateInit && info.NeighborNodeType() == 1 && info.NeighborPortNum() != 0 {
		management = "False"
		if slices.Contains(port.PKeys, mad.FullPKey) {
			management = "True"
		}
	}
	s := of(mad.Record{Layout: &opa.PortInfoLayout, Data: info}).with(
		"name", format.Escape(port.Name), "guid", list(port.GUID, "", fmt.Sprintf("%016x", port.GUID)),
		"down", when(state == mad.PortStateDown), "init", when(state == mad.PortStateInit), "armed", when(state == mad.PortStateArmed),
		"up", when(states.IsUp()), "off", when(states.IsOff()), "addressed", when(addressed), "mgmt", management,
		"why", whyNotUp(info), "down_reason", whyDown(info), "last_lid", fmt.Sprintf("0x%08x", info.LID()+1<<info.LMC()-1))
	p.fill(s, summaryHead, summaryHeadDotted)
	if !p.Dots {
		p.indent = 3
	}
	p.fill(s, summary, summaryDotted)
	p.cable(port.Cable, detail)
	if port.Status != nil {
		megabytes := func(flits uint64) string { return strconv.FormatUint(flits/(1e6/opa.FlitBytes), 10) }
		status := of(mad.Record{Layout: &opa.PortStatusLayout, Data: port.Status})
		p.fill(status.with("xmit_mb", megabytes(port.Status.XmitData()), "rcv_mb", megabytes(port.Status.RcvData())), traffic, trafficDotted)
	}
	return p.out.String()
}

// FullSummary prints a port as opainfo -o info does: its name, and all of its PortInfo.
func FullSummary(port *opa.Summary, o Options) string {
	p := &printer{Options: o}
	p.line(format.Escape(port.Name))
	p.indented(3, func() { p.portInfo(port.Info, port.GUID) })
	return p.out.String()
}
