// Package fabric is a topology as plain data, whether discovered or read from a file.
//
// What the source did not tell is unknown: the zero value of its field, never a default.
package fabric

import (
	"slices"
	"time"

	"github.com/ibsh/ibsh/mad"
)

// Fabric is a set of nodes and the cables between their ports.
type Fabric struct {
	Source    string    // "smp", "sa", or the name of a file
	Taken     time.Time // when it was discovered
	OmniPath  bool
	Simulated bool
	Nodes     []*Node
	Local     *Port // where it was seen from

	Unreachable []Gap       // what could not be read; empty if the fabric is whole
	Duplicates  []Duplicate // nodes left out because another has their GUID
	Notes       []string    // caveats about the source, for the user

	byGUID map[uint64]*Node
}

// Gap is something that could not be read.
type Gap struct {
	Node  *Node     // the node concerned; nil if not even the first one answered
	Port  *Port     // the port concerned, or the one that leads to a silent node; may be nil
	Route mad.Route // the route that was tried, if any
	What  string    // GapPeer, or the attribute that was asked for
	Cause string
}

// GapPeer is the What of a gap at a port whose far end is unknown, though its link is up or it is the local port.
const GapPeer = "peer"

// GapRecord is the What of a gap at something that a file mentions but does not describe.
const GapRecord = "record"

// Duplicate is a second node that claims a known node's GUID.
type Duplicate struct {
	Node *Node // the first one found
	Via  *Port // the port that leads to the second
}

// Live reports whether the fabric was discovered rather than read from a file.
func (f *Fabric) Live() bool { return len(f.Nodes) > 0 && f.Nodes[0].Info.Layout != nil }

// Add enters a node, whose GUID must be new.
func (f *Fabric) Add(n *Node) {
	if f.byGUID == nil {
		f.byGUID = map[uint64]*Node{}
	}
	f.byGUID[n.GUID] = n
	f.Nodes = append(f.Nodes, n)
}

// Node returns the node with that node GUID, or nil.
func (f *Fabric) Node(guid uint64) *Node { return f.byGUID[guid] }

// Ports yields every known port, a switch's port 0 included, for use with range.
func (f *Fabric) Ports(yield func(*Port) bool) {
	for _, n := range f.Nodes {
		for _, p := range n.Ports {
			if p != nil && !yield(p) {
				return
			}
		}
	}
}

// Link is one cable. If only one end is a switch, it is A.
type Link struct{ A, B *Port }

// Links returns each cable once.
func (f *Fabric) Links() []Link {
	var links []Link
	for p := range f.Ports {
		if p.Peer != nil && p.leads(p.Peer) {
			links = append(links, Link{p, p.Peer})
		}
	}
	return links
}

// Link returns the port's cable; the port must have a peer.
func (p *Port) Link() Link {
	if p.leads(p.Peer) {
		return Link{p, p.Peer}
	}
	return Link{p.Peer, p}
}

// leads orders the ends of a cable in a way that does not depend on how it was found.
func (p *Port) leads(peer *Port) bool {
	switch {
	case p.Node.IsSwitch() != peer.Node.IsSwitch():
		return p.Node.IsSwitch()
	case p.Node != peer.Node:
		return p.Node.GUID < peer.Node.GUID
	}
	return p.Number <= peer.Number
}

// Connect cables two ports together.
func Connect(a, b *Port) { a.Peer, b.Peer = b, a }

// IsDuplicate reports whether several nodes were found with this GUID.
func (f *Fabric) IsDuplicate(guid uint64) bool {
	return slices.ContainsFunc(f.Duplicates, func(d Duplicate) bool { return d.Node.GUID == guid })
}
