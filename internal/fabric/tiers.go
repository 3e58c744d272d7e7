package fabric

import (
	"cmp"
	"slices"
)

// Cabled yields the node's ports that have a peer, for use with range.
func (n *Node) Cabled(yield func(*Port) bool) {
	for _, p := range n.Ports {
		if p != nil && p.Peer != nil && !yield(p) {
			return
		}
	}
}

// Tiers groups the switches by their distance from the leaves, which come first.
// Each tier is sorted by name. In a torus or ring every switch is a leaf.
func (f *Fabric) Tiers() [][]*Node {
	hosts := map[*Node]int{}
	for p := range f.Ports {
		if p.Peer != nil && p.Node.IsSwitch() && p.Peer.Node.IsHCA() {
			hosts[p.Node]++
		}
	}
	var tiers [][]*Node
	placed := map[*Node]bool{}
	climb := func(tier []*Node) {
		for _, n := range tier {
			placed[n] = true
		}
		for level := 0; len(tier) > 0; level++ {
			if level == len(tiers) {
				tiers = append(tiers, nil)
			}
			tiers[level] = append(tiers[level], tier...)
			tier = unplacedNeighbours(tier, placed)
		}
	}
	climb(slices.DeleteFunc(slices.Clone(f.Nodes), func(n *Node) bool { return !isLeaf(n, hosts) }))
	for _, n := range f.Nodes {
		if n.IsSwitch() && !placed[n] { // a part of the fabric without hosts
			climb([]*Node{n})
		}
	}
	for _, tier := range tiers {
		slices.SortFunc(tier, CompareNames)
	}
	return tiers
}

// CompareNames orders nodes by name, and those of one name by GUID.
func CompareNames(a, b *Node) int {
	return cmp.Or(cmp.Compare(a.Name(), b.Name()), cmp.Compare(a.GUID, b.GUID))
}

// isLeaf tells a leaf from a spine that has a management host or two: most of that
// spine's neighbours have more hosts than it, and a leaf's have none.
func isLeaf(n *Node, hosts map[*Node]int) bool {
	var neighbours, fuller int
	for p := range n.Cabled {
		if peer := p.Peer.Node; peer.IsSwitch() && peer != n {
			neighbours++
			if hosts[peer] > hosts[n] {
				fuller++
			}
		}
	}
	return hosts[n] > 0 && 2*fuller <= neighbours
}

func unplacedNeighbours(tier []*Node, placed map[*Node]bool) (next []*Node) {
	for _, n := range tier {
		for p := range n.Cabled {
			if peer := p.Peer.Node; peer.IsSwitch() && !placed[peer] {
				placed[peer] = true
				next = append(next, peer)
			}
		}
	}
	return next
}
