package fabric

import (
	"fmt"
	"slices"
	"strings"
)

// A matching says which node of a later fabric each node of an earlier one has become.
type matching struct {
	now      map[*Node]*Node // by old node
	known    map[*Node]bool  // the new nodes that some old one has become
	replaced map[*Node]bool  // the old nodes whose place other hardware has taken
	ports    map[uint64]*Port
	byName   map[string][]*Node // the new nodes, by lower-case name
	byShort  map[string][]*Node
}

// match pairs nodes by GUID, and those left over by name and then by where they are plugged in.
func match(before, after *Fabric) (*matching, error) {
	m := newMatching(after)
	for _, old := range before.Nodes {
		if n := after.Node(old.GUID); n != nil && !old.GUIDStandsIn && !n.GUIDStandsIn {
			m.pair(old, n)
		}
		for _, p := range old.Ports {
			if p != nil && m.ports[p.GUID] != nil && (old.GUIDStandsIn || m.ports[p.GUID].Node.GUIDStandsIn) {
				m.pair(old, m.ports[p.GUID].Node)
			}
		}
	}
	for _, old := range before.Nodes {
		if m.now[old] == nil {
			if err := m.pairByName(old); err != nil {
				return nil, err
			}
		}
	}
	// Switches first, since the place of an adapter is a port of one.
	for _, switches := range []bool{true, false} {
		for _, old := range before.Nodes {
			if m.now[old] == nil && old.IsSwitch() == switches && !old.nameOnly() {
				m.pairByPlace(old)
			}
		}
	}
	return m, nil
}

func newMatching(after *Fabric) *matching {
	m := &matching{
		now: map[*Node]*Node{}, known: map[*Node]bool{}, replaced: map[*Node]bool{},
		ports: map[uint64]*Port{}, byName: map[string][]*Node{}, byShort: map[string][]*Node{},
	}
	for p := range after.Ports {
		if p.GUID != 0 {
			m.ports[p.GUID] = p
		}
	}
	for _, n := range after.Nodes {
		names := []string{strings.ToLower(n.Name()), strings.ToLower(strings.TrimSpace(n.Description))}
		for _, name := range slices.Compact(names) {
			m.byName[name] = append(m.byName[name], n)
		}
		short := strings.ToLower(n.ShortName())
		m.byShort[short] = append(m.byShort[short], n)
	}
	return m
}

// nameOnly reports whether the node comes from a plan or a net file that gives it no GUID at all.
func (n *Node) nameOnly() bool {
	end := n.FirstEndPort()
	return n.GUIDStandsIn && (end == nil || end.GUID == 0 || n.IsSwitch())
}

func (m *matching) pair(old, n *Node) { m.now[old], m.known[n] = n, true }

func (m *matching) pairByName(old *Node) error {
	name := strings.ToLower(old.Name())
	fits := m.byName[name]
	if len(fits) == 0 && old.nameOnly() {
		fits = m.byShort[name]
	}
	switch {
	case len(fits) > 1 && old.nameOnly():
		return fmt.Errorf("the name %q fits %d nodes, such as %q (0x%016x) and %q (0x%016x); give the whole name or the GUID",
			old.Name(), len(fits), fits[0].Name(), fits[0].GUID, fits[1].Name(), fits[1].GUID)
	case len(fits) != 1:
	case old.nameOnly() || fits[0].nameOnly():
		m.pair(old, fits[0])
	case old.hasOwnName():
		m.replace(old, fits[0])
	}
	return nil
}

func (n *Node) hasOwnName() bool {
	host, _ := n.Host()
	return host != "" || n.IsSwitch() && !strings.HasSuffix(n.Name(), "Mellanox Technologies")
}

func (m *matching) pairByPlace(old *Node) {
	for p := range old.Cabled {
		socket := m.port(p.Peer)
		if socket == nil || socket.Peer == nil || old.IsSwitch() && socket.Peer.Number != p.Number {
			continue
		}
		if m.replace(old, socket.Peer.Node); m.now[old] != nil {
			return
		}
	}
}

func (m *matching) replace(old, n *Node) {
	if !m.known[n] && !n.nameOnly() && (n.Type == old.Type || old.Type == 0) {
		m.pair(old, n)
		m.replaced[old] = true
	}
}

// port returns what an old port has become, or nil.
func (m *matching) port(old *Port) *Port {
	n := m.now[old.Node]
	if n == nil {
		return nil
	}
	// A port list makes a node of each port of an adapter.
	if p := m.ports[old.GUID]; p != nil && p.Node.GUIDStandsIn {
		return p
	}
	return n.Port(old.Number)
}
