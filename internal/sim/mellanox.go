package sim

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const (
	vendorMellanox = 0x2c9

	// In NodeInfo, two models of InfiniScale IV, the switch that can mirror. GeneralInfo gives both as chipIS4.
	deviceIS4    = 0xbd36
	deviceOldIS4 = 0xbd35
	chipIS4      = 0x1b3
)

type version [3]uint32

var firstLossyFirmware = version{7, 4, 0}

func isMellanox(n *fabric.Node) bool { return n.VendorID == vendorMellanox }

func mirrors(n *fabric.Node) bool {
	return n.IsSwitch() && (n.DeviceID == deviceIS4 || n.DeviceID == deviceOldIS4)
}

func (s *Sim) firmwareOf(n *fabric.Node) version {
	switch v, set := s.firmware[n]; {
	case set:
		return v
	case !n.IsSwitch():
		return version{20, 39, 1002}
	case n.DeviceID == deviceIS4:
		return firstLossyFirmware
	case n.DeviceID == deviceOldIS4:
		return version{7, 3, 0}
	}
	return version{27, 2012, 1010}
}

// vendor is the agent of Mellanox's own class.
func (s *Sim) vendor(q *query) mad.Status {
	node := q.at.Node
	switch {
	case !isMellanox(node) || q.set:
		return mad.StatusBadAttribute
	case q.id == mad.AttrClassPortInfo:
		classPortInfo(mad.ClassMellanox, q.data)
	case q.id == mad.AttrGeneralInfo:
		s.generalInfo(node, q.data)
	default:
		return mad.StatusBadAttribute
	}
	return 0
}

func (s *Sim) generalInfo(n *fabric.Node, info mad.GeneralInfo) {
	info.SetDeviceID(n.DeviceID)
	if mirrors(n) {
		info.SetDeviceID(chipIS4)
	}
	info.SetUptime(uint32((s.now().Sub(s.started) + uptime) / time.Second))
	info.SetPSID(fmt.Sprintf("SIM_%010d", n.DeviceID))
	info.SetHwRevision(uint16(n.Revision))
	info.SetFwBuildID(0x51d)
	info.SetFwYear(0x2024)
	info.SetFwMonth(0x03)
	info.SetFwDay(0x15)
	info.SetIniFileVersion(6)
	info.SetSwMajor(1)
	info.SetSwMinor(2)
	info.SetSwSubMinor(3)
	v := s.firmwareOf(n)
	info.SetFwExtendedMajor(v[0])
	info.SetFwExtendedMinor(v[1])
	info.SetFwExtendedSubMinor(v[2])
	if slices.Max(v[:]) <= math.MaxUint8 {
		info.SetFwMajor(uint8(v[0]))
		info.SetFwMinor(uint8(v[1]))
		info.SetFwSubMinor(uint8(v[2]))
	}
}

func (s *Sim) serveMirror(q *query) mad.Status {
	if !mirrors(q.at.Node) {
		return mad.StatusBadAttribute
	}
	return s.store(q, q.at.EndPort(), q.modifier)
}

// serveLossy is on adapters too, since the port that receives a lossy mirror must tolerate overruns.
func (s *Sim) serveLossy(q *query) mad.Status {
	n := q.at.Node
	v := s.firmwareOf(n)
	if !isMellanox(n) || n.IsSwitch() && !mirrors(n) || slices.Compare(v[:], firstLossyFirmware[:]) < 0 {
		return mad.StatusBadAttribute
	}
	return s.store(q, q.port(q.modifier), 0)
}
