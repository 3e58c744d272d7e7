package routing

import (
	"iter"
	"math/bits"
	"slices"
	"sync/atomic"
)

// channel is one VL of a link between switches: the unit that has its own buffer and credits.
type channel struct {
	link int32
	vl   uint8
}

// graph holds which channels wait for which. A cycle in it is a credit loop.
// Links to and from end ports are left out: nothing waits for the one, and the other waits for nothing.
type graph struct {
	*network
	lanes int
	// A turn is a link and a port of the switch that it leads to.
	firstTurn []int // by link
	turns     int
	waits     []atomic.Uint32 // by VL and turn, the set of VLs waited for
}

func (n *network) newGraph(lanes int) *graph {
	g := &graph{network: n, lanes: lanes, firstTurn: make([]int, len(n.links))}
	for i, l := range n.links {
		if l.to != none {
			g.firstTurn[i] = g.turns
			g.turns += int(n.switches[l.to].ports)
		}
	}
	g.waits = make([]atomic.Uint32, lanes*g.turns)
	return g
}

// add notes that packets in one channel go on into another. Many goroutines may call it at once.
func (g *graph) add(from, to channel) {
	set := &g.waits[int(from.vl)*g.turns+g.firstTurn[from.link]+int(g.links[to.link].number)]
	if bit := uint32(1) << to.vl; set.Load()&bit == 0 {
		set.Or(bit)
	}
}

func (g *graph) after(c channel) iter.Seq[channel] {
	return func(yield func(channel) bool) {
		sw := &g.switches[g.links[c.link].to]
		sets := g.waits[int(c.vl)*g.turns+g.firstTurn[c.link]:][:sw.ports]
		for port := range sets {
			for set := sets[port].Load(); set != 0; set &= set - 1 {
				if !yield(channel{sw.first + int32(port), uint8(bits.TrailingZeros32(set))}) {
					return
				}
			}
		}
	}
}

// shortCycle returns a cycle, or nil. Depth-first search finds long ones, so it tries for better from points on the first.
func (g *graph) shortCycle() []channel {
	const tries = 16
	first := g.anyCycle()
	best := first
	for i := 0; i < len(first); i += len(first)/tries + 1 {
		if cycle := g.shortestCycleThrough(first[i]); len(cycle) < len(best) {
			best = cycle
		}
	}
	return best
}

func (g *graph) anyCycle() []channel {
	const open, closed = 1, 2
	states := make([][DropVL]uint8, len(g.links))
	var stack []channel
	var search func(c channel) bool
	search = func(c channel) bool {
		switch states[c.link][c.vl] {
		case closed:
			return false
		case open:
			stack = stack[slices.Index(stack, c):]
			return true
		}
		states[c.link][c.vl], stack = open, append(stack, c)
		for next := range g.after(c) {
			if search(next) {
				return true
			}
		}
		states[c.link][c.vl], stack = closed, stack[:len(stack)-1]
		return false
	}
	for vl := range g.lanes {
		for i, l := range g.links {
			if l.to != none && search(channel{int32(i), uint8(vl)}) {
				return stack
			}
		}
	}
	return nil
}

// shortestCycleThrough searches breadth first from start, which must be on a cycle.
func (g *graph) shortestCycleThrough(start channel) []channel {
	before := map[channel]channel{}
	for queue := []channel{start}; ; queue = queue[1:] {
		for next := range g.after(queue[0]) {
			if next == start {
				cycle := []channel{queue[0]}
				for c := queue[0]; c != start; c = before[c] {
					cycle = append(cycle, before[c])
				}
				slices.Reverse(cycle)
				return cycle
			}
			if _, seen := before[next]; !seen {
				before[next], queue = queue[0], append(queue, next)
			}
		}
	}
}
