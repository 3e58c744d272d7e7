package fabric

import (
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// NodeInfo is a mad.NodeInfo or an opa.NodeInfo, which differ only in where the fields are.
type NodeInfo interface {
	NodeType() mad.NodeType
	NumPorts() uint8
	SystemImageGUID() uint64
	NodeGUID() uint64
	PortGUID() uint64
	PartitionCap() uint16
	DeviceID() uint16
	Revision() uint32
	LocalPortNum() uint8
	VendorID() uint32
}

// NodeInfoOf views either fabric's NodeInfo.
func NodeInfoOf(record mad.Record) NodeInfo {
	if record.Layout == &opa.NodeInfoLayout {
		return opa.NodeInfo(record.Data)
	}
	return mad.NodeInfo(record.Data)
}

func recordOf(info NodeInfo) mad.Record {
	if data, ok := info.(opa.NodeInfo); ok {
		return mad.Record{Layout: &opa.NodeInfoLayout, Data: data[:opa.NodeInfoLayout.Size]}
	}
	return mad.Record{Layout: &mad.NodeInfoLayout, Data: info.(mad.NodeInfo)[:mad.NodeInfoLayout.Size]}
}

func (n *Node) speaksOmniPath() bool { return n.Info.Layout == &opa.NodeInfoLayout }

func (n *Node) setOmniPathSwitchInfo(info opa.SwitchInfo) {
	n.SwitchInfo = mad.Record{Layout: &opa.SwitchInfoLayout, Data: info[:opa.SwitchInfoLayout.Size]}
	n.EnhancedPort0, n.LinearFDBTop = info.EnhancedPort0(), info.LinearFDBTop()
}

func (p *Port) setOmniPathInfo(info opa.PortInfo) {
	widths := func(wire opa.LinkWidth) Width { return Width(wire & 0xf) }
	speeds := func(wire opa.LinkSpeed) Speed { return Speed(wire&3) * OPA12G }
	p.Info = mad.Record{Layout: &opa.PortInfoLayout, Data: info[:opa.PortInfoLayout.Size]}
	p.State, p.PhysState = info.PortStates().PortState(), info.PortStates().PhysState()
	if p.IsEndPort() {
		p.LID, p.LMC, p.SMLID = info.LID(), info.LMC(), info.MasterSMLID()
		p.IsSM = info.CapabilityMask()&mad.CapabilityIsSM != 0
		if p.LID == opa.PermissiveLID {
			p.LID = mad.PermissiveLID
		}
	}
	p.WidthsSupported, p.WidthsEnabled = widths(info.LinkWidthSupported()), widths(info.LinkWidthEnabled())
	p.SpeedsSupported, p.SpeedsEnabled = speeds(info.LinkSpeedSupported()), speeds(info.LinkSpeedEnabled())
	p.MTUCap, p.VLCap = info.MTUCap().Bytes(), int(info.VLCap())
	if p.State == mad.PortStateDown {
		return
	}
	p.Width, p.MTU, p.VLs = widths(info.LinkWidthActive()).Best(), info.NeighborMTUs(0).Bytes(), int(info.OperationalVLs())
	if info.LinkSpeedActive() <= opa.LinkSpeed25G { // a faster one has no name here, and stays unknown
		p.Speed = speeds(info.LinkSpeedActive())
	}
	// A running link drops bad lanes without training again, which only these two fields show.
	for _, working := range []Width{widths(info.TxWidthActive()), widths(info.RxWidthActive())} {
		if working != 0 {
			p.Width = min(p.Width, working.Best())
		}
	}
}
