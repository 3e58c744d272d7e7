package routing

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// randomCase is a connected fabric with shortest-path or tree routing, some of it spoiled.
type randomCase struct {
	*rand.Rand
	Tables
	switches []*fabric.Node
	ends     []*fabric.Port
	inactive []*fabric.Port
	lids     map[int]*fabric.Port
	sls      map[Route][]uint8 // kept apart from PathSLs, so that its sharing of rows is checked too
	scope    Scope
}

func newRandomCase(seed uint64) *randomCase {
	c := &randomCase{Rand: rand.New(rand.NewPCG(seed, 7)), lids: map[int]*fabric.Port{}}
	c.Tables = Tables{Fabric: &fabric.Fabric{}, LFTs: map[uint64]LFT{}, Live: true}
	c.scope = Scope{SwitchPaths: c.IntN(3) == 0, Multicast: c.IntN(3) == 0}
	c.cable()
	c.route()
	if c.IntN(3) > 0 {
		c.assignLanes()
	}
	if c.scope.Multicast {
		c.addGroups()
	}
	return c
}

func (c *randomCase) addNode(kind mad.NodeType) *fabric.Node {
	n := &fabric.Node{GUID: uint64(len(c.Fabric.Nodes)+1) << 8, Type: kind}
	c.Fabric.Add(n)
	return n
}

func nextPort(n *fabric.Node) *fabric.Port { return n.AddPort(max(len(n.Ports), 1)) }

func (c *randomCase) address(p *fabric.Port, lmc uint8) {
	p.GUID, p.LID, p.LMC = p.Node.GUID+uint64(p.Number), uint32(8*(len(c.ends)+1)), lmc
	c.ends = append(c.ends, p)
	for i := range 1 << lmc {
		c.lids[int(p.LID)+i] = p
	}
}

func (c *randomCase) anySwitch() *fabric.Node { return c.switches[c.IntN(len(c.switches))] }

func (c *randomCase) cable() {
	for i := range 3 + c.IntN(8) {
		sw := c.addNode(mad.NodeTypeSwitch)
		c.address(sw.AddPort(0), 0)
		if i > 0 {
			fabric.Connect(nextPort(sw), nextPort(c.switches[max(i-1-c.IntN(5)/4, 0)]))
		}
		c.switches = append(c.switches, sw)
	}
	fabric.Connect(nextPort(c.switches[0]), nextPort(c.switches[len(c.switches)-1]))
	for range c.IntN(3) {
		fabric.Connect(nextPort(c.anySwitch()), nextPort(c.anySwitch()))
	}
	lmc := uint8(c.IntN(4))
	for range 2 + c.IntN(14) {
		host := c.addNode(mad.NodeTypeCA)
		for range 1 + c.IntN(5)/4 {
			p := nextPort(host)
			fabric.Connect(p, nextPort(c.anySwitch()))
			c.address(p, lmc)
		}
	}
	for _, sw := range c.switches {
		sw.NumPorts = nextPort(sw).Number // one port without a cable
	}
	links := c.Fabric.Links()
	if link := links[c.IntN(len(links))]; c.IntN(6) == 0 {
		link.A.State, link.A.Info, link.B.Info = mad.PortStateInit, mad.PortInfoLayout.New(), mad.PortInfoLayout.New()
		c.inactive = []*fabric.Port{link.A, link.B}
	} else {
		link.A.VLs, link.B.VLs = 2, 2
	}
}

func (c *randomCase) route() {
	spoiled := c.IntN(2) == 0
	for _, sw := range c.switches {
		c.LFTs[sw.GUID] = LFT{}.Extend(8 * (len(c.ends) + 1))
	}
	for _, lid := range slices.Sorted(maps.Keys(c.lids)) {
		last := c.lids[lid]
		if !last.Node.IsSwitch() {
			last = last.Peer
		}
		for queue := []*fabric.Port{last}; len(queue) > 0; queue = queue[1:] {
			out := queue[0]
			if table := c.LFTs[out.Node.GUID]; table[lid] == NoRoute {
				table[lid] = byte(out.Number)
				for _, i := range c.Perm(len(out.Node.Ports)) {
					if peer := out.Node.Ports[i].Peer; peer != nil && peer.Node.IsSwitch() {
						queue = append(queue, peer)
					}
				}
			}
		}
		if sw := c.anySwitch(); spoiled && c.IntN(6) == 0 {
			c.LFTs[sw.GUID][lid] = byte(c.IntN(sw.NumPorts+3) - 1)
		}
	}
}

