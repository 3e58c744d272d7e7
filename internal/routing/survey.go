package routing

import (
	"cmp"
	"context"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
)

// Survey is where the routes between hosts go.
type Survey struct {
	Hosts      int
	Routes     int   // those that arrive
	Hops       []int // how many of them cross each number of links
	Loads      []Load
	Broken     []Broken
	WithoutLID []*fabric.Port // hosts that cannot send or be reached, and are not counted
	Missing    []string       // what the input lacks; the figures cover the rest
}

// Load is the use of the outward direction of a link between switches.
type Load struct {
	Port   *fabric.Port
	Climb  int // 1 if it leads away from the leaves, -1 if towards them, 0 if along a tier
	LIDs   int // destinations that routes between hosts reach through it
	Routes int
}

// Survey follows every route between two hosts.
func (t *Tables) Survey(ctx context.Context) (*Survey, error) {
	n := newNetwork(t)
	workers, err := eachTree(ctx, n, n.destinations(false), func() *surveyor {
		return &surveyor{loads: make([]Load, len(n.links)), flow: make([]int, len(n.switches)), broken: breakages{}}
	})
	if err != nil {
		return nil, err
	}
	s := &Survey{Hosts: n.hostCount(), WithoutLID: n.withoutLID, Loads: n.sumLoads(workers)}
	broken := breakages{}
	for _, w := range workers {
		broken.merge(w.broken)
		s.Hops = extend(s.Hops, len(w.hops), 0)
		for hops, routes := range w.hops {
			s.Hops[hops] += routes
			s.Routes += routes
		}
	}
	s.Broken, s.Missing = n.explain(broken)
	return s, nil
}

func (n *network) sumLoads(workers []*surveyor) (loads []Load) {
	levels := map[*fabric.Node]int{}
	for level, tier := range n.Fabric.Tiers() {
		for _, sw := range tier {
			levels[sw] = level
		}
	}
	for i := range n.links {
		if l := &n.links[i]; l.to != none {
			port := n.port(l)
			load := Load{Port: port, Climb: cmp.Compare(levels[port.Peer.Node], levels[port.Node])}
			for _, w := range workers {
				load.LIDs += w.loads[i].LIDs
				load.Routes += w.loads[i].Routes
			}
			loads = append(loads, load)
		}
	}
	return loads
}

type surveyor struct {
	hops   []int
	loads  []Load // by link
	flow   []int  // routes to the present LID that reach each switch
	broken breakages
}

func (s *surveyor) visit(t *tree) {
	clear(s.flow)
	s.broken.addInactiveHosts(t)
	for i := range t.switches {
		sw, hosts := int32(i), t.switches[i].hosts
		if len(hosts) == 0 {
			continue
		}
		routes, source := t.others(sw, hosts)
		if routes == 0 {
			continue
		}
		f := t.follow(sw)
		if f.fault != Arrives {
			s.broken.add(t, f.fault, f.last, source, routes)
			continue
		}
		s.hops = extend(s.hops, int(f.switches)+2, 0)
		s.hops[f.switches+1] += routes
		s.flow[sw] = routes
	}
	for _, sw := range slices.Backward(t.order) {
		if exit, routes := t.fates[sw].exit, s.flow[sw]; routes > 0 && t.links[exit].to != none {
			s.flow[t.links[exit].to] += routes
			s.loads[exit].LIDs++
			s.loads[exit].Routes += routes
		}
	}
}
