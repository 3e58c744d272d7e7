package routing

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
)

// Route is one source and one of a destination's LIDs.
type Route struct {
	Source, Dest *fabric.Port // Dest is nil for a multicast group
	LID          int
}

// Broken is the routes that fail in the same way at the same place.
type Broken struct {
	Fault   Fault
	Switch  *fabric.Node
	Port    int // the switch's port where they fail, or NoRoute
	Routes  int
	Example Route
}

type breakage struct {
	sw    int32
	port  int
	fault Fault
}

// breakages gathers failed routes by place, so that a dead switch is a few findings and not millions.
type breakages map[breakage]Broken

// add counts routes of t that fail at a switch; source is that of one of them.
func (b breakages) add(t *tree, fault Fault, sw int32, source *fabric.Port, routes int) {
	at := breakage{sw, t.switches[sw].lft.Port(t.lid), fault}
	b.put(at, Broken{fault, t.switches[sw].node, at.port, routes, Route{source, t.dest, t.lid}})
}

// addInactiveHosts counts the routes of t that fail on their source's own link.
func (b breakages) addInactiveHosts(t *tree) {
	for _, host := range t.inactive {
		if sw, port := t.network.home(host); host != t.dest {
			b.put(breakage{sw, port, Inactive}, Broken{Inactive, host.Peer.Node, port, 1, Route{host, t.dest, t.lid}})
		}
	}
}

func (b breakages) put(at breakage, more Broken) {
	if known, ok := b[at]; ok {
		more.Routes += known.Routes
		if known.Example.LID <= more.Example.LID {
			more.Example = known.Example
		}
	}
	b[at] = more
}

func (b breakages) merge(other breakages) {
	for at, more := range other {
		b.put(at, more)
	}
}

// sorted returns the findings, those that affect most routes first.
func (b breakages) sorted() []Broken {
	return slices.SortedFunc(maps.Values(b), func(x, y Broken) int {
		return cmp.Or(cmp.Compare(y.Routes, x.Routes), cmp.Compare(x.Switch.GUID, y.Switch.GUID),
			cmp.Compare(x.Port, y.Port), cmp.Compare(x.Fault, y.Fault))
	})
}
