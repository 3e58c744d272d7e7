package opa

import "github.com/ibsh/ibsh/mad"

// IsUp reports whether the link has trained.
func (r PortStates) IsUp() bool {
	return r.PortState() >= mad.PortStateInit && r.PortState() <= mad.PortStateActive
}

// IsOff reports whether the port does not try to train, which offline_reason then explains.
func (r PortStates) IsOff() bool {
	return r.PhysState() == mad.PhysStateOffline || r.PhysState() == mad.PhysStateDisabled
}

// HasCable reports whether the port takes a pluggable module and one may be in it.
func (r PortInfo) HasCable() bool {
	states := r.PortStates()
	return r.PortType() == PortTypeStandard && (!states.IsOff() || states.OfflineReason() != OfflineReasonNoLocMedia)
}

// VLScheduling is how a port shares its link between virtual lanes.
type VLScheduling uint8

// The ways of scheduling.
const (
	VLSchedulingTables    VLScheduling = 0
	VLSchedulingAutomatic VLScheduling = 2
)

// VLScheduling reads the two bits of the mask that are not flags.
func (c Capability3) VLScheduling() VLScheduling { return VLScheduling(c >> 8 & 3) }

// Bytes is the size that the code stands for, or zero.
func (v MTU) Bytes() int {
	switch {
	case v == MTU10240:
		return 10240
	case v < MTU256 || v > MTU8192:
		return 0
	}
	return 128 << v
}

// Ports lists the ports of a mask whose last bit is port 0.
func Ports(mask []byte) (ports []int) {
	for port := range len(mask) * 8 {
		if mask[len(mask)-1-port/8]>>(port%8)&1 != 0 {
			ports = append(ports, port)
		}
	}
	return ports
}

// AddPort sets a port's bit in such a mask.
func AddPort(mask []byte, port int) { mask[len(mask)-1-port/8] |= 1 << (port % 8) }

// Summary is a port at a glance.
type Summary struct {
	Name   string
	GUID   uint64
	PKeys  []uint16
	Info   PortInfo
	Cable  CableMemory // the upper page; empty if the port is off or has no module
	Status PortStatus  // nil while the link is down
}

// ShowsCable reports whether a summary of the port has its cable.
func (r PortInfo) ShowsCable() bool {
	switch r.PortStates().OfflineReason() {
	case OfflineReasonNoLocMedia, OfflineReasonSwitchMgmt, OfflineReasonSMADisabled:
		return r.HasCable() && r.PortStates().IsUp()
	default:
		return r.HasCable()
	}
}