func (c *randomCase) assignLanes() {
	c.PathSLs, c.sls = &PathSLs{}, map[Route][]uint8{}
	slCount, uniform := 1+c.IntN(4), c.IntN(2) == 0
	var routes []Route
	for _, source := range c.ends {
		for _, lid := range slices.Sorted(maps.Keys(c.lids)) {
			routes = append(routes, Route{source, c.lids[lid], lid})
			if !uniform && c.IntN(20) == 0 {
				routes = append(routes, routes[len(routes)-1])
			}
		}
	}
	if c.IntN(3) == 0 {
		c.Shuffle(len(routes), func(i, j int) { routes[i], routes[j] = routes[j], routes[i] })
	}
	for _, r := range routes {
		sl := uint8(c.IntN(slCount))
		if uniform {
			sl = uint8(r.LID / 8 % slCount)
		}
		c.PathSLs.Add(r.Source.GUID, uint16(r.LID), sl)
		if !slices.Contains(c.sls[r], sl) {
			c.sls[r] = append(c.sls[r], sl)
		}
	}
	if c.IntN(3) == 0 {
		return
	}
	c.VLMaps = map[uint64]*VLMaps{}
	for _, sw := range c.switches {
		c.VLMaps[sw.GUID] = new(VLMaps)
		for in := range sw.Ports {
			for out := range sw.Ports {
				table := VLMap{0x01, 0x23}
				if c.IntN(4) == 0 {
					table = VLMap{byte(c.IntN(4)<<4 | c.IntN(16)), byte(c.IntN(4)<<4 | c.IntN(4))}
				}
				c.VLMaps[sw.GUID].Set(in, out, table)
			}
		}
	}
}

func (c *randomCase) addGroups() {
	c.MFTs, c.GroupSLs = map[uint64]MFT{}, map[uint16]uint8{0xc001: 1}
	for _, sw := range c.switches {
		c.MFTs[sw.GUID] = MFT{}
		for mlid := uint16(0xc000); mlid < 0xc002; mlid++ {
			for port := range sw.Ports {
				if c.IntN(3) > 0 {
					c.MFTs[sw.GUID][mlid] = append(c.MFTs[sw.GUID][mlid], uint8(port))
				}
			}
		}
	}
}

// hop is a channel, and wait a dependency with what causes it, in the naive checker's terms.
type hop struct {
	port *fabric.Port
	vl   uint8
}

type wait struct {
	from, to hop
	by       Route
	sl       uint8
}

// naive is what walking every pair of ports finds.
type naive struct {
	waits            map[wait]bool
	faults           map[Fault]int
	routes, unrouted int
	hops             map[int]int
	crossing         map[*fabric.Port]int
}

func (c *randomCase) vl(in, out *fabric.Port, sl uint8) uint8 {
	switch {
	case c.PathSLs == nil:
		return 0
	case c.VLMaps == nil:
		return sl
	}
	table, _ := c.VLMaps[out.Node.GUID].Get(in.Number, out.Number)
	vl := mad.SLToVLTable(table[:]).VLs(int(sl))
	if out.VLs != 0 && int(vl) >= out.VLs {
		return DropVL
	}
	return vl
}

func entryOf(source *fabric.Port) *fabric.Port {
	if source.Node.IsSwitch() {
		return source
	}
	return source.Peer
}

// walk returns the ports by which a route leaves switches.
func (c *randomCase) walk(r Route) (exits []*fabric.Port, fault Fault) {
	if slices.Contains(c.inactive, r.Source) {
		return nil, Inactive
	}
	for sw := entryOf(r.Source).Node; len(exits) <= len(c.switches); {
		number := int(c.LFTs[sw.GUID][r.LID])
		out := sw.Port(number)
		switch {
		case number == NoRoute:
			return exits, Missing
		case out == r.Dest:
			return exits, Arrives
		case number == 0:
			return exits, Misdelivered
		case out == nil || out.Peer == nil:
			return exits, DeadEnd
		case slices.Contains(c.inactive, out):
			return exits, Inactive
		case out.Peer == r.Dest:
			return append(exits, out), Arrives
		case !out.Peer.Node.IsSwitch():
			return exits, Misdelivered
		}
		exits, sw = append(exits, out), out.Peer.Node
	}
	return exits, ForwardingLoop
}

