package routing

import (
	"context"
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
)

// Scope is the traffic to check besides that between hosts.
type Scope struct {
	SwitchPaths bool // routes from and to the switches' own ports
	Multicast   bool
}

// Verdict is the result of a search for credit loops.
type Verdict struct {
	Loop    []Step // nil if none was found
	Broken  []Broken
	Missing []string // what the input lacks; if there is any, finding no loop proves nothing

	Switches, Hosts, LIDs   int
	Groups, GroupsWithoutSL int
	Counts

	WithoutLID []*fabric.Port // hosts that cannot send or be reached, and are not counted
	// Ambiguous counts the adapters whose ports a psl file gives different SLs without telling which is whose.
	// Each port is taken to use them all, so a loop may be a false alarm.
	Ambiguous int
}

// Counts is the unicast traffic that a verdict covers.
type Counts struct {
	Routes   int    // those that the LFTs deliver, and that were checked
	Unrouted int    // routes from or to a switch that have no entry; some routing engines leave those out
	NoPath   int    // routes that the SA offers no path for
	SLs, VLs uint16 // the sets in use
}

// Step is one channel of a loop, with a route that takes it and then the next.
type Step struct {
	Port   *fabric.Port
	VL, SL uint8
	Route  Route
}

// CreditLoops looks for a cycle of channels that wait for each other. Routes that the LFTs do not deliver are
// reported as broken and add nothing to the search.
//
// Without PathSLs all routes share one VL. If there is no loop then, there is none under any SLs and SL-to-VL tables,
// since a cycle of channels is also a cycle of their links.
func (t *Tables) CreditLoops(ctx context.Context, scope Scope) (*Verdict, error) {
	v, err := t.search(ctx, scope)
	if err != nil || v.Loop != nil || t.PathSLs == nil || t.VLMaps != nil {
		return v, err
	}
	// Each SL was taken to be its own VL, but OpenSM folds them together on a link that runs few.
	oneVL := *t
	oneVL.PathSLs = nil
	folded, err := oneVL.search(ctx, scope)
	if err == nil && folded.Loop != nil && v.Missing == nil {
		v.Missing = []string{"no SL-to-VL tables, and the routes form a loop unless those keep their SLs apart"}
	}
	return v, err
}

func (t *Tables) search(ctx context.Context, scope Scope) (*Verdict, error) {
	n := newNetwork(t)
	lanes := 1
	if t.PathSLs != nil {
		lanes = DropVL
	}
	g := n.newGraph(lanes)
	depend := func(from, to channel, _ Route, _ uint8) { g.add(from, to) }
	senders, lids := n.groupSenders(scope.SwitchPaths), n.destinations(scope.SwitchPaths)
	walkers, err := eachTree(ctx, n, lids, func() *unicastWalker { return n.newUnicastWalker(senders, depend) })
	if err != nil {
		return nil, err
	}
	all := walkers[0]
	for _, w := range walkers[1:] {
		all.merge(w)
	}
	v := &Verdict{Switches: len(n.switches), Hosts: n.hostCount(), LIDs: len(lids), Counts: all.Counts}
	v.WithoutLID, v.Ambiguous = n.withoutLID, t.PathSLs.ambiguous(t.Fabric)
	v.Broken, v.Missing = n.explain(all.broken)
	v.Missing = append(v.Missing, n.laneGaps(scope.SwitchPaths)...)
	if all.withoutSL > 0 {
		v.Missing = append(v.Missing, fmt.Sprintf("no SL for %d routes, such as from %s to %s (LID %d)",
			all.withoutSL, all.example.Source.Name(), all.example.Dest.Name(), all.example.LID))
	}
	var groups []uint16
	if scope.Multicast {
		groups = n.groups()
		v.Groups, v.Missing = len(groups), append(v.Missing, n.multicastGaps()...)
	}
	for _, mlid := range groups {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if _, known := t.GroupSLs[mlid]; !known {
			v.GroupsWithoutSL++
		}
		v.VLs |= n.flood(mlid, depend)
	}
	if cycle := g.shortCycle(); cycle != nil {
		v.Loop = n.steps(cycle, senders, lids, groups)
	}
	return v, nil
}

// steps finds a route that causes each step of a cycle. Walking a few LIDs again is cheaper than
// remembering a cause for every dependency.
func (n *network) steps(cycle []channel, senders []senders, lids []int, groups []uint16) []Step {
	steps := make([]Step, len(cycle))
	unexplained := map[[2]channel]int{}
	for i, c := range cycle {
		unexplained[[2]channel{c, cycle[(i+1)%len(cycle)]}] = i
	}
	explain := func(from, to channel, by Route, sl uint8) {
		if i, ok := unexplained[[2]channel{from, to}]; ok {
			steps[i] = Step{n.port(&n.links[from.link]), from.vl, sl, by}
			delete(unexplained, [2]channel{from, to})
		}
	}
	takes := func(lid int, c channel) bool { return n.switches[n.links[c.link].from].exit(lid) == c.link }
	t, w := n.newTree(), n.newUnicastWalker(senders, explain)
	for _, lid := range lids {
		for pair := range unexplained {
			if takes(lid, pair[0]) && takes(lid, pair[1]) {
				t.reset(lid)
				w.visit(t)
				break
			}
		}
	}
	for _, mlid := range groups {
		if len(unexplained) > 0 {
			n.flood(mlid, explain)
		}
	}
	return steps
}
