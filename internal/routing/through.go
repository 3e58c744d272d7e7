package routing

import (
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
)

// Crossing is the routes to one LID that leave by a port.
type Crossing struct {
	Port    *fabric.Port
	Dest    *fabric.Port
	LID     int
	Sources []*fabric.Port
}

// Through returns the routes between hosts that arrive by way of a port's cable, in either direction.
func (t *Tables) Through(port *fabric.Port) (crossings []*Crossing, missing []string) {
	n := newNetwork(t)
	routes := n.newTree()
	for _, from := range []*fabric.Port{port, port.Peer} {
		if from == nil || from.Peer == nil {
			continue
		}
		for _, lid := range n.destinations(false) {
			if from.Node.IsSwitch() && n.LFTs[from.Node.GUID].Port(lid) != from.Number {
				continue
			}
			routes.reset(lid)
			if sources := routes.sourcesBehind(from); len(sources) > 0 {
				crossings = append(crossings, &Crossing{from, routes.dest, lid, sources})
			}
		}
	}
	return crossings, n.gaps()
}

// sourcesBehind returns the hosts whose routes arrive by way of the node of a port that they would leave it by.
func (t *tree) sourcesBehind(port *fabric.Port) (sources []*fabric.Port) {
	if !port.Node.IsSwitch() {
		sw, cabled := t.index[port.Peer.Node]
		if cabled && port != t.dest && slices.Contains(t.switches[sw].hosts, port) && t.follow(sw).fault == Arrives {
			return []*fabric.Port{port}
		}
		return nil
	}
	via := t.index[port.Node]
	for i, sw := range t.switches {
		if len(sw.hosts) > 0 && t.crosses(int32(i), via) {
			sources = append(sources, sw.hosts...)
		}
	}
	return slices.DeleteFunc(sources, func(p *fabric.Port) bool { return p == t.dest })
}

// crosses reports whether packets arrive from one switch by way of another.
func (t *tree) crosses(from, via int32) bool {
	if t.follow(from).fault != Arrives {
		return false
	}
	for from != none && from != via {
		from = t.links[t.fates[from].exit].to
	}
	return from == via
}