func (c *randomCase) checkNaively(t *testing.T, scope Scope) naive {
	n := naive{waits: map[wait]bool{}, faults: map[Fault]int{}, hops: map[int]int{}, crossing: map[*fabric.Port]int{}}
	for _, source := range c.ends {
		for lid, dest := range c.lids {
			hosts := !source.Node.IsSwitch() && !dest.Node.IsSwitch()
			if source == dest || !hosts && !scope.SwitchPaths {
				continue
			}
			r := Route{source, dest, lid}
			exits, fault := c.walk(r)
			if path, err := c.Trace(r); err != nil || path.Fault != fault {
				t.Fatalf("Trace gives %v, %v; the walk gives %v", path.Fault, err, fault)
			}
			switch {
			case fault == Missing && !hosts:
				n.unrouted++
			case fault != Arrives:
				n.faults[fault]++
			default:
				n.routes++
				n.hops[len(exits)+1]++
				n.crossing[source]++
				for _, out := range exits {
					n.crossing[out]++
				}
				c.addWaits(&n, r, exits)
			}
		}
	}
	if scope.Multicast {
		c.addGroupWaits(&n)
	}
	return n
}

func (c *randomCase) addWaits(n *naive, r Route, exits []*fabric.Port) {
	sls := c.sls[r]
	if c.PathSLs == nil {
		sls = []uint8{0}
	}
	for _, sl := range sls {
		in, from := entryOf(r.Source), hop{}
		for _, out := range exits {
			to := hop{out, c.vl(in, out, sl)}
			if to.vl == DropVL {
				n.faults[Dropped]++
				break
			}
			n.waits[wait{from, to, r, sl}] = true
			in, from = out.Peer, to
		}
	}
}

func (c *randomCase) addGroupWaits(n *naive) {
	var spread func(from hop, in *fabric.Port, r Route)
	spread = func(from hop, in *fabric.Port, r Route) {
		sl := c.GroupSLs[uint16(r.LID)]
		for _, number := range c.MFTs[in.Node.GUID][uint16(r.LID)] {
			out := in.Node.Port(int(number))
			w := wait{from, hop{out, c.vl(in, out, sl)}, r, sl}
			if out != in && out.Peer != nil && w.to.vl != DropVL && !n.waits[w] && !slices.Contains(c.inactive, out) {
				n.waits[w] = true
				spread(w.to, out.Peer, r)
			}
		}
	}
	for _, source := range c.ends {
		for mlid, ports := range c.MFTs[entryOf(source).Node.GUID] {
			if (!source.Node.IsSwitch() || slices.Contains(ports, 0)) && !slices.Contains(c.inactive, source) {
				spread(hop{}, entryOf(source), Route{Source: source, LID: int(mlid)})
			}
		}
	}
}

// hasLoop strikes out dependencies on channels that wait for nothing, until none is left or none can go.
func (n naive) hasLoop() bool {
	edges := map[[2]hop]bool{}
	for w := range n.waits {
		edges[[2]hop{w.from, w.to}] = true
	}
	for before := -1; len(edges) != before; {
		before = len(edges)
		waiting := map[hop]bool{}
		for e := range edges {
			waiting[e[0]] = true
		}
		maps.DeleteFunc(edges, func(e [2]hop, _ bool) bool { return !waiting[e[1]] })
	}
	return len(edges) > 0
}

func faultCounts(broken []Broken) map[Fault]int {
	counts := map[Fault]int{}
	for _, b := range broken {
		counts[b.Fault] += b.Routes
	}
	return counts
}

