package sim

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// eachRoute gives the ports that every route leaves by, and requires that it arrives.
func eachRoute(b *bench, visit func(from, to *fabric.Port, exits []*fabric.Port)) {
	for _, from := range b.sm.ports {
		for _, to := range b.sm.ports {
			for offset := range uint32(1) << to.LMC {
				var exits []*fabric.Port
				at := b.followLID(from, to.LID+offset, func(p *fabric.Port) { exits = append(exits, p) })
				if at == nil || at.EndPort() != to {
					b.t.Fatalf("no route from %s to %s", from.Name(), to.Name())
				}
				visit(from, to, exits)
			}
		}
	}
}

func hasCycle(waitsFor map[*fabric.Port][]*fabric.Port) bool {
	const open, done = 1, 2
	state := map[*fabric.Port]int{}
	var visit func(*fabric.Port) bool
	visit = func(p *fabric.Port) bool {
		if state[p] != 0 {
			return state[p] == open
		}
		state[p] = open
		defer func() { state[p] = done }()
		return slices.ContainsFunc(waitsFor[p], visit)
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(waitsFor)), visit)
}

func TestRoutesAreCompleteAndFreeOfCreditLoops(t *testing.T) {
	specs := []string{"demo+lmc=2", "demo+vanish=spine01", "ring:9,1", "torus:4,3,3,1", "fattree3:4+dead=core00-00", "random:150,4,1,1"}
	for seed := range 20 {
		specs = append(specs, fmt.Sprintf("random:%d,%d,1,%d", 5+seed, 3+seed%4, seed))
	}
	for _, spec := range specs {
		waitsFor := map[*fabric.Port][]*fabric.Port{}
		eachRoute(newBench(t, spec), func(_, _ *fabric.Port, exits []*fabric.Port) {
			for i := 1; i < len(exits); i++ {
				if !slices.Contains(waitsFor[exits[i-1]], exits[i]) {
					waitsFor[exits[i-1]] = append(waitsFor[exits[i-1]], exits[i])
				}
			}
		})
		assert.False(t, hasCycle(waitsFor), spec)
	}
	a, b := &fabric.Port{}, &fabric.Port{}
	assert.True(t, hasCycle(map[*fabric.Port][]*fabric.Port{a: {b}, b: {a}}))
}

func TestFatTreeRoutesAreShortestAndEven(t *testing.T) {
	for spec, longest := range map[string]int{"fattree2:4,8,4": 4, "fattree2:2,4,4+lmc=1": 4, "fattree3:6": 6} {
		load := map[*fabric.Port]int{}
		b := newBench(t, spec)
		eachRoute(b, func(from, to *fabric.Port, exits []*fabric.Port) {
			if !from.Node.IsSwitch() && !to.Node.IsSwitch() {
				require.LessOrEqual(t, len(exits), longest)
				for _, p := range exits {
					load[p]++
				}
			}
		})
		tiers := map[string]int{} // the load of each kind of link, such as from leaf to spine
		for p := range b.fabric.Ports {
			if p.Peer != nil {
				kind := p.Node.Name()[:4] + p.Peer.Node.Name()[:4]
				if tiers[kind] == 0 {
					tiers[kind] = load[p]
				}
				require.NotZero(t, load[p], "%s: %s", spec, p.Name())
				require.Equal(t, tiers[kind], load[p], "%s: %s", spec, p.Name())
			}
		}
	}
}

func TestPacketsFollowTheTables(t *testing.T) {
	b := newBench(t, "demo")
	block := b.get("leaf01", mad.ClassSMP, mad.AttrLinearForwardingTable, 0)
	require.NotNil(t, b.get("node00002", mad.ClassSMP, mad.AttrNodeInfo, 0))

	block.SetMethod(mad.MethodSet)
	block.Data()[b.find("node00002").LID] = 35 // to a spine, which sends it back
	require.Zero(t, b.ask(b.find("leaf01").LID, block).Status())
	assert.Nil(t, b.get("node00002", mad.ClassSMP, mad.AttrNodeInfo, 0))
	assert.NotNil(t, b.directed("0,1,2", smpGet(mad.AttrNodeInfo, 0)))
}

func TestMulticastReachesEachMemberOnce(t *testing.T) {
	b := newBench(t, "torus:3,3,2,2")
	g := b.sa.group(broadcastMGID())
	copies := map[uint64]int{}
	var flood func(in *fabric.Port)
	flood = func(in *fabric.Port) {
		if !in.Node.IsSwitch() {
			copies[in.GUID]++
			return
		}
		mask := mad.MulticastForwardingTable(b.get(in.Node.Name(), mad.ClassSMP, mad.AttrMulticastForwardingTable, 0).Data()).PortMasks(0)
		for _, out := range in.Node.Ports {
			if out != in && mask>>out.Number&1 != 0 {
				flood(out.Peer)
			}
		}
	}
	flood(b.local.Peer)
	require.Len(t, copies, 35)
	for guid := range g.members {
		assert.Equal(t, 1, copies[guid])
	}
}
