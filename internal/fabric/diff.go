package fabric

import (
	"cmp"
	"fmt"
	"slices"
)

// ChangeKind says how a cable or a node differs.
type ChangeKind string

// The kinds of change.
const (
	Lost     ChangeKind = "lost"
	New      ChangeKind = "new"
	Moved    ChangeKind = "moved"    // one end of the cable is plugged in elsewhere
	Replaced ChangeKind = "replaced" // other hardware has the node's name or place
	Renamed  ChangeKind = "renamed"
	Degraded ChangeKind = "degraded"
	Improved ChangeKind = "improved"
	Unknown  ChangeKind = "unknown" // the cable is missing from a part that could not be read
)

// Change is one difference between two fabrics.
type Change struct {
	Kind   ChangeKind
	Node   *Node // set if the change is to a node rather than a cable
	Link   Link  // as it is now; each end that is gone, as it was
	Detail string
}

// Diff lists how after differs from before, with one change for each cable.
// It ignores LIDs, which the SM may reassign, and SHARP aggregation nodes, which come and go.
func Diff(before, after *Fabric) ([]Change, error) {
	m, err := match(before, after)
	if err != nil {
		return nil, err
	}
	d := differ{matching: m, explained: map[*Port]bool{}, unread: after.unreadPorts()}
	wasUnread, unreadBefore := map[*Port]bool{}, before.unreadPorts()
	for old := range unreadBefore {
		if old != nil {
			wasUnread[d.port(old)] = true
		}
	}
	for _, old := range before.Nodes {
		d.compareNode(old)
	}
	for _, link := range before.Links() {
		if !link.internal() {
			d.compareLink(link)
		}
	}
	for _, link := range after.Links() {
		switch {
		case link.internal() || d.explained[link.A]:
		case wasUnread[link.A] || wasUnread[link.B] || len(unreadBefore) > 0 && !d.known[link.A.Node] && !d.known[link.B.Node]:
			d.add(Unknown, link, "could not be read on the old side")
		default:
			d.add(New, link, cmp.Or(d.arrival(link.B.Node), d.arrival(link.A.Node), "a new cable"))
		}
	}
	slices.SortStableFunc(d.changes, func(a, b Change) int { return cmp.Compare(a.Kind, b.Kind) })
	return d.changes, nil
}

type differ struct {
	*matching
	changes   []Change
	explained map[*Port]bool // the A ends of the new links that some old link has become
	unread    map[*Port]bool
}

// unreadPorts returns the ports at or behind which something is missing; nil stands for a gap without a port.
func (f *Fabric) unreadPorts() map[*Port]bool {
	unread := map[*Port]bool{}
	for _, gap := range f.Unreachable {
		unread[gap.Port] = true
	}
	for _, duplicate := range f.Duplicates {
		unread[duplicate.Via] = true
	}
	return unread
}

func (l Link) internal() bool { return l.A.Node.IsAggregationNode() || l.B.Node.IsAggregationNode() }

func (d *differ) add(kind ChangeKind, link Link, detail string) {
	d.changes = append(d.changes, Change{Kind: kind, Link: link, Detail: detail})
}

func (d *differ) compareNode(old *Node) {
	switch n := d.now[old]; {
	case n == nil || old.IsAggregationNode():
	case d.replaced[old]:
		detail := fmt.Sprintf("0x%016x takes the place of %s, 0x%016x", n.GUID, old.Name(), old.GUID)
		d.changes = append(d.changes, Change{Kind: Replaced, Node: n, Detail: detail})
	case !old.nameOnly() && !n.nameOnly() && renamed(old, n):
		d.changes = append(d.changes, Change{Kind: Renamed, Node: n, Detail: "was " + old.Description})
	}
}

// renamed compares letters and digits only, because text formats turn other characters into blanks.
// A file that was written with a node name map holds the alias.
func renamed(old, n *Node) bool {
	if old.Description == n.Description || old.Description == "" || n.Description == "" || n.Alias != "" && old.Description == n.Alias {
		return false
	}
	other := func(c byte) bool { return !isAlphanumeric(c) }
	return !slices.Equal(slices.DeleteFunc([]byte(old.Description), other), slices.DeleteFunc([]byte(n.Description), other))
}

func (d *differ) compareLink(old Link) {
	a, b := d.port(old.A), d.port(old.B)
	if a != nil && b != nil && a.Peer == b {
		d.explained[a.Link().A] = true
		d.compareRate(old, a.Link())
		return
	}
	// The end that stayed is preferably the adapter: it is the host that has moved.
	ends := [][2]*Port{{b, old.A}, {a, old.B}}
	if a != nil && !a.Node.IsSwitch() {
		slices.Reverse(ends)
	}
	for _, end := range ends {
		if stayed, left := end[0], end[1]; stayed != nil && stayed.Peer != nil && !d.explained[stayed.Link().A] && !d.tookOver(stayed) {
			d.explained[stayed.Link().A] = true
			d.add(Moved, stayed.Link(), fmt.Sprintf("%s was cabled to %s", stayed.Name(), left.Name()))
			return
		}
	}
	link := Link{cmp.Or(a, old.A), cmp.Or(b, old.B)}
	gone := cmp.Or(d.departure(old.B.Node), d.departure(old.A.Node))
	if a != nil && d.unread[a] || b != nil && d.unread[b] || len(d.unread) > 0 && a == nil && b == nil {
		d.add(Unknown, link, "could not be read")
	} else {
		d.add(Lost, link, cmp.Or(gone, "the cable is gone or down"))
	}
}

// tookOver reports whether a switch port now holds a known adapter, whose own old cable explains that.
func (d *differ) tookOver(p *Port) bool {
	return p.Node.IsSwitch() && !p.Peer.Node.IsSwitch() && d.known[p.Peer.Node]
}

func (d *differ) departure(old *Node) string {
	if d.now[old] != nil {
		return ""
	}
	return old.Name() + " is gone"
}

func (d *differ) arrival(n *Node) string {
	if d.known[n] {
		return ""
	}
	return n.Name() + " is new"
}

func (d *differ) compareRate(old, link Link) {
	oldWidth, oldSpeed := old.Width(), old.Speed()
	width, speed := link.Width(), link.Speed()
	// Some sources show FDR10 as QDR; both signal at 10 Gb/s.
	byWidth, bySpeed := compareKnown(width.Lanes(), oldWidth.Lanes()), compareKnown(speed.Gbps(), oldSpeed.Gbps())
	if byWidth == 0 && bySpeed == 0 {
		return
	}
	kind := Improved
	if byWidth < 0 || bySpeed < 0 {
		kind = Degraded
	}
	d.add(kind, link, fmt.Sprintf("%s%s, was %s%s", width, speed, oldWidth, oldSpeed))
}

func compareKnown[N int | float64](a, b N) int {
	if a == 0 || b == 0 {
		return 0
	}
	return cmp.Compare(a, b)
}