func TestCreditLoopsAgreeWithWalkingEveryPair(t *testing.T) {
	const cases = 400
	loops, multicastSteps, faults := 0, 0, map[Fault]bool{}
	for seed := range uint64(cases) {
		c := newRandomCase(seed)
		want := c.checkNaively(t, c.scope)
		got, err := c.CreditLoops(context.Background(), c.scope)
		require.NoError(t, err)
		oneVL := *c
		oneVL.PathSLs = nil
		needsVLMaps := c.VLMaps == nil && !want.hasLoop() && oneVL.checkNaively(t, c.scope).hasLoop()
		require.Equal(t, needsVLMaps, got.Missing != nil, "seed %d: %v", seed, got.Missing)
		require.Equal(t, want.hasLoop(), got.Loop != nil, "seed %d", seed)
		require.Equal(t, want.faults, faultCounts(got.Broken), "seed %d", seed)
		require.Equal(t, [2]int{want.routes, want.unrouted}, [2]int{got.Routes, got.Unrouted}, "seed %d", seed)
		for i, step := range got.Loop {
			next := got.Loop[(i+1)%len(got.Loop)]
			require.True(t, want.waits[wait{hop{step.Port, step.VL}, hop{next.Port, next.VL}, step.Route, step.SL}],
				"seed %d: step %d is not caused by its route", seed, i)
			if step.Route.Dest == nil {
				multicastSteps++
			}
		}
		if got.Loop != nil {
			loops++
		}
		for _, b := range got.Broken {
			faults[b.Fault] = true
		}
	}
	t.Logf("%d of %d cases have a loop", loops, cases)
	require.InDelta(t, cases/2, loops, cases/4, "the cases must cover both verdicts")
	require.Positive(t, multicastSteps)
	require.Len(t, faults, 6, "the cases must cover every fault")
}

func TestSurveyAgreesWithWalkingEveryPair(t *testing.T) {
	for seed := range uint64(100) {
		c := newRandomCase(seed)
		c.PathSLs = nil
		want := c.checkNaively(t, Scope{})
		got, err := c.Survey(context.Background())
		require.NoError(t, err)
		require.Equal(t, want.faults, faultCounts(got.Broken), "seed %d", seed)
		require.Equal(t, want.routes, got.Routes, "seed %d", seed)
		for hops, routes := range got.Hops {
			require.Equal(t, want.hops[hops], routes, "seed %d, %d hops", seed, hops)
		}
		for _, load := range got.Loads {
			require.Equal(t, want.crossing[load.Port], load.Routes, "seed %d", seed)
		}
		for _, link := range c.Fabric.Links() {
			crossings, _ := c.Through(link.A)
			routes := 0
			for _, crossing := range crossings {
				routes += len(crossing.Sources)
			}
			require.Equal(t, want.crossing[link.A]+want.crossing[link.B], routes, "seed %d", seed)
		}
	}
}

// A loop-free verdict on one VL is what lets a live check leave the SA alone.
func TestNoLoopOnOneVLMeansNoLoopOnAny(t *testing.T) {
	for seed := range uint64(200) {
		c := newRandomCase(seed)
		withSLs, err := c.CreditLoops(context.Background(), c.scope)
		require.NoError(t, err)
		c.PathSLs = nil
		oneVL, err := c.CreditLoops(context.Background(), c.scope)
		require.NoError(t, err)
		require.False(t, withSLs.Loop != nil && oneVL.Loop == nil, "seed %d", seed)
	}
}

func TestSLsByNodeApplyToEachPortAndAreCounted(t *testing.T) {
	f, sw, host := &fabric.Fabric{}, &fabric.Node{GUID: 1, Type: mad.NodeTypeSwitch}, &fabric.Node{GUID: 2, Type: mad.NodeTypeCA}
	f.Add(sw)
	f.Add(host)
	fabric.Connect(host.AddPort(1), sw.AddPort(1))
	fabric.Connect(host.AddPort(2), sw.AddPort(2))
	sls := &PathSLs{ByNode: true}
	sls.Add(host.GUID, 7, 1)
	sls.Add(host.GUID, 7, 1)
	require.Zero(t, sls.ambiguous(f))
	sls.Add(host.GUID, 7, 4)
	require.Equal(t, 1, sls.ambiguous(f))
	require.Equal(t, []uint8{1, 4}, sls.SLs(host.Port(2), 7))
}
