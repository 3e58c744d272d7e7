package sim

import (
	"math"
	"math/bits"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const (
	extendedSpeedsBit = 1 << 31 // of a PortInfo modifier
	noExtendedSpeeds  = 30      // as LinkSpeedExtEnabled

	legacySpeeds   = fabric.SDR | fabric.DDR | fabric.QDR
	extendedSpeeds = fabric.FDR | fabric.EDR | fabric.HDR | fabric.NDR
)

// vlCounts and wireWidths are indexed by the code and by the bit on the wire.
var (
	vlCounts   = []int{0, 1, 2, 4, 8, 15}
	wireWidths = []fabric.Width{fabric.Width1x, fabric.Width4x, fabric.Width8x, fabric.Width12x, fabric.Width2x}
)

func encodeWidths(widths fabric.Width) (wire mad.LinkWidth) {
	for bit, width := range wireWidths {
		if widths&width != 0 {
			wire |= 1 << bit
		}
	}
	return wire
}

func encodeSpeeds(speeds fabric.Speed) (mad.LinkSpeed, mad.LinkSpeedExt, mad.LinkSpeedExt2) {
	return mad.LinkSpeed(speeds & legacySpeeds), mad.LinkSpeedExt(speeds & extendedSpeeds / fabric.FDR), mad.LinkSpeedExt2(speeds & fabric.XDR / fabric.XDR)
}

func encodeMTU(bytes int) mad.MTU { return mad.MTU(bits.Len(uint(bytes)) - 8) }

func encodeVLs(count int) mad.VLs { return mad.VLs(max(slices.Index(vlCounts, count), 1)) }

func capabilities(p *fabric.Port) (mask mad.Capability, mask2 mad.Capability2) {
	mask = mad.CapabilityTrap | mad.CapabilitySLMapping | mad.CapabilityLEDInfo | mad.CapabilitySystemImageGUID | mad.CapabilityVendorClass
	if p.Node.IsSwitch() {
		mask |= mad.CapabilityMulticastFDBTop
	} else {
		mask |= mad.CapabilityCommunicationManagement | mad.CapabilityCapabilityMaskNotice | mad.CapabilityClientReregistration
	}
	if p.IsSM {
		mask |= mad.CapabilityIsSM
	}
	top := p.SpeedsSupported.Best()
	if top >= fabric.FDR {
		mask |= mad.CapabilityExtendedSpeeds
	}
	if top >= fabric.EDR {
		mask2 |= mad.Capability2PortInfoExtended
	}
	if top >= fabric.HDR {
		mask2 |= mad.Capability2HDR
	}
	if top >= fabric.NDR {
		mask2 |= mad.Capability2NDR
	}
	if top >= fabric.XDR {
		mask2 |= mad.Capability2ExtendedSpeeds2 | mad.Capability2XDR
	}
	if top >= fabric.HDR || slices.ContainsFunc(p.Node.Ports, supports2x) {
		mask2 |= mad.Capability2Width2x
	}
	if mask2 != 0 {
		mask |= mad.CapabilityMask2
	}
	return mask, mask2
}

func supports2x(p *fabric.Port) bool { return p != nil && p.WidthsSupported&fabric.Width2x != 0 }

// portSettings fills in the fields of PortInfo that have no bearing on the simulation, and the keys.
func (s *Sim) portSettings(p *fabric.Port, info mad.PortInfo) {
	if written := s.portInfos[p]; written != nil {
		copy(info, written)
		return
	}
	info.SetLinkDownDefaultState(mad.PhysStatePolling)
	info.SetLocalPhyErrors(8)
	info.SetOverrunErrors(8)
	if p.IsEndPort() {
		info.SetMKey(s.mKey.key)
		info.SetMKeyProtectBits(s.mKey.level)
		info.SetGIDPrefix(mad.DefaultPrefix)
		info.SetSubnetTimeout(subnetTimeout)
	} else {
		info.SetVLStallCount(7)
		info.SetHoqLife(subnetTimeout)
	}
}

// ownSettings returns the port's settings, to be changed in place.
func (s *Sim) ownSettings(p *fabric.Port) mad.PortInfo {
	info := mad.NewPortInfo()
	s.portSettings(p, info)
	s.portInfos[p] = info
	return info
}

func (s *Sim) portInfo(p, at *fabric.Port, info mad.PortInfo) {
	s.portSettings(p, info)
	if p.IsEndPort() {
		mask, mask2 := capabilities(p)
		info.SetCapabilityMask(mask)
		info.SetCapabilityMask2(mask2)
		info.SetLID(uint16(p.LID))
		info.SetLMC(p.LMC)
		info.SetMasterSMLID(uint16(p.SMLID))
		info.SetGUIDCap(guidCap)
		info.SetRespTimeValue(16)
	}
	info.SetLocalPortNum(uint8(at.Number))
	info.SetPortState(p.State)
	info.SetPhysState(p.PhysState)
	info.SetNeighborMTU(encodeMTU(p.MTU))
	info.SetMTUCap(encodeMTU(p.MTUCap))
	info.SetOperationalVLs(encodeVLs(p.VLs))
	info.SetVLCap(encodeVLs(p.VLCap))
	info.SetVLArbitrationHighCap(vlWeights)
	info.SetVLArbitrationLowCap(vlWeights)

	info.SetLinkWidthSupported(encodeWidths(p.WidthsSupported))
	info.SetLinkWidthEnabled(encodeWidths(p.WidthsEnabled))
	info.SetLinkWidthActive(encodeWidths(p.Width))

	legacy, ext, ext2 := encodeSpeeds(p.SpeedsSupported)
	info.SetLinkSpeedSupported(legacy)
	info.SetLinkSpeedExtSupported(ext)
	info.SetLinkSpeedExtSupported2(ext2)
	legacy, ext, ext2 = encodeSpeeds(p.SpeedsEnabled)
	info.SetLinkSpeedEnabled(legacy)
	info.SetLinkSpeedExtEnabled(ext)
	info.SetLinkSpeedExtEnabled2(ext2)
	// The older fields show their own top speed while a faster one is active.
	active := p.Speed
	if !isUp(p) {
		active = fabric.SDR
	}
	legacy, ext, ext2 = encodeSpeeds(active | min(active, fabric.QDR) | min(active, fabric.NDR))
	info.SetLinkSpeedActive(legacy)
	info.SetLinkSpeedExtActive(ext)
	info.SetLinkSpeedExtActive2(ext2)
}

func (s *Sim) servePortInfo(q *query) mad.Status {
	p := q.port(q.modifier &^ extendedSpeedsBit)
	if p == nil || q.set && !s.setPortInfo(p, q.given) {
		return mad.StatusBadField
	}
	s.portInfo(p, q.at, q.data)
	return 0
}

// storedPortFields are written by a Set and only read back.
var storedPortFields = []string{
	"m_key", "gid_prefix", "m_key_lease_period", "link_down_default_state", "m_key_protect_bits", "master_sm_sl",
	"vl_high_limit", "init_type_reply", "vl_stall_count", "hoq_life", "partition_enforcement_inbound",
	"partition_enforcement_outbound", "filter_raw_inbound", "filter_raw_outbound", "m_key_violations",
	"p_key_violations", "q_key_violations", "multicast_p_key_trap_suppression", "subnet_timeout",
	"local_phy_errors", "overrun_errors",
}

// setPortInfo applies a Set, or refuses all of it. New widths and speeds count from the link's next training.
func (s *Sim) setPortInfo(p *fabric.Port, to mad.PortInfo) bool {
	widths, widthsOK := enabledWidths(p, to)
	speeds, speedsOK := enabledSpeeds(p, to)
	if !widthsOK || !speedsOK || !validStates(p, to) || p.IsEndPort() && !validLIDs(to) ||
		to.NeighborMTU() < mad.MTU256 || to.NeighborMTU() > encodeMTU(p.MTUCap) || to.OperationalVLs() > encodeVLs(p.VLCap) {
		return false
	}
	settings := s.ownSettings(p)
	for _, name := range storedPortFields {
		if f := mad.PortInfoLayout.Field(name); !f.HasNoOp || f.Uint(to) != f.NoOp {
			f.SetUint(settings, f.Uint(to))
		}
	}
	p.WidthsEnabled, p.SpeedsEnabled, p.MTU = widths, speeds, 128<<to.NeighborMTU()
	if vls := to.OperationalVLs(); vls != mad.VLsNoChange {
		p.VLs = vlCounts[vls]
	}
	if p.IsEndPort() {
		s.sm.stale = s.sm.stale || p.LID != uint32(to.LID()) || p.LMC != to.LMC()
		p.LID, p.LMC, p.SMLID = uint32(to.LID()), to.LMC(), uint32(to.MasterSMLID())
	}
	switch state, phys := to.PortState(), to.PhysState(); {
	case phys != mad.PhysStateNoChange:
		p.PhysState = phys
		s.retrain(p)
	case state == mad.PortStateDown:
		s.retrain(p)
	case state != mad.PortStateNoChange:
		p.State, s.sm.stale = state, true
	}
	return true
}

func validLIDs(to mad.PortInfo) bool {
	return to.LID() != 0 && int(to.LID())+1<<to.LMC() <= mad.FirstMulticastLID &&
		to.MasterSMLID() != 0 && to.MasterSMLID() < mad.FirstMulticastLID
}

// validStates refuses, among others, the echo of an active port's own states.
func validStates(p *fabric.Port, to mad.PortInfo) bool {
	switch state, phys := to.PortState(), to.PhysState(); {
	case state == mad.PortStateArmed || state == mad.PortStateActive:
		return phys == mad.PhysStateNoChange && p.State == state-1
	case p.Number == 0: // it has no link to take down
		return state == mad.PortStateNoChange && phys == mad.PhysStateNoChange
	default:
		return state <= mad.PortStateDown && phys <= mad.PhysStateDisabled
	}
}

func enabledWidths(p *fabric.Port, to mad.PortInfo) (fabric.Width, bool) {
	switch wire := to.LinkWidthEnabled(); wire {
	case 0:
		return p.WidthsEnabled, true
	case math.MaxUint8:
		return p.WidthsSupported, true
	default:
		return fabric.WidthOf(wire), wire&^encodeWidths(p.WidthsSupported) == 0
	}
}

func enabledSpeeds(p *fabric.Port, to mad.PortInfo) (speeds fabric.Speed, ok bool) {
	speeds, ok = p.SpeedsEnabled, true
	// Each field covers a group of speeds; zero leaves them, and all ones enables what is supported.
	update := func(group, lowest fabric.Speed, wire, all uint8) {
		wanted := fabric.Speed(wire) * lowest
		if wire == all {
			wanted = p.SpeedsSupported & group
		}
		if wire != 0 {
			speeds, ok = speeds&^group|wanted, ok && wanted&^(p.SpeedsSupported&group) == 0
		}
	}
	update(legacySpeeds, fabric.SDR, uint8(to.LinkSpeedEnabled()), 15)
	if to.LinkSpeedExtEnabled() == noExtendedSpeeds {
		return speeds &^ (extendedSpeeds | fabric.XDR), ok
	}
	update(extendedSpeeds, fabric.FDR, uint8(to.LinkSpeedExtEnabled()), 31)
	update(fabric.XDR, fabric.XDR, uint8(to.LinkSpeedExtEnabled2()), 7)
	return speeds, ok
}

func serveMellanoxPortInfo(q *query) mad.Status {
	p := q.port(q.modifier)
	if p == nil {
		return mad.StatusBadField
	}
	if !isMellanox(p.Node) && p.SpeedsSupported&fabric.FDR10 == 0 {
		return mad.StatusBadAttribute
	}
	if q.set {
		p.SpeedsEnabled &^= fabric.FDR10
		if mad.MellanoxPortInfo(q.given).LinkSpeedEnabled()&mad.MellanoxSpeedFDR10 != 0 {
			p.SpeedsEnabled |= p.SpeedsSupported & fabric.FDR10
		}
	}
	wire := func(speeds fabric.Speed) mad.MellanoxSpeed {
		return mad.MellanoxSpeed(speeds & fabric.FDR10 / fabric.FDR10)
	}
	info := mad.MellanoxPortInfo(q.data)
	info.SetLinkSpeedSupported(wire(p.SpeedsSupported))
	info.SetLinkSpeedEnabled(wire(p.SpeedsEnabled))
	if isUp(p) {
		info.SetLinkSpeedActive(wire(p.Speed))
	}
	return 0
}

func servePortInfoExtended(q *query) mad.Status {
	if _, mask2 := capabilities(q.at.EndPort()); mask2&mad.Capability2PortInfoExtended == 0 {
		return mad.StatusBadAttribute
	}
	p := q.port(q.modifier)
	if p == nil {
		return mad.StatusBadField
	}
	const fecModeSupported = 1
	info := mad.PortInfoExtended(q.data)
	info.SetCapabilityMask(fecModeSupported)
	if isUp(p) && p.Speed >= fabric.EDR {
		info.SetFECModeActive(mad.FECModeRS)
	}
	return 0
}
