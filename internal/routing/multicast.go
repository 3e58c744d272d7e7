package routing

import (
	"fmt"
	"maps"
	"slices"
)

// groups returns the multicast LIDs that any switch forwards.
func (n *network) groups() []uint16 {
	set := map[uint16]bool{}
	for _, mft := range n.MFTs {
		for mlid := range mft {
			set[mlid] = true
		}
	}
	return slices.Sorted(maps.Keys(set))
}

// flood follows a group's packets from every end port of a switch that forwards the group: a sender need not be a member.
// It returns the set of VLs that they use.
func (n *network) flood(mlid uint16, depend func(from, to channel, by Route, sl uint8)) (vls uint16) {
	sl := n.GroupSLs[mlid]
	reached := map[channel]bool{}
	var forward func(from channel, sw *crossbar, in int, by Route)
	forward = func(from channel, sw *crossbar, in int, by Route) {
		for _, out := range n.MFTs[sw.node.GUID][mlid] {
			if int(out) == in || int32(out) >= sw.ports {
				continue
			}
			exit := sw.first + int32(out)
			l := &n.links[exit]
			vl, known := n.lane(in, l, sl)
			if l.to == none || l.inactive || !known || vl == DropVL {
				continue
			}
			c := channel{exit, vl}
			if from != fromEndPort {
				depend(from, c, by, sl)
			}
			if !reached[c] {
				reached[c] = true
				vls |= 1 << vl
				forward(c, &n.switches[l.to], int(l.entry), by)
			}
		}
	}
	for i := range n.switches {
		sw := &n.switches[i]
		if ports := n.MFTs[sw.node.GUID][mlid]; len(ports) > 0 {
			for _, source := range sw.sources(slices.Contains(ports, 0)) {
				_, in := n.home(source)
				forward(fromEndPort, sw, in, Route{Source: source, LID: int(mlid)})
			}
		}
	}
	return vls
}

// multicastGaps returns the signs of a cut or foreign MFT file, which has no trailer to tell by.
func (n *network) multicastGaps() gapList {
	var gaps gapList
	if n.MFTs == nil {
		return gapList{"no multicast tables"}
	}
	if n.Live {
		return nil
	}
	var uncabled, absent []string
	for i := range n.switches {
		sw := &n.switches[i]
		mft, links := n.MFTs[sw.node.GUID], n.linksOf(sw)
		for _, mlid := range slices.Sorted(maps.Keys(mft)) {
			for _, out := range mft[mlid] {
				if int(out) >= len(links) || !links[out].cabled() {
					uncabled = append(uncabled, fmt.Sprintf("%s/%d", sw.node.Name(), out))
				} else if to := links[out].to; to != none && len(n.MFTs[n.switches[to].node.GUID][mlid]) == 0 {
					absent = append(absent, fmt.Sprintf("%s (MLID %#x)", n.switches[to].node.Name(), mlid))
				}
			}
		}
	}
	gaps.add("multicast tables of switches that the topology lacks", strangers(n.Fabric, n.MFTs))
	gaps.add("the multicast tables use links that the topology lacks", uncabled)
	gaps.add("a group is forwarded to a switch that has no entry for it", absent)
	return gaps
}
