package routing

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/fault"
)

// Fault is why a route does not arrive.
type Fault uint8

// The faults.
const (
	Arrives        Fault = iota
	Missing              // a switch has no entry for the LID
	DeadEnd              // the entry names a port without a link
	Misdelivered         // the entry names a port that leads to another end port
	ForwardingLoop       // the route comes back to a switch that it has crossed
	Inactive             // a link on the way is up but not Active, so it carries no data
	Dropped              // its SL is mapped to DropVL, or to a VL that the link does not run
)

func (f Fault) String() string {
	return [...]string{"arrives", "missing route", "dead end", "misdelivered", "forwarding loop", "inactive link", "SL without a VL"}[f]
}

// tree is the routes to one LID, followed as far as they have been asked for.
type tree struct {
	*network
	lid   int
	dest  *fabric.Port
	home  int32 // the destination's switch
	fates []fate
	order []int32 // the switches followed so far, each after the one that it forwards to
}

// fate is what becomes of the packets that reach a switch.
type fate struct {
	exit     int32 // the link that they leave by, or none
	last     int32 // the switch where they arrive or go wrong
	switches int32 // how many they cross, this one included; 0 while the route is being followed
	fault    Fault
	seen     bool
}

func (n *network) newTree() *tree { return &tree{network: n, fates: make([]fate, len(n.switches))} }

func (t *tree) reset(lid int) {
	t.lid, t.dest, t.order = lid, t.owners[lid], t.order[:0]
	t.home, _ = t.network.home(t.dest)
	clear(t.fates)
}

// follow returns the fate of packets at a switch.
func (t *tree) follow(sw int32) *fate {
	f := &t.fates[sw]
	if !f.seen {
		t.resolve(sw, f)
	}
	return f
}

func (t *tree) resolve(sw int32, f *fate) {
	*f = fate{exit: t.switches[sw].exit(t.lid), last: sw, seen: true}
	further := int32(0)
	if f.exit == none {
		f.fault = DeadEnd
		if t.switches[sw].lft.Port(t.lid) == NoRoute {
			f.fault = Missing
		}
	} else if l := &t.links[f.exit]; l.inactive {
		f.fault = Inactive
	} else if l.to != none {
		next := t.follow(l.to)
		f.fault, f.last, further = next.fault, next.last, next.switches
		if further == 0 {
			f.fault = ForwardingLoop
		}
	} else if l.end == nil {
		f.fault = DeadEnd
	} else if l.end != t.dest {
		f.fault = Misdelivered
	}
	f.switches = further + 1
	t.order = append(t.order, sw)
}

// others returns how many of the ports, all of switch sw, are not the destination itself, and one of them.
func (t *tree) others(sw int32, ports []*fabric.Port) (int, *fabric.Port) {
	if sw != t.home || !slices.Contains(ports, t.dest) {
		return len(ports), ports[0]
	}
	if ports[0] == t.dest {
		return len(ports) - 1, ports[len(ports)-1]
	}
	return len(ports) - 1, ports[0]
}

// lidsPerBatch keeps a worker within one cache line of each LFT.
const lidsPerBatch = 64

// eachTree shares the LIDs among workers, one for each core, and returns them. A worker gets its LIDs in rising order.
func eachTree[W interface{ visit(*tree) }](ctx context.Context, n *network, lids []int, newWorker func() W) ([]W, error) {
	workers := make([]W, min(runtime.GOMAXPROCS(0), len(lids)/lidsPerBatch+1))
	var taken atomic.Int64
	for i := range workers {
		workers[i] = newWorker()
	}
	fault.Parallel(len(workers), func(i int) {
		t := n.newTree()
		for ctx.Err() == nil {
			end := int(taken.Add(lidsPerBatch))
			if end-lidsPerBatch >= len(lids) {
				return
			}
			for _, lid := range lids[end-lidsPerBatch : min(end, len(lids))] {
				t.reset(lid)
				workers[i].visit(t)
			}
		}
	})
	return workers, ctx.Err()
}
