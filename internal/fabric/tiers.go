package fabric

import (
	"cmp"
	"math/big"
	"math/bits"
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
	tiers = foldEmptyBranches(tiers)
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

// foldEmptyBranches brings down the switches that have no hosts yet. They are further from the
// leaves than the core is, but unlike a real tier they join no more leaves than the one below.
func foldEmptyBranches(tiers [][]*Node) [][]*Node {
	if len(tiers) < 3 {
		return tiers
	}
	reach := Reach(tiers, func(_ *Node, tier int) bool { return tier == 0 })
	widest := func(tier []*Node) (most int) {
		for _, n := range tier {
			most = max(most, reach[n])
		}
		return most
	}
	top := 1
	for top+1 < len(tiers) && widest(tiers[top+1]) > widest(tiers[top]) {
		top++
	}
	for i, tier := range tiers[top+1:] {
		level := max(top-1-i, 0)
		tiers[level] = append(tiers[level], tier...)
	}
	return tiers[:top+1]
}

// Reach returns for each switch how many of those that count it reaches going down, itself included.
func Reach(tiers [][]*Node, counts func(n *Node, tier int) bool) map[*Node]int {
	reach := map[*Node]int{}
	below := map[*Node]*big.Int{} // a bit for each that counts
	next := 0
	for level, tier := range tiers {
		sets := make([]big.Int, len(tier))
		for i, n := range tier {
			if counts(n, level) {
				sets[i].SetBit(&sets[i], next, 1)
				next++
			}
			for p := range n.Cabled {
				if lower := below[p.Peer.Node]; lower != nil {
					sets[i].Or(&sets[i], lower)
				}
			}
		}
		for i, n := range tier {
			below[n] = &sets[i]
			for _, word := range sets[i].Bits() {
				reach[n] += bits.OnesCount(uint(word))
			}
		}
	}
	return reach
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
