package sim

import "github.com/ibsh/ibsh/mad"

const (
	delayBlocks       = 2 // of 64 entries, in an adapter's congestion control table
	portSettingsBlock = 48
	congestionTick    = 1024 // nanoseconds
)

// congestion is a node's congestion control agent. Settings are stored, and nothing is ever congested.
func (s *Sim) congestion(q *query) mad.Status {
	node, end := q.at.Node, q.at.EndPort()
	ticks := uint32((s.now().Sub(s.started) + uptime) / congestionTick)
	switch {
	case s.basicPMAs[node]:
		return mad.StatusBadAttribute
	case q.id == mad.AttrCongestionKeyInfo,
		q.id == mad.AttrSwitchCongestionSetting && node.IsSwitch(),
		q.id == mad.AttrCACongestionSetting && !node.IsSwitch():
		return s.store(q, end, 0)
	case q.id == mad.AttrSwitchPortCongestionSetting && node.IsSwitch():
		if int(q.modifier) > node.NumPorts/portSettingsBlock {
			return mad.StatusBadField
		}
		return s.store(q, end, q.modifier)
	case q.id == mad.AttrCongestionControlTable && !node.IsSwitch():
		if q.modifier >= delayBlocks {
			return mad.StatusBadField
		}
		table := mad.CongestionControlTable(q.data)
		table.SetCCTILimit(64*delayBlocks - 1)
		for i := range 64 {
			table.Entries(i).SetMultiplier(uint16(64*q.modifier) + uint16(i))
		}
		return s.store(q, end, q.modifier)
	case q.set:
		return mad.StatusBadAttribute
	case q.id == mad.AttrClassPortInfo:
		classPortInfo(mad.ClassCC, q.data)
	case q.id == mad.AttrCongestionInfo:
		if !node.IsSwitch() {
			mad.CongestionInfo(q.data).SetControlTableCap(delayBlocks)
		}
	case q.id == mad.AttrSwitchCongestionLog && node.IsSwitch():
		mad.CongestionLogHead(q.data).SetLogType(mad.CongestionLogTypeSwitch)
		mad.SwitchCongestionLog(q.data).SetCurrentTimestamp(ticks)
	case q.id == mad.AttrCACongestionLog:
		mad.CongestionLogHead(q.data).SetLogType(mad.CongestionLogTypeCA)
		mad.CACongestionLog(q.data).SetCurrentTimestamp(ticks)
	case q.id == mad.AttrCongestionTimestamp:
		mad.CongestionTimestamp(q.data).SetTimestamp(ticks)
	default:
		return mad.StatusBadAttribute
	}
	return 0
}
