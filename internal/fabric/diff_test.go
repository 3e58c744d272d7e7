package fabric_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/sim/shape"
	"github.com/ibsh/ibsh/mad"
)

// tree is a fat tree that a test can recable.
type tree struct {
	*fabric.Fabric
	t *testing.T
}

func newTree(t *testing.T, spec string) tree {
	f, err := shape.Generate(spec)
	require.NoError(t, err)
	return tree{f, t}
}

func (f tree) node(name string) *fabric.Node {
	for _, n := range f.Nodes {
		if n.ShortName() == name {
			return n
		}
	}
	require.FailNow(f.t, "no node "+name)
	return nil
}

func (f tree) plug(a, b *fabric.Port) {
	unplug(a)
	unplug(b)
	a.Width, a.Speed, b.Width, b.Speed = fabric.Width4x, fabric.HDR, fabric.Width4x, fabric.HDR
	fabric.Connect(a, b)
}

func unplug(p *fabric.Port) {
	if p.Peer != nil {
		p.Peer.Peer, p.Peer = nil, nil
	}
}

func (f tree) add(guid uint64, nodeType mad.NodeType, description string) *fabric.Node {
	n := &fabric.Node{GUID: guid, Type: nodeType, Description: description}
	f.Add(n)
	return n
}

// reindexed returns the fabric without the nodes that have no cable, under their present GUIDs.
func (f tree) reindexed() *fabric.Fabric {
	out := &fabric.Fabric{Unreachable: f.Unreachable}
	for _, n := range f.Nodes {
		for range n.Cabled {
			out.Add(n)
			break
		}
	}
	return out
}

func TestDiff(t *testing.T) {
	host := func(f tree, number int) *fabric.Port { return f.node(fmt.Sprintf("node%05d", number)).Port(1) }
	for name, c := range map[string]struct {
		change func(tree)
		want   []string
	}{
		"nothing but LIDs": {func(f tree) { host(f, 1).LID = 99 }, nil},
		"host gone":        {func(f tree) { unplug(host(f, 2)) }, []string{"lost node00002 mlx5_0/1: node00002 mlx5_0 is gone"}},
		"host silent": {func(f tree) {
			f.Unreachable = []fabric.Gap{{Port: host(f, 2).Peer}}
			unplug(host(f, 2))
		}, []string{"unknown node00002 mlx5_0/1: could not be read"}},
		"host moved": {func(f tree) { f.plug(host(f, 1), host(f, 3).Peer.Node.AddPort(9)) },
			[]string{"moved node00001 mlx5_0/1: node00001 mlx5_0/1 was cabled to leaf01/1"}},
		"hosts swapped": {func(f tree) {
			first, third := host(f, 1).Peer, host(f, 3).Peer
			f.plug(host(f, 1), third)
			f.plug(host(f, 3), first)
		}, []string{"moved node00001 mlx5_0/1: node00001 mlx5_0/1 was cabled to leaf01/1", "moved node00003 mlx5_0/1: node00003 mlx5_0/1 was cabled to leaf02/1"}},
		"host takes the port of one that is gone": {func(f tree) { f.plug(host(f, 3), host(f, 1).Peer) },
			[]string{"lost node00001 mlx5_0/1: node00001 mlx5_0 is gone", "moved node00003 mlx5_0/1: node00003 mlx5_0/1 was cabled to leaf02/1"}},
		"HCA replaced, still with its factory name": {func(f tree) {
			f.plug(host(f, 2).Peer, f.add(7, mad.NodeTypeCA, "MT4123 ConnectX6 Mellanox Technologies").AddPort(1))
		}, []string{"replaced MT4123 ConnectX6 Mellanox Technologies: 0x0000000000000007 takes the place of node00002 mlx5_0, 0xb8cef60300100010"}},
		"switch replaced": {func(f tree) { n := f.node("spine01"); n.GUID, n.Description = 7, "blank" },
			[]string{"replaced blank: 0x0000000000000007 takes the place of spine01, 0x0002c90300a00000"}},
		"new host": {func(f tree) { f.plug(f.node("leaf01").AddPort(9), f.add(7, mad.NodeTypeCA, "x mlx5_0").AddPort(1)) },
			[]string{"new x mlx5_0/1: x mlx5_0 is new"}},
		"SHARP starts": {func(f tree) {
			f.plug(f.node("leaf01").AddPort(9), f.add(7, mad.NodeTypeCA, "Mellanox Technologies Aggregation Node").AddPort(1))
		}, nil},
		"narrow":        {func(f tree) { host(f, 1).Width = fabric.Width1x }, []string{"degraded node00001 mlx5_0/1: 1xHDR, was 4xHDR"}},
		"speed unknown": {func(f tree) { host(f, 1).Speed, host(f, 1).Peer.Speed = 0, 0 }, nil},
		"renamed":       {func(f tree) { f.node("node00001").Description = "login" }, []string{"renamed login: was node00001 mlx5_0"}},
	} {
		t.Run(name, func(t *testing.T) {
			after := newTree(t, "fattree2:2,2,2")
			c.change(after)
			changes, err := fabric.Diff(newTree(t, "fattree2:2,2,2").Fabric, after.reindexed())
			require.NoError(t, err)
			var got []string
			for _, change := range changes {
				if change.Node != nil {
					got = append(got, fmt.Sprintf("%s %s: %s", change.Kind, change.Node.Name(), change.Detail))
				} else {
					got = append(got, fmt.Sprintf("%s %s: %s", change.Kind, change.Link.B.Name(), change.Detail))
				}
			}
			assert.Equal(t, c.want, got)
		})
	}
}

func TestTiers(t *testing.T) {
	sizes := func(f tree) (sizes []int) {
		for _, tier := range f.Tiers() {
			sizes = append(sizes, len(tier))
		}
		return sizes
	}
	assert.Equal(t, []int{8, 8, 4}, sizes(newTree(t, "fattree3:4")))
	assert.Equal(t, []int{5}, sizes(newTree(t, "ring:5,1")))

	f := newTree(t, "fattree2:2,3,2")
	f.plug(f.node("spine01").AddPort(9), f.add(7, mad.NodeTypeCA, "ufm HCA-1").AddPort(1))
	f.plug(f.node("spine02").AddPort(9), f.add(8, mad.NodeTypeSwitch, "empty leaf").AddPort(1))
	assert.Equal(t, []int{4, 2}, sizes(f), "a spine may have a host, and a leaf none")
}

func TestHostOfAnAdapter(t *testing.T) {
	for description, want := range map[string][2]string{
		"node17 mlx5_0": {"node17", "mlx5_0"}, "n1.example.org HCA-2 ": {"n1.example.org", "HCA-2"}, "n1": {"n1", ""},
		"MT4119 ConnectX5   Mellanox Technologies": {}, "Mellanox Technologies Aggregation Node": {},
		"localhost.localdomain HCA-1": {}, " HCA-1": {}, "hfi1_0": {}, "a,b Nodes=x": {}, "": {},
	} {
		host, device := (&fabric.Node{Type: mad.NodeTypeCA, Description: description}).Host()
		assert.Equal(t, want, [2]string{host, device}, description)
	}
	for description, want := range map[string]string{"MF0;leaf01:MQM8700/U1": "leaf01", "MF0;core:MCS8500/L07/U1": "core/L07/U1", "rack 2": "rack 2"} {
		assert.Equal(t, want, (&fabric.Node{Type: mad.NodeTypeSwitch, Description: description}).ShortName())
	}
}
