package sim

import (
	"cmp"
	"encoding/binary"
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// fillOfPort fills in an attribute of a port, and reports whether the port has it.
func (s *Sim) fillOfPort(q *query, p *fabric.Port, r mad.Record, section int) bool {
	switch r.Layout {
	case &opa.PortInfoLayout:
		if s.omniPathPortInfo(p, q.at, r.Data); q.hideKey {
			opa.PortInfo(r.Data).SetMKey(0)
		}
	case &opa.LedInfoLayout:
		copy(r.Data, s.settings[setting{port: p, class: mad.ClassSMP, id: opa.AttrLedInfo}])
	case &opa.PortStateInfoLayout:
		info := opa.PortStateInfo(r.Data)
		portStates(p, info.PortStates())
		info.SetTxWidthActive(workingLanes(p))
		info.SetRxWidthActive(workingLanes(p))
	case &opa.SCToVLrLayout, &opa.SCToVLtLayout, &opa.SCToVLntLayout:
		fillChannels(r.Data, p.VLs)
		return p.Number != 0 || r.Layout != &opa.SCToVLntLayout
	case &opa.BufferControlTableLayout:
		table := opa.BufferControlTable(r.Data)
		table.SetSharedLimit(1024)
		table.VLs(managementVL).SetDedicated(68)
		for vl := range p.VLs {
			table.VLs(vl).SetDedicated(128)
			table.VLs(vl).SetShared(1024)
		}
		return p.Number != 0
	case &opa.VLArbitrationLayout:
		for vl := range p.VLs {
			if entry := opa.VLArbitration(r.Data).Entries(vl); section == opa.SectionLow {
				entry.SetVL(uint8(vl))
				entry.SetWeight(160)
			}
		}
	case &opa.PreemptionMatrixLayout:
		return section == opa.SectionMatrix
	case &opa.SwitchPortCongestionSettingLayout:
		opa.SwitchPortCongestionSetting(r.Data).SetValid(p.Number != 0)
		opa.SwitchPortCongestionSetting(r.Data).SetThreshold(8)
	}
	return true
}

func portStates(p *fabric.Port, states opa.PortStates) {
	states.SetPortState(p.State)
	states.SetPhysState(p.PhysState)
	states.SetSMConfigurationStarted(p.State > mad.PortStateInit)
	states.SetNeighborNormal(p.State > mad.PortStateInit)
	if p.PhysState == mad.PhysStateDisabled {
		states.SetOfflineReason(opa.OfflineReasonSMADisabled)
	} else if p.Peer == nil && p.Number != 0 {
		states.SetPhysState(mad.PhysStateOffline)
		states.SetOfflineReason(opa.OfflineReasonNoLocMedia)
	}
}

func workingLanes(p *fabric.Port) opa.LinkWidth {
	if !isUp(p) {
		return 0
	}
	return opa.LinkWidth(p.Width)
}

func omniPathMTU(bytes int) opa.MTU {
	if bytes > opa.MTU8192.Bytes() {
		return opa.MTU10240
	}
	return opa.MTU(encodeMTU(bytes))
}

func (s *Sim) omniPathPortInfo(p, at *fabric.Port, info opa.PortInfo) {
	const omniPathMode = 4
	speeds := func(set fabric.Speed) opa.LinkSpeed { return opa.LinkSpeed(set / fabric.OPA12G) }
	portStates(p, info.PortStates())
	info.SetLocalPortNum(uint8(at.Number))
	if p.IsEndPort() {
		info.SetLID(p.LID)
		info.SetLMC(p.LMC)
		info.SetMasterSMLID(p.SMLID)
		info.SetGIDPrefix(mad.DefaultPrefix)
		info.SetMKey(s.mKey.key)
		info.SetMKeyProtectBits(s.mKey.level)
		info.SetSubnetTimeout(subnetTimeout)
		info.SetRespTimeValue(16)
		info.SetCapabilityMask3(opa.Capability3SharedSpace | opa.Capability3VLr)
		if p.IsSM {
			info.SetCapabilityMask(mad.CapabilityIsSM)
		}
	}
	if info.SetPortType(opa.PortTypeStandard); p.Number == 0 {
		info.SetPortType(opa.PortTypeFixed)
	}
	info.SetVLCap(uint8(p.VLCap))
	info.SetOperationalVLs(uint8(p.VLs))
	info.SetVLArbitrationHighCap(vlWeights)
	info.SetVLArbitrationLowCap(vlWeights)
	info.SetMTUCap(omniPathMTU(p.MTUCap))
	info.SetNeighborMTUs(managementVL, opa.MTU2048)
	for vl := range p.VLs {
		info.SetNeighborMTUs(vl, omniPathMTU(p.MTU))
	}
	info.SetLinkWidthSupported(opa.LinkWidth(p.WidthsSupported))
	info.SetLinkWidthEnabled(opa.LinkWidth(p.WidthsEnabled))
	info.SetDowngradeSupported(opa.LinkWidth(p.WidthsSupported))
	info.SetDowngradeEnabled(opa.LinkWidth(p.WidthsSupported))
	info.SetLinkSpeedSupported(speeds(p.SpeedsSupported))
	info.SetLinkSpeedEnabled(speeds(p.SpeedsEnabled))
	info.SetLinkModeSupported(omniPathMode)
	info.SetLinkModeEnabled(omniPathMode)
	info.SetCRCModeSupported(opa.CRCMode14 | opa.CRCMode16)
	info.SetCRCModeEnabled(opa.CRCMode14 | opa.CRCMode16)
	info.SetPacketFormatsSupported(opa.PacketFormat9B | opa.PacketFormat16B)
	info.SetPacketFormatsEnabled(opa.PacketFormat9B)
	if !isUp(p) {
		return
	}
	info.SetLinkSpeedActive(speeds(p.Speed))
	info.SetLinkModeActive(omniPathMode)
	info.SetCRCModeActive(opa.CRCMode14)
	info.SetLinkWidthActive(workingLanes(p))
	info.SetTxWidthActive(workingLanes(p))
	info.SetRxWidthActive(workingLanes(p))
	if p.Peer != nil {
		// A damaged cable loses its lanes after the link has trained.
		info.SetLinkWidthActive(opa.LinkWidth((p.WidthsEnabled & p.Peer.WidthsEnabled).Best()))
		info.SetNeighborNodeGUID(p.Peer.Node.GUID)
		info.SetNeighborPortNum(uint8(p.Peer.Number))
		info.SetMgmtAllowed(true)
		if p.Peer.Node.IsSwitch() {
			info.SetNeighborNodeType(1)
		}
	}
}

// setOmniPathPort takes over the physical state and the enabled rates, and ignores the other fields.
func (s *Sim) setOmniPathPort(q *query) mad.Status {
	p, to := q.tablePort(q.modifier&0xff), opa.PortInfo(q.given)
	widths, speeds := fabric.Width(to.LinkWidthEnabled()), fabric.Speed(to.LinkSpeedEnabled())*fabric.OPA12G
	state, phys := to.PortStates().PortState(), to.PortStates().PhysState()
	if p == nil || q.modifier>>24 != 1 || widths&^p.WidthsSupported != 0 || speeds&^p.SpeedsSupported != 0 ||
		state > mad.PortStateDown || phys > mad.PhysStateDisabled || phys == mad.PhysStateSleep || p.Number == 0 {
		return mad.StatusBadField
	}
	p.WidthsEnabled, p.SpeedsEnabled = cmp.Or(widths, p.WidthsEnabled), cmp.Or(speeds, p.SpeedsEnabled)
	if p.PhysState = cmp.Or(phys, p.PhysState); phys != mad.PhysStateNoChange || state == mad.PortStateDown {
		s.retrain(p)
	}
	return 0
}

func serveCable(q *query) mad.Status {
	number, address, length := opa.CableRequest(q.modifier)
	p := q.tablePort(uint32(number))
	if p == nil || p.Peer == nil || address%opa.PageSize+length > opa.PageSize || length > len(q.data) {
		return mad.StatusBadField
	}
	if memory := cableMemory(p); address < len(memory) {
		copy(q.data, memory[address:][:length])
	}
	return 0
}

// cableMemory is that of a QSFP28: 2 m of copper to a host, or 10 m of optical cable between switches.
func cableMemory(p *fabric.Port) []byte {
	const qsfp28, noConnector, copper = 0x11, 0x23, 0xa0
	memory, link := make([]byte, 2*opa.PageSize), p.Link()
	text := func(at, length int, text string) { copy(memory[at:], fmt.Sprintf("%-*s", length, text)) }
	memory[0], memory[128], memory[130], memory[140], memory[222] = qsfp28, qsfp28, noConnector, 0xff, 103
	memory[146], memory[147] = 2, copper
	text(148, 16, "Simulated")
	text(168, 16, "SIM-DAC-2M")
	text(184, 2, "A1")
	text(196, 16, fmt.Sprintf("SIM%06X%03d", link.A.Node.GUID&0xffffff, link.A.Number))
	text(212, 8, "240115")
	if link.B.Node.IsSwitch() {
		memory[129], memory[146], memory[147] = 0x80, 10, 0
		text(168, 16, "SIM-AOC-10M")
		binary.BigEndian.PutUint16(memory[22:], uint16(35+p.Number%8)<<8)
		binary.BigEndian.PutUint16(memory[26:], 33000)
	}
	for _, sum := range [][2]int{{128, 191}, {192, 223}} {
		for _, b := range memory[sum[0]:sum[1]] {
			memory[sum[1]] += b
		}
	}
	return memory
}
