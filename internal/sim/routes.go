package sim

import (
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const (
	noPort      = 255
	maxDistance = 126 // cables between switches; a switch further away has no route
	far         = maxDistance + 1
	batch       = 64 // destination switches whose distances are found together
)

// routes are up/down routes: switches are put in an order, and no route climbs
// towards the first after it has descended, so no credit loop can form on any graph.
//
// The order is breadth-first from a leaf. On a fat tree that leaves every shortest
// path between hosts legal, which a spine as the root would not.
//
// Whole tables would take 190 MB in a full subnet, so an entry is worked out when
// it is needed, from distances between switches that are themselves found on demand.
type routes struct {
	switches  []router // in up/down order
	index     map[*fabric.Node]int
	byLID     []destination
	distances [][][batch]distance // by batch of destinations, then by switch
}

type router struct {
	up, down []hop
	stride   int // how many consecutive destinations share a choice of port
}

type hop struct {
	port uint8
	to   int32
}

type destination struct {
	port *fabric.Port
	last int32 // the switch that delivers to it; -1 for none
	exit uint8 // that switch's port
	turn int32 // counts destinations, to spread them over equal routes
}

// distance is a number of cables, with the climbs bit if the route starts upwards.
// Comparing them therefore prefers descending, as up/down requires.
type distance uint8

const (
	climbs      distance = 0x80
	unreachable          = climbs | far
)

// newRoutes routes over the active links between live switches.
func (s *Sim) newRoutes() *routes {
	r := &routes{index: map[*fabric.Node]int{}}
	next := func(p *fabric.Port) *fabric.Node {
		if peer := s.across(p); peer != nil && peer.Node.IsSwitch() && peer.Node != p.Node && p.State == mad.PortStateActive {
			return peer.Node
		}
		return nil
	}
	leavesFirst := s.switchesByHosts()
	var order []*fabric.Node
	enter := func(sw *fabric.Node) int {
		i, known := r.index[sw]
		if !known {
			i = len(order)
			r.index[sw], order = i, append(order, sw)
		}
		return i
	}
	for _, root := range leavesFirst {
		for enter(root); len(r.switches) < len(order); {
			var sw router
			self := len(r.switches)
			for _, p := range order[self].Ports {
				if to := next(p); to == nil {
					continue
				} else if i := enter(to); i < self {
					sw.up = append(sw.up, hop{uint8(p.Number), int32(i)})
				} else {
					sw.down = append(sw.down, hop{uint8(p.Number), int32(i)})
				}
			}
			r.switches = append(r.switches, sw)
		}
	}
	r.distances = make([][][batch]distance, (len(order)+batch-1)/batch)
	r.setStrides(order)
	for _, n := range s.fabric.Nodes {
		for _, p := range n.Ports {
			if p != nil && p.HasLID() && isUp(p) && !s.dead[n] {
				r.addDestination(p)
			}
		}
	}
	return r
}

// switchesByHosts lists the live switches, those with the most adapters first.
func (s *Sim) switchesByHosts() []*fabric.Node {
	var switches []*fabric.Node
	hosts := map[*fabric.Node]int{}
	for _, n := range s.fabric.Nodes {
		if n.IsSwitch() && !s.dead[n] {
			switches, hosts[n] = append(switches, n), countHosts(n)
		}
	}
	slices.SortStableFunc(switches, func(a, b *fabric.Node) int { return hosts[b] - hosts[a] })
	return switches
}

func countHosts(sw *fabric.Node) (count int) {
	for _, p := range sw.Ports {
		if p.Peer != nil && !p.Peer.Node.IsSwitch() {
			count++
		}
	}
	return count
}

// setStrides makes each tier choose by another digit of the destination's turn. A switch
// sees only every nth destination from the tier below, and would otherwise send them all one way.
func (r *routes) setStrides(order []*fabric.Node) {
	var tier []int32
	for i, sw := range order {
		if countHosts(sw) > 0 {
			r.switches[i].stride, tier = 1, append(tier, int32(i))
		}
	}
	for len(tier) > 0 {
		above := map[int32]int{}
		for _, i := range tier {
			sw := r.switches[i]
			uplinks := slices.DeleteFunc(slices.Concat(sw.up, sw.down), func(h hop) bool { return r.switches[h.to].stride != 0 })
			for _, h := range uplinks {
				above[h.to] = max(above[h.to], min(sw.stride*len(uplinks), mad.FirstMulticastLID))
			}
		}
		tier = tier[:0]
		for i, stride := range above {
			r.switches[i].stride, tier = stride, append(tier, i)
		}
	}
}

func (r *routes) addDestination(p *fabric.Port) {
	exit := p
	if !p.Node.IsSwitch() {
		exit = p.Peer
	}
	last, routed := r.index[exit.Node]
	if !routed {
		last = -1
	}
	for offset := range uint32(1) << p.LMC {
		lid := int(p.LID + offset)
		if missing := lid + 1 - len(r.byLID); missing > 0 {
			r.byLID = append(r.byLID, make([]destination, missing)...)
		}
		if r.byLID[lid].port == nil { // of two ports with one LID, the first gets the packets
			r.byLID[lid] = destination{p, int32(last), uint8(exit.Number), int32(p.LID>>p.LMC + offset)}
		}
	}
}

// top is the highest LID in use.
func (r *routes) top() uint32 { return uint32(max(len(r.byLID)-1, 0)) }

// owner returns the port that a LID leads to, or nil.
func (r *routes) owner(lid uint32) *fabric.Port {
	if int(lid) >= len(r.byLID) {
		return nil
	}
	return r.byLID[lid].port
}

// port is the port by which a switch sends packets for lid.
func (r *routes) port(node *fabric.Node, lid uint32) uint8 {
	self, routed := r.index[node]
	if !routed || r.owner(lid) == nil || r.byLID[lid].last < 0 {
		return noPort
	}
	to := r.byLID[lid]
	if int(to.last) == self {
		return to.exit
	}
	sw, rows, column := &r.switches[self], r.distancesTo(int(to.last)/batch), to.last%batch
	own := rows[self][column]
	if own == unreachable {
		return noPort
	}
	hops, ignored := sw.down, distance(0)
	if own&climbs != 0 {
		hops, ignored = sw.up, climbs
	}
	var shortest [noPort]uint8
	n := 0
	for _, h := range hops {
		if rows[h.to][column]|ignored == own-1 {
			shortest[n] = h.port
			n++
		}
	}
	return shortest[int(to.turn)/max(sw.stride, 1)%n]
}

// distancesTo gives every switch's distance to each destination of one batch.
func (r *routes) distancesTo(number int) [][batch]distance {
	if rows := r.distances[number]; rows != nil {
		return rows
	}
	rows := make([][batch]distance, len(r.switches))
	descends := make([]bool, len(rows)) // to any of the batch; most switches do not
	for i := len(rows) - 1; i >= 0; i-- {
		row := &rows[i]
		for d := range row {
			row[d] = unreachable
		}
		if i/batch == number {
			row[i%batch], descends[i] = 0, true
		}
		for _, h := range r.switches[i].down {
			if descends[h.to] {
				descends[i] = true
				for d, via := range &rows[h.to] {
					if via < maxDistance {
						row[d] = min(row[d], via+1)
					}
				}
			}
		}
	}
	for i := range rows {
		row := &rows[i]
		for _, h := range r.switches[i].up {
			for d, via := range &rows[h.to] {
				row[d] = distance(min(uint(row[d]), uint(via|climbs)+1))
			}
		}
	}
	r.distances[number] = rows
	return rows
}

// firstUplink returns a switch's first port towards the root, or nil.
func (r *routes) firstUplink(sw *fabric.Node) *fabric.Port {
	if i, routed := r.index[sw]; routed && len(r.switches[i].up) > 0 {
		return sw.Port(int(r.switches[i].up[0].port))
	}
	return nil
}
