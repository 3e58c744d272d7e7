package fabric

import (
	"time"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// NewNode makes a node from its NodeInfo.
func NewNode(info NodeInfo) *Node {
	return &Node{
		GUID: info.NodeGUID(), SystemGUID: info.SystemImageGUID(), Type: info.NodeType(),
		VendorID: info.VendorID(), DeviceID: info.DeviceID(), Revision: info.Revision(), NumPorts: int(info.NumPorts()),
		Info: recordOf(info), Seen: time.Now(),
	}
}

// AddNodeRecord enters the end port that the SA describes, and its node if that is new.
func (f *Fabric) AddNodeRecord(data []byte) *Port {
	if f.OmniPath {
		record := opa.NodeRecord(data)
		return f.addEndPort(record.NodeInfo(), record.NodeDescription().Description(), record.LID())
	}
	record := mad.NodeRecord(data)
	return f.addEndPort(record.NodeInfo(), record.NodeDescription().Description(), uint32(record.LID()))
}

func (f *Fabric) addEndPort(info NodeInfo, description string, lid uint32) *Port {
	n := f.Node(info.NodeGUID())
	if n == nil {
		n = NewNode(info)
		n.Description = description
		f.Add(n)
	}
	number := int(info.LocalPortNum())
	if n.IsSwitch() {
		number = 0
	}
	p := n.AddPort(number)
	p.GUID, p.LID = info.PortGUID(), lid
	return p
}

// SetSwitchInfo takes over a switch's SwitchInfo.
func (n *Node) SetSwitchInfo(data []byte) {
	if n.speaksOmniPath() {
		n.setOmniPathSwitchInfo(data)
		return
	}
	info := mad.SwitchInfo(data)
	n.SwitchInfo = mad.Record{Layout: &mad.SwitchInfoLayout, Data: info[:mad.SwitchInfoLayout.Size]}
	n.EnhancedPort0, n.LinearFDBTop = info.EnhancedPort0(), uint32(info.LinearFDBTop())
}

// SetInfo takes over a PortInfo. Which speed fields count depends on the end port's
// capabilities, so without a switch's port 0 its other ports' speeds stay unknown.
func (p *Port) SetInfo(data []byte) {
	if p.Node.speaksOmniPath() {
		p.setOmniPathInfo(data)
		return
	}
	info := mad.PortInfo(data)
	p.Info = mad.Record{Layout: &mad.PortInfoLayout, Data: info[:mad.PortInfoLayout.Size]}
	p.State, p.PhysState = info.PortState(), info.PhysState()
	if p.IsEndPort() {
		p.LID, p.LMC, p.SMLID = uint32(info.LID()), info.LMC(), uint32(info.MasterSMLID())
		p.IsSM = info.CapabilityMask()&mad.CapabilityIsSM != 0
	}
	p.WidthsSupported, p.WidthsEnabled = WidthOf(info.LinkWidthSupported()), WidthOf(info.LinkWidthEnabled())
	p.MTUCap, p.VLCap = mtuBytes(info.MTUCap()), VLCount(info.VLCap())
	var active Speed
	if end := p.EndPort(); end.IsEndPort() && end.Info.Layout != nil {
		active, p.SpeedsSupported, p.SpeedsEnabled = speeds(info, end.Info.Data)
	}
	// A port that is down shows leftovers in its active fields.
	if p.State != mad.PortStateDown {
		p.Width, p.Speed = WidthOf(info.LinkWidthActive()).Best(), active
		p.MTU, p.VLs = mtuBytes(info.NeighborMTU()), VLCount(info.OperationalVLs())
	}
}

// SetMellanoxInfo adds FDR10, which PortInfo shows as QDR.
func (p *Port) SetMellanoxInfo(info mad.MellanoxPortInfo) {
	fdr10 := func(speed mad.MellanoxSpeed) Speed { return Speed(speed&mad.MellanoxSpeedFDR10) * FDR10 }
	p.SpeedsSupported |= fdr10(info.LinkSpeedSupported())
	p.SpeedsEnabled |= fdr10(info.LinkSpeedEnabled())
	if p.Speed == QDR {
		p.Speed = max(QDR, fdr10(info.LinkSpeedActive()))
	}
}

// ExtendedSpeedsOff, as LinkSpeedExtEnabled, turns all extended speeds off.
const ExtendedSpeedsOff = 30

func speeds(info, endPort mad.PortInfo) (active, supported, enabled Speed) {
	const legacy, extended = 0x7, 0xf
	active = Speed(info.LinkSpeedActive() & legacy)
	supported, enabled = Speed(info.LinkSpeedSupported()&legacy), Speed(info.LinkSpeedEnabled()&legacy)
	mask := endPort.CapabilityMask()
	if mask&mad.CapabilityExtendedSpeeds != 0 {
		active |= Speed(info.LinkSpeedExtActive()) * FDR
		supported |= Speed(info.LinkSpeedExtSupported()) * FDR
		if set := info.LinkSpeedExtEnabled(); set != ExtendedSpeedsOff {
			enabled |= Speed(set&extended) * FDR
		}
	}
	if mask&mad.CapabilityMask2 != 0 && endPort.CapabilityMask2()&mad.Capability2ExtendedSpeeds2 != 0 {
		active |= Speed(info.LinkSpeedExtActive2()&mad.LinkSpeedExt2XDR) * XDR
		supported |= Speed(info.LinkSpeedExtSupported2()&mad.LinkSpeedExt2XDR) * XDR
		enabled |= Speed(info.LinkSpeedExtEnabled2()&mad.LinkSpeedExt2XDR) * XDR
		if info.LinkSpeedExtActive2() > mad.LinkSpeedExt2XDR {
			return 0, supported, enabled // faster than any that has a name
		}
	}
	return active.Best(), supported, enabled
}

var wireWidths = [...]struct {
	wire  mad.LinkWidth
	width Width
}{
	{mad.LinkWidth1x, Width1x}, {mad.LinkWidth2x, Width2x}, {mad.LinkWidth4x, Width4x},
	{mad.LinkWidth8x, Width8x}, {mad.LinkWidth12x, Width12x},
}

// WidthOf converts a PortInfo's set of widths.
func WidthOf(wire mad.LinkWidth) (set Width) {
	for _, w := range wireWidths {
		if wire&w.wire != 0 {
			set |= w.width
		}
	}
	return set
}

func mtuBytes(code mad.MTU) int {
	if code < mad.MTU256 || code > mad.MTU4096 {
		return 0
	}
	return 128 << code
}

// VLCount converts a PortInfo's code for a number of data VLs; it is zero for an invalid one.
func VLCount(code mad.VLs) int {
	if code < mad.VLs1 || code > mad.VLs15 {
		return 0
	}
	return min(1<<(code-1), 15)
}
